/* An SVG drawing, dropped on the toy. */
#include "app/toy_rig.h"

static const char *icon(ToyRig *rig, const char *extra)
{
    return rig_write(rig, rig->home, "icon.svg",
                     arena_format(&rig->arena,
                                  "<svg width='900' height='900'><circle cx='12' cy='12' r='10' "
                                  "fill='gold'/><circle cx='9' cy='9' r='2' fill='navy'/>%s</svg>",
                                  extra));
}

static const FrameStroke *gold_disc(ToyRig *rig)
{
    ARRAY_EACH (const FrameStroke, stroke, world_frame(game_world(&rig->toy->game))->strokes) {
        if (stroke->stroke->color == 0xFFFFD700) {
            return stroke;
        }
    }
    require(false, "the drawing is not in the scene");
    return NULL;
}

static void it_joins_the_scene_at_a_good_size_falls_and_undoes(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    const size_t before = rig_strokes(rig);
    toy_drop(rig->toy, icon(rig, "<text>hello</text>"));
    rig_run(rig, 2);
    assert_true(rig_shows(rig, "icon.svg: skipped the element"));
    assert_int_equal(rig_strokes(rig), before + 2);
    const FrameStroke *disc = gold_disc(rig);
    assert_near(disc->shape->radius, 73, 1);
    assert_near(transform_apply(disc->transform, disc->shape->centroid).y, 595 - 73, 2);
    rig_key(rig, 'z', MODIFIER_CTRL);
    assert_int_equal(rig_strokes(rig), before);
}

static void with_no_sandbox_open_it_falls_into_a_new_one(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, icon(rig, ""), false);
    rig_run(rig, 3);
    assert_true(gold_disc(rig)->motion.pose.offset.y > 50);
    assert_true(world_document(game_world(&rig->toy->game))->settings.walls);
}

static void a_bad_drawing_changes_nothing(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    const size_t before = rig_strokes(rig);
    toy_drop(rig->toy, icon(rig, "<path d='M0 0 oops'/>"));
    rig_run(rig, 0.1);
    assert_true(rig_shows(rig, "oops"));
    assert_int_equal(rig_strokes(rig), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(it_joins_the_scene_at_a_good_size_falls_and_undoes),
        TOY_TEST(with_no_sandbox_open_it_falls_into_a_new_one),
        TOY_TEST(a_bad_drawing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
