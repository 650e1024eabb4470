/* Selecting with Grab, and all that can then be done: by mouse, by keys and by finger. */
#include "player.h"

#include "support/from_text.h"

/* Numbered: floor 1, body 2, wheels 3 and 4, stone 5; pins 6 and 7; lamp 8; label 9. */
#define CAR                                                                                        \
    "'strokes': [" FLOOR ", {'id': 'body', 'points': [[300, 300], [500, 300]]},"                   \
    "{'id': 'back', 'points': [[300, 300]], 'width': 60},"                                         \
    "{'id': 'front', 'points': [[500, 300]], 'width': 60}, {'points': [[900, 535]], 'width': "     \
    "40}],"                                                                                        \
    "'joints': [{'kind': 'pin', 'a': 'back', 'b': 'body', 'at': [300, 300], 'motor': 90},"         \
    "{'kind': 'pin', 'a': 'front', 'b': 'body', 'at': [500, 300]}],"                               \
    "'lamps': [{'at': [440, 300], 'on': 'body'}],"                                                 \
    "'labels': [{'at': [400, 250], 'text': 'Car', 'on': 'body'}]"

#define PENDULUM                                                                                   \
    "'strokes': [{'id': 'beam', 'points': [[200, 100], [800, 100]], 'fixed': true},"               \
    "{'id': 'ball', 'points': [[400, 400]], 'width': 50}],"                                        \
    "'joints': [{'kind': 'rope', 'a': 'beam', 'b': 'ball', 'from': [400, 100], 'to': [400, 400]}]"

static const Vec2 BODY = {370, 300};

static Player start_with_grab(const char *members, bool paused)
{
    Player player = player_start(members, paused);
    player_key(&player, '7', 0);
    return player;
}

static void assert_selected(Player *player, const char *expected)
{
    const char *text = "";
    const IdArray ids = selection_ids(&player->ui->editor);
    ARRAY_EACH (const Id, id, ids) {
        text = arena_format(&player->arena, "%s%s%u", text, *text ? " " : "", (unsigned)*id);
    }
    assert_string_equal(text, expected);
}

static const Stroke *stroke_numbered(const Player *player, Id id)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(player_frame(player)->strokes, id);
    require(stroke != NULL, "there is no stroke %u", (unsigned)id);
    return stroke->stroke;
}

static void slow_click(Player *player, Vec2 at)
{
    player_wait(player, 30);
    player_click(player, at);
}

/* A button of the selection's panel, by its tooltip. */
static Vec2 panel_button(Player *player, const char *name)
{
    const Widgets *widgets = &player->ui->editor.widgets;
    ui_draw(player->ui);
    const Vec2 corner = player->ui->editor.selection.panel.at;
    for (int y = 16; y < 130; y += 12) {
        for (int x = 10; x < 260; x += 18) {
            const Vec2 at = widgets_point(widgets, vec2_add(corner, vec2(x, y)));
            ui_on_event(player->ui, &(Event){EVENT_MOVE, .at = at});
            ui_draw(player->ui);
            if (widgets->tooltip.text != NULL && strcmp(widgets->tooltip.text, name) == 0) {
                return at;
            }
        }
    }
    require(false, "the panel has no \"%s\"", name);
}

/* From the middle of the slider with this name to beyond one of its ends. */
static void slide(Player *player, const char *name, double way)
{
    const Vec2 middle = vec2_add(player_find(player, name), vec2(112, 0));
    player_drag(player, middle, vec2_add(middle, vec2(80 * way, 0)));
}

static void assert_one_undo_gives(Player *player, const char *before)
{
    assert_string_not_equal(world_text(player->world, &player->arena), before);
    player_key(player, 'z', MODIFIER_CTRL);
    assert_string_equal(world_text(player->world, &player->arena), before);
}

TEST(clicks_and_boxes_select_and_change_nothing)
{
    Player player = start_with_grab(CAR, true);
    slow_click(&player, vec2(300, 300));
    assert_selected(&player, "6");
    slow_click(&player, vec2(300, 300));
    assert_selected(&player, "3");
    player.modifiers = MODIFIER_SHIFT;
    slow_click(&player, vec2(900, 535));
    slow_click(&player, BODY);
    slow_click(&player, vec2(300, 320));
    assert_selected(&player, "2 5");
    player.modifiers = 0;
    player_key(&player, KEY_ESCAPE, 0);
    assert_selected(&player, "");

    player_drag(&player, vec2(200, 200), vec2(600, 600));
    assert_selected(&player, "2 3 4 6 7 8 9");
    player_drag(&player, vec2(100, 500), vec2(140, 600));
    assert_selected(&player, "1");
    slow_click(&player, vec2(1200, 100));
    assert_selected(&player, "");
    slow_click(&player, BODY);
    player_click(&player, BODY);
    assert_selected(&player, "2 3 4 6 7 8 9");
    player_key(&player, '1', 0);
    assert_selected(&player, "");
    player_key(&player, 'a', MODIFIER_CTRL);
    assert_selected(&player, "1 2 3 4 5 6 7 8 9");
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(a_click_inside_a_small_empty_box_takes_it)
{
    Player player = start_with_grab(
        "'strokes': [{'points': [[100, 100], [700, 100], [700, 600], [100, 600], [100, 100]]},"
        "{'points': [[300, 300], [400, 300], [400, 400], [300, 400], [300, 305]]}]",
        true);
    slow_click(&player, vec2(350, 350));
    assert_selected(&player, "2");
    slow_click(&player, vec2(150, 150));
    assert_selected(&player, "");
    player_end(&player);
}

TEST(a_click_while_it_runs_selects_and_is_no_step)
{
    Player player = start_with_grab(CAR, false);
    player_press(&player, vec2(900, 535));
    player_wait(&player, 6);
    player_release(&player);
    assert_selected(&player, "5");
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(time_waits_while_a_machine_is_moved)
{
    Player player = start_with_grab(CAR, false);
    player_key(&player, 'a', MODIFIER_CTRL);
    player_drag(&player, BODY, vec2_add(BODY, vec2(100, -50)));
    assert_at(player_center(&player, 1), 500, 250, 1e-9);
    assert_at(player_center(&player, 0), 740, 510, 1e-9);
    assert_at(player_frame(&player)->items.labels.items[0].at, 500, 200, 1e-9);
    player_end(&player);
}

TEST(a_wheel_is_resized_about_its_pin_and_a_body_with_its_wheels)
{
    Player player = start_with_grab(CAR, true);
    const char *before = world_text(player.world, &player.arena);
    slow_click(&player, vec2(300, 325));
    player_drag(&player, vec2(261, 261), vec2(246, 246));
    assert_near(stroke_numbered(&player, 3)->width, 90, 1e-9);
    assert_at(player_center(&player, 2), 300, 300, 1e-9);
    assert_near(stroke_numbered(&player, 4)->width, 60, 0);
    assert_one_undo_gives(&player, before);

    player_key(&player, KEY_ESCAPE, 0);
    slow_click(&player, BODY);
    player_drag(&player, vec2(514, 300), vec2(724, 300));
    assert_at(player_center(&player, 3), 705, 300, 1e-9);
    assert_near(stroke_numbered(&player, 4)->width, 60, 0);
    assert_one_undo_gives(&player, before);

    player_choose(&player, "Flip");
    assert_at(player_center(&player, 2), 500, 300, 1e-9);
    assert_near(player_frame(&player)->items.joints.items[0].motor, -90, 0);
    assert_one_undo_gives(&player, before);
    player_end(&player);
}

TEST(an_arm_turns_about_its_pin_and_leaves_its_stand)
{
    Player player = start_with_grab(
        "'strokes': [{'id': 'post', 'points': [[600, 300], [600, 560]], 'fixed': true},"
        "{'id': 'arm', 'points': [[300, 300], [700, 300]]},"
        "{'id': 'weight', 'points': [[700, 300]], 'width': 40}],"
        "'joints': [{'kind': 'pin', 'a': 'arm', 'b': 'post', 'at': [600, 300]},"
        "{'kind': 'pin', 'a': 'weight', 'b': 'arm', 'at': [700, 300]}]",
        true);
    slow_click(&player, vec2(400, 300));
    const Vec2 handle = player_find(&player, "Turn");
    const Vec2 pin = {600, 300};
    player.modifiers = MODIFIER_CTRL;
    player_drag(&player, handle,
                vec2_add(pin, vec2_rotate(vec2_sub(handle, pin), vec2_from_degrees(-33))));
    assert_at(player_center(&player, 2), 600 + 50 * sqrt(3), 250, 1e-9);
    assert_at(player_center(&player, 0), 600, 430, 1e-6);
    player_end(&player);
}

TEST(each_change_on_the_panel_is_one_step)
{
    Player player = start_with_grab(CAR, true);
    const char *before = world_text(player.world, &player.arena);
    player_drag(&player, vec2(200, 200), vec2(600, 400));
    static const char *const chips[] = {"Mirror", "Glass", "Fixed", "No collision", "Trail"};
    for (size_t i = 0; i < COUNT_OF(chips); i++) {
        player_choose(&player, chips[i]);
        assert_one_undo_gives(&player, before);
    }
    static const char *const sliders[][2] = {
        {"Ink", "Width"},       {"Ink", "Friction"},  {"Ink", "Bounce"}, {"Ink", "Density"},
        {"Pin", "Speed"},       {"Pin", "Friction"},  {"Lamp", "Reach"}, {"Lamp", "Beam"},
        {"Lamp", "Brightness"}, {"Lamp", "Softness"}, {"Label", "Size"}};
    for (size_t i = 0; i < COUNT_OF(sliders); i++) {
        player_choose(&player, sliders[i][0]);
        slide(&player, sliders[i][1], 1);
        assert_one_undo_gives(&player, before);
    }
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(the_panel_shows_mass_and_sets_what_it_says)
{
    Player player = start_with_grab("'strokes': [{'points': [[300, 300], [400, 300], [400, 400],"
                                    "[300, 400]], 'filled': true, 'width': 2, 'mass': 52}]",
                                    true);
    slow_click(&player, vec2(350, 350));
    assert_true(player_sees(&player, "52.0 kg", NULL) && player_sees(&player, "0.5", NULL));
    slide(&player, "Density", 1);
    assert_true(player_sees(&player, "2081 kg", NULL)); /* 0.01 x 20 x 102 x 102, less corners */
    player_click(&player, panel_button(&player, "Blue"));
    player_choose(&player, "Glass");
    assert_false(player_sees(&player, "Dispersion", NULL));
    slide(&player, "Index", 1);
    slide(&player, "Dispersion", 1);
    const Stroke *stroke = stroke_numbered(&player, 1);
    assert_true(stroke->color == PEN_COLORS[5].color && stroke->material == MATERIAL_GLASS);
    assert_true(stroke->density == 20 && stroke->index == 3 && stroke->dispersion == 0.3);
    player_end(&player);
}

TEST(ink_that_is_fixed_where_it_fell_restarts_there)
{
    Player player =
        start_with_grab("'strokes': [" FLOOR ", {'points': [[400, 100]], 'width': 40}]", false);
    player_wait(&player, 150);
    player_click(&player, player_center(&player, 1));
    player_choose(&player, "Fixed");
    player_key(&player, 'r', 0);
    assert_at(player_center(&player, 1), 400, 535, 0.5);
    player_end(&player);
}

TEST(duplicates_of_a_hanging_ball_make_a_row)
{
    Player player = start_with_grab(PENDULUM, true);
    slow_click(&player, vec2(400, 400));
    for (int i = 1; i <= 3; i++) {
        player_key(&player, 'd', MODIFIER_CTRL);
        const Joint *rope = &player_frame(&player)->items.joints.items[i];
        assert_at(player_center(&player, 1 + (size_t)i), 400 + 50.3 * i, 400, 1e-9);
        assert_at(rope->anchor_b, 400 + 50.3 * i, 100, 1e-9);
        assert_true(rope->a == player_last_stroke(&player)->id && rope->b == NO_ID);
    }
    player_drag(&player, player_center(&player, 4), vec2(700, 400));
    assert_at(player_frame(&player)->items.joints.items[3].anchor_b, 700, 100, 1e-9);
    assert_near(player_frame(&player)->items.joints.items[3].length, 300, 1e-9);
    player_end(&player);
}

TEST(a_machine_is_cut_and_pasted_whole_and_clear_of_other_ink)
{
    Player player = start_with_grab(CAR, true);
    const char *before = world_text(player.world, &player.arena);
    slow_click(&player, BODY);
    player_key(&player, 'm', MODIFIER_CTRL);
    player_choose(&player, "No collision");
    player_key(&player, 'c', MODIFIER_CTRL);
    player_move(&player, vec2(200, 550));
    player_key(&player, 'v', MODIFIER_CTRL);
    player_serve_pastes(&player);
    assert_selected(&player, "10 11 12 13 14 15 16");
    const Frame *frame = player_frame(&player);
    assert_at(player_center(&player, 5), 200, 522, 4);
    assert_true(frame->items.joints.items[2].a == 11 && frame->items.joints.items[2].b == 10);
    assert_true(frame->items.lamps.items[1].on == 10 && frame->items.labels.items[1].on == 10);
    assert_null(stroke_numbered(&player, 10)->name);
    assert_true(stroke_numbered(&player, 2)->group == 1 &&
                stroke_numbered(&player, 12)->group == 2);

    player_key(&player, 'x', MODIFIER_CTRL);
    assert_int_equal(items_count(&world_document(player.world)->items), 9);
    assert_int_equal(items_count(ui_copied(player.ui)), 7);
    player_key(&player, 'z', MODIFIER_CTRL);
    player_key(&player, 'z', MODIFIER_CTRL);
    assert_one_undo_gives(&player, before);
    player_key(&player, 'a', MODIFIER_CTRL);
    player_key(&player, KEY_DELETE, 0);
    assert_int_equal(items_count(&world_document(player.world)->items), 0);
    assert_one_undo_gives(&player, before);
    player_end(&player);
}

TEST(a_drag_of_very_many_things_is_logged_once)
{
    Arena arena = {0};
    const char *dots = "'strokes': [{'points': [[300, 300]], 'width': 20}";
    for (int i = 0; i < 400; i++) {
        dots = arena_format(&arena, "%s, {'points': [[%d, %d]]}", dots, 400 + i % 20 * 12,
                            200 + i / 20 * 12);
    }
    Player player = start_with_grab(arena_format(&arena, "%s]", dots), true);
    player_key(&player, 'a', MODIFIER_CTRL);
    player_drag(&player, vec2(300, 300), vec2(250, 350));
    assert_at(player_center(&player, 1), 350, 250, 1e-9);
    slide(&player, "Bounce", 1);
    assert_near(player_last_stroke(&player)->bounce, 1, 0);
    assert_int_equal(world_replay(player.world).log.count, 2);
    player_end(&player);
    arena_free(&arena);
}

TEST(a_puzzle_offers_only_its_players_ink_and_its_own_pens)
{
    Player player = player_start("'strokes': [" FLOOR "], 'puzzle': {'ink': 250, "
                                 "'tools': ['pen', 'grab'], 'no_draw': [[800, 0, 400, 400]]}",
                                 true);
    player_drag(&player, vec2(300, 300), vec2(400, 300));
    player_key(&player, 'a', MODIFIER_CTRL);
    assert_selected(&player, "3");
    static const char *const withheld[] = {"Fixed", "Mirror", "Width", "Density", "Bounce"};
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        require(!player_sees(&player, withheld[i], NULL), "it shows %s", withheld[i]);
    }
    player_key(&player, 'c', MODIFIER_CTRL);
    player_move(&player, vec2(1000, 200));
    ui_paste(player.ui, ui_copied(player.ui));
    assert_true(player_sees(&player, "No ink is allowed there.", NULL));
    player_key(&player, 'd', MODIFIER_CTRL);
    player_key(&player, 'd', MODIFIER_CTRL);
    assert_true(player_sees(&player, "There is not enough ink left.", NULL));
    assert_int_equal(player_frame(&player)->strokes.count, 3);
    slow_click(&player, vec2(100, 560));
    assert_true(player_sees(&player, "That is part of the puzzle.", NULL));
    player_end(&player);
}

TEST(a_finger_does_it_all_on_a_phone)
{
    static const Vec2 sizes[] = {{390, 844}, {844, 390}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Player player = start_with_grab(CAR, true);
        Editor *editor = &player.ui->editor;
        ui_set_device(player.ui, (Device){.touch = true});
        ui_resize(player.ui, (int)sizes[i].x, (int)sizes[i].y, 1);
        player.finger = 1;
        player_click(&player, camera_to_pixels(ui_shot(player.ui).camera, vec2(900, 535)));
        static const char *const buttons[] = {"Duplicate", "Copy", "Delete"};
        static const size_t strokes[] = {6, 6, 5};
        for (size_t step = 0; step < COUNT_OF(buttons); step++) {
            player_click(&player, panel_button(&player, buttons[step]));
            assert_int_equal(player_frame(&player)->strokes.count, strokes[step]);
        }
        slow_click(&player, camera_to_pixels(ui_shot(player.ui).camera, vec2(900, 535)));
        player_click(&player, panel_button(&player, "Paste"));
        player_serve_pastes(&player);
        assert_int_equal(player_frame(&player)->strokes.count, 6);

        player_click(&player, panel_button(&player, "Properties"));
        player_choose(&player, "Glass");
        assert_int_equal(player_last_stroke(&player)->material, MATERIAL_GLASS);
        ui_draw(player.ui);
        const Box window = {{0, 0}, editor->widgets.size};
        ARRAY_EACH (const Box, panel, editor->widgets.panels) {
            assert_true(box_contains(window, panel->min) && box_contains(window, panel->max));
        }
        player_end(&player);
    }
}

TEST(shift_makes_the_eraser_rub_out_a_part)
{
    Player player = player_start(CAR, true);
    const char *before = world_text(player.world, &player.arena);
    player_key(&player, '8', 0);
    player.modifiers = MODIFIER_SHIFT;
    player_drag(&player, vec2(370, 270), vec2(370, 330));
    player.modifiers = 0;
    assert_int_equal(player_frame(&player)->strokes.count, 6);
    assert_one_undo_gives(&player, before);
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_and_boxes_select_and_change_nothing),
        cmocka_unit_test(a_click_inside_a_small_empty_box_takes_it),
        cmocka_unit_test(a_click_while_it_runs_selects_and_is_no_step),
        cmocka_unit_test(time_waits_while_a_machine_is_moved),
        cmocka_unit_test(a_wheel_is_resized_about_its_pin_and_a_body_with_its_wheels),
        cmocka_unit_test(an_arm_turns_about_its_pin_and_leaves_its_stand),
        cmocka_unit_test(each_change_on_the_panel_is_one_step),
        cmocka_unit_test(the_panel_shows_mass_and_sets_what_it_says),
        cmocka_unit_test(ink_that_is_fixed_where_it_fell_restarts_there),
        cmocka_unit_test(duplicates_of_a_hanging_ball_make_a_row),
        cmocka_unit_test(a_machine_is_cut_and_pasted_whole_and_clear_of_other_ink),
        cmocka_unit_test(a_drag_of_very_many_things_is_logged_once),
        cmocka_unit_test(a_puzzle_offers_only_its_players_ink_and_its_own_pens),
        cmocka_unit_test(a_finger_does_it_all_on_a_phone),
        cmocka_unit_test(shift_makes_the_eraser_rub_out_a_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
