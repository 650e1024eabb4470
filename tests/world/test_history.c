#include "support/check.h"

#include "ink/touch.h"
#include "world/hands.h"

static const Input UNDO = {.kind = INPUT_UNDO};
static const Input REDO = {.kind = INPUT_REDO};
static const Input RESTART = {.kind = INPUT_RESTART};

static void assert_at(World *world, Id id, Vec2 expected, double tolerance)
{
    assert_at_most(vec2_distance(tip_of(world, id), expected), tolerance);
}

static bool overlap(World *world, Id first, Id second)
{
    const FrameStroke *a = in_play(world, first);
    const FrameStroke *b = in_play(world, second);
    return ink_overlaps((PosedShape){a->shape, a->transform}, (PosedShape){b->shape, b->transform},
                        1);
}

TEST(undo_moves_no_survivor_and_ids_are_not_reused)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id first = draw_stick(world, vec2(100, 100), vec2(200, 100));
    const Id second = draw_stick(world, vec2(400, 100), vec2(500, 100));
    world_run(world, 0.5);
    const Vec2 where = tip_of(world, first);
    give(world, UNDO);
    assert_int_equal(world_frame(world)->strokes.count, 2);
    assert_at(world, first, where, 0);
    assert_true(draw_stick(world, vec2(400, 100), vec2(500, 100)) > second);
    assert_false(world_can_redo(world));
    world_destroy(world);
}

TEST(an_erased_stroke_returns_where_it_was_erased)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id stick = draw_stick(world, vec2(100, 100), vec2(200, 100));
    world_run(world, 0.5);
    const Vec2 where = tip_of(world, stick);
    erase_item(world, stick);
    world_run(world, 1);
    give(world, UNDO);
    assert_at(world, stick, where, 0);
    world_run(world, 3);
    assert_at(world, stick, vec2(100, 690), 1);
    give(world, REDO);
    assert_int_equal(world_frame(world)->strokes.count, 1);
    world_destroy(world);
}

TEST(a_returning_stroke_makes_way_for_what_took_its_place)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id lower = draw_stick(world, vec2(100, 690), vec2(200, 690));
    const Id upper = draw_stick(world, vec2(100, 600), vec2(200, 600));
    erase_item(world, lower);
    world_run(world, 2);
    const Vec2 where = tip_of(world, upper);
    give(world, UNDO);
    assert_at(world, upper, where, 0);
    assert_false(overlap(world, lower, upper));
    assert_at(world, lower, vec2(100, 690), 15);
    world_destroy(world);
}

TEST(a_returning_stroke_rejoins_what_it_was_welded_to)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id bar = draw_stick(world, vec2(100, 100), vec2(300, 140));
    const Id arm = draw_stick(world, vec2(100, 100), vec2(100, 40));
    add_joint(world, JOINT_WELD, arm, bar, vec2(100, 100));
    erase_item(world, arm);
    world_run(world, 3);
    give(world, UNDO);
    assert_at(world, arm, tip_of(world, bar), 1e-9);
    assert_near(in_play(world, arm)->motion.pose.angle, in_play(world, bar)->motion.pose.angle,
                1e-9);
    world_destroy(world);
}

TEST(restart_keeps_what_was_drawn_and_untangles_it)
{
    World *world =
        world_from_text("'strokes': [" FLOOR ", {'points': [[900, 0]], 'velocity': [4000, 0]}]");
    const Id first = draw_stick(world, vec2(100, 300), vec2(200, 340));
    world_run(world, 3);
    const Id second = draw_stick(world, vec2(100, 340), vec2(200, 300));
    assert_int_equal(world_frame(world)->strokes.count, 3);
    give(world, RESTART);
    assert_at(world, 2, vec2(900, 0), 0);
    assert_at(world, first, vec2(100, 300), 0);
    assert_false(overlap(world, first, second));
    assert_near(world_frame(world)->seconds, 0, 0);
    world_destroy(world);
}

TEST(restart_does_not_tear_a_joint_made_in_play)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id stick = draw_stick(world, vec2(100, 100), vec2(200, 100));
    world_run(world, 0.7);
    const Vec2 pin = tip_of(world, stick);
    add_joint(world, JOINT_PIN, stick, NO_ID, pin);
    world_run(world, 1);
    give(world, RESTART);
    assert_at(world, stick, pin, 1e-9);
    world_destroy(world);
}

TEST(a_drag_undoes_as_one_step)
{
    World *world = world_from_text("'lamps': [{'at': [10, 10]}]");
    for (int x = 20; x <= 50; x += 10) {
        Lamp lamp = world_frame(world)->items.lamps.items[0];
        lamp.at.x = x;
        give(world, (Input){.kind = INPUT_EDIT,
                            .amends = x > 20,
                            .edit = &(Edit){.put.lamps = {&lamp, 1, 1}}});
        world_step(world);
    }
    give(world, UNDO);
    assert_near(world_frame(world)->items.lamps.items[0].at.x, 10, 0);
    assert_false(world_can_undo(world));
    give(world, REDO);
    assert_near(world_frame(world)->items.lamps.items[0].at.x, 50, 0);
    world_destroy(world);
}

TEST(a_move_takes_its_pins_along_and_cannot_tangle)
{
    World *world =
        world_from_text("'strokes': [" FLOOR ", {'id': 'rod', 'points': [[100, 100], [100, 200]]}],"
                        "'joints': [{'kind': 'pin', 'a': 'rod', 'at': [100, 100]}]");
    give(world, (Input){.kind = INPUT_MOVE, .stroke = 2, .pose.offset = {50, 0}});
    give(world, (Input){.kind = INPUT_MOVE, .stroke = 2, .pose.offset = {300, 0}, .amends = true});
    Error error;
    assert_false(world_input(
        world, &(Input){.kind = INPUT_MOVE, .stroke = 2, .pose.offset = {0, 550}}, &error));
    world_run(world, 1);
    assert_at(world, 2, vec2(400, 100), 0.1);
    give(world, RESTART);
    assert_at(world, 2, vec2(400, 100), 1e-9);
    give(world, UNDO);
    world_run(world, 1);
    assert_at(world, 2, vec2(100, 100), 0.1);
    assert_false(world_can_undo(world));
    world_destroy(world);
}

TEST(a_lamp_added_to_a_turned_stroke_stays_where_it_was_put)
{
    World *world = world_from_text(
        "'gravity': [0, 0], 'strokes': [{'points': [[100, 100], [200, 100]], 'spin': 90}]");
    world_run(world, 1);
    Lamp lamp = lamp_default();
    lamp.id = world_next_id(world);
    lamp.on = 1;
    lamp.at = tip_of(world, 1);
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.lamps = {&lamp, 1, 1}}});
    world_run(world, 1);
    assert_at(world, 1, world_frame(world)->lights.items[0].at, 1e-9);
    assert_near(world_frame(world)->lights.items[0].direction, 180, 0.5);
    world_destroy(world);
}

TEST(a_refused_input_changes_nothing)
{
    Arena arena = {0};
    World *world = world_from_text("'strokes': [" FLOOR
                                   ", {'points': [[5, 5]]}], 'puzzle': {'tools': ['pen', 'grab']}");
    const char *before = world_text(world, &arena);
    Id own = 1;
    const Lamp lantern = lamp_default();
    const Input refused[] = {UNDO,
                             REDO,
                             {.kind = INPUT_REWIND, .ticks = 5},
                             {.kind = INPUT_GRAB, .stroke = 2},
                             {.kind = INPUT_MOVE, .stroke = 2},
                             {.kind = INPUT_GRAB, .stroke = 9},
                             {.kind = INPUT_SKY, .hour = 12},
                             {.kind = INPUT_LANTERN, .lantern = &lantern},
                             {.kind = INPUT_PULL, .at = {NAN, 0}},
                             {.kind = INPUT_EDIT, .edit = &(Edit){.erase = {&own, 1, 1}}}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Error error;
        require(!world_input(world, &refused[i], &error), "input %zu was taken", i);
    }
    assert_string_equal(world_text(world, &arena), before);
    assert_int_equal(world_replay(world).log.count, 0);
    world_destroy(world);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_moves_no_survivor_and_ids_are_not_reused),
        cmocka_unit_test(an_erased_stroke_returns_where_it_was_erased),
        cmocka_unit_test(a_returning_stroke_makes_way_for_what_took_its_place),
        cmocka_unit_test(a_returning_stroke_rejoins_what_it_was_welded_to),
        cmocka_unit_test(restart_keeps_what_was_drawn_and_untangles_it),
        cmocka_unit_test(restart_does_not_tear_a_joint_made_in_play),
        cmocka_unit_test(a_drag_undoes_as_one_step),
        cmocka_unit_test(a_move_takes_its_pins_along_and_cannot_tangle),
        cmocka_unit_test(a_lamp_added_to_a_turned_stroke_stays_where_it_was_put),
        cmocka_unit_test(a_refused_input_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
