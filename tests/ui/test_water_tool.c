/* The Water tool and the eraser, from gesture to drops. */
#include "player.h"

#define CUP "{'points': [[500, 300], [500, 500], [700, 500], [700, 300]], 'fixed': true}"

static size_t drops_in(const Player *player)
{
    return world_water(player->world)->drops.count;
}

TEST(holding_a_button_or_a_finger_pours_one_step_of_undo)
{
    for (int64_t finger = 0; finger <= 1; finger++) {
        Player player = player_start("'strokes': [" CUP "]", false);
        player.finger = finger;
        player_choose(&player, "Water");
        player_press(&player, vec2(600, 350));
        player_wait(&player, 45);
        player_release(&player);
        const size_t poured = drops_in(&player);
        assert_near(poured, 0.75 * 8000 / DROP_AREA, 20);
        player_wait(&player, 10);
        assert_int_equal(drops_in(&player), poured);
        player_key(&player, 'z', MODIFIER_CTRL);
        assert_int_equal(drops_in(&player), 0);
        assert_false(world_can_undo(player.world));
        player_end(&player);
    }
}

TEST(a_tap_is_aimed_by_a_drag_and_rides_on_the_ink_under_it)
{
    Player player = player_start("'strokes': [" CUP "]", false);
    player_choose(&player, "Water");
    player_choose(&player, "Tap");
    player_drag(&player, vec2(300, 200), vec2(200, 203));
    player_drag(&player, vec2(500, 340), vec2(600, 340));
    const Frame *frame = player_frame(&player);
    assert_int_equal(frame->items.taps.count, 2);
    const Tap *taps = frame->items.taps.items;
    assert_true(taps[0].on == NO_ID && taps[1].on == frame->strokes.items[0].id);
    assert_near(fabs(taps[0].direction), 180, 0);
    assert_near(taps[1].direction, 0, 0);
    player_wait(&player, 10);
    assert_at_most(30, drops_in(&player));
    player_end(&player);
}

TEST(an_eraser_that_begins_in_water_leaves_the_cup)
{
    Player player =
        player_start("'strokes': [" CUP "], 'water': {'fill': [[505, 420, 190, 75]]}", true);
    const size_t full = drops_in(&player);
    player_key(&player, '8', 0);
    player_drag(&player, vec2(600, 460), vec2(760, 460));
    assert_at_most(drops_in(&player), full - 100);
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    player_key(&player, 'z', MODIFIER_CTRL);
    assert_int_equal(drops_in(&player), full);
    player_end(&player);
}

TEST(taps_say_that_they_have_paused)
{
    Player player = player_start("'walls': true, 'water': {'fill': [[0, 158, 1280, 562]]},"
                                 "'taps': [{'at': [100, 50], 'rate': 100000}]",
                                 false);
    player_wait(&player, 3);
    Vec2 at;
    assert_true(
        player_sees(&player, "The scene can hold no more water, so the taps have paused.", &at));
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_a_button_or_a_finger_pours_one_step_of_undo),
        cmocka_unit_test(a_tap_is_aimed_by_a_drag_and_rides_on_the_ink_under_it),
        cmocka_unit_test(an_eraser_that_begins_in_water_leaves_the_cup),
        cmocka_unit_test(taps_say_that_they_have_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
