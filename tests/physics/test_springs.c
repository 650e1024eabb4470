#include "kit.h"

/* A weight that is let go where its spring is slack, and so swings about m g / k below that. */
static Id hang_weight(Rig *rig, double mass, double stiffness, double damping)
{
    const Id weight = add_weight(rig, vec2(0, 300), mass);
    Joint joint = spring(weight, vec2(0, 300), NO_ID, vec2(0, 0), stiffness);
    joint.damping = damping;
    rig_add_joint(rig, joint);
    return weight;
}

TEST(the_period_is_the_textbooks_and_no_energy_is_lost)
{
    const double cases[][2] = {{1, 10}, {0.02, 2}, {5, 2000}, {700, 20000}, {1, 1500}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = rig_create();
        const double mass = cases[i][0];
        const double stiffness = cases[i][1];
        const Id weight = hang_weight(&rig, mass, stiffness, 0);
        const double sag = mass * 1000 / stiffness;
        int crossings = 0;
        int ticks = 0;
        for (double before = -sag; crossings < 41; ticks++) {
            assert_true(rig_step(&rig));
            const double now = rig_point(&rig, weight, 0).y - 300 - sag;
            crossings += now * before < 0;
            before = now;
        }
        const double period = 2 * PI * sqrt(mass / stiffness);
        assert_near(ticks / 20.25 / TICKS_PER_SECOND, period, 0.01 * period);
        const double offset = rig_point(&rig, weight, 0).y - 300 - sag;
        const double speed = motion_of(&rig, weight).velocity.y;
        assert_near(hypot(offset, speed * period / (2 * PI)), sag, 0.05 * sag);
        rig_destroy(&rig);
    }
}

TEST(damping_fades_the_swing_as_the_textbook_says)
{
    Rig rig = rig_create();
    const Id weight = hang_weight(&rig, 2, 40, 1);
    const double period = 2 * PI / sqrt(40 / 2.0 - 0.25 * 0.25);
    rig_run(&rig, 3 * period);
    assert_near(350 - rig_point(&rig, weight, 0).y, 50 * exp(-0.25 * 3 * period), 0.4);
    assert_at_most(rig_run(&rig, 60), 60);
    assert_near(rig_point(&rig, weight, 0).y, 350, 0.5);
    rig_destroy(&rig);
}

TEST(a_spring_pushes_as_well_as_pulls_and_keeps_momentum)
{
    Rig rig = rig_create();
    rig.settings.gravity = vec2(0, 0);
    const Id light = add_weight(&rig, vec2(0, 0), 1);
    const Id heavy = add_weight(&rig, vec2(100, 0), 3);
    Joint joint = spring(light, vec2(0, 0), heavy, vec2(100, 0), 30);
    joint.length = 200;
    rig_add_joint(&rig, joint);
    rig_run(&rig, PI * sqrt(0.75 / 30));
    assert_near(rig_point(&rig, light, 0).x, -150, 1);
    assert_near(rig_point(&rig, heavy, 0).x, 150, 1);
    rig_destroy(&rig);
}

TEST(a_stiff_spring_on_light_ink_stays_calm)
{
    for (int power = 3; power <= 9; power++) {
        Rig rig = rig_create();
        const Id speck = rig_add_line(&rig, vec2(0, 100), vec2(0, 120), 2);
        Joint joint = spring(speck, vec2(0, 100), NO_ID, vec2(0, 0), pow(10, power));
        joint.length = 98;
        joint.damping = power == 3 ? 1 : 0;
        rig_add_joint(&rig, joint);
        rig_run(&rig, 1);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            rig_step(&rig);
            assert_at_most(vec2_distance(rig_point(&rig, speck, 0), vec2(0, 98)), 2.1);
        }
        rig_destroy(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_period_is_the_textbooks_and_no_energy_is_lost),
        cmocka_unit_test(damping_fades_the_swing_as_the_textbook_says),
        cmocka_unit_test(a_spring_pushes_as_well_as_pulls_and_keeps_momentum),
        cmocka_unit_test(a_stiff_spring_on_light_ink_stays_calm),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
