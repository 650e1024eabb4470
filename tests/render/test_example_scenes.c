/* The scenes in assets/scenes open cleanly, and do what their captions say. */
#include <glob.h>

#include "formats/load.h"
#include "support/check.h"
#include "support/from_text.h"

#define FOLDER SOURCE_DIR "/assets/scenes/"

static World *open_scene(const char *path)
{
    Arena arena = {0};
    Loaded loaded = {0};
    Error error;
    require(load_file(&arena, path, 1, &loaded, &error), "%s", error.message);
    require(loaded.warnings.count == 0, "%s", loaded.warnings.items[0]);
    World *world = world_create(&loaded.replay.scene);
    arena_free(&arena);
    return world;
}

static Vec2 center_of(World *world, const char *name)
{
    const FrameStroke *placed = world_stroke_named(world, name);
    require(placed != NULL, "there is no stroke \"%s\"", name);
    return transform_apply(placed->transform, placed->shape->centroid);
}

TEST(each_has_its_words_and_keeps_its_strokes)
{
    glob_t found;
    assert_int_equal(glob(FOLDER "*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        World *world = open_scene(found.gl_pathv[i]);
        const Frame *frame = world_frame(world);
        const size_t count = frame->strokes.count;
        require(frame->settings->title != NULL && frame->settings->caption != NULL,
                "%s lacks words", found.gl_pathv[i]);
        assert_int_equal(frame->settings->version, 2);
        world_run(world, 8);
        require(world_frame(world)->strokes.count == count, "%s loses ink", found.gl_pathv[i]);
        world_destroy(world);
    }
    globfree(&found);
}

TEST(the_opening_scene_falls_and_comes_to_rest)
{
    World *world = open_scene(FOLDER "opening.json");
    world_run(world, 0.5);
    assert_false(world_is_at_rest(world));
    world_run(world, 19.5);
    assert_true(world_is_at_rest(world));
    world_destroy(world);
}

TEST(the_see_saw_throws_the_star)
{
    World *world = open_scene(FOLDER "see-saw.json");
    const double start = center_of(world, "star").y;
    world_run(world, 1.3);
    assert_at_most(center_of(world, "star").y, start - 120);
    world_destroy(world);
}

TEST(the_car_drives)
{
    World *world = open_scene(FOLDER "motor-car.json");
    const double start = center_of(world, "body").x;
    world_run(world, 5);
    assert_at_most(start + 400, center_of(world, "body").x);
    world_destroy(world);
}

TEST(the_car_on_springs_waits_and_then_crosses_the_hills_upright)
{
    World *world = open_scene(FOLDER "over-the-hills.json");
    const double start = center_of(world, "body").x;
    world_run(world, 2);
    assert_near(center_of(world, "body").x, start, 10);
    Error error;
    require(world_input(world, &(Input){INPUT_DRIVE, .axes = {1, 0}}, &error), "%s", error.message);
    world_run(world, 15);
    assert_at_most(start + 3 * 1280, center_of(world, "body").x);
    assert_near(world_stroke_named(world, "body")->motion.pose.angle, 0, 20);
    world_destroy(world);
}

TEST(the_lamp_swings)
{
    World *world = open_scene(FOLDER "swinging-lamp.json");
    assert_at_most(center_of(world, "lamp-weight").x, 440);
    world_run(world, 1.9);
    assert_at_most(840, center_of(world, "lamp-weight").x);
    world_destroy(world);
}

TEST(the_cradle_passes_its_swing_to_the_last_ball)
{
    World *world = open_scene(FOLDER "newtons-cradle.json");
    const Vec2 middle = center_of(world, "ball-3");
    const Vec2 last = center_of(world, "ball-5");
    world_run(world, 1.8);
    assert_at_most(vec2_distance(center_of(world, "ball-3"), middle), 3);
    assert_at_most(last.x + 200, center_of(world, "ball-5").x);
    world_destroy(world);
}

TEST(the_ragdoll_falls_downstairs_in_one_piece)
{
    World *world = open_scene(FOLDER "ragdoll.json");
    world_run(world, 4);
    assert_at_most(450, center_of(world, "head").y);
    ARRAY_EACH (const Joint, joint, world_frame(world)->items.joints) {
        assert_at_most(vec2_distance(joint->anchor_a, joint->anchor_b), joint->length + 1);
    }
    world_destroy(world);
}

TEST(the_trebuchet_brings_down_the_tower)
{
    World *world = open_scene(FOLDER "trebuchet.json");
    const Vec2 roof = center_of(world, "roof");
    world_run(world, 1.5);
    assert_at_most(vec2_distance(center_of(world, "roof"), roof), 2);
    world_run(world, 3);
    assert_at_most(roof.y + 100, center_of(world, "roof").y);
    world_destroy(world);
}

TEST(the_crane_sets_its_crate_on_the_ledge)
{
    World *world = open_scene(FOLDER "crane.json");
    const Vec2 axes[] = {{0, 1}, {1, 0}, {0, -1}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        Error error;
        assert_true(world_input(world, &(Input){INPUT_DRIVE, .axes = axes[i]}, &error));
        world_run(world, 2);
        assert_true(i > 0 || center_of(world, "crate").y < 300);
    }
    assert_at_most(850, center_of(world, "crate").x);
    assert_near(center_of(world, "crate").y, 506.5, 1);
    world_destroy(world);
}

TEST(the_opening_scene_leaves_its_middle_free_to_draw_in)
{
    const Box middle = {{440, 0}, {860, 400}};
    World *world = open_scene(FOLDER "opening.json");
    world_run(world, 1.5);
    do {
        ARRAY_EACH (const FrameStroke, stroke, world_frame(world)->strokes) {
            for (size_t i = 0; i < stroke->shape->line_count; i++) {
                require(!box_contains(middle,
                                      transform_apply(stroke->transform, stroke->shape->line[i])),
                        "%s is in the way", stroke->stroke->name);
            }
        }
        world_run(world, 0.5);
    } while (world_frame(world)->seconds < 10);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_words_and_keeps_its_strokes),
        cmocka_unit_test(the_opening_scene_falls_and_comes_to_rest),
        cmocka_unit_test(the_see_saw_throws_the_star),
        cmocka_unit_test(the_car_drives),
        cmocka_unit_test(the_car_on_springs_waits_and_then_crosses_the_hills_upright),
        cmocka_unit_test(the_lamp_swings),
        cmocka_unit_test(the_cradle_passes_its_swing_to_the_last_ball),
        cmocka_unit_test(the_ragdoll_falls_downstairs_in_one_piece),
        cmocka_unit_test(the_trebuchet_brings_down_the_tower),
        cmocka_unit_test(the_crane_sets_its_crate_on_the_ledge),
        cmocka_unit_test(the_opening_scene_leaves_its_middle_free_to_draw_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
