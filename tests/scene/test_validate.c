#include "support/check.h"

#include "scene/limits.h"
#include "scene/validate.h"
#include "support/from_text.h"

static Arena arena;

static int tear_down(void **state __attribute__((unused)))
{
    arena_free(&arena);
    return 0;
}

static Scene sample(void)
{
    return scene_from_text(
        &arena,
        "'strokes': [{'id': 'a', 'points': [[0, 0], [9, 9]]}, {'id': 'b', 'points': [[5, 5]]}],"
        "'joints': [{'kind': 'pin', 'at': [5, 5], 'a': 'a', 'b': 'b'}],"
        "'lamps': [{'at': [1, 1], 'on': 'b'}, {'at': [2, 2]}],"
        "'sensors': [{'at': [3, 3], 'on': 'b'}],"
        "'puzzle': {'solution': {'strokes': [{'id': 's', 'points': [[1, 2]]}],"
        "                        'joints': [{'kind': 'rope', 'from': [1, 2], 'to': [5, 5], 'a': "
        "'s', 'b': 'b'}]}}");
}

#define ASSERT_REFUSED(change, expected)                                                           \
    do {                                                                                           \
        Scene scene = sample();                                                                    \
        Error error;                                                                               \
        change;                                                                                    \
        assert_false(validate_scene(&scene, &error));                                              \
        assert_contains(error.message, expected);                                                  \
    } while (0)

TEST(faults_are_named_by_place_and_cause)
{
    ASSERT_REFUSED(scene.items.strokes.items[1].width = 1,
                   "strokes[1].width: must be from 2 to 200, not 1");
    ASSERT_REFUSED(scene.items.strokes.items[0].width = 0, "only a fixed stroke");
    ASSERT_REFUSED(scene.items.strokes.items[0].point_count = 0, "strokes[0].points");
    ASSERT_REFUSED(scene.items.strokes.items[0].points = ((Vec2[]){{0, 0}, {NAN, 0}}),
                   "strokes[0].points[1]");
    ASSERT_REFUSED(scene.items.strokes.items[0].spin = INFINITY, "strokes[0].spin");
    ASSERT_REFUSED(scene.items.strokes.items[0].point_count = LIMIT_POINTS, "limit of 500000");
    ASSERT_REFUSED(scene.items.strokes.items[1].name = "a", "strokes[1].id: \"a\" is repeated");
    ASSERT_REFUSED(scene.items.strokes.items[1].decor = true, "joints[0].b: that stroke is decor");
    ASSERT_REFUSED(scene.items.joints.items[0].b = scene.items.joints.items[0].a,
                   "the same stroke");
    ASSERT_REFUSED(scene.items.lamps.items[0].on = 99, "lamps[0].on: there is no stroke 99");
    ASSERT_REFUSED(scene.items.lamps.items[1].spread = 361, "lamps[1].spread");
    ASSERT_REFUSED(scene.items.lamps.items[0].id = scene.items.joints.items[0].id, "two items");
    ASSERT_REFUSED(scene.settings.size.x = 8193, "limit of 8192");
    ASSERT_REFUSED(scene.settings.hour = 25, "sky.hour");
    ASSERT_REFUSED(scene.settings.puzzle.solution.strokes.items[0].bounce = 2,
                   "puzzle.solution.strokes[0].bounce");
}

TEST(an_erased_stroke_takes_what_it_carries)
{
    Scene scene = sample();
    Id erased = scene.items.strokes.items[1].id;
    edit_apply(&arena, &scene, &(Edit){.erase = {&erased, 1, 1}});
    assert_int_equal(scene.items.strokes.count, 1);
    assert_int_equal(scene.items.joints.count + scene.items.sensors.count, 0);
    assert_int_equal(scene.items.lamps.count, 1);
    assert_near(scene.items.lamps.items[0].at.x, 2, 0);
}

TEST(an_edit_is_judged_against_what_it_leaves)
{
    const Scene scene = sample();
    Id erased = scene.items.strokes.items[0].id;
    Lamp lamp = lamp_default();
    lamp.id = items_last_id(&scene.items) + 1;
    lamp.on = erased;
    Edit edit = {.put.lamps = {&lamp, 1, 1}};
    Error error;
    assert_true(validate_edit(&scene, &edit, &error));
    edit.erase = (IdArray){&erased, 1, 1};
    assert_false(validate_edit(&scene, &edit, &error));
    lamp.on = NO_ID;
    assert_true(validate_edit(&scene, &edit, &error));
    lamp.id = erased;
    assert_false(validate_edit(&scene, &edit, &error));
}

TEST(a_clone_has_the_same_ids_however_the_scene_was_numbered)
{
    Scene scene = sample();
    scene = scene_clone(&arena, &scene);
    Id erased = 1;
    edit_apply(&arena, &scene, &(Edit){.erase = {&erased, 1, 1}});
    const Scene clone = scene_clone(&arena, &scene);
    Error error;
    assert_true(validate_scene(&clone, &error));
    assert_int_equal(clone.items.strokes.items[0].id, 1);
    assert_int_equal(clone.items.lamps.items[0].on, 1);
    assert_int_equal(items_last_id(&clone.items), 4);
    const Joint *rope = &clone.settings.puzzle.solution.joints.items[0];
    assert_int_equal(rope->a, 5);
    assert_int_equal(rope->b, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_named_by_place_and_cause),
        cmocka_unit_test(an_erased_stroke_takes_what_it_carries),
        cmocka_unit_test(an_edit_is_judged_against_what_it_leaves),
        cmocka_unit_test(a_clone_has_the_same_ids_however_the_scene_was_numbered),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
