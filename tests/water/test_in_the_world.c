/* Water as part of a world: its light, its history, its files and the library. */
#include <lampblack/lampblack.h>

#include "formats/load.h"
#include "formats/save.h"
#include "support/check.h"
#include "support/from_text.h"
#include "support/pool.h"

#define TANK "'size': [300, 720], 'walls': true, 'water': {'fill': [[0, 660, 300, 60]]}"

enum { TANK_DROPS = 300 * 60 / 36 };

static Arena arena;

static size_t drops_in(const World *world)
{
    return world_water(world)->drops.count;
}

static void give(World *world, Input input)
{
    Error error;
    require(world_input(world, &input, &error), "%s", error.message);
}

static void pour(World *world, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        give(world, (Input){INPUT_POUR, .amends = tick > 0, .at = {150, 600}, .rate = 7200});
        world_step(world);
    }
}

static bool opens(const char *text, Loaded *loaded, Error *error)
{
    return load_bytes(&arena, "water.json", text, strlen(text), 1, loaded, error);
}

/* A row of sensors finds the middle of a beam that came in 50 degrees from upright. */
TEST(a_beam_bends_at_a_calm_surface_as_snell_says)
{
    const char *sensors = "";
    for (int x = 150; x < 270; x += 2) {
        sensors = arena_format(&arena, "%s%s{'at': [%d, 710]}", sensors, x > 150 ? "," : "", x);
    }
    World *world = world_from_text(
        arena_format(&arena,
                     "'size': [300, 720], 'walls': true, 'water': {'fill': [[0, 620, 300, 100]]},"
                     "'lamps': [{'at': [30, 530], 'direction': 40, 'beam': 16}], 'sensors': [%s]",
                     sensors));
    assert_at_most(pool_run_to_rest(world, 15), 15);
    double light = 0;
    double moment = 0;
    ARRAY_EACH (const FrameSensor, each, world_frame(world)->sensors) {
        light += each->sensor.reading;
        moment += each->sensor.reading * each->sensor.at.x;
    }
    const Outline *edge = &world_frame(world)->water->outline;
    assert_int_equal(edge->contour_count, 1);
    const double level = box_of_points(edge->contours->points, edge->contours->count).min.y;
    const double entry = 30 + (level - 530) * tan(radians(50));
    assert_near(level, 620, 3);
    assert_near(degrees(atan2(moment / light - entry, 710 - level)),
                degrees(asin(sin(radians(50)) / 1.33)), 1);
    world_destroy(world);
}

TEST(undo_takes_back_one_pour_and_returns_what_was_soaked_up)
{
    World *world = world_from_text(TANK);
    pour(world, 30);
    const size_t poured = drops_in(world);
    assert_near(poured, TANK_DROPS + 100, 4);
    give(world, (Input){INPUT_SOAK, .from = {50, 700}, .at = {120, 700}, .radius = 20});
    assert_at_most(drops_in(world), poured - 80);
    world_run(world, 0.5);
    give(world, (Input){.kind = INPUT_UNDO});
    assert_int_equal(drops_in(world), poured);
    give(world, (Input){.kind = INPUT_UNDO});
    assert_int_equal(drops_in(world), TANK_DROPS);
    assert_false(world_can_undo(world));
    give(world, (Input){.kind = INPUT_REDO});
    assert_int_equal(drops_in(world), poured);
    give(world, (Input){.kind = INPUT_RESTART});
    assert_int_equal(drops_in(world), poured);
    world_destroy(world);
}

TEST(rewind_and_a_saved_replay_keep_every_drop)
{
    World *world = world_from_text(TANK ", 'taps': [{'at': [50, 600]}]");
    world_run(world, 0.5);
    const char *earlier = world_text(world, &arena);
    world_step(world);
    pour(world, 29);
    world_scrub(world, 30);
    assert_true(strcmp(world_text(world, &arena), earlier) == 0);
    world_run(world, 0.2);
    pour(world, 10);

    const Replay replay = world_replay(world);
    Loaded loaded;
    Error error;
    require(opens(save_replay_text(&arena, &replay, NULL), &loaded, &error), "%s", error.message);
    World *again = world_create_replay(&loaded.replay);
    while (world_is_replaying(again)) {
        world_step(again);
    }
    assert_true(strcmp(world_text(again, &arena), world_text(world, &arena)) == 0);
    give(world, (Input){.kind = INPUT_UNDO});
    give(world, (Input){.kind = INPUT_RESTART});
    assert_int_equal(drops_in(world), TANK_DROPS);
    world_destroy(again);
    world_destroy(world);
}

TEST(a_sleeping_pool_is_saved_asleep_and_woken_by_what_falls_in)
{
    World *world = world_from_text(TANK);
    assert_at_most(pool_run_to_rest(world, 10), 10);
    const char *text = world_text(world, &arena);
    Loaded loaded;
    Error error;
    require(opens(text, &loaded, &error), "%s", error.message);
    World *opened = world_create(&loaded.replay.scene);
    world_run(opened, 0.1);
    assert_true(world_is_at_rest(opened) && strcmp(world_text(opened, &arena), text) == 0);

    Stroke stone = stroke_default();
    stone.id = world_next_id(opened);
    stone.points = &(const Vec2){150, 400};
    stone.point_count = 1;
    give(opened, (Input){INPUT_EDIT, .edit = &(Edit){.put.strokes = {&stone, 1, 1}}});
    world_run(opened, 0.5);
    assert_true(world_water(opened)->rest.asleep);
    world_run(opened, 0.3);
    assert_false(world_water(opened)->rest.asleep);
    world_destroy(opened);
    world_destroy(world);
}

TEST(bad_water_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        {"'water': {'fill': [[0, 0, 1280, 720]]}", "limit of 20000 drops"},
        {"'water': {'fill': [[0, 0, -5, 5]]}", "water.fill[0]: its width"},
        {"'water': {'home': {'fill': [[0, 0, -5, 5]]}}", "water.home.fill[0]: its width"},
        {"'water': {'drops': [[1, 2, 3, 4], [1, 2]]}", "water.drops[1]"},
        {"'water': {'drop_area': 9}", "water.drop_area: must be 36"},
        {"'taps': [{'at': [0, 0], 'rate': -1}]", "taps[0].rate"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Loaded loaded;
        Error error;
        const char *text = arena_format(&arena, "{'lampblack': 2, %s}", CASES[i][0]);
        assert_false(opens(json_from_text(&arena, text), &loaded, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(a_puzzle_must_offer_water_and_keeps_its_own)
{
    World *dry = world_from_text(TANK ", 'puzzle': {'tools': ['pen']}");
    Error error;
    assert_false(world_input(dry, &(Input){INPUT_POUR, .at = {9, 9}, .rate = 9}, &error));
    assert_contains(error.message, "no water");
    World *wet = world_from_text(TANK ", 'puzzle': {'tools': ['water']}");
    pour(wet, 10);
    give(wet, (Input){INPUT_SOAK, .radius = 9000});
    assert_int_equal(drops_in(wet), TANK_DROPS);
    world_destroy(wet);
    world_destroy(dry);
}

TEST(the_library_adds_lists_and_removes_water)
{
    lb_world *world = NULL;
    assert_int_equal(lb_create(400, 400, &world, NULL), LB_OK);
    assert_int_equal(lb_add_water(world, (lb_point){0, 0}, (lb_point){60, 60}, NULL), LB_OK);
    lb_drop drop;
    assert_int_equal(lb_list_drops(world, &drop, 1), 3600 / LB_DROP_AREA);
    assert_near(drop.at.x, 30, 30);
    assert_int_equal(lb_remove_water(world, drop.at, 100, NULL), LB_OK);
    assert_int_equal(lb_add_water(world, drop.at, (lb_point){NAN, 1}, NULL), LB_INVALID);
    lb_tap tap = LB_TAP_INIT;
    lb_id id = 0;
    assert_int_equal(lb_add_tap(world, &tap, &id, NULL), LB_OK);
    tap.rate = 3600;
    assert_int_equal(lb_set_tap(world, id, &tap, NULL), LB_OK);
    tap.rate = 0;
    assert_int_equal(lb_get_tap(world, id, &tap, NULL), LB_OK);
    assert_near(tap.rate, 3600, 0);
    assert_int_equal(lb_list_taps(world, NULL, 0), 1);
    assert_int_equal(lb_step(world, 30, NULL), LB_OK);
    assert_near(lb_list_drops(world, NULL, 0), 50, 3);
    lb_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_bends_at_a_calm_surface_as_snell_says),
        cmocka_unit_test(undo_takes_back_one_pour_and_returns_what_was_soaked_up),
        cmocka_unit_test(rewind_and_a_saved_replay_keep_every_drop),
        cmocka_unit_test(a_sleeping_pool_is_saved_asleep_and_woken_by_what_falls_in),
        cmocka_unit_test(bad_water_is_refused_with_its_place),
        cmocka_unit_test(a_puzzle_must_offer_water_and_keeps_its_own),
        cmocka_unit_test(the_library_adds_lists_and_removes_water),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
