/* The built program, run as a user runs it. */
#include "support/check.h"

#include <gif_lib.h>

#include "formats/image/png_file.h"
#include "formats/load.h"
#include "support/shell.h"

static Shell shell;

static int set_up(void **state __attribute__((unused)))
{
    shell = shell_open();
    return shell_run(&shell, "cp \"$SOURCE\"/tests/data/awkward/*.json .").status;
}

static int tear_down(void **state __attribute__((unused)))
{
    shell_close(&shell);
    return 0;
}

static Outcome succeed(const char *command)
{
    const Outcome outcome = shell_run(&shell, command);
    require(outcome.status == 0 && *outcome.err == '\0', "%s: status %d: %s", command,
            outcome.status, outcome.err);
    return outcome;
}

static const char *succeed_twice_alike(const char *command)
{
    const char *first = succeed(command).out;
    assert_string_equal(succeed(command).out, first);
    return first;
}

static Scene after_six_seconds(const char *name)
{
    const char *text = succeed_twice_alike(
        arena_format(&shell.arena, "lampblack simulate %s.json --time 6", name));
    Loaded loaded;
    Error error;
    require(load_bytes(&shell.arena, "-", text, strlen(text), 1, &loaded, &error), "%s",
            error.message);
    return loaded.replay.scene;
}

static Box bounds_of(const Stroke *stroke)
{
    Box box = box_empty();
    for (size_t i = 0; i < stroke->point_count; i++) {
        box = box_include(box, stroke->points[i]);
    }
    return box;
}

TEST(awkward_strokes_come_to_rest_on_the_floor)
{
    const struct {
        const char *name;
        size_t first, count;
        double rest, length;
    } cases[] = {{"dots", 1, 5, 690, 0},
                 {"out-and-back", 1, 3, 690, 200},
                 {"thin-on-thin", 1, 3, 698, 0},
                 {"cup", 2, 3, 680, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const StrokeArray strokes = after_six_seconds(cases[i].name).items.strokes;
        assert_int_equal(strokes.count, cases[i].count);
        for (size_t j = cases[i].first; j < strokes.count; j++) {
            const Box box = bounds_of(&strokes.items[j]);
            assert_near(box.max.y, cases[i].rest, 1);
            assert_true(cases[i].length == 0 || fabs(box_size(box).x - cases[i].length) < 0.01);
        }
    }
}

static double area_in(const char *text)
{
    const char *key = strstr(text, "\"area\": ");
    require(key != NULL, "no area in %s", text);
    return strtod(key + strlen("\"area\": "), NULL);
}

TEST(awkward_edges_are_seen_exactly)
{
    const struct {
        const char *arguments;
        double area;
    } cases[] = {{"vertical-ray.json --from 100,100", 548100},
                 {"--from=640,100 crossing-lines.json", 485200},
                 {"in-line-with-lamp.json --from 100,300", 921600},
                 {"- --from 200,360 <half-outside.json", 734540},
                 {"six-shapes.json --from 420,180", 155703.90034},
                 {"in-line-with-lamp.json --from 700,620 --spread 90", 10000},
                 {"in-line-with-lamp.json --from -100,100 --direction -180 --spread 90", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = succeed_twice_alike(
            arena_format(&shell.arena, "lampblack sight %s", cases[i].arguments));
        assert_near(area_in(out), cases[i].area, 1e-9 * cases[i].area);
    }
    assert_string_equal(
        succeed("lampblack sight in-line-with-lamp.json --from 100,300 --from 0.5,300 --area-only")
            .out,
        "[\n  {\"from\": [100, 300], \"area\": 921600},\n  {\"from\": [0.5, 300], \"area\": "
        "921600}\n]\n");
}

TEST(a_saved_scene_saves_again_to_the_same_bytes)
{
    succeed("for scene in cup.json \"$SOURCE\"/assets/*/*.json; do"
            "  lampblack simulate \"$scene\" --time 0.7 -o once.json;"
            "  lampblack simulate once.json | cmp - once.json;"
            "done");
}

TEST(readings_in_the_shadows_of_moved_ink_save_again_to_the_same_bytes)
{
    const char *sensors = "{\"at\": [300, 600]}";
    for (int x = 305; x < 1000; x += 5) {
        sensors = arena_format(&shell.arena, "%s, {\"at\": [%d, 600]}", sensors, x);
    }
    shell_write(&shell, "shade.json",
                arena_format(&shell.arena,
                             "{\"lampblack\": 1, \"lamps\": [{\"at\": [640, 50], \"radius\": 30}], "
                             "\"strokes\": [{\"points\": [[550, 200], [640, 260], [700, 210]], "
                             "\"spin\": 70}], \"sensors\": [%s]}",
                             sensors));
    succeed("lampblack simulate shade.json --time 0.3 -o once.json;"
            "lampblack simulate once.json | cmp - once.json");
}

static Image picture_named(const char *name)
{
    Image image;
    Error error;
    require(png_file_read(&shell.arena, arena_format(&shell.arena, "%s/%s", shell.folder, name),
                          &image, &error),
            "%s", error.message);
    return image;
}

TEST(render_writes_the_light_map_and_letterboxes)
{
    succeed("lampblack render vertical-ray.json --view light -o light.png");
    const Image map = picture_named("light.png");
    assert_int_equal(map.width, 1280);
    assert_int_equal(image_row(&map, 99)[549], 0xFF808080);
    assert_int_equal(image_row(&map, 300)[200], COLOR_BLACK);

    succeed("lampblack render vertical-ray.json --view=light --size=128x200 -o - >tall.png");
    const Image tall = picture_named("tall.png");
    assert_int_equal(tall.height, 200);
    assert_int_equal(image_row(&tall, 63)[10], COLOR_BLACK);
    assert_true((image_row(&tall, 64)[10] & 255) > 240);
}

TEST(frames_go_to_standard_output_from_the_time_asked)
{
    const size_t frame = strlen("P6\n64 36\n255\n") + (size_t)64 * 36 * 3;
    const Outcome all = succeed("lampblack render cup.json -o - --size 64x36 --duration 1 --fps 4");
    const Outcome half =
        succeed("lampblack render cup.json -o - --size 64x36 --duration 0.5 --fps 4 --time 0.5");
    assert_int_equal(all.out_size, 4 * frame);
    assert_int_equal(half.out_size, 2 * frame);
    assert_memory_equal(all.out + 2 * frame, half.out, 2 * frame);
    assert_memory_not_equal(all.out, half.out, frame);
    assert_contains(
        succeed("lampblack render cup.json -o a.GIF --size 64x36 --duration 1; head -c 6 a.GIF")
            .out,
        "GIF89a");
}

TEST(a_gif_lasts_as_long_as_asked_when_that_is_not_whole_frames)
{
    succeed("lampblack render cup.json -o odd.gif --size 16x9 --duration 1.1 --fps 4");
    GifFileType *gif =
        DGifOpenFileName(arena_format(&shell.arena, "%s/odd.gif", shell.folder), NULL);
    require(gif != NULL && DGifSlurp(gif) == GIF_OK, "the GIF does not decode");
    int hundredths = 0;
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(gif, frame, &control), GIF_OK);
        hundredths += control.DelayTime;
    }
    assert_int_equal(gif->ImageCount, 4);
    assert_int_equal(hundredths, 110);
    DGifCloseFile(gif, NULL);
}

TEST(failures_have_a_status_and_a_cause)
{
    shell_write(&shell, "wide.json",
                "{\"lampblack\": 1, \"strokes\": [{\"points\": [[0, 0]], \"width\": 900}]}");
    shell_write(&shell, "lost.json",
                "{\"lampblack_replay\": 1, \"ticks\": 9, \"scene\": {\"lampblack\": 1}, "
                "\"inputs\": [{\"tick\": 3, \"kind\": \"undo\"}]}");
    const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {{"simulate wide.json", 1, "wide.json: strokes[0].width: "},
                 {"simulate %s%n.json", 1, "%s%n.json: "},
                 {"simulate lost.json --time 1", 1, "lost.json: inputs[0]: "},
                 {"simulate cup.json -o no/folder.json", 1, "no/folder.json: "},
                 {"simulate cup.json >/dev/full", 1, "No space"},
                 {"sight cup.json --from 1,1 >/dev/full", 1, "No space"},
                 {"simulate", 2, "FILE is missing"},
                 {"simulat cup.json", 2, "\"simulat\" is not a command"},
                 {"simulate cup.json dots.json", 2, "only one FILE"},
                 {"simulate cup.json --time", 2, "--time needs a value"},
                 {"simulate cup.json --time nan", 2, "--time: must be a number"},
                 {"simulate cup.json --time=-1", 2, "--time: must be a number"},
                 {"simulate cup.json --level 1.5", 2, "--level: "},
                 {"simulate cup.json --view light", 2, "--view is not an option"},
                 {"simulate cup.json --fast", 2, "no option --fast"},
                 {"render cup.json", 2, "-o OUT is missing"},
                 {"render cup.json -o a.png --size 9000x10", 2, "8192"},
                 {"render cup.json -o a.png --view x", 2, "scene, light, rays or colliders"},
                 {"render cup.json -o a.gif", 2, "needs --duration"},
                 {"render cup.json -o a.JPEG", 2, "a PNG, not .JPEG"},
                 {"render cup.json -o cup.json", 2, "a PNG, not .json"},
                 {"render cup.json -o a.mp4 --duration 1", 2, "ffmpeg"},
                 {"sight cup.json", 2, "--from X,Y is missing"},
                 {"sight cup.json --from 1", 2, "--from: must be X,Y"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome =
            shell_run(&shell, arena_format(&shell.arena, "lampblack %s", cases[i].arguments));
        assert_contains(outcome.err, cases[i].message);
        assert_int_equal(outcome.status, cases[i].status);
        assert_int_equal(outcome.out_size, 0);
    }
}

TEST(a_failed_write_leaves_the_old_file_and_no_other)
{
    const Outcome outcome =
        shell_run(&shell, "mkdir full; echo old >full/a.png; (ulimit -f 1; ! lampblack render "
                          "six-shapes.json -o full/a.png); cat full/*; ls -A full");
    assert_string_equal(outcome.out, "old\na.png\n");
    assert_contains(outcome.err, "full/a.png: ");
}

TEST(every_command_has_help_with_examples)
{
    const char *const commands[] = {"", "simulate", "render", "sight", "share"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *help =
            succeed(arena_format(&shell.arena, "lampblack %s --help", commands[i])).out;
        assert_contains(help, arena_format(&shell.arena, "Examples:\n  lampblack%s%s",
                                           i > 0 ? " " : "", commands[i]));
    }
    assert_contains(succeed("lampblack --version").out, "lampblack 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_strokes_come_to_rest_on_the_floor),
        cmocka_unit_test(awkward_edges_are_seen_exactly),
        cmocka_unit_test(a_saved_scene_saves_again_to_the_same_bytes),
        cmocka_unit_test(readings_in_the_shadows_of_moved_ink_save_again_to_the_same_bytes),
        cmocka_unit_test(render_writes_the_light_map_and_letterboxes),
        cmocka_unit_test(frames_go_to_standard_output_from_the_time_asked),
        cmocka_unit_test(a_gif_lasts_as_long_as_asked_when_that_is_not_whole_frames),
        cmocka_unit_test(failures_have_a_status_and_a_cause),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_other),
        cmocka_unit_test(every_command_has_help_with_examples),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
