#include "base/segment.h"
#include "ink/snap.h"
#include "support/check.h"
#include "support/scribble.h"

/* The path in steps of 10 px, each off by up to `wobble`. */
static Vec2Array by_hand(Arena *arena, Random *random, const Vec2 *path, size_t count,
                         double wobble)
{
    Vec2Array line = {0};
    for (size_t i = 1; i < count; i++) {
        const int steps = (int)ceil(vec2_distance(path[i - 1], path[i]) / 10);
        for (int step = 0; step < steps; step++) {
            const Vec2 off = vec2_from_degrees(random_between(random, 0, 360));
            ARENA_PUSH(arena, line,
                       vec2_along(vec2_lerp(path[i - 1], path[i], (double)step / steps), off,
                                  random_between(random, 0, wobble)));
        }
    }
    return line;
}

static bool is_closed(Vec2Array line)
{
    return vec2_equal(line.items[0], line.items[line.count - 1]);
}

TEST(a_loop_that_stops_short_or_runs_over_is_closed)
{
    Arena arena = {0};
    const double turns[] = {0.96, 0.999, 1, 1.02, 1.1};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        Vec2Array line = scribble_circle(&arena, vec2(0, 0), 60, turns[i], 40);
        assert_true(ink_close_loop(&arena, &line, 6));
        assert_true(is_closed(line));
        assert_near(polyline_length(line.items, line.count), 2 * PI * 60, 2);
    }
    arena_free(&arena);
}

TEST(a_gap_that_was_plainly_meant_stays)
{
    Arena arena = {0};
    const Vec2 in_side[] = {{0, 220}, {0, 0}, {380, 0}, {380, 460}, {0, 460}, {0, 240}};
    const Vec2 at_corner[] = {{0, 0}, {380, 0}, {380, 460}, {0, 460}, {0, 20}};
    for (int width = 6; width <= 14; width += 4) {
        Vec2Array line = {ARENA_COPY(&arena, in_side, 6), 6, 6};
        assert_false(ink_close_loop(&arena, &line, width));
        assert_int_equal(ink_snap(&arena, &line), FIGURE_NONE);
        line = (Vec2Array){ARENA_COPY(&arena, at_corner, 5), 5, 5};
        assert_false(ink_close_loop(&arena, &line, width));
    }
    const Vec2 small_with_hole[] = {{0, 40}, {0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 58}};
    const Vec2 small_and_short[] = {{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 18}};
    const Vec2 large_and_near[] = {{0, 0}, {380, 0}, {380, 460}, {0, 460}, {0, 12}};
    assert_false(
        ink_close_loop(&arena, &(Vec2Array){ARENA_COPY(&arena, small_with_hole, 6), 6, 6}, 10));
    assert_true(
        ink_close_loop(&arena, &(Vec2Array){ARENA_COPY(&arena, small_and_short, 5), 5, 5}, 10));
    assert_true(
        ink_close_loop(&arena, &(Vec2Array){ARENA_COPY(&arena, large_and_near, 5), 5, 5}, 10));
    arena_free(&arena);
}

TEST(a_cup_a_spiral_and_a_retraced_line_stay_open)
{
    Arena arena = {0};
    const Vec2 retraced[] = {{0, 0}, {100, 1}, {200, 0}, {100, -1}, {3, 0}};
    Vec2Array lines[] = {scribble_circle(&arena, vec2(0, 0), 60, 0.85, 40),
                         scribble_circle(&arena, vec2(0, 0), 60, 1.5, 40),
                         {ARENA_COPY(&arena, retraced, 5), 5, 5},
                         {ARENA_COPY(&arena, retraced, 1), 1, 1}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const size_t count = lines[i].count;
        assert_false(ink_close_loop(&arena, &lines[i], 6));
        assert_int_equal(lines[i].count, count);
    }
    arena_free(&arena);
}

TEST(a_wobbly_line_becomes_straight)
{
    Arena arena = {0};
    Vec2Array line = by_hand(&arena, &(Random){1}, (Vec2[]){{0, 0}, {200, 90}}, 2, 3);
    const Vec2 ends[] = {line.items[0], line.items[line.count - 1]};
    assert_int_equal(ink_snap(&arena, &line), FIGURE_LINE);
    assert_int_equal(line.count, 2);
    assert_memory_equal(line.items, ends, sizeof ends);
    arena_free(&arena);
}

TEST(a_rough_ring_becomes_a_circle)
{
    Arena arena = {0};
    Random random = {2};
    for (int trial = 0; trial < 100; trial++) {
        const double radius = random_between(&random, 25, 250);
        const Vec2 center = vec2(9e5, 300);
        const Vec2Array path =
            scribble_circle(&arena, center, radius, random_between(&random, 0.95, 1.08), 30);
        Vec2Array line = by_hand(&arena, &random, path.items, path.count, 2.5);
        assert_int_equal(ink_snap(&arena, &line), FIGURE_CIRCLE);
        assert_true(is_closed(line));
        const Vec2 middle = vec2_lerp(line.items[0], line.items[line.count / 2], 0.5);
        assert_at_most(vec2_distance(middle, center), 1.5);
        assert_near(vec2_distance(line.items[0], middle), radius, 1.5);
        ARRAY_EACH (const Vec2, point, line) {
            assert_near(vec2_distance(*point, middle), vec2_distance(line.items[0], middle), 1e-6);
        }
    }
    arena_free(&arena);
}

TEST(a_rough_rectangle_at_any_angle_becomes_a_box)
{
    Arena arena = {0};
    Random random = {3};
    for (int angle = 10; angle <= 80; angle++) {
        const double x = random_between(&random, 30, 150);
        const double y = random_between(&random, 30, 100);
        Vec2 corners[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            corners[i] = vec2_rotate(corners[i], vec2_from_degrees(angle));
        }
        Vec2Array line = by_hand(&arena, &random, corners, 5, 2.5);
        assert_int_equal(ink_snap(&arena, &line), FIGURE_BOX);
        assert_int_equal(line.count, 5);
        for (size_t i = 0; i < 4; i++) {
            assert_at_most(scribble_line_distance(line.items, 5, false, corners[i]), 4);
        }
    }
    arena_free(&arena);
}

TEST(a_nearly_level_box_is_levelled)
{
    Arena arena = {0};
    const Vec2 corners[] = {{0, 0}, {200, 8}, {196, 108}, {-4, 100}, {0, 0}};
    Vec2Array line = by_hand(&arena, &(Random){4}, corners, 5, 1);
    assert_int_equal(ink_snap(&arena, &line), FIGURE_BOX);
    assert_near(line.items[0].y, line.items[1].y, 0);
    assert_near(line.items[1].x, line.items[2].x, 0);
    arena_free(&arena);
}

TEST(other_figures_are_left_alone)
{
    Arena arena = {0};
    Random random = {5};
    const Vec2 triangle[] = {{0, 0}, {200, 0}, {100, 170}, {0, 0}};
    const Vec2 bow_tie[] = {{0, 0}, {100, 100}, {100, 0}, {0, 100}, {0, 0}};
    const Vec2 retraced[] = {{0, 0}, {200, 0}, {0, 0}};
    Vec2Array lines[] = {by_hand(&arena, &random, triangle, 4, 1),
                         by_hand(&arena, &random, bow_tie, 5, 1),
                         {ARENA_COPY(&arena, retraced, 3), 3, 3},
                         {ARENA_COPY(&arena, retraced, 1), 1, 1},
                         scribble_circle(&arena, vec2(0, 0), 80, 0.5, 20),
                         scribble_circle(&arena, vec2(0, 0), 80, 2, 60)};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Vec2Array before = lines[i];
        require(ink_snap(&arena, &lines[i]) == FIGURE_NONE, "line %zu was snapped", i);
        assert_memory_equal(&lines[i], &before, sizeof before);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_that_stops_short_or_runs_over_is_closed),
        cmocka_unit_test(a_gap_that_was_plainly_meant_stays),
        cmocka_unit_test(a_cup_a_spiral_and_a_retraced_line_stay_open),
        cmocka_unit_test(a_wobbly_line_becomes_straight),
        cmocka_unit_test(a_rough_ring_becomes_a_circle),
        cmocka_unit_test(a_rough_rectangle_at_any_angle_becomes_a_box),
        cmocka_unit_test(a_nearly_level_box_is_levelled),
        cmocka_unit_test(other_figures_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
