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
        Occluder *occluder = sketch_scribble(sketch, random, within, segments,
                                             120 / (double)segments, i % 4 == 0 ? 0 : 8);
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
        Sketch sketch = {0};
        add_scribbles(&sketch, &random, studio->frame.light_scene.bounds);
        studio->frame.light_scene.occluders = sketch.occluders.items;
        studio->frame.light_scene.occluder_count = sketch.occluders.count;
        add_lamps(studio, &random);
        studio_draw(studio, LIGHTING_MAP);
        compare(studio, &sketch.arena, &random, seed);
        sketch_free(&sketch);
        studio_destroy(studio);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readings_agree_with_the_light_map_among_mirrors_and_glass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
