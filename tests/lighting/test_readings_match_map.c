/* What looks lit is what counts: readings and the light map are worked out separately, and must
 * agree. */
#include "support/check.h"

#include "lighting/studio.h"
#include "optics/reading.h"
#include "support/sketch.h"

enum { WIDTH = 640, HEIGHT = 360, PROBES = 3000 };

static void add_scribbles(Sketch *sketch, Random *random, Box within)
{
    for (int i = 0; i < 12; i++) {
        const size_t segments = 1 + random_below(random, 5);
        Occluder *occluder = sketch_zigzag(sketch, random, within, segments, 120 / (double)segments,
                                           i % 4 == 0 ? 0 : 8);
        occluder->surface = (Surface)(i % 3);
        occluder->tint = color_rgb((Color)random_bits(random));
    }
}

/* An ordinary lamp, a flashlight, one that ink dims and one that ink carries. */
static void add_lamps(Studio *studio, Random *random)
{
    const LightScene *light_scene = &studio->frame.light_scene;
    studio_add_lamp(studio, random_point(random, light_scene->bounds), 12)->color =
        (Rgb){0.4F, 0.2F, 0.1F};

    Light *torch = studio_add_lamp(studio, random_point(random, light_scene->bounds), 30);
    torch->direction = random_between(random, 0, 360);
    torch->spread = random_between(random, 1, 359);

    const Vec2 beside = vec2_add(light_scene->occluders[1].transform.offset, vec2(-7, 7));
    studio_add_lamp(studio, beside, 20)->color = (Rgb){0, 0.5F, 0};

    Light *carried = studio_add_lamp(studio, light_scene->occluders[3].transform.offset, 4);
    carried->carrier = light_scene->occluders[3].id;
    carried->color = (Rgb){0, 0, 0.5F};
}

static void compare(const Studio *studio, Arena *arena, Random *random, uint64_t seed)
{
    const Frame *frame = &studio->frame;
    Probe *probes = ARENA_NEW(arena, Probe, PROBES);
    for (size_t i = 0; i < PROBES; i++) {
        const Vec2 at = random_point(random, frame->light_scene.bounds);
        probes[i].at = vec2(floor(at.x) + 0.5, floor(at.y) + 0.5);
    }
    reading_take(arena, &frame->light_scene, frame->lights.items, frame->lights.count, frame->sun,
                 probes, PROBES);
    size_t lit = 0;
    for (const Probe *probe = probes; probe < probes + PROBES; probe++) {
        const float read[] = {probe->light.r, probe->light.g, probe->light.b};
        for (int channel = 0; channel < 3; channel++) {
            const double shown =
                studio_level(studio, (int)probe->at.x, (int)probe->at.y, channel) / 255.0;
            require(fabs(lesser(read[channel], 1) - shown) <= 0.02 ||
                        reference_is_on_edge(&frame->light_scene, probe->at),
                    "seed %d at %g,%g: read %g, but the map has %g", (int)seed, probe->at.x,
                    probe->at.y, read[channel], shown);
        }
        lit += rgb_brightest(probe->light) > 0.05;
    }
    assert_true(lit > PROBES / 10);
}

TEST(readings_agree_with_the_light_map_among_mirrors_and_glass)
{
    for (uint64_t seed = 0; seed < 16; seed++) {
        Random random = {seed};
        Studio *studio = studio_create(WIDTH, HEIGHT);
        add_scribbles(&studio->sketch, &random, box_at(0, 0, WIDTH, HEIGHT));
        studio_light_scene(studio);
        add_lamps(studio, &random);
        studio_draw(studio, LIGHTING_MAP);
        compare(studio, &studio->sketch.arena, &random, seed);
        studio_destroy(studio);
    }
}

static void add_lenses(Sketch *sketch, Random *random, Box within)
{
    for (int i = 0; i < 3; i++) {
        const Vec2 at = random_point(random, within);
        sketch_make_lens(sketch_disc(sketch, at, random_between(random, 20, 70)), 1.5, 0.1 * i);
        sketch_make_lens(sketch_zigzag(sketch, random, within, 2, 60, 30), 1.8, 0.05);
        sketch_scribble(sketch, random, within, 6, 20, 6)->surface = (Surface)(i % 2);
    }
}

static double mean_shown(const Studio *studio, const Probe *probe, int channel)
{
    double sum = 0;
    int count = 0;
    const Box box = box_around(probe->at, probe->radius + 1);
    for (int y = (int)box.min.y; y < box.max.y; y++) {
        for (int x = (int)box.min.x; x < box.max.x; x++) {
            if (vec2_distance(vec2(x + 0.5, y + 0.5), probe->at) < probe->radius) {
                sum += studio_level(studio, x, y, channel) / 255.0;
                count++;
            }
        }
    }
    return sum / count;
}

TEST(a_sensor_of_radius_16_agrees_with_the_picture_among_lenses)
{
    const Box within = box_at(320, 180, WIDTH, HEIGHT);
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = {seed};
        Studio *studio = studio_create(2 * WIDTH, 2 * HEIGHT);
        add_lenses(&studio->sketch, &random, within);
        studio_add_lamp(studio, random_point(&random, within), 12)->color = (Rgb){0.8F, 0.5F, 0.2F};
        Light *second = studio_add_lamp(studio, random_point(&random, within), 0);
        second->direction = random_between(&random, 0, 360);
        second->beam = seed % 2 == 0 ? 60 : 0;
        studio_draw(studio, LIGHTING_MAP);
        Probe probes[150];
        for (size_t i = 0; i < COUNT_OF(probes); i++) {
            probes[i] = (Probe){.at = random_point(&random, within), .radius = 16};
        }
        const Frame *frame = &studio->frame;
        reading_take(&studio->sketch.arena, &frame->light_scene, frame->lights.items,
                     frame->lights.count, frame->sun, probes, COUNT_OF(probes));
        for (const Probe *probe = probes; probe < probes + COUNT_OF(probes); probe++) {
            assert_near(probe->light.r, mean_shown(studio, probe, 0), 0.05);
            assert_near(probe->light.b, mean_shown(studio, probe, 2), 0.05);
        }
        studio_destroy(studio);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readings_agree_with_the_light_map_among_mirrors_and_glass),
        cmocka_unit_test(a_sensor_of_radius_16_agrees_with_the_picture_among_lenses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
