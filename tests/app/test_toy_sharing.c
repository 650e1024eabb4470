/* Sharing as a link and as a page, and what else a browser asks of the toy. */
#include "toy_rig.h"

#include "app/toy_page.h"
#include "formats/load.h"

static void start_in_page(ToyRig *rig)
{
    rig_start(rig, NULL, true);
    toy_set_device(rig->toy, (Device){.is_page = true});
}

/* Presses Enter in the prompt, and reads what the front end is given for a link. */
static Replay take_link(ToyRig *rig)
{
    toy_on_event(rig->toy, &(Event){EVENT_KEY, .key = KEY_ENTER});
    const char *text = toy_advance(rig->toy, 0).link;
    require(text != NULL, "there is no link");
    Loaded loaded;
    Error error;
    require(load_bytes(&rig->arena, "link", text, strlen(text), 1, &loaded, &error), "%s",
            error.message);
    return loaded.replay;
}

static void open_text(ToyRig *rig, const char *text)
{
    Error error;
    require(toy_open_bytes(rig->toy, "link", (Bytes){text, strlen(text)}, &error), "%s",
            error.message);
}

TEST(a_link_holds_the_scene_as_it_stands_or_its_replay)
{
    ToyRig *rig = *state;
    start_in_page(rig);
    const size_t before = rig_strokes(rig);
    rig_drag(rig, vec2(300, 300), vec2(400, 300));
    rig_ask(rig, REQUEST_SHARE);
    const Replay scene = take_link(rig);
    assert_true(scene.scene.items.strokes.count == before + 1 && scene.log.count == 0);

    rig_ask(rig, REQUEST_SHARE);
    rig_click(rig, "A replay");
    const Replay replay = take_link(rig);
    assert_true(replay.scene.items.strokes.count == before && replay.log.count > 0);
    rig_quit(rig);
}

TEST(a_puzzle_is_shared_untouched_and_a_replay_whole)
{
    ToyRig *rig = *state;
    start_in_page(rig);
    open_text(rig, "{\"lampblack\": 1, \"puzzle\": {}, \"sensors\": [{\"at\": [9, 9]}]}");
    rig_drag(rig, vec2(300, 300), vec2(400, 300));
    assert_int_equal(rig_strokes(rig), 1);
    rig_ask(rig, REQUEST_SHARE);
    assert_int_equal(take_link(rig).scene.items.strokes.count, 0);

    open_text(rig, "{\"lampblack_replay\": 1, \"ticks\": 600, \"scene\": {\"lampblack\": 1}}");
    rig_run(rig, 1);
    rig_ask(rig, REQUEST_SHARE);
    assert_int_equal(take_link(rig).ticks, 600);
    rig_quit(rig);
}

TEST(saving_what_a_link_opened_replaces_nothing)
{
    ToyRig *rig = *state;
    const char *own = rig_write(rig, rig->folders.scenes, "mine.json", "{'lampblack': 1}");
    const char *before = rig_read(rig, own);
    rig_start(rig, own, true);
    toy_set_device(rig->toy, (Device){.is_page = true});
    open_text(rig, "{\"lampblack\": 1, \"title\": \"Mine\", \"fog\": true}");
    rig_key(rig, 's', MODIFIER_CTRL);
    toy_on_event(rig->toy, &(Event){EVENT_KEY, .key = KEY_ENTER});
    const Paths downloads = toy_advance(rig->toy, 0).downloads;
    require(downloads.count == 1, "%zu downloads", downloads.count);
    assert_string_equal(file_leaf(downloads.items[0]), "mine-2.json");
    assert_string_equal(rig_read(rig, own), before);
    rig_quit(rig);
}

TEST(a_link_and_a_download_hold_the_pictures_that_a_scene_names)
{
    ToyRig *rig = *state;
    rig_start(rig, SOURCE_DIR "/assets/scenes/cave.json", true);
    toy_set_device(rig->toy, (Device){.is_page = true});
    rig_ask(rig, REQUEST_SHARE);
    const Picture linked = take_link(rig).scene.settings.lit;
    assert_true(linked.found == NULL && linked.image.width == 1280);

    toy_serve(rig->toy, (Request){.kind = REQUEST_SAVE_REPLAY});
    const Paths downloads = toy_advance(rig->toy, 0).downloads;
    require(downloads.count == 1, "%zu downloads", downloads.count);
    const Picture saved = rig_load(rig, downloads.items[0]).settings.lit;
    assert_true(saved.found == NULL && saved.image.width == 1280);
    rig_quit(rig);
}

TEST(the_desktop_writes_a_page_or_says_what_it_lacks)
{
    ToyRig *rig = *state;
    rig->folders.web_player = NULL;
    rig_start(rig, NULL, true);
    rig_ask(rig, REQUEST_SHARE);
    rig_click(rig, "Save a page");
    assert_true(rig_shows(rig, "no web parts"));

    rig->folders.web_player = rig_write(rig, rig->home, "index.html", "<p>The player</p>");
    open_text(rig, "{\"lampblack\": 1, \"title\": \"</script>\"}");
    rig_ask(rig, REQUEST_SHARE);
    rig_click(rig, "Save a page");
    const char *page = rig_read(rig, rig_path(rig, rig->folders.pictures, "script.html"));
    assert_ptr_equal(strstr(page, "<p>The player</p><script type=\"text/plain\""), page);
    assert_string_equal(strstr(page, "</script>"), "</script>\n");
    rig_quit(rig);
}

static bool count_down(void *left)
{
    return --*(int *)left > 0;
}

TEST(with_no_thread_collecting_moves_the_work_on)
{
    int left = 1000;
    BackgroundTask task = {.slice = count_down, .context = &left, .pending = true};
    while (!background_task_collect(&task)) {
    }
    assert_true(left == 0 && !task.pending);

    left = 1000;
    task = (BackgroundTask){.slice = count_down, .context = &left, .pending = true};
    assert_true(background_task_wait(&task) && left == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_link_holds_the_scene_as_it_stands_or_its_replay),
        TOY_TEST(a_puzzle_is_shared_untouched_and_a_replay_whole),
        TOY_TEST(saving_what_a_link_opened_replaces_nothing),
        TOY_TEST(a_link_and_a_download_hold_the_pictures_that_a_scene_names),
        TOY_TEST(the_desktop_writes_a_page_or_says_what_it_lacks),
        cmocka_unit_test(with_no_thread_collecting_moves_the_work_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
