/* The selection's panel and handles: typing numbers, and keeping out of each other's way. */
#include "player.h"

#include <stdio.h>

/* Numbered: body 1, wheel 2; pin 3, and spring 4, which ends on the pin. */
#define SPRUNG                                                                                     \
    "'strokes': [{'id': 'body', 'points': [[400, 200], [600, 200]]},"                              \
    "{'id': 'wheel', 'points': [[500, 400]], 'width': 80}],"                                       \
    "'joints': [{'kind': 'pin', 'a': 'wheel', 'at': [500, 400], 'motor': 90},"                     \
    "{'kind': 'spring', 'a': 'wheel', 'b': 'body', 'from': [500, 400], 'to': [500, 200],"          \
    "'stiffness': 123.456789}]"

static Player start_by_clicking(const char *members, Vec2 at)
{
    Player player = player_start(members, true);
    player_key(&player, '7', 0);
    player_click(&player, at);
    player_wait(&player, 30);
    return player;
}

/* Clicks the figure on the row of this name, and types over it unless `text` is NULL. */
static void type_into(Player *player, const char *name, const char *text, int last_key)
{
    const double y = player_find(player, name).y;
    player_click(player, vec2(player->ui->editor.selection.panel.at.x + 225, y));
    require(ui_is_typing(player->ui), "%s cannot be typed", name);
    for (; text != NULL && *text != '\0'; text++) {
        player_send(player, (Event){EVENT_TEXT, .text = {*text}});
    }
    player_key(player, last_key, 0);
    assert_false(ui_is_typing(player->ui));
}

static const Joint *joint_numbered(const Player *player, Id id)
{
    return ARRAY_FIND_ID(player_frame(player)->items.joints, id);
}

TEST(a_typed_number_is_exact_and_one_step)
{
    Player player = start_by_clicking(SPRUNG, vec2(500, 280));
    type_into(&player, "Stiffness", "39,48 N/m", KEY_ENTER);
    assert_near(joint_numbered(&player, 4)->stiffness, 39.48, 0);
    player_key(&player, 'z', MODIFIER_CTRL);
    assert_false(world_can_undo(player.world));

    player_click(&player, vec2(420, 200));
    type_into(&player, "Mass", "2.5", KEY_ENTER);
    assert_true(player_sees(&player, "2.50 kg", NULL));
    type_into(&player, "Width", "6.00308", KEY_ENTER);
    assert_true(player_sees(&player, "6 px", NULL));
    player_end(&player);
}

TEST(a_wrong_dropped_or_untouched_number_changes_nothing)
{
    Player player = start_by_clicking(SPRUNG, vec2(500, 280));
    type_into(&player, "Stiffness", NULL, KEY_ENTER);
    type_into(&player, "Stiffness", "100", KEY_ESCAPE);
    static const char *const wrong[] = {"0", "-7", "1e9", "nan", "inf", "soft", "12 kg", "N/m"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        type_into(&player, "Stiffness", wrong[i], KEY_ENTER);
        assert_true(player_sees(&player, "Stiffness is a number from 5 to 50000.", NULL));
    }
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(a_puzzle_shows_mass_but_lets_none_be_typed)
{
    Player player = player_start("'puzzle': {'ink': 900, 'tools': ['pen', 'grab']}", true);
    player_drag(&player, vec2(400, 300), vec2(500, 300));
    player_key(&player, '7', 0);
    player_click(&player, vec2(430, 300));
    const double y = player_find(&player, "Mass").y;
    player_click(&player, vec2(player.ui->editor.selection.panel.at.x + 225, y));
    assert_false(ui_is_typing(player.ui));
    player_end(&player);
}

TEST(a_click_on_a_pin_takes_it_and_not_the_spring_that_ends_there)
{
    Player player = start_by_clicking(SPRUNG, vec2(500, 397));
    assert_int_equal(selection_only(&player.ui->editor), 3);
    type_into(&player, "Speed", "45", KEY_ENTER);
    assert_near(joint_numbered(&player, 3)->motor, 270, 0);
    player_end(&player);
}

TEST(a_whole_machine_can_be_followed)
{
    Player player = start_by_clicking(SPRUNG, vec2(420, 200));
    player_key(&player, 'a', MODIFIER_CTRL);
    for (Id followed = 2; followed-- > 0;) {
        player_choose(&player, "Follow");
        assert_int_equal(world_document(player.world)->settings.view.follow, followed);
    }
    player_end(&player);
}

TEST(turn_and_flip_stay_apart_at_the_windows_edges)
{
    static const double edges[] = {6, 1274};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        char members[80];
        snprintf(members, sizeof members, "'strokes': [{'points': [[%g, 400]]}]", edges[i]);
        Player player = start_by_clicking(members, vec2(edges[i], 400));
        assert_true(fabs(player_find(&player, "Turn").x - player_find(&player, "Flip").x) > 56);
        player_end(&player);
    }
}

TEST(the_panel_makes_way_for_the_scenes_settings)
{
    Player player = start_by_clicking("'strokes': [{'points': [[60, 330]]}]", vec2(60, 330));
    const Vec2 before = player.ui->editor.selection.panel.at;
    player_key(&player, 'e', 0);
    const double last_row = player_find(&player, "View").y;
    assert_true(before.y < last_row && player.ui->editor.selection.panel.at.y > before.y);
    player_end(&player);
}

TEST(the_panel_keeps_out_of_the_top_right_corner)
{
    Player player = start_by_clicking("'strokes': [{'points': [[900, 30]]}]", vec2(900, 30));
    assert_true(player_sees(&player, "Mass", NULL));
    const Vec2 corner = player.ui->editor.selection.panel.at;
    assert_true(corner.x > 900 && corner.y >= 72);
    player_end(&player);
}

TEST(a_winch_does_not_take_a_cars_speed)
{
    Player player = player_start("'strokes': [" FLOOR "]", true);
    player_choose(&player, "Pin");
    player_choose(&player, "Drive");
    assert_true(player_sees(&player, "90 rpm", NULL));
    player_choose(&player, "The Up and Down arrows work the motor");
    assert_true(player_sees(&player, "30 rpm", NULL));
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_number_is_exact_and_one_step),
        cmocka_unit_test(a_wrong_dropped_or_untouched_number_changes_nothing),
        cmocka_unit_test(a_puzzle_shows_mass_but_lets_none_be_typed),
        cmocka_unit_test(a_click_on_a_pin_takes_it_and_not_the_spring_that_ends_there),
        cmocka_unit_test(a_whole_machine_can_be_followed),
        cmocka_unit_test(turn_and_flip_stay_apart_at_the_windows_edges),
        cmocka_unit_test(the_panel_makes_way_for_the_scenes_settings),
        cmocka_unit_test(the_panel_keeps_out_of_the_top_right_corner),
        cmocka_unit_test(a_winch_does_not_take_a_cars_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
