/* A game changes its world every frame, for as long as it runs. */
#include "support/check.h"

#include <glob.h>

#include "api/internal.h"
#include "scene/limits.h"

/* Far below the scene, where it is removed at the next step. */
static lb_status drop(lb_world *world, size_t point_count, lb_id *id)
{
    static lb_point points[LIMIT_POINTS];
    for (size_t i = 0; i < point_count; i++) {
        points[i] = (lb_point){100, 9000};
    }
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.points = points;
    stroke.point_count = point_count;
    return lb_add_stroke(world, &stroke, id, NULL);
}

TEST(the_log_stays_short_and_fallen_strokes_are_dropped)
{
    lb_world *world = NULL;
    lb_create(1280, 720, &world, NULL);
    lb_lamp lamp = LB_LAMP_INIT;
    lb_id lamp_id = 0;
    lb_add_lamp(world, &lamp, &lamp_id, NULL);
    for (lb_id i = 1; i < LIMIT_STROKES + 100; i++) {
        lb_id id = 0;
        assert_int_equal(drop(world, 1, &id), LB_OK);
        assert_int_equal(id, lamp_id + i);
        lamp.at.x = i;
        assert_int_equal(lb_set_lamp(world, lamp_id, &lamp, NULL), LB_OK);
        lb_step(world, 1, NULL);
        assert_int_equal(lb_remove(world, id, NULL), LB_INVALID);
        assert_true(world_replay(world->world).log.count < LIMIT_STROKES / 4);
    }
    assert_int_equal(lb_list_strokes(world, NULL, 0), 0);
    lb_destroy(world);
}

TEST(only_what_is_in_the_world_counts_towards_the_limits)
{
    lb_world *world = NULL;
    lb_create(1280, 720, &world, NULL);
    assert_int_equal(drop(world, LIMIT_POINTS, NULL), LB_OK);
    assert_int_equal(drop(world, 1, NULL), LB_INVALID);
    lb_step(world, 1, NULL);
    assert_int_equal(drop(world, 1, NULL), LB_OK);
    lb_destroy(world);
}

static void assert_same_play(const char *path)
{
    enum { WIDTH = 96, HEIGHT = 54 };
    uint32_t pixels[2][WIDTH * HEIGHT];
    lb_world *worlds[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(lb_load(path, 1, &worlds[i], NULL), LB_OK);
        for (int turn = 0; turn < 6; turn++) {
            lb_step(worlds[i], 15, NULL);
            if (i == 1) {
                world_compact_history(worlds[i]->world);
            }
            lb_render(worlds[i], LB_VIEW_SCENE, pixels[i], WIDTH, HEIGHT, WIDTH, NULL);
        }
    }
    assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    const FrameStrokeArray *expected = &world_frame(worlds[0]->world)->strokes;
    const FrameStrokeArray *actual = &world_frame(worlds[1]->world)->strokes;
    assert_int_equal(actual->count, expected->count);
    for (size_t i = 0; i < expected->count; i++) {
        assert_int_equal(actual->items[i].id, expected->items[i].id);
        assert_true(pose_equal(actual->items[i].motion.pose, expected->items[i].motion.pose));
    }
    lb_destroy(worlds[0]);
    lb_destroy(worlds[1]);
}

TEST(forgetting_disturbs_none_of_the_examples)
{
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/assets/scenes/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_same_play(found.gl_pathv[i]);
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_stays_short_and_fallen_strokes_are_dropped),
        cmocka_unit_test(only_what_is_in_the_world_counts_towards_the_limits),
        cmocka_unit_test(forgetting_disturbs_none_of_the_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
