#include "support/check.h"

#include "world/hands.h"

TEST(a_stray_is_removed_with_its_joints_and_lamps)
{
    World *world = world_from_text(
        "'gravity': [0, 0], 'strokes': [{'id': 'far', 'points': [[2566, 0], [2600, 0]]},"
        " {'id': 'near', 'points': [[2564, 99], [2600, 99]]}, {'points': [[9000, 0]], 'fixed': "
        "true}],"
        "'lamps': [{'at': [2566, 0], 'on': 'far'}], 'joints': [{'kind': 'pin', 'a': 'far', 'at': "
        "[2566, 0]}]");
    world_step(world);
    assert_null(world_stroke_named(world, "far"));
    assert_int_equal(world_frame(world)->strokes.count, 2);
    assert_int_equal(world_frame(world)->items.lamps.count + world_frame(world)->items.joints.count,
                     0);
    world_destroy(world);
}

TEST(a_puzzle_is_won_for_good_after_its_hold)
{
    World *world = world_from_text(
        "'lamps': [{'at': [100, 100]}], 'sensors': [{'at': [100, 550]}], 'puzzle': {'hold': 1}");
    assert_near(world_frame(world)->sensors.items[0].sensor.reading, 0.5, 1e-3);
    world_run(world, 59.0 / 60);
    assert_false(world_frame(world)->won);
    world_step(world);
    assert_true(world_frame(world)->won);
    draw_stick(world, vec2(0, 200), vec2(200, 200));
    world_step(world);
    assert_false(world_frame(world)->sensors.items[0].content);
    assert_true(world_frame(world)->won);
    world_destroy(world);
}

TEST(a_passing_shadow_starts_the_hold_again)
{
    World *world = world_from_text(
        "'strokes': [{'points': [[200, 0], [200, 30]]}], 'lamps': [{'at': [100, 200]}],"
        "'sensors': [{'at': [300, 200]}], 'puzzle': {'hold': 1}");
    world_run(world, 1.3);
    assert_false(world_frame(world)->won);
    world_run(world, 0.5);
    assert_true(world_frame(world)->won);
    world_destroy(world);
}

TEST(nothing_to_win_is_not_a_win)
{
    const char *const scenes[] = {
        "'puzzle': {'hold': 0}",
        "'sensors': [{'at': [1, 1], 'wants': 'dark'}], 'puzzle': {'draft': true}",
        ("'strokes': [{'id': 's', 'points': [[1, 1]]}], 'sensors': [{'at': [1, 1], 'on': 's', "
         "'wants': 'dark'}], 'puzzle': {'hold': 4}")};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        World *world = world_from_text(scenes[i]);
        world_run(world, 6);
        require(!world_frame(world)->won, "scene %zu was won", i);
        world_destroy(world);
    }
}

TEST(a_coloured_sensor_answers_to_its_colour_alone)
{
    const char *const lamps[] = {"#ff0000", "#ff4040", "#ffffff", "#00ff00", "#ffff00"};
    const double readings[] = {0.5, 0.375, 0, 0, 0};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(lamps); i++) {
        World *world =
            world_from_text(arena_format(&arena,
                                         "'lamps': [{'at': [100, 100], 'color': '%s'}], 'sensors': "
                                         "[{'at': [550, 100], 'color': '#ff0000'}]",
                                         lamps[i]));
        assert_near(world_frame(world)->sensors.items[0].sensor.reading, readings[i], 0.002);
        world_destroy(world);
    }
    arena_free(&arena);
}

TEST(the_last_goal_wins)
{
    World *world =
        world_from_text("'puzzle': {}, 'strokes': [{'points': [[100, 0]], 'role': 'token'}, "
                        "{'points': [[300, -600]], 'role': 'token'},"
                        "{'points': [[50, 200], [150, 200]], 'role': 'goal', 'fixed': true},"
                        "{'points': [[250, 400], [350, 400]], 'role': 'goal', 'asleep': true}]");
    world_run(world, 1);
    assert_int_equal(world_frame(world)->strokes.count, 3);
    assert_false(world_frame(world)->won);
    world_run(world, 0.5);
    assert_true(world_frame(world)->won);
    world_destroy(world);
}

TEST(a_token_goes_home_even_after_being_saved_in_flight)
{
    Arena arena = {0};
    World *world =
        world_from_text("'token_bounds': {'from': [0, 0], 'to': [800, 480]}, 'strokes': "
                        "[{'points': [[100, 50], [120, 50]], 'role': 'token', 'spin': 50}]");
    world_run(world, 0.5);
    const Scene saved = world_bake(world, &arena);
    World *reopened = world_create(&saved);
    for (int tick = 0; tick < 60 && tip_of(reopened, 1).y > 100; tick++) {
        world_step(reopened);
    }
    assert_at_most(vec2_distance(tip_of(reopened, 1), vec2(100, 50)), 1e-9);
    world_destroy(reopened);
    world_destroy(world);
    arena_free(&arena);
}

TEST(ink_that_falls_away_stays_spent_when_saved)
{
    Arena arena = {0};
    World *world = world_from_text("'puzzle': {'ink': 150}");
    draw_stick(world, vec2(0, 0), vec2(100, 0));
    world_run(world, 3);
    const Scene saved = world_bake(world, &arena);
    assert_int_equal(saved.items.strokes.count, 0);
    assert_near(saved.settings.puzzle.spent, 100, 0);
    assert_near(world_frame(world)->ink_left, 50, 0);
    world_destroy(world);
    arena_free(&arena);
}

TEST(ink_that_is_rewound_or_never_played_is_not_judged)
{
    Arena arena = {0};
    World *world = world_from_text("'gravity': [0, 0], 'puzzle': {'ink': 900}");
    erase_item(world, draw_stick(world, vec2(0, 0), vec2(500, 0)));
    world_run(world, 1);
    assert_near(world_bake(world, &arena).settings.puzzle.peak, 0, 0);
    const Id stick = draw_stick(world, vec2(0, 0), vec2(300, 0));
    world_run(world, 1);
    erase_item(world, stick);
    assert_near(world_bake(world, &arena).settings.puzzle.peak, 300, 0);
    give(world, (Input){.kind = INPUT_REWIND, .ticks = 90});
    assert_near(world_bake(world, &arena).settings.puzzle.peak, 0, 0);
    world_destroy(world);
    arena_free(&arena);
}

TEST(a_players_rope_wakes_a_sleeper_from_the_first_tick)
{
    World *world =
        world_from_text("'strokes': [{'points': [[100, 100], [200, 100]], 'asleep': true}],"
                        "'puzzle': {'tools': ['rope']}");
    Joint rope = {.id = world_next_id(world),
                  .kind = JOINT_ROPE,
                  .a = 1,
                  .anchor_a = {100, 100},
                  .anchor_b = {100, 0},
                  .length = 100};
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.joints = {&rope, 1, 1}}});
    world_run(world, 0.3);
    assert_true(fabs(in_play(world, 1)->motion.pose.angle) > 10);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stray_is_removed_with_its_joints_and_lamps),
        cmocka_unit_test(a_puzzle_is_won_for_good_after_its_hold),
        cmocka_unit_test(a_passing_shadow_starts_the_hold_again),
        cmocka_unit_test(nothing_to_win_is_not_a_win),
        cmocka_unit_test(a_coloured_sensor_answers_to_its_colour_alone),
        cmocka_unit_test(the_last_goal_wins),
        cmocka_unit_test(a_token_goes_home_even_after_being_saved_in_flight),
        cmocka_unit_test(ink_that_falls_away_stays_spent_when_saved),
        cmocka_unit_test(ink_that_is_rewound_or_never_played_is_not_judged),
        cmocka_unit_test(a_players_rope_wakes_a_sleeper_from_the_first_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
