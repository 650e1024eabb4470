/* Pause, steps, rewind, replays, the sky, and when the window may sleep. */
#include "player.h"

#include <time.h>

#define BALL "'strokes': [" FLOOR ", {'points': [[400, 100]]}]"

static uint32_t ticks(const Player *player)
{
    return world_replay(player->world).ticks;
}

TEST(ticks_follow_wall_time_at_any_frame_rate)
{
    const int rates[] = {24, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Player player = player_start("", false);
        for (int frame = 0; frame < 2 * rates[i]; frame++) {
            ui_advance(player.ui, 1.0 / rates[i], NULL, NULL);
        }
        assert_in_range(ticks(&player), 116, 120);
        player_end(&player);
    }
}

TEST(a_jittery_display_gets_one_tick_a_frame)
{
    Player player = player_start("", false);
    for (uint32_t frame = 1; frame <= 100; frame++) {
        ui_advance(player.ui, 1.0 / 60 + (frame % 2 ? -0.002 : 0.002), NULL, NULL);
        assert_int_equal(ticks(&player), frame);
    }
    player_end(&player);
}

static void dawdle(void *count)
{
    ++*(int *)count;
    nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
}

TEST(slow_ticks_are_not_made_up)
{
    Player player = player_start("", false);
    int count = 0;
    ui_advance(player.ui, 10, dawdle, &count);
    ui_advance(player.ui, 0, dawdle, &count);
    assert_int_equal(count, 1);
    player_end(&player);
}

TEST(slow_motion_moves_a_little_in_every_frame)
{
    Player player = player_start(
        "'gravity': [0, 0], 'lamps': [{'at': [900, 300], 'on': 'rod'}], 'strokes': [{'id': 'rod',"
        "'points': [[850, 300], [950, 300]], 'velocity': [180, 0], 'spin': 360}]",
        false);
    player_key(&player, 's', 0);
    player_wait(&player, 6);
    for (int i = 0; i < 12; i++) {
        const Frame *frame = ui_frame(player.ui);
        const Vec2 lamp = frame->lights.items[0].at;
        const double angle = frame->strokes.items[0].motion.pose.angle;
        const uint64_t version = frame->version;
        player_wait(&player, 1);
        frame = ui_frame(player.ui);
        assert_at(frame->lights.items[0].at, lamp.x + 1, 300, 1e-6);
        assert_near(frame->strokes.items[0].motion.pose.angle, angle + 2, 1e-6);
        assert_true(frame->version != version);
    }
    player_wait(&player, 30);
    player_key(&player, 'r', 0);
    assert_at(ui_frame(player.ui)->lights.items[0].at, 900, 300, 1e-6);
    player_end(&player);
}

TEST(motion_is_even_on_a_screen_of_any_rate)
{
    const int rates[] = {50, 60, 75, 120, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Player player =
            player_start("'gravity': [0, 0], 'strokes': [{'points': [[100, 300], [200, 300]],"
                         "'velocity': [180, 0]}]",
                         false);
        double before = 0;
        for (int frame = 0; frame < rates[i]; frame++) {
            ui_advance(player.ui, 1.0 / rates[i], NULL, NULL);
            const double x = ui_frame(player.ui)->strokes.items[0].motion.pose.offset.x;
            if (frame > 5) {
                assert_near(x - before, 180.0 / rates[i], 1e-6);
            }
            before = x;
        }
        assert_near(before, 180, rates[i] == TICKS_PER_SECOND ? 1e-6 : 3);
        player_end(&player);
    }
}

TEST(pause_step_and_slow_motion)
{
    Player player = player_start(BALL, false);
    player_key(&player, ' ', 0);
    player_send(&player, (Event){EVENT_KEY, .key = ' ', .repeat = true});
    player_wait(&player, 10);
    assert_int_equal(ticks(&player), 0);
    assert_true(ui_is_idle(player.ui) && player_sees(&player, "Paused", NULL));

    player_key(&player, '.', 0);
    assert_false(ui_is_idle(player.ui));
    player_wait(&player, 10);
    assert_int_equal(ticks(&player), 1);

    player_key(&player, 's', 0);
    player_key(&player, ' ', 0);
    player_wait(&player, 60);
    assert_int_equal(ticks(&player), 21);
    player_end(&player);
}

TEST(play_resumes_from_the_rewind_slider)
{
    Player player = player_start(BALL, false);
    player_key(&player, 'l', 0);
    player_wait(&player, 120);
    player_choose(&player, "Rewind");
    const Vec2 slider = player_find(&player, "Drag back in time");
    player_press(&player, slider);
    assert_true(player_sees(&player, "−1.0 s", NULL));
    player_glide(&player, vec2(0, slider.y));
    assert_at(player_center(&player, 1), 400, 100, 1e-9);
    player_glide(&player, vec2(1280, slider.y));
    assert_at(player_center(&player, 1), 400, 550, 1);
    player_glide(&player, vec2(0, slider.y));
    player_release(&player);
    player_key(&player, ' ', 0);
    player_wait(&player, 30);
    assert_at(player_center(&player, 1), 400, 225, 6);
    player_end(&player);
}

TEST(restart_keeps_the_drawing_and_redo_has_two_keys)
{
    Player player = player_start(BALL, false);
    player_click(&player, vec2(700, 200));
    player_wait(&player, 60);
    player_key(&player, 'r', 0);
    assert_at(player_center(&player, 1), 400, 100, 1e-9);
    assert_at(player_center(&player, 2), 700, 200, 1e-9);
    for (int shifted = 0; shifted < 2; shifted++) {
        player_key(&player, 'z', MODIFIER_CTRL);
        assert_int_equal(player_frame(&player)->strokes.count, 2);
        player_key(&player, shifted ? 'z' : 'y', MODIFIER_CTRL | (shifted ? MODIFIER_SHIFT : 0));
        assert_int_equal(player_frame(&player)->strokes.count, 3);
    }
    player_end(&player);
}

TEST(the_lantern_follows_and_the_wheel_aims_it)
{
    Player player = player_start("'lantern': true", false);
    player_move(&player, vec2(100, 100));
    player_move(&player, vec2(200, 300));
    player_wait(&player, 10);
    assert_non_null(player_frame(&player)->lantern);
    assert_at(player_frame(&player)->lantern->at, 200, 300, 0);
    assert_int_equal(world_replay(player.world).log.count, 1);
    assert_true(ui_is_idle(player.ui));

    player_key(&player, 'f', 0);
    player_send(&player, (Event){EVENT_WHEEL, .wheel = -3});
    player_wait(&player, 1);
    assert_true(player_frame(&player)->lantern->spread < 90);
    assert_near(player_frame(&player)->lantern->direction, 30, 1e-9);
    assert_near(ui_shot(player.ui).camera.scale, 1, 0);
    player_key(&player, 'f', 0);
    player_wait(&player, 1);
    assert_null(player_frame(&player)->lantern);
    player_end(&player);
}

TEST(the_day_runs_holds_and_is_set)
{
    Player player = player_start("'sky': {'hour': 6}", false);
    player_key(&player, 'd', 0);
    player_wait(&player, 150);
    player_key(&player, 'd', 0);
    player_wait(&player, 60);
    assert_near(player_frame(&player)->hour, 7, 1e-6);
    player_key(&player, '[', 0);
    assert_true(player_sees(&player, "06:30", NULL));
    player_choose(&player, "The hour");
    assert_near(player_frame(&player)->hour, 12, 0.02);
    player_end(&player);
}

TEST(a_replay_plays_until_the_player_takes_over)
{
    Player player = player_start("'lantern': true, " BALL, false);
    for (int i = 0; i < 3; i++) {
        player_wait(&player, 20);
        player_click(&player, vec2(600 + 50 * i, 200));
    }
    const Replay replay = world_replay(player.world);
    World *recorded = player.world;
    player.world = world_create_replay(&replay);
    world_destroy(recorded);
    ui_set_world(player.ui, player.world, false);

    player_move(&player, vec2(50, 50));
    player_wait(&player, 30);
    assert_true(player_sees(&player, "Replay", NULL));
    assert_int_equal(player_frame(&player)->strokes.count, 3);
    player_click(&player, vec2(100, 100));
    player_wait(&player, 60);
    assert_false(world_is_replaying(player.world));
    assert_int_equal(player_frame(&player)->strokes.count, 4);
    player_end(&player);
}

TEST(a_replay_that_cannot_go_on_says_why)
{
    Player player = player_start("", false);
    LoggedInput undo = {5, {.kind = INPUT_UNDO}};
    World *world = world_create_replay(&(Replay){scene_default(), {&undo, 1, 1}, 10});
    ui_set_world(player.ui, world, false);
    player_wait(&player, 20);
    assert_true(
        player_sees(&player, "The replay stopped: inputs[0]: There is nothing to undo.", NULL));
    player_key(&player, KEY_ESCAPE, 0);
    player_wait(&player, 1);
    assert_null(player.ui->editor.error.text);
    world_destroy(world);
    player_end(&player);
}

TEST(news_fades_and_errors_stay)
{
    Player player = player_start("", true);
    const uint64_t quiet = ui_draw(player.ui)->hash;
    ui_notify(player.ui, "Saved 100%s", false);
    assert_false(ui_is_idle(player.ui));
    assert_true(player_sees(&player, "Saved 100%s", NULL));
    player_wait(&player, 300);
    assert_true(ui_is_idle(player.ui));
    assert_int_equal(ui_draw(player.ui)->hash, quiet);

    ui_notify(player.ui, "The disk is full", true);
    ui_notify(player.ui, "Other news", false);
    ui_advance(player.ui, 60, NULL, NULL);
    assert_true(player_sees(&player, "Other news", NULL));
    player_wait(&player, 3000);
    assert_true(ui_is_idle(player.ui) && player_sees(&player, "The disk is full", NULL));
    player_key(&player, KEY_ESCAPE, 0);
    assert_int_equal(ui_draw(player.ui)->hash, quiet);
    player_end(&player);
}

TEST(only_a_token_levels_title_fades)
{
    Player player = player_start(
        "'puzzle': {}, 'strokes': [{'points': [[9, 9]], 'fixed': true, 'role': 'goal'}]", true);
    player_wait(&player, 120);
    assert_near(ui_shot(player.ui).title_fade, 0, 0);
    assert_false(ui_is_idle(player.ui));
    player_wait(&player, 130);
    assert_near(ui_shot(player.ui).title_fade, 1, 0);
    assert_true(ui_is_idle(player.ui));
    player_end(&player);

    player = player_start("'puzzle': {}", true);
    player_wait(&player, 250);
    assert_near(ui_shot(player.ui).title_fade, 0, 0);
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_follow_wall_time_at_any_frame_rate),
        cmocka_unit_test(a_jittery_display_gets_one_tick_a_frame),
        cmocka_unit_test(slow_ticks_are_not_made_up),
        cmocka_unit_test(slow_motion_moves_a_little_in_every_frame),
        cmocka_unit_test(motion_is_even_on_a_screen_of_any_rate),
        cmocka_unit_test(pause_step_and_slow_motion),
        cmocka_unit_test(play_resumes_from_the_rewind_slider),
        cmocka_unit_test(restart_keeps_the_drawing_and_redo_has_two_keys),
        cmocka_unit_test(the_lantern_follows_and_the_wheel_aims_it),
        cmocka_unit_test(the_day_runs_holds_and_is_set),
        cmocka_unit_test(a_replay_plays_until_the_player_takes_over),
        cmocka_unit_test(a_replay_that_cannot_go_on_says_why),
        cmocka_unit_test(news_fades_and_errors_stay),
        cmocka_unit_test(only_a_token_levels_title_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
