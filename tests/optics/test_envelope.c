#include "support/check.h"

#include "optics/envelope.h"
#include "optics/ray.h"
#include "support/sketch.h"

static double nearness_in(EnvelopePieceArray envelope, double slope)
{
    ARRAY_EACH (const EnvelopePiece, piece, envelope) {
        if (piece->from <= slope && slope < piece->to) {
            return span_nearness(piece->span, slope);
        }
    }
    return 0;
}

TEST(the_envelope_is_in_order_and_holds_the_nearest_edge_at_every_slope)
{
    Arena arena = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Segment edges[40];
        const size_t count = random_below(&random, COUNT_OF(edges) + 1);
        SpanArray spans = {0};
        for (size_t i = 0; i < count; i++) {
            const Vec2 a = random_point(&random, box_at(-100, -500, 1000, 1000));
            const Vec2 b = vec2_add(a, random_point(&random, box_around(vec2(0, 0), 300)));
            edges[i] = i % 5 == 4 ? edges[random_below(&random, i)] : (Segment){a, b};
            envelope_add_edge(&arena, &spans, edges[i].a, edges[i].b, -1, 2);
        }
        const EnvelopePieceArray envelope = envelope_find(&arena, spans.items, spans.count);
        double done = -1;
        ARRAY_EACH (const EnvelopePiece, piece, envelope) {
            assert_true(done <= piece->from && piece->from < piece->to && piece->to <= 2);
            done = piece->to;
        }
        for (int i = 0; i < 100; i++) {
            const Ray ray = {{0, 0}, {1, random_between(&random, -1, 2)}};
            double depth = INFINITY;
            for (size_t e = 0; e < count; e++) {
                depth = lesser(depth, ray_segment(ray, edges[e].a, edges[e].b));
            }
            assert_near(nearness_in(envelope, ray.direction.y), 1 / depth, 1e-9 / depth);
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_envelope_is_in_order_and_holds_the_nearest_edge_at_every_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
