/* The light map, against 1,024 rays a pixel and against what each kind of lamp promises. */
#include "lighting/studio.h"
#include "optics/disc.h"
#include "optics/penumbra.h"
#include "support/check.h"
#include "support/pile.h"
#include "world/world.h"

enum { SAMPLES = 800 };

static Vec2 pixel_center(const Studio *studio, int x, int y)
{
    return camera_to_scene(studio->camera, vec2(x + 0.5, y + 0.5));
}

/* Compares pixels taken at random with the reference, and says what share were in a penumbra.
 * The worst of them is held to what the reference's own grain allows. */
static double assert_matches(Studio *studio, Random *random)
{
    studio_draw(studio, LIGHTING_MAP);
    const Light *lamp = studio->frame.lights.items;
    double errors[SAMPLES];
    double mean = 0;
    double soft = 0;
    for (size_t count = 0; count < SAMPLES;) {
        const int x = (int)random_below(random, (size_t)studio->picture.width);
        const int y = (int)random_below(random, (size_t)studio->picture.height);
        const Vec2 point = pixel_center(studio, x, y);
        if (!reference_is_on_edge(&studio->frame.light_scene, point)) {
            const double share = reference_share(&studio->frame.light_scene, lamp, point);
            const double light = share * light_falloff(vec2_distance(point, lamp->at), lamp->reach);
            errors[count] = fabs(studio_level(studio, x, y, 0) - 255 * light);
            mean += errors[count++] / SAMPLES;
            soft += share > 0 && share < 1;
        }
    }
    qsort(errors, SAMPLES, sizeof *errors, compare_doubles);
    const double percentile = errors[SAMPLES * 995 / 1000];
    require(mean <= 0.5 && percentile <= 3 && errors[SAMPLES - 1] <= 5,
            "lamp at %g, %g, radius %g, spread %g: mean %g, 99.5%% %g, worst %g", lamp->at.x,
            lamp->at.y, lamp->radius, lamp->spread, mean, percentile, errors[SAMPLES - 1]);
    return soft / SAMPLES;
}

static Vec2 grid_point(Random *random, Box box, double grid)
{
    const Vec2 point = random_point(random, box);
    return grid > 0 ? vec2(grid * round(point.x / grid), grid * round(point.y / grid)) : point;
}

/* Makes the studio's only lamp one that is clear of ink. */
static Light *place_lamp(Studio *studio, Random *random, Box within, double radius, double grid)
{
    for (;;) {
        studio->frame.lights.count = 0;
        Light *lamp = studio_add_lamp(studio, grid_point(random, within, grid), radius);
        if (disc_clear_of_ink(studio_light_scene(studio), *lamp).color.r == 1) {
            return lamp;
        }
    }
}

static Studio *scribbles(Random *random, double widest, double grid)
{
    Studio *studio = studio_create(640, 400);
    for (size_t i = 0; i < 30; i++) {
        Vec2 points[6] = {
            grid_point(random, box_grow(studio_light_scene(studio)->bounds, 30), grid)};
        const size_t length = 2 + random_below(random, COUNT_OF(points) - 1);
        for (size_t k = 1; k < length; k++) {
            points[k] = grid_point(random, box_around(points[k - 1], 45), grid);
        }
        const double width = widest > 0 && grid == 0 ? random_between(random, 2, widest) : widest;
        sketch_stroke(&studio->sketch, points, length, width, i % 7 == 0);
    }
    return studio;
}

static void check_scribbles(double widest, double grid, bool cones)
{
    static const double RADII[] = {12, 30};
    static const double SPREADS[] = {1, 20, 60, 90, 179, 180, 270, 359};
    double soft = 0;
    for (size_t seed = 0; seed < 16; seed++) {
        Random random = {seed};
        Studio *studio = scribbles(&random, widest, grid);
        Light *lamp =
            place_lamp(studio, &random, studio_light_scene(studio)->bounds, RADII[seed % 2], grid);
        if (cones) {
            lamp->spread = SPREADS[seed / 2];
            lamp->direction = grid > 0 ? 45 * (double)random_below(&random, 8)
                                       : random_between(&random, -360, 360);
        }
        soft += assert_matches(studio, &random) / 16;
        studio_destroy(studio);
    }
    assert_true(soft > 0.05);
}

TEST(crossing_strokes)
{
    check_scribbles(16, 0, false);
}

TEST(bare_edges)
{
    check_scribbles(0, 0, false);
}

TEST(drawings_on_a_grid)
{
    check_scribbles(10, 20, false);
    check_scribbles(0, 20, false);
}

TEST(cones)
{
    check_scribbles(16, 0, true);
    check_scribbles(0, 20, true);
}

TEST(real_piles)
{
    Arena arena = {0};
    const Scene scene = pile_scene(&arena, 100, 7, 1);
    World *world = world_create(&scene);
    Random random = {1};
    for (int moment = 0; moment < 4; moment++) {
        Studio *studio = studio_create(1280, 720);
        const LightScene *light_scene = &world_frame(world)->light_scene;
        for (size_t i = 0; i < light_scene->occluder_count; i++) {
            ARRAY_PUSH(studio->sketch.occluders, light_scene->occluders[i]);
        }
        for (int radius = 12; radius <= 30; radius += 18) {
            const Light *lamp = place_lamp(studio, &random, box_at(200, 200, 880, 360), radius, 0);
            studio_set_view(studio, (Camera){1, {round(200 - lamp->at.x), -320}}, 400, 400);
            assert_true(assert_matches(studio, &random) > 0);
        }
        studio_destroy(studio);
        for (int tick = 0; tick < 25; tick++) {
            world_step(world);
        }
    }
    world_destroy(world);
    arena_free(&arena);
}

TEST(a_cloud_of_specks_takes_bounded_work_and_is_nearly_right)
{
    Random random = {1};
    Studio *studio = studio_create(400, 400);
    for (int i = 0; i < 900; i++) {
        const Vec2 at = random_point(&random, box_at(100, 0, 300, 400));
        sketch_line(&studio->sketch, at, vec2_add(at, vec2(0.2, 0.7)), 0);
    }
    const Light *lamp = studio_add_lamp(studio, vec2(0, 200), 90);
    const LightScene *light_scene = studio_light_scene(studio);
    const EdgeTree tree =
        edge_tree_build(&studio->sketch.arena, light_scene, lamp, 1, light_scene->bounds);
    const ShadowShapes shapes =
        penumbra_cast(&studio->sketch.arena, &tree, *lamp, light_scene->bounds, 100000);
    assert_true(shapes.wedges.count == 0 && shapes.patches.count > 8);
    studio_draw(studio, LIGHTING_MAP);
    double bias = 0;
    for (int y = 0; y < 400; y += 2) {
        const Vec2 point = pixel_center(studio, 350, y);
        const double falloff = light_falloff(vec2_distance(point, lamp->at), lamp->reach);
        bias += studio_level(studio, 350, y, 0) -
                255 * falloff * reference_share(light_scene, lamp, point);
    }
    assert_near(bias / 200, 0, 4);
    studio_destroy(studio);
}

TEST(a_wall_of_too_many_edges_is_sampled_and_still_holds_the_light_in)
{
    enum { POINTS = 20000, EFFORT = 4000 };
    Studio *studio = studio_create(400, 400);
    Vec2 *ring = ARENA_TAKE(&studio->sketch.arena, Vec2, POINTS);
    for (int i = 0; i < POINTS; i++) {
        ring[i] =
            vec2_along(vec2(200, 200), vec2_from_degrees(361.0 * i / POINTS), 150 + 0.02 * (i % 2));
    }
    sketch_stroke(&studio->sketch, ring, POINTS, 0, false);
    const Light *lamp = studio_add_lamp(studio, vec2(180, 210), 0);
    const LightScene *light_scene = studio_light_scene(studio);
    Arena *arena = &studio->sketch.arena;
    const EdgeTree tree = edge_tree_build(arena, light_scene, lamp, 1, light_scene->bounds);
    const Patch lit =
        penumbra_cast(arena, &tree, *lamp, light_scene->bounds, EFFORT).patches.items[0];
    assert_in_range(lit.count, EFFORT / 2, 2 * EFFORT);
    for (size_t i = 0; i < lit.count; i++) {
        assert_near(vec2_distance(lit.points[i], vec2(200, 200)), 150, 0.05);
    }
    studio_destroy(studio);
}

TEST(lamps_that_are_points_or_outside_or_on_the_border)
{
    const Box places[] = {box_at(0, 0, 640, 400), box_at(-200, -200, 900, 150),
                          box_at(0, 0, 0, 400), box_at(0, 400, 640, 0)};
    for (size_t i = 0; i < 2 * COUNT_OF(places); i++) {
        Random random = {i};
        Studio *studio = scribbles(&random, 12, 0);
        place_lamp(studio, &random, places[i / 2], i % 2 == 0 ? 0 : 20, 0);
        assert_matches(studio, &random);
        studio_destroy(studio);
    }
}

TEST(any_camera)
{
    Random random = {5};
    Studio *studio = scribbles(&random, 12, 0);
    Light *lamp = place_lamp(studio, &random, box_at(200, 120, 240, 160), 30, 0);
    lamp->spread = 100;
    const double scales[] = {0.15, 3, 12};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const Camera camera = {scales[i], vec2_along(vec2(60.3, 45.6), lamp->at, -scales[i])};
        const bool shrunk = scales[i] < 1;
        studio_set_view(studio, shrunk ? (Camera){scales[i], {0, 0}} : camera, shrunk ? 95 : 301,
                        shrunk ? 59 : 203);
        assert_true(assert_matches(studio, &random) > 0);
    }
    studio_destroy(studio);
}

TEST(a_lamp_shines_through_its_carrier_which_is_still_black)
{
    Random random = {1};
    Studio *studio = studio_create(200, 200);
    const Id carrier = sketch_line(&studio->sketch, vec2(40, 100), vec2(160, 100), 20)->id;
    sketch_line(&studio->sketch, vec2(60, 150), vec2(90, 140), 6);
    studio_add_lamp(studio, vec2(100, 100), 12)->carrier = carrier;
    assert_true(assert_matches(studio, &random) > 0);
    assert_int_equal(studio_level(studio, 130, 100, 0), 0);
    assert_true(studio_level(studio, 185, 100, 0) > 240);
    studio_destroy(studio);
}

TEST(lamps_add_up_and_are_rounded)
{
    Studio *studio = studio_create(301, 203);
    studio_add_lamp(studio, vec2(50, 60), 12)->color = (Rgb){1.5F, 0.5F, 0};
    Light *second = studio_add_lamp(studio, vec2(220, 150), 0);
    second->color = (Rgb){0, 0.25F, 1};
    second->reach = 120;
    studio_draw(studio, LIGHTING_MAP);
    for (int y = 0; y < 203; y++) {
        for (int x = 0; x < 301; x++) {
            const double a =
                light_falloff(vec2_distance(pixel_center(studio, x, y), vec2(50, 60)), 900);
            const double b =
                light_falloff(vec2_distance(pixel_center(studio, x, y), second->at), 120);
            assert_near(studio_level(studio, x, y, 0), 255 * lesser(1.5 * a, 1), 0.501);
            assert_near(studio_level(studio, x, y, 1), 255 * (0.5 * a + 0.25 * b), 0.501);
            assert_near(studio_level(studio, x, y, 2), 255 * b, 0.501);
        }
    }
    studio_destroy(studio);
}

/* The corner is in line with the lamp along a row, a column and a diagonal of pixel centres. */
TEST(a_wide_penumbra_has_no_bands_or_seams)
{
    const Vec2 headings[] = {{1, 0}, {0, 1}, {1, 1}, {0.8, 0.6}};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        Studio *studio = studio_create(600, 600);
        const Vec2 at = {100.5, 100.5};
        const Vec2 corner = vec2_along(at, headings[i], 80);
        sketch_line(&studio->sketch, corner,
                    vec2_along(corner, vec2_perpendicular(headings[i]), 300), i % 2 == 0 ? 0 : 10);
        studio_add_lamp(studio, at, 30);
        studio_draw(studio, LIGHTING_MAP);
        bool levels[256] = {false};
        for (int y = 1; y < 600; y++) {
            for (int x = 1; x < 600; x++) {
                const Vec2 beyond = vec2_sub(pixel_center(studio, x, y), corner);
                if (vec2_dot(beyond, vec2_unit(headings[i])) > 280) {
                    const int level = studio_level(studio, x, y, 0);
                    assert_at_most(abs(level - studio_level(studio, x - 1, y, 0)), 3);
                    assert_at_most(abs(level - studio_level(studio, x, y - 1, 0)), 3);
                    levels[level] = true;
                }
            }
        }
        assert_null(memchr(levels, false, 120));
        studio_destroy(studio);
    }
}

TEST(nothing_leaks_from_a_room_of_thin_ink)
{
    for (size_t seed = 0; seed < 24; seed++) {
        Random random = {seed};
        Studio *studio = studio_create(300, 300);
        const Vec2 middle = {150, 150};
        const double turn = seed < 6 ? 45 : random_between(&random, 0, 90);
        for (int side = 0; side < 4; side++) {
            sketch_line(&studio->sketch,
                        vec2_along(middle, vec2_from_degrees(turn + 90 * side), 100),
                        vec2_along(middle, vec2_from_degrees(turn + 90 * side + 90), 100),
                        seed % 2 == 0 ? 2 : 0);
        }
        sketch_scribble(&studio->sketch, &random, box_around(middle, 50), 3, 15, 2);
        Light *lamp =
            place_lamp(studio, &random, box_around(middle, 30), (double)(seed % 3) * 12, 0);
        lamp->color = (Rgb){20, 20, 20};
        studio_draw(studio, LIGHTING_MAP);
        assert_int_equal(studio_level(studio, (int)lamp->at.x, (int)lamp->at.y, 0), 255);
        for (int y = 0; y < 300; y++) {
            for (int x = 0; x < 300; x++) {
                const Vec2 local = vec2_unrotate(vec2_sub(pixel_center(studio, x, y), middle),
                                                 vec2_from_degrees(turn));
                require(fabs(local.x) + fabs(local.y) < 100.01 ||
                            studio_level(studio, x, y, 0) == 0,
                        "seed %zu leaks at %d, %d", seed, x, y);
            }
        }
        studio_destroy(studio);
    }
}

TEST(a_lamp_does_not_blink_as_ink_passes_over_it)
{
    Studio *studio = studio_create(160, 160);
    Occluder *bar = sketch_line(&studio->sketch, vec2(0, 50), vec2(0, 110), 6);
    studio_add_lamp(studio, vec2(80, 80), 12);
    double previous = 0;
    double darkest = 1;
    for (int step = 0; step <= 200; step++) {
        bar->transform.offset.x = 55 + 0.25 * step;
        studio_draw(studio, LIGHTING_MAP);
        double mean = 0;
        for (int i = 0; i < 160 * 160; i++) {
            mean += studio_level(studio, i % 160, i / 160, 0) / (255.0 * 160 * 160);
        }
        assert_at_most(step > 0 ? fabs(mean - previous) : 0, 0.02);
        previous = mean;
        darkest = lesser(darkest, mean);
    }
    assert_true(darkest == 0 && previous > 0.6);
    studio_destroy(studio);
}

TEST(a_bare_edge_does_not_block_a_point_that_lies_on_it)
{
    Studio *studio = studio_create(100, 100);
    sketch_line(&studio->sketch, vec2(10, 50), vec2(90, 50), 0);
    studio_add_lamp(studio, vec2(50, 50), 0);
    studio_draw(studio, LIGHTING_MAP);
    assert_true(studio_level(studio, 50, 20, 0) > 250 && studio_level(studio, 50, 80, 0) > 250);
    studio_destroy(studio);
}

TEST(ink_beyond_reach_is_never_looked_at)
{
    Studio *studio = studio_create(2000, 400);
    sketch_line(&studio->sketch, vec2(1200, 50), vec2(1300, 90), 10);
    const Light *lamp = studio_add_lamp(studio, vec2(100, 100), 12);
    const LightScene *light_scene = studio_light_scene(studio);
    assert_int_equal(
        edge_tree_build(&studio->sketch.arena, light_scene, lamp, 1, light_scene->bounds)
            .corners.count,
        0);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossing_strokes),
        cmocka_unit_test(bare_edges),
        cmocka_unit_test(drawings_on_a_grid),
        cmocka_unit_test(cones),
        cmocka_unit_test(real_piles),
        cmocka_unit_test(a_cloud_of_specks_takes_bounded_work_and_is_nearly_right),
        cmocka_unit_test(a_wall_of_too_many_edges_is_sampled_and_still_holds_the_light_in),
        cmocka_unit_test(lamps_that_are_points_or_outside_or_on_the_border),
        cmocka_unit_test(any_camera),
        cmocka_unit_test(a_lamp_shines_through_its_carrier_which_is_still_black),
        cmocka_unit_test(lamps_add_up_and_are_rounded),
        cmocka_unit_test(a_wide_penumbra_has_no_bands_or_seams),
        cmocka_unit_test(nothing_leaks_from_a_room_of_thin_ink),
        cmocka_unit_test(a_lamp_does_not_blink_as_ink_passes_over_it),
        cmocka_unit_test(a_bare_edge_does_not_block_a_point_that_lies_on_it),
        cmocka_unit_test(ink_beyond_reach_is_never_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
