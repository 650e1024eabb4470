/* Sky, sun, pictures and fog, and the kernels that shade them. */
#include "canvas/theme.h"
#include "lighting/scalar_reference.h"
#include "lighting/studio.h"
#include "optics/disc.h"
#include "support/check.h"
#include "support/each_simd.h"

static const Color RED = 0xFFC81414;
static const Color BLUE = 0xFF1414C8;

static double untone(double level)
{
    return -log(1 - level / 255);
}

static double tone(double light)
{
    return 255 * (1 - exp(-light));
}

/* Over the eight by eight pixels from here, so that the dither cancels. */
static double mean_level(const Studio *studio, int x, int y, int channel)
{
    double sum = 0;
    for (int i = 0; i < 64; i++) {
        sum += studio_level(studio, x + i % 8, y + i / 8, channel);
    }
    return sum / 64;
}

static Image noise(Studio *studio, Random *random, int width, int height)
{
    Color *pixels = ARENA_TAKE(&studio->sketch.arena, Color, (size_t)width * (size_t)height);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = COLOR_BLACK | (Color)random_bits(random);
    }
    return (Image){pixels, width, height, width};
}

/* A lamp that lights the left of a wall and leaves its right in shadow. */
static Studio *divided_room(void)
{
    Studio *studio = studio_create(400, 200);
    sketch_line(&studio->sketch, vec2(200, -50), vec2(200, 250), 6);
    studio_add_lamp(studio, vec2(100, 100), 12);
    return studio;
}

TEST(night_is_the_sky_and_the_lamps_through_the_tone_curve)
{
    Studio *studio = studio_create(600, 720);
    studio_draw(studio, LIGHTING_SCENE);
    assert_near(mean_level(studio, 0, 0, 2), 0x29, 0.5);
    assert_near(mean_level(studio, 0, 712, 2), 0x44, 0.5);
    const double sky = untone(mean_level(studio, 0, 0, 1));
    Light *lamp = studio_add_lamp(studio, vec2(4, 4), 12);
    lamp->color = (Rgb){2, 0.8F, 0.2F};
    studio_draw(studio, LIGHTING_SCENE);
    for (int x = 40; x < 590; x += 50) {
        const double halo = 1.2 * (0.8 + 0.15 * 2) * pow(greater(0, 1 - x / (0.36 * 900)), 3);
        assert_near(mean_level(studio, x, 0, 1),
                    tone(sky + 0.7 * 0.8 * light_falloff(x, 900) + halo), 0.5);
    }
    studio_destroy(studio);
}

/* Rounding alone would hold one level for 26 rows. */
TEST(the_night_sky_has_no_bands)
{
    Studio *studio = studio_create(16, 720);
    studio_draw(studio, LIGHTING_SCENE);
    for (int y = 8; y < 720; y += 8) {
        assert_near(mean_level(studio, 0, y, 2) - mean_level(studio, 0, y - 8, 2), 0.3, 0.15);
    }
    studio_destroy(studio);
}

TEST(the_sky_changes_smoothly_through_the_day)
{
    Studio *studio = studio_create(32, 24);
    double previous[3] = {0};
    for (int minute = 0; minute <= 24 * 60; minute++) {
        studio_set_hour(studio, minute / 60.0);
        studio_draw(studio, LIGHTING_SCENE);
        for (int channel = 0; channel < 3; channel++) {
            const double level = mean_level(studio, 0, 16, channel);
            assert_at_most(minute > 0 ? fabs(level - previous[channel]) : 0, 4);
            assert_true(minute != 12 * 60 || level > 200);
            previous[channel] = level;
        }
    }
    studio_destroy(studio);
}

TEST(the_sun_casts_parallel_soft_shadows_from_outside)
{
    const double hours[] = {6.2, 8.2, 9, 12, 17};
    int soft = 0;
    for (size_t i = 0; i < COUNT_OF(hours); i++) {
        Random random = {i};
        Studio *studio = studio_create(640, 400);
        for (int k = 0; k < 25; k++) {
            sketch_scribble(&studio->sketch, &random, box_at(-150, -150, 940, 550), 4, 25,
                            k % 2 * 8);
        }
        studio_set_hour(studio, hours[i]);
        studio_draw(studio, LIGHTING_SCENE);
        for (int k = 0; k < 1500; k++) {
            const Vec2 point = {2 * (double)random_below(&random, 320) + 0.5,
                                (double)random_below(&random, 400) + 0.5};
            const Light sun = {.at = vec2_along(point, studio->frame.sun.direction, -1e4),
                               .radius = 1e4 * sin(radians(SUN_WIDTH / 2)),
                               .spread = 360};
            const double share = reference_share(&studio->frame.light_scene, &sun, point);
            assert_near(lighting_sample(studio->lighting, point).sun, share, 0.015);
            soft += share > 0 && share < 1;
        }
        studio_destroy(studio);
    }
    assert_true(soft > 300);
}

TEST(hard_shadows_are_anti_aliased_in_the_scene_but_not_in_the_map)
{
    Studio *studio = studio_create(300, 100);
    sketch_line(&studio->sketch, vec2(20, 22), vec2(20, 90), 0);
    studio_add_lamp(studio, vec2(0, 20), 0)->reach = 1e6;
    for (int in_scene = 0; in_scene < 2; in_scene++) {
        studio_draw(studio, in_scene ? LIGHTING_SCENE : LIGHTING_MAP);
        const double full = lighting_sample(studio->lighting, vec2(200, 0)).lamps.r;
        for (int x = 100; x < 300; x += 2) {
            double lit = 0;
            for (int y = 0; y < 100; y++) {
                const double sample = lighting_sample(studio->lighting, vec2(x, y)).lamps.r;
                lit += round(8 * sample / full) / 8; /* samples are only good to 2% */
            }
            const double edge = 20 + (x + 0.5) / 10;
            assert_near(lit, in_scene ? edge : round(edge), in_scene ? 0.2 : 0);
        }
    }
    studio_destroy(studio);
}

TEST(samples_hold_the_light_of_the_nearest_pixel)
{
    Studio *studio = divided_room();
    studio->frame.lights.items[0].color = (Rgb){3, 1, 0.05F};
    studio_draw(studio, LIGHTING_MAP);
    const LightSample lit = lighting_sample(studio->lighting, vec2(-30, 100));
    const double left = light_falloff(99.5, 900);
    assert_near(lit.lamps.r, 3 * left, 0.05);
    assert_near(lit.lamps.g, left, 0.02);
    assert_near(lit.lamps.b, 0.05 * left, 0.002);
    assert_true(lit.sun == 0 && lit.seen == 1);
    assert_true(rgb_brightest(lighting_sample(studio->lighting, vec2(1e9, 1e9)).lamps) == 0);
    studio_destroy(studio);
}

TEST(outside_the_scene_is_lampblack)
{
    Studio *studio = divided_room();
    studio_set_view(studio, (Camera){0.5, {10, 20}}, 220, 140);
    studio_draw(studio, LIGHTING_SCENE);
    for (int y = 0; y < 140; y++) {
        for (int x = 0; x < 220; x++) {
            const bool outside = x < 10 || x >= 210 || y < 20 || y >= 120;
            assert_int_equal(image_row(&studio->picture, y)[x] == THEME_LAMPBLACK, outside);
        }
    }
    studio_set_view(studio, (Camera){1, {5000, 0}}, 9, 9);
    studio_draw(studio, LIGHTING_MAP);
    assert_int_equal(studio->picture.pixels[40], COLOR_BLACK);
    assert_true(lighting_sample(studio->lighting, vec2(4, 4)).lamps.r == 0);
    studio_destroy(studio);
}

TEST(light_reveals_one_picture_over_another)
{
    Studio *studio = divided_room();
    studio->settings.dark.image = (Image){(Color[]){BLUE}, 1, 1, 1};
    studio->settings.lit.image = (Image){(Color[]){RED}, 1, 1, 1};
    studio_draw(studio, LIGHTING_SCENE);
    assert_near(mean_level(studio, 60, 100, 0), 0xC8, 1);
    assert_near(mean_level(studio, 60, 100, 2), 0x14, 1);
    assert_int_equal(image_row(&studio->picture, 100)[300], BLUE);
    studio_destroy(studio);
}

TEST(a_lone_picture_is_stretched_and_darkened_by_night)
{
    Studio *studio = divided_room();
    studio->settings.lit.image = (Image){(Color[]){RED, RED, BLUE, BLUE}, 2, 2, 2};
    studio_draw(studio, LIGHTING_SCENE);
    assert_near(mean_level(studio, 96, 30, 0), 0xC8, 1);
    assert_near(mean_level(studio, 96, 96, 0), (0xC8 + 0x14) / 2.0, 1);
    assert_near(mean_level(studio, 96, 160, 0), 0x14, 1);
    assert_near(mean_level(studio, 300, 30, 0), 25, 15);
    studio_set_hour(studio, 12);
    studio_draw(studio, LIGHTING_SCENE);
    assert_near(mean_level(studio, 300, 30, 0), 0xC8, 5);
    studio_destroy(studio);
}

TEST(sunlight_through_glass_does_not_clear_the_fog)
{
    Studio *studio = studio_create(400, 200);
    Occluder *pane = sketch_line(&studio->sketch, vec2(100, 50), vec2(300, 50), 10);
    pane->surface = SURFACE_GLASS;
    pane->tint = (Rgb){1, 1, 1};
    studio_set_hour(studio, 12);
    studio->settings.fog = true;
    studio_draw(studio, LIGHTING_SCENE);
    const LightSample below = lighting_sample(studio->lighting, vec2(200, 120));
    assert_true(rgb_brightest(below.lamps) > 0.5);
    assert_near(below.seen, 0, 0);
    assert_int_equal(image_row(&studio->picture, 120)[200], COLOR_BLACK);
    studio_destroy(studio);
}

TEST(fog_is_black_until_lit_and_dim_after)
{
    Studio *studio = divided_room();
    studio_draw(studio, LIGHTING_SCENE);
    const double lit = mean_level(studio, 40, 100, 2);
    const double unlit = mean_level(studio, 300, 8, 2);
    studio->settings.fog = true;
    studio_draw(studio, LIGHTING_SCENE);
    assert_near(mean_level(studio, 40, 100, 2), lit, 0);
    assert_int_equal(image_row(&studio->picture, 8)[300], COLOR_BLACK);

    uint8_t levels[20][40] = {{0}};
    memset(levels, FOG_LEVELS - 1, sizeof levels / 2);
    studio->frame.seen = (FogMemory){40, 20, &levels[0][0]};
    studio_draw(studio, LIGHTING_SCENE);
    const double remembered = lighting_sample(studio->lighting, vec2(300, 8)).seen;
    assert_near(remembered, 0.6, 0.1);
    assert_near(mean_level(studio, 300, 8, 2), remembered * unlit, 0.5);
    assert_int_equal(image_row(&studio->picture, 190)[300], COLOR_BLACK);
    for (int y = 1; y < 200; y++) {
        assert_near(lighting_sample(studio->lighting, vec2(300, y)).seen,
                    lighting_sample(studio->lighting, vec2(300, y - 1)).seen, 0.03);
    }
    studio_destroy(studio);
}

static Studio *busy_scene(size_t seed)
{
    Random random = {seed};
    Studio *studio = studio_create(403, 301);
    for (int i = 0; i < 20; i++) {
        sketch_scribble(&studio->sketch, &random, studio_light_scene(studio)->bounds, 5, 20, 6);
    }
    for (int i = 0; i < 4; i++) {
        Light *lamp = studio_add_lamp(
            studio, random_point(&random, studio_light_scene(studio)->bounds), 8.0 * i);
        lamp->color = (Rgb){(float)i, 0.5F, 1.5F / (float)(i + 1)};
        lamp->spread = 360 - 90 * i;
        lamp->reach = 350;
    }
    studio_set_hour(studio, (double)(seed % 3) * 3.2);
    studio->settings.fog = seed % 2 == 1;
    if (seed % 4 >= 2) {
        studio->settings.lit.image = noise(studio, &random, 57, 41);
    }
    if (seed % 8 >= 6) {
        studio->settings.dark.image = noise(studio, &random, 900, 400);
    }
    return studio;
}

static const Color *copy_picture(Studio *studio)
{
    return ARENA_COPY(&studio->sketch.arena, studio->picture.pixels, (size_t)403 * 301);
}

SIMD_TEST(the_kernels_draw_what_the_reference_does)
{
    for (size_t seed = 0; seed < 9; seed++) {
        Studio *studio = busy_scene(seed);
        const LightingMode mode = seed < 8 ? LIGHTING_SCENE : LIGHTING_MAP;
        studio_draw(studio, mode);
        const uint8_t *fast = (const uint8_t *)copy_picture(studio);
        const LightSample fast_sample = lighting_sample(studio->lighting, vec2(200, 150));
        lighting_use_kernels(studio->lighting, &LIGHT_KERNELS_SCALAR);
        studio_draw(studio, mode);
        /* Two pictures are mixed by two shares, each of which may round the other way. */
        const int roundings = studio->settings.dark.image.pixels != NULL ? 2 : 1;
        const uint8_t *plain = (const uint8_t *)studio->picture.pixels;
        for (size_t i = 0; i < sizeof(Color) * 403 * 301; i++) {
            assert_near(fast[i], plain[i], roundings);
        }
        assert_near(lighting_sample(studio->lighting, vec2(200, 150)).lamps.g, fast_sample.lamps.g,
                    0.04);
        studio_destroy(studio);
    }
}

SIMD_TEST(the_picture_kernels_agree_exactly)
{
    LightKernels mixed = *light_kernels_best();
    mixed.blend = LIGHT_KERNELS_SCALAR.blend;
    mixed.stretch = LIGHT_KERNELS_SCALAR.stretch;
    mixed.reveal = LIGHT_KERNELS_SCALAR.reveal;
    const size_t seeds[] = {2, 3, 6, 7};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        Studio *studio = busy_scene(seeds[i]);
        studio_draw(studio, LIGHTING_SCENE);
        const Color *fast = copy_picture(studio);
        lighting_use_kernels(studio->lighting, &mixed);
        studio_draw(studio, LIGHTING_SCENE);
        assert_memory_equal(studio->picture.pixels, fast, sizeof(Color) * 403 * 301);
        studio_destroy(studio);
    }
}

TEST(a_picture_owes_nothing_to_earlier_ones_or_to_threads)
{
    Studio *studio = busy_scene(5);
    studio_draw(studio, LIGHTING_SCENE);
    const Color *first = copy_picture(studio);
    for (int i = 0; i < 10; i++) {
        studio_set_view(studio, (Camera){0.3 * (i + 1), {-7, 3}}, 100 + 40 * i, 90);
        studio_draw(studio, i % 2 == 0 ? LIGHTING_MAP : LIGHTING_SCENE);
        studio_set_view(studio, (Camera){1, {0, 0}}, 403, 301);
        studio_draw(studio, LIGHTING_SCENE);
        assert_memory_equal(studio->picture.pixels, first, sizeof(Color) * 403 * 301);
    }
    studio_destroy(studio);
}

TEST(a_picture_with_alpha_is_laid_over_the_sky)
{
    static const double HOURS[] = {0, 12};
    for (size_t i = 0; i < COUNT_OF(HOURS); i++) {
        Studio *studio = divided_room();
        studio_set_hour(studio, HOURS[i]);
        /* Solid, clear, and half clear; premultiplied. */
        Color pixels[] = {RED, 0, 0x80640A0A};
        double levels[COUNT_OF(pixels) + 1][2];
        for (size_t shown = 0; shown <= COUNT_OF(pixels); shown++) {
            studio->settings.lit =
                shown < COUNT_OF(pixels)
                    ? (Picture){.image = {&pixels[shown], 1, 1, 1}, .translucent = shown > 0}
                    : (Picture){0};
            studio_draw(studio, LIGHTING_SCENE);
            levels[shown][0] = mean_level(studio, 40, 40, 0);
            levels[shown][1] = mean_level(studio, 300, 40, 2);
        }
        for (size_t place = 0; place < 2; place++) {
            const double sky = levels[3][place];
            assert_near(levels[1][place], sky, 0.5);
            assert_near(levels[2][place], (levels[0][place] + sky) / 2, 1.5);
        }
        studio_destroy(studio);
    }
}

TEST(a_picture_that_covers_is_cropped_and_not_stretched)
{
    Studio *studio = studio_create(400, 100);
    studio_set_hour(studio, 12);
    Color column[] = {RED, BLUE, BLUE, RED};
    studio->settings.lit.image = (Image){column, 1, 4, 1};
    for (int covers = 0; covers < 2; covers++) {
        studio->settings.lit.covers = covers;
        studio_draw(studio, LIGHTING_SCENE);
        assert_int_equal(studio_level(studio, 200, 2, 2) > studio_level(studio, 200, 2, 0), covers);
    }
    studio_destroy(studio);
}

TEST(a_picture_that_covers_a_wide_world_repeats_as_its_mirror_image)
{
    Studio *studio = studio_create(400, 100);
    studio_set_hour(studio, 12);
    Color pixels[] = {RED, BLUE, RED, BLUE};
    studio->settings.lit = (Picture){.image = {pixels, 2, 2, 2}, .covers = true};
    studio->settings.view.size = vec2(100, 100);
    studio_draw(studio, LIGHTING_SCENE);
    for (int x = 10; x < 100; x += 80) {
        const int twins[] = {199 - x, 200 + x, 399 - x};
        assert_int_equal(studio_level(studio, x, 50, 2) > studio_level(studio, x, 50, 0), x > 50);
        for (size_t i = 0; i < COUNT_OF(twins); i++) {
            assert_near(studio_level(studio, twins[i], 50, 0), studio_level(studio, x, 50, 0), 1);
        }
    }
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(night_is_the_sky_and_the_lamps_through_the_tone_curve),
        cmocka_unit_test(the_night_sky_has_no_bands),
        cmocka_unit_test(the_sky_changes_smoothly_through_the_day),
        cmocka_unit_test(the_sun_casts_parallel_soft_shadows_from_outside),
        cmocka_unit_test(hard_shadows_are_anti_aliased_in_the_scene_but_not_in_the_map),
        cmocka_unit_test(samples_hold_the_light_of_the_nearest_pixel),
        cmocka_unit_test(outside_the_scene_is_lampblack),
        cmocka_unit_test(light_reveals_one_picture_over_another),
        cmocka_unit_test(a_lone_picture_is_stretched_and_darkened_by_night),
        cmocka_unit_test(sunlight_through_glass_does_not_clear_the_fog),
        cmocka_unit_test(fog_is_black_until_lit_and_dim_after),
        simd_unit_tests(the_kernels_draw_what_the_reference_does),
        simd_unit_tests(the_picture_kernels_agree_exactly),
        cmocka_unit_test(a_picture_owes_nothing_to_earlier_ones_or_to_threads),
        cmocka_unit_test(a_picture_with_alpha_is_laid_over_the_sky),
        cmocka_unit_test(a_picture_that_covers_is_cropped_and_not_stretched),
        cmocka_unit_test(a_picture_that_covers_a_wide_world_repeats_as_its_mirror_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
