/* Water against what is known of it. tests/bench/water has the same trials at full size. */
#include "base/segment.h"
#include "support/each_simd.h"
#include "support/from_text.h"
#include "support/pool.h"
#include "water/sources.h"

static Arena arena;

static DropArray drops_of(const World *world)
{
    return world_water(world)->drops;
}

static void give(World *world, Input input)
{
    Error error;
    require(world_input(world, &input, &error), "%s", error.message);
}

static void assert_all_inside(World *world, const char *vessel, size_t count)
{
    const FrameStroke *stroke = world_stroke_named(world, vessel);
    assert_int_equal(drops_of(world).count, count);
    ARRAY_EACH (const Drop, drop, drops_of(world)) {
        const Vec2 local = transform_undo(stroke->transform, drop_at(drop));
        require(polygon_winding(stroke->stroke->points, stroke->stroke->point_count, local) != 0,
                "a drop is outside, at %g, %g", drop->x, drop->y);
    }
}

TEST(no_drop_leaves_a_thin_vessel_that_is_thrown_and_spun)
{
    static const char *const VESSELS[] = {
        "'velocity': [3600, -900], 'spin': 2000, 'density': 20", "'spin': -3000, 'mass': 900",
        "'velocity': [-3000, 2000], 'density': 0.05", "'velocity': [900, 3400], 'mass': 50"};
    for (size_t i = 0; i < COUNT_OF(VESSELS); i++) {
        World *world = world_from_text(arena_format(
            &arena,
            "'walls': true, 'water': {'fill': [[602, 320, 76, 58]]}, 'strokes': [{'id': 'jar', %s,"
            "'width': 2, 'points': [[600, 300], [760, 240], [680, 320], [680, 380], [600, 380],"
            "[600, 300]]}]",
            VESSELS[i]));
        const size_t count = drops_of(world).count;
        assert_at_most(100, count);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            world_step(world);
            assert_all_inside(world, "jar", count);
        }
        world_destroy(world);
    }
}

TEST(no_drop_leaves_a_thin_vessel_under_a_piston)
{
    World *world = world_from_text(
        "'water': {'fill': [[602, 430, 76, 68]]}, 'strokes': [{'id': 'jar', 'fixed': true,"
        "'width': 2, 'points': [[600, 300], [680, 300], [680, 500], [600, 500], [600, 300]]},"
        "{'points': [[603, 320], [677, 320], [677, 400], [603, 400]], 'width': 3, 'filled': true,"
        "'mass': 1e6, 'velocity': [0, 3000]}]");
    const size_t count = drops_of(world).count;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        world_step(world);
        assert_all_inside(world, "jar", count);
    }
    world_destroy(world);
}

TEST(deep_water_keeps_its_volume_and_sleeps)
{
    World *world = pool_dam_break(72, 300);
    assert_int_equal(drops_of(world).count, 72 * 300 / 36);
    assert_at_most(pool_run_to_rest(world, 25), 25);
    assert_near(720 - pool_level(world, 0, 72), 300, 0.02 * 300);
    world_destroy(world);
}

TEST(boxes_float_at_archimedes_line)
{
    assert_near(pool_float_error(0.1, false), 0, 3);
    assert_near(pool_float_error(0.8, true), 0, 3);
}

static double height_after(double density, double top, double seconds)
{
    World *world = world_from_text(arena_format(
        &arena,
        "'size': [160, 720], 'walls': true, 'water': {'fill': [[0, 620, 160, 100]]}, 'strokes': ["
        "{'id': 'box', 'filled': true, 'width': 2, 'density': %g,"
        "'points': [[60, %g], [100, %g], [100, %g], [60, %g]]}]",
        density, top, top, top + 30, top + 30));
    const size_t count = drops_of(world).count;
    world_run(world, seconds);
    const FrameStroke *box = world_stroke_named(world, "box");
    assert_at_most(vec2_length(box->motion.velocity), 60);
    assert_int_equal(drops_of(world).count, count);
    const double height = 720 - transform_apply(box->transform, box->shape->centroid).y;
    world_destroy(world);
    return height;
}

TEST(the_lightest_floats_the_heaviest_sinks_and_a_cork_leaves_the_bottom)
{
    assert_near(height_after(0.05, 400, 4), 115, 5);
    assert_near(height_after(20, 500, 4), 20, 5);
    assert_near(height_after(0.5, 689, 4), 96, 6);
}

static double keel_height(double load)
{
    World *world = world_from_text(arena_format(
        &arena,
        "'size': [220, 720], 'walls': true, 'water': {'fill': [[0, 630, 220, 90]]}, 'strokes': ["
        "{'id': 'hull', 'width': 4, 'density': 1,"
        "'points': [[40, 585], [50, 626], [170, 626], [180, 585]]},"
        "{'points': [[90, 618], [130, 618]], 'mass': %g}]",
        load));
    world_run(world, 5);
    const double y =
        transform_apply(world_stroke_named(world, "hull")->transform, vec2(110, 626)).y;
    world_destroy(world);
    return 720 - y;
}

TEST(a_hull_carries_a_load_until_it_is_swamped)
{
    assert_at_most(65, keel_height(20));
    assert_at_most(keel_height(90), 20);
}

TEST(joined_vessels_find_one_level)
{
    World *world =
        world_from_text("'size': [170, 720], 'walls': true, 'water': {'fill': [[0, 540, 80, 180]]},"
                        "'strokes': [{'fixed': true, 'points': [[85, 400], [85, 680]]}]");
    assert_at_most(pool_run_to_rest(world, 25), 25);
    assert_near(pool_level(world, 10, 70), pool_level(world, 100, 160), 4);
    world_destroy(world);
}

TEST(a_stream_turns_a_wheel)
{
    World *world = world_from_text(
        "'taps': [{'at': [700, 200]}], 'strokes': [{'id': 'wheel', 'density': 2, 'points': [[560,"
        "400], [720, 400], [640, 400], [640, 320], [640, 480]]}],"
        "'joints': [{'kind': 'pin', 'a': 'wheel', 'at': [640, 400]}]");
    world_run(world, 3);
    assert_at_most(360, world_stroke_named(world, "wheel")->motion.pose.angle);
    world_destroy(world);
}

TEST(a_tap_gives_its_rate_and_what_leaves_is_gone)
{
    World *world = world_from_text("'taps': [{'at': [100, 100], 'rate': 7200, 'direction': 0}]");
    world_run(world, 1);
    assert_near(drops_of(world).count, 200, 4);
    give(world, (Input){INPUT_EDIT, .edit = &(Edit){.erase = {(Id[]){1}, 1, 1}}});
    assert_at_most(pool_run_to_rest(world, 4), 4);
    assert_int_equal(drops_of(world).count, 0);
    world_destroy(world);
}

/* Slow drops at the mouth are in the way of the first that come. */
TEST(a_tap_with_water_at_its_mouth_is_not_choked)
{
    World *world = world_from_text(
        "'taps': [{'at': [100, 100], 'direction': 0}], 'water': {'fill': [[97, 91, 12, 18]]}");
    world_run(world, 0.7);
    double speeds = 0;
    double count = 0;
    ARRAY_EACH (const Drop, drop, drops_of(world)) {
        if (drop->y < 130) {
            speeds += drop->vx;
            count++;
        }
    }
    const double rate = tap_default().rate;
    assert_near(speeds / count, rate / spout_width(rate), 10);
    world_destroy(world);
}

TEST(taps_pause_at_the_limit)
{
    World *world = world_from_text("'walls': true, 'water': {'fill': [[0, 158, 1280, 562]]},"
                                   "'taps': [{'at': [100, 50], 'rate': 100000}]");
    assert_false(world_frame(world)->taps_paused);
    world_run(world, 0.04);
    assert_int_equal(drops_of(world).count, MOST_DROPS);
    assert_true(world_frame(world)->taps_paused);
    world_destroy(world);
}

TEST(new_ink_parts_a_sleeping_pool)
{
    World *world = world_from_text(
        "'size': [200, 720], 'walls': true, 'water': {'fill': [[0, 660, 200, 60]]}");
    assert_at_most(pool_run_to_rest(world, 10), 10);
    const size_t count = drops_of(world).count;
    Stroke wall = stroke_default();
    wall.id = world_next_id(world);
    wall.points = (const Vec2[]){{100, 600}, {100, 720}};
    wall.point_count = 2;
    wall.width = 40;
    wall.fixed = true;
    give(world, (Input){INPUT_EDIT, .edit = &(Edit){.put.strokes = {&wall, 1, 1}}});
    assert_at_most(pool_run_to_rest(world, 15), 15);
    assert_int_equal(drops_of(world).count, count);
    ARRAY_EACH (const Drop, drop, drops_of(world)) {
        assert_at_most(20, fabs(drop->x - 100.0));
    }
    assert_near(720 - pool_level(world, 0, 200), 60 * 200 / 160.0, 2);
    world_destroy(world);
}

static const char *splash_text(bool avx2)
{
    simd_allow_avx2(avx2);
    World *world = world_from_text(
        "'size': [300, 720], 'walls': true, 'water': {'fill': [[0, 560, 140, 160]]}, 'strokes': ["
        "{'width': 2, 'points': [[160, 660], [180, 700], [230, 700], [250, 660]]}]");
    world_run(world, 1.5);
    const char *text = world_text(world, &arena);
    world_destroy(world);
    simd_allow_avx2(true);
    return text;
}

TEST(every_processor_gets_the_same_bits)
{
    if (!simd_uses_avx2()) {
        skip();
    }
    assert_true(strcmp(splash_text(false), splash_text(true)) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_drop_leaves_a_thin_vessel_that_is_thrown_and_spun),
        cmocka_unit_test(no_drop_leaves_a_thin_vessel_under_a_piston),
        cmocka_unit_test(deep_water_keeps_its_volume_and_sleeps),
        cmocka_unit_test(boxes_float_at_archimedes_line),
        cmocka_unit_test(the_lightest_floats_the_heaviest_sinks_and_a_cork_leaves_the_bottom),
        cmocka_unit_test(a_hull_carries_a_load_until_it_is_swamped),
        cmocka_unit_test(joined_vessels_find_one_level),
        cmocka_unit_test(a_stream_turns_a_wheel),
        cmocka_unit_test(a_tap_gives_its_rate_and_what_leaves_is_gone),
        cmocka_unit_test(a_tap_with_water_at_its_mouth_is_not_choked),
        cmocka_unit_test(taps_pause_at_the_limit),
        cmocka_unit_test(new_ink_parts_a_sleeping_pool),
        cmocka_unit_test(every_processor_gets_the_same_bits),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
