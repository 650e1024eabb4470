
#include "kit.h"
#include "support/drop.h"
#include "support/pile.h"

TEST(hard_landings_neither_tunnel_nor_tangle)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        require(drop_trial(seed) == DROP_CLEAN, "trial %d failed", (int)seed);
    }
}

static void check_rests(const char *name, size_t first, double height)
{
    Rig rig = rig_of_file(name);
    rig.settings.version = rig_version;
    rig_run(&rig, 6);
    assert_true(rig.strokes.count > first);
    for (size_t i = first; i < rig.strokes.count; i++) {
        assert_near(rig_lowest(&rig, rig.strokes.items[i].id), height, 0.5);
    }
    rig_destroy(&rig);
}

TEST(awkward_scenes_come_to_rest)
{
    check_rests("awkward/dots", 1, 690);
    check_rests("awkward/out-and-back", 1, 690);
    check_rests("awkward/thin-on-thin", 1, 698);
    check_rests("awkward/cup", 2, 680);
}

TEST(free_fall_is_the_exact_parabola)
{
    Rig rig = rig_create();
    Stroke stroke = rig_line(&rig, vec2(0, 0), vec2(100, 0), 2);
    stroke.velocity = vec2(200, -300);
    const Id id = rig_add(&rig, stroke);
    rig_run(&rig, 2);
    assert_near(rig_point(&rig, id, 0).x, 400, 1e-6);
    assert_near(rig_point(&rig, id, 0).y, -600 + 2000, 1e-6);
    assert_near(motion_of(&rig, id).velocity.y, 1700, 1e-6);
    rig_destroy(&rig);
}

/* As the height of a fall from rest, so 0 at the top of the scene. */
static double energy_of(const Rig *rig, Id id)
{
    const LiveStroke *live = rig_stroke(rig, id);
    const Motion motion = live->motion;
    const double turning = live->shape->gyration * pow(radians(motion.spin), 2);
    return (vec2_dot(motion.velocity, motion.velocity) + turning) / (2 * 1000) -
           pose_apply(motion.pose, live->shape->centroid).y;
}

TEST(a_full_bounce_gains_no_energy)
{
    Random random = {7};
    for (int trial = 0; trial < 20; trial++) {
        Rig rig = rig_create();
        add_floor(&rig);
        Stroke stroke = trial == 0 ? rig_polyline(&rig, &(Vec2){0, 300}, 1, 10)
                                   : pile_scribble(&rig.arena, &random, vec2(0, 300), 50, 10);
        stroke.bounce = 1;
        const Id id = rig_add(&rig, stroke);
        const double start = energy_of(&rig, id);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND && rig_step(&rig); tick++) {
            assert_at_most(energy_of(&rig, id) - start, 1);
        }
        if (trial == 0) {
            /* It falls 390 px, bounces 12 times, and keeps 99% of its height each time. */
            assert_at_most(start - energy_of(&rig, id), 390 * (1 - pow(0.99, 12)));
        }
        rig_destroy(&rig);
    }
}

TEST(a_contact_takes_the_larger_bounce)
{
    Rig rig = rig_create();
    Stroke floor = rig_line(&rig, vec2(-100, 410), vec2(100, 410), 10);
    floor.fixed = true;
    floor.bounce = 0.7;
    rig_add(&rig, floor);
    Stroke ball = rig_polyline(&rig, &(Vec2){0, 0}, 1, 10);
    ball.bounce = 0.2;
    const Id id = rig_add(&rig, ball);
    rig_run(&rig, 1.1);
    assert_near(energy_of(&rig, id) + 400, 0.49 * 400, 5);
    assert_at_most(rig_run(&rig, 10), 10);
    rig_destroy(&rig);
}

TEST(a_bounce_is_the_same_however_deep_the_first_touch)
{
    for (int trial = 0; trial < 100; trial++) {
        const double height = 480 + trial / 4.0;
        Rig rig = rig_create();
        rig_add_fixed(&rig, vec2(-100, height + 10), vec2(100, height + 10), 10);
        Stroke stroke = rig_line(&rig, vec2(0, 0), vec2(trial % 2 * 50, 0), 10);
        stroke.bounce = 0.8;
        const Id id = rig_add(&rig, stroke);
        rig_run(&rig, 1.2);
        assert_near(energy_of(&rig, id) + height, 0.64 * height, 10);
        rig_destroy(&rig);
    }
}

TEST(friction_is_the_root_of_the_product)
{
    Rig rig = rig_create();
    add_floor(&rig);
    Stroke sled = rig_line(&rig, vec2(0, FLOOR - 10), vec2(100, FLOOR - 10), 10);
    sled.friction = 0.08;
    sled.velocity = vec2(400, 0);
    const Id id = rig_add(&rig, sled);
    rig_run(&rig, 5);
    assert_near(rig_point(&rig, id, 0).x, 400.0 * 400 / (2 * sqrt(0.5 * 0.08) * 1000), 8);
    rig_destroy(&rig);
}

TEST(a_slider_does_not_snag_on_a_drawn_ramp)
{
    Random random = {3};
    for (int trial = 0; trial < 40; trial++) {
        Rig rig = rig_create();
        const double width = trial % 2 == 0 ? 2 : 10;
        Vec2 points[41];
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            points[i] =
                vec2(20.0 * (double)i, 8.0 * (double)i + random_between(&random, -0.3, 0.3));
        }
        Stroke ramp = rig_polyline(&rig, points, COUNT_OF(points), width);
        ramp.fixed = true;
        ramp.friction = 0.05;
        rig_add(&rig, ramp);
        const Id id = rig_add_line(&rig, vec2(20, 6 - width), vec2(70, 26 - width), width);
        rig_run(&rig, 3.5);
        require(rig_point(&rig, id, 0).x > 800, "slider %d stuck", trial);
        rig_destroy(&rig);
    }
}

TEST(a_filled_shape_is_solid_and_keeps_its_hollows)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Vec2 notched[] = {{0, 500},   {60, 500},  {60, 600},  {140, 600},
                            {140, 500}, {200, 500}, {200, 680}, {0, 680}};
    Stroke block = rig_polyline(&rig, notched, COUNT_OF(notched), 10);
    block.filled = true;
    const Id id = rig_add(&rig, block);
    const Id pea = add_dot(&rig, vec2(100, 0), 10);
    assert_at_most(rig_run(&rig, 5), 5);
    assert_near(rig_lowest(&rig, id), 690, 0.5);
    assert_near(rig_lowest(&rig, pea), 600, 1);
    rig_destroy(&rig);
}

TEST(the_thickest_ink_does_not_crush_the_thinnest_through_a_bare_edge)
{
    Random random = {11};
    for (int trial = 0; trial < 60; trial++) {
        Rig rig = rig_create();
        rig_add_fixed(&rig, vec2(-5000, 0), vec2(5000, 0), 0);
        const Id thin = rig_add(&rig, pile_scribble(&rig.arena, &random, vec2(0, -45), 40, 2));
        rig_add(&rig, pile_scribble(&rig.arena, &random, vec2(0, -700), 80, 200));
        rig_run(&rig, 2.5);
        require(rig_lowest(&rig, thin) < 0, "trial %d was crushed", trial);
        rig_destroy(&rig);
    }
}

TEST(a_great_mass_does_not_press_a_light_plank_through_the_floor)
{
    Random random = {1};
    for (int trial = 0; trial < 24; trial++) {
        Rig rig = rig_create();
        rig_add_fixed(&rig, vec2(-5000, 0), vec2(5000, 0), 2);
        Stroke plank = rig_line(&rig, vec2(-100, -2), vec2(100, -2), 2);
        plank.mass = 1;
        const Id id = rig_add(&rig, plank);
        Stroke anvil = pile_scribble(&rig.arena, &random, vec2(0, -400), 50, 10);
        anvil.mass = pow(10, 1 + trial % 6);
        rig_add(&rig, anvil);
        rig_run(&rig, 3);
        require(rig_lowest(&rig, id) < 0 && rig_crossed_pairs(&rig) == 0, "trial %d failed", trial);
        rig_destroy(&rig);
    }
}

TEST(strokes_that_start_across_each_other_come_to_rest)
{
    Random random = {5};
    for (int trial = 0; trial < 40; trial++) {
        Rig rig = rig_create();
        add_floor(&rig);
        for (int i = 0; i < 3; i++) {
            rig_add(&rig, pile_scribble(&rig.arena, &random, vec2(0, 620), 60, trial % 2 ? 2 : 10));
        }
        for (int tick = 0; rig_step(&rig); tick++) {
            require(tick < 15 * TICKS_PER_SECOND, "trial %d never slept", trial);
            for (Id id = 2; id <= 4; id++) {
                /* No faster than a fall from the highest ink. */
                assert_at_most(vec2_length(motion_of(&rig, id).velocity), sqrt(2 * 1000 * 140));
                assert_at_most(rig_lowest(&rig, id), FLOOR);
            }
        }
        rig_destroy(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_landings_neither_tunnel_nor_tangle),
        cmocka_unit_test(awkward_scenes_come_to_rest),
        cmocka_unit_test(free_fall_is_the_exact_parabola),
        cmocka_unit_test(a_full_bounce_gains_no_energy),
        cmocka_unit_test(a_contact_takes_the_larger_bounce),
        cmocka_unit_test(a_bounce_is_the_same_however_deep_the_first_touch),
        cmocka_unit_test(friction_is_the_root_of_the_product),
        cmocka_unit_test(a_slider_does_not_snag_on_a_drawn_ramp),
        cmocka_unit_test(a_filled_shape_is_solid_and_keeps_its_hollows),
        cmocka_unit_test(the_thickest_ink_does_not_crush_the_thinnest_through_a_bare_edge),
        cmocka_unit_test(a_great_mass_does_not_press_a_light_plank_through_the_floor),
        cmocka_unit_test(strokes_that_start_across_each_other_come_to_rest),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
