#include "base/segment.h"
#include "ink/simplify.h"
#include "support/check.h"
#include "support/scribble.h"

static Vec2 whole_pixel(Vec2 point)
{
    return vec2(round(point.x), round(point.y));
}

/* What a pointer reports as it follows `path`, touching each of its points. */
static Vec2Array follow(Arena *arena, const Vec2 *path, size_t count, double speed)
{
    Vec2Array samples = {0};
    ARENA_PUSH(arena, samples, whole_pixel(path[0]));
    for (size_t i = 1; i < count; i++) {
        const int steps = (int)ceil(vec2_distance(path[i - 1], path[i]) / speed);
        for (int step = 1; step <= steps; step++) {
            ARENA_PUSH(arena, samples,
                       whole_pixel(vec2_lerp(path[i - 1], path[i], (double)step / steps)));
        }
    }
    return samples;
}

static Vec2Array draw(Arena *arena, const Vec2 *path, size_t count, double speed)
{
    const Vec2Array samples = follow(arena, path, count, speed);
    return ink_simplify(arena, samples.items, samples.count, 1);
}

static double to_nearest_point(Vec2Array line, Vec2 target)
{
    double least = INFINITY;
    ARRAY_EACH (const Vec2, point, line) {
        least = lesser(least, vec2_distance(*point, target));
    }
    return least;
}

static const double SPEEDS[] = {0.4, 1, 2, 3.3, 7, 20, 60};

TEST(a_straight_line_at_any_angle_keeps_only_its_ends)
{
    Arena arena = {0};
    Random random = {1};
    for (int angle = 0; angle < 720; angle++) {
        for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
            const Vec2 from = vec2(random_between(&random, 0, 1), random_between(&random, 0, 1));
            const Vec2 to =
                vec2_along(from, vec2_from_degrees(angle / 2.0), random_between(&random, 5, 600));
            const Vec2Array line = draw(&arena, (Vec2[]){from, to}, 2, SPEEDS[i]);
            require(line.count == 2, "%zu points at %g degrees", line.count, angle / 2.0);
            assert_true(vec2_equal(line.items[0], whole_pixel(from)));
            assert_true(vec2_equal(line.items[1], whole_pixel(to)));
            arena_reset(&arena);
        }
    }
    arena_free(&arena);
}

TEST(a_square_keeps_its_corners)
{
    Arena arena = {0};
    Random random = {2};
    for (int angle = 0; angle < 90; angle++) {
        for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
            const double radius = random_between(&random, 15, 200);
            Vec2 corners[5];
            for (int j = 0; j < 5; j++) {
                corners[j] = vec2_scale(vec2_from_degrees(angle + 90 * (j % 4)), radius);
            }
            const Vec2Array line = draw(&arena, corners, 5, SPEEDS[i]);
            assert_at_most(line.count, 14);
            for (int j = 0; j < 4; j++) {
                assert_at_most(to_nearest_point(line, corners[j]), 2);
            }
            arena_reset(&arena);
        }
    }
    arena_free(&arena);
}

TEST(a_circle_neither_shrinks_when_fast_nor_stays_rough_when_slow)
{
    Arena arena = {0};
    const size_t counts[] = {9, 13, 25, 60, 200, 1000};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const Vec2Array path = scribble_circle(&arena, vec2(0.3, 0.4), 100, 1, counts[i]);
        const Vec2Array line = draw(&arena, path.items, path.count, 1000);
        assert_in_range(line.count, 30, 64);
        assert_near(sqrt(polygon_area(line.items, line.count) / PI), 100, 1);
        ARRAY_EACH (const Vec2, point, line) {
            assert_near(vec2_distance(*point, vec2(0.3, 0.4)), 100, 1);
        }
    }
    arena_free(&arena);
}

TEST(a_line_drawn_out_and_back_keeps_its_return)
{
    Arena arena = {0};
    const Vec2 path[] = {{0, 0}, {300, 92}, {75, 23}};
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        const Vec2Array line = draw(&arena, path, COUNT_OF(path), SPEEDS[i]);
        assert_int_equal(line.count, 3);
        assert_at_most(vec2_distance(line.items[1], path[1]), 1);
        assert_true(vec2_equal(line.items[2], path[2]));
    }
    arena_free(&arena);
}

TEST(a_gentle_bend_between_long_jumps_is_not_rounded)
{
    Arena arena = {0};
    const Vec2 path[] = {{0, 0}, {200, 0}, {400, 0}, {600, 100}, {800, 200}};
    const Vec2Array line = draw(&arena, path, COUNT_OF(path), 1000);
    ARRAY_EACH (const Vec2, point, line) {
        assert_at_most(scribble_line_distance(path, COUNT_OF(path), false, *point), 0.5);
    }
    arena_free(&arena);
}

TEST(a_click_that_slips_is_a_dot)
{
    Arena arena = {0};
    const Vec2 samples[] = {{40, 40}, {40, 40}, {41, 41}, {40, 41}};
    for (size_t count = 1; count <= COUNT_OF(samples); count++) {
        assert_int_equal(ink_simplify(&arena, samples, count, 1).count, 1);
    }
    assert_true(ink_simplify(&arena, samples, COUNT_OF(samples), 0.1).count > 1);
    arena_free(&arena);
}

TEST(any_slow_scribble_stays_where_it_was_drawn)
{
    Arena arena = {0};
    Random random = {3};
    for (int trial = 0; trial < 300; trial++) {
        const Vec2Array path =
            scribble(&arena, &random, vec2(0, 0), random_between(&random, 2, 80), 16);
        const Vec2Array samples = follow(&arena, path.items, path.count, 1.5);
        const Vec2Array line = ink_simplify(&arena, samples.items, samples.count, 1);
        ARRAY_EACH (const Vec2, sample, samples) {
            assert_at_most(scribble_line_distance(line.items, line.count, false, *sample), 3);
        }
        ARRAY_EACH (const Vec2, point, line) {
            assert_at_most(scribble_line_distance(samples.items, samples.count, false, *point), 1);
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_line_at_any_angle_keeps_only_its_ends),
        cmocka_unit_test(a_square_keeps_its_corners),
        cmocka_unit_test(a_circle_neither_shrinks_when_fast_nor_stays_rough_when_slow),
        cmocka_unit_test(a_line_drawn_out_and_back_keeps_its_return),
        cmocka_unit_test(a_gentle_bend_between_long_jumps_is_not_rounded),
        cmocka_unit_test(a_click_that_slips_is_a_dot),
        cmocka_unit_test(any_slow_scribble_stays_where_it_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
