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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_is_a_fingertip_wide_and_in_the_safe_area),
        cmocka_unit_test(a_finger_scrolls_the_menu_to_its_end_and_presses_nothing_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
