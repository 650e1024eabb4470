/* Labels and the plot. */
#include "player.h"

#include <stdio.h>

#include "support/from_text.h"

#define BALL "{'id': 'ball', 'points': [[400, 220]], 'width': 40, 'mass': 2}"

static void type(Player *player, const char *text)
{
    Event event = {.kind = EVENT_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    player_key(player, text[0], 0);
    player_send(player, event);
}

static LabelArray labels(const Player *player)
{
    return player_frame(player)->items.labels;
}

TEST(a_label_is_typed_changed_moved_and_erased_in_one_undo_each)
{
    Player player = player_start("'strokes': [" BALL "]", true);
    player_choose(&player, "Label");
    player_click(&player, vec2(700, 300));
    assert_true(ui_is_typing(player.ui));
    type(&player, "2 %s é");
    player_key(&player, KEY_ENTER, 0);
    assert_ptr_equal(player.ui->editor.tool, &TOOL_LABEL);
    assert_string_equal(labels(&player).items[0].text, "2 %s é");
    assert_int_equal(labels(&player).items[0].on, NO_ID);

    player_click(&player, vec2(710, 300));
    type(&player, "dropped");
    player_key(&player, KEY_ESCAPE, 0);
    player_click(&player, vec2(710, 300));
    type(&player, "ball");
    player_click(&player, vec2(100, 100));
    assert_false(ui_is_typing(player.ui));
    assert_int_equal(labels(&player).count, 1);
    assert_string_equal(labels(&player).items[0].text, "ball");

    player_drag(&player, vec2(700, 300), vec2(400, 185));
    world_run(player.world, 0.5);
    assert_at(labels(&player).items[0].at, 400, player_center(&player, 0).y - 35, 1e-6);
    player_key(&player, '8', 0);
    player_click(&player, vec2_add(labels(&player).items[0].at, vec2(12, 0)));
    assert_true(labels(&player).count == 0 && player_frame(&player)->strokes.count == 1);
    for (int change = 0; change < 4; change++) {
        assert_true(world_can_undo(player.world));
        player_key(&player, 'z', MODIFIER_CTRL);
    }
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(a_finger_types_on_a_phone_and_no_text_leaves_no_label)
{
    Player player = player_start("", true);
    ui_resize(player.ui, 390, 844, 1);
    player_key(&player, 'a', 0);
    player.finger = 1;
    player_click(&player, vec2(380, 500));
    player_choose(&player, "H");
    player_choose(&player, "i");
    const Widgets *widgets = &player.ui->editor.widgets;
    ARRAY_EACH (const Box, panel, widgets->panels) {
        assert_true(box_contains(widgets->window, panel->min) &&
                    box_contains(widgets->window, panel->max));
    }
    player_click(&player, vec2(100, 100));
    assert_string_equal(labels(&player).items[0].text, "Hi");

    player_click(&player, vec2(380, 500));
    player_click(&player, vec2_add(player_find(&player, "Delete"), vec2(20, 0)));
    player_click(&player, vec2(100, 100));
    assert_int_equal(labels(&player).count, 0);
    player_end(&player);
}

static void open_plot(Player *player, Vec2 at)
{
    player_key(player, '7', 0);
    player_click(player, at);
    player_choose(player, "Plot");
    player_key(player, KEY_ESCAPE, 0);
}

/* Reads the row of the CSV at `*text`, and moves on to the next. */
static void read_row(const char **text, double *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *end;
        cells[i] = strtod(*text, &end);
        require(end > *text && *end == (i + 1 < count ? ',' : '\n'), "bad row: %.40s", *text);
        *text = end + 1;
    }
}

static const char *csv_rows(Player *player)
{
    return strchr(ui_plot_csv(player->ui, &player->arena), '\n') + 1;
}

static void assert_free_fall(Player *player, int ticks)
{
    const char *text = csv_rows(player);
    for (int tick = 0; tick <= ticks; tick++) {
        const double t = tick / 60.0;
        const double expected[] = {t,  5 - 5 * t * t, 10 * t, 100 * t * t, 100 - 100 * t * t, 0,
                                   100};
        double cells[COUNT_OF(expected)];
        read_row(&text, cells, COUNT_OF(cells));
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            assert_near(cells[i], expected[i], i < 3 ? 0.03 : 0.6);
        }
    }
    assert_string_equal(text, "");
}

TEST(the_plot_of_a_fall_is_the_textbooks_and_rewinds)
{
    Player player = player_start("'strokes': [" BALL "]", true);
    open_plot(&player, vec2(400, 220));
    player_key(&player, ' ', 0);
    player_wait(&player, 48);
    assert_free_fall(&player, 48);
    player_choose(&player, "Speed");
    assert_true(player_sees(&player, "8.00 m/s", NULL));
    playback_scrub(&player.ui->editor, 30);
    assert_free_fall(&player, 18);
    player_key(&player, ' ', 0);
    player_wait(&player, 6);
    assert_free_fall(&player, 24);

    player_choose(&player, "CSV");
    Request request;
    assert_true(ui_next_request(player.ui, &request) && request.kind == REQUEST_SAVE_PLOT);
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(the_plot_begins_where_a_stroke_was_put_while_paused)
{
    Player player = player_start("'strokes': [" BALL "]", true);
    open_plot(&player, vec2(400, 220));
    player_drag(&player, vec2(400, 220), vec2(400, 320));
    player_wait(&player, 2);
    assert_true(player_sees(&player, "4.00 m", NULL));
    player_key(&player, ' ', 0);
    player_wait(&player, 5);
    const char *text = csv_rows(&player);
    double cells[7];
    read_row(&text, cells, COUNT_OF(cells));
    assert_true(cells[0] == 0 && fabs(cells[1] - 4) < 1e-6);
    player_end(&player);
}

TEST(a_weight_on_a_spring_trades_energy_and_keeps_the_sum)
{
    Player player = player_start("'strokes': [" BALL "], 'joints': [{'kind': 'spring', 'a': 'ball',"
                                 "'from': [400, 220], 'to': [400, 20], 'stiffness': 20}]",
                                 true);
    open_plot(&player, vec2(412, 230));
    player_key(&player, ' ', 0);
    player_wait(&player, 120);
    double most_elastic = 0;
    for (const char *text = csv_rows(&player); *text != '\0';) {
        double cells[7];
        read_row(&text, cells, COUNT_OF(cells));
        most_elastic = greater(most_elastic, cells[5]);
        assert_near(cells[6], 100, 1);
    }
    assert_near(most_elastic, 40, 1);
    player_end(&player);
}

TEST(a_sensor_is_placed_in_a_sandbox_and_plotted)
{
    Player player = player_start("'lamps': [{'at': [400, 300], 'reach': 400, 'radius': 0}]", true);
    player_choose(&player, "Label");
    player_choose(&player, "Sensor");
    player_click(&player, vec2(600, 300));
    open_plot(&player, vec2(600, 300));
    assert_contains(ui_plot_csv(player.ui, &player.arena), "time (s),reading\n");
    const char *text = csv_rows(&player);
    double cells[2];
    read_row(&text, cells, 2);
    assert_near(cells[1], 0.5, 0.01);
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_is_typed_changed_moved_and_erased_in_one_undo_each),
        cmocka_unit_test(a_finger_types_on_a_phone_and_no_text_leaves_no_label),
        cmocka_unit_test(the_plot_of_a_fall_is_the_textbooks_and_rewinds),
        cmocka_unit_test(the_plot_begins_where_a_stroke_was_put_while_paused),
        cmocka_unit_test(a_weight_on_a_spring_trades_energy_and_keeps_the_sum),
        cmocka_unit_test(a_sensor_is_placed_in_a_sandbox_and_plotted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
