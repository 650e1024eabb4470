/* Copying and pasting scenes through the system's clipboard. */
#include "toy_rig.h"

#include "formats/load.h"
#include "support/from_text.h"

static const char *copy_all(ToyRig *rig)
{
    rig_key(rig, 'a', MODIFIER_CTRL);
    toy_on_event(rig->toy, &(Event){EVENT_KEY, MODIFIER_CTRL, .key = 'c'});
    return arena_text(&rig->arena, toy_advance(rig->toy, 0).copy);
}

static void paste(ToyRig *rig, Vec2 at, const char *text)
{
    toy_on_event(rig->toy, &(Event){EVENT_MOVE, .at = at});
    toy_on_event(rig->toy, &(Event){EVENT_KEY, MODIFIER_CTRL, .key = 'v'});
    assert_true(toy_advance(rig->toy, 0).paste);
    toy_paste(rig->toy, text);
}

static void a_copy_is_a_scene_file_that_another_window_pastes(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig,
              rig_write(rig, rig->home, "swing.json",
                        "{'lampblack': 2, 'strokes': [{'id': 'seat', 'points': [[100, 300], "
                        "[200, 300]], 'density': 3}], 'lamps': [{'at': [150, 300], 'on': 'seat'}],"
                        "'joints': [{'kind': 'rope', 'a': 'seat', 'from': [150, 300], "
                        "'to': [150, 100]}]}"),
              true);
    const char *text = copy_all(rig);
    rig_quit(rig);
    Loaded loaded;
    Error error;
    require(load_bytes(&rig->arena, "copy.json", text, strlen(text), 1, &loaded, &error), "%s",
            error.message);
    assert_true(loaded.warnings.count == 0 && loaded.replay.scene.settings.version == 2);

    rig_start(rig, NULL, true);
    paste(rig, vec2(900, 400), text);
    World *world = game_world(&rig->toy->game);
    const FrameStroke *seat = world_stroke_named(world, "seat");
    const Items *items = &world_frame(world)->items;
    assert_true(seat->stroke->density == 3 && items->lamps.items[1].on == seat->id);
    assert_at_most(vec2_distance(items->joints.items[0].anchor_b, vec2(900, 200)), 1e-9);
    rig_quit(rig);
}

static void a_strangers_clipboard_is_checked_as_a_file_is(void **state)
{
    static const char *const cases[][2] = {
        {"", "nothing to paste"},
        {"Dear Ann, see you at six.", "nothing to paste"},
        {"{'lampblack': 1, 'strokes': [", "The clipboard: "},
        {"{'lampblack': 1}", "its scene is empty"},
        {"{'lampblack': 1, 'strokes': [{'points': [[0, 0]], 'width': 900}]}", "strokes[0].width"},
        {"{'lampblack': 1, 'lamps': [{'at': [0, 0], 'on': 'floor'}]}", "lamps[0].on"},
        {"{'lampblack': 1, 'lamps': [{'at': [-999999, 0]}, {'at': [999999, 0]}]}", "lamps[1].at"}};
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        paste(rig, vec2(900, 400), json_from_text(&rig->arena, cases[i][0]));
        require(rig_shows(rig, cases[i][1]), "case %zu does not say \"%s\"", i, cases[i][1]);
        assert_false(world_can_undo(game_world(&rig->toy->game)));
    }
    const size_t strokes = rig_strokes(rig);
    paste(rig, vec2(900, 400),
          json_from_text(&rig->arena, "\xEF\xBB\xBF{'lampblack': 1,\r\n'pictures': {'dark': "
                                      "'missing.png'},\r\n'strokes': [{'points': [[0, 0]]}]}\r\n"));
    assert_int_equal(rig_strokes(rig), strokes + 1);
    rig_quit(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_copy_is_a_scene_file_that_another_window_pastes),
        TOY_TEST(a_strangers_clipboard_is_checked_as_a_file_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
