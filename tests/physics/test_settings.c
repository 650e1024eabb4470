/* What the keys of a scene and its strokes mean to physics. */
#include "kit.h"

TEST(mass_follows_the_version_unless_density_or_mass_is_stated)
{
    Rig rig = rig_create();
    Stroke stroke = rig_line(&rig, vec2(0, 0), vec2(100, 0), 10);
    LiveStroke live = *rig_stroke(&rig, rig_add(&rig, stroke));
    live.stroke = &stroke;
    const double area = 100 * 10 + PI * 5 * 5;
    assert_near(live_stroke_mass(&live, &rig.settings), 0.3 * sqrt(area), 0.05);
    rig.settings.version = 2;
    assert_near(live_stroke_mass(&live, &rig.settings), 0.006 * area, 0.05);
    for (rig.settings.version = 1; rig.settings.version <= 2; rig.settings.version++) {
        stroke.density = 2;
        stroke.mass = 0;
        assert_near(live_stroke_mass(&live, &rig.settings), 0.02 * area, 0.2);
        stroke.mass = 7;
        assert_near(live_stroke_mass(&live, &rig.settings), 7, 0);
    }
    rig_destroy(&rig);
}

TEST(air_fades_speed_and_spin)
{
    Rig rig = true_rig();
    rig.settings.gravity = vec2(0, 0);
    rig.settings.air = 0.5;
    Stroke stroke = rig_line(&rig, vec2(0, 0), vec2(100, 0), 10);
    stroke.velocity = vec2(300, 0);
    stroke.spin = 200;
    const Id id = rig_add(&rig, stroke);
    rig_run(&rig, 2);
    assert_near(motion_of(&rig, id).velocity.x, 300 / exp(1), 1e-6);
    assert_near(motion_of(&rig, id).spin, 200 / exp(1), 1e-6);
    rig_destroy(&rig);
}

TEST(walls_hold_ink_in_until_they_are_taken_down)
{
    Rig rig = true_rig();
    rig.settings.walls = true;
    for (int side = -1; side <= 1; side += 2) {
        Stroke stroke = rig_line(&rig, vec2(640 + 50 * side, -300), vec2(640 + 90 * side, -290), 2);
        stroke.velocity = vec2(3000 * side, -500);
        rig_add(&rig, stroke);
    }
    for (int tick = 0; rig_step(&rig); tick++) {
        assert_at_most(tick, 10 * TICKS_PER_SECOND);
        assert_at_most(-4, rig_point(&rig, 1, 1).x);
        assert_at_most(rig_point(&rig, 2, 1).x, 1284);
    }
    assert_near(rig_lowest(&rig, 1), 719, 0.5);
    const Supports before = rig_begin_edit(&rig);
    rig.settings.walls = false;
    rig_end_edit(&rig, &before);
    rig_run(&rig, 1);
    assert_near(rig_lowest(&rig, 2), 1219, 5);
    rig_destroy(&rig);
}

TEST(only_strokes_that_share_a_group_pass_through_each_other)
{
    Rig rig = true_rig();
    Stroke shelf = rig_line(&rig, vec2(-500, 100), vec2(500, 100), 10);
    shelf.fixed = true;
    shelf.group = 2;
    rig_add(&rig, shelf);
    for (uint32_t group = 0; group < 3; group++) {
        Stroke dot = rig_polyline(&rig, &(Vec2){100.0 * group, 0}, 1, 10);
        dot.group = group;
        rig_add(&rig, dot);
    }
    rig_run(&rig, 1);
    assert_near(rig_lowest(&rig, 2), 90, 0.5);
    assert_near(rig_lowest(&rig, 3), 90, 0.5);
    assert_near(rig_lowest(&rig, 4), 500, 1e-6);
    rig_destroy(&rig);
}

TEST(a_driven_motor_follows_its_axis_and_brakes_when_let_go)
{
    Rig rig = true_rig();
    const Id arm = rig_add_line(&rig, vec2(0, 0), vec2(100, 0), 10);
    Joint joint = motor(arm, NO_ID, vec2(0, 0), 90);
    joint.drive = DRIVE_Y;
    rig_add_joint(&rig, joint);
    assert_at_most(rig_run(&rig, 5), 5);
    physics_drive(rig.physics, vec2(1, 0));
    assert_false(rig_step(&rig));
    physics_drive(rig.physics, vec2(1, -0.5));
    rig_run(&rig, 1);
    physics_drive(rig.physics, vec2(0, 0));
    assert_at_most(rig_run(&rig, 5), 5);
    assert_near(motion_of(&rig, arm).pose.angle, -45, 1);
    rig_destroy(&rig);
}

TEST(a_scene_can_change_its_version_while_things_lie_on_each_other)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Id beam = rig_add_line(&rig, vec2(-200, 600), vec2(200, 600), 4);
    const Id large = add_dot(&rig, vec2(-100, 578), 40);
    rig_add_line(&rig, vec2(140, 593), vec2(150, 593), 10);
    rig_add_line(&rig, vec2(160, 593), vec2(190, 593), 10);
    rig_add_joint(&rig, pin(beam, NO_ID, vec2(0, 600)));
    const uint32_t versions[] = {1, 2, 1};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        const double spin = motion_of(&rig, beam).spin;
        rig.settings.version = versions[i];
        rig.synced = false;
        rig_run(&rig, 0.1);
        /* The small ones win by the root of their area, and the large one by area. */
        assert_true((motion_of(&rig, beam).spin > spin) == (versions[i] == 1));
        assert_at_most(rig_lowest(&rig, large), 590);
    }
    rig_destroy(&rig);
}

TEST(a_circle_that_rests_between_its_corners_falls_when_its_shelf_goes)
{
    Rig rig = true_rig();
    const Id shelf = rig_add_fixed(&rig, vec2(-200, 200), vec2(200, 200), 10);
    Vec2 points[13];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec2_along(vec2(0, 120), vec2_from_degrees(15 + 30.0 * (double)(i % 12)), 55);
    }
    const Id ring = rig_add(&rig, rig_polyline(&rig, points, COUNT_OF(points), 10));
    assert_at_most(rig_run(&rig, 3), 3);
    assert_at_most(rig_lowest(&rig, ring), 190 - 0.4);
    rig_remove(&rig, shelf);
    rig_run(&rig, 1);
    assert_at_most(600, rig_lowest(&rig, ring));
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mass_follows_the_version_unless_density_or_mass_is_stated),
        cmocka_unit_test(air_fades_speed_and_spin),
        cmocka_unit_test(walls_hold_ink_in_until_they_are_taken_down),
        cmocka_unit_test(only_strokes_that_share_a_group_pass_through_each_other),
        cmocka_unit_test(a_driven_motor_follows_its_axis_and_brakes_when_let_go),
        cmocka_unit_test(a_scene_can_change_its_version_while_things_lie_on_each_other),
        cmocka_unit_test(a_circle_that_rests_between_its_corners_falls_when_its_shelf_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
