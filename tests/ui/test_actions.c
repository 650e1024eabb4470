/* The table of actions against all that is made from it: keys, toolbar, menu, help and manual. */
#include "player.h"

#include "formats/file.h"
#include "ui/shortcuts.h"
#include "ui/toolbar.h"

TEST(every_key_reaches_its_action)
{
    int reached[ACTION_COUNT + 1] = {0};
    for (int key = 1; key < KEY_F1 + 12; key++) {
        for (unsigned modifiers = 0; modifiers <= (MODIFIER_CTRL | MODIFIER_SHIFT); modifiers++) {
            reached[shortcut_action(key, modifiers)]++;
        }
    }
    for (int id = 0; id < ACTION_COUNT; id++) {
        require(reached[id] > 0, "no key reaches %s", ACTIONS[id].name);
    }
    assert_int_equal(shortcut_action('s', MODIFIER_CTRL), ACTION_SAVE);
    assert_int_equal(shortcut_action('s', MODIFIER_CTRL | MODIFIER_SHIFT), ACTION_SAVE_AS);
    assert_int_equal(shortcut_action(' ', MODIFIER_CTRL | MODIFIER_SHIFT), ACTION_PAUSE);
    assert_int_equal(shortcut_action('b', MODIFIER_CTRL), ACTION_COUNT);
}

TEST(the_toolbar_has_its_size_and_scales_with_the_window)
{
    Player player = player_start("", true);
    assert_at(toolbar_box(&player.ui->actions).min, 329, 660, 0);
    assert_at(box_size(toolbar_box(&player.ui->actions)), 621, 44, 0);
    player_move(&player, vec2(541, 682));
    assert_true(player_sees(&player, "Lamp", NULL) && player_sees(&player, "6", NULL));
    ui_resize(player.ui, 2560, 1440, 1);
    player_click(&player, vec2(2 * 541, 2 * 682));
    assert_ptr_equal(player.ui->editor.tool, &TOOL_LAMP);
    player_end(&player);
}

TEST(every_panel_fits_a_small_window)
{
    Player player = player_start("'puzzle': {'draft': true}", true);
    ui_resize(player.ui, 360, 280, 1);
    const int keys[] = {'3', '3', '5', '6', '9', 'b', 'f', 't', KEY_F1, KEY_F1 + 9};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        player_key(&player, keys[i], 0);
        ui_draw(player.ui);
        const Box window = {{0, 0}, player.ui->editor.widgets.size};
        ARRAY_EACH (const Box, panel, player.ui->editor.widgets.panels) {
            assert_true(box_contains(window, panel->min) && box_contains(window, panel->max));
        }
    }
    player_end(&player);
}

TEST(the_help_names_every_action)
{
    Player player = player_start("", true);
    player_key(&player, '/', MODIFIER_SHIFT);
    for (int id = 0; id < ACTION_COUNT; id++) {
        require(player_sees(&player, ACTIONS[id].name, NULL) &&
                    player_sees(&player, ACTIONS[id].keys[0], NULL),
                "the help lacks %s", ACTIONS[id].name);
    }
    player_click(&player, vec2(640, 300));
    assert_false(player_sees(&player, "Quit", NULL) || world_can_undo(player.world));
    player_end(&player);
}

TEST(a_finger_reaches_the_menu_and_its_requests)
{
    Player player = player_start("", true);
    player.finger = 7;
    const ActionId ids[] = {ACTION_SAVE, ACTION_GIF, ACTION_MUTE, ACTION_COLLIDERS, ACTION_TIMES};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        player_choose(&player, "Menu");
        player_choose(&player, ACTIONS[ids[i]].name);
    }
    Request request;
    assert_true(ui_next_request(player.ui, &request) && request.kind == REQUEST_SAVE);
    assert_true(ui_next_request(player.ui, &request) && request.kind == REQUEST_GIF);
    assert_false(ui_next_request(player.ui, &request));
    assert_true(ui_is_muted(player.ui) && ui_shot(player.ui).view == VIEW_COLLIDERS);
    assert_true(player_sees(&player, "Shadows", NULL));
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(two_fingers_pinch_and_pan_and_leave_no_ink)
{
    Player player = player_start("", true);
    player.finger = 1;
    player_press(&player, vec2(500, 300));
    player_glide(&player, vec2(540, 300));
    player.finger = 2;
    player_press(&player, vec2(640, 300));
    player_glide(&player, vec2(740, 300));
    const Camera camera = ui_shot(player.ui).camera;
    assert_near(camera.scale, 2, 1e-9);
    assert_at(camera_to_pixels(camera, vec2(540, 300)), 540, 300, 3);
    player_release(&player);
    player.finger = 1;
    player_move(&player, vec2(100, 100));
    player_release(&player);
    assert_false(world_can_undo(player.world));

    player_drag(&player, vec2(300, 300), vec2(400, 300));
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    player_key(&player, KEY_HOME, 0);
    assert_at(ui_shot(player.ui).camera.offset, 0, 0, 0);
    player_end(&player);
}

static void modal_screen(Widgets *widgets, void *presses)
{
    widgets_scrim(widgets, 0.5);
    *(int *)presses += widgets_key(widgets, '2');
}

TEST(a_scrim_takes_every_event_and_the_world_waits)
{
    Player player = player_start("", false);
    int presses = 0;
    ui_set_screens(player.ui, modal_screen, &presses);
    player_key(&player, '2', 0);
    player_drag(&player, vec2(300, 300), vec2(400, 300));
    player_click(&player, vec2(560, 682));
    assert_int_equal(presses, 1);
    assert_ptr_equal(player.ui->editor.tool, &TOOL_PEN);
    assert_int_equal(world_replay(player.world).ticks + world_replay(player.world).log.count, 0);
    player_end(&player);
}

TEST(the_manual_has_the_same_keys)
{
    Arena arena = {0};
    Bytes page;
    Error error;
    require(file_read(&arena, SOURCE_DIR "/docs/playing.md", &page, &error), "%s", error.message);
    const char *text = page.data;
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++) {
        const char *other =
            action->keys[1] ? arena_format(&arena, " or `%s`", action->keys[1]) : "";
        const char *row =
            arena_format(&arena, "\n| `%s`%s | %s |", action->keys[0], other, action->name);
        require(strstr(text, row) != NULL, "the manual lacks the row%s", row);
    }
    int rows = 0;
    for (const char *row = text; (row = strstr(row + 1, "\n| `")) != NULL;) {
        rows++;
    }
    assert_int_equal(rows, ACTION_COUNT);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reaches_its_action),
        cmocka_unit_test(the_toolbar_has_its_size_and_scales_with_the_window),
        cmocka_unit_test(every_panel_fits_a_small_window),
        cmocka_unit_test(the_help_names_every_action),
        cmocka_unit_test(a_finger_reaches_the_menu_and_its_requests),
        cmocka_unit_test(two_fingers_pinch_and_pan_and_leave_no_ink),
        cmocka_unit_test(a_scrim_takes_every_event_and_the_world_waits),
        cmocka_unit_test(the_manual_has_the_same_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
