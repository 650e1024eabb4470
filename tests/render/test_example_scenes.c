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

TEST(the_lamp_swings)
{
    World *world = open_scene(FOLDER "swinging-lamp.json");
    assert_at_most(center_of(world, "lamp-weight").x, 440);
    world_run(world, 1.9);
    assert_at_most(840, center_of(world, "lamp-weight").x);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_words_and_keeps_its_strokes),
        cmocka_unit_test(the_opening_scene_falls_and_comes_to_rest),
        cmocka_unit_test(the_see_saw_throws_the_star),
        cmocka_unit_test(the_car_drives),
        cmocka_unit_test(the_lamp_swings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
