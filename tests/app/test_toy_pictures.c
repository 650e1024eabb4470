/* Bringing things in: a dropped picture as the backdrop, and browsing folders. */
#include <sys/stat.h>
#include <unistd.h>

#include "formats/image/png_file.h"
#include "toy_rig.h"

#define DATA SOURCE_DIR "/tests/data/formats/"

static const Color GREEN = 0xFF10E010;

static const char *green_png(ToyRig *rig, const char *folder)
{
    Color pixels[] = {GREEN, GREEN, GREEN, GREEN, GREEN, GREEN};
    const char *path = rig_path(rig, folder, "Green.PNG");
    Error error;
    require(png_file_write(&(Image){pixels, 3, 2, 3}, path, &error), "%s", error.message);
    return path;
}

/* By the lamp, in the picture that the toy draws. */
static bool looks_green(ToyRig *rig)
{
    const Image canvas = image_create(&rig->arena, vec2(320, 180));
    toy_resize(rig->toy, canvas.width, canvas.height, 1);
    toy_draw(rig->toy, &canvas, 0);
    toy_resize(rig->toy, 1280, 720, 1);
    const Rgb color = color_rgb(image_row(&canvas, 70)[160]);
    return color.g > 0.5 && color.r < 0.2;
}

static void a_dropped_picture_undoes_rewinds_replays_and_outlives_its_file(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    rig_run(rig, 0.5);
    const char *png = green_png(rig, rig->home);
    toy_drop(rig->toy, png);
    assert_int_equal(unlink(png), 0);
    assert_true(looks_green(rig));
    rig_key(rig, 'z', MODIFIER_CTRL);
    assert_false(looks_green(rig));
    rig_key(rig, 'y', MODIFIER_CTRL);
    rig_run(rig, 0.1);
    world_scrub(rig->toy->document.open.world, 30);
    assert_false(looks_green(rig));
    world_scrub(rig->toy->document.open.world, 0);
    assert_true(looks_green(rig));
    rig_ask(rig, REQUEST_SAVE_REPLAY);
    rig_quit(rig);

    rig_start(rig, rig_path(rig, rig->folders.unsaved, "drawing-1.json"), false);
    assert_true(looks_green(rig));
    rig_ask(rig, REQUEST_SAVE);
    rig_key(rig, KEY_ENTER, 0);
    toy_drop(rig->toy, rig_path(rig, rig->folders.scenes, "drawing-replay.json"));
    assert_false(looks_green(rig));
    rig_run(rig, 1);
    assert_true(looks_green(rig));

    toy_drop(rig->toy, rig_path(rig, rig->folders.scenes, "drawing.json"));
    assert_true(looks_green(rig));
    Error error;
    assert_true(ui_edit(rig->toy->ui, &(Edit){.pictures = &NO_PICTURES}, &error));
    rig_ask(rig, REQUEST_SAVE_REPLAY);
    toy_drop(rig->toy, rig_path(rig, rig->folders.scenes, "drawing-replay-2.json"));
    assert_false(looks_green(rig));
}

static void a_bad_or_huge_picture_is_refused_and_changes_nothing(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    const char *huge = green_png(rig, rig->home);
    assert_int_equal(truncate(huge, 17 << 20), 0);
    const char *const cases[][2] = {
        {rig_write(rig, rig->home, "text.png", "Hello, world"), "Not a PNG"},
        {DATA "too-wide.png", "8193x1"},
        {huge, "16"},
        {rig_path(rig, rig->home, "missing.png"), "cannot open"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(toy_set_backdrop(rig->toy, cases[i][0], &error));
        assert_contains(error.message, cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
    assert_false(world_can_undo(rig->toy->document.open.world));

    toy_drop(rig->toy, rig_write(rig, rig->home, "puzzle.json", "{'lampblack': 1, 'puzzle': {}}"));
    toy_drop(rig->toy, green_png(rig, rig->home));
    assert_true(rig_shows(rig, "A puzzle keeps its own backdrop"));
}

static void folders_are_browsed_by_touch_and_by_keys(void **state)
{
    ToyRig *rig = *state;
    setenv("HOME", rig->home, 1);
    const char *inner = rig_path(rig, rig->home, "Sketches/old");
    rig_write(rig, inner, "car.json", "{'lampblack': 1, 'title': 'A car'}");
    rig_write(rig, inner, "star.svg", "<svg width='9' height='9'><circle r='5'/></svg>");
    rig_write(rig, inner, "notes.txt", "");
    rig_write(rig, inner, ".hidden.json", "");
    assert_int_equal(mkfifo(rig_path(rig, inner, "pipe.json"), 0600), 0);
    green_png(rig, inner);
    rig_start(rig, NULL, true);
    rig_ask(rig, REQUEST_BROWSE);
    const char *const touches[] = {"Folders", "Sketches", "old"};
    for (size_t i = 0; i < COUNT_OF(touches); i++) {
        rig_touch(rig, touches[i]);
    }
    rig_finish_work(rig);
    const SceneBrowser *browser = &rig->toy->catalog.browser;
    assert_int_equal(browser->entries.count, 4);
    for (size_t i = 1; i < browser->entries.count; i++) {
        assert_non_null(browser->entries.items[i].thumbnail);
    }
    assert_true(rig_shows(rig, "star.svg"));
    rig_key(rig, KEY_BACKSPACE, 0);
    assert_false(rig_shows(rig, "star.svg"));
    rig_key(rig, KEY_ENTER, 0);
    rig_touch(rig, "Green.PNG");
    assert_true(looks_green(rig));

    rig_ask(rig, REQUEST_BROWSE);
    rig_touch(rig, "car.json");
    assert_string_equal(document_title(&rig->toy->document), "A car");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_dropped_picture_undoes_rewinds_replays_and_outlives_its_file),
        TOY_TEST(a_bad_or_huge_picture_is_refused_and_changes_nothing),
        TOY_TEST(folders_are_browsed_by_touch_and_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
