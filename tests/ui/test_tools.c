/* Rope, pin, lamp, grab, erase and the puzzle maker's tools, from gesture to edit. */
#include <stdio.h>

#include "player.h"

#define BAR "{'points': [[300, 200], [500, 200]]}"

static const Lamp *first_lamp(const Player *player)
{
    require(player_frame(player)->items.lamps.count > 0, "there is no lamp");
    return &player_frame(player)->items.lamps.items[0];
}

static const Joint *first_joint(const Player *player)
{
    require(player_frame(player)->items.joints.count > 0, "there is no joint");
    return &player_frame(player)->items.joints.items[0];
}

static void undo_the_only_step(Player *player)
{
    assert_true(world_can_undo(player->world));
    player_key(player, 'z', MODIFIER_CTRL);
    assert_false(world_can_undo(player->world));
}

static void assert_one_input_a_tick(const Player *player)
{
    const InputLog log = world_replay(player->world).log;
    assert_true(log.count > 5);
    for (size_t i = 1; i < log.count; i++) {
        assert_true(log.items[i].tick > log.items[i - 1].tick);
    }
}

TEST(a_rope_carries_a_lamp)
{
    Player player = player_start("", false);
    player_key(&player, '6', 0);
    player_click(&player, vec2(700, 100));
    player_key(&player, '4', 0);
    player_click(&player, vec2(500, 100));
    assert_int_equal(player_frame(&player)->items.joints.count, 0);
    player_drag(&player, vec2(500, 100), vec2(700, 100));
    assert_int_equal(first_joint(&player)->kind, JOINT_ROPE);
    player_wait(&player, 50);
    assert_at(first_lamp(&player)->at, 500, 300, 30);
    player_end(&player);
}

TEST(a_pin_hinges_and_takes_a_motor)
{
    Player player = player_start("'strokes': [" BAR "]", true);
    player_choose(&player, "Pin");
    player_click(&player, vec2(800, 200));
    assert_true(player_sees(&player, "A pin goes on ink.", NULL));
    player_click(&player, vec2(400, 203));
    assert_true(first_joint(&player)->kind == JOINT_PIN && !first_joint(&player)->motorized);

    player_click(&player, vec2(400, 200));
    player_choose(&player, "Motor left");
    player_key(&player, ' ', 0);
    player_wait(&player, 60);
    assert_near(player_frame(&player)->strokes.items[0].motion.spin, -180, 9);

    const Vec2 slider = player_find(&player, "Motor speed");
    player_drag(&player, slider, vec2(1200, slider.y));
    assert_near(first_joint(&player)->motor, -720, 0);
    player_key(&player, 'z', MODIFIER_CTRL);
    assert_near(first_joint(&player)->motor, -180, 0);

    player_key(&player, KEY_ESCAPE, 0);
    player_choose(&player, "Free");
    assert_true(first_joint(&player)->motorized);
    player_click(&player, vec2(400, 200));
    player_choose(&player, "Brake");
    assert_true(first_joint(&player)->motorized && first_joint(&player)->motor == 0);
    player_end(&player);
}

TEST(a_car_drives_the_way_its_motors_say)
{
    Player player = player_start("'strokes': [" FLOOR "]", true);
    player_drag(&player, vec2(200, 490), vec2(400, 490));
    player_choose(&player, "Pin");
    player_choose(&player, "Motor right");
    player_click(&player, vec2(215, 490));
    player_click(&player, vec2(385, 490));
    player_choose(&player, "Pen");
    for (int x = 215; x <= 385; x += 170) {
        player_circle(&player, vec2(x, 490), 40, 355);
        player_wait(&player, 40);
        player_release(&player);
    }
    player_choose(&player, "Play");
    player_wait(&player, 180);
    assert_true(player_center(&player, 1).x > 550);
    player_end(&player);
}

TEST(a_lamp_goes_in_the_air_or_on_ink_and_a_drag_aims_it)
{
    Player player = player_start("'strokes': [" BAR "]", true);
    player_choose(&player, "Lamp");
    player_click(&player, vec2(400, 200));
    assert_int_equal(first_lamp(&player)->on, player_last_stroke(&player)->id);
    player_key(&player, 'z', MODIFIER_CTRL);
    player_drag(&player, vec2(800, 300), vec2(700, 400));
    assert_int_equal(first_lamp(&player)->on, NO_ID);
    assert_at(first_lamp(&player)->at, 800, 300, 0);
    assert_near(first_lamp(&player)->direction, 135, 1e-9);
    assert_true(first_lamp(&player)->spread < 90);
    player_end(&player);
}

TEST(handles_and_options_shape_a_lamp)
{
    Player player = player_start("'lamps': [{'at': [600, 250], 'reach': 500}]", true);
    player_choose(&player, "Lamp");
    player_click(&player, vec2(603, 250));
    assert_false(world_can_undo(player.world));

    Vec2 handle = player_find(&player, "Reach");
    player_drag(&player, handle, vec2_add(handle, vec2(0, 30)));
    assert_near(first_lamp(&player)->reach, 800, 1);
    undo_the_only_step(&player);

    handle = player_find(&player, "Soft");
    player_drag(&player, handle, vec2_add(handle, vec2(18, 0)));
    assert_near(first_lamp(&player)->radius, 30, 0.1);
    player_drag(&player, player_find(&player, "Aim"), vec2(400, 250));
    assert_near(fabs(first_lamp(&player)->direction), 180, 1e-9);
    player_drag(&player, player_find(&player, "Spread"), vec2(500, 150));
    assert_near(first_lamp(&player)->spread, 90, 1e-9);

    player_choose(&player, "Green");
    assert_int_equal(first_lamp(&player)->color >> 8 & 0xFF, 0xFF);
    const Vec2 slider = vec2_add(player_find(&player, "Brightness"), vec2(100, 0));
    player_drag(&player, slider, vec2(1200, slider.y));
    assert_near(first_lamp(&player)->intensity, 4, 0);
    assert_int_equal(player_frame(&player)->items.lamps.count, 1);
    player_end(&player);
}

TEST(an_option_leaves_alone_what_was_only_just_placed)
{
    Player player = player_start("'puzzle': {'draft': true}, 'strokes': [" BAR "]", true);
    const char *const colors[] = {"Red", "Green", "Blue"};
    player_key(&player, '6', 0);
    player_key(&player, '6', 0);
    for (int i = 0; i < 3; i++) {
        player_choose(&player, colors[i]);
        player_click(&player, vec2(200 + 400 * i, 400));
    }
    for (int i = 0; i < 3; i++) {
        assert_int_equal(player_frame(&player)->items.lamps.items[i].color >> (16 - 8 * i) & 0xFF,
                         0xFF);
    }
    player_click(&player, vec2(1000, 400));
    player_choose(&player, "Red");
    assert_int_equal(player_frame(&player)->items.lamps.items[2].color, first_lamp(&player)->color);

    player_key(&player, '5', 0);
    player_choose(&player, "Motor left");
    player_click(&player, vec2(320, 200));
    player_choose(&player, "Motor right");
    assert_near(first_joint(&player)->motor, -180, 0);

    player_key(&player, '9', 0);
    player_click(&player, vec2(700, 100));
    player_choose(&player, "Wants dark");
    assert_false(player_frame(&player)->sensors.items[0].sensor.wants_dark);
    player_end(&player);
}

TEST(every_handle_can_be_taken_wherever_the_lamp_is)
{
    const char *const names[] = {"Aim", "Spread", "Reach", "Soft"};
    for (int place = 0; place < 9; place++) {
        Player player = player_start("", true);
        const int row = place / 3;
        player_key(&player, '6', 0);
        player_click(&player, vec2(20 + 560 * (place % 3), 20 + 290 * row));
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            player_press(&player, player_find(&player, names[i]));
            for (size_t other = 0; other < COUNT_OF(names); other++) {
                assert_int_equal(player_sees(&player, names[other], NULL), other == i);
            }
            player_release(&player);
        }
        player_end(&player);
    }
}

TEST(the_right_button_drags_a_lamp_as_one_step)
{
    Player player = player_start("'lamps': [{'at': [600, 250]}, {'at': [100, 100]}]", false);
    player.button = BUTTON_RIGHT;
    player_press(&player, vec2(605, 250));
    player_glide(&player, vec2(805, 350));
    player_wait(&player, 1);
    assert_at(first_lamp(&player)->at, 800, 350, 1e-9);
    player_release(&player);
    assert_one_input_a_tick(&player);
    undo_the_only_step(&player);
    assert_at(first_lamp(&player)->at, 600, 250, 0);

    player_press(&player, vec2(700, 250));
    player_glide(&player, vec2(900, 250));
    assert_true(first_lamp(&player)->at.x > 850);
    player_key(&player, KEY_ESCAPE, 0);
    player_release(&player);
    assert_at(first_lamp(&player)->at, 600, 250, 0);
    player_end(&player);
}

TEST(the_hand_lifts_and_throws)
{
    Player player =
        player_start("'strokes': [" FLOOR ", {'points': [[380, 550], [420, 550]]}]", false);
    player_key(&player, '7', 0);
    player_press(&player, vec2(400, 550));
    player_glide(&player, vec2(400, 200));
    player_wait(&player, 40);
    assert_at(player_center(&player, 1), 400, 200, 15);
    player_glide(&player, vec2(600, 200));
    player_release(&player);
    assert_one_input_a_tick(&player);
    player_wait(&player, 20);
    assert_true(player_center(&player, 1).x > 720);
    undo_the_only_step(&player);
    player_end(&player);
}

TEST(while_paused_the_hand_moves_and_turns)
{
    Player player = player_start("'strokes': [" BAR "]", true);
    player_key(&player, '7', 0);
    player_drag(&player, vec2(320, 200), vec2(420, 400));
    assert_at(player_center(&player, 0), 500, 400, 1e-6);
    player_drag(&player, player_find(&player, "Turn"), vec2(700, 400));
    assert_near(player_frame(&player)->strokes.items[0].motion.pose.angle, 90, 1e-6);
    assert_at(player_center(&player, 0), 500, 400, 1e-6);
    player_key(&player, 'z', MODIFIER_CTRL);
    undo_the_only_step(&player);
    assert_at(player_center(&player, 0), 400, 200, 1e-6);
    player_end(&player);
}

TEST(one_sweep_of_the_eraser_is_one_step)
{
    Player player = player_start("'strokes': [" BAR ", {'points': [[300, 300], [500, 300]]},"
                                 "{'points': [[0, 500], [900, 500], [0, 600]], 'fixed': true,"
                                 " 'filled': true, 'ground': true}], 'lamps': [{'at': [400, 400]}]",
                                 true);
    player_key(&player, '8', 0);
    player_press(&player, vec2(400, 100));
    player_move(&player, vec2(400, 250));
    player_wait(&player, 1);
    assert_int_equal(player_frame(&player)->strokes.count, 2);
    player_move(&player, vec2(400, 520));
    player_release(&player);
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    assert_int_equal(player_frame(&player)->items.lamps.count, 0);
    undo_the_only_step(&player);
    assert_int_equal(player_frame(&player)->strokes.count, 3);
    player_end(&player);
}

TEST(erasing_a_pin_spares_its_stroke)
{
    Player player = player_start("'strokes': [{'id': 'a', 'points': [[300, 200], [500, 200]]}],"
                                 "'joints': [{'kind': 'pin', 'at': [400, 200], 'a': 'a'}]",
                                 true);
    player_key(&player, '8', 0);
    player_drag(&player, vec2(400, 200), vec2(430, 200));
    assert_int_equal(player_frame(&player)->items.joints.count, 0);
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    player_end(&player);
}

TEST(a_pin_through_three_strokes_has_one_motor_and_is_erased_whole)
{
    Player player = player_start("'strokes': [" BAR "]", true);
    player_drag(&player, vec2(400, 100), vec2(400, 300));
    player_drag(&player, vec2(330, 130), vec2(470, 270));
    player_choose(&player, "Pin");
    player_choose(&player, "Motor left");
    player_click(&player, vec2(400, 200));
    player_click(&player, vec2(400, 200));
    player_choose(&player, "Motor right");
    double speeds = 0;
    assert_int_equal(player_frame(&player)->items.joints.count, 3);
    ARRAY_EACH (const Joint, joint, player_frame(&player)->items.joints) {
        assert_int_equal(joint->kind, JOINT_PIN);
        speeds += joint->motor;
    }
    assert_near(speeds, 180, 0);
    player_key(&player, '8', 0);
    player_click(&player, vec2(400, 200));
    assert_int_equal(player_frame(&player)->items.joints.count, 0);
    assert_int_equal(player_frame(&player)->strokes.count, 3);
    player_end(&player);
}

TEST(a_puzzle_keeps_its_own_pieces_and_says_so)
{
    Player player = player_start("'strokes': [" BAR "], 'lamps': [{'at': [900, 300]}],"
                                 "'puzzle': {'tools': ['pen']}",
                                 true);
    player_drag(&player, vec2(300, 300), vec2(500, 300));
    player_choose(&player, "Grab");
    assert_ptr_equal(player.ui->editor.tool, &TOOL_PEN);
    player_choose(&player, "Erase");
    player_drag(&player, vec2(400, 100), vec2(400, 400));
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    assert_true(player_sees(&player, "That is part of the puzzle.", NULL));

    player_key(&player, 'l', 0);
    player_key(&player, ']', 0);
    player.button = BUTTON_RIGHT;
    player_drag(&player, vec2(900, 300), vec2(800, 300));
    assert_at(first_lamp(&player)->at, 900, 300, 0);
    assert_null(player_frame(&player)->lantern);
    assert_near(player_frame(&player)->hour, 0, 0);
    player_end(&player);
}

TEST(a_draft_has_sensors_and_zones)
{
    Player player = player_start("'puzzle': {'draft': true}", true);
    player_choose(&player, "Sensor");
    player_click(&player, vec2(300, 300));
    player_click(&player, vec2(300, 300));
    player_choose(&player, "Wants dark");
    player_choose(&player, "Red light");
    player_drag(&player, vec2(310, 300), vec2(510, 300));
    assert_int_equal(player_frame(&player)->sensors.count, 1);
    const Sensor *sensor = &player_frame(&player)->sensors.items[0].sensor;
    assert_true(sensor->wants_dark && sensor->color == 0xFFFF0000U);
    assert_at(sensor->at, 500, 300, 1e-9);

    player_choose(&player, "No-draw zone");
    player_drag(&player, vec2(900, 400), vec2(700, 100));
    player_drag(&player, vec2(800, 200), vec2(850, 200));
    assert_int_equal(player_frame(&player)->items.zones.count, 1);
    assert_at(player_frame(&player)->items.zones.items[0].at, 750, 100, 1e-9);
    assert_at(player_frame(&player)->items.zones.items[0].size, 200, 300, 1e-9);

    player_choose(&player, "Erase");
    player_click(&player, vec2(800, 200));
    player_click(&player, vec2(520, 300));
    assert_int_equal(
        player_frame(&player)->items.zones.count + player_frame(&player)->sensors.count, 0);
    player_end(&player);
}

TEST(a_see_saw_can_be_pinned_last)
{
    Player player =
        player_start("'strokes': [{'points': [[400, 560], [400, 390]], 'fixed': true}]", true);
    player_drag(&player, vec2(300, 400), vec2(500, 400));
    assert_int_equal(player_frame(&player)->strokes.count, 3);
    player_key(&player, '5', 0);
    player_click(&player, vec2(401, 402));
    player_click(&player, vec2(401, 402));
    player_choose(&player, "Motor right");
    player_key(&player, ' ', 0);
    player_wait(&player, 30);

    /* A quarter turn has taken the plank, in one piece, through its stand. */
    const Vec2 left = player_center(&player, 1);
    const Vec2 right = player_center(&player, 2);
    assert_at(vec2_lerp(left, right, 0.5), 400, 400, 1);
    assert_at(left, 400, 345, 10);
    player_end(&player);
}

TEST(a_jib_drawn_from_a_mast_can_be_pinned_to_it)
{
    Player player =
        player_start("'strokes': [{'points': [[400, 560], [400, 190]], 'fixed': true}]", true);
    player_drag(&player, vec2(400, 200), vec2(600, 200));
    player_key(&player, '5', 0);
    player_click(&player, vec2(400, 200));
    player_key(&player, ' ', 0);
    player_wait(&player, 50);
    const Vec2 jib = player_center(&player, 1);
    assert_near(vec2_distance(jib, vec2(409, 200)), 95.5, 2);
    assert_at_most(jib.x, 450);
    player_end(&player);
}

TEST(a_scene_chooses_the_light_in_the_hand)
{
    Player player = player_start("'lantern': true, 'lantern_color': '#7dff1a'", false);
    player_wait(&player, 2);
    assert_int_equal(player_frame(&player)->lantern->color, 0xFF7DFF1AU);
    assert_near(player_frame(&player)->lantern->spread, 360, 0);
    player_end(&player);

    player = player_start("'flashlight': true", false);
    player_wait(&player, 2);
    assert_at_most(player_frame(&player)->lantern->spread, 90);
    player_end(&player);
}

/* Of the interface alone, over a scene whose arm is driven round or against a post. */
static uint64_t overlay_after_two_seconds(const char *post)
{
    char members[400];
    snprintf(members, sizeof members,
             "'strokes': [{'points': [[500, 300], [600, 300]], 'id': 'arm'}, "
             "{'points': %s, 'fixed': true}], "
             "'joints': [{'kind': 'pin', 'a': 'arm', 'at': [500, 300], 'motor': 180}]",
             post);
    Player player = player_start(members, false);
    player_wait(&player, 120);
    const uint64_t hash = ui_draw(player.ui)->hash;
    player_end(&player);
    return hash;
}

TEST(a_motor_is_marked_only_while_it_is_blocked)
{
    const uint64_t turning = overlay_after_two_seconds("[[900, 340], [900, 400]]");
    assert_true(overlay_after_two_seconds("[[800, 340], [800, 400]]") == turning);
    assert_true(overlay_after_two_seconds("[[560, 340], [560, 400]]") != turning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_carries_a_lamp),
        cmocka_unit_test(a_pin_hinges_and_takes_a_motor),
        cmocka_unit_test(a_car_drives_the_way_its_motors_say),
        cmocka_unit_test(a_lamp_goes_in_the_air_or_on_ink_and_a_drag_aims_it),
        cmocka_unit_test(handles_and_options_shape_a_lamp),
        cmocka_unit_test(an_option_leaves_alone_what_was_only_just_placed),
        cmocka_unit_test(every_handle_can_be_taken_wherever_the_lamp_is),
        cmocka_unit_test(the_right_button_drags_a_lamp_as_one_step),
        cmocka_unit_test(the_hand_lifts_and_throws),
        cmocka_unit_test(while_paused_the_hand_moves_and_turns),
        cmocka_unit_test(one_sweep_of_the_eraser_is_one_step),
        cmocka_unit_test(erasing_a_pin_spares_its_stroke),
        cmocka_unit_test(a_pin_through_three_strokes_has_one_motor_and_is_erased_whole),
        cmocka_unit_test(a_puzzle_keeps_its_own_pieces_and_says_so),
        cmocka_unit_test(a_draft_has_sensors_and_zones),
        cmocka_unit_test(a_see_saw_can_be_pinned_last),
        cmocka_unit_test(a_jib_drawn_from_a_mast_can_be_pinned_to_it),
        cmocka_unit_test(a_scene_chooses_the_light_in_the_hand),
        cmocka_unit_test(a_motor_is_marked_only_while_it_is_blocked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
