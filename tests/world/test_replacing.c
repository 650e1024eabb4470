/* Strokes that are replaced by an edit, or moved, turned, resized and flipped by a transform. */
#include "hands.h"

#include "support/check.h"

#define BALL "{'id': 'ball', 'points': [[400, 675]], 'width': 40}"
#define CART                                                                                       \
    "'strokes': [{'id': 'body', 'points': [[300, 300], [500, 300]]},"                              \
    "{'id': 'wheel', 'points': [[500, 300]], 'width': 40}],"                                       \
    "'joints': [{'kind': 'pin', 'a': 'wheel', 'b': 'body', 'at': [500, 300], 'motor': 90},"        \
    "{'kind': 'rope', 'a': 'body', 'from': [300, 300], 'to': [300, 100]}],"                        \
    "'lamps': [{'at': [450, 300], 'on': 'body', 'direction': 30}]"

static const Input UNDO = {.kind = INPUT_UNDO};

static bool try_to_put(World *world, Stroke stroke, Error *error)
{
    return world_edit(world, &(Edit){.put.strokes = {&stroke, 1, 1}}, error);
}

static void put(World *world, Stroke stroke)
{
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.strokes = {&stroke, 1, 1}}});
}

static Input transform(Id *ids, size_t count, Affine affine)
{
    return (Input){.kind = INPUT_TRANSFORM, .items = {ids, count, count}, .affine = affine};
}

static void assert_place(Vec2 at, double x, double y, double tolerance)
{
    assert_near(at.x, x, tolerance);
    assert_near(at.y, y, tolerance);
}

TEST(a_replaced_stroke_keeps_its_pose_and_speed)
{
    World *world = world_from_text("'strokes': [{'points': [[100, 0], [200, 0]], 'spin': 40}]");
    world_run(world, 0.5);
    const FrameStroke before = *in_play(world, 1);
    Stroke stroke = *before.stroke;
    stroke.color = COLOR_WHITE;
    put(world, stroke);
    assert_ptr_equal(in_play(world, 1)->shape, before.shape);
    stroke.width = 30;
    put(world, stroke);
    assert_near(in_play(world, 1)->shape->half_width, 15, 0);
    assert_true(pose_equal(in_play(world, 1)->motion.pose, before.motion.pose));
    assert_near(in_play(world, 1)->motion.velocity.y, before.motion.velocity.y, 0);
    give(world, UNDO);
    assert_near(in_play(world, 1)->shape->half_width, 5, 0);
    world_destroy(world);
}

TEST(ink_that_grows_rises_clear_and_ink_that_shrinks_drops)
{
    World *world = world_from_text("'strokes': [" FLOOR ", " BALL "]");
    world_run(world, 2);
    Stroke ball = *in_play(world, 2)->stroke;
    ball.width = 100;
    put(world, ball);
    assert_at_most(tip_of(world, 2).y, 646);
    world_run(world, 2);
    assert_true(in_play(world, 2)->motion.asleep);
    give(world, UNDO);
    world_run(world, 2);
    assert_place(tip_of(world, 2), 400, 675, 0.5);
    world_destroy(world);
}

TEST(a_shelf_that_is_let_loose_takes_its_sleeper_down)
{
    World *world = world_from_text("'strokes': [{'points': [[300, 700], [500, 700]], "
                                   "'fixed': true}, " BALL "], 'size': [1280, 4000]");
    world_run(world, 2);
    Stroke shelf = *in_play(world, 1)->stroke;
    shelf.fixed = false;
    put(world, shelf);
    assert_false(in_play(world, 2)->motion.asleep);
    world_run(world, 0.5);
    assert_true(tip_of(world, 2).y > 750);
    give(world, UNDO);
    const double stopped = tip_of(world, 1).y;
    world_run(world, 0.5);
    assert_near(tip_of(world, 1).y, stopped, 0);
    assert_near(in_play(world, 1)->motion.velocity.y, 0, 0);
    world_destroy(world);
}

TEST(a_look_at_an_older_shape_does_not_change_what_comes_next)
{
    Arena arena = {0};
    const char *texts[2];
    for (int looks = 0; looks < 2; looks++) {
        World *world = world_from_text("'strokes': [" FLOOR ", {'points': [[300, 640], [400, 690],"
                                       "[420, 600]]}, {'points': [[330, 560], [460, 520]]}]");
        world_run(world, 0.2);
        Stroke stroke = *in_play(world, 2)->stroke;
        stroke.width = 6;
        put(world, stroke);
        world_run(world, 0.4);
        if (looks) {
            world_scrub(world, 33);
            assert_near(in_play(world, 2)->shape->half_width, 5, 0);
            world_scrub(world, 0);
        }
        world_run(world, 0.5);
        texts[looks] = world_text(world, &arena);
        world_destroy(world);
    }
    assert_string_equal(texts[0], texts[1]);
    arena_free(&arena);
}

TEST(a_flip_and_a_resize_take_joints_and_lamps_along)
{
    Arena arena = {0};
    World *world = world_from_text(CART);
    const char *first = world_text(world, &arena);
    Id all[] = {1, 2, 4};
    give(world, transform(all, 3, (Affine){{400, 300}, {3, 3}, {{0, 0}, 0}}));
    Input last = transform(all, 3, (Affine){{400, 300}, {-2, 2}, {{0, 50}, 0}});
    last.amends = true;
    give(world, last);
    const Items *items = &world_frame(world)->items;
    assert_place(tip_of(world, 1), 600, 350, 1e-9);
    assert_near(in_play(world, 2)->stroke->width, 80, 0);
    assert_place(items->joints.items[0].anchor_a, 200, 350, 1e-9);
    assert_place(items->joints.items[0].anchor_b, 200, 350, 1e-9);
    assert_near(items->joints.items[0].motor, -90, 0);
    assert_place(items->joints.items[1].anchor_b, 600, -50, 1e-9);
    assert_near(items->joints.items[1].length, 400, 1e-9);
    assert_place(items->lamps.items[0].at, 300, 350, 1e-9);
    assert_near(items->lamps.items[0].direction, 150, 1e-9);
    give(world, UNDO);
    assert_string_equal(world_text(world, &arena), first);
    world_destroy(world);
    arena_free(&arena);
}

TEST(a_stretch_follows_the_scene_and_not_the_turned_stroke)
{
    World *world = world_from_text("'strokes': [{'points': [[100, 100], [200, 100]]}]");
    Id id = 1;
    give(world, transform(&id, 1, affine_of_pose((Pose){{400, 0}, 90})));
    give(world, transform(&id, 1, (Affine){{300, 100}, {1, 3}, {{0, 0}, 0}}));
    const FrameStroke *stroke = in_play(world, 1);
    assert_place(transform_apply(stroke->transform, stroke->stroke->points[1]), 300, 400, 1e-9);
    assert_near(stroke->stroke->width, 10, 0);
    world_run(world, 0.3);
    give(world, (Input){.kind = INPUT_RESTART});
    assert_place(tip_of(world, 1), 300, 100, 1e-9);
    world_destroy(world);
}

TEST(a_refused_transform_changes_nothing)
{
    Arena arena = {0};
    World *world = world_from_text("'strokes': [" FLOOR ", " BALL "]");
    const char *first = world_text(world, &arena);
    Id ids[] = {1, 2, 9};
    const Input refused[] = {transform(ids + 1, 1, affine_of_pose((Pose){{0, 20}, 0})),
                             transform(ids, 1, (Affine){{640, 700}, {4, 4}, {{0, 0}, 0}}),
                             transform(ids + 1, 1, (Affine){{0, 0}, {0, 1}, {{0, 0}, 0}}),
                             transform(ids, 1, (Affine){{-9e5, 0}, {99, 1}, {{0, 0}, 0}}),
                             transform(ids + 2, 1, affine_of_pose((Pose){{1, 0}, 0}))};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Error error;
        require(!world_input(world, &refused[i], &error), "input %zu was taken", i);
    }
    assert_string_equal(world_text(world, &arena), first);
    world_destroy(world);
    arena_free(&arena);
}

TEST(a_puzzle_judges_changes_as_it_does_new_ink)
{
    World *world = world_from_text("'strokes': [" FLOOR "], 'puzzle': {'ink': 250, 'width': 10,"
                                   "'tools': ['pen', 'grab'], 'no_draw': [[600, 0, 100, 100]]}");
    Id own = 1;
    Id stick = draw_stick(world, vec2(100, 50), vec2(300, 50));
    Error error;
    Stroke floor = *in_play(world, own)->stroke;
    floor.color = COLOR_WHITE;
    assert_false(try_to_put(world, floor, &error));
    Stroke changed[5];
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        changed[i] = *in_play(world, stick)->stroke;
    }
    changed[0].color = COLOR_WHITE;
    changed[1].fixed = true;
    changed[2].width = 20;
    changed[3].density = 20;
    changed[4].material = MATERIAL_MIRROR;
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        require(try_to_put(world, changed[i], &error) == (i == 0), "change %zu", i);
    }
    const Input refused[] = {transform(&own, 1, affine_of_pose((Pose){{0, 5}, 0})),
                             transform(&stick, 1, affine_of_pose((Pose){{400, 0}, 0})),
                             transform(&stick, 1, (Affine){{100, 50}, {1.3, 1.3}, {{0, 0}, 0}})};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        require(!world_input(world, &refused[i], &error), "transform %zu was taken", i);
    }
    give(world, transform(&stick, 1, (Affine){{100, 50}, {1.2, 1.2}, {{0, 0}, 0}}));
    assert_near(world_frame(world)->ink_left, 10, 1e-9);
    assert_near(in_play(world, stick)->stroke->width, 10, 0);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_stroke_keeps_its_pose_and_speed),
        cmocka_unit_test(ink_that_grows_rises_clear_and_ink_that_shrinks_drops),
        cmocka_unit_test(a_shelf_that_is_let_loose_takes_its_sleeper_down),
        cmocka_unit_test(a_look_at_an_older_shape_does_not_change_what_comes_next),
        cmocka_unit_test(a_flip_and_a_resize_take_joints_and_lamps_along),
        cmocka_unit_test(a_stretch_follows_the_scene_and_not_the_turned_stroke),
        cmocka_unit_test(a_refused_transform_changes_nothing),
        cmocka_unit_test(a_puzzle_judges_changes_as_it_does_new_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
