/* The three pens, from gesture to edit. */
#include "player.h"

#include "canvas/draw_command.h"

static Vec2 last_point(const Stroke *stroke)
{
    return stroke->points[stroke->point_count - 1];
}

TEST(a_drag_previews_and_then_falls)
{
    Player player = player_start("'strokes': [" FLOOR "]", false);
    const size_t bare = ui_draw(player.ui)->commands.count;
    player_press(&player, vec2(300, 200));
    player_glide(&player, vec2(500, 200));
    assert_true(ui_draw(player.ui)->commands.count > bare);
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    assert_near(ui_pen_speed(player.ui), 720, 60);
    player_release(&player);

    const Stroke *stroke = player_last_stroke(&player);
    assert_false(stroke->fixed || stroke->filled);
    assert_in_range(stroke->point_count, 2, 3);
    assert_in_range(stroke->width, 7, 10);
    assert_at(stroke->points[0], 300, 200, 0.5);
    assert_near(ui_pen_speed(player.ui), 0, 0);
    const double resting = 555 - stroke->width / 2;
    player_wait(&player, 180);
    assert_at(player_center(&player, 1), 400, resting, 1);
    assert_true(ui_is_idle(player.ui));
    player_end(&player);
}

TEST(a_click_makes_a_dot_even_with_a_tremor)
{
    Player player = player_start("", true);
    player_drag(&player, vec2(300, 200), vec2(302, 201));
    assert_int_equal(player_last_stroke(&player)->point_count, 1);
    player_wait(&player, 30);
    assert_at(player_center(&player, 0), 300, 200, 1e-9);
    player_end(&player);
}

TEST(shift_or_the_fixed_pen_fixes_and_fill_fills)
{
    Player player = player_start("", true);
    player.modifiers = MODIFIER_SHIFT;
    player_press(&player, vec2(100, 100));
    player_glide(&player, vec2(200, 100));
    player.modifiers = 0;
    player_release(&player);
    assert_true(player_last_stroke(&player)->fixed);

    player_key(&player, '2', 0);
    player_drag(&player, vec2(100, 200), vec2(200, 200));
    assert_true(player_last_stroke(&player)->fixed);

    player_choose(&player, "Fill");
    player_circle(&player, vec2(600, 300), 60, 300);
    player_release(&player);
    assert_true(player_last_stroke(&player)->filled && !player_last_stroke(&player)->fixed);

    player_choose(&player, "Fixed");
    player_choose(&player, "Box");
    player_drag(&player, vec2(800, 100), vec2(900, 160));
    assert_true(player_last_stroke(&player)->filled && player_last_stroke(&player)->fixed);
    assert_at(player_center(&player, 3), 850, 130, 0.5);
    player_end(&player);
}

TEST(ctrl_draws_straight_and_levels)
{
    Player player = player_start("", true);
    player.modifiers = MODIFIER_CTRL;
    player_press(&player, vec2(100, 100));
    player_glide(&player, vec2(250, 300));
    player_glide(&player, vec2(500, 104));
    player_release(&player);
    assert_int_equal(player_last_stroke(&player)->point_count, 2);
    assert_at(last_point(player_last_stroke(&player)), 500, 100, 1e-9);
    player_end(&player);
}

TEST(a_nearly_closed_loop_closes)
{
    Player player = player_start("", true);
    player_circle(&player, vec2(300, 300), 80, 350);
    player_release(&player);
    const Stroke *loop = player_last_stroke(&player);
    assert_true(vec2_equal(loop->points[0], last_point(loop)));
    player_circle(&player, vec2(700, 300), 80, 270);
    player_release(&player);
    const Stroke *cup = player_last_stroke(&player);
    assert_false(vec2_equal(cup->points[0], last_point(cup)));
    player_end(&player);
}

/* How far a wavering circle is from round after resting at its end for this long. */
static double waver_after(int frames)
{
    Player player = player_start("", true);
    player_circle(&player, vec2(300, 300), 80, 360);
    player_wait(&player, frames);
    player_move(&player, vec2_add(player.at, vec2(1, 1)));
    player_release(&player);
    const Stroke *stroke = player_last_stroke(&player);
    double least = INFINITY;
    double most = 0;
    for (size_t i = 0; i < stroke->point_count; i++) {
        const double radius = vec2_distance(stroke->points[i], player_center(&player, 0));
        least = lesser(least, radius);
        most = greater(most, radius);
    }
    player_end(&player);
    return most - least;
}

TEST(half_a_second_of_stillness_snaps)
{
    assert_true(waver_after(27) > 5);
    assert_at_most(waver_after(32), 0.5);
}

TEST(escape_cancels_and_losing_focus_ends_the_stroke)
{
    Player player = player_start("", true);
    player_press(&player, vec2(100, 100));
    player_glide(&player, vec2(200, 100));
    player_key(&player, KEY_ESCAPE, 0);
    player_glide(&player, vec2(300, 100));
    player_release(&player);
    assert_int_equal(world_replay(player.world).log.count, 0);

    player_press(&player, vec2(100, 100));
    player_glide(&player, vec2(200, 100));
    player_send(&player, (Event){.kind = EVENT_BLUR});
    player_glide(&player, vec2(300, 300));
    player_release(&player);
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    assert_at(last_point(player_last_stroke(&player)), 200, 100, 0.5);
    player_end(&player);
}

TEST(the_toolbar_leaves_strokes_alone)
{
    Player player = player_start("", true);
    player_drag(&player, vec2(640, 655), vec2(500, 655));
    player_drag(&player, vec2(280, 682), vec2(655, 682));
    assert_int_equal(player_frame(&player)->strokes.count, 2);
    assert_at(last_point(player_last_stroke(&player)), 655, 682, 0.5);
    assert_ptr_equal(player.ui->editor.tool, &TOOL_PEN);

    player_drag(&player, vec2(655, 682), vec2(655, 300));
    assert_int_equal(player_frame(&player)->strokes.count, 2);
    assert_ptr_equal(player.ui->editor.tool, &TOOL_PEN);
    player_end(&player);
}

TEST(a_drag_that_leaves_the_option_bar_is_ink)
{
    Player player = player_start("", true);
    player_key(&player, '1', 0);
    const Vec2 heavy = player_find(&player, "Heavy");
    player_drag(&player, heavy, vec2(heavy.x, 400));
    assert_at(player_last_stroke(&player)->points[0], heavy.x, heavy.y, 0.5);
    assert_at_most(player_last_stroke(&player)->width, 10);
    player_end(&player);
}

TEST(the_options_shape_the_ink)
{
    Player player = player_start("", true);
    player_choose(&player, "Pen");
    const char *const choices[] = {"Heavy", "Blue", "Bouncy", "Glass"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        player_choose(&player, choices[i]);
    }
    player_click(&player, vec2(100, 100));
    const Stroke *stroke = player_last_stroke(&player);
    assert_true(stroke->width > 20 && stroke->bounce > 0.5 && stroke->material == MATERIAL_GLASS);
    assert_int_equal(stroke->color & 0xFF, 0xFF);

    player_choose(&player, "Slippery");
    player_choose(&player, "Mirror");
    player_click(&player, vec2(200, 100));
    stroke = player_last_stroke(&player);
    assert_true(stroke->friction == 0 && stroke->bounce == 0 &&
                stroke->material == MATERIAL_MIRROR);
    player_end(&player);
}

TEST(crossings_weld_or_cut)
{
    Player player = player_start("'strokes': [" FLOOR "]", true);
    player_drag(&player, vec2(100, 200), vec2(300, 200));
    player_drag(&player, vec2(200, 100), vec2(200, 300));
    assert_int_equal(player_frame(&player)->items.joints.count, 1);
    assert_int_equal(player_frame(&player)->items.joints.items[0].kind, JOINT_WELD);

    player_drag(&player, vec2(100, 460), vec2(100, 660));
    assert_int_equal(player_frame(&player)->strokes.count, 5);
    assert_contains(player.ui->editor.notice.text, "place a pin first");
    player_key(&player, 'z', MODIFIER_CTRL);
    assert_int_equal(player_frame(&player)->strokes.count, 3);

    player_wait(&player, 600);
    player_drag(&player, vec2(100, 460), vec2(100, 660));
    assert_null(player.ui->editor.notice.text);
    player_end(&player);
}

static int sign_count(Player *player, Color color)
{
    int count = 0;
    const DrawList *list = ui_draw(player->ui);
    ARRAY_EACH (const DrawCommand, command, list->commands) {
        count += command->kind == DRAW_FIGURE && command->figure.color == color;
    }
    return count;
}

TEST(the_preview_marks_each_weld)
{
    Player player = player_start("'strokes': [{'points': [[200, 100], [200, 300]]},"
                                 "{'points': [[400, 100], [400, 300]]}]",
                                 true);
    player_press(&player, vec2(100, 200));
    for (int welds = 0; welds <= 2; welds++) {
        player_glide(&player, vec2(150 + 170 * welds, 200));
        assert_int_equal(sign_count(&player, THEME_MUSHROOM), welds);
    }
    player_end(&player);
}

TEST(ink_lands_under_the_pointer_at_any_size_and_zoom)
{
    Player player = player_start("", true);
    ui_resize(player.ui, 2560, 2000, 2);
    player_click(&player, vec2(200, 480));
    assert_at(player_center(&player, 0), 100, 100, 1e-9);

    player_move(&player, vec2(1000, 900));
    player_send(&player, (Event){EVENT_WHEEL, .wheel = 8});
    player.button = BUTTON_MIDDLE;
    player_drag(&player, vec2(1000, 900), vec2(1100, 950));
    player.button = BUTTON_LEFT;
    player_click(&player, vec2(700, 600));
    const Camera camera = ui_shot(player.ui).camera;
    assert_true(camera.scale > 5);
    assert_at(camera_to_pixels(camera, player_center(&player, 1)), 700, 600, 1e-6);
    player_end(&player);
}

TEST(a_line_of_lens_glass_is_a_pipe_with_no_dispersion)
{
    Player player = player_start("'puzzle': {'tools': ['lens']}", true);
    player_drag(&player, vec2(100, 200), vec2(300, 300));
    const Stroke *stroke = player_last_stroke(&player);
    assert_true(stroke->index > 1 && stroke->dispersion == 0);
    player_end(&player);
}

TEST(a_puzzle_of_lenses_starts_by_filling_with_clear_lens_glass)
{
    Player player = player_start("'puzzle': {'tools': ['fill', 'lens']}", true);
    player_choose(&player, "Pink");
    ui_set_world(player.ui, player.ui->editor.world, true);
    player_choose(&player, "Box");
    player_drag(&player, vec2(100, 200), vec2(300, 300));
    const Stroke *stroke = player_last_stroke(&player);
    assert_true(stroke->filled && stroke->material == MATERIAL_GLASS && stroke->index > 1);
    assert_true(stroke->dispersion > 0 && stroke->color == NO_COLOR);
    player_end(&player);
}

TEST(a_puzzle_with_mirrors_puts_one_in_hand)
{
    Player player = player_start("'puzzle': {'tools': ['pen', 'mirror']}", true);
    player_drag(&player, vec2(100, 200), vec2(300, 200));
    assert_int_equal(player_last_stroke(&player)->material, MATERIAL_MIRROR);
    player_end(&player);
}

TEST(a_puzzle_bends_the_pen_to_its_rules)
{
    Player player = player_start("'puzzle': {'ink': 150, 'width': 12, 'tools': ['mirror']}", true);
    player_key(&player, '2', 0);
    player.modifiers = MODIFIER_SHIFT;
    player_press(&player, vec2(100, 200));
    player_glide(&player, vec2(200, 200));
    assert_near(ui_shot(player.ui).pending_ink, 100, 1);
    player_glide(&player, vec2(500, 200));
    player_release(&player);
    const Stroke *stroke = player_last_stroke(&player);
    assert_true(stroke->material == MATERIAL_MIRROR && stroke->width == 12 && !stroke->fixed);
    assert_at(last_point(stroke), 250, 200, 1);
    assert_contains(player.ui->editor.notice.text, "Too little ink is left");
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_previews_and_then_falls),
        cmocka_unit_test(a_click_makes_a_dot_even_with_a_tremor),
        cmocka_unit_test(shift_or_the_fixed_pen_fixes_and_fill_fills),
        cmocka_unit_test(ctrl_draws_straight_and_levels),
        cmocka_unit_test(a_nearly_closed_loop_closes),
        cmocka_unit_test(half_a_second_of_stillness_snaps),
        cmocka_unit_test(escape_cancels_and_losing_focus_ends_the_stroke),
        cmocka_unit_test(the_toolbar_leaves_strokes_alone),
        cmocka_unit_test(a_drag_that_leaves_the_option_bar_is_ink),
        cmocka_unit_test(the_options_shape_the_ink),
        cmocka_unit_test(crossings_weld_or_cut),
        cmocka_unit_test(the_preview_marks_each_weld),
        cmocka_unit_test(ink_lands_under_the_pointer_at_any_size_and_zoom),
        cmocka_unit_test(a_line_of_lens_glass_is_a_pipe_with_no_dispersion),
        cmocka_unit_test(a_puzzle_of_lenses_starts_by_filling_with_clear_lens_glass),
        cmocka_unit_test(a_puzzle_with_mirrors_puts_one_in_hand),
        cmocka_unit_test(a_puzzle_bends_the_pen_to_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
