#include <locale.h>
#include <sys/stat.h>

#include "base/random.h"
#include "fixture.h"
#include "formats/image/png_file.h"
#include "formats/pictures.h"
#include "scene/limits.h"

static const char *scene_with(const char *keys)
{
    return arena_format(&arena, "{\"lampblack\": 1, %s}", keys);
}

TEST(every_key_survives_byte_for_byte)
{
    const Loaded loaded = must_load_file(DATA "everything.json", 1);
    assert_true(loaded.native);
    assert_int_equal(loaded.warnings.count, 0);
    assert_string_equal(scene_text(&loaded), contents(DATA "everything.json"));
}

TEST(keys_reach_their_fields)
{
    const Scene scene = must_load_file(DATA "everything.json", 1).replay.scene;
    const Stroke *arm = &scene.items.strokes.items[1];
    const Joint *joints = scene.items.joints.items;
    const Puzzle *puzzle = &scene.settings.puzzle;
    assert_true(arm->material == MATERIAL_MIRROR && arm->friction == 0.1 && arm->bounce == 0.75);
    assert_true(arm->mass == 2.5 && arm->velocity.y == -4 && arm->points[1].x == 200.125);
    assert_int_equal(scene.items.strokes.items[2].color, 0xFFFF5C8A);
    assert_true(joints[0].motorized && joints[0].a == arm->id && joints[0].b == NO_ID);
    assert_true(vec2_equal(joints[0].anchor_b, vec2(100, 100)) && !joints[1].motorized);
    assert_true(scene.items.sensors.items[0].wants_dark && scene.settings.keeps_tokens);
    assert_int_equal(puzzle->offers, OFFER_PEN | OFFER_MOTOR | OFFER_HOUR);
    assert_int_equal(puzzle->solution.joints.items[0].b, scene.items.strokes.items[0].id);
    assert_true(scene.seen.columns == 12 && scene.seen.rows == 2);
    assert_memory_equal(scene.seen.levels + 11, "\0\0\1\2\2\2\2\2\2\2\2\2\17", 13);

    const Scene clone = scene_clone(&arena, &scene);
    assert_int_equal(scene.items.zones.items[1].id, clone.items.zones.items[1].id);
    assert_int_equal(scene.items.jets.items[0].id, clone.items.jets.items[0].id);
    assert_int_equal(puzzle->solution.strokes.items[0].id,
                     clone.settings.puzzle.solution.strokes.items[0].id);
}

TEST(a_rope_is_as_long_as_its_gap_unless_told)
{
    const Loaded loaded = must_load(
        "a.json",
        scene_with("\"strokes\": [{\"id\": \"a\", \"points\": [[0, 0]]}], \"joints\": [{"
                   "\"kind\": \"rope\", \"a\": \"a\", \"from\": [0, 0], \"to\": [3, 4]}]"));
    assert_near(loaded.replay.scene.items.joints.items[0].length, 5, 0);
}

TEST(a_file_from_windows_is_the_same_scene)
{
    const char *clean = contents(DATA "everything.json");
    char *changed = arena_text(&arena, as_from_windows(clean));
    char *color = strstr(changed, "#ffd9a0");
    color[1] = color[2] = 'F';
    const Loaded loaded = must_load("Mon Été.JSON", changed);
    assert_string_equal(scene_text(&loaded), clean);
    assert_true(load_knows("A.JSON") && load_knows("b.NpSvg") && !load_knows("json"));
}

TEST(numbers_come_back_exactly)
{
    Random random = {1};
    Vec2 points[2000] = {{0.1, 1e-300}, {5e-324, -1000000}};
    for (size_t i = 2; i < COUNT_OF(points); i++) {
        points[i] = vec2(random_between(&random, -1e6, 1e6), exp(random_between(&random, -60, 9)));
    }
    Scene scene = scene_default();
    Stroke stroke = stroke_default();
    stroke.points = points;
    stroke.point_count = COUNT_OF(points);
    ARENA_PUSH(&arena, scene.items.strokes, stroke);
    const char *text = save_scene_text(&arena, &scene, NULL);
    assert_contains(text, "[[0.1, 1e-300], ");
    assert_memory_equal(must_load("a.json", text).replay.scene.items.strokes.items[0].points,
                        points, sizeof points);
}

TEST(a_decimal_comma_changes_nothing)
{
    put_file("comma.def", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\n"
                          "grouping -1\nEND LC_NUMERIC\n");
    /* It complains of the categories that are missing, and writes the one that is there. */
    if (system("localedef -c -i comma.def ./comma 2>/dev/null") < 0 ||
        setenv("LOCPATH", ".", 1) != 0 || setlocale(LC_NUMERIC, "comma") == NULL) {
        skip();
    }
    const char *sample = arena_format(&arena, "%g", 0.5);
    const Loaded scene = must_load_file(DATA "everything.json", 1);
    const char *saved = scene_text(&scene);
    const Loaded level = must_load_file(DATA "oddities.nph", 1);
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(sample, "0,5");
    assert_string_equal(saved, contents(DATA "everything.json"));
    assert_near(level.replay.scene.settings.gravity.x, 30, 0);
}

TEST(a_made_up_id_collides_with_none)
{
    Loaded loaded = must_load(
        "a.json",
        scene_with("\"strokes\": [{\"points\": [[0, 0]]}, {\"points\": [[9, 9]]}], \"lamps\":"
                   "[{\"id\": \"stroke-1\", \"at\": [0, 0]}], \"puzzle\": {\"solution\": {"
                   "\"strokes\": [{\"id\": \"stroke-1-2\", \"points\": [[5, 5]]}]}}"));
    loaded.replay.scene.items.lamps.items[0].on = 1;
    const char *text = scene_text(&loaded);
    const Loaded again = must_load("a.json", text);
    const Items *items = &again.replay.scene.items;
    assert_string_equal(items->strokes.items[0].name, "stroke-1-3");
    assert_null(items->strokes.items[1].name);
    assert_int_equal(items->lamps.items[0].on, 1);
    assert_string_equal(scene_text(&again), text);
}

TEST(unknown_keys_are_named)
{
    const Loaded loaded = must_load(
        "a.json",
        scene_with("\"%n\\u001b\": 1, \"sky\": {\"moon\": 1}, \"lamps\": [{\"at\": [0, 0], "
                   "\"colour\": 1}]"));
    assert_int_equal(loaded.warnings.count, 3);
    must_warn(&loaded, "a.json: unknown key \"%n?\"");
    must_warn(&loaded, "a.json: sky: unknown key \"moon\"");
    must_warn(&loaded, "a.json: lamps[0]: unknown key \"colour\"");
}

TEST(wrong_files_say_where_and_why)
{
    static const char *const FILES[][2] = {
        {"", "1:1: the file is empty"},
        {"{\n\"lampblack\": 1, \"size\": [1", "2:26: the file ends too soon"},
        {"[]", "1:1: expected an object, not an array"},
        {"{}", "lampblack: the key \"lampblack\" is missing"},
        {"{\"lampblack\": 3, \"size\": 0}", "lampblack: version 3 needs a newer Lampblack"},
        {"{\"lampblack\": \"1\"}", "lampblack: expected a format version"},
    };
    static const char *const KEYS[][2] = {
        {"\"fog\": true, \"fog\": true", "duplicate object key near '\"fog\"'"},
        {"\"title\": \"\xE9t\xE9\"", "not UTF-8"},
        {"\"title\": \"\\u0000\"", "may not hold \\u0000"},
        {"\"title\": 3", "title: expected a string, not the number 3"},
        {"\"fog\": 1", "fog: expected true or false"},
        {"\"size\": [1, 2, 3]", "size: expected [x, y], not an array of 3"},
        {"\"gravity\": [0, 1e999]", "overflow"},
        {"\"strokes\": {}", "strokes: expected an array, not an object"},
        {"\"strokes\": [{}]", "strokes[0].points: the key \"points\" is missing"},
        {"\"strokes\": [{\"points\": [[0, 0], [1, null]]}]",
         "strokes[0].points[1]: expected a num"},
        {"\"strokes\": [{\"points\": [[0, 0]], \"width\": 300}]", "strokes[0].width: must be from"},
        {"\"strokes\": [{\"points\": [[0, 0]], \"material\": \"wood\"}]",
         "material: expected \"ink\", \"mirror\" or \"glass\", not the string \"wood\""},
        {"\"lamps\": [{\"at\": [0, 0], \"color\": \"#fff\"}]", "lamps[0].color: expected a colour"},
        {"\"lamps\": [{\"at\": [0, 0], \"on\": \"x\"}]", "lamps[0].on: no stroke has the id \"x\""},
        {"\"lamps\": [{\"at\": [0, 0], \"on\": 1}]", "lamps[0].on: expected the id of a stroke"},
        {"\"lamps\": [{\"id\": \"x\", \"at\": [0, 0]}, {\"id\": \"x\", \"at\": [0, 0]}]",
         "lamps[1].id: \"x\" is repeated"},
        {"\"puzzle\": {\"tools\": [\"pen\", \"axe\"]}", "puzzle.tools[1]: expected \"pen\""},
        {"\"puzzle\": {\"no_draw\": [[0, 0]]}",
         "puzzle.no_draw[0]: expected [x, y, width, height]"},
        {"\"seen\": [\"a2\", \"a\"]", "seen[1]: has 1 cells, but the first row has 2"},
        {"\"seen\": [\"q\"]", "seen[0]: expected letters"},
        {"\"seen\": [\"a99999999999999999999\"]", "seen[0]: past the limit of 8192"},
        {"\"pictures\": {\"lit\": \"none.png\"}", "pictures.lit: cannot open \"none.png\""},
        {"\"pictures\": {\"dark\": \".\"}", "pictures.dark: \".\" is not an ordinary file"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        must_refuse("a.json", FILES[i][0], FILES[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        must_refuse("a.json", scene_with(KEYS[i][0]), KEYS[i][1]);
    }
    must_refuse_bytes("a.json", (Bytes){"\xFF\xFE{\0}\0", 6}, "UTF-16");
    must_refuse_bytes("a.json", (Bytes){"\0{\0}", 4}, "UTF-16");
}

TEST(every_cut_off_file_is_refused)
{
    const char *whole = contents(DATA "everything.json");
    for (size_t size = 0; size + 1 < strlen(whole); size += 3) {
        must_refuse_bytes("a.json", (Bytes){whole, size}, ": ");
    }
}

TEST(limits_are_exact_and_named)
{
    const char *strokes = "{\"lampblack\": 1, \"strokes\": [{\"points\": [[0,0]]}";
    const char *stroke = ",{\"points\": [[0,0]]}";
    const char *points =
        "{\"lampblack\": 1, \"strokes\": [{\"points\": [[0,0]]}, {\"points\": [[0,0]";
    must_load("a.json", repeated(strokes, stroke, LIMIT_STROKES - 1, "]}"));
    must_refuse("a.json", repeated(strokes, stroke, LIMIT_STROKES, "]}"), "limit of 20000 strokes");
    must_load("a.json", repeated(points, ",[0,0]", LIMIT_POINTS - 2, "]}]}"));
    must_refuse("a.json", repeated(points, ",[0,0]", LIMIT_POINTS - 1, "]}]}"),
                "limit of 500000 points");
    must_refuse("a.json", repeated("{\"x\": [", "{},", 1600000, "0]}"), "limit of 3000000 values");
    must_refuse("a.json", repeated("{", "\"x\": 0,", 100000, "}"), "limit of 100000 keys");
    must_refuse("a.json", repeated("", "[", 100000, ""), "1:65: nested too deeply");
    must_load("a.json", repeated("{\"lampblack\": 1, \"title\": \"\\\"", "[", 100, "\"}"));
    const Bytes huge = {arena_take(&arena, LIMIT_FILE_BYTES + 1, 1), LIMIT_FILE_BYTES + 1};
    must_refuse_bytes("a.json", huge, "limit of 64 MB");
}

TEST(pictures_are_still_found_after_saving_elsewhere)
{
    Error error;
    assert_int_equal(mkdir("art", 0777) | mkdir("artful", 0777), 0);
    assert_true(png_file_write(&(Image){(Color[]){0xFF102030}, 1, 1, 1}, "art/sky.png", &error));
    put_file("art/a.json", scene_with("\"pictures\": {\"lit\": \"./sky.png\"}"));
    const Scene scene = must_load_file("art/a.json", 1).replay.scene;
    assert_contains(save_scene_text(&arena, &scene, "art/b.json"), "\"./sky.png\"");
    assert_true(save_scene(&scene, "artful/b.json", &error));
    const Picture moved = must_load_file("artful/b.json", 1).replay.scene.settings.lit;
    assert_string_equal(moved.path, "../art/sky.png");
    assert_int_equal(moved.image.pixels[0], 0xFF102030);

    const char *printed = save_scene_text(&arena, &scene, "-");
    put_file("artful/c.json", printed);
    const Scene redirected = must_load_file("artful/c.json", 1).replay.scene;
    assert_int_equal(redirected.settings.lit.image.pixels[0], 0xFF102030);
    assert_string_equal(save_scene_text(&arena, &redirected, "-"), printed);
}

TEST(an_error_brings_the_warnings_that_may_explain_it)
{
    Loaded loaded;
    Error error;
    assert_false(load_file(&arena, DATA "misspelt-key.json", 1, &loaded, &error));
    assert_string_equal(error.message, DATA "misspelt-key.json: joints[0].a: no stroke has the id "
                                            "\"arm\"; also, unknown key \"Strokes\"");
    must_refuse("a.json", "{\"lampblack\": 1, \"strokes\": [{\"Points\": [[0, 0]]}]}",
                "is missing; also, strokes[0]: unknown key \"Points\"");
    must_refuse("a.nph", "s: 1,1 2,2\n", "no strokes; also, 1:1: skipped the unknown line");
}

TEST(the_slips_of_typing_are_named)
{
    must_refuse("a.json", "{\"lampblack\": 1,\n}", "no comma may follow the last item");
    must_refuse("a.json", "{\"size\": [1, 2, ]}", "no comma may follow the last item");
    must_refuse("a.json", "// mine\n{}", "it may not have comments");
    must_refuse("a.json", "{'lampblack': 1}", "text goes in double quotes");
    must_refuse("a.json", "```json\n{}\n```", "take away the ``` lines");
}

TEST(a_wrong_kind_of_file_is_told_what_was_expected)
{
    Loaded loaded;
    Error error;
    assert_false(load_file(&arena, DATA "half-clear.png", 1, &loaded, &error));
    assert_contains(error.message,
                    "this is a PNG picture, not a scene: expected a scene or replay");
    const char *const others[] = {"GIF89a[[[[", "%PDF-1.7", "\xFF\xD8\xFF\xE0", "<html>",
                                  "Dear Sam,"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        must_refuse("a", others[i], "this is not a scene: expected");
    }
}

TEST(a_picture_may_be_held_in_the_file)
{
    static const char FORM[] = "{\"lampblack\": 1, \"pictures\": {\"lit\": \"%s\"}}";
    Picture picture;
    Error error;
    assert_true(picture_embed(&arena, DATA "palette.png", &picture, &error));
    const Loaded loaded = must_load("a.json", arena_format(&arena, FORM, picture.path));
    const Picture *lit = &loaded.replay.scene.settings.lit;
    assert_true(lit->translucent);
    assert_memory_equal(lit->image.pixels, ((Color[]){0x80800000, 0xFF102030}), 2 * sizeof(Color));
    assert_contains(scene_text(&loaded), picture.path);
    must_refuse("a.json", arena_format(&arena, FORM, "data:image/png;base64,a?"), "not base 64");
    must_refuse("a.json", arena_format(&arena, FORM, "data:image/png;base64,aaaa"),
                "pictures.lit: not a whole PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_survives_byte_for_byte),
        cmocka_unit_test(keys_reach_their_fields),
        cmocka_unit_test(a_rope_is_as_long_as_its_gap_unless_told),
        cmocka_unit_test(a_file_from_windows_is_the_same_scene),
        cmocka_unit_test(numbers_come_back_exactly),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(a_made_up_id_collides_with_none),
        cmocka_unit_test(unknown_keys_are_named),
        cmocka_unit_test(wrong_files_say_where_and_why),
        cmocka_unit_test(every_cut_off_file_is_refused),
        cmocka_unit_test(limits_are_exact_and_named),
        cmocka_unit_test(pictures_are_still_found_after_saving_elsewhere),
        cmocka_unit_test(an_error_brings_the_warnings_that_may_explain_it),
        cmocka_unit_test(the_slips_of_typing_are_named),
        cmocka_unit_test(a_wrong_kind_of_file_is_told_what_was_expected),
        cmocka_unit_test(a_picture_may_be_held_in_the_file),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
