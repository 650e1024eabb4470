/* Rubbing out part of a stroke. */
#include "hands.h"

#include "base/random.h"
#include "base/segment.h"
#include "support/check.h"
#include "world/pick.h"
#include "world/placement/rubbing.h"

static void rub(World *world, Vec2 from, Vec2 to, double radius)
{
    Arena arena = {0};
    Vec2 path[] = {from, to};
    const Placement plan = placement_of_rubbing(&arena, world, (Vec2Array){path, 2, 2}, radius);
    give(world, (Input){.kind = INPUT_EDIT, .edit = &plan.edit});
    arena_free(&arena);
}

static Id ink_at(World *world, double x, double y)
{
    const FrameStroke *stroke = pick_stroke(world_frame(world), vec2(x, y), 0);
    return stroke != NULL ? stroke->id : NO_ID;
}

TEST(joints_and_lamps_stay_with_their_pieces)
{
    Arena arena = {0};
    World *world = world_from_text(
        "'strokes': [{'id': 'bar', 'points': [[100, 300], [500, 300]], 'mass': 40}],"
        "'joints': [{'kind': 'pin', 'a': 'bar', 'at': [120, 300], 'motor': 30},"
        "{'kind': 'pin', 'a': 'bar', 'at': [200, 300]},"
        "{'kind': 'rope', 'a': 'bar', 'from': [480, 300], 'to': [480, 100]}],"
        "'lamps': [{'id': 'bulb', 'at': [400, 300], 'on': 'bar'}]");
    const char *before = world_text(world, &arena);
    rub(world, vec2(200, 200), vec2(200, 400), 10);
    const Id left = ink_at(world, 150, 300);
    const Id right = ink_at(world, 300, 300);
    const Items *items = &world_frame(world)->items;
    assert_true(left != right && ink_at(world, 200, 300) == NO_ID);
    assert_int_equal(items->joints.count, 2);
    assert_true(items->joints.items[0].a == left && items->joints.items[0].motor == 30);
    assert_true(items->joints.items[1].a == right && items->lamps.items[0].on == right);
    assert_string_equal(items->lamps.items[0].name, "bulb");
    assert_near(in_play(world, right)->stroke->mass, 40 * (2850 + 25 * PI) / (4000 + 25 * PI), 0.1);
    give(world, (Input){.kind = INPUT_UNDO});
    assert_string_equal(world_text(world, &arena), before);
    world_destroy(world);
    arena_free(&arena);
}

/* A red plate with a white stripe and a blue dot on it, as an SVG drawing has them. */
#define BADGE                                                                                      \
    "'gravity': [0, 0], 'strokes': [{'id': 'plate', 'points': [[100, 100], [400, 100],"            \
    "[400, 300], [100, 300]], 'filled': true, 'color': '#ff0000'},"                                \
    "{'id': 'stripe', 'points': [[120, 150], [380, 150]], 'color': '#ffffff'},"                    \
    "{'id': 'dot', 'points': [[350, 250]], 'width': 20, 'color': '#0000ff'}],"                     \
    "'joints': [{'kind': 'weld', 'a': 'stripe', 'b': 'plate', 'at': [200, 150]},"                  \
    "{'kind': 'weld', 'a': 'dot', 'b': 'plate', 'at': [350, 250]}]"

static Color color_on_top(World *world, double x, double y)
{
    Color color = 0;
    ARRAY_EACH (const FrameStroke, stroke, world_frame(world)->strokes) {
        color = pick_stroke_distance(stroke, vec2(x, y), 1) <= 0 ? stroke->stroke->color : color;
    }
    return color & 0xFFFFFFU;
}

TEST(a_welded_drawing_keeps_its_details_in_place_and_on_top)
{
    for (int x = 200; x <= 300; x += 100) { /* through the stripe's weld, and beside it */
        World *world = world_from_text(BADGE);
        rub(world, vec2(x, 80), vec2(x, 180), 10);
        world_run(world, 1);
        assert_int_equal(world_frame(world)->strokes.count, 4);
        assert_int_equal(world_frame(world)->items.joints.count, 3);
        assert_int_equal(color_on_top(world, 150, 150), 0xFFFFFF);
        assert_int_equal(color_on_top(world, 350, 150), 0xFFFFFF);
        assert_int_equal(color_on_top(world, 350, 250), 0x0000FF);
        assert_int_equal(color_on_top(world, x, 150), 0);
        world_destroy(world);
    }
}

TEST(pieces_fly_on_and_restart_from_their_strokes_home)
{
    World *world = world_from_text("'gravity': [0, 0], 'strokes': [{'points': [[100, 300],"
                                   "[300, 300]], 'velocity': [100, 0], 'spin': 90}]");
    world_run(world, 1);
    rub(world, vec2(250, 300), vec2(350, 300), 5);
    const FrameStroke *top = in_play(world, ink_at(world, 300, 250));
    assert_near(top->motion.velocity.x, 100 + 55 * PI / 2, 1);
    assert_near(top->motion.spin, 90, 0.5);
    const Id id = top->id;
    give(world, (Input){.kind = INPUT_RESTART});
    assert_at_most(vec2_distance(tip_of(world, id), vec2(100, 300)), 1e-6);
    world_destroy(world);
}

/* Against a grid of points: ink goes where the eraser went, stays well away from it, and never
 * appears. */
TEST(just_what_the_eraser_covers_is_gone)
{
    Random random = {7};
    for (int round = 0; round < 60; round++) {
        Arena arena = {0};
        const char *points = "[50, 50]";
        for (int i = 0; i < 5; i++) {
            const double x = random_between(&random, 0, 200);
            points =
                arena_format(&arena, "%s, [%f, %f]", points, x, random_between(&random, 0, 200));
        }
        const char *text =
            arena_format(&arena, "'strokes': [{'points': [%s], 'width': 6, 'filled': %s}]", points,
                         round % 2 ? "true" : "false");
        World *whole = world_from_text(text);
        World *world = world_from_text(text);
        const Vec2 from = {random_between(&random, 0, 200), 0};
        const Vec2 to = {random_between(&random, 0, 200), 150};
        rub(world, from, to, 9);
        for (int cell = 0; cell < 50 * 50; cell++) {
            const Vec2 at = {4.0 * (cell % 50), 4 * floor(cell / 50.0)};
            const double distance = segment_distance(from, to, at);
            const bool was = pick_stroke(world_frame(whole), at, 0.3) != NULL;
            const bool is = pick_stroke(world_frame(world), at, 0) != NULL;
            require(!is || (was && distance > 8.7), "round %d: ink at %g, %g", round, at.x, at.y);
            require(distance < 20 || ink_at(whole, at.x, at.y) == NO_ID ||
                        pick_stroke(world_frame(world), at, 0.3) != NULL,
                    "round %d: none at %g, %g", round, at.x, at.y);
        }
        world_destroy(whole);
        world_destroy(world);
        arena_free(&arena);
    }
}

TEST(a_puzzle_keeps_its_own_ink_and_gives_back_what_is_rubbed_out)
{
    World *world = world_from_text("'strokes': [" FLOOR "], 'puzzle': {'ink': 200, 'width': 10}");
    draw_stick(world, vec2(100, 690), vec2(300, 690));
    rub(world, vec2(200, 600), vec2(200, 720), 10);
    assert_near(world_frame(world)->ink_left, 30, 1e-6);
    assert_int_equal(ink_at(world, 200, 700), 1);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joints_and_lamps_stay_with_their_pieces),
        cmocka_unit_test(a_welded_drawing_keeps_its_details_in_place_and_on_top),
        cmocka_unit_test(pieces_fly_on_and_restart_from_their_strokes_home),
        cmocka_unit_test(just_what_the_eraser_covers_is_gone),
        cmocka_unit_test(a_puzzle_keeps_its_own_ink_and_gives_back_what_is_rubbed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
