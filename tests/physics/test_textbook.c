/* Scenes of version 2, against what a textbook says that they do. */
#include "kit.h"
#include "support/pile.h"

static const double G = 1000;

static Id named(const Rig *rig, const char *name)
{
    ARRAY_EACH (const LiveStroke, live, rig->strokes) {
        if (live->stroke->name != NULL && strcmp(live->stroke->name, name) == 0) {
            return live->id;
        }
    }
    require(false, "no stroke is called %s", name);
}

static Vec2 center_of(const Rig *rig, Id id)
{
    return pose_apply(motion_of(rig, id).pose, rig_stroke(rig, id)->shape->centroid);
}

static double speed_of(const Rig *rig, Id id)
{
    return vec2_length(motion_of(rig, id).velocity);
}

TEST(a_large_box_outweighs_three_small_ones)
{
    Rig rig = rig_of_file("textbook/balance");
    const Id large = named(&rig, "stroke-3");
    rig_run(&rig, 1);
    assert_at_most(50, center_of(&rig, large).y - 430);
    assert_at_most(motion_of(&rig, named(&rig, "stroke-2")).pose.angle, -15);
    rig_destroy(&rig);
}

/* In degrees from the vertical, in the next few seconds. */
static double widest_swing(Rig *rig, Id bob, Vec2 pivot)
{
    double widest = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        rig_step(rig);
        widest = greater(widest, fabs(vec2_degrees(vec2_sub(center_of(rig, bob), pivot)) - 90));
    }
    return widest;
}

TEST(a_pendulum_keeps_its_swing_on_a_rope_and_on_a_pin)
{
    const Vec2 pivot = {640, 100};
    for (int pinned = 0; pinned < 2; pinned++) {
        Rig rig = rig_of_file("textbook/rope-pendulum");
        if (pinned) {
            rig.joints.count = 0;
            rig_add_joint(&rig, pin(1, NO_ID, pivot));
        }
        rig_run(&rig, 60);
        assert_near(widest_swing(&rig, 1, pivot), 60, 0.5);
        rig_destroy(&rig);
    }
}

TEST(a_hoop_rolls_down_a_slope)
{
    Rig rig = rig_of_file("textbook/hoop");
    rig_run(&rig, 3);
    assert_near(speed_of(&rig, named(&rig, "w")), 285, 0.01 * 285);
    rig_destroy(&rig);
}

TEST(any_drawn_circle_rolls_as_its_moment_of_inertia_says)
{
    const int sides[] = {12, 20, 32, 47};
    const Vec2 down_slope = vec2_from_degrees(10);
    Random random = {4};
    for (size_t trial = 0; trial < 4 * COUNT_OF(sides); trial++) {
        Rig rig = true_rig();
        rig_add_fixed(&rig, vec2_scale(down_slope, -100), vec2_scale(down_slope, 1000), 10);
        const int count = sides[trial / 4];
        const double wobble = trial % 2 == 1 && count > 12 ? 0.4 : 0;
        const Vec2 center = vec2_scale(vec2_from_degrees(-80), 51);
        Vec2 points[48];
        for (int i = 0; i < count; i++) {
            points[i] = vec2_along(center, vec2_from_degrees(360.0 * i / count),
                                   40 + random_between(&random, -wobble, wobble));
        }
        points[count] = points[0];
        Stroke stroke = rig_polyline(&rig, points, (size_t)count + 1, 10);
        stroke.filled = trial % 4 >= 2;
        const Id id = rig_add(&rig, stroke);
        rig_run(&rig, 3);
        const double inertia = stroke.filled ? 0.5 : (40.0 * 40 + 25) / (45 * 45);
        const double speed = 3 * G * down_slope.y / (1 + inertia);
        assert_near(speed_of(&rig, id), speed, 0.015 * speed);
        rig_destroy(&rig);
    }
}

TEST(a_cradle_passes_on_as_many_balls_as_strike_it)
{
    for (Id striking = 1; striking <= 2; striking++) {
        Rig rig = rig_of_file("textbook/cradle");
        if (striking == 2) {
            rig_stroke(&rig, 2)->motion = (Motion){{{-160, 0}, 0}, {400, 0}, 0, false};
        }
        rig_run(&rig, 1);
        for (Id id = 1; id <= 5; id++) {
            assert_near(motion_of(&rig, id).velocity.x, id > 5 - striking ? 400 : 0, 1);
        }
        rig_destroy(&rig);
    }
}

TEST(a_hanging_cradle_goes_on_clicking)
{
    Rig rig = true_rig();
    for (int i = 0; i < 5; i++) {
        const Vec2 hook = {40.0 * i, 0};
        const Vec2 at = vec2_along(hook, vec2_from_degrees(i == 0 ? 120 : 90), 300);
        Stroke ball = rig_polyline(&rig, &at, 1, 40);
        ball.bounce = 1;
        ball.friction = 0;
        rig_add(&rig, ball);
    }
    for (Id id = 1; id <= 5; id++) {
        rig_add_joint(&rig, rope(id, rig_point(&rig, id, 0), NO_ID, vec2(40.0 * (id - 1), 0), 300));
    }
    rig_run(&rig, 10);
    assert_near(widest_swing(&rig, 5, vec2(160, 0)), 30, 1.5);
    assert_at_most(widest_swing(&rig, 3, vec2(80, 0)), 2);
    rig_destroy(&rig);
}

TEST(a_slow_ball_bounces)
{
    Rig rig = rig_of_file("textbook/slow-bounce");
    rig_run(&rig, 2);
    assert_near(motion_of(&rig, 2).velocity.x, -20, 0.01);
    assert_near(motion_of(&rig, 2).velocity.y, 20, 0.01);
    rig_destroy(&rig);
}

TEST(a_tower_stands_and_sleeps)
{
    Rig rig = rig_of_file("textbook/tower");
    assert_at_most(rig_run(&rig, 5), 5);
    assert_near(center_of(&rig, named(&rig, "b29")).x, 640, 1);
    rig_destroy(&rig);
}

TEST(a_floor_of_tiles_has_no_seams)
{
    Rig rig = rig_of_file("textbook/floor-of-tiles");
    const Id box = named(&rig, "b");
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        rig_step(&rig);
        assert_near(motion_of(&rig, box).velocity.x, 300, 0.5);
        assert_near(motion_of(&rig, box).pose.angle, 0, 0.2);
    }
    rig_destroy(&rig);
}

TEST(a_four_bar_linkage_turns_when_its_bars_share_a_group)
{
    Rig rig = rig_of_file("textbook/four-bar");
    rig_run(&rig, 10);
    assert_near(motion_of(&rig, named(&rig, "c")).pose.angle, 1800, 5); /* it must get going */
    rig_destroy(&rig);
}

TEST(without_a_group_its_motor_stalls_where_a_bar_meets_the_frame)
{
    for (uint32_t version = 1; version <= 2; version++) {
        Rig rig = rig_of_file("textbook/four-bar");
        rig.settings.version = version;
        rig_run(&rig, 2);
        assert_int_equal(physics_stalls(rig.physics, &rig.arena).count, 0);
        Stroke frame = *rig_stroke(&rig, named(&rig, "frame"))->stroke;
        frame.group = 0;
        rig_stroke(&rig, frame.id)->stroke = &frame;
        rig.synced = false;
        rig_run(&rig, 2);
        const StallArray stalls = physics_stalls(rig.physics, &rig.arena);
        require(stalls.count == 1, "%zu motors have stalled", stalls.count);
        assert_at_most(vec2_distance(stalls.items[0].motor, vec2(500, 400)), 0.5);
        assert_at_most(vec2_distance(stalls.items[0].blocked, vec2(559, 395)), 2);
        rig_destroy(&rig);
    }
}

TEST(a_winch_lifts_at_the_speed_of_its_rim)
{
    Rig rig = rig_of_file("textbook/winch");
    const Id crate = named(&rig, "crate");
    rig_run(&rig, 1);
    const double before = center_of(&rig, crate).y;
    rig_run(&rig, 3);
    assert_near((before - center_of(&rig, crate).y) / 3, 50 * PI / 2, 0.1);
    assert_near(center_of(&rig, crate).x, 590, 0.5);
    rig_destroy(&rig);
}

TEST(an_atwood_machine_accelerates_by_the_difference_over_the_sum)
{
    const double masses[][2] = {{3, 1}, {10.5, 10}, {500, 0.1}};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        Rig rig = true_rig();
        rig_add_fixed(&rig, vec2(0, 0), vec2(0, 0), 58);
        const Id heavy = add_weight(&rig, vec2(-30, 400), masses[i][0]);
        const Id light = add_weight(&rig, vec2(30, 400), masses[i][1]);
        const Vec2 route[] = {{-30, 400}, {-31, -31}, {31, -31}, {30, 400}};
        Joint joint = rope(heavy, route[0], light, route[3], 800 + 30 * PI);
        joint.path = route;
        joint.path_count = COUNT_OF(route);
        rig_add_joint(&rig, joint);
        rig_run(&rig, 0.75);
        const double speed =
            0.75 * G * (masses[i][0] - masses[i][1]) / (masses[i][0] + masses[i][1]);
        assert_near(motion_of(&rig, heavy).velocity.y, speed, 0.005 * speed);
        assert_near(motion_of(&rig, light).velocity.y, -speed, 0.005 * speed);
        rig_destroy(&rig);
    }
}

static Id add_block(Rig *rig, Box box, double density)
{
    Stroke stroke = rig_polyline(rig, box_corners(box_grow(box, -1)).points, 5, 2);
    stroke.filled = true;
    stroke.density = density;
    return rig_add(rig, stroke);
}

/* How far a thin beam has turned, with a block standing 100 px left of its pin and one of a third
 * of that weight `arm` px to the right. */
static double lever_tilt(double density, double arm)
{
    Rig rig = true_rig();
    const Id beam = rig_add_line(&rig, vec2(-400, 0), vec2(400, 0), 2);
    add_block(&rig, box_at(-160, -41, 120, 40), density);
    add_block(&rig, box_at(arm - 20, -41, 40, 40), density);
    rig_add_joint(&rig, pin(beam, NO_ID, vec2(0, 0)));
    rig_run(&rig, 1);
    const double tilt = motion_of(&rig, beam).pose.angle;
    rig_destroy(&rig);
    return tilt;
}

TEST(a_lever_balances_weight_times_arm_however_light_its_beam)
{
    const double densities[] = {0.6, 20};
    for (size_t i = 0; i < COUNT_OF(densities); i++) {
        assert_near(lever_tilt(densities[i], 300), 0, 0.3);
        assert_at_most(lever_tilt(densities[i], 294), -0.8);
        assert_at_most(0.8, lever_tilt(densities[i], 306));
    }
}

/* Of all the strokes, as the height that it would lift them all by. It is 0 at rest at y = 0. */
static double energy_of(const Rig *rig)
{
    double energy = 0;
    double total = 0;
    ARRAY_EACH (const LiveStroke, live, rig->strokes) {
        const double mass = live_stroke_mass(live, &rig->settings);
        const double turning = live->shape->gyration * pow(radians(live->motion.spin), 2);
        energy += mass * ((pow(speed_of(rig, live->id), 2) + turning) / (2 * G) -
                          center_of(rig, live->id).y);
        total += mass;
    }
    return energy / total;
}

/* A counterweight hangs from the short arm, and a stone lies in a cup at the end of the long one.
 */
TEST(a_trebuchet_throws)
{
    Rig rig = true_rig();
    add_floor(&rig);
    const Vec2 axle = {0, 450};
    const Vec2 up_arm = vec2_from_degrees(-30);
    const Vec2 tip = vec2_along(axle, up_arm, -300);
    const Vec2 butt = vec2_along(axle, up_arm, 80);
    const Vec2 lip = vec2_along(tip, vec2_from_degrees(-150), 14);
    const Id arm = rig_add(&rig, rig_polyline(&rig, (Vec2[]){lip, tip, butt}, 3, 4));
    const Id weight = add_block(&rig, box_at(butt.x - 40, butt.y + 30, 80, 80), 8);
    const Id stone = add_dot(&rig, vec2_add(tip, vec2(-1, -11)), 14);
    rig_add_joint(&rig, pin(arm, NO_ID, axle));
    rig_add_joint(&rig, pin(weight, arm, butt));
    const double stone_mass = live_stroke_mass(rig_stroke(&rig, stone), &rig.settings);
    const double released = live_stroke_mass(rig_stroke(&rig, weight), &rig.settings) * G * 120;
    const double energy = energy_of(&rig);
    double fastest = 0;
    double lost = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        rig_step(&rig);
        if (tick < TICKS_PER_SECOND && speed_of(&rig, stone) > fastest) {
            fastest = speed_of(&rig, stone);
            lost = energy - energy_of(&rig);
        }
    }
    assert_near(lost, 0, 0.5); /* 1% of what the counterweight has given up by the throw */
    assert_at_most(1000, fastest);
    assert_at_most(stone_mass * fastest * fastest / 2, released);
    assert_at_most(1500, fabs(center_of(&rig, stone).x));
    rig_destroy(&rig);
}

/* A slab of 400 by 300 px lands on `layers` of 2 px ink, on a floor at y = 0. */
static void check_slab(Random *random, int layers, bool scribbles, double density)
{
    Rig rig = true_rig();
    rig_add_fixed(&rig, vec2(-50000, 0), vec2(50000, 0), random_below(random, 2) == 0 ? 0 : 2);
    for (int i = 0; i < layers; i++) {
        const double x = random_between(random, -30, 30);
        if (scribbles) {
            rig_add(&rig, pile_scribble(&rig.arena, random, vec2(x, -35 - 65.0 * i), 30, 2));
        } else {
            rig_add_line(&rig, vec2(x - 60, -3 - 3.0 * i), vec2(x + 60, -3 - 3.0 * i), 2);
        }
    }
    rig_run(&rig, 1.5);
    const Id slab =
        add_block(&rig, box_at(-200, -random_between(random, 700, 1000), 400, 300), density);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND && rig_step(&rig); tick++) {
        require(rig_crossed_pairs(&rig) == 0, "%d layers (%d) were crushed at tick %d by %g",
                layers, scribbles, tick, density);
    }
    for (Id id = 2; id <= slab; id++) {
        require(rig_lowest(&rig, id) < 0, "stroke %u went through the floor", id);
    }
    rig_destroy(&rig);
}

TEST(a_slab_leaves_thin_ink_whole)
{
    Random random = {8};
    for (int trial = 0; trial < 48; trial++) {
        check_slab(&random, 1 + trial % 4, trial / 4 % 2 == 1, trial < 24 ? 0.6 : 20);
    }
}

/* A level chain of 300 px, of pinned sticks or of roped knots, with a load at its end. */
static void check_chain(bool roped, Id links, double load)
{
    Rig rig = true_rig();
    const double length = 300.0 / links;
    for (Id id = 1; id <= links; id++) {
        const Vec2 end = {length * id, 0};
        Stroke link = rig_line(&rig, roped ? end : vec2(end.x - length, 0), end, 2);
        link.group = 1;
        link.mass = id == links ? load : 0;
        rig_add(&rig, link);
    }
    for (Id id = 1; id <= links; id++) {
        const Vec2 start = {length * (id - 1), 0};
        rig_add_joint(&rig, roped ? rope(id, vec2(length * id, 0), id - 1, start, length)
                                  : pin(id, id - 1, start));
    }
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        rig_step(&rig);
        assert_at_most(vec2_length(rig_point(&rig, links, 1)), load > 0 ? 301 : 306);
        assert_at_most(energy_of(&rig), 2);
    }
    rig_destroy(&rig);
}

TEST(a_light_chain_carries_any_load_and_gains_no_energy)
{
    const double loads[] = {0, 10, 700, 24000};
    for (size_t i = 0; i < 2 * COUNT_OF(loads); i++) {
        check_chain(i % 2 == 1, 2, loads[i / 2]);
        check_chain(i % 2 == 1, 20, loads[i / 2]);
    }
}

TEST(a_heavy_cart_rolls_freely_on_light_wheels)
{
    Rig rig = true_rig();
    const Vec2 down_slope = vec2_from_degrees(10);
    const Vec2 up = vec2_from_degrees(-80);
    rig_add_fixed(&rig, vec2_scale(down_slope, -200), vec2_scale(down_slope, 2000), 10);
    const Vec2 axles[] = {vec2_scale(up, 25), vec2_along(vec2_scale(up, 25), down_slope, 150)};
    Stroke bed = rig_line(&rig, axles[0], axles[1], 10);
    bed.mass = 5000;
    const Id cart = rig_add(&rig, bed);
    for (size_t i = 0; i < COUNT_OF(axles); i++) {
        add_dot(&rig, axles[i], 40);
    }
    for (Id i = 0; i < COUNT_OF(axles); i++) {
        rig_add_joint(&rig, pin(cart + 1 + i, cart, axles[i]));
    }
    rig_run(&rig, 3);
    assert_near(speed_of(&rig, cart), 3 * G * down_slope.y, 0.02 * 3 * G * down_slope.y);
    assert_near(vec2_dot(center_of(&rig, cart), up), 25, 0.5);
    rig_destroy(&rig);
}

TEST(a_parallelogram_with_a_bar_too_many_swings_as_a_pendulum)
{
    Rig rig = true_rig();
    const Vec2 hang = vec2_scale(vec2_from_degrees(60), 200);
    Stroke seat = rig_line(&rig, hang, vec2(hang.x + 200, hang.y), 10);
    seat.mass = 1000;
    const Id id = rig_add(&rig, seat);
    for (int bar = 0; bar < 3; bar++) {
        rig_add_line(&rig, vec2(100.0 * bar, 0), vec2(100.0 * bar + hang.x, hang.y), 2);
    }
    for (Id bar = id + 1; bar <= id + 3; bar++) {
        rig_add_joint(&rig, pin(bar, NO_ID, rig_point(&rig, bar, 0)));
        rig_add_joint(&rig, pin(bar, id, rig_point(&rig, bar, 1)));
    }
    rig_run(&rig, 10);
    assert_near(widest_swing(&rig, id, vec2(100, 0)), 30, 1);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_box_outweighs_three_small_ones),
        cmocka_unit_test(a_pendulum_keeps_its_swing_on_a_rope_and_on_a_pin),
        cmocka_unit_test(a_hoop_rolls_down_a_slope),
        cmocka_unit_test(any_drawn_circle_rolls_as_its_moment_of_inertia_says),
        cmocka_unit_test(a_cradle_passes_on_as_many_balls_as_strike_it),
        cmocka_unit_test(a_hanging_cradle_goes_on_clicking),
        cmocka_unit_test(a_slow_ball_bounces),
        cmocka_unit_test(a_tower_stands_and_sleeps),
        cmocka_unit_test(a_floor_of_tiles_has_no_seams),
        cmocka_unit_test(a_four_bar_linkage_turns_when_its_bars_share_a_group),
        cmocka_unit_test(without_a_group_its_motor_stalls_where_a_bar_meets_the_frame),
        cmocka_unit_test(a_winch_lifts_at_the_speed_of_its_rim),
        cmocka_unit_test(an_atwood_machine_accelerates_by_the_difference_over_the_sum),
        cmocka_unit_test(a_lever_balances_weight_times_arm_however_light_its_beam),
        cmocka_unit_test(a_trebuchet_throws),
        cmocka_unit_test(a_slab_leaves_thin_ink_whole),
        cmocka_unit_test(a_light_chain_carries_any_load_and_gains_no_energy),
        cmocka_unit_test(a_heavy_cart_rolls_freely_on_light_wheels),
        cmocka_unit_test(a_parallelogram_with_a_bar_too_many_swings_as_a_pendulum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
