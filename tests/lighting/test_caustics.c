/* The picture of bent light, against a tracer of single rays and against itself as things move. */
#include "support/check.h"

#include "lighting/photon_tracer.h"
#include "lighting/studio.h"
#include "optics/indirect.h"
#include "support/each_simd.h"

enum { WIDTH = 1280, HEIGHT = 720, CELL = 4 };

#define BALL(x, y, size, refraction)                                                               \
    {                                                                                              \
        {{x, y}}, size, SURFACE_GLASS, refraction, 0.05                                            \
    }
#define PRISM(x, y)                                                                                \
    {                                                                                              \
        {{x, (y)-90}, {(x) + 90, (y) + 60}, {(x)-90, (y) + 60}}, 0, SURFACE_GLASS, 1.5, 0.1        \
    }

static const Solid FOUR_SHAPES[] = {BALL(500, 210, 80, 1.5),
                                    PRISM(480, 480),
                                    BALL(850, 330, 60, 1.7),
                                    {{{900, 560}}, 40, SURFACE_OPAQUE, 1, 0}};

/* Two that overlap, and then a flat mirror and a round one. */
static const Solid TANGLE[] = {BALL(450, 330, 90, 1.33),
                               BALL(540, 380, 70, 1.8),
                               {{{900, 100}, {1100, 420}, {1120, 100}}, 0, SURFACE_MIRROR, 1, 0},
                               {{{820, 560}}, 90, SURFACE_MIRROR, 1, 0}};

static const Light LAMP = {{150, 340}, {0.3F, 0.3F, 0.3F}, 2000, 12, 0, 80, NO_ID, 0};

static Studio *create_studio(const Solid *solids, size_t count, Light light)
{
    Studio *studio = studio_create(WIDTH, HEIGHT);
    for (size_t i = 0; i < count; i++) {
        const Solid *solid = &solids[i];
        Occluder *occluder = solid->radius > 0
                                 ? sketch_disc(&studio->sketch, solid->points[0], solid->radius)
                                 : sketch_stroke(&studio->sketch, solid->points, 3, 0, true);
        sketch_make_lens(occluder, solid->index, solid->dispersion)->surface = solid->surface;
    }
    *studio_add_lamp(studio, light.at, 0) = light;
    return studio;
}

/* Draws the light map, and adds `factor` times it to the grid. */
static void add_map(Studio *studio, const PhotonGrid *grid, float factor)
{
    studio_draw(studio, LIGHTING_MAP);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            Rgb *cell = &grid->light[y / CELL * grid->columns + x / CELL];
            const Rgb light = color_rgb(image_row(&studio->picture, y)[x]);
            *cell = rgb_add(*cell, rgb_scale(light, factor / (CELL * CELL)));
        }
    }
}

static PhotonGrid create_grid(Arena *arena)
{
    return (PhotonGrid){WIDTH / CELL, HEIGHT / CELL, CELL,
                        ARENA_NEW(arena, Rgb, (size_t)(WIDTH / CELL) * (HEIGHT / CELL))};
}

/* The sum of the differences over the sum of the bent light, where the map has room to show it. */
static double error_against_photons(const Solid *solids, size_t count, Light light,
                                    bool with_direct)
{
    Studio *studio = create_studio(solids, count, light);
    const PhotonGrid shown = create_grid(&studio->sketch.arena);
    const PhotonGrid traced = create_grid(&studio->sketch.arena);
    add_map(studio, &shown, 1);
    if (!with_direct) {
        ARRAY_EACH (Occluder, occluder, studio->sketch.occluders) {
            occluder->surface = SURFACE_OPAQUE;
        }
        add_map(studio, &shown, -1);
    }
    photon_trace(&traced, solids, count, light, with_direct);
    double error = 0;
    double total = 0;
    for (int i = 0; i < shown.columns * shown.rows; i++) {
        const Rgb gap = rgb_sub(shown.light[i], traced.light[i]);
        if (rgb_brightest(traced.light[i]) < 0.7) {
            error += fabsf(gap.r) + fabsf(gap.g) + fabsf(gap.b);
            total += rgb_dot(traced.light[i], rgb_grey(1));
        }
    }
    studio_destroy(studio);
    print_message("L1 error %.1f%%\n", 100 * error / total);
    return error / total;
}

TEST(a_lamp_through_lenses_and_a_prism_is_within_7_percent_of_single_rays)
{
    assert_true(error_against_photons(FOUR_SHAPES, COUNT_OF(FOUR_SHAPES), LAMP, false) < 0.07);
}

TEST(so_is_overlapping_glass_with_mirrors_after_it)
{
    Light light = LAMP;
    light.radius = 0;
    assert_true(error_against_photons(TANGLE, COUNT_OF(TANGLE), light, false) < 0.07);
}

/* A limit that the manual states: the blur pivots on the first glass, so edges that later glass
 * makes are too soft. */
TEST(under_a_soft_lamp_that_is_within_11_percent)
{
    assert_true(error_against_photons(TANGLE, COUNT_OF(TANGLE), LAMP, false) < 0.11);
}

TEST(a_parallel_lamp_and_a_lamp_inside_glass_are_within_7_percent)
{
    Light light = LAMP;
    light.beam = 400;
    assert_true(error_against_photons(FOUR_SHAPES, COUNT_OF(FOUR_SHAPES), light, true) < 0.07);
    light = LAMP;
    light.at = vec2(470, 230);
    light.spread = 360;
    assert_true(error_against_photons(FOUR_SHAPES, COUNT_OF(FOUR_SHAPES), light, true) < 0.07);
}

/* The root mean square of the second difference from frame to frame, over the lit pixels, as each
 * thing slides its own way by a quarter of a pixel a frame. */
static double flicker_of(Studio *studio)
{
    enum { FRAMES = 10, PIXELS = WIDTH * HEIGHT };
    uint8_t *earlier = ARENA_NEW(&studio->sketch.arena, uint8_t, (size_t)2 * PIXELS);
    double squares = 0;
    double lit = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        ARRAY_EACH (Occluder, occluder, studio->sketch.occluders) {
            occluder->transform.offset =
                vec2_scale(vec2_from_degrees(70 * occluder->id), frame / 4.0);
        }
        studio_draw(studio, LIGHTING_MAP);
        uint8_t *oldest = earlier + (ptrdiff_t)(frame % 2) * PIXELS;
        const uint8_t *last = earlier + (ptrdiff_t)(1 - frame % 2) * PIXELS;
        for (int i = 0; i < PIXELS; i++) {
            const int level = studio_level(studio, i % WIDTH, i / WIDTH, 1);
            if (frame >= 2 && last[i] > 4) {
                squares += pow(level - 2 * last[i] + oldest[i], 2);
                lit++;
            }
            oldest[i] = (uint8_t)level;
        }
    }
    studio_destroy(studio);
    print_message("Flicker %.2f levels\n", sqrt(squares / lit));
    return sqrt(squares / lit);
}

TEST(moving_glass_flickers_by_at_most_a_level_and_a_half)
{
    assert_true(flicker_of(create_studio(FOUR_SHAPES, COUNT_OF(FOUR_SHAPES), LAMP)) <= 1.5);
}

static Studio *create_crowd(Surface surface)
{
    Studio *studio = create_studio(NULL, 0, LAMP);
    Random random = {1};
    for (int i = 0; i < 120; i++) {
        const int row = i / 15;
        const Vec2 at = random_point(&random, box_at(250 + 64 * (i % 15), 70 + 76 * row, 26, 38));
        sketch_make_lens(sketch_disc(&studio->sketch, at, 16), 1.5, 0.05)->surface = surface;
    }
    for (int i = 0; i < 4; i++) {
        studio_add_lamp(studio, vec2(200 + 300 * i, 15), 12)->color = rgb_grey(0.2F);
    }
    return studio;
}

/* With so many edges crossing pixels, even ink measures about 2 levels. */
TEST(a_crowd_that_is_past_the_budget_flickers_at_most_twice_as_much_as_ink)
{
    assert_true(flicker_of(create_crowd(SURFACE_GLASS)) <=
                2 * flicker_of(create_crowd(SURFACE_OPAQUE)));
}

TEST(clear_glass_of_index_1_changes_nothing)
{
    Studio *studio = create_studio(NULL, 0, LAMP);
    const PhotonGrid change = create_grid(&studio->sketch.arena);
    add_map(studio, &change, -1);
    sketch_make_lens(sketch_disc(&studio->sketch, vec2(500, 210), 80), 1, 0.1);
    sketch_make_lens(sketch_stroke(&studio->sketch, FOUR_SHAPES[1].points, 3, 6, true), 1, 0);
    add_map(studio, &change, 1);
    for (int i = 0; i < change.columns * change.rows; i++) {
        assert_near(change.light[i].g, 0, 1.0 / 255);
    }
    studio_destroy(studio);
}

/* Here the ribbons must meet the exact penumbras of the direct light. */
TEST(glass_of_an_index_just_above_1_changes_next_to_nothing)
{
    Studio *studio = create_studio(NULL, 0, LAMP);
    const PhotonGrid change = create_grid(&studio->sketch.arena);
    add_map(studio, &change, -1);
    sketch_make_lens(sketch_stroke(&studio->sketch, FOUR_SHAPES[1].points, 3, 0, true), 1.0001, 0);
    add_map(studio, &change, 1);
    double sum = 0;
    for (int i = 0; i < change.columns * change.rows; i++) {
        assert_near(change.light[i].g, 0, 0.04);
        sum += fabsf(change.light[i].g);
    }
    assert_true(sum / (change.columns * change.rows) < 0.001);
    studio_destroy(studio);
}

/* Neighbouring rays cross all the way to the focus, and no crossing may show. */
TEST(the_focus_of_a_very_soft_lamp_has_no_bands)
{
    const Solid ball = BALL(640, 400, 80, 1.5);
    const Light lamp = {{500, 150}, {0.3F, 0.3F, 0.3F}, 900, 60, 0, 360, NO_ID, 0};
    Studio *studio = create_studio(&ball, 1, lamp);
    studio_draw(studio, LIGHTING_MAP);
    double squares = 0;
    double lit = 0;
    for (int y = 490; y < 590; y++) {
        for (int x = 600; x < 850; x++) {
            const int level = studio_level(studio, x, y, 1);
            const int around =
                studio_level(studio, x, y - 2, 1) + studio_level(studio, x, y + 2, 1);
            if (level > 64) {
                squares += pow(around - 2 * level, 2);
                lit++;
            }
        }
    }
    studio_destroy(studio);
    print_message("Bands of %.2f levels\n", sqrt(squares / lit));
    assert_at_most(4000, lit);
    assert_at_most(sqrt(squares / lit), 2);
}

/* In a picture this small, the map's cells are its pixels. */
SIMD_TEST(every_cell_holds_what_the_ribbons_bring_to_its_centre)
{
    Light light = LAMP;
    light.beam = 300;
    Studio *studio = create_studio(TANGLE, COUNT_OF(TANGLE), light);
    const Camera camera = {0.25, {0, 0}};
    studio_set_view(studio, camera, WIDTH / 4, HEIGHT / 4);
    studio_draw(studio, LIGHTING_MAP);
    Arena *arena = &studio->sketch.arena;
    const LightScene *light_scene = &studio->frame.light_scene;
    const Optics optics =
        optics_prepare(arena, light_scene, light_budget(light_scene, 1), &light, 1);
    light.radius = 0;
    const RibbonArray ribbons = optics_trace(arena, arena, &optics, source_of_lamp(light)).ribbons;
    for (int y = 0; y < HEIGHT / 4; y += 3) {
        for (int x = 0; x < 700 / 4; x += 3) {
            double sum = 0;
            ARRAY_EACH (const Ribbon, ribbon, ribbons) {
                sum +=
                    ribbon_light_at(ribbon, camera_to_scene(camera, vec2(x + 0.5, y + 0.5)), 4).g;
            }
            assert_near(studio_level(studio, x, y, 1) / 255.0, lesser(sum * light.color.g, 1),
                        0.01);
        }
    }
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_through_lenses_and_a_prism_is_within_7_percent_of_single_rays),
        cmocka_unit_test(so_is_overlapping_glass_with_mirrors_after_it),
        cmocka_unit_test(under_a_soft_lamp_that_is_within_11_percent),
        cmocka_unit_test(a_parallel_lamp_and_a_lamp_inside_glass_are_within_7_percent),
        cmocka_unit_test(moving_glass_flickers_by_at_most_a_level_and_a_half),
        cmocka_unit_test(a_crowd_that_is_past_the_budget_flickers_at_most_twice_as_much_as_ink),
        cmocka_unit_test(clear_glass_of_index_1_changes_nothing),
        cmocka_unit_test(glass_of_an_index_just_above_1_changes_next_to_nothing),
        cmocka_unit_test(the_focus_of_a_very_soft_lamp_has_no_bands),
        simd_unit_tests(every_cell_holds_what_the_ribbons_bring_to_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
