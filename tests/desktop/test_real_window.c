/* The built program, through a real X server. */
#include <signal.h>
#include <unistd.h>

#include "app/autosave.h"
#include "formats/file.h"
#include "formats/image/png_file.h"
#include "formats/load.h"
#include "formats/output.h"
#include "support/check.h"
#include "support/real_window.h"
#include "support/temporary_home.h"

/* The floor is glass, so that a shadow can be seen under it. Its top is at y = 495. */
static const char SCENE[] =
    "{\"lampblack\": 1, \"lamps\": [{\"at\": [640, 60], \"reach\": 3000, \"radius\": 4}],"
    " \"strokes\": [{\"points\": [[0, 500], [1280, 500]], \"fixed\": true,"
    "                \"material\": \"glass\"}]}";

typedef struct {
    Arena arena;
    const char *home, *scene, *log;
    RealWindow window;
} Setting;

static int set_up(void **state)
{
    Setting *setting = calloc(1, sizeof *setting);
    require(setting != NULL, "out of memory");
    *state = setting;
    setting->home = temporary_home_make(&setting->arena);
    setting->scene = arena_format(&setting->arena, "%s/scene.json", setting->home);
    setting->log = arena_format(&setting->arena, "%s/log", setting->home);
    /* A driver that cannot work here: the toy must be silent about it, and the test makes no noise.
     */
    setenv("SDL_AUDIODRIVER", "none", 1);
    Error error;
    return output_write_file(setting->scene, SCENE, strlen(SCENE), &error) ? 0 : -1;
}

static int tear_down(void **state)
{
    Setting *setting = *state;
    real_window_stop(&setting->window);
    temporary_home_remove(setting->home);
    arena_free(&setting->arena);
    free(setting);
    return 0;
}

static const char *printed(Setting *setting)
{
    Bytes log;
    Error error;
    require(file_read(&setting->arena, setting->log, &log, &error), "%s", error.message);
    return log.data;
}

static void open_paused(Setting *setting, const char *size)
{
    require(real_window_start_server(&setting->window), "Xvfb did not start");
    real_window_start_toy(&setting->window,
                          (const char *[]){setting->scene, "--paused", "--window", size, NULL},
                          setting->log);
    require(real_window_await(), "no window appeared: %s", printed(setting));
}

static void draw_level_line(int left, int right, int y)
{
    assert_true(real_window_do("mousemove %d %d mousedown 1 mousemove %d %d mousemove %d %d "
                               "mouseup 1",
                               left, y, (left + right) / 2, y, right, y));
}

static Scene await_file(Setting *setting, const char *path)
{
    for (const Patience patience = patience_begin(); access(path, F_OK) != 0;) {
        require(patience_wait(&patience), "%s never came: %s", path, printed(setting));
    }
    Loaded loaded = {0};
    Error error;
    require(!load_knows(path) || load_file(&setting->arena, path, 1, &loaded, &error), "%s",
            error.message);
    return loaded.replay.scene;
}

static Image screenshot(Setting *setting, const char *name)
{
    const char *path =
        arena_format(&setting->arena, "%s/lampblack/pictures/%s", setting->home, name);
    assert_true(real_window_do("key F12"));
    await_file(setting, path);
    Image image;
    Error error;
    require(png_file_read(&setting->arena, path, &image, &error), "%s", error.message);
    return image;
}

/* Presses Ctrl+S until the file has the drawn stroke, asleep if that is asked for. */
static Stroke save_until_drawn(Setting *setting, bool asleep)
{
    for (const Patience patience = patience_begin();;) {
        assert_true(real_window_do("key ctrl+s"));
        require(patience_wait(&patience), "the stroke never came: %s", printed(setting));
        const StrokeArray strokes = await_file(setting, setting->scene).items.strokes;
        assert_in_range(strokes.count, 1, 2);
        if (strokes.count == 2 && (strokes.items[1].asleep || !asleep)) {
            return strokes.items[1];
        }
    }
}

static bool is_shaded(const Image *image, int x, int y)
{
    return (image_row(image, y)[x] >> 16 & 255) < 60;
}

static void a_drawn_line_falls_and_rests_with_its_shadow(void **state)
{
    Setting *setting = *state;
    open_paused(setting, "1280x720");
    draw_level_line(540, 740, 260);
    const Image before = screenshot(setting, "drawing.png");
    assert_int_equal(before.width, 1280);
    /* From the lamp, the line's right end at (740, 260) lies over x = 810 at y = 400. */
    assert_true(is_shaded(&before, 640, 400) && is_shaded(&before, 790, 400));
    assert_true(!is_shaded(&before, 840, 400) && is_shaded(&before, 820, 600));

    assert_true(real_window_do("key space"));
    const Stroke line = save_until_drawn(setting, true);
    assert_in_range(line.point_count, 2, 3);
    assert_near(line.points[0].x, 540, 2);
    assert_near(line.points[line.point_count - 1].x, 740, 2);
    for (size_t i = 0; i < line.point_count; i++) {
        assert_near(line.points[i].y + line.width / 2, 495, 1);
    }

    /* Now that end is at (740, 490), over x = 766 at y = 600. */
    const Image after = screenshot(setting, "drawing-2.png");
    assert_true(!is_shaded(&after, 640, 400) && !is_shaded(&after, 820, 600));
    assert_true(is_shaded(&after, 640, 600) && is_shaded(&after, 750, 600));

    const int status = real_window_end_toy(&setting->window, SIGTERM);
    assert_string_equal(printed(setting), "");
    assert_int_equal(status, 0);
}

static void ink_stays_under_the_pointer_after_a_resize(void **state)
{
    Setting *setting = *state;
    open_paused(setting, "1280x720");
    /* Half size, with 100 px of letterbox above the scene. */
    assert_true(real_window_do("search --name Lampblack windowsize --sync 640 560"));
    assert_true(real_window_do("mousemove 200 200"));
    for (int shot = 1;
         screenshot(setting, shot == 1 ? "drawing.png"
                                       : arena_format(&setting->arena, "drawing-%d.png", shot))
             .width != 640;
         shot++) {
        require(shot < 100, "the picture never followed the window");
    }
    draw_level_line(200, 400, 250);
    const Stroke line = save_until_drawn(setting, false);
    assert_near(vec2_distance(line.points[0], vec2(400, 300)), 0, 2);
    assert_near(vec2_distance(line.points[line.point_count - 1], vec2(800, 300)), 0, 2);
}

static void a_drawing_outlives_a_killed_process(void **state)
{
    Setting *setting = *state;
    open_paused(setting, "1280x720");
    draw_level_line(540, 740, 260);
    const char *kept =
        arena_format(&setting->arena, "%s/lampblack/unsaved/drawing-1.json", setting->home);
    await_file(setting, kept);
    assert_int_equal(real_window_end_toy(&setting->window, SIGKILL), -1);
    assert_int_equal(await_file(setting, kept).items.strokes.count, 2);
    assert_string_equal(autosave_recoverable(&setting->arena, file_folder(&setting->arena, kept)),
                        kept);
}

static void a_bad_file_or_no_display_is_said_plainly(void **state)
{
    Setting *setting = *state;
    setenv("SDL_VIDEODRIVER", "x11", 1); /* or a desktop's other drivers would find a screen */
    unsetenv("DISPLAY");
    real_window_start_toy(&setting->window, (const char *[]){setting->scene, NULL}, setting->log);
    assert_int_equal(real_window_end_toy(&setting->window, 0), 1);
    assert_contains(printed(setting), "there is no display");

    real_window_start_toy(&setting->window, (const char *[]){"absent.json", NULL}, setting->log);
    assert_int_equal(real_window_end_toy(&setting->window, 0), 1);
    assert_contains(printed(setting), "absent.json: ");
}

#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_drawn_line_falls_and_rests_with_its_shadow),
        WINDOW_TEST(ink_stays_under_the_pointer_after_a_resize),
        WINDOW_TEST(a_drawing_outlives_a_killed_process),
        WINDOW_TEST(a_bad_file_or_no_display_is_said_plainly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
