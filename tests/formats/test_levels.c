#include "fixture.h"
#include "scene/limits.h"

TEST(the_oddities_of_real_levels_are_translated)
{
    const Loaded loaded = must_load_file(DATA "oddities.nph", 1);
    const Settings *settings = &loaded.replay.scene.settings;
    const Items *items = &loaded.replay.scene.items;
    const Stroke *strokes = items->strokes.items;
    assert_true(!loaded.native && loaded.warnings.count == 0);
    assert_string_equal(settings->title, "Odd été");
    assert_true(vec2_equal(settings->gravity, vec2(30, 200)) && settings->size.x == 800);
    assert_true(settings->puzzle.present && settings->puzzle.width == 2 && settings->keeps_tokens);
    assert_int_equal(items->strokes.count, 13);
    assert_true(strokes[0].fixed && strokes[0].width == 2 && strokes[0].color == 0xFF101010);
    assert_true(strokes[1].role == ROLE_TOKEN && strokes[1].color == 0xFFB80000);
    assert_true(strokes[1].friction == 0.1 && strokes[1].bounce == 0.2);
    assert_near(strokes[1].mass, 1.2, 1e-12);
    assert_true(strokes[2].role == ROLE_GOAL && strokes[2].point_count == 2 && strokes[2].asleep);
    assert_true(strokes[3].role == ROLE_NONE && strokes[3].color == 0xFFB80000);
    assert_near(strokes[3].mass, 12, 1e-12);
    assert_true(strokes[4].color == 0xFF000077 && strokes[4].friction == 0.3);
    assert_true(strokes[5].decor && strokes[6].fixed && strokes[7].decor);
    assert_true(vec2_equal(strokes[12].points[0], vec2(-9000, 20000)));

    /* The post on the floor, and the rope's links to each other. The crossing makes none. */
    const Joint *joints = items->joints.items;
    assert_int_equal(items->joints.count, 3);
    assert_true(joints[0].a == strokes[4].id && joints[0].b == strokes[0].id);
    assert_true(joints[0].friction == 1000 && vec2_equal(joints[0].anchor_a, vec2(150, 396)));
    assert_true(joints[1].a == strokes[8].id && joints[1].b == strokes[9].id);
}

TEST(both_formats_give_the_same_scene_however_they_were_saved)
{
    const Loaded clean = must_load_file(DATA "oddities.nph", 1);
    const Loaded others[] = {
        must_load_file(DATA "oddities.npsvg", 1),
        must_load("L1 odd.NPH", as_from_windows(contents(DATA "oddities.nph"))),
        must_load("L1 odd.NPSVG", as_from_windows(contents(DATA "oddities.npsvg"))),
        must_load("converted.json", scene_text(&clean)),
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(others[i].warnings.count, 0);
        assert_string_equal(scene_text(&others[i]), scene_text(&clean));
    }
}

TEST(whatever_is_skipped_is_named)
{
    const Loaded text = must_load_file(DATA "skipped.nph", 1);
    assert_int_equal(text.replay.scene.items.strokes.count, 3);
    assert_string_equal(text.replay.scene.settings.title, "Skips");
    assert_near(text.replay.scene.settings.gravity.y, 196, 0);
    must_warn(&text, "skipped.nph: 2:1: skipped the background \"sky.png\"");
    const char *const in_text[] = {"Titel Skips", "E: 10",       "I0:",  "flag \"x\"",
                                   "oops",        "interactive", "Sf4:", "G: down"};
    for (size_t i = 0; i < COUNT_OF(in_text); i++) {
        must_warn(&text, in_text[i]);
    }
    const Loaded svg = must_load_file(DATA "skipped.npsvg", 1);
    const char *const in_svg[] = {"sky.png",   "3:1: skipped the element \"circle\"",
                                  "np:event",  "scale(2)",
                                  "\"red\"",   "C1 2",
                                  "no points", "interactive"};
    for (size_t i = 0; i < COUNT_OF(in_svg); i++) {
        must_warn(&svg, in_svg[i]);
    }
    const Loaded latin = must_load("a.nph", "Title: \xE9t\xE9\nS: 1,1\n");
    must_warn(&latin, "not UTF-8");
}

TEST(a_jet_stream_becomes_a_force)
{
    const Scene scene = must_load_file(DATA "skipped.npsvg", 1).replay.scene;
    const Jet jet = scene.items.jets.items[0];
    assert_true(vec2_equal(jet.at, vec2(10, 20)) && vec2_equal(jet.size, vec2(30, 40)));
    assert_true(vec2_equal(jet.force, vec2(300, -1200)));
    assert_near(scene.settings.gravity.y, -100, 0);
}

/* The same crowd of tokens and goals in each format. */
static void check_lamps(size_t tokens, size_t goals, size_t lamps)
{
    const char *svg = repeated("<svg><path stroke='#b80000' d='M9 9V10'/>",
                               "<path class='token' d='M1 1V2'/>", tokens, "");
    const Loaded both[] = {
        must_load("a.nph", repeated(repeated("S: 9,9 9,10\n", "St: 1,1 1,2\n", tokens, ""),
                                    "Sg: 1,1 2,1\n", goals, "")),
        must_load("a.npsvg", repeated(svg, "<path class='goal' d='M1 1H2'/>", goals, "</svg>")),
    };
    assert_string_equal(scene_text(&both[0]), scene_text(&both[1]));
    const Scene *scene = &both[0].replay.scene;
    assert_int_equal(scene->settings.puzzle.present, goals > 0);
    assert_int_equal(scene->items.lamps.count, lamps);
    for (size_t i = 1; i < lamps; i++) {
        assert_true(scene->items.lamps.items[i].bare && scene->items.lamps.items[i].on == i + 1);
    }
}

TEST(tokens_glow_within_the_limit_on_lamps)
{
    check_lamps(0, 0, 1);
    check_lamps(1, 1, 3);
    check_lamps(9, 53, 10);
    check_lamps(300, 1, LIMIT_LAMPS);
}

TEST(the_lamp_finds_the_only_room_or_shines_in_from_above)
{
    const char *text = "";
    for (int y = 0; y <= 480; y += 20) {
        text = arena_format(&arena, "%sSf: -900000,%d %d,%d\n", text, y, y > 300 ? 600 : 900000, y);
    }
    const Vec2 in_corner = must_load("a.nph", text).replay.scene.items.lamps.items[0].at;
    assert_true(box_contains((Box){{630, 330}, {800, 480}}, in_corner));
    text = arena_format(&arena, "%sSd: 650,0 650,480 700,480 700,0 750,0 750,480\n", text);
    assert_at_most(must_load("a.nph", text).replay.scene.items.lamps.items[0].at.y, -20);
}

TEST(wrong_levels_say_where_and_why)
{
    must_refuse("a.nph", "", "the file is empty");
    must_refuse("a.nph", "Title: Nothing\nSome words: here\n", "there is no level here");
    must_refuse("a.nph", "Title: Cut\r\nS: 1,1 2,", "2:1: the file ends too soon");
    must_refuse("a.nph", "S: 1,nan\n", "1:1: the point 1,nan is past the limit");
    must_refuse("a.nph", repeated("", "S: 1,1\n", LIMIT_STROKES + 1, ""), "limit of 20000 strokes");
    must_refuse("a.nph", repeated("S:", " 1,1", LIMIT_POINTS + 1, ""), "limit of 500000 points");
    must_refuse("a.npsvg", "<svg/>", "there is no level here");
    must_refuse("a.npsvg", "<html><path d='M1 1'/></html>", "there is no level here");
    must_refuse("a.npsvg", "\n<svg><path d='M1 1'/>", "2:22: the file ends too soon");
    must_refuse("a.npsvg", "<svg><path d='M1 2e6'/></svg>", "1:6: the point 1,2000000 is past");
    must_refuse("a.npsvg", "<svg><rect class='jetstream'/></svg>", "np:force: expected x,y");
    must_refuse("a.npsvg", repeated("<svg>", "<g>", 1000, ""), "nested too deeply");
    must_refuse("a.npsvg", repeated("<svg>", "<g/>", 1000000, ""), "limit of 1000000 tags");
    must_refuse("a.npsvg", "<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.nph'>]><svg>&a;</svg>", "entities");
    must_load("a.npsvg", "<!DOCTYPE svg SYSTEM 'absent.dtd'><svg><path d='M1 1'/></svg>");
}

TEST(a_pack_is_in_order_of_its_numbers)
{
    const char *const expected[] = {"première étape", "drawn", "see saw v2", "Last one"};
    LevelNames names;
    Error error;
    assert_true(load_level_names(&arena, DATA "pack.npz", &names, &error));
    assert_int_equal(names.count, COUNT_OF(expected));
    for (int level = 1; level <= 4; level++) {
        const Loaded loaded = must_load_file(DATA "pack.npz", level);
        assert_string_equal(names.items[level - 1], expected[level - 1]);
        assert_string_equal(loaded.replay.scene.settings.title, expected[level - 1]);
        assert_near(loaded.replay.scene.items.strokes.items[0].points[0].x, level, 0);
        must_warn(&loaded, "pack.npz: skipped \"read me.txt\"");
    }
    assert_false(load_file(&arena, DATA "pack.npz", 5, &(Loaded){0}, &error));
    assert_contains(error.message, "there is no level 5: the pack has 4");
    assert_false(load_file(&arena, DATA "oddities.nph", 2, &(Loaded){0}, &error));
    assert_string_equal(load_shown_name(&arena, "a.b/Cup_1.nph"), "Cup 1");
}

/* The pack, with one 32-bit field changed in each entry of its directory. */
static Bytes pack_with(size_t offset, uint32_t value)
{
    Bytes pack;
    Error error;
    assert_true(file_read(&arena, DATA "pack.npz", &pack, &error));
    char *data = ARENA_COPY(&arena, pack.data, pack.size);
    for (size_t i = 0; i + offset + 4 <= pack.size; i++) {
        for (size_t byte = 0; byte < 4 && memcmp(data + i, "PK\1\2", 4) == 0; byte++) {
            data[i + offset + byte] = (char)(value >> 8 * byte);
        }
    }
    return (Bytes){data, pack.size};
}

TEST(damaged_and_swollen_packs_are_refused)
{
    enum { CHECKSUM = 16, UNPACKED_SIZE = 24 };
    const Bytes wrong_sum = pack_with(CHECKSUM, 1);
    must_refuse_bytes("a.npz", wrong_sum, "première_étape.nph\": cannot unpack: CRC");
    must_refuse_bytes("a.npz", (Bytes){wrong_sum.data, wrong_sum.size / 2}, "not a whole pack");
    must_refuse_bytes("a.npz", pack_with(UNPACKED_SIZE, 20 << 20), "more than the limit of 64 MB");
    must_refuse_bytes("a.npz", pack_with(UNPACKED_SIZE, 3), "cannot unpack");
    must_refuse_bytes("a.npz", (Bytes){(char[22]){'P', 'K', 5, 6}, 22}, "there is no level here");
    must_refuse("a.npz", "", "the file is empty");
}

TEST(a_stroke_of_one_point_has_no_body_role_or_joint)
{
    const Items items = must_load_file(DATA "one-point.nph", 1).replay.scene.items;
    assert_int_equal(items.strokes.count, 3);
    assert_true(items.strokes.items[1].decor && !items.strokes.items[2].decor);
    assert_int_equal(items.joints.count, 0);
    const Scene scene = must_load("a.nph", "Sg: 5,5 5,5\nSt: 9,9\n").replay.scene;
    ARRAY_EACH (const Stroke, stroke, scene.items.strokes) {
        assert_true(stroke->decor && stroke->role == ROLE_NONE);
    }
    assert_false(scene.settings.puzzle.present);
}

TEST(the_white_page_of_a_saved_level_is_no_warning)
{
    static const char FORM[] =
        "<svg width='800' height='480'><rect x='%d' y='0' width='800' "
        "height='480' fill='white' stroke='none'/><path d='M1 1L9 9'/></svg>";
    assert_int_equal(must_load("a.npsvg", arena_format(&arena, FORM, 0)).warnings.count, 0);
    assert_int_equal(must_load("a.npsvg", arena_format(&arena, FORM, 50)).warnings.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oddities_of_real_levels_are_translated),
        cmocka_unit_test(both_formats_give_the_same_scene_however_they_were_saved),
        cmocka_unit_test(whatever_is_skipped_is_named),
        cmocka_unit_test(a_jet_stream_becomes_a_force),
        cmocka_unit_test(tokens_glow_within_the_limit_on_lamps),
        cmocka_unit_test(the_lamp_finds_the_only_room_or_shines_in_from_above),
        cmocka_unit_test(wrong_levels_say_where_and_why),
        cmocka_unit_test(a_pack_is_in_order_of_its_numbers),
        cmocka_unit_test(damaged_and_swollen_packs_are_refused),
        cmocka_unit_test(a_stroke_of_one_point_has_no_body_role_or_joint),
        cmocka_unit_test(the_white_page_of_a_saved_level_is_no_warning),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
