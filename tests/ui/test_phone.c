/* The interface on a small touch screen, held either way. */
#include "player.h"

#include "ui/toolbar.h"

enum { DENSITY = 2, FINGERTIP = 44 * DENSITY };

typedef struct {
    Vec2 size, inset_top_left, inset_bottom_right; /* CSS pixels */
} Phone;

static const Phone PHONES[] = {
    {{390, 844}, {0, 47}, {0, 34}}, {{844, 390}, {47, 0}, {47, 21}}, {{360, 640}, {0, 0}, {0, 0}}};

static Player player_on(const Phone *phone, const char *members)
{
    Player player = player_start(members, true);
    player.finger = 1;
    ui_resize(player.ui, (int)phone->size.x * DENSITY, (int)phone->size.y * DENSITY, DENSITY);
    ui_set_device(player.ui,
                  (Device){.touch = true,
                           .is_page = true,
                           .inset_top_left = vec2_scale(phone->inset_top_left, DENSITY),
                           .inset_bottom_right = vec2_scale(phone->inset_bottom_right, DENSITY)});
    return player;
}

static Box safe_area(const Phone *phone)
{
    return (Box){vec2_scale(phone->inset_top_left, DENSITY),
                 vec2_scale(vec2_sub(phone->size, phone->inset_bottom_right), DENSITY)};
}

static bool holds(Box outer, Box inner)
{
    return box_contains(outer, inner.min) && box_contains(outer, inner.max);
}

/* Sweeps a pointer over the screen, and measures every control that answers with a tooltip. */
static int check_controls(Player *player, Box safe)
{
    const Widgets *widgets = &player->ui->editor.widgets;
    int answers = 0;
    for (int y = (int)safe.max.y - 8 * FINGERTIP; y < safe.max.y; y += FINGERTIP / 2) {
        for (int x = 0; x < safe.max.x; x += FINGERTIP / 2) {
            ui_on_event(player->ui, &(Event){EVENT_MOVE, .at = {x, y}});
            ui_draw(player->ui);
            if (widgets->tooltip.text != NULL) {
                const Box box = widgets_box(widgets, widgets->tooltip.box);
                require(lesser(box_size(box).x, box_size(box).y) >= FINGERTIP && holds(safe, box),
                        "\"%s\" is too small, or out of reach", widgets->tooltip.text);
                answers++;
            }
        }
    }
    return answers;
}

TEST(every_control_is_a_fingertip_wide_and_in_the_safe_area)
{
    for (const Phone *phone = PHONES; phone < PHONES + COUNT_OF(PHONES); phone++) {
        Player player = player_on(phone, "'puzzle': {'draft': true}");
        for (const char *key = "156bt"; *key != '\0'; key++) {
            player.ui->editor.option_bar = OPTION_BAR_NONE;
            player_key(&player, *key, 0);
            if (player.ui->editor.option_bar == OPTION_BAR_NONE) {
                player_key(&player, *key, 0);
            }
            assert_true(check_controls(&player, safe_area(phone)) > 50);
        }
        player_end(&player);
    }
}

TEST(a_finger_scrolls_the_menu_to_its_end_and_presses_nothing_on_the_way)
{
    for (const Phone *phone = PHONES; phone < PHONES + COUNT_OF(PHONES); phone++) {
        Player player = player_on(phone, "");
        const Widgets *widgets = &player.ui->editor.widgets;
        player_key(&player, KEY_F1 + 9, 0);
        ui_draw(player.ui);
        const Box menu = widgets_box(widgets, widgets->panels.items[widgets->panels.count - 1]);
        assert_true(holds(safe_area(phone), menu));
        Vec2 mute;
        assert_false(player_sees(&player, "Mute", &mute) && box_contains(menu, mute));
        for (int i = 0; i < 5; i++) {
            player_drag(&player, vec2(box_center(menu).x, menu.max.y - 20), box_center(menu));
            player_wait(&player, 90);
            ui_draw(player.ui);
        }
        Request request;
        assert_false(ui_next_request(player.ui, &request));
        assert_true(player_sees(&player, "Mute", &mute) && box_contains(menu, mute));
        player_click(&player, mute);
        assert_true(ui_is_muted(player.ui));
        player_end(&player);
    }
}

static Box option_bar_of(Player *player)
{
    ui_draw(player->ui);
    return widgets_box(&player->ui->editor.widgets, player->ui->option_bar_box);
}

TEST(upright_the_options_of_the_pen_and_of_time_take_two_rows_below_the_scene)
{
    const Phone plain = {.size = {390, 844}};
    for (const char *key = "13bt"; *key != '\0'; key++) {
        Player player = player_on(&plain, "");
        player_key(&player, *key, 0);
        if (player.ui->editor.option_bar == OPTION_BAR_NONE) {
            player_key(&player, *key, 0);
        }
        const Box bar = option_bar_of(&player);
        assert_in_range(box_size(bar).y, FINGERTIP, 2.5 * FINGERTIP);
        const Camera camera = viewport_camera(&player.ui->editor.viewport);
        assert_at_most(camera_to_pixels(camera, vec2(0, 680)).y, bar.min.y);
        player_end(&player);
    }
}

TEST(a_slider_and_its_reading_share_a_row_at_any_width)
{
    for (int width = 360; width <= 932; width += 22) {
        Player player = player_on(&(Phone){.size = {width, 390}}, "");
        player_key(&player, '5', 0);
        player.ui->editor.option_bar = OPTION_BAR_TOOL;
        Vec2 reading;
        assert_true(player_sees(&player, "30 rpm", &reading));
        ui_on_event(player.ui, &(Event){EVENT_MOVE, .at = {reading.x - 2 * FINGERTIP, reading.y}});
        assert_true(player_sees(&player, "Motor speed", NULL));
        if (width == 844) {
            assert_at_most(box_size(option_bar_of(&player)).y, 1.5 * FINGERTIP);
        }
        player_end(&player);
    }
}

TEST(upright_the_properties_make_way_for_the_plot_that_they_open)
{
    Player player = player_on(&PHONES[0], "'strokes': [{'points': [[500, 600], [700, 600]]}]");
    Editor *editor = &player.ui->editor;
    player_key(&player, 'a', MODIFIER_CTRL);
    editor->selection.panel.toggled = true;
    player_choose(&player, "Plot");
    Vec2 tab;
    assert_true(player_sees(&player, "Speed", &tab));
    assert_false(player_sees(&player, "Friction", NULL));
    player_click(&player, tab);
    assert_int_equal(editor->plot.shown, SERIES_SPEED);
    player_end(&player);
}

TEST(a_puzzles_words_go_while_a_panel_covers_their_start)
{
    Player player = player_on(&PHONES[1], "'title': 'Mine', 'puzzle': {'draft': true}");
    for (int presses = 0; presses < 3; presses++) {
        ui_draw(player.ui);
        assert_near(ui_shot(player.ui).title_fade, presses % 2, 0);
        player_key(&player, 'e', 0);
    }
    player_end(&player);
}

TEST(on_its_side_a_puzzle_of_mirrors_opens_with_no_options_over_its_sensors)
{
    for (int side = 0; side < 2; side++) {
        Player player = player_on(&PHONES[side], "'sensors': [{'at': [640, 540]}],"
                                                 "'puzzle': {'tools': ['pen', 'mirror']}");
        ui_set_world(player.ui, player.world, true);
        const Editor *editor = &player.ui->editor;
        assert_int_equal(player_sees(&player, "Pick the tool again for its inks.", NULL), side);
        assert_int_equal(editor->option_bar, side ? OPTION_BAR_NONE : OPTION_BAR_TOOL);
        const Vec2 sensor = camera_to_pixels(viewport_camera(&editor->viewport), vec2(640, 540));
        assert_false(widgets_cover(&editor->widgets, sensor));
        player.ui->editor.option_bar = OPTION_BAR_TOOL;
        assert_at_most(box_size(option_bar_of(&player)).x, 10 * FINGERTIP);

        Player sandbox = player_start("", true);
        ui_set_world(player.ui, sandbox.world, true);
        assert_false(player_sees(&player, "Pick the tool again for its inks.", NULL));
        player_end(&sandbox);
        player_end(&player);
    }
}

TEST(the_help_speaks_of_fingers_and_not_of_a_mouse)
{
    Player player = player_on(&PHONES[0], "");
    player_key(&player, KEY_F1, 0);
    assert_true(player_sees(&player, "Tap", NULL));
    assert_false(player_sees(&player, "Right drag", NULL));
    player_end(&player);
}

TEST(upright_one_button_goes_round_the_widths)
{
    Player player = player_on(&PHONES[0], "");
    player_key(&player, '1', 0);
    const Vec2 first = vec2_add(option_bar_of(&player).min, vec2(FINGERTIP / 2.0, FINGERTIP / 2.0));
    const double next[] = {14, 26, 4, 8};
    for (size_t i = 0; i < COUNT_OF(next); i++) {
        player_click(&player, first);
        assert_true(player.ui->editor.choices.pen.width == next[i]);
    }
    player_end(&player);
}

TEST(a_wide_world_opens_above_the_toolbar_with_no_thin_bar_to_press)
{
    Player player =
        player_on(&PHONES[0], "'size': [5120, 1080],"
                              "'view': {'at': [0, 360], 'size': [1280, 720], 'follow': 'car'},"
                              "'strokes': [{'id': 'car', 'points': [[300, 1000], [400, 1000]]}]");
    Editor *editor = &player.ui->editor;
    ui_set_world(player.ui, player.world, true);
    const Box toolbar = widgets_box(&editor->widgets, toolbar_box(&player.ui->actions));
    const Vec2 car = camera_to_pixels(viewport_camera(&editor->viewport), vec2(350, 1000));
    assert_at_most(car.y, toolbar.min.y - FINGERTIP);
    ui_draw(player.ui);
    const Vec2 scroll_bar = {box_center(toolbar).x, safe_area(&PHONES[0]).max.y - 4};
    assert_false(widgets_cover(&editor->widgets, scroll_bar));
    player_end(&player);
}

/* A front end gives an idle toy no frames, and so no time. */
TEST(taps_with_a_rest_between_them_are_no_double_tap)
{
    Player player = player_on(&PHONES[1], "'strokes': [{'points': [[300, 300], [600, 300]]}]");
    player_key(&player, '7', 0);
    player_click(&player,
                 camera_to_pixels(viewport_camera(&player.ui->editor.viewport), vec2(450, 300)));
    assert_false(selection_is_empty(&player.ui->editor));
    assert_false(ui_is_idle(player.ui));
    player_wait(&player, 30);
    assert_false(pointer_awaits_double_click(&player.ui->editor));
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_is_a_fingertip_wide_and_in_the_safe_area),
        cmocka_unit_test(a_finger_scrolls_the_menu_to_its_end_and_presses_nothing_on_the_way),
        cmocka_unit_test(upright_the_options_of_the_pen_and_of_time_take_two_rows_below_the_scene),
        cmocka_unit_test(a_slider_and_its_reading_share_a_row_at_any_width),
        cmocka_unit_test(upright_the_properties_make_way_for_the_plot_that_they_open),
        cmocka_unit_test(a_puzzles_words_go_while_a_panel_covers_their_start),
        cmocka_unit_test(on_its_side_a_puzzle_of_mirrors_opens_with_no_options_over_its_sensors),
        cmocka_unit_test(the_help_speaks_of_fingers_and_not_of_a_mouse),
        cmocka_unit_test(upright_one_button_goes_round_the_widths),
        cmocka_unit_test(a_wide_world_opens_above_the_toolbar_with_no_thin_bar_to_press),
        cmocka_unit_test(taps_with_a_rest_between_them_are_no_double_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
