/* The ways in which a drawing could be lost, each through the whole toy. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "toy_rig.h"
#include "ui/internal.h"

static const char MINE[] =
    "{'lampblack': 1, 'strokes': [{'points': [[0, 600], [1280, 600]], 'fixed': true}]}";

static void draw(ToyRig *rig, double y)
{
    rig_drag(rig, vec2(500, y), vec2(700, y));
}

static void save(ToyRig *rig)
{
    rig_key(rig, 's', MODIFIER_CTRL);
}

static void wait_a_second(ToyRig *rig)
{
    rig_run(rig, 1.05);
    rig_finish_work(rig);
}

static size_t strokes_in(ToyRig *rig, const char *path)
{
    return rig_load(rig, path).items.strokes.count;
}

static const char *autosaved(ToyRig *rig)
{
    return rig_path(rig, rig->folders.unsaved, "drawing-1.json");
}

static void assert_car_comes_back(ToyRig *rig, const char *path)
{
    ToyRig other = {.folders = rig->folders};
    rig_start(&other, path, true);
    rig_ask(&other, REQUEST_RESTART);
    const Frame *frame = world_frame(other.toy->document.open.world);
    assert_int_equal(frame->strokes.count, 4);
    assert_int_equal(frame->items.joints.count, 2);
    assert_at_most(vec2_distance(frame->items.joints.items[0].anchor_b, vec2(800, 540)), 1e-6);
    assert_at_most(vec2_distance(frame->items.joints.items[1].anchor_a, vec2(1000, 540)), 1e-6);
    rig_quit(&other);
}

static void a_car_that_drove_off_is_saved_and_a_restart_is_a_change(void **state)
{
    ToyRig *rig = *state;
    const char *car =
        rig_write(rig, rig->home, "car.json", rig_read(rig, SOURCE_DIR "/tests/data/car.json"));
    rig_start(rig, car, false);
    rig_run(rig, 10);
    assert_int_equal(rig_strokes(rig), 1);
    save(rig);
    assert_int_equal(rig_load(rig, car).fallen.strokes.count, 3);

    ui_set_paused(rig->toy->ui, true);
    rig_ask(rig, REQUEST_RESTART);
    wait_a_second(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 4);
    ui_set_paused(rig->toy->ui, false);
    rig_run(rig, 10);
    rig_quit(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 1);
    assert_car_comes_back(rig, autosaved(rig));
    assert_car_comes_back(rig, car);
}

static void restarting_a_shipped_scene_leaves_nothing_to_offer_back(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, false);
    rig_ask(rig, REQUEST_RESTART);
    rig_quit(rig);
    assert_int_equal(folder_list(&rig->arena, rig->folders.unsaved).count, 0);
}

static void saving_the_past_leaves_the_present_unsaved(void **state)
{
    ToyRig *rig = *state;
    const char *mine = rig_write(rig, rig->home, "mine.json", MINE);
    rig_start(rig, mine, false);
    rig_run(rig, 0.5);
    draw(rig, 300);
    save(rig);
    ui_set_paused(rig->toy->ui, true);
    world_scrub(rig->toy->document.open.world, 30);
    save(rig);
    assert_int_equal(strokes_in(rig, mine), 1);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 2);
    assert_int_equal(rig_strokes(rig), 1);
    world_scrub(rig->toy->document.open.world, 0);
    rig_quit(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 2);
}

static void a_file_that_changed_on_disk_is_not_replaced_unasked(void **state)
{
    ToyRig *rig = *state;
    ToyRig other = {.folders = rig->folders};
    const char *mine = rig_write(rig, rig->home, "mine.json", MINE);
    rig_start(rig, mine, true);
    rig_start(&other, mine, true);
    draw(rig, 300);
    draw(&other, 200);
    draw(&other, 400);
    save(rig);
    save(&other);
    assert_true(rig_shows(&other, "This file has changed"));
    rig_key(&other, KEY_ESCAPE, 0);
    assert_int_equal(strokes_in(rig, mine), 2);

    save(&other);
    rig_touch(&other, "Keep both");
    assert_int_equal(strokes_in(rig, mine), 2);
    assert_int_equal(strokes_in(rig, other.toy->document.open.save_path), 3);
    rig_quit(&other);

    rig_write(rig, rig->home, "mine.json", MINE);
    wait_a_second(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 2);
    save(rig);
    assert_int_equal(strokes_in(rig, mine), 1);
    rig_click(rig, "Replace it");
    assert_int_equal(strokes_in(rig, mine), 2);
    assert_int_equal(folder_list(&rig->arena, rig->folders.unsaved).count, 0);
}

static size_t drops_in_play(ToyRig *rig)
{
    return world_water(rig->toy->document.open.world)->drops.count;
}

/* The water falls past a cup, which holds what is poured at (200, 450). */
static const char SPILLING[] =
    "{'lampblack': 2, 'water': {'fill': [[600, 600, 60, 60]]}, 'strokes': ["
    "{'points': [[100, 400], [100, 560], [300, 560], [300, 400]], 'fixed': true}]}";

static void water_that_ran_out_is_saved_and_a_restart_brings_it_back(void **state)
{
    ToyRig *rig = *state;
    const char *mine = rig_write(rig, rig->home, "mine.json", SPILLING);
    rig_start(rig, mine, false);
    const size_t drops = drops_in_play(rig);
    assert_true(drops > 50);
    rig_run(rig, 4);
    save(rig);
    rig_quit(rig);

    rig_start(rig, mine, true);
    assert_int_equal(drops_in_play(rig), 0);
    const char *saved = rig_read(rig, mine);
    save(rig);
    assert_string_equal(rig_read(rig, mine), saved);
    rig_ask(rig, REQUEST_RESTART);
    assert_int_equal(drops_in_play(rig), drops);
    save(rig);
    assert_null(strstr(rig_read(rig, mine), "home"));
}

static void poured_water_outlasts_a_restart_beside_water_that_ran_out(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, rig_write(rig, rig->home, "mine.json", SPILLING), false);
    const Input fill = {.kind = INPUT_FILL, .box = box_at(150, 500, 60, 30)};
    const size_t own = drops_in_play(rig);
    Error error;
    assert_true(world_input(rig->toy->document.open.world, &fill, &error));
    const size_t all = drops_in_play(rig);
    assert_true(all > own);
    rig_run(rig, 4);
    rig_quit(rig);

    rig_start(rig, autosaved(rig), true);
    assert_int_equal(drops_in_play(rig), all - own);
    rig_ask(rig, REQUEST_RESTART);
    assert_int_equal(drops_in_play(rig), all);
}

static void a_label_that_is_being_typed_is_kept_at_a_quit(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    rig_key(rig, 'a', 0);
    rig_drag(rig, vec2(400, 300), vec2(400, 300));
    rig_type(rig, "Half");
    toy_on_event(rig->toy, &(Event){.kind = EVENT_BLUR});
    rig_type(rig, " done");
    toy_ask_to_quit(rig->toy);
    const Items kept = rig_load(rig, autosaved(rig)).items;
    assert_int_equal(kept.labels.count, 1);
    assert_string_equal(kept.labels.items[0].text, "Half done");
}

static void an_autosave_that_is_thrown_away_returns_and_takes_no_other_windows_file(void **state)
{
    ToyRig *rig = *state;
    ToyRig other = {.folders = rig->folders};
    rig_start(rig, NULL, true);
    draw(rig, 300);
    wait_a_second(rig);
    assert_int_equal(remove(autosaved(rig)), 0);
    wait_a_second(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 2);

    assert_int_equal(rename(rig->folders.unsaved, rig_path(rig, rig->home, "trash")), 0);
    rig_start(&other, NULL, true);
    draw(&other, 200);
    draw(&other, 400);
    rig_quit(&other);
    wait_a_second(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 3);
    assert_int_equal(strokes_in(rig, rig_path(rig, rig->folders.unsaved, "drawing-2.json")), 2);
}

static void the_offer_of_a_drawing_covers_no_tool_at_any_width(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    draw(rig, 300);
    rig_quit(rig);
    rig_start(rig, NULL, true);
    for (int width = 720; width <= 1400; width += 20) {
        toy_resize(rig->toy, width, 720, 1);
        assert_true(rig_shows(rig, "Bring back"));
        const Widgets *widgets = &rig->toy->ui->editor.widgets;
        for (size_t i = 0; i < widgets->panels.count; i++) {
            for (size_t j = 0; j < i; j++) {
                assert_false(box_overlaps(widgets->panels.items[i], widgets->panels.items[j]));
            }
        }
    }
}

/* While `full`, no file can grow, and so nothing may be printed. */
static void fill_disk(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void with_a_full_disk_the_window_stays_and_autosave_keeps_trying(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, NULL, true);
    draw(rig, 300);
    fill_disk(true);
    wait_a_second(rig);
    const bool warned = rig_shows(rig, "not being kept");
    toy_ask_to_quit(rig->toy);
    const bool quit = toy_advance(rig->toy, 0).quit;
    fill_disk(false);
    assert_true(warned);
    assert_false(quit);
    assert_true(rig_shows(rig, "This drawing is not saved"));

    rig_key(rig, KEY_ESCAPE, 0);
    wait_a_second(rig);
    assert_int_equal(strokes_in(rig, autosaved(rig)), 2);
    assert_true(rig_shows(rig, "being kept again"));
    toy_ask_to_quit(rig->toy);
    assert_true(toy_advance(rig->toy, 0).quit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_car_that_drove_off_is_saved_and_a_restart_is_a_change),
        TOY_TEST(restarting_a_shipped_scene_leaves_nothing_to_offer_back),
        TOY_TEST(saving_the_past_leaves_the_present_unsaved),
        TOY_TEST(a_file_that_changed_on_disk_is_not_replaced_unasked),
        TOY_TEST(water_that_ran_out_is_saved_and_a_restart_brings_it_back),
        TOY_TEST(poured_water_outlasts_a_restart_beside_water_that_ran_out),
        TOY_TEST(a_label_that_is_being_typed_is_kept_at_a_quit),
        TOY_TEST(an_autosave_that_is_thrown_away_returns_and_takes_no_other_windows_file),
        TOY_TEST(the_offer_of_a_drawing_covers_no_tool_at_any_width),
        TOY_TEST(with_a_full_disk_the_window_stays_and_autosave_keeps_trying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
