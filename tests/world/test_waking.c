/* What an edit disturbs must fall, however the world came to be as it is. */
#include "support/check.h"

#include "world/hands.h"

enum { SHELF = 2, LOWER, UPPER, BYSTANDER, ROD, PIN };

/* Two sticks on a shelf, one on the floor, and a rod that hangs from a pin: all asleep. */
static World *sleepers(void)
{
    return world_from_text("'strokes': [" FLOOR
                           ", {'points': [[100, 300], [300, 300]], 'fixed': true},"
                           "{'points': [[120, 290.1], [280, 290.1]], 'asleep': true},"
                           "{'points': [[140, 280.2], [260, 280.2]], 'asleep': true},"
                           "{'points': [[600, 690.1], [700, 690.1]], 'asleep': true},"
                           "{'id': 'rod', 'points': [[900, 200], [900, 300]], 'asleep': true}],"
                           "'joints': [{'kind': 'pin', 'at': [900, 200], 'a': 'rod'}]");
}

static void just_opened(World *world)
{
    assert_false(world_can_undo(world));
}

static void in_play_for_a_while(World *world)
{
    world_run(world, 1);
}

static void rewound(World *world)
{
    world_run(world, 1);
    give(world, (Input){.kind = INPUT_REWIND, .ticks = 30});
}

static void restarted(World *world)
{
    world_run(world, 1);
    give(world, (Input){.kind = INPUT_RESTART});
}

static World *left_alone(World *world)
{
    return world;
}

static World *saved_and_opened(World *world)
{
    Arena arena = {0};
    const Scene scene = world_bake(world, &arena);
    World *opened = world_create(&scene);
    arena_free(&arena);
    world_destroy(world);
    return opened;
}

static World *rewound_to_the_edit(World *world)
{
    world_run(world, 0.5);
    give(world, (Input){.kind = INPUT_REWIND, .ticks = 30});
    return world;
}

static World *restarted_afterwards(World *world)
{
    restarted(world);
    return world;
}

/* Saving numbers the items afresh, so they are found by where they began. */
static const FrameStroke *stroke_at(World *world, Vec2 tip)
{
    const FrameStroke *found = NULL;
    ARRAY_EACH (const FrameStroke, stroke, world_frame(world)->strokes) {
        found = vec2_equal(stroke->stroke->points[0], tip) ? stroke : found;
    }
    assert_non_null(found);
    return found;
}

static void assert_sets_going(void (*disturb)(World *), Vec2 tip)
{
    void (*const befores[])(World *) = {in_play_for_a_while, just_opened, rewound, restarted};
    World *(*const afters[])(World *) = {left_alone, saved_and_opened, rewound_to_the_edit,
                                         restarted_afterwards};
    for (size_t before = 0; before < COUNT_OF(befores); before++) {
        for (size_t after = 0; after < COUNT_OF(afters); after++) {
            World *world = sleepers();
            befores[before](world);
            disturb(world);
            world = afters[after](world);
            world_run(world, 0.5);
            const FrameStroke *stroke = stroke_at(world, tip);
            const Vec2 middle = stroke->shape->centroid;
            assert_at_most(20, vec2_distance(transform_apply(stroke->transform, middle), middle));
            assert_true(stroke_at(world, vec2(600, 690.1))->motion.asleep);
            world_destroy(world);
        }
    }
}

static const Vec2 UPPER_TIP = {140, 280.2};
static const Vec2 ROD_TIP = {900, 200};

static void erase_shelf(World *world)
{
    erase_item(world, SHELF);
}

TEST(a_pile_falls_when_its_shelf_is_erased)
{
    assert_sets_going(erase_shelf, UPPER_TIP);
}

static void move_shelf(World *world)
{
    give(world, (Input){.kind = INPUT_MOVE, .stroke = SHELF, .pose.offset = {0, 200}});
}

TEST(a_pile_falls_when_its_shelf_is_moved)
{
    assert_sets_going(move_shelf, UPPER_TIP);
}

static void erase_pin(World *world)
{
    erase_item(world, PIN);
}

TEST(a_rod_falls_when_its_pin_is_erased)
{
    assert_sets_going(erase_pin, ROD_TIP);
}

static void add_motor(World *world)
{
    Joint pin = world_frame(world)->items.joints.items[0];
    pin.motorized = true;
    pin.motor = 180;
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.joints = {&pin, 1, 1}}});
}

TEST(a_rod_turns_when_its_pin_gets_a_motor)
{
    assert_sets_going(add_motor, ROD_TIP);
}

static void turn_gravity(World *world)
{
    Settings settings = world_document(world)->settings;
    settings.gravity = vec2(1000, 0);
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.settings = &settings}});
}

TEST(a_change_of_gravity_wakes_all_before_the_first_tick)
{
    World *world = sleepers();
    turn_gravity(world);
    world_run(world, 0.5);
    assert_at_most(700, tip_of(world, BYSTANDER).x);
    world_destroy(world);
}

TEST(undo_does_not_put_a_stroke_back_to_sleep_on_what_has_gone)
{
    World *world = world_from_text("'strokes': [" FLOOR "]");
    const Id lower = draw_stick(world, vec2(100, 690), vec2(300, 690));
    const Id upper = draw_stick(world, vec2(120, 660), vec2(280, 660));
    world_run(world, 3);
    assert_true(in_play(world, upper)->motion.asleep);
    /* It is used as a broom, to sweep away what it lay on. */
    const Vec2 sweep[] = {{200, 600}, {0, 600}, {0, 690}, {900, 690}};
    give(world, (Input){.kind = INPUT_GRAB, .stroke = upper, .at = {200, 680}});
    for (size_t i = 0; i < COUNT_OF(sweep); i++) {
        give(world, (Input){.kind = INPUT_PULL, .at = sweep[i]});
        world_run(world, 1);
    }
    assert_at_most(400, tip_of(world, lower).x);
    give(world, (Input){.kind = INPUT_UNDO});
    world_run(world, 1);
    assert_near(tip_of(world, upper).y, 690, 1);
    world_destroy(world);
}

TEST(a_weight_falls_when_the_peg_under_its_rope_is_erased)
{
    World *world = world_from_text(
        "'strokes': [{'points': [[400, 200]], 'fixed': true},"
        "{'id': 'weight', 'points': [[406, 400]], 'asleep': true}],"
        "'joints': [{'kind': 'rope', 'a': 'weight', 'from': [406, 400], 'to': [200, 194],"
        "'length': 410, 'path': [[406, 400], [406, 200], [404.3, 195.7], [400, 194], [200, "
        "194]]}]");
    world_run(world, 0.5);
    assert_near(tip_of(world, 2).y, 400, 0);
    give(world, (Input){.kind = INPUT_RESTART});
    erase_item(world, 1);
    world_run(world, 0.5);
    assert_at_most(450, tip_of(world, 2).y);
    world_destroy(world);
}

TEST(what_slept_on_a_goal_falls_when_the_goal_is_reached)
{
    World *world = world_from_text(
        "'strokes': [{'points': [[100, 300], [300, 300]], 'fixed': true, 'role': 'goal'},"
        "{'points': [[120, 290.1], [180, 290.1]], 'asleep': true},"
        "{'points': [[280, 250]], 'role': 'token'}]");
    world_run(world, 1);
    assert_at_most(400, tip_of(world, 2).y);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_falls_when_its_shelf_is_erased),
        cmocka_unit_test(a_pile_falls_when_its_shelf_is_moved),
        cmocka_unit_test(a_rod_falls_when_its_pin_is_erased),
        cmocka_unit_test(a_rod_turns_when_its_pin_gets_a_motor),
        cmocka_unit_test(a_change_of_gravity_wakes_all_before_the_first_tick),
        cmocka_unit_test(undo_does_not_put_a_stroke_back_to_sleep_on_what_has_gone),
        cmocka_unit_test(what_slept_on_a_goal_falls_when_the_goal_is_reached),
        cmocka_unit_test(a_weight_falls_when_the_peg_under_its_rope_is_erased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
