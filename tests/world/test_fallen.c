/* What has left the scene is saved, and a restart brings it back after reopening. */
#include "formats/load.h"
#include "formats/save.h"
#include "hands.h"
#include "support/check.h"

static Arena arena;

static const Input RESTART = {.kind = INPUT_RESTART};

static int free_arena(void **state __attribute__((unused)))
{
    arena_free(&arena);
    return 0;
}

static World *world_of_file(const char *text)
{
    Loaded loaded;
    Error error;
    require(load_bytes(&arena, "saved.json", text, strlen(text), 1, &loaded, &error), "%s\n%s",
            error.message, text);
    assert_int_equal(loaded.warnings.count, 0);
    return world_create_replay(&loaded.replay);
}

static World *reopened(World *world)
{
    const char *text = world_text(world, &arena);
    World *again = world_of_file(text);
    assert_string_equal(world_text(again, &arena), text);
    return again;
}

static void assert_stands_alike(World *first, World *second, const char *name)
{
    const FrameStroke *a = world_stroke_named(first, name);
    const FrameStroke *b = world_stroke_named(second, name);
    require(a != NULL && b != NULL, "%s is not in play", name);
    for (size_t i = 0; i < a->stroke->point_count; i++) {
        assert_at_most(vec2_distance(transform_apply(a->transform, a->stroke->points[i]),
                                     transform_apply(b->transform, b->stroke->points[i])),
                       1e-6);
    }
    assert_at_most(vec2_distance(a->motion.velocity, b->motion.velocity), 1e-9);
    assert_near(a->motion.spin, b->motion.spin, 1e-9);
}

/* A chain that is thrown out of the scene link by link, past a box that stays. */
static const char CHAIN[] =
    "'size': [400, 300], 'strokes': ["
    " {'id': 'one', 'points': [[200, 20], [300, 40]], 'velocity': [90, 0], 'spin': 70},"
    " {'id': 'shelf', 'points': [[0, 200], [100, 200]], 'fixed': true},"
    " {'id': 'two', 'points': [[300, 40], [300, 140]]},"
    " {'id': 'box', 'points': [[20, 100], [70, 100]]},"
    " {'id': 'three', 'points': [[300, 140], [260, 240]]},"
    " {'id': 'four', 'points': [[200, 280], [210, 280]]}],"
    "'joints': [{'kind': 'pin', 'a': 'one', 'b': 'two', 'at': [300, 40], 'motor': 30},"
    " {'kind': 'weld', 'a': 'three', 'b': 'two', 'at': [300, 140]},"
    " {'kind': 'rope', 'a': 'four', 'b': 'three', 'from': [205, 280], 'to': [260, 240]}],"
    "'lamps': [{'at': [260, 240], 'on': 'three', 'spread': 40}, {'at': [10, 10]}],"
    "'sensors': [{'at': [200, 20], 'on': 'one'}]";

TEST(a_machine_saved_at_any_moment_of_leaving_restarts_as_it_would_have)
{
    static const char *const LINKS[] = {"one", "two", "three", "four"};
    World *fresh = world_from_text(CHAIN);
    World *world = world_from_text(CHAIN);
    world_run(world, 0.5);
    int partly_fallen = 0;
    for (int tick = 0; tick < 70; tick++) {
        world_step(world);
        const size_t fallen = world_bake(world, &arena).fallen.strokes.count;
        partly_fallen += fallen > 0 && fallen < COUNT_OF(LINKS);
        World *again = reopened(world);
        assert_int_equal(world_frame(again)->strokes.count, 6 - fallen);
        /* Through a second file too, after more of it has gone. */
        world_run(again, 0.1);
        World *third = reopened(again);
        give(third, RESTART);
        for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
            assert_stands_alike(fresh, third, LINKS[i]);
        }
        const Items *items = &world_frame(third)->items;
        assert_true(items->joints.count == 3 && items->lamps.count == 2);
        assert_int_equal(items->sensors.count, 1);
        ARRAY_EACH (const Lamp, lamp, items->lamps) {
            assert_near(remainder(lamp->direction - 90, 360), 0, 1e-6);
        }
        ARRAY_EACH (const Joint, joint, items->joints) {
            assert_at_most(vec2_distance(joint->anchor_a, joint->anchor_b), joint->length + 0.5);
        }
        world_destroy(third);
        world_destroy(again);
    }
    assert_true(partly_fallen > 5);
    assert_int_equal(world_frame(world)->strokes.count, 2);
    world_destroy(world);
    world_destroy(fresh);
}

TEST(what_comes_back_is_lifted_clear_of_ink_that_took_its_place)
{
    World *world = world_from_text(
        "'strokes': [" FLOOR ", {'id': 'box', 'points': [[600, 690], [700, 690]]}],"
        "'fallen': {'strokes': [{'id': 'back', 'points': [[650, 600], [650, 690]]}]}");
    give(world, RESTART);
    assert_true(pose_equal(world_stroke_named(world, "box")->motion.pose, (Pose){0}));
    assert_near(world_stroke_named(world, "back")->motion.pose.offset.y, -10, 3);
    world_destroy(world);
}

TEST(a_replay_of_a_reopened_scene_brings_the_same_things_back)
{
    World *first = world_from_text(arena_format(
        &arena,
        "%s, 'puzzle': {'draft': true, 'no_draw': [[0, 0, 9, 9]], 'solution': {'lamps':"
        " [{'at': [0, 0], 'on': 'two'}]}}",
        CHAIN));
    world_run(first, 2);
    World *world = reopened(first);
    draw_stick(world, vec2(10, 20), vec2(60, 20));
    give(world, RESTART);
    erase_item(world, world_stroke_named(world, "three")->id);
    world_run(world, 0.3);
    const Replay replay = world_replay(world);
    World *played = world_of_file(save_replay_text(&arena, &replay, NULL));
    world_run(played, 0.3);
    assert_string_equal(world_text(played, &arena), world_text(world, &arena));
    assert_int_equal(world_bake(played, &arena).settings.puzzle.solution.lamps.count, 1);
    world_destroy(played);
    world_destroy(world);
    world_destroy(first);
}

TEST(fallen_ink_is_spent_once_however_often_it_is_saved)
{
    World *world = world_from_text("'puzzle': {'ink': 150, 'spent': 7}");
    draw_stick(world, vec2(0, 0), vec2(100, 0));
    world_run(world, 3);
    for (int round = 0; round < 3; round++) {
        World *again = reopened(world);
        world_destroy(world);
        world = again;
        assert_near(world_frame(world)->ink_left, 43, 1e-9);
    }
    give(world, RESTART);
    assert_near(world_frame(world)->ink_left, 43, 1e-9);
    erase_item(world, 1);
    assert_near(world_frame(world)->ink_left, 143, 1e-9);
    world_destroy(world);
}

TEST(a_reached_goal_stays_reached_until_a_restart)
{
    World *world =
        world_from_text("'puzzle': {}, 'strokes': [{'points': [[100, 50]], 'role': 'token'},"
                        " {'points': [[100, 100]], 'role': 'goal', 'fixed': true},"
                        " {'points': [[100, 600]], 'role': 'goal', 'fixed': true}]");
    world_run(world, 0.5);
    World *again = reopened(world);
    assert_int_equal(world_frame(again)->strokes.count, 2);
    assert_false(world_frame(again)->won);
    world_run(again, 1.5);
    assert_true(world_frame(again)->won);
    give(again, RESTART);
    assert_int_equal(world_frame(again)->strokes.count, 3);
    world_run(again, 0.5);
    assert_false(world_frame(again)->won);
    world_destroy(again);
    world_destroy(world);
}

TEST(compacting_keeps_what_came_from_the_file)
{
    World *world = world_from_text(CHAIN);
    draw_stick(world, vec2(380, 20), vec2(390, 20));
    world_run(world, 3);
    world_compact_history(world);
    assert_int_equal(world_bake(world, &arena).fallen.strokes.count, 4);
    world_destroy(world);
}

TEST(a_wrong_fallen_item_is_named)
{
    static const char *const CASES[][2] = {
        {"{'lamps': [{'at': [0, 0]}]}", "fallen.lamps[0]: no fallen stroke holds it"},
        {"{'strokes': [{'points': [[0, 0]], 'width': 1}]}", "fallen.strokes[0].width"},
        {"{'strokes': [{'id': 'floor', 'points': [[0, 0]]}]}", "is repeated"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = json_from_text(
            &arena, arena_format(&arena, "{'lampblack': 1, 'strokes': [" FLOOR "], 'fallen': %s}",
                                 CASES[i][0]));
        Loaded loaded;
        Error error;
        assert_false(load_bytes(&arena, "a.json", text, strlen(text), 1, &loaded, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_saved_at_any_moment_of_leaving_restarts_as_it_would_have),
        cmocka_unit_test(what_comes_back_is_lifted_clear_of_ink_that_took_its_place),
        cmocka_unit_test(a_replay_of_a_reopened_scene_brings_the_same_things_back),
        cmocka_unit_test(fallen_ink_is_spent_once_however_often_it_is_saved),
        cmocka_unit_test(a_reached_goal_stays_reached_until_a_restart),
        cmocka_unit_test(compacting_keeps_what_came_from_the_file),
        cmocka_unit_test(a_wrong_fallen_item_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
