/* Saving, opening and keeping, through the whole toy. */
#include <sys/time.h>
#include <unistd.h>

#include "formats/image/png_file.h"
#include "toy_rig.h"

static const char OFFER[] = "Bring back your unsaved drawing";
static const char MINE[] = "{'lampblack': 1, 'title': 'Mine'}";

static void draw(ToyRig *rig, double y)
{
    rig_drag(rig, vec2(500, y), vec2(700, y));
}

static size_t files_in(ToyRig *rig, const char *folder)
{
    return folder_list(&rig->arena, folder).count;
}

static void saving_replaces_only_the_players_own_scene_file(void **state)
{
    ToyRig *rig = *state;
    const char *mine = rig_write(rig, rig->home, "mine.json", MINE);
    rig_start(rig, mine, true);
    draw(rig, 300);
    rig_key(rig, 's', MODIFIER_CTRL);
    assert_int_equal(rig_load(rig, mine).items.strokes.count, 1);
    assert_int_equal(files_in(rig, rig->folders.scenes), 0);

    /* A shipped scene is still one when it is reached through a link. */
    const char *shipped = rig_path(rig, rig->folders.examples, "opening.json");
    const char *link = rig_path(rig, rig->home, "link.json");
    assert_int_equal(symlink(shipped, link), 0);
    toy_drop(rig->toy, link);
    for (size_t count = 2; count <= 3; count++) {
        draw(rig, 100.0 * (double)count);
        rig_key(rig, 's', MODIFIER_CTRL);
        assert_int_equal(rig_shows(rig, "A name for this scene"), count == 2);
        rig_click_if_shown(rig, "Save");
        const char *copy = rig_path(rig, rig->folders.scenes, "drawing.json");
        assert_int_equal(rig_load(rig, copy).items.strokes.count, count);
        assert_true(rig_shows(rig, "drawing.json"));
    }
    assert_int_equal(rig_load(rig, shipped).items.strokes.count, 1);
    assert_int_equal(files_in(rig, rig->folders.scenes), 1);
    rig_quit(rig);
    assert_int_equal(files_in(rig, rig->folders.unsaved), 0);
}

static void a_typed_name_is_text_and_overwrites_nothing_else(void **state)
{
    ToyRig *rig = *state;
    static const char NAME[] = "../Zoë's %s/Car";
    const char *taken = rig_write(rig, rig->folders.scenes, "zoës-s-car.json", MINE);
    rig_start(rig, NULL, true);
    rig_ask(rig, REQUEST_SAVE_AS);
    rig_type(rig, NAME);
    rig_key(rig, KEY_ENTER, 0);
    draw(rig, 300);
    rig_key(rig, 's', MODIFIER_CTRL);
    const Scene saved = rig_load(rig, rig_path(rig, rig->folders.scenes, "zoës-s-car-2.json"));
    assert_string_equal(saved.settings.title, NAME);
    assert_int_equal(saved.items.strokes.count, 2);
    assert_string_equal(rig_load(rig, taken).settings.title, "Mine");

    /* Saving as its own name again makes no third file. */
    rig_ask(rig, REQUEST_SAVE_AS);
    rig_key(rig, KEY_ENTER, 0);
    assert_int_equal(files_in(rig, rig->folders.scenes), 2);
}

static void a_name_can_be_pasted(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    rig_ask(rig, REQUEST_SAVE_AS);
    toy_on_event(rig->toy, &(Event){EVENT_KEY, MODIFIER_CTRL, .key = 'v'});
    assert_true(toy_advance(rig->toy, 0).paste);
    toy_paste(rig->toy, "Zo\xFFë\r\nand more");
    assert_string_equal(rig->toy->name_prompt.name.text, "Zoë");
}

static void a_name_can_be_typed_by_touch_alone(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    rig_ask(rig, REQUEST_SAVE_AS);
    const char *const touches[] = {"A name for this scene", "H", "x", "Delete", "i", "Save"};
    for (size_t i = 0; i < COUNT_OF(touches); i++) {
        rig_touch(rig, touches[i]);
    }
    assert_string_equal(rig_load(rig, rig_path(rig, rig->folders.scenes, "hi.json")).settings.title,
                        "Hi");
    assert_int_equal(rig_strokes(rig), 1);
}

static void a_bad_file_is_named_and_the_open_scene_stays(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    draw(rig, 300);
    toy_drop(rig->toy,
             rig_write(rig, rig->home, "bad.json",
                       "{'lampblack': 1, 'strokes': [{'points': [[0, 0]], 'width': 1}]}"));
    assert_true(rig_shows(rig, "strokes[0].width"));
    assert_int_equal(rig_strokes(rig), 2);

    toy_drop(rig->toy, rig_write(rig, rig->home, "odd.json", "{'lampblack': 1, 'flavour': 1}"));
    assert_true(rig_shows(rig, "flavour"));
    assert_int_equal(rig_strokes(rig), 0);
}

static void a_drawing_is_offered_back_after_a_careless_quit(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    assert_false(rig_shows(rig, OFFER));
    draw(rig, 300);
    rig_quit(rig);

    rig_start(rig, NULL, true);
    draw(rig, 300);
    draw(rig, 400);
    assert_int_equal(rig_strokes(rig), 3);
    rig_click(rig, OFFER);
    assert_int_equal(rig_strokes(rig), 2);
    /* What that displaced is offered in its turn, and neither is kept twice. */
    rig_click(rig, OFFER);
    assert_int_equal(rig_strokes(rig), 3);
    assert_int_equal(files_in(rig, rig->folders.unsaved), 2);
    rig_key(rig, 's', MODIFIER_CTRL);
    rig_key(rig, KEY_ENTER, 0);
    assert_int_equal(files_in(rig, rig->folders.unsaved), 1);
    assert_int_equal(files_in(rig, rig->folders.scenes), 1);
}

static void quitting_while_looking_at_the_past_keeps_the_present(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    rig_run(rig, 0.5);
    draw(rig, 300);
    rig_run(rig, 0.2);
    world_scrub(rig->toy->document.open.world, 30);
    assert_int_equal(rig_strokes(rig), 1);
    rig_quit(rig);
    const char *kept = rig_path(rig, rig->folders.unsaved, "drawing-1.json");
    assert_int_equal(rig_load(rig, kept).items.strokes.count, 2);
}

static void a_declined_drawing_stays_in_the_list(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    draw(rig, 300);
    rig_ask(rig, REQUEST_NEW);
    assert_true(rig_shows(rig, OFFER));
    rig_ask(rig, REQUEST_DECLINE);
    rig_quit(rig);

    rig_start(rig, NULL, true);
    assert_false(rig_shows(rig, OFFER));
    rig_ask(rig, REQUEST_BROWSE);
    rig_click(rig, "Yours");
    assert_true(rig_shows(rig, "Left unsaved"));
    rig_key(rig, KEY_ENTER, 0);
    assert_int_equal(rig_strokes(rig), 2);
}

static void two_toys_keep_their_drawings_apart(void **state)
{
    ToyRig *rig = *state;
    ToyRig other = {.folders = rig->folders};
    rig_start(rig, NULL, true);
    draw(rig, 300);
    rig_run(rig, 1.1);
    rig_finish_work(rig);
    assert_int_equal(files_in(rig, rig->folders.unsaved), 1);

    rig_start(&other, NULL, true);
    assert_false(rig_shows(&other, OFFER));
    draw(&other, 300);
    draw(&other, 400);
    rig_quit(&other);
    rig_quit(rig);
    const Paths kept = folder_list(&rig->arena, rig->folders.unsaved);
    require(kept.count == 2, "%zu drawings were kept", kept.count);
    assert_int_equal(rig_load(rig, kept.items[0]).items.strokes.count, 2);
    assert_int_equal(rig_load(rig, kept.items[1]).items.strokes.count, 3);
}

static void a_drawing_that_cannot_be_kept_is_not_dropped_unasked(void **state)
{
    ToyRig *rig = *state;
    rig_write(rig, rig->home, "lampblack", "a file where the data folder should be");
    rig_start(rig, NULL, true);
    draw(rig, 300);
    rig_run(rig, 1.1);
    rig_finish_work(rig);
    assert_true(rig_shows(rig, "not being kept"));
    rig_ask(rig, REQUEST_NEW);
    assert_int_equal(rig_strokes(rig), 2);
    rig_ask(rig, REQUEST_NEW);
    assert_int_equal(rig_strokes(rig), 1);
}

static void a_replay_plays_again_and_is_no_unsaved_drawing(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    rig_run(rig, 0.2);
    draw(rig, 300);
    rig_ask(rig, REQUEST_SAVE_REPLAY);
    rig_key(rig, 's', MODIFIER_CTRL);
    rig_key(rig, KEY_ENTER, 0);
    const char *replay = rig_path(rig, rig->folders.scenes, "drawing-replay.json");
    const char *recorded = rig_read(rig, replay);
    toy_drop(rig->toy, replay);
    assert_int_equal(rig_strokes(rig), 1);
    rig_run(rig, 2);
    assert_int_equal(rig_strokes(rig), 2);
    assert_false(rig->toy->document.keeper.unsaved);
    draw(rig, 200);
    assert_true(rig->toy->document.keeper.unsaved);
    rig_key(rig, 's', MODIFIER_CTRL);
    rig_key(rig, KEY_ENTER, 0);
    assert_string_equal(rig_read(rig, replay), recorded);
}

static void pictures_are_written_while_play_goes_on(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    draw(rig, 300);
    rig_run(rig, 1);
    assert_true(rig->impacts > 0);
    toy_resize(rig->toy, 320, 180, 1);
    rig_ask(rig, REQUEST_SCREENSHOT);
    rig_ask(rig, REQUEST_GIF);
    rig_ask(rig, REQUEST_NEW);
    rig_finish_work(rig);

    Image image;
    Error error;
    require(png_file_read(&rig->arena, rig_path(rig, rig->folders.pictures, "drawing.png"), &image,
                          &error),
            "%s", error.message);
    assert_true(image.width == 320 && image.height == 180);
    assert_memory_equal(rig_read(rig, rig_path(rig, rig->folders.pictures, "drawing.gif")),
                        "GIF89a\x40\x01\xB4\x00", 10);
}

static void the_list_makes_thumbnails_only_for_what_is_in_sight(void **state)
{
    ToyRig *rig = *state;
    rig_write(rig, rig->folders.examples, "0-broken.json", "{");
    for (int i = 10; i < 70; i++) {
        rig_write(rig, rig->folders.examples, arena_format(&rig->arena, "%d.json", i),
                  arena_format(&rig->arena, "{'lampblack': 1, 'title': 'Scene %d'}", i));
    }
    rig_start(rig, rig_path(rig, rig->folders.examples, "10.json"), true);
    rig_ask(rig, REQUEST_BROWSE);
    rig_finish_work(rig);
    const SceneBrowser *browser = &rig->toy->catalog.browser;
    assert_true(browser->entries.items[0].broken);
    assert_non_null(browser->entries.items[1].thumbnail);
    assert_null(browser->entries.items[40].thumbnail);

    /* A drag scrolls, and opens nothing. */
    rig_drag(rig, vec2(640, 650), vec2(640, 110));
    rig_finish_work(rig);
    assert_true(browser->open);
    assert_false(rig_shows(rig, "Scene 10"));
    rig_click(rig, "Scene 35");
    assert_false(browser->open);
    assert_string_equal(document_title(&rig->toy->document), "Scene 35");
}

static void nothing_is_drawn_at_rest_and_a_redraw_is_a_whole_picture(void **state)
{
    ToyRig *rig = *state;
    enum { WIDTH = 640, HEIGHT = 360, PIXELS = WIDTH * HEIGHT };
    const Image canvas = {ARENA_NEW(&rig->arena, Color, PIXELS), WIDTH, HEIGHT, WIDTH};
    const Image fresh = {ARENA_NEW(&rig->arena, Color, PIXELS), WIDTH, HEIGHT, WIDTH};
    rig_start(rig, NULL, false);
    draw(rig, 300);
    toy_resize(rig->toy, WIDTH, HEIGHT, 1);
    assert_true(toy_draw(rig->toy, &canvas, 0));
    assert_false(toy_is_idle(rig->toy));
    rig_run(rig, 6);
    rig_finish_work(rig);
    rig_run(rig, 1.1);
    rig_finish_work(rig);
    assert_true(toy_draw(rig->toy, &canvas, 0));
    rig_run(rig, 0.1);
    assert_false(toy_draw(rig->toy, &canvas, 0));
    assert_true(toy_is_idle(rig->toy));

    rig_ask(rig, REQUEST_SAVE_AS);
    assert_true(toy_draw(rig->toy, &canvas, 0));
    rig_key(rig, KEY_ESCAPE, 0);
    assert_true(toy_draw(rig->toy, &canvas, 0));
    toy_resize(rig->toy, WIDTH, HEIGHT, 1);
    assert_true(toy_draw(rig->toy, &fresh, 0));
    assert_memory_equal(canvas.pixels, fresh.pixels, PIXELS * sizeof(Color));
}

static void only_the_oldest_declined_drawings_make_way(void **state)
{
    ToyRig *rig = *state;
    const char *folder = rig->folders.unsaved;
    Error error;
    assert_true(folder_make(folder, &error));
    const char *paths[104];
    for (int i = 0; i < 104; i++) {
        const char *name = i == 0 ? "mine.json" : arena_format(&rig->arena, "drawing-%d.json", i);
        paths[i] = rig_write(rig, folder, name, "{'lampblack': 1}");
        const struct timeval written[2] = {{.tv_sec = i}, {.tv_sec = i}};
        assert_int_equal(utimes(paths[i], written), 0);
    }
    rig_write(rig, folder, "drawing-1.json.open", "");
    rig_start(rig, NULL, true);
    draw(rig, 300);
    rig_quit(rig);
    for (int i = 0; i < 104; i++) {
        assert_int_equal(access(paths[i], F_OK) != 0, i == 2 || i == 3);
    }
}

static void ink_shows_through_the_toolbar(void **state)
{
    ToyRig *rig = *state;
    const char *scene = "{'lampblack': 1, 'strokes': [{'points': [[400, 700], [800, 700]], "
                        "'color': '#00ff00'}]}";
    rig_start(rig, rig_write(rig, rig->home, "low.json", scene), true);
    const Image canvas = {ARENA_NEW(&rig->arena, Color, (size_t)1280 * 720), 1280, 720, 1280};
    const Color *behind = &image_row(&canvas, 701)[700];
    toy_draw(rig->toy, &canvas, 0);
    assert_at_most(0.3, color_rgb(*behind).g);
    toy_on_event(rig->toy, &(Event){.kind = EVENT_MOVE, .at = {430, 680}});
    toy_draw(rig->toy, &canvas, 0);
    assert_at_most(color_rgb(*behind).g, 0.2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(saving_replaces_only_the_players_own_scene_file),
        TOY_TEST(a_typed_name_is_text_and_overwrites_nothing_else),
        TOY_TEST(a_name_can_be_pasted),
        TOY_TEST(a_name_can_be_typed_by_touch_alone),
        TOY_TEST(a_bad_file_is_named_and_the_open_scene_stays),
        TOY_TEST(a_drawing_is_offered_back_after_a_careless_quit),
        TOY_TEST(quitting_while_looking_at_the_past_keeps_the_present),
        TOY_TEST(a_declined_drawing_stays_in_the_list),
        TOY_TEST(two_toys_keep_their_drawings_apart),
        TOY_TEST(a_drawing_that_cannot_be_kept_is_not_dropped_unasked),
        TOY_TEST(a_replay_plays_again_and_is_no_unsaved_drawing),
        TOY_TEST(pictures_are_written_while_play_goes_on),
        TOY_TEST(the_list_makes_thumbnails_only_for_what_is_in_sight),
        TOY_TEST(nothing_is_drawn_at_rest_and_a_redraw_is_a_whole_picture),
        TOY_TEST(only_the_oldest_declined_drawings_make_way),
        TOY_TEST(ink_shows_through_the_toolbar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
