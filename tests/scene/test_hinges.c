#include "base/random.h"
#include "base/segment.h"
#include "scene/hinges.h"
#include "support/check.h"

static Scene hinging_scene(void)
{
    Scene scene = scene_default();
    scene.settings.hinge_reach = 4;
    scene.settings.hinge_friction = 1000;
    return scene;
}

static Stroke line(Id id, const Vec2 *points, size_t count)
{
    Stroke stroke = stroke_default();
    stroke.id = id;
    stroke.points = points;
    stroke.point_count = count;
    return stroke;
}

/* On a small grid, so that many ends are at exactly the reach. */
static Stroke random_stroke(Arena *arena, Random *random, Id id)
{
    const size_t count = 1 + random_below(random, 4);
    Vec2 *points = ARENA_TAKE(arena, Vec2, count);
    for (size_t i = 0; i < count; i++) {
        points[i] =
            vec2(4 * (double)random_below(random, 40), 4 * (double)random_below(random, 40));
    }
    Stroke stroke = line(id, points, count);
    stroke.fixed = random_below(random, 5) == 0;
    stroke.decor = random_below(random, 8) == 0;
    stroke.role = random_below(random, 2) == 0 ? ROLE_NONE : (Role)random_below(random, 3);
    return stroke;
}

static Id partner_by_trying_all(const StrokeArray *strokes, const Stroke *stroke, Vec2 end)
{
    Id partner = NO_ID;
    ARRAY_EACH (const Stroke, other, *strokes) {
        if (other == stroke && partner != NO_ID) {
            break;
        }
        for (size_t i = 0; i < other->point_count; i++) {
            const Vec2 next = other->points[i + 1 < other->point_count ? i + 1 : i];
            if (other != stroke && !other->decor && other->role == stroke->role &&
                segment_distance(other->points[i], next, end) < 4 + 1e-7) {
                partner = other->id;
            }
        }
    }
    return stroke->fixed || stroke->decor ? NO_ID : partner;
}

TEST(a_whole_scene_agrees_with_trying_every_pair)
{
    const Scene scene = hinging_scene();
    Random random = {7};
    Arena arena = {0};
    for (Id count = 0; count < 150; count++) {
        StrokeArray strokes = {0};
        for (Id id = 1; id <= count; id++) {
            ARENA_PUSH(&arena, strokes, random_stroke(&arena, &random, id));
        }
        const JointArray pins = hinges_among(&arena, &scene.settings, &strokes);
        size_t next = 0;
        ARRAY_EACH (const Stroke, stroke, strokes) {
            for (size_t end = 0; end < 2 && end < stroke->point_count; end++) {
                const Vec2 at = stroke->points[end * (stroke->point_count - 1)];
                const Id partner = partner_by_trying_all(&strokes, stroke, at);
                if (partner != NO_ID) {
                    require(next < pins.count, "a pin is missing");
                    const Joint *pin = &pins.items[next++];
                    assert_true(pin->a == stroke->id && pin->b == partner);
                    assert_true(vec2_equal(pin->anchor_a, at) && vec2_equal(pin->anchor_b, at));
                }
            }
        }
        assert_int_equal(pins.count, next);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

TEST(two_ends_that_meet_on_a_beam_hang_from_it)
{
    Arena arena = {0};
    const Scene scene = hinging_scene();
    Stroke strokes[] = {line(1, (Vec2[]){{0, 0}, {100, 0}}, 2), line(2, (Vec2[]){{50, 1}}, 1),
                        line(3, (Vec2[]){{50, 1}, {50, 200}}, 2)};
    strokes[0].fixed = true;
    const JointArray pins = hinges_among(&arena, &scene.settings, &(StrokeArray){strokes, 3, 3});
    assert_int_equal(pins.count, 2);
    assert_true(pins.items[0].a == 2 && pins.items[0].b == 1);
    assert_true(pins.items[1].a == 3 && pins.items[1].b == 2);
    arena_free(&arena);
}

TEST(a_new_stroke_hinges_both_ways_where_things_stand_now)
{
    Arena arena = {0};
    Scene scene = hinging_scene();
    const Vec2 bar[] = {{0, 0}, {100, 0}};
    const Stroke old[] = {line(1, bar, 2), line(2, bar, 2), line(3, bar, 2)};
    /* Two lie across the top of the new stroke, and the third has been turned to touch its side. */
    const PosedStroke posed[] = {
        {&old[1], {{0, 96}, 0}}, {&old[0], {{0, 100}, 0}}, {&old[2], {{47, 150}, 180}}};
    Stroke fresh = line(4, (Vec2[]){{50, 100}, {50, 200}}, 2);

    JointArray pins = hinges_for_stroke(&arena, &scene, &fresh, posed, 3);
    assert_int_equal(pins.count, 2);
    assert_true(pins.items[0].a == 4 && pins.items[0].b == 2 && pins.items[0].friction == 1000);
    assert_true(pins.items[1].a == 3 && pins.items[1].b == 4);
    assert_true(vec2_equal(pins.items[1].anchor_a, vec2(47, 150)));

    fresh.fixed = true;
    pins = hinges_for_stroke(&arena, &scene, &fresh, posed, 3);
    assert_true(pins.count == 1 && pins.items[0].a == 3);

    ARENA_PUSH(&arena, scene.items.joints, (Joint){.kind = JOINT_PIN, .a = 3, .anchor_a = bar[0]});
    assert_int_equal(hinges_for_stroke(&arena, &scene, &fresh, posed, 3).count, 0);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_scene_agrees_with_trying_every_pair),
        cmocka_unit_test(two_ends_that_meet_on_a_beam_hang_from_it),
        cmocka_unit_test(a_new_stroke_hinges_both_ways_where_things_stand_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
