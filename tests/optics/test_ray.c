#include "support/check.h"

#include "base/segment.h"
#include "optics/ray.h"
#include "support/sketch.h"

TEST(a_ray_meets_a_segment_at_any_angle_and_at_its_ends)
{
    const Vec2 a = {100, 200};
    const Vec2 b = {300, 200};
    assert_near(ray_segment((Ray){{150, 100}, {0, 1}}, a, b), 100, 0);
    assert_near(ray_segment((Ray){{150, 300}, {0, -2}}, a, b), 50, 0);
    assert_near(ray_segment((Ray){{100, 100}, {0, 1}}, a, b), 100, 0);
    assert_near(ray_segment((Ray){{200, 100}, {1, 1}}, a, b), 100, 0);
}

TEST(a_ray_misses_what_is_behind_beside_parallel_or_under_its_start)
{
    const Ray misses[] = {{{150, 100}, {0, -1}},
                          {{99, 100}, {0, 1}},
                          {{0, 100}, {1, 0}},
                          {{0, 200}, {1, 0}},
                          {{150, 200}, {0, 1}}};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        assert_true(isinf(ray_segment(misses[i], vec2(100, 200), vec2(300, 200))));
    }
}

TEST(no_ray_slips_between_joined_segments)
{
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const Vec2 from = random_point(&random, box_at(0, 0, 100, 100));
        const Vec2 joint = random_point(&random, box_at(0, 400, 100, 100));
        const Ray ray = {from, vec2_unit(vec2_sub(joint, from))};
        assert_near(lesser(ray_segment(ray, vec2(-900, 450), joint),
                           ray_segment(ray, joint, vec2(900, 450))),
                    vec2_distance(from, joint), 1e-9);
    }
}

TEST(the_nearest_hit_is_on_an_edge_with_none_before_it)
{
    Random random = {2};
    Sketch sketch = {0};
    const Box box = box_at(0, 0, 1280, 720);
    for (int i = 0; i < 20; i++) {
        sketch_scribble(&sketch, &random, box, 5, 50, 10 * (i % 2));
    }
    const LightScene light_scene = sketch_light_scene(&sketch);
    const OccluderEdgeArray edges = occluder_edges(&sketch.arena, &light_scene);
    int hits = 0;
    for (Id i = 0; i < 1000; i++) {
        const Vec2 from = random_point(&random, box);
        const Ray ray = {from, vec2_from_degrees(random_between(&random, 0, 360))};
        const Id ignores = i % 21;
        const RayHit hit = ray_cast(&light_scene, ray, ignores);
        const Vec2 end = vec2_along(from, ray.direction, lesser(hit.distance - 1e-7, 1e4));
        double gap = INFINITY;
        ARRAY_EACH (const OccluderEdge, edge, edges) {
            if (edge->occluder->id != ignores) {
                assert_false(segments_cross(from, end, edge->ends.a, edge->ends.b));
            }
            if (edge->occluder->id != ignores && edge->occluder == hit.occluder) {
                gap = lesser(gap, segment_distance(edge->ends.a, edge->ends.b, end));
            }
        }
        assert_true(hit.occluder != NULL ? gap < 1e-6 : isinf(hit.distance));
        hits += hit.occluder != NULL;
    }
    assert_in_range(hits, 300, 900);
    sketch_free(&sketch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_a_segment_at_any_angle_and_at_its_ends),
        cmocka_unit_test(a_ray_misses_what_is_behind_beside_parallel_or_under_its_start),
        cmocka_unit_test(no_ray_slips_between_joined_segments),
        cmocka_unit_test(the_nearest_hit_is_on_an_edge_with_none_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
