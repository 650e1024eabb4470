/* Readings, and through them mirrors and glass, against known values and a ray tracer. */
#include "support/check.h"

#include "optics/beams.h"
#include "optics/disc.h"
#include "optics/indirect.h"
#include "optics/reading.h"
#include "ray_tracer.h"

static const Sun NIGHT = {{0, 1}, 0};
static const Rgb ROSE = {1, 0.5F, 0.25F};

static Light lamp_at(double x, double y)
{
    return (Light){.at = {x, y}, .color = {1, 1, 1}, .reach = 2000, .radius = 12, .spread = 360};
}

static Light torch_at(double x, double y, double direction)
{
    Light light = lamp_at(x, y);
    light.direction = direction;
    light.spread = 10;
    return light;
}

static Rgb read_probe(Sketch *sketch, const Light *light, Sun sun, Probe probe)
{
    const LightScene light_scene = sketch_light_scene(sketch);
    reading_take(&sketch->arena, &light_scene, light, light != NULL, sun, &probe, 1);
    return probe.light;
}

static Rgb read_lamp(Sketch *sketch, Light light, double x, double y)
{
    return read_probe(sketch, &light, NIGHT, (Probe){.at = {x, y}});
}

static void add_mirror(Sketch *sketch, Vec2 a, Vec2 b, double width)
{
    sketch_line(sketch, a, b, width)->surface = SURFACE_MIRROR;
}

static void make_glass(Occluder *occluder, Rgb tint)
{
    occluder->surface = SURFACE_GLASS;
    occluder->tint = tint;
}

TEST(a_shadow_is_dark_and_its_edge_half_lit)
{
    Sketch sketch = {0};
    sketch_line(&sketch, vec2(400, 300), vec2(400, 600), 0);
    const Light light = lamp_at(100, 300);
    assert_near(read_lamp(&sketch, light, 100, 700).g, light_falloff(400, 2000), 1e-6);
    assert_near(read_lamp(&sketch, light, 700, 300).g, light_falloff(600, 2000) / 2, 1e-6);
    assert_near(read_lamp(&sketch, light, 700, 400).g, 0, 1e-6);
    assert_near(read_lamp(&sketch, light, 105, 300).g, light_falloff(5, 2000), 1e-6);
    sketch_free(&sketch);
}

TEST(probes_and_lamps_see_through_their_own_carriers_only)
{
    Sketch sketch = {0};
    const Id post = sketch_line(&sketch, vec2(100, 200), vec2(100, 400), 40)->id;
    const Id cart = sketch_line(&sketch, vec2(500, 200), vec2(500, 400), 40)->id;
    Light light = lamp_at(100, 300);
    assert_near(read_lamp(&sketch, light, 300, 300).r, 0, 0);

    light.carrier = post;
    Probe probes[] = {{.at = {500, 300}, .carrier = cart},
                      {.at = {500, 300}},
                      {.at = {600, 300}, .carrier = cart},
                      {.at = {600, 300}, .carrier = post}};
    const LightScene light_scene = sketch_light_scene(&sketch);
    reading_take(&sketch.arena, &light_scene, &light, 1, NIGHT, probes, COUNT_OF(probes));
    assert_near(probes[0].light.r, light_falloff(400, 2000), 1e-6);
    assert_near(probes[1].light.r, 0, 0);
    assert_near(probes[2].light.r, light_falloff(500, 2000), 1e-6);
    assert_near(probes[3].light.r, 0, 1e-6);
    sketch_free(&sketch);
}

TEST(a_mirror_keeps_nine_tenths_on_either_side_and_fades_over_the_whole_path)
{
    for (int radius = 0; radius <= 12; radius += 12) {
        for (int side = -1; side <= 1; side += 2) {
            Sketch sketch = {0};
            add_mirror(&sketch, vec2(540, 260), vec2(740, 460), 0);
            Light light = torch_at(640 - 300 * side, 360, 90 - 90 * side);
            light.radius = radius;
            assert_near(read_lamp(&sketch, light, 640, 360 + 200 * side).b,
                        0.9 * light_falloff(500, 2000), 1e-5);
            assert_near(read_lamp(&sketch, light, 640, 360 - 200 * side).b, 0, 1e-6);
            sketch_free(&sketch);
        }
    }
}

TEST(the_round_ends_of_a_mirror_throw_no_streaks)
{
    for (int width = 2; width <= 20; width += 6) {
        Sketch sketch = {0};
        add_mirror(&sketch, vec2(600, 360), vec2(900, 360), width);
        const LightScene light_scene = sketch_light_scene(&sketch);
        Light light = lamp_at(300, 360);
        light.radius = 0;
        assert_int_equal(
            beams_from_light(&sketch.arena, &sketch.arena, &light_scene, light, 1).count, 0);
        sketch_free(&sketch);
    }
}

TEST(a_finely_drawn_curved_mirror_reflects_on_both_sides)
{
    Sketch sketch = {0};
    Vec2 arc[61];
    for (int i = 0; i < 61; i++) {
        arc[i] = vec2_along(vec2(400, 360), vec2_from_degrees(i - 30), 200);
    }
    sketch_stroke(&sketch, arc, COUNT_OF(arc), 6, false)->surface = SURFACE_MIRROR;
    const double focused = read_lamp(&sketch, torch_at(400, 360, 0), 380, 360).r;
    const double spread = read_lamp(&sketch, torch_at(800, 360, 180), 820, 360).r;
    assert_true(focused > 0.7 && spread > 0.1 && spread < focused);
    sketch_free(&sketch);
}

TEST(a_periscope_of_four_mirrors_carries_tinted_light)
{
    Sketch sketch = {0};
    add_mirror(&sketch, vec2(250, 50), vec2(350, 150), 0);
    add_mirror(&sketch, vec2(250, 350), vec2(350, 450), 0);
    add_mirror(&sketch, vec2(550, 450), vec2(650, 350), 0);
    add_mirror(&sketch, vec2(550, 150), vec2(650, 50), 0);
    make_glass(sketch_line(&sketch, vec2(450, 300), vec2(450, 500), 12), ROSE);
    const Rgb light = read_lamp(&sketch, torch_at(100, 100, 0), 700, 100);
    assert_near(light.r, pow(0.9, 4) * light_falloff(1200, 2000), 1e-5);
    assert_near(light.b, light.r / 4, 1e-5);
    sketch_free(&sketch);
}

TEST(glass_tints_once_for_each_stroke_even_if_it_is_crossed_twice)
{
    Sketch sketch = {0};
    const Vec2 cup[] = {{300, 100}, {300, 500}, {400, 500}, {400, 100}};
    make_glass(sketch_stroke(&sketch, cup, COUNT_OF(cup), 10, false), ROSE);
    const double white = light_falloff(500, 2000);
    assert_near(read_lamp(&sketch, lamp_at(100, 300), 600, 300).g, white / 2, 1e-5);
    make_glass(sketch_stroke(&sketch, cup, COUNT_OF(cup), 10, false), ROSE);
    assert_near(read_lamp(&sketch, lamp_at(100, 300), 600, 300).g, white / 4, 1e-5);
    sketch_stroke(&sketch, cup, 2, 10, false);
    assert_near(read_lamp(&sketch, lamp_at(100, 300), 600, 300).g, 0, 1e-5);
    sketch_free(&sketch);
}

TEST(a_bare_edge_does_not_block_a_pinpoint_lamp_that_lies_on_it)
{
    Sketch sketch = {0};
    sketch_line(&sketch, vec2(0, 290), vec2(200, 310), 0);
    make_glass(sketch_line(&sketch, vec2(400, 100), vec2(400, 500), 0), ROSE);
    Light light = lamp_at(100, 300);
    light.radius = 0;
    assert_near(read_lamp(&sketch, light, 300, 300).g, light_falloff(200, 2000), 1e-5);
    assert_near(read_lamp(&sketch, light, 600, 300).g, light_falloff(500, 2000) / 2, 1e-5);
    sketch_free(&sketch);
}

TEST(the_sun_is_white_and_as_strong_as_it_is_high)
{
    Sketch sketch = {0};
    sketch_line(&sketch, vec2(0, -500), vec2(300, -500), 0);
    make_glass(sketch_line(&sketch, vec2(500, 100), vec2(800, 100), 10), ROSE);
    const Sun noon = sun_at_hour(12);
    assert_near(read_probe(&sketch, NULL, sun_at_hour(8), (Probe){.at = {100, 600}}).b, 0.5, 1e-6);
    assert_near(read_probe(&sketch, NULL, noon, (Probe){.at = {150, 600}}).b, 0, 1e-6);
    assert_near(read_probe(&sketch, NULL, noon, (Probe){.at = {300, 600}}).b, 0.5, 1e-6);
    assert_near(read_probe(&sketch, NULL, noon, (Probe){.at = {650, 600}}).b, 0.25, 1e-5);
    sketch_free(&sketch);
}

static void add_random_optics(Sketch *sketch, Random *random)
{
    for (int i = 0; i < 7; i++) {
        const double width = random_below(random, 2) == 0 ? 0 : 6;
        const size_t segments = 1 + random_below(random, 4);
        Occluder *occluder = sketch_zigzag(sketch, random, box_at(300, 100, 680, 520), segments,
                                           300 / (double)segments, width);
        occluder->surface = i < 4 ? SURFACE_MIRROR : SURFACE_OPAQUE;
        if (i > 4) {
            make_glass(occluder, i == 5 ? ROSE : (Rgb){0.3F, 1, 0.7F});
        }
    }
}

/* Mirrors that meet at right angles, overlap, repeat and enclose solids. */
static void add_mirrors_on_a_grid(Sketch *sketch, Random *random)
{
    for (int i = 0; i < 6; i++) {
        Vec2 points[3];
        for (size_t p = 0; p < COUNT_OF(points); p++) {
            const double x = 340 + 200 * (double)random_below(random, 4);
            points[p] = vec2(x, 160 + 200 * (double)random_below(random, 3));
        }
        sketch_stroke(sketch, points, i < 2 ? 3 : 2, 0, i == 0)->surface = SURFACE_MIRROR;
    }
}

static bool is_clear(const LightScene *light_scene, Vec2 point, double margin)
{
    const Light disc = {.at = point, .radius = margin};
    return disc_clear_of_ink(light_scene, disc).radius == margin;
}

/* Returns how many of the points got reflected or tinted light. */
static int compare_with_ray_tracer(void (*add_optics)(Sketch *, Random *), uint64_t seed,
                                   bool by_day)
{
    Random random = {seed};
    Sketch sketch = {0};
    add_optics(&sketch, &random);
    const LightScene light_scene = sketch_light_scene(&sketch);
    const Box middle = box_at(250, 50, 780, 620);
    const OccluderEdgeArray edges = occluder_edges(&sketch.arena, &light_scene);
    Light light = {.color = {1, 0.9F, 0.8F}, .reach = 1500, .radius = 25};
    light.direction = random_between(&random, 0, 360);
    light.spread = seed % 2 == 0 ? 360 : random_between(&random, 60, 350);
    do {
        light.at = random_point(&random, middle);
    } while (!is_clear(&light_scene, light.at, light.radius));
    const Sun sun = by_day ? sun_at_hour(random_between(&random, 8, 16)) : NIGHT;
    const BeamArray beams =
        by_day ? beams_from_sun(&sketch.arena, &sketch.arena, &light_scene, sun.direction, 1)
               : beams_from_light(&sketch.arena, &sketch.arena, &light_scene, light, 1);
    int indirect = 0;
    for (int tries = 0, compared = 0; tries < 200 && compared < 8; tries++) {
        const Vec2 at = random_point(&random, middle);
        const bool in_beam = rgb_brightest(beam_light_at(beams, at)) > 0.02;
        if (!is_clear(&light_scene, at, 1) || vec2_distance(at, light.at) < light.radius ||
            (compared % 2 == 0 && !in_beam)) {
            continue;
        }
        compared++;
        indirect += in_beam;
        const Rgb read = read_probe(&sketch, by_day ? NULL : &light, sun, (Probe){.at = at});
        const Rgb traced =
            by_day ? ray_tracer_sun(edges, sun, at) : ray_tracer_lamp(edges, light, at);
        const Rgb error = {fabsf(read.r - traced.r), fabsf(read.g - traced.g),
                           fabsf(read.b - traced.b)};
        require(rgb_brightest(error) < 0.01, "seed %d at %g,%g: red is %g, not %g", (int)seed, at.x,
                at.y, read.r, traced.r);
    }
    sketch_free(&sketch);
    return indirect;
}

TEST(lamps_among_mirrors_and_glass_agree_with_a_ray_tracer)
{
    int indirect = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        indirect += compare_with_ray_tracer(add_random_optics, seed, false);
    }
    assert_true(indirect > 80);
}

TEST(mirrors_on_a_grid_agree_with_a_ray_tracer)
{
    int indirect = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        indirect += compare_with_ray_tracer(add_mirrors_on_a_grid, seed, seed % 4 == 0);
    }
    assert_true(indirect > 70);
}

TEST(the_sun_among_mirrors_and_glass_agrees_with_a_ray_tracer)
{
    int indirect = 0;
    for (uint64_t seed = 100; seed < 108; seed++) {
        indirect += compare_with_ray_tracer(add_random_optics, seed, true);
    }
    assert_true(indirect > 25);
}

TEST(a_round_hall_of_mirrors_takes_bounded_work_and_leaks_nothing)
{
    Sketch sketch = {0};
    Vec2 ring[201];
    for (size_t i = 0; i < COUNT_OF(ring); i++) {
        ring[i] = vec2_along(vec2(640, 360), vec2_from_degrees(1.8 * (double)(i % 200)), 300);
    }
    sketch_stroke(&sketch, ring, COUNT_OF(ring), 0, false)->surface = SURFACE_MIRROR;
    Light light = lamp_at(560, 330);
    light.reach = 1e6;
    const LightScene light_scene = sketch_light_scene(&sketch);
    const LightBudget budget = light_budget(&light_scene, 1);
    const Optics optics = optics_prepare(&sketch.arena, &light_scene, budget, &light, 1);
    assert_in_range(
        optics_trace(&sketch.arena, &sketch.arena, &optics, source_of_lamp(light)).ribbons.count,
        200, 5000);
    assert_true(read_lamp(&sketch, light, 700, 400).r > 1.9);
    Probe outside[360];
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        outside[i] = (Probe){.at = vec2_along(vec2(640, 360), vec2_from_degrees((double)i), 301)};
    }
    reading_take(&sketch.arena, &light_scene, &light, 1, NIGHT, outside, COUNT_OF(outside));
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_near(outside[i].light.r, 0, 1e-4);
    }
    sketch_free(&sketch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_is_dark_and_its_edge_half_lit),
        cmocka_unit_test(probes_and_lamps_see_through_their_own_carriers_only),
        cmocka_unit_test(a_mirror_keeps_nine_tenths_on_either_side_and_fades_over_the_whole_path),
        cmocka_unit_test(the_round_ends_of_a_mirror_throw_no_streaks),
        cmocka_unit_test(a_finely_drawn_curved_mirror_reflects_on_both_sides),
        cmocka_unit_test(a_periscope_of_four_mirrors_carries_tinted_light),
        cmocka_unit_test(glass_tints_once_for_each_stroke_even_if_it_is_crossed_twice),
        cmocka_unit_test(a_bare_edge_does_not_block_a_pinpoint_lamp_that_lies_on_it),
        cmocka_unit_test(the_sun_is_white_and_as_strong_as_it_is_high),
        cmocka_unit_test(lamps_among_mirrors_and_glass_agree_with_a_ray_tracer),
        cmocka_unit_test(mirrors_on_a_grid_agree_with_a_ray_tracer),
        cmocka_unit_test(the_sun_among_mirrors_and_glass_agrees_with_a_ray_tracer),
        cmocka_unit_test(a_round_hall_of_mirrors_takes_bounded_work_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
