#include "support/check.h"

#include "area_oracle.h"
#include "base/segment.h"
#include "support/sketch.h"

static Viewpoint all_around(double x, double y)
{
    return (Viewpoint){.from = {x, y}, .direction = 90, .spread = 360, .reach = INFINITY};
}

static Vec2Array polygon_seen(Sketch *sketch, Viewpoint viewpoint)
{
    const LightScene light_scene = sketch_light_scene(sketch);
    return sight_polygon(&sketch->arena, &light_scene, viewpoint);
}

static double area_seen(Sketch *sketch, Viewpoint viewpoint)
{
    const Vec2Array polygon = polygon_seen(sketch, viewpoint);
    return polygon_area(polygon.items, polygon.count);
}

static void assert_matches_oracle(Sketch *sketch, Viewpoint viewpoint, uint64_t seed)
{
    const LightScene light_scene = sketch_light_scene(sketch);
    const double expected = area_oracle(&sketch->arena, &light_scene, viewpoint);
    const double area = area_seen(sketch, viewpoint);
    require(fabs(area - expected) <= 1e-9 * greater(expected, 10),
            "seed %d, from %g,%g towards %g over %g: %.12g, not %.12g", (int)seed, viewpoint.from.x,
            viewpoint.from.y, viewpoint.direction, viewpoint.spread, area, expected);
}

static Vec2 grid_point(Random *random)
{
    const double x = 80 * (double)random_below(random, 21) - 160;
    return vec2(x, 80 * (double)random_below(random, 14) - 160);
}

TEST(awkward_edges_give_their_known_areas)
{
    static const struct {
        Vec2 from;
        Segment edges[2];
        double area;
    } cases[] = {
        {{100, 100}, {{{100, 200}, {300, 200}}, {{100, 200}, {300, 200}}}, 548100},
        {{640, 100}, {{{440, 250}, {840, 450}}, {{440, 450}, {840, 250}}}, 485200},
        {{100, 300}, {{{300, 300}, {600, 300}}, {{700, 300}, {400, 300}}}, 921600},
        {{200, 360}, {{{400, -200}, {500, 300}}, {{-100, 600}, {300, 800}}}, 734540},
        {{400, 300}, {{{300, 300}, {600, 300}}, {{400, 300}, {400, 500}}}, 921600},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch sketch = {0};
        sketch_line(&sketch, cases[i].edges[0].a, cases[i].edges[0].b, 0);
        sketch_line(&sketch, cases[i].edges[1].a, cases[i].edges[1].b, 0);
        const Viewpoint viewpoint = all_around(cases[i].from.x, cases[i].from.y);
        assert_near(area_seen(&sketch, viewpoint), cases[i].area, 1e-9 * cases[i].area);
        assert_matches_oracle(&sketch, viewpoint, i);
        sketch_free(&sketch);
    }
}

TEST(an_empty_scene_gives_its_corners_and_a_cone_starts_at_its_apex)
{
    Sketch sketch = {0};
    Viewpoint viewpoint = all_around(300, 200);
    assert_int_equal(polygon_seen(&sketch, viewpoint).count, 4);
    viewpoint.spread = 20;
    const Vec2Array cone = polygon_seen(&sketch, viewpoint);
    assert_int_equal(cone.count, 3);
    assert_true(vec2_equal(cone.items[0], viewpoint.from));
    assert_near(cone.items[1].x, 300 + 520 * tan(radians(10)), 1e-9);
    sketch_free(&sketch);
}

TEST(an_edge_in_line_with_a_turned_cone_leaves_no_spike)
{
    Sketch sketch = {0};
    sketch_line(&sketch, vec2(640, 640), vec2(560, 800), 0);
    const Viewpoint viewpoint = {
        .from = {880, 160}, .direction = 45, .spread = 270, .reach = INFINITY};
    assert_near(area_seen(&sketch, viewpoint), 921600 - 880 * 160, 1e-6);
    const Vec2Array polygon = polygon_seen(&sketch, viewpoint);
    ARRAY_EACH (const Vec2, point, polygon) {
        assert_true(vec2_distance(*point, vec2(640, 640)) > 1);
    }
    sketch_free(&sketch);
}

TEST(nothing_is_seen_from_inside_ink_unless_it_is_looked_through)
{
    Sketch sketch = {0};
    Occluder *bar = sketch_line(&sketch, vec2(100, 300), vec2(500, 300), 20);
    Viewpoint viewpoint = all_around(300, 302);
    assert_int_equal(polygon_seen(&sketch, viewpoint).count, 0);
    viewpoint.ignores = bar->id;
    assert_near(area_seen(&sketch, viewpoint), 921600, 1e-6);

    bar->surface = SURFACE_GLASS;
    viewpoint.ignores = NO_ID;
    assert_near(area_seen(&sketch, viewpoint), 921600, 1e-6);
    viewpoint.glass_blocks = true;
    assert_int_equal(polygon_seen(&sketch, viewpoint).count, 0);
    sketch_free(&sketch);
}

TEST(from_the_edge_of_a_solid_only_the_air_is_seen)
{
    Sketch sketch = {0};
    sketch_stroke(&sketch, (Vec2[]){{100, 100}, {300, 100}, {300, 300}, {100, 300}}, 4, 0, true);
    assert_near(area_seen(&sketch, all_around(200, 100)), 1280 * 100, 1e-6);
    assert_near(area_seen(&sketch, all_around(300, 300)), 921600 - 300 * 300, 1e-6);
    sketch_free(&sketch);
}

/* A grid is full of repeated, touching and collinear edges, and of viewpoints on them, on the
 * bounds and beyond them. */
TEST(drawings_on_a_grid_match_the_oracle)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Random random = {seed};
        Sketch sketch = {0};
        for (size_t count = 1 + random_below(&random, 14); count > 0; count--) {
            Vec2 points[4] = {grid_point(&random)};
            for (size_t i = 1; i < COUNT_OF(points); i++) {
                const double x = (double)random_below(&random, 5) - 2;
                const Vec2 step = {x, (double)random_below(&random, 5) - 2};
                points[i] = vec2_along(points[i - 1], step, 80);
            }
            const size_t length = 2 + random_below(&random, 3);
            sketch_stroke(&sketch, points, length, 0, random_below(&random, 4) == 0);
        }
        for (int i = 0; i < 8; i++) {
            Viewpoint viewpoint = {.from = grid_point(&random), .reach = INFINITY};
            viewpoint.direction = 45 * (double)random_below(&random, 24) - 360;
            viewpoint.spread = i % 2 == 0 ? 360 : 45 * (double)(1 + random_below(&random, 7));
            assert_matches_oracle(&sketch, viewpoint, seed);
        }
        sketch_free(&sketch);
    }
}

TEST(scribbles_match_the_oracle_for_any_cone)
{
    const Box around = box_at(-200, -200, 1680, 1120);
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Sketch sketch = {0};
        for (size_t count = 1 + random_below(&random, 12); count > 0; count--) {
            const double width = random_below(&random, 3) == 0 ? 0 : random_between(&random, 2, 40);
            sketch_scribble(&sketch, &random, around, 4, 120, width);
        }
        for (int i = 0; i < 6; i++) {
            Viewpoint viewpoint = {.from = random_point(&random, around), .reach = INFINITY};
            viewpoint.direction = random_between(&random, -720, 720);
            viewpoint.spread = i % 2 == 0 ? 360 : random_between(&random, 1, 360);
            assert_matches_oracle(&sketch, viewpoint, seed);
        }
        sketch_free(&sketch);
    }
}

TEST(a_crowd_that_is_mostly_hidden_matches_the_oracle)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        Random random = {seed};
        Sketch sketch = {0};
        for (int i = 0; i < 300; i++) {
            sketch_scribble(&sketch, &random, box_at(0, 0, 1280, 720), 3, 20, 0);
        }
        Viewpoint viewpoint = all_around(640, 360);
        viewpoint.spread = seed % 2 == 0 ? 360 : 200;
        assert_matches_oracle(&sketch, viewpoint, seed);
        sketch_free(&sketch);
    }
}

TEST(the_largest_coordinates_stay_exact)
{
    Sketch sketch = {0};
    sketch_line(&sketch, vec2(-1e6, -1e6 + 100), vec2(1e6, 1e6 + 100), 0);
    sketch_line(&sketch, vec2(700, 300), vec2(900, 200), 10);
    assert_matches_oracle(&sketch, all_around(640, 360), 0);
    assert_matches_oracle(&sketch, all_around(1e6, -1e6), 0);
    assert_matches_oracle(&sketch, all_around(-1e6, 1e6), 0);
    sketch_free(&sketch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_edges_give_their_known_areas),
        cmocka_unit_test(an_empty_scene_gives_its_corners_and_a_cone_starts_at_its_apex),
        cmocka_unit_test(an_edge_in_line_with_a_turned_cone_leaves_no_spike),
        cmocka_unit_test(nothing_is_seen_from_inside_ink_unless_it_is_looked_through),
        cmocka_unit_test(from_the_edge_of_a_solid_only_the_air_is_seen),
        cmocka_unit_test(drawings_on_a_grid_match_the_oracle),
        cmocka_unit_test(scribbles_match_the_oracle_for_any_cone),
        cmocka_unit_test(a_crowd_that_is_mostly_hidden_matches_the_oracle),
        cmocka_unit_test(the_largest_coordinates_stay_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
