/* Lenses and curved mirrors against the textbook, as sensors read them. */
#include "support/check.h"

#include "optics/reading.h"
#include "support/sketch.h"

static const Sun NIGHT = {{0, 1}, 0};
enum { PROBES = 801 };

static Light beam_at(Vec2 at, double direction, double width)
{
    return (Light){at, {1, 1, 1}, 1e6, 0, direction, 360, NO_ID, width};
}

/* One channel of the light along a line. */
typedef struct {
    Vec2 middle, brightest;
    double peak, flux;
} Profile;

static Profile read_along(Sketch *sketch, const Light *light, Sun sun, Segment line, Rgb channel)
{
    Probe probes[PROBES];
    for (int i = 0; i < PROBES; i++) {
        probes[i] = (Probe){.at = vec2_lerp(line.a, line.b, i / (PROBES - 1.0))};
    }
    const LightScene light_scene = sketch_light_scene(sketch);
    reading_take(&sketch->arena, &light_scene, light, light != NULL, sun, probes, PROBES);
    Profile profile = {0};
    for (const Probe *probe = probes; probe < probes + PROBES; probe++) {
        const double level = rgb_dot(probe->light, channel);
        profile.middle = vec2_along(profile.middle, probe->at, level);
        profile.flux += level;
        profile.brightest = level > profile.peak ? probe->at : profile.brightest;
        profile.peak = greater(profile.peak, level);
    }
    profile.middle = vec2_scale(profile.middle, 1 / profile.flux);
    profile.flux *= vec2_distance(line.a, line.b) / (PROBES - 1);
    return profile;
}

static Profile read_green(Sketch *sketch, Light light, Vec2 from, Vec2 to)
{
    return read_along(sketch, &light, NIGHT, (Segment){from, to}, (Rgb){0, 1, 0});
}

static Occluder *add_block(Sketch *sketch, Box box, double index)
{
    return sketch_make_lens(sketch_stroke(sketch, box_corners(box).points, 4, 0, true), index, 0);
}

TEST(a_slab_shifts_a_ray_and_keeps_fresnels_share)
{
    Sketch sketch = {0};
    add_block(&sketch, box_at(400, 0, 100, 720), 1.5);
    const double in = radians(40);
    const double out = asin(sin(in) / 1.5);
    const Profile far =
        read_green(&sketch, beam_at(vec2(200, 100), 40, 4), vec2(700, 400), vec2(700, 540));
    const double shift = (100 + 500 * tan(in) - far.middle.y) * cos(in);
    assert_near(shift / (100 * sin(in - out) / cos(out)), 1, 0.02);
    const Light square_on = beam_at(vec2(200, 300), 0, 20);
    assert_near(read_green(&sketch, square_on, vec2(450, 250), vec2(450, 350)).peak, 1, 0.01);
    assert_near(read_green(&sketch, square_on, vec2(700, 250), vec2(700, 350)).peak, 0.96 * 0.96,
                0.005);
    sketch_free(&sketch);
}

/* In degrees, for a ray that meets the prism's face at `incidence`. */
static double deviation(Sketch *sketch, double incidence, Rgb channel)
{
    const double direction = 30 - incidence;
    const Light light =
        beam_at(vec2_along(vec2(300, 200), vec2_from_degrees(direction), -200), direction, 4);
    const Vec2 near =
        read_along(sketch, &light, NIGHT, (Segment){{600, 150}, {600, 500}}, channel).middle;
    const Vec2 far =
        read_along(sketch, &light, NIGHT, (Segment){{900, 200}, {900, 720}}, channel).middle;
    return vec2_degrees(vec2_sub(far, near)) - direction;
}

TEST(a_prism_bends_least_at_the_textbooks_angle_and_blue_more_than_red)
{
    Sketch sketch = {0};
    const Vec2 prism[] = {
        {350, 200 - 50 * sqrt(3)}, {500, 200 + 100 * sqrt(3)}, {200, 200 + 100 * sqrt(3)}};
    sketch_make_lens(sketch_stroke(&sketch, prism, 3, 0, true), 1.5, 0.06);
    double least = INFINITY;
    for (int incidence = 40; incidence <= 58; incidence += 3) {
        least = lesser(least, deviation(&sketch, incidence, (Rgb){0, 1, 0}));
    }
    assert_near(least / (2 * degrees(asin(1.5 / 2)) - 60), 1, 0.02);
    assert_true(deviation(&sketch, 49, (Rgb){0, 0, 1}) > least + 1);
    assert_true(deviation(&sketch, 49, (Rgb){1, 0, 0}) < least - 0.5);
    sketch_free(&sketch);
}

TEST(past_the_critical_angle_all_light_stays_inside_glass_and_water)
{
    for (int is_water = 0; is_water <= 1; is_water++) {
        Sketch sketch = {0};
        const double index = is_water ? 1.33 : 1.5;
        add_block(&sketch, box_at(-2000, 300, 5000, 3000), index)->liquid = is_water;
        const double critical = degrees(asin(1 / index));
        const Light within = beam_at(vec2(300, 400), 0.98 * critical - 90, 6);
        const Light beyond = beam_at(vec2(300, 400), 1.02 * critical - 90, 6);
        assert_true(read_green(&sketch, within, vec2(600, 100), vec2(600, 297)).flux > 2);
        assert_near(read_green(&sketch, beyond, vec2(600, 100), vec2(600, 297)).flux, 0, 0);
        assert_near(read_green(&sketch, beyond, vec2(600, 400), vec2(600, 600)).peak, 1, 0.01);
        sketch_free(&sketch);
    }
}

/* Where the rays that pass `height` from the axis cross it. */
static double crossing(Sketch *sketch, double height, double near, double far)
{
    const Light light = beam_at(vec2(300, 360 + height), 0, 2);
    const Vec2 a = read_green(sketch, light, vec2(near, 300), vec2(near, 420)).middle;
    const Vec2 b = read_green(sketch, light, vec2(far, 300), vec2(far, 420)).middle;
    return lerp(a.x, b.x, (360 - a.y) / (b.y - a.y));
}

TEST(a_ball_focuses_where_the_textbook_says_in_air_and_in_water)
{
    Sketch sketch = {0};
    sketch_make_lens(sketch_disc(&sketch, vec2(500, 360), 100), 1.5, 0);
    assert_near((crossing(&sketch, 10, 610, 900) - 500) / 150, 1, 0.02);
    /* So wide that nothing comes back from its far side. */
    add_block(&sketch, box_at(0, 0, 9000, 720), 1.33)->liquid = true;
    const double ratio = 1.5 / 1.33;
    assert_near((crossing(&sketch, 10, 610, 1200) - 500) / (50 * ratio / (ratio - 1)), 1, 0.02);
    sketch_free(&sketch);
}

TEST(a_ball_gathers_the_sun)
{
    Sketch sketch = {0};
    sketch_make_lens(sketch_disc(&sketch, vec2(600, 200), 100), 1.5, 0);
    const Profile across = read_along(&sketch, NULL, sun_at_hour(12),
                                      (Segment){{520, 340}, {680, 340}}, (Rgb){0, 1, 0});
    assert_near(across.middle.x, 600, 1);
    assert_true(across.peak > 8);
    sketch_free(&sketch);
}

TEST(a_bowl_of_few_sides_has_a_focus)
{
    Sketch sketch = {0};
    Vec2 bowl[11];
    for (int i = 0; i < 11; i++) {
        const double y = 30 * (i - 5);
        bowl[i] = vec2(900 - y * y / (4 * 250), 360 + y);
    }
    sketch_stroke(&sketch, bowl, COUNT_OF(bowl), 6, false)->surface = SURFACE_MIRROR;
    const Profile axis =
        read_green(&sketch, beam_at(vec2(100, 360), 0, 280), vec2(500, 360), vec2(800, 360));
    assert_near((897 - axis.brightest.x) / 250, 1, 0.02);
    assert_true(axis.peak > 30);
    sketch_free(&sketch);
}

TEST(a_wobbly_mirror_throws_one_even_beam)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        Sketch sketch = {0};
        Vec2 line[21];
        for (int i = 0; i < 21; i++) {
            line[i] = vec2(500 + 10 * i + random_between(&random, -1, 1),
                           50 + 10 * i + random_between(&random, -1, 1));
        }
        sketch_stroke(&sketch, line, COUNT_OF(line), 6, false)->surface = SURFACE_MIRROR;
        const Light light = beam_at(vec2(100, 150), 0, 160);
        for (int x = 550; x <= 650; x += 20) {
            assert_near(read_green(&sketch, light, vec2(x - 10, 500), vec2(x + 10, 500)).flux / 20,
                        0.9, 0.25);
        }
        sketch_free(&sketch);
    }
}

TEST(a_true_arc_as_shallow_as_a_wobble_keeps_its_focus)
{
    Sketch sketch = {0};
    Vec2 arc[21];
    for (int i = 0; i < 21; i++) {
        arc[i] = vec2_along(vec2(-800, 360), vec2_from_degrees(0.25 * (i - 10)), 2000);
    }
    sketch_stroke(&sketch, arc, COUNT_OF(arc), 0, false)->surface = SURFACE_MIRROR;
    const Profile axis =
        read_green(&sketch, beam_at(vec2(900, 360), 0, 160), vec2(50, 360), vec2(400, 360));
    assert_true(axis.peak > 30);
    sketch_free(&sketch);
}

TEST(a_drawn_line_pipes_a_laser_round_a_bend)
{
    Sketch sketch = {0};
    Vec2 pipe[32] = {{100, 100}};
    for (int i = 1; i < 31; i++) {
        pipe[i] = vec2_along(vec2(300, 350), vec2_from_degrees(3 * i - 93), 250);
    }
    pipe[31] = vec2(550, 600);
    sketch_make_lens(sketch_stroke(&sketch, pipe, COUNT_OF(pipe), 16, false), 1.5, 0);
    const Light laser = beam_at(vec2(20, 100), 0, 3);
    assert_near(read_green(&sketch, laser, vec2(530, 500), vec2(570, 500)).flux / 3, 1, 0.12);
    assert_near(read_green(&sketch, laser, vec2(700, 0), vec2(700, 500)).flux, 0, 0.05);
    sketch_free(&sketch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slab_shifts_a_ray_and_keeps_fresnels_share),
        cmocka_unit_test(a_prism_bends_least_at_the_textbooks_angle_and_blue_more_than_red),
        cmocka_unit_test(past_the_critical_angle_all_light_stays_inside_glass_and_water),
        cmocka_unit_test(a_ball_focuses_where_the_textbook_says_in_air_and_in_water),
        cmocka_unit_test(a_ball_gathers_the_sun),
        cmocka_unit_test(a_bowl_of_few_sides_has_a_focus),
        cmocka_unit_test(a_wobbly_mirror_throws_one_even_beam),
        cmocka_unit_test(a_true_arc_as_shallow_as_a_wobble_keeps_its_focus),
        cmocka_unit_test(a_drawn_line_pipes_a_laser_round_a_bend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
