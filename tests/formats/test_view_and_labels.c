#include "fixture.h"
#include "support/from_text.h"

static const char SCENE[] =
    "{\n"
    "  \"lampblack\": 2,\n"
    "  \"size\": [4000, 720],\n"
    "  \"gravity\": [0, 1000],\n"
    "  \"scenery\": \"hills\",\n"
    "  \"view\": {\"at\": [100, 0], \"size\": [640, 360], \"follow\": \"ball\"},\n"
    "  \"strokes\": [\n"
    "    {\"points\": [[0, 700], [4000, 700]], \"fixed\": true},\n"
    "    {\"id\": \"ball\", \"points\": [[300, 100]]}\n"
    "  ],\n"
    "  \"labels\": [\n"
    "    {\"text\": \"%s été\\n2 kg\", \"at\": [300, 60], \"on\": \"ball\", \"size\": 30, "
    "\"color\": \"#ff0000\"}\n"
    "  ]\n"
    "}\n";

static const char *with(const char *keys)
{
    return arena_format(&arena, "{\"lampblack\": 1, %s}", keys);
}

TEST(they_survive_a_world_byte_for_byte)
{
    const Loaded loaded = must_load("a.json", SCENE);
    assert_int_equal(loaded.warnings.count, 0);
    World *world = world_create(&loaded.replay.scene);
    assert_string_equal(world_text(world, &arena), SCENE);
    world_destroy(world);
}

TEST(a_label_rides_on_its_stroke_and_goes_with_it)
{
    const Loaded loaded = must_load("a.json", SCENE);
    World *world = world_create(&loaded.replay.scene);
    for (int tick = 0; tick < 30; tick++) {
        world_step(world);
    }
    assert_near(world_frame(world)->items.labels.items[0].at.y, 60 + 125, 5);

    Id ball = world_document(world)->settings.view.follow;
    Error error;
    require(world_edit(world, &(Edit){.erase = {&ball, 1, 1}}, &error), "%s", error.message);
    const Scene saved = must_load("b.json", world_text(world, &arena)).replay.scene;
    assert_int_equal(saved.items.labels.count, 0);
    assert_int_equal(saved.settings.view.follow, NO_ID);
    assert_near(saved.settings.view.size.x, 640, 0);
    world_destroy(world);
}

static Scene reopened_copy(World *world)
{
    const Scene baked = world_bake(world, &arena);
    const Scene copy = scene_clone(&arena, &baked);
    return must_load("b.json", save_scene_text(&arena, &copy, NULL)).replay.scene;
}

TEST(a_renumbered_copy_follows_the_same_stroke_or_none)
{
    const Loaded loaded = must_load("a.json", SCENE);
    World *world = world_create(&loaded.replay.scene);
    Id floor = world_document(world)->items.strokes.items[0].id;
    Error error;
    require(world_edit(world, &(Edit){.erase = {&floor, 1, 1}}, &error), "%s", error.message);
    const Scene copy = reopened_copy(world);
    assert_int_equal(copy.settings.view.follow, copy.items.strokes.items[0].id);
    world_destroy(world);

    /* The ball takes the number of the floor, but is not followed in its place. */
    Scene scene = loaded.replay.scene;
    scene.settings.view.follow = floor;
    world = world_create(&scene);
    require(world_edit(world, &(Edit){.erase = {&floor, 1, 1}}, &error), "%s", error.message);
    assert_int_equal(reopened_copy(world).settings.view.follow, NO_ID);
    world_destroy(world);
}

TEST(a_view_that_follows_what_is_no_stroke_is_saved_without_it)
{
    Scene scene = must_load("a.json", SCENE).replay.scene;
    scene.settings.view.follow = scene.items.labels.items[0].id;
    assert_null(strstr(save_scene_text(&arena, &scene, NULL), "follow"));
}

TEST(wrong_ones_say_where_and_why)
{
    must_refuse("a.json", with("\"view\": {\"follow\": \"car\"}"), "view.follow: no stroke has");
    must_refuse("a.json", with("\"view\": {\"size\": [0, 9]}"), "view.size: ");
    must_refuse("a.json", with("\"labels\": [{\"at\": [0, 0]}]"), "\"text\" is missing");
    must_refuse("a.json", with("\"labels\": [{\"at\": [0, 0], \"text\": \"a\", \"size\": 0}]"),
                "labels[0].size: must be from 4 to 400");
    must_refuse("a.json",
                with(repeated("\"labels\": [{\"at\": [0, 0], \"text\": \"", "a", 1001, "\"}]")),
                "labels[0].text: past the limit");
    must_refuse("a.json",
                "{\"lampblack_replay\": 1, \"ticks\": 0, \"scene\": {\"lampblack\": 1}, "
                "\"inputs\": [{\"tick\": 0, \"kind\": \"drive\", \"y\": 2}]}",
                "inputs[0].y: must be from -1 to 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_survive_a_world_byte_for_byte),
        cmocka_unit_test(a_label_rides_on_its_stroke_and_goes_with_it),
        cmocka_unit_test(a_renumbered_copy_follows_the_same_stroke_or_none),
        cmocka_unit_test(a_view_that_follows_what_is_no_stroke_is_saved_without_it),
        cmocka_unit_test(wrong_ones_say_where_and_why),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
