#include "support/check.h"

#include "world/hands.h"

static const char BUSY[] =
    "'fog': true, 'sky': {'hour': 5, 'day_length': 40},"
    "'strokes': [" FLOOR ", {'id': 'bob', 'points': [[900, 100]]},"
    "            {'points': [[300, 100], [380, 150], [420, 90]], 'spin': 200}],"
    "'joints': [{'kind': 'rope', 'a': 'bob', 'from': [900, 100], 'to': [700, 50]}],"
    "'lamps': [{'at': [900, 100], 'on': 'bob', 'reach': 150}]";

TEST(scrubbing_shows_the_past_and_leaves_no_trace)
{
    Arena arena = {0};
    World *world = world_from_text(BUSY);
    World *twin = world_from_text(BUSY);
    world_run(world, 1);
    const char *earlier = world_text(world, &arena);
    world_step(world);
    draw_stick(world, vec2(100, 100), vec2(200, 120));
    world_run(world, 1);
    world_scrub(world, 61);
    assert_string_equal(world_text(world, &arena), earlier);
    world_scrub(world, 0);
    world_run(world, 1);

    world_run(twin, 61.0 / 60);
    draw_stick(twin, vec2(100, 100), vec2(200, 120));
    world_run(twin, 2);
    assert_string_equal(world_text(world, &arena), world_text(twin, &arena));
    world_destroy(twin);
    world_destroy(world);
    arena_free(&arena);
}

TEST(a_replay_repeats_a_rewind)
{
    Arena arena = {0};
    World *world = world_from_text(BUSY);
    world_run(world, 1);
    draw_stick(world, vec2(100, 100), vec2(200, 120));
    world_run(world, 1);
    world_scrub(world, 10);
    world_scrub(world, 90);
    world_run(world, 1);
    assert_near(world_frame(world)->seconds, 1.5, 1e-9);
    assert_false(world_can_undo(world));
    draw_stick(world, vec2(300, 50), vec2(400, 20));

    const Replay replay = world_replay(world);
    World *again = world_create_replay(&replay);
    while (world_is_replaying(again)) {
        world_step(again);
    }
    assert_string_equal(world_text(again, &arena), world_text(world, &arena));
    world_destroy(again);
    world_destroy(world);
    arena_free(&arena);
}

TEST(what_a_rewind_took_away_can_be_redone)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    world_run(world, 1);
    const Id first = draw_stick(world, vec2(100, 100), vec2(200, 120));
    world_run(world, 1);
    const Id second = draw_stick(world, vec2(400, 100), vec2(500, 120));
    give(world, (Input){.kind = INPUT_UNDO});
    give(world, (Input){.kind = INPUT_REWIND, .ticks = 90});
    assert_int_equal(world_frame(world)->strokes.count, 1);
    give(world, (Input){.kind = INPUT_REDO});
    give(world, (Input){.kind = INPUT_REDO});
    assert_true(vec2_equal(tip_of(world, first), vec2(100, 100)));
    assert_true(vec2_equal(tip_of(world, second), vec2(400, 100)));
    assert_false(world_can_redo(world));
    world_destroy(world);
}

TEST(a_replay_stops_at_an_input_that_names_nothing)
{
    LoggedInput bad = {2, {.kind = INPUT_GRAB, .stroke = 7}};
    World *world = world_create_replay(&(Replay){scene_default(), {&bad, 1, 1}, 100});
    Error error;
    assert_true(world_check_replay(world, &error));
    world_run(world, 0.1);
    assert_false(world_check_replay(world, &error));
    assert_contains(error.message, "inputs[0]: stroke: there is no stroke 7");
    assert_false(world_is_replaying(world));
    world_destroy(world);
}

TEST(the_past_is_a_minute_long_however_the_scene_grows)
{
    World *world = world_from_text(
        "'gravity': [0, 0], 'strokes': [{'points': [[0, 0]], 'velocity': [10, 0]}]");
    for (int i = 0; i < 70; i++) {
        draw_stick(world, vec2(15 * i, 100), vec2(15 * i, 150));
        world_run(world, 1);
    }
    assert_in_range(world_past_ticks(world), 3600 - WORLD_SNAPSHOT_TICKS, 3600);
    world_scrub(world, 3600);
    assert_near(tip_of(world, 1).x, 100, 0.01);
    assert_int_equal(world_frame(world)->strokes.count, 12);
    world_destroy(world);
}

TEST(a_copy_of_the_past_outlives_its_world)
{
    Arena arena = {0};
    World *world = world_from_text(BUSY);
    draw_stick(world, vec2(100, 100), vec2(200, 120));
    world_run(world, 1);
    const char *earlier = world_text(world, &arena);
    world_run(world, 1);
    const char *last = world_text(world, &arena);
    World *copy = world_copy_past(world, 90);
    world_destroy(world);
    assert_int_equal(world_past_ticks(copy), 90);
    world_scrub(copy, 60);
    assert_string_equal(world_text(copy, &arena), earlier);
    world_scrub(copy, 0);
    assert_string_equal(world_text(copy, &arena), last);
    world_destroy(copy);
    arena_free(&arena);
}

TEST(a_world_at_rest_keeps_its_version)
{
    World *world = world_from_text("'strokes': [" FLOOR ", {'points': [[100, 600], [200, 600]]}]");
    world_step(world);
    assert_false(world_is_at_rest(world));
    world_run(world, 3);
    const uint64_t version = world_frame(world)->version;
    world_run(world, 1);
    assert_true(world_is_at_rest(world));
    assert_int_equal(world_frame(world)->version, version);
    erase_item(world, 1);
    world_run(world, 0.5);
    assert_true(tip_of(world, 2).y > 750);
    world_destroy(world);
}

TEST(the_day_turns_and_ink_fades_across_dawn)
{
    World *world = world_from_text("'sky': {'hour': 23, 'day_length': 24}");
    int fading = 0;
    for (int tick = 0; tick < 13 * TICKS_PER_SECOND; tick++) {
        world_step(world);
        fading += world_frame(world)->day_ink > 1e-9 && world_frame(world)->day_ink < 1 - 1e-9;
    }
    assert_near(world_frame(world)->hour, 12, 1e-9);
    assert_near(world_frame(world)->sun.strength, 1, 1e-9);
    assert_near(world_frame(world)->day_ink, 1, 0);
    assert_int_equal(fading, 23);
    world_destroy(world);
}

static int seen_at(World *world, double x, double y)
{
    const FogMemory seen = world_frame(world)->seen;
    return seen.levels[(int)(y / 720 * seen.rows) * seen.columns + (int)(x / 1280 * seen.columns)];
}

TEST(fog_remembers_what_was_lit_and_not_what_was_shaded)
{
    World *world = world_from_text(
        "'fog': true, 'strokes': [{'points': [[300, 0], [300, 720]], 'fixed': true}]");
    Lamp lantern = lamp_default();
    lantern.at = vec2(250, 300);
    give(world, (Input){.kind = INPUT_LANTERN, .lantern = &lantern});
    give(world, (Input){.kind = INPUT_LANTERN});
    world_run(world, 0.1);
    assert_int_equal(seen_at(world, 280, 300), FOG_LEVELS - 1);
    assert_int_equal(seen_at(world, 250, 718), 8);
    assert_int_equal(seen_at(world, 320, 300), 0);
    give(world, (Input){.kind = INPUT_RESTART});
    assert_int_equal(seen_at(world, 280, 300), 0);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrubbing_shows_the_past_and_leaves_no_trace),
        cmocka_unit_test(a_replay_repeats_a_rewind),
        cmocka_unit_test(what_a_rewind_took_away_can_be_redone),
        cmocka_unit_test(a_replay_stops_at_an_input_that_names_nothing),
        cmocka_unit_test(the_past_is_a_minute_long_however_the_scene_grows),
        cmocka_unit_test(a_copy_of_the_past_outlives_its_world),
        cmocka_unit_test(a_world_at_rest_keeps_its_version),
        cmocka_unit_test(the_day_turns_and_ink_fades_across_dawn),
        cmocka_unit_test(fog_remembers_what_was_lit_and_not_what_was_shaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
