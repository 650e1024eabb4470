#include "support/check.h"
#include "support/from_text.h"

#define THROWN "'strokes': [{'points': [[100, 600]], 'velocity': [200, -900], 'trail': true}]"

static void send(World *world, Input input)
{
    Error error;
    require(world_input(world, &input, &error), "%s", error.message);
}

/* Every point is where the textbook puts the ball at that point's age. */
static void assert_parabola(World *world, double seconds)
{
    const Trail *trail = &world_frame(world)->trails.items[0];
    assert_near(trail->points.items[trail->points.count - 1].at.x, 100, 1e-6);
    assert_near(trail->points.items[0].at.x, 100 + 200 * seconds, 1e-6);
    assert_at_most(seconds * TICKS_PER_SECOND, (double)trail->points.count);
    ARRAY_EACH (const TrailPoint, point, trail->points) {
        const double t = seconds - point->age * TRAIL_TICKS / TICKS_PER_SECOND;
        assert_near(point->at.x, 100 + 200 * t, 1e-6);
        assert_near(point->at.y, 600 - 900 * t + 500 * t * t, 3);
    }
}

TEST(a_trail_is_the_path_up_to_the_moment_shown)
{
    World *world = world_from_text(THROWN);
    world_run(world, 1.5);
    assert_parabola(world, 1.5);
    world_scrub(world, 60);
    assert_parabola(world, 0.5);
    world_run(world, 0.25);
    assert_parabola(world, 0.75);

    World *copy = world_copy_past(world, TRAIL_TICKS);
    world_scrub(copy, 15);
    assert_parabola(copy, 0.5);
    world_destroy(copy);

    send(world, (Input){.kind = INPUT_RESTART});
    world_run(world, 0.2);
    assert_parabola(world, 0.2);
    world_destroy(world);
}

TEST(a_stroke_that_is_set_down_elsewhere_draws_no_line_there)
{
    World *world = world_from_text(THROWN);
    world_run(world, 0.5);
    send(world, (Input){INPUT_MOVE, .stroke = 1, .pose.offset = {800, 0}});
    world_run(world, 0.2);
    ARRAY_EACH (const TrailPoint, point, world_frame(world)->trails.items[0].points) {
        assert_near(point->at.x, 900, 1e-6);
    }
    world_destroy(world);
}

TEST(a_world_rests_only_once_its_trails_have_faded)
{
    World *world = world_from_text("'strokes': [{'points': [[100, 600]], 'trail': true},"
                                   "{'points': [[0, 700], [200, 700]], 'fixed': true}]");
    world_run(world, 4);
    assert_true(world_frame(world)->strokes.items[0].motion.asleep);
    assert_false(world_is_at_rest(world));
    world_run(world, 6);
    assert_true(world_is_at_rest(world));
    assert_int_equal(world_frame(world)->trails.items[0].points.count, 1);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trail_is_the_path_up_to_the_moment_shown),
        cmocka_unit_test(a_stroke_that_is_set_down_elsewhere_draws_no_line_there),
        cmocka_unit_test(a_world_rests_only_once_its_trails_have_faded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
