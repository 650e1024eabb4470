#include "base/segment.h"
#include "ink/cut.h"
#include "support/check.h"
#include "support/scribble.h"

static const double CLEARANCE = 4;

static double to_pieces(Cut cut, bool filled, Vec2 point)
{
    double least = INFINITY;
    ARRAY_EACH (const Vec2Array, piece, cut.pieces) {
        least = lesser(least, scribble_distance(piece->items, piece->count, filled, point));
    }
    return least;
}

typedef struct {
    Vec2Array line;
    InkShape *shape;
    PosedShape ink;
} Obstacle;

static Obstacle random_obstacle(Arena *arena, Random *random)
{
    Obstacle obstacle = {.line =
                             scribble(arena, random, vec2(0, 0), random_between(random, 5, 80), 8)};
    const double width = 6 * (double)random_below(random, 3);
    obstacle.shape = ink_shape_create(obstacle.line.items, obstacle.line.count, width,
                                      random_below(random, 2) == 0);
    const Pose pose = {{random_between(random, -60, 60), 0}, 45 * (double)random_below(random, 8)};
    obstacle.ink = (PosedShape){obstacle.shape, pose_transform(pose)};
    return obstacle;
}

static double to_obstacle(const Obstacle *obstacle, Vec2 point)
{
    return scribble_distance(obstacle->line.items, obstacle->line.count, obstacle->shape->filled,
                             transform_undo(obstacle->ink.place, point)) -
           obstacle->shape->half_width;
}

/* What is kept must be just what was drawn and is clear. */
static void check_random_cuts(bool filled)
{
    Arena arena = {0};
    Random random = {filled};
    for (int trial = 0; trial < 600; trial++) {
        const Obstacle a = random_obstacle(&arena, &random);
        const Obstacle b = random_obstacle(&arena, &random);
        const PosedShapeArray obstacles = {(PosedShape[]){a.ink, b.ink}, 2, 2};
        Vec2Array line = scribble(&arena, &random, vec2(0, 0), 120, 12);
        const Vec2 start = line.items[0];
        if (filled) {
            ARENA_PUSH(&arena, line, start);
        }
        const Cut cut = (filled ? ink_cut_fill : ink_cut_line)(&arena, line, obstacles, CLEARANCE);
        for (int probe = 0; probe < 150; probe++) {
            const size_t i = random_below(&random, line.count);
            const size_t j = filled ? random_below(&random, line.count) : i - (i > 0);
            const Vec2 point =
                vec2_lerp(line.items[i], line.items[j], random_between(&random, 0, 1));
            const double room = lesser(to_obstacle(&a, point), to_obstacle(&b, point)) - CLEARANCE;
            const double drawn = scribble_distance(line.items, line.count, filled, point);
            const bool kept = to_pieces(cut, filled, point) < 1e-6;
            require(!kept || (room > -0.11 && drawn < 0.02), "trial %d keeps too much", trial);
            require(kept || room < 0.6 || (filled && drawn > -0.1), "trial %d loses ink", trial);
        }
        ink_shape_destroy(a.shape);
        ink_shape_destroy(b.shape);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

TEST(a_line_keeps_exactly_what_is_clear)
{
    check_random_cuts(false);
}

TEST(a_fill_keeps_exactly_what_is_clear)
{
    check_random_cuts(true);
}

TEST(a_ring_that_is_cut_once_is_one_piece)
{
    Arena arena = {0};
    InkShape *peg = ink_shape_create(&(Vec2){-50, 0}, 1, 10, false);
    const PosedShapeArray obstacles = {(PosedShape[]){ink_unmoved(peg)}, 1, 1};
    const Cut cut =
        ink_cut_line(&arena, scribble_circle(&arena, vec2(0, 0), 50, 1, 40), obstacles, CLEARANCE);
    assert_int_equal(cut.pieces.count, 1);
    assert_int_equal(cut.wounds.count, 2);
    assert_near(vec2_distance(cut.wounds.items[0], vec2(-50, 0)), 5 + CLEARANCE, 1e-9);
    ink_shape_destroy(peg);
    arena_free(&arena);
}

TEST(a_fill_over_a_peg_gets_a_hole)
{
    Arena arena = {0};
    InkShape *peg = ink_shape_create(&(Vec2){0, 0}, 1, 10, false);
    const PosedShapeArray obstacles = {(PosedShape[]){ink_unmoved(peg)}, 1, 1};
    const Cut cut =
        ink_cut_fill(&arena, scribble_circle(&arena, vec2(0, 0), 50, 1, 40), obstacles, CLEARANCE);
    assert_int_equal(cut.pieces.count, 1);
    const Vec2Array piece = cut.pieces.items[0];
    InkShape *washer = ink_shape_create(piece.items, piece.count, 2 * CLEARANCE, true);
    assert_int_equal(washer->outline.contour_count, 2);
    assert_near(ink_distance(washer, vec2(0, 0)), 5, 0.3);
    ink_shape_destroy(washer);
    ink_shape_destroy(peg);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_keeps_exactly_what_is_clear),
        cmocka_unit_test(a_fill_keeps_exactly_what_is_clear),
        cmocka_unit_test(a_ring_that_is_cut_once_is_one_piece),
        cmocka_unit_test(a_fill_over_a_peg_gets_a_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
