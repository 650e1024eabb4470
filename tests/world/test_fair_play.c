/* What does not win a puzzle: juggling ink, bracing it, and missing a challenge. */
#include "support/check.h"

#include "formats/load.h"
#include "world/hands.h"
#include "world/placement/bracing.h"

#define CONTENT "'sensors': [{'at': [100, 100], 'wants': 'dark'}], 'strokes': [" FLOOR "],"

TEST(juggling_ink_in_the_air_does_not_win)
{
    Arena arena = {0};
    Loaded loaded;
    Error error;
    require(load_file(&arena, SOURCE_DIR "/tests/data/juggling.json", 1, &loaded, &error), "%s",
            error.message);
    World *world = world_create_replay(&loaded.replay);
    world_run(world, (double)loaded.replay.ticks / TICKS_PER_SECOND);
    require(world_check_replay(world, &error), "%s", error.message);
    assert_false(world_frame(world)->won);
    world_destroy(world);
    arena_free(&arena);
}

static World *half_held(Id *stick)
{
    World *world = world_from_text(
        CONTENT "'puzzle': {'hold': 2, 'tools': ['pen', 'grab', 'water', 'hour', 'lantern']}");
    *stick = draw_stick(world, vec2(600, 690), vec2(700, 690));
    draw_stick(world, vec2(900, 690), vec2(950, 690));
    give(world, (Input){.kind = INPUT_UNDO});
    world_run(world, 1);
    assert_near(world_frame(world)->progress, 0.5, 1e-9);
    return world;
}

TEST(whatever_changes_things_starts_the_hold_again)
{
    Id stick;
    world_destroy(half_held(&stick));
    const Input inputs[] = {{INPUT_EDIT, .edit = &(Edit){.erase = {&stick, 1, 1}}},
                            {.kind = INPUT_UNDO},
                            {.kind = INPUT_REDO},
                            {INPUT_REWIND, .ticks = 6},
                            {INPUT_GRAB, .stroke = stick, .at = {650, 690}},
                            {INPUT_MOVE, .stroke = stick, .pose.offset = {0, -50}},
                            {INPUT_POUR, .at = {300, 300}, .rate = 8000},
                            {INPUT_SKY, .hour = 1}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        World *world = half_held(&stick);
        give(world, inputs[i]);
        require(world_frame(world)->progress == 0, "input %zu kept the hold", i);
        world_run(world, 2.1);
        /* The hand has not let go. */
        assert_int_equal(world_frame(world)->won, inputs[i].kind != INPUT_GRAB);
        world_destroy(world);
    }
}

TEST(the_lantern_and_the_controls_do_not)
{
    Id stick;
    World *world = half_held(&stick);
    give(world, (Input){.kind = INPUT_LANTERN});
    give(world, (Input){INPUT_DRIVE, .axes = {1, 0}});
    assert_near(world_frame(world)->progress, 0.5, 1e-9);
    world_destroy(world);
}

/* Adds it if it is allowed. */
static bool joins(World *world, Joint joint, Vec2 at)
{
    joint.id = world_next_id(world);
    joint.anchor_a = joint.anchor_b = at;
    const Edit edit = {.put.joints = {&joint, 1, 1}};
    Error error;
    if (!bracing_allow(world, &edit, &error)) {
        assert_contains(error.message, "no fixed ink");
        return false;
    }
    give(world, (Input){INPUT_EDIT, .edit = &edit});
    return true;
}

static bool pins(World *world, Id a, Id b, Vec2 at)
{
    return joins(world, (Joint){.kind = JOINT_PIN, .a = a, .b = b}, at);
}

TEST(ink_cannot_be_braced_by_any_route)
{
    World *world = world_from_text(CONTENT "'puzzle': {'tools': ['pen', 'pin', 'motor']}");
    const Id floor = world_stroke_named(world, "floor")->id;
    const Id first = draw_stick(world, vec2(300, 300), vec2(400, 300));
    const Id second = draw_stick(world, vec2(400, 300), vec2(500, 300));
    const Id third = draw_stick(world, vec2(500, 300), vec2(600, 300));
    const Joint brake = {.kind = JOINT_PIN, .a = first, .motorized = true};
    assert_false(joins(world, brake, vec2(300, 300)));
    assert_true(pins(world, first, NO_ID, vec2(300, 300)));
    assert_true(pins(world, first, NO_ID, vec2(300, 300)));
    assert_false(pins(world, first, NO_ID, vec2(304, 300)));
    assert_false(pins(world, first, floor, vec2(350, 300)));

    /* Two hinged bars are a truss, even in line, and three are a linkage until two are welded. */
    assert_true(pins(world, first, second, vec2(400, 300)));
    assert_false(pins(world, second, NO_ID, vec2(500, 300)));
    assert_true(pins(world, second, third, vec2(500, 300)));
    assert_true(pins(world, third, NO_ID, vec2(600, 300)));
    assert_false(
        joins(world, (Joint){.kind = JOINT_WELD, .a = second, .b = third}, vec2(502, 300)));
    world_destroy(world);
}

TEST(bracing_is_free_with_fixed_ink_and_a_stored_answer_may_brace)
{
    const char *const scenes[] = {CONTENT "'puzzle': {'tools': ['pen', 'pin', 'fixed']}",
                                  CONTENT "'puzzle': {'draft': true}"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        World *world = world_from_text(scenes[i]);
        const Id stick = draw_stick(world, vec2(300, 300), vec2(400, 300));
        assert_true(pins(world, stick, NO_ID, vec2(300, 300)) &&
                    pins(world, stick, NO_ID, vec2(400, 300)));
        world_destroy(world);
    }
    World *world = world_from_text(CONTENT "'puzzle': {}");
    const Id stick = draw_stick(world, vec2(300, 300), vec2(400, 300));
    add_joint(world, JOINT_PIN, stick, NO_ID, vec2(300, 300));
    add_joint(world, JOINT_PIN, stick, NO_ID, vec2(400, 300));
    assert_int_equal(world_frame(world)->items.joints.count, 2);
    world_destroy(world);
}

TEST(a_challenge_is_missed_by_what_took_part_until_a_restart)
{
    const unsigned all = challenge_bit(CHALLENGE_COUNT) - 1;
    World *world = world_from_text(CONTENT "'puzzle': {'hold': 1, 'quick': 1.2, 'challenges': "
                                           "['one_stroke', 'no_pins', 'no_ropes', 'quick']}");
    const Id first = draw_stick(world, vec2(300, 300), vec2(400, 300));
    const Id second = draw_stick(world, vec2(500, 300), vec2(600, 300));
    add_joint(world, JOINT_PIN, second, NO_ID, vec2(500, 300));
    world_run(world, 0.5);
    erase_item(world, second);
    assert_int_equal(world_frame(world)->met, 0);
    world_run(world, 1.1);
    assert_int_equal(world_frame(world)->met, challenge_bit(CHALLENGE_NO_ROPES));

    give(world, (Input){.kind = INPUT_RESTART});
    world_run(world, 1.1);
    assert_int_equal(world_frame(world)->met, all);

    give(world, (Input){.kind = INPUT_RESTART});
    Joint rope = {world_next_id(world),   .kind = JOINT_ROPE,     .a = first,
                  .anchor_a = {300, 300}, .anchor_b = {300, 200}, .length = 100};
    give(world, (Input){INPUT_EDIT, .edit = &(Edit){.put.joints = {&rope, 1, 1}}});
    world_run(world, 1.1);
    assert_int_equal(world_frame(world)->met, all & ~challenge_bit(CHALLENGE_NO_ROPES));
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(juggling_ink_in_the_air_does_not_win),
        cmocka_unit_test(whatever_changes_things_starts_the_hold_again),
        cmocka_unit_test(the_lantern_and_the_controls_do_not),
        cmocka_unit_test(ink_cannot_be_braced_by_any_route),
        cmocka_unit_test(bracing_is_free_with_fixed_ink_and_a_stored_answer_may_brace),
        cmocka_unit_test(a_challenge_is_missed_by_what_took_part_until_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
