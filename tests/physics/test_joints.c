#include "kit.h"
#include "support/pile.h"

TEST(a_hung_rod_swings_with_the_textbook_period)
{
    Rig rig = rig_create();
    const double length = 300;
    const Id rod = rig_add_line(&rig, vec2(0, 0), vec2_scale(vec2_from_degrees(85), length), 2);
    rig_add_joint(&rig, pin(rod, NO_ID, vec2(0, 0)));
    int swings = 0;
    int tick = 0;
    for (double before = 1; swings < 21; tick++) {
        assert_true(rig_step(&rig));
        const double x = rig_point(&rig, rod, 1).x;
        swings += x * before < 0;
        before = x;
    }
    const double period = 2 * PI * sqrt(2 * length / (3 * 1000));
    assert_near(tick * 1.0 / TICKS_PER_SECOND / 10.25, period, 0.005 * period);
    assert_at_most(vec2_length(rig_point(&rig, rod, 0)), 0.1);
    rig_destroy(&rig);
}

TEST(a_motor_holds_its_speed)
{
    const double speeds[] = {0.5, -10, 90, -360, 720, 1400};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        Rig rig = rig_create();
        const double speed = speeds[i / 2];
        const Id arm = rig_add_line(&rig, vec2(0, 0), vec2(140, 0), i % 2 ? 2 : 20);
        rig_add_joint(&rig, motor(arm, NO_ID, vec2(0, 0), speed));
        rig_run(&rig, 1);
        const double before = motion_of(&rig, arm).pose.angle;
        rig_run(&rig, 4);
        assert_near((motion_of(&rig, arm).pose.angle - before) / 4, speed, 0.01 * fabs(speed));
        assert_at_most(vec2_length(rig_point(&rig, arm, 0)), 2);
        rig_destroy(&rig);
    }
}

TEST(a_jammed_motor_keeps_its_pin)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Id arm = rig_add_line(&rig, vec2(0, 650), vec2(200, 650), 10);
    rig_add_joint(&rig, motor(arm, NO_ID, vec2(0, 650), 360));
    rig_run(&rig, 5);
    assert_near(rig_point(&rig, arm, 0).y, 650, 0.5);
    assert_near(rig_lowest(&rig, arm), 690, 0.5);
    rig_destroy(&rig);
}

static double droop_after_a_second(Joint joint)
{
    Rig rig = rig_create();
    Stroke arm = rig_line(&rig, vec2(0, 0), vec2(200, 0), 10);
    arm.mass = 2;
    joint.a = rig_add(&rig, arm);
    rig_add_joint(&rig, joint);
    rig_run(&rig, 1);
    const double droop = rig_point(&rig, joint.a, 1).y;
    rig_destroy(&rig);
    return droop;
}

TEST(a_brake_holds_and_friction_holds_up_to_its_torque)
{
    const double torque = 2 * 1000 * 100;
    assert_near(droop_after_a_second(motor(NO_ID, NO_ID, vec2(0, 0), 0)), 0, 0.5);
    Joint stiff = pin(NO_ID, NO_ID, vec2(0, 0));
    stiff.friction = 1.1 * torque;
    assert_near(droop_after_a_second(stiff), 0, 0.5);
    stiff.friction = 0.9 * torque;
    assert_true(droop_after_a_second(stiff) > 30);
}

TEST(a_welded_frame_is_rigid)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Vec2 corners[] = {{0, 0}, {200, 40}, {180, 200}, {-30, 150}};
    Id sides[3];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        sides[i] = rig_add_line(&rig, corners[i], corners[i + 1], 4 + 8.0 * (double)i);
    }
    rig_add_joint(&rig, weld(sides[0], sides[1], corners[1]));
    rig_add_joint(&rig, weld(sides[2], sides[1], corners[2]));
    assert_at_most(rig_run(&rig, 8), 8);
    assert_true(rig_lowest(&rig, sides[2]) > 600);
    assert_near(vec2_distance(rig_point(&rig, sides[0], 0), rig_point(&rig, sides[2], 1)),
                vec2_distance(corners[0], corners[3]), 1e-9);
    rig_destroy(&rig);
}

TEST(welds_to_the_background_or_to_fixed_ink_hold_until_removed)
{
    Rig rig = rig_create();
    const Id post = rig_add_fixed(&rig, vec2(0, 0), vec2(0, 100), 10);
    const Id shelf = rig_add_line(&rig, vec2(0, 50), vec2(200, 50), 10);
    const Id ledge = rig_add_line(&rig, vec2(400, 50), vec2(600, 50), 10);
    const Id dot = add_dot(&rig, vec2(590, 0), 10);
    rig_add_joint(&rig, weld(shelf, post, vec2(0, 50)));
    const Id nail = rig_add_joint(&rig, weld(ledge, NO_ID, vec2(400, 50)));
    assert_at_most(rig_run(&rig, 3), 3);
    assert_true(pose_equal(motion_of(&rig, shelf).pose, (Pose){0}));
    assert_near(rig_lowest(&rig, dot), 40, 0.5);
    rig_remove(&rig, nail);
    rig_run(&rig, 1);
    assert_true(rig_lowest(&rig, ledge) > 500 && rig_lowest(&rig, dot) > 500);
    rig_destroy(&rig);
}

TEST(a_car_drives_and_climbs)
{
    Rig rig = rig_create();
    const Vec2 road[] = {{-200, FLOOR}, {400, FLOOR}, {3400, FLOOR - 750}};
    Stroke hill = rig_polyline(&rig, road, COUNT_OF(road), 10);
    hill.fixed = true;
    rig_add(&rig, hill);
    const Id chassis = rig_add_line(&rig, vec2(0, 650), vec2(160, 650), 10);
    const Id rear = rig_add(&rig, wheel(&rig, vec2(0, 650), 40));
    const Id front = rig_add(&rig, wheel(&rig, vec2(160, 650), 40));
    rig_add_joint(&rig, motor(rear, chassis, vec2(0, 650), 360));
    rig_add_joint(&rig, motor(front, chassis, vec2(160, 650), 360));
    rig_run(&rig, 6);
    const double rolled = 6 * 2 * PI * 45;
    assert_near(rig_point(&rig, chassis, 0).x, 0.9 * rolled, 0.1 * rolled);
    assert_near(vec2_distance(rig_point(&rig, chassis, 0), rig_point(&rig, rear, 0)), 40, 0.5);
    rig_destroy(&rig);
}

TEST(joints_that_can_move_nothing_are_harmless)
{
    Rig rig = rig_create();
    const Id a = rig_add_fixed(&rig, vec2(0, 0), vec2(100, 0), 10);
    const Id b = rig_add_fixed(&rig, vec2(0, 0), vec2(0, 100), 0);
    const Id c = rig_add_line(&rig, vec2(300, 0), vec2(400, 0), 10);
    const Id d = rig_add_line(&rig, vec2(300, 0), vec2(300, 100), 10);
    rig_add_joint(&rig, motor(a, b, vec2(0, 0), 90));
    rig_add_joint(&rig, pin(a, NO_ID, vec2(50, 0)));
    rig_add_joint(&rig, rope(a, vec2(100, 0), b, vec2(0, 100), 10));
    rig_add_joint(&rig, weld(c, d, vec2(300, 0)));
    rig_add_joint(&rig, motor(c, d, vec2(300, 0), 90));
    rig_run(&rig, 1);
    assert_true(pose_equal(motion_of(&rig, a).pose, (Pose){0}));
    assert_near(rig_point(&rig, c, 1).y, 500, 1e-6);
    rig_destroy(&rig);
}

TEST(a_pinned_stroke_passes_its_partner_and_nothing_else)
{
    Rig rig = rig_create();
    const Id floor = add_floor(&rig);
    const Id post = rig_add_line(&rig, vec2(0, FLOOR), vec2(0, 600), 10);
    const Id beam = rig_add_line(&rig, vec2(-50, 620), vec2(250, 620), 10);
    rig_add_joint(&rig, weld(post, floor, vec2(0, FLOOR)));
    rig_add_joint(&rig, pin(beam, post, vec2(0, 620)));
    assert_at_most(rig_run(&rig, 5), 5);
    assert_near(rig_lowest(&rig, beam), 690, 0.5);
    rig_destroy(&rig);
}

TEST(a_thin_hinged_chain_carries_a_heavy_end)
{
    Rig rig = rig_create();
    rig.settings.gravity = vec2(0, 196);
    enum { LINKS = 20 };
    for (int i = 0; i < LINKS; i++) {
        Stroke link = rig_line(&rig, vec2(15.0 * i, 0), vec2(15.0 * (i + 1), 0), 2);
        link.mass = i + 1 < LINKS ? 1.5 : 100;
        rig_add(&rig, link);
    }
    for (Id id = 1; id <= LINKS; id++) {
        Joint hinge = pin(id, id - 1, vec2(15.0 * (id - 1), 0));
        hinge.friction = 1000;
        rig_add_joint(&rig, hinge);
    }
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND && rig_step(&rig); tick++) {
        assert_at_most(vec2_length(rig_point(&rig, LINKS, 1)), 1.05 * 15 * LINKS);
        assert_true(rig_lowest(&rig, LINKS) > -15);
    }
    rig_destroy(&rig);
}

TEST(the_hand_lifts_and_throws)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Id stick = rig_add_line(&rig, vec2(0, 690), vec2(100, 690), 10);
    rig_run(&rig, 2);
    physics_grab(rig.physics, stick, rig_point(&rig, stick, 0));
    physics_pull(rig.physics, vec2(0, 300));
    rig_run(&rig, 2);
    assert_at_most(vec2_distance(rig_point(&rig, stick, 0), vec2(0, 300)), 1);
    for (int tick = 1; tick <= 30; tick++) {
        physics_pull(rig.physics, vec2(20.0 * tick, 300));
        rig_step(&rig);
    }
    physics_release(rig.physics);
    rig_run(&rig, 0.2);
    assert_near(motion_of(&rig, stick).velocity.x, 1200, 200);
    rig_destroy(&rig);
}

TEST(the_hand_cannot_pull_ink_through_a_wall)
{
    Random random = {2};
    for (int trial = 0; trial < 40; trial++) {
        Rig rig = rig_create();
        rig_add_fixed(&rig, vec2(-50000, 0), vec2(50000, 0), trial % 2 ? 0 : 2);
        const Id held = rig_add(&rig, pile_scribble(&rig.arena, &random, vec2(0, -200), 60, 2));
        const Id heavy = add_dot(&rig, vec2(0, -500), 100);
        rig_add_joint(&rig, rope(held, vec2(0, -200), heavy, vec2(0, -500), 300));
        rig_sync(&rig);
        physics_grab(rig.physics, held, rig_point(&rig, held, 3));
        for (int jerk = 0; jerk < 8; jerk++) {
            physics_pull(rig.physics,
                         vec2(random_between(&random, -500, 500), jerk % 2 ? 3000 : -400));
            rig_run(&rig, 0.4);
            require(rig_lowest(&rig, held) < 0, "trial %d went through", trial);
        }
        rig_remove(&rig, held);
        assert_true(rig_step(&rig));
        rig_destroy(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hung_rod_swings_with_the_textbook_period),
        cmocka_unit_test(a_motor_holds_its_speed),
        cmocka_unit_test(a_jammed_motor_keeps_its_pin),
        cmocka_unit_test(a_brake_holds_and_friction_holds_up_to_its_torque),
        cmocka_unit_test(a_welded_frame_is_rigid),
        cmocka_unit_test(welds_to_the_background_or_to_fixed_ink_hold_until_removed),
        cmocka_unit_test(a_car_drives_and_climbs),
        cmocka_unit_test(joints_that_can_move_nothing_are_harmless),
        cmocka_unit_test(a_pinned_stroke_passes_its_partner_and_nothing_else),
        cmocka_unit_test(a_thin_hinged_chain_carries_a_heavy_end),
        cmocka_unit_test(the_hand_lifts_and_throws),
        cmocka_unit_test(the_hand_cannot_pull_ink_through_a_wall),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
