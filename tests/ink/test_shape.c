#include "base/segment.h"
#include "ink/touch.h"
#include "support/check.h"
#include "support/scribble.h"

static const double WIDTHS[] = {0, 2, 6, 10, 40, 200};

typedef struct {
    Vec2Array line;
    double half_width;
    bool filled;
    InkShape *shape;
} Sample;

/* One in five is near the limit of the coordinates. */
static Sample random_sample(Arena *arena, Random *random)
{
    const Vec2 center = random_below(random, 5) == 0 ? vec2(999000, -999000) : vec2(400, 300);
    Sample sample = {.line = scribble(arena, random, center, random_between(random, 3, 200), 24)};
    sample.half_width = WIDTHS[random_below(random, COUNT_OF(WIDTHS))] / 2;
    sample.filled = random_below(random, 2) == 0;
    sample.shape = ink_shape_create(sample.line.items, sample.line.count, 2 * sample.half_width,
                                    sample.filled);
    return sample;
}

static double beyond_ink(const Sample *sample, Vec2 point)
{
    return scribble_distance(sample->line.items, sample->line.count, sample->filled, point) -
           sample->half_width;
}

/* Half of them are close to the ink's edge. */
static Vec2 random_probe(const Sample *sample, Random *random)
{
    const size_t i = random_below(random, sample->line.count);
    const Vec2 on_line = vec2_lerp(sample->line.items[i], sample->line.items[i > 0 ? i - 1 : 0],
                                   clamp(random_between(random, -1, 2), 0, 1));
    const double distance = random_below(random, 2) == 0
                                ? sample->half_width + random_between(random, -1, 1)
                                : random_between(random, 0, 150);
    return vec2_along(on_line, vec2_from_degrees(random_between(random, 0, 360)), distance);
}

static int outline_winding(const Outline *outline, Vec2 point)
{
    int winding = 0;
    for (size_t i = 0; i < outline->contour_count; i++) {
        const Contour *contour = &outline->contours[i];
        winding += contour->closed ? polygon_winding(contour->points, contour->count, point) : 0;
    }
    return winding;
}

static size_t outline_points(const Outline *outline)
{
    size_t count = 0;
    for (size_t i = 0; i < outline->contour_count; i++) {
        count += outline->contours[i].count;
    }
    return count;
}

static double beyond_quads(const InkShape *shape, Vec2 point)
{
    double least = INFINITY;
    for (size_t i = 0; i < shape->quad_count; i++) {
        const InkQuad *quad = &shape->quads[i];
        least = lesser(least,
                       scribble_distance(quad->corners, (size_t)quad->corner_count, true, point) -
                           quad->radius);
    }
    return least;
}

static void require_convex(const InkQuad *quad)
{
    const int count = quad->corner_count;
    assert_in_range(count, 3, 4);
    for (int i = 0; i < count; i++) {
        const Vec2 in = vec2_sub(quad->corners[(i + 1) % count], quad->corners[i]);
        const Vec2 out = vec2_sub(quad->corners[(i + 2) % count], quad->corners[(i + 1) % count]);
        require(vec2_length(in) > 5e-5 && vec2_cross(in, out) > 0, "corner %d is not convex", i);
    }
}

TEST(a_segment_is_a_thin_core_with_a_radius)
{
    InkShape *shape = ink_shape_create((Vec2[]){{10, 20}, {110, 20}}, 2, 10, false);
    const Vec2 expected[] = {{9.75, 19.75}, {110.25, 19.75}, {110.25, 20.25}, {9.75, 20.25}};
    assert_int_equal(shape->quad_count, 1);
    assert_near(shape->quads[0].radius, 4.75, 0);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_near(vec2_distance(shape->quads[0].corners[i], expected[i]), 0, 1e-12);
    }
    assert_int_equal(outline_points(&shape->outline), 10);
    ink_shape_destroy(shape);
}

TEST(points_on_one_spot_are_a_round_dot)
{
    const Vec2 points[] = {{5, 5}, {5, 5}, {5 + 1e-6, 5}, {5, 5 - 1e-6}};
    for (size_t count = 1; count <= COUNT_OF(points); count++) {
        InkShape *shape = ink_shape_create(points, count, 20, count % 2 == 0);
        assert_int_equal(shape->line_count, 1);
        assert_int_equal(shape->quad_count, 1);
        assert_near(beyond_quads(shape, vec2(11, 13)), 0, 1e-3);
        assert_near(vec2_distance(shape->centroid, points[0]), 0, 1e-9);
        assert_near(shape->gyration, 50, 1.5);
        ink_shape_destroy(shape);
    }
}

TEST(a_dense_line_costs_few_quads)
{
    Arena arena = {0};
    const Vec2Array arc = scribble_circle(&arena, vec2(0, 0), 500, 1163 / (1000 * PI), 1164);
    InkShape *shape = ink_shape_create(arc.items, arc.count, 10, false);
    assert_at_most(shape->quad_count, 64);
    ARRAY_EACH (const Vec2, point, arc) {
        assert_at_most(scribble_line_distance(shape->line, shape->line_count, false, *point), 0.1);
    }
    ink_shape_destroy(shape);
    arena_free(&arena);
}

TEST(quads_are_convex_and_cover_just_the_ink)
{
    Arena arena = {0};
    Random random = {1};
    for (int trial = 0; trial < 1500; trial++) {
        const Sample sample = random_sample(&arena, &random);
        for (size_t i = 0; i < sample.shape->quad_count; i++) {
            require_convex(&sample.shape->quads[i]);
        }
        for (int probe = 0; probe < 60; probe++) {
            const Vec2 point = random_probe(&sample, &random);
            const double beyond = beyond_ink(&sample, point);
            require(fabs(beyond) < 0.36 ||
                        (beyond_quads(sample.shape, point) < 1e-3) == (beyond < 0),
                    "trial %d: the quads are wrong %g beyond the ink", trial, beyond);
        }
        ink_shape_destroy(sample.shape);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static void require_on_the_edge(const Sample *sample, const Contour *contour, int trial)
{
    const Outline *outline = &sample->shape->outline;
    for (size_t i = 0; i < contour->count - !contour->closed; i++) {
        const Vec2 a = contour->points[i];
        const Vec2 b = contour->points[(i + 1) % contour->count];
        require(!vec2_equal(a, b), "trial %d repeats a point", trial);
        assert_at_most(vec2_distance(a, outline->center), outline->radius);
        assert_true(box_contains(sample->shape->bounds, a));
        assert_at_most(beyond_ink(sample, a), 0.37);
        require(fabs(beyond_ink(sample, vec2_lerp(a, b, 0.5))) < 0.37, "trial %d buries an edge",
                trial);
    }
}

TEST(the_outline_is_the_true_boundary)
{
    Arena arena = {0};
    Random random = {2};
    for (int trial = 0; trial < 3000; trial++) {
        const Sample sample = random_sample(&arena, &random);
        const Outline *outline = &sample.shape->outline;
        for (size_t i = 0; i < outline->contour_count; i++) {
            require_on_the_edge(&sample, &outline->contours[i], trial);
        }
        for (int probe = 0; probe < 60; probe++) {
            const Vec2 point = random_probe(&sample, &random);
            const double beyond = beyond_ink(&sample, point);
            const int winding = outline_winding(outline, point);
            require((beyond > -0.11 && beyond < 0.37) || winding == (beyond < 0),
                    "trial %d: winding %d at %g beyond the ink", trial, winding, beyond);
        }
        ink_shape_destroy(sample.shape);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

TEST(bare_edges_keep_their_exact_points)
{
    const Vec2 points[] = {{0, 0}, {50, 0.01}, {50, 0.01}, {100, 0}, {0.1, 77.7}};
    InkShape *shape = ink_shape_create(points, COUNT_OF(points), 0, false);
    const Contour *chain = shape->outline.contours;
    assert_int_equal(shape->outline.contour_count, 1);
    assert_false(chain->closed);
    assert_int_equal(chain->count, 4);
    assert_memory_equal(chain->points, points, 2 * sizeof(Vec2));
    assert_memory_equal(chain->points + 2, points + 3, 2 * sizeof(Vec2));
    ink_shape_destroy(shape);
}

TEST(a_bare_fill_is_wound_clockwise_either_way_and_in_a_bow_tie)
{
    const struct {
        Vec2 points[4];
        size_t loops, corners;
        double area;
    } cases[] = {{{{0, 0}, {100, 0}, {100, 100}, {0, 100}}, 1, 4, 10000},
                 {{{0, 0}, {0, 100}, {100, 100}, {100, 0}}, 1, 4, 10000},
                 {{{0, 0}, {100, 100}, {100, 0}, {0, 100}}, 2, 3, 2500}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        InkShape *shape = ink_shape_create(cases[i].points, 4, 0, true);
        assert_int_equal(shape->outline.contour_count, cases[i].loops);
        for (size_t j = 0; j < cases[i].loops; j++) {
            const Contour *loop = &shape->outline.contours[j];
            assert_int_equal(loop->count, cases[i].corners);
            assert_near(polygon_area(loop->points, loop->count), cases[i].area, 0);
        }
        ink_shape_destroy(shape);
    }
}

TEST(a_filled_wheel_needs_few_pieces)
{
    Arena arena = {0};
    const Vec2Array rim = scribble_circle(&arena, vec2(0, 0), 100, 1, 41);
    InkShape *shape = ink_shape_create(rim.items, rim.count, 10, true);
    assert_at_most(shape->quad_count - 40, 16);
    assert_int_equal(shape->outline.contour_count, 1);
    assert_at_most(outline_points(&shape->outline), 42);
    ink_shape_destroy(shape);
    arena_free(&arena);
}

TEST(mass_agrees_with_counting_cells)
{
    Arena arena = {0};
    Random random = {3};
    for (int trial = 0; trial < 40; trial++) {
        const Vec2Array line = scribble(&arena, &random, vec2(999000, 0), 60, 8);
        const Sample sample = {line, 8, trial % 2 == 0,
                               ink_shape_create(line.items, line.count, 16, trial % 2 == 0)};
        const Box bounds = sample.shape->bounds;
        const Vec2 cell = vec2_scale(box_size(bounds), 1.0 / 150);
        double cells = 0;
        double squares = 0;
        Vec2 sum = {0};
        for (int i = 0; i < 150 * 150; i++) {
            const div_t place = div(i, 150);
            const Vec2 point =
                vec2(bounds.min.x + cell.x * (place.rem + random_between(&random, 0, 1)),
                     bounds.min.y + cell.y * (place.quot + random_between(&random, 0, 1)));
            if (beyond_ink(&sample, point) < 0) {
                const Vec2 offset = vec2_sub(point, sample.shape->centroid);
                cells++;
                sum = vec2_add(sum, offset);
                squares += vec2_dot(offset, offset);
                assert_at_most(vec2_length(offset), sample.shape->radius + INK_TOLERANCE);
            }
        }
        assert_near(cells * cell.x * cell.y / sample.shape->area, 1, 0.04);
        assert_at_most(vec2_length(sum) / cells, 0.5);
        assert_near(squares / cells / sample.shape->gyration, 1, 0.04);
        ink_shape_destroy(sample.shape);
    }
    arena_free(&arena);
}

TEST(a_scribble_too_dense_to_untangle_is_still_covered)
{
    Arena arena = {0};
    Random random = {4};
    Vec2Array line = scribble_circle(&arena, vec2(0, 0), 300, 1, 60);
    for (int i = 0; i < 3000; i++) {
        const Vec2 spoke = vec2_from_degrees(random_between(&random, 0, 360));
        ARENA_PUSH(&arena, line, vec2_along(vec2(380, 0), spoke, random_between(&random, 0, 80)));
    }
    for (int filled = 0; filled < 2; filled++) {
        const Sample sample = {line, 3, filled,
                               ink_shape_create(line.items, line.count, 6, filled)};
        assert_at_most(outline_points(&sample.shape->outline), 10 * line.count);
        assert_at_most(sample.shape->quad_count, 2 * line.count);
        for (int probe = 0; probe < 500; probe++) {
            const Vec2 point =
                vec2(random_between(&random, -320, 480), random_between(&random, -320, 320));
            const double beyond = beyond_ink(&sample, point);
            if (fabs(beyond) > 0.37) {
                assert_int_equal(outline_winding(&sample.shape->outline, point) > 0, beyond < 0);
                assert_int_equal(beyond_quads(sample.shape, point) < 1e-3, beyond < 0);
            }
        }
        ink_shape_destroy(sample.shape);
    }
    arena_free(&arena);
}

TEST(distance_agrees_with_trying_every_segment)
{
    Arena arena = {0};
    Random random = {5};
    for (int trial = 0; trial < 500; trial++) {
        const Sample sample = random_sample(&arena, &random);
        for (int probe = 0; probe < 30; probe++) {
            const Vec2 point = random_probe(&sample, &random);
            assert_near(greater(ink_distance(sample.shape, point), 0),
                        greater(beyond_ink(&sample, point), 0), INK_TOLERANCE + 1e-3);
        }
        ink_shape_destroy(sample.shape);
    }
    arena_free(&arena);
}

TEST(overlap_counts_depth_crossing_and_lying_inside)
{
    InkShape *bar = ink_shape_create((Vec2[]){{-50, 0}, {50, 0}}, 2, 10, false);
    InkShape *box =
        ink_shape_create((Vec2[]){{-99, -99}, {99, -99}, {99, 99}, {-99, 99}}, 4, 0, true);
    const Transform still = UNMOVED;
    const Transform beside = pose_transform((Pose){{0, 8}, 180});
    assert_true(ink_overlaps((PosedShape){bar, still}, (PosedShape){bar, beside}, 1.9));
    assert_false(ink_overlaps((PosedShape){bar, still}, (PosedShape){bar, beside}, 2.1));
    const Transform above = pose_transform((Pose){{0, -63}, 90});
    assert_true(ink_overlaps((PosedShape){bar, still}, (PosedShape){bar, above}, -3.1));
    assert_false(ink_overlaps((PosedShape){bar, still}, (PosedShape){bar, above}, -2.9));
    assert_true(ink_overlaps((PosedShape){bar, still}, (PosedShape){box, still}, 20));
    assert_true(ink_overlaps((PosedShape){box, still}, (PosedShape){bar, still}, 20));

    Vec2 at;
    const PosedShape across = {bar, pose_transform((Pose){{20, 10}, 90})};
    assert_true(ink_meeting(ink_unmoved(bar), across, 50, &at));
    assert_near(vec2_distance(at, vec2(20, 0)), 0, 1e-9);
    ink_shape_destroy(bar);
    ink_shape_destroy(box);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_segment_is_a_thin_core_with_a_radius),
        cmocka_unit_test(points_on_one_spot_are_a_round_dot),
        cmocka_unit_test(a_dense_line_costs_few_quads),
        cmocka_unit_test(quads_are_convex_and_cover_just_the_ink),
        cmocka_unit_test(the_outline_is_the_true_boundary),
        cmocka_unit_test(bare_edges_keep_their_exact_points),
        cmocka_unit_test(a_bare_fill_is_wound_clockwise_either_way_and_in_a_bow_tie),
        cmocka_unit_test(a_filled_wheel_needs_few_pieces),
        cmocka_unit_test(mass_agrees_with_counting_cells),
        cmocka_unit_test(a_scribble_too_dense_to_untangle_is_still_covered),
        cmocka_unit_test(distance_agrees_with_trying_every_segment),
        cmocka_unit_test(overlap_counts_depth_crossing_and_lying_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
