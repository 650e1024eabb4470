#include "fixture.h"
#include "support/from_text.h"

static const char *replay_with(const char *inputs)
{
    return arena_format(&arena,
                        "{\"lampblack_replay\": 1, \"ticks\": 9, \"scene\": {\"lampblack\": 1}, "
                        "\"inputs\": [%s]}",
                        inputs);
}

TEST(every_kind_of_input_survives_byte_for_byte)
{
    const Loaded loaded = must_load_file(DATA "replay.json", 1);
    unsigned kinds = 0;
    ARRAY_EACH (const LoggedInput, logged, loaded.replay.log) {
        kinds |= 1U << logged->input.kind;
    }
    assert_int_equal(kinds, (2U << INPUT_DRIVE) - 1);
    assert_false(loaded.native);
    assert_int_equal(loaded.warnings.count, 0);
    assert_string_equal(save_replay_text(&arena, &loaded.replay, NULL),
                        contents(DATA "replay.json"));
}

TEST(a_game_replayed_from_its_file_ends_the_same)
{
    const Replay script = must_load_file(DATA "replay.json", 1).replay;
    Error error;
    World *played = world_create(&script.scene);
    ARRAY_EACH (const LoggedInput, logged, script.log) {
        require(logged->input.kind == INPUT_RESTART || world_input(played, &logged->input, &error),
                "%s", error.message);
        for (int tick = 0; tick < 7; tick++) {
            world_step(played);
        }
    }
    const Replay recording = world_replay(played);
    require(save_replay(&recording, "game.json", &error), "%s", error.message);
    const Replay opened = must_load_file("game.json", 1).replay;
    World *replayed = world_create_replay(&opened);
    for (uint32_t tick = 0; tick < opened.ticks; tick++) {
        world_step(replayed);
    }
    assert_int_equal(opened.ticks, 7 * script.log.count);
    assert_string_equal(world_text(replayed, &arena), world_text(played, &arena));
    world_destroy(played);
    world_destroy(replayed);
}

TEST(wrong_replays_say_where_and_why)
{
    must_refuse("r.json", "{\"lampblack_replay\": 7}", "lampblack_replay: version 7 needs a newer");
    must_refuse("r.json", "{\"lampblack_replay\": 1, \"ticks\": 0}", "\"scene\" is missing");
    must_refuse("r.json", "{\"lampblack_replay\": 1, \"ticks\": 1e9, \"scene\": {}}",
                "ticks: longer than the limit");
    must_refuse(
        "r.json",
        "{\"lampblack_replay\": 1, \"ticks\": 0, \"scene\": {\"lampblack\": 1, \"size\": [0, 0]}}",
        "r.json: scene.size: must be");
    must_refuse("r.json", replay_with("{\"tick\": 0, \"kind\": \"fly\"}"),
                "inputs[0].kind: expected");
    must_refuse("r.json", replay_with("{\"tick\": 0.5, \"kind\": \"undo\"}"),
                "tick: expected a whole");
    must_refuse("r.json", replay_with("{\"tick\": 10, \"kind\": \"undo\"}"), "must be from 0 to 9");
    must_refuse("r.json",
                replay_with("{\"tick\": 5, \"kind\": \"undo\"}, {\"tick\": 4, \"kind\": \"undo\"}"),
                "inputs[1]: tick 4 is out of order");
    must_refuse("r.json", replay_with("{\"tick\": 0, \"kind\": \"pull\", \"at\": [0, 2e6]}"),
                "inputs[0].at: ");
    must_refuse("r.json",
                replay_with("{\"tick\": 0, \"kind\": \"edit\", \"lamps\": [{\"at\": [0, 0]}]}"),
                "inputs[0].lamps[0].number: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_input_survives_byte_for_byte),
        cmocka_unit_test(a_game_replayed_from_its_file_ends_the_same),
        cmocka_unit_test(wrong_replays_say_where_and_why),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
