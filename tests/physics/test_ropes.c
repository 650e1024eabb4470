#include "base/segment.h"
#include "kit.h"
#include "support/pile.h"

static double length_of(Rig *rig, Id rope_id)
{
    const Vec2Array path = path_of(rig, rope_id);
    return polyline_length(path.items, path.count);
}

static Box box_of(Rig *rig, Id rope_id)
{
    Box box = box_empty();
    const Vec2Array path = path_of(rig, rope_id);
    ARRAY_EACH (const Vec2, point, path) {
        box = box_include(box, *point);
    }
    return box;
}

/* A rope as long as its path. */
static Id add_rope_along(Rig *rig, Id a, Id b, const Vec2 *path, size_t count)
{
    Joint joint = rope(a, path[0], b, path[count - 1], polyline_length(path, count));
    joint.path = ARENA_COPY(&rig->arena, path, count);
    joint.path_count = count;
    return rig_add_joint(rig, joint);
}

TEST(a_rope_stops_any_load_without_stretching)
{
    const double masses[] = {1e-6, 1, 1000, 1e9};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        Rig rig = rig_create();
        const Id load = add_weight(&rig, vec2(100, -100), masses[i]);
        const Id id = rig_add_joint(&rig, rope(load, vec2(100, -100), NO_ID, vec2(0, 0), 300));
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            rig_step(&rig);
            assert_at_most(vec2_length(rig_point(&rig, load, 0)), 301);
            assert_at_most(length_of(&rig, id), 1.05 * 300);
            assert_at_most(vec2_distance(path_of(&rig, id).items[0], rig_point(&rig, load, 0)),
                           1e-9);
        }
        assert_near(vec2_length(rig_point(&rig, load, 0)), 300, 1);
        rig_destroy(&rig);
    }
}

TEST(a_light_dot_between_two_ropes_carries_a_thousand_times_its_mass)
{
    Rig rig = rig_create();
    const Id knot = add_weight(&rig, vec2(30, 150), 1);
    const Id load = add_weight(&rig, vec2(60, 300), 1000);
    const double half = hypot(30, 150);
    rig_add_joint(&rig, rope(knot, vec2(30, 150), NO_ID, vec2(0, 0), half));
    rig_add_joint(&rig, rope(load, vec2(60, 300), knot, vec2(30, 150), half));
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && rig_step(&rig); tick++) {
        assert_at_most(vec2_length(rig_point(&rig, load, 0)), 1.05 * 2 * half);
    }
    rig_destroy(&rig);
}

TEST(a_lamp_swings_for_a_good_while_and_then_sleeps)
{
    Rig rig = rig_create();
    rig.settings.air = rig_version == 1 ? 0 : 0.15; /* version 1 has a drag of its own */
    const Id lamp = add_dot(&rig, vec2(180, 240), 4);
    rig_add_joint(&rig, rope(lamp, vec2(180, 240), NO_ID, vec2(0, 0), 300));
    rig_run(&rig, 10);
    double widest = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        rig_step(&rig);
        widest = greater(widest, fabs(rig_point(&rig, lamp, 0).x));
    }
    assert_true(widest > 80);
    const double patience = rig_version == 1 ? 60 : 100;
    assert_at_most(rig_run(&rig, patience), patience);
    assert_near(rig_point(&rig, lamp, 0).x, 0, 2);
    rig_destroy(&rig);
}

TEST(a_slack_rope_hangs_as_a_catenary_and_sleeps)
{
    Rig rig = rig_create();
    const double shape = 200;
    const Id post = rig_add_fixed(&rig, vec2(-200, 0), vec2(-300, 0), 10);
    const Id id =
        rig_add_joint(&rig, rope(post, vec2(-200, 0), NO_ID, vec2(200, 0), 2 * shape * sinh(1)));
    assert_at_most(rig_run(&rig, 10), 10);
    assert_near(box_of(&rig, id).max.y, shape * (cosh(1) - 1), 5);
    rig_destroy(&rig);
}

TEST(a_slack_rope_lies_on_the_floor_and_its_strokes_collide)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Id plank = rig_add_line(&rig, vec2(0, 690), vec2(300, 690), 10);
    const Id dot = add_dot(&rig, vec2(250, 500), 10);
    rig_add_joint(&rig, rope(dot, vec2(250, 500), plank, vec2(0, 690), 500));
    const Id id = rig_add_joint(&rig, rope(plank, vec2(0, 690), NO_ID, vec2(-300, 500), 600));
    assert_at_most(rig_run(&rig, 10), 10);
    assert_near(rig_lowest(&rig, dot), 680, 0.5);
    assert_near(box_of(&rig, id).max.y, FLOOR - 6, 1);
    rig_destroy(&rig);
}

/* Two weights on a rope that is led over the top of the circle of radius 60 about the origin. */
static void check_pulley(Rig *rig, double top)
{
    const Id heavy = add_weight(rig, vec2(-top, 300), 3);
    const Id light = add_weight(rig, vec2(top, 300), 1);
    const Vec2 path[] = {{-top, 300}, {-top - 5, -top - 5}, {top + 5, -top - 5}, {top, 300}};
    const Id id = add_rope_along(rig, heavy, light, path, COUNT_OF(path));
    rig_run(rig, 0.5);
    const double speed = motion_of(rig, heavy).velocity.y;
    rig_run(rig, 0.25);
    assert_near((motion_of(rig, heavy).velocity.y - speed) / 0.25, 1000 * (3 - 1) / (3.0 + 1), 50);
    assert_near(motion_of(rig, light).velocity.y, -motion_of(rig, heavy).velocity.y, 1);
    assert_near(box_of(rig, id).min.y, -top, 1);
    assert_near(length_of(rig, id), polyline_length(path, COUNT_OF(path)), 1);
    rig_destroy(rig);
}

TEST(a_rope_runs_over_a_peg_or_a_wheel)
{
    Rig rig = rig_create();
    rig_add_fixed(&rig, vec2(0, 0), vec2(0, 0), 40);
    check_pulley(&rig, 21);

    rig = rig_create();
    rig_add_joint(&rig, motor(rig_add(&rig, wheel(&rig, vec2(0, 0), 50)), NO_ID, vec2(0, 0), 200));
    check_pulley(&rig, 56);
}

/* Starts afresh from where things stand, as opening a saved scene does. */
static void reopen(Rig *rig, Id rope_id)
{
    const Vec2Array path = path_of(rig, rope_id);
    rig->joints.items[0].path = path.items;
    rig->joints.items[0].path_count = path.count;
    physics_destroy(rig->physics);
    rig->physics = physics_create();
    rig_sync(rig);
}

TEST(a_rope_stays_on_its_peg_whenever_it_is_saved)
{
    const Vec2 roof[] = {{-30, 0}, {0, -30}, {30, 0}};
    const struct {
        size_t points;
        double width;
    } pegs[] = {{1, 2}, {1, 10}, {1, 40}, {1, 80}, {3, 0}, {3, 2}};
    for (size_t i = 0; i < COUNT_OF(pegs); i++) {
        Rig rig = rig_create();
        Stroke peg = rig_polyline(&rig, pegs[i].points > 1 ? roof : &(Vec2){0}, pegs[i].points,
                                  pegs[i].width);
        peg.fixed = true;
        rig_add(&rig, peg);
        const Id left = add_weight(&rig, vec2(-140, -70), 1);
        const Id right = add_weight(&rig, vec2(140, -70), 1);
        const Id id = rig_add_joint(&rig, rope(left, vec2(-140, -70), right, vec2(140, -70), 400));
        for (int saves = 0; saves < 100; saves++) {
            rig_run(&rig, 0.05);
            reopen(&rig, id);
            assert_at_most(rig_lowest(&rig, left), 250);
        }
        rig_destroy(&rig);
    }
}

TEST(a_swinging_rope_catches_on_the_thinnest_peg_and_leaves_it)
{
    Rig rig = rig_create();
    rig_add_fixed(&rig, vec2(0, 100), vec2(0, 100), 2);
    const Id bob = add_dot(&rig, vec2(240, 180), 10);
    rig_add_joint(&rig, rope(bob, vec2(240, 180), NO_ID, vec2(0, 0), 300));
    Box swept = box_empty();
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        rig_step(&rig);
        const Vec2 at = rig_point(&rig, bob, 0);
        assert_near(at.x < -10 ? 100 + vec2_distance(at, vec2(0, 100)) : vec2_length(at), 300, 3);
        swept = tick > TICKS_PER_SECOND ? box_include(swept, at) : swept;
    }
    assert_true(swept.min.x < -150 && swept.max.x > 180);
    rig_destroy(&rig);
}

static void check_hammock(Rig *rig, Id ball)
{
    assert_at_most(rig_run(rig, 90), 90);
    /* Each half of the rope runs straight at this slope, then around the ball, to span 200 px. */
    const double slope = 0.6558;
    const double straight = 250 - 21 * slope;
    assert_near(straight * cos(slope) + 21 * sin(slope), 200, 0.05);
    assert_near(rig_point(rig, ball, 0).y, straight * sin(slope) - 21 * cos(slope), 0.5);
}

TEST(a_hammock_holds_a_ball_even_after_a_rewind_until_it_is_cut)
{
    Rig rig = rig_create();
    const Id post = rig_add_fixed(&rig, vec2(-200, 0), vec2(-300, 0), 10);
    rig.settings.air = rig_version == 1 ? 0 : 0.2;
    const Id ball = add_dot(&rig, vec2(20, -600), 40);
    const Id id = rig_add_joint(&rig, rope(post, vec2(-200, 0), NO_ID, vec2(200, 0), 500));
    check_hammock(&rig, ball);

    rig_stroke(&rig, ball)->motion.asleep = false;
    reopen(&rig, id);
    check_hammock(&rig, ball);

    rig_remove(&rig, id);
    rig_run(&rig, 1);
    assert_true(rig_lowest(&rig, ball) > 500);
    rig_destroy(&rig);
}

TEST(a_slack_rope_drapes_over_a_thin_peg_and_sleeps)
{
    Rig rig = rig_create();
    const Id post = rig_add_fixed(&rig, vec2(-200, 0), vec2(-300, 0), 10);
    rig_add_fixed(&rig, vec2(-30, 100), vec2(-30, 100), 2);
    const Id id = rig_add_joint(&rig, rope(post, vec2(-200, 0), NO_ID, vec2(200, 0), 700));
    assert_at_most(rig_run(&rig, 20), 20);
    const Vec2Array path = path_of(&rig, id);
    double nearest = INFINITY;
    for (size_t i = 1; i < path.count; i++) {
        nearest =
            lesser(nearest, segment_distance(path.items[i - 1], path.items[i], vec2(-30, 100)));
    }
    assert_near(nearest, 2, 0.5);
    rig_destroy(&rig);
}

static bool rope_crosses(Rig *rig, Id rope_id, Id stroke)
{
    const Vec2Array path = path_of(rig, rope_id);
    for (size_t i = 1; i < path.count; i++) {
        for (size_t j = 1; j <= SCRIBBLE_SEGMENTS; j++) {
            if (segments_cross(path.items[i - 1], path.items[i], rig_point(rig, stroke, j - 1),
                               rig_point(rig, stroke, j))) {
                return true;
            }
        }
    }
    return false;
}

TEST(any_scribble_thrown_into_a_hammock_is_caught)
{
    Random random = {9};
    for (int trial = 0; trial < 40; trial++) {
        Rig rig = rig_create();
        const Id post = rig_add_fixed(&rig, vec2(-500, 0), vec2(-600, 0), 10);
        const Id id = rig_add_joint(&rig, rope(post, vec2(-500, 0), NO_ID, vec2(500, 0), 1200));
        Stroke stroke = pile_scribble(&rig.arena, &random, vec2(0, -100), 50, trial % 2 ? 2 : 10);
        stroke.velocity = vec2(0, random_between(&random, 0, 2000));
        stroke.spin = random_between(&random, -720, 720);
        const Id load = rig_add(&rig, stroke);
        rig_run(&rig, 8);
        require(rig_lowest(&rig, load) < 340, "trial %d fell through", trial);
        require(!rope_crosses(&rig, id, load), "trial %d is tangled", trial);
        rig_destroy(&rig);
    }
}

TEST(a_load_drops_when_its_peg_is_erased)
{
    Rig rig = rig_create();
    const Id peg = rig_add_fixed(&rig, vec2(200, 0), vec2(200, 0), 10);
    const Id load = add_weight(&rig, vec2(206, 100), 5);
    add_rope_along(&rig, load, NO_ID, (Vec2[]){{206, 100}, {208, -8}, {0, -6}}, 3);
    assert_at_most(rig_run(&rig, 30), 30);
    assert_near(rig_point(&rig, load, 0).x, 206, 2);
    rig_remove(&rig, peg);
    rig_run(&rig, 1);
    assert_at_most(rig_point(&rig, load, 0).x, 100);
    rig_destroy(&rig);
}

TEST(ink_drawn_across_a_rope_falls_off_it)
{
    Rig rig = rig_create();
    const Id post = rig_add_fixed(&rig, vec2(-200, 0), vec2(-300, 0), 10);
    rig_add_joint(&rig, rope(post, vec2(-200, 0), NO_ID, vec2(200, 0), 400));
    rig_run(&rig, 1);
    const Id stick = rig_add_line(&rig, vec2(-20, -50), vec2(20, 50), 10);
    rig_run(&rig, 1);
    assert_near(rig_lowest(&rig, stick), 550, 1);
    rig_destroy(&rig);
}

TEST(a_rope_that_is_too_short_does_not_drag_ink_through_a_wall)
{
    Rig rig = rig_create();
    rig_add_fixed(&rig, vec2(-500, 0), vec2(500, 0), 2);
    const Id stick = rig_add_line(&rig, vec2(-50, -20), vec2(50, -20), 2);
    rig_add_joint(&rig, rope(stick, vec2(0, -20), NO_ID, vec2(0, 400), 100));
    rig_run(&rig, 5);
    assert_near(rig_lowest(&rig, stick), -2, 0.5);
    rig_destroy(&rig);
}

/* A drum of radius 20 on a motor, and a weight that hangs `length` below its left side. */
static Rig winch_rig(bool drawn_round, Vec2 knot, double length)
{
    Rig rig = rig_create();
    const Id drum =
        drawn_round ? rig_add(&rig, wheel(&rig, vec2(0, 0), 15)) : add_dot(&rig, vec2(0, 0), 40);
    const Id load = add_weight(&rig, vec2(-20, length), 5);
    Joint joint = rope(drum, knot, load, vec2(-20, length), length);
    joint.winds = true;
    rig_add_joint(&rig, joint);
    rig_add_joint(&rig, motor(drum, NO_ID, vec2(0, 0), 360));
    return rig;
}

TEST(a_wound_rope_keeps_its_turns_whenever_it_is_saved_and_unwinds_again)
{
    for (int trial = 0; trial < 4; trial++) {
        Rig rig = winch_rig(trial % 2, trial < 2 ? vec2(-20, 0) : vec2(0, 0), 1500);
        rig_run(&rig, 1);
        const double start = rig_lowest(&rig, 2);
        for (int saves = 0; saves < 32; saves++) {
            rig_run(&rig, 0.25);
            reopen(&rig, 3);
        }
        assert_near(start - rig_lowest(&rig, 2), 8 * 2 * PI * 20, 5);
        rig.joints.items[1].motor = -360;
        rig.synced = false;
        rig_run(&rig, 8);
        assert_near(rig_lowest(&rig, 2), start, 5);
        /* Past the knot, it winds on the other way. */
        rig_run(&rig, 4);
        assert_near(box_of(&rig, 3).min.y, -20, 0.5);
        assert_at_most(rig_lowest(&rig, 2), start - 2 * PI * 20);
        rig_destroy(&rig);
    }
}

TEST(a_slack_rope_stays_on_its_drum)
{
    Rig rig = winch_rig(false, vec2(-20, 0), 700);
    rig_run(&rig, 4);
    const double lifted = rig_lowest(&rig, 2);
    rig_add_fixed(&rig, vec2(-300, lifted + 20), vec2(300, lifted + 20), 10);
    const double speeds[] = {-360, 360};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig.joints.items[1].motor = speeds[i];
        rig.synced = false;
        rig_run(&rig, 2 + (double)i);
        reopen(&rig, 3);
    }
    assert_near(rig_lowest(&rig, 2), lifted - 2 * PI * 20, 4);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_stops_any_load_without_stretching),
        cmocka_unit_test(a_light_dot_between_two_ropes_carries_a_thousand_times_its_mass),
        cmocka_unit_test(a_lamp_swings_for_a_good_while_and_then_sleeps),
        cmocka_unit_test(a_slack_rope_hangs_as_a_catenary_and_sleeps),
        cmocka_unit_test(a_slack_rope_lies_on_the_floor_and_its_strokes_collide),
        cmocka_unit_test(a_rope_runs_over_a_peg_or_a_wheel),
        cmocka_unit_test(a_rope_stays_on_its_peg_whenever_it_is_saved),
        cmocka_unit_test(a_swinging_rope_catches_on_the_thinnest_peg_and_leaves_it),
        cmocka_unit_test(a_hammock_holds_a_ball_even_after_a_rewind_until_it_is_cut),
        cmocka_unit_test(a_slack_rope_drapes_over_a_thin_peg_and_sleeps),
        cmocka_unit_test(any_scribble_thrown_into_a_hammock_is_caught),
        cmocka_unit_test(a_load_drops_when_its_peg_is_erased),
        cmocka_unit_test(ink_drawn_across_a_rope_falls_off_it),
        cmocka_unit_test(a_rope_that_is_too_short_does_not_drag_ink_through_a_wall),
        cmocka_unit_test(a_wound_rope_keeps_its_turns_whenever_it_is_saved_and_unwinds_again),
        cmocka_unit_test(a_slack_rope_stays_on_its_drum),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
