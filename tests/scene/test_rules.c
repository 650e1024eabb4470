#include "support/check.h"

#include "scene/rules.h"
#include "support/from_text.h"

/* What a puzzle with these keys says to a player who makes the edit in `solution`. */
static void assert_verdict(const char *keys, const char *solution, const char *expected)
{
    Arena arena = {0};
    const Scene scene = scene_from_text(
        &arena,
        arena_format(&arena,
                     "'strokes': [{'id': 'own', 'points': [[0, 0], [50, 0]]},"
                     "            {'id': 'mine', 'points': [[0, 50], [40, 50]], 'drawn': true}],"
                     "'puzzle': {'no_draw': [[500, 500, 100, 100]], %s 'solution': {%s}}",
                     keys, solution));
    Error error = {"allowed"};
    const bool allowed =
        rules_allow(&scene, &(Edit){.put = scene.settings.puzzle.solution}, &error);
    assert_contains(error.message, expected);
    assert_int_equal(allowed, strcmp(expected, "allowed") == 0);
    arena_free(&arena);
}

TEST(ink_is_limited_and_a_dot_costs_its_width)
{
    assert_verdict("'ink': 140,", "'strokes': [{'points': [[0, 99], [100, 99]]}]", "allowed");
    assert_verdict("'ink': 139,", "'strokes': [{'points': [[0, 99], [100, 99]]}]",
                   "not enough ink");
    assert_verdict("'ink': 49,", "'strokes': [{'points': [[0, 99]]}]", "not enough ink");
    assert_verdict("'ink': 90,",
                   "'joints': [{'kind': 'rope', 'a': 'mine', 'from': [0, 50], 'to': [0, 101]}]",
                   "not enough ink");
}

TEST(zones_keep_out_the_whole_width_and_any_fill)
{
    assert_verdict("", "'strokes': [{'points': [[400, 495], [700, 495]]}]", "allowed");
    assert_verdict("", "'strokes': [{'points': [[400, 497], [700, 497]]}]", "No ink");
    assert_verdict("", "'strokes': [{'points': [[550, 550]]}]", "No ink");
    assert_verdict("",
                   "'strokes': [{'points': [[300, 400], [900, 400], [550, 990]], 'filled': true}]",
                   "No ink");
    assert_verdict("'draft': true,", "'strokes': [{'points': [[550, 550]]}]", "allowed");
}

TEST(only_the_offered_tools_may_be_used)
{
    assert_verdict("", "'strokes': [{'points': [[0, 99]], 'fixed': true}]", "no fixed pen");
    assert_verdict("", "'strokes': [{'points': [[0, 99]], 'material': 'mirror'}]", "no mirror");
    assert_verdict("'tools': ['mirror'],",
                   "'strokes': [{'points': [[0, 99]], 'material': 'mirror'}]", "allowed");
    assert_verdict("'tools': ['mirror'],", "'strokes': [{'points': [[0, 99]]}]", "no plain pen");
    assert_verdict("", "'strokes': [{'points': [[0, 99]], 'width': 20}]", "10 px wide");
    assert_verdict("", "'strokes': [{'points': [[0, 99]], 'velocity': [9, 0]}]", "at rest");
    assert_verdict("", "'joints': [{'kind': 'pin', 'a': 'mine', 'at': [0, 50], 'motor': 90}]",
                   "no motors");
    assert_verdict("", "'lamps': [{'at': [0, 99]}]", "no spare lamps");
}

TEST(a_puzzles_own_pieces_cannot_be_welded_to)
{
    assert_verdict("",
                   "'strokes': [{'id': 'n', 'points': [[0, 50]]}], 'joints': [{'kind': 'weld', "
                   "'a': 'n', 'b': 'mine', 'at': [0, 50]}]",
                   "allowed");
    assert_verdict("",
                   "'strokes': [{'id': 'n', 'points': [[0, 0]]}], 'joints': [{'kind': 'weld', 'a': "
                   "'n', 'b': 'own', 'at': [0, 0]}]",
                   "part of the puzzle");
}

TEST(less_ink_earns_more_stars)
{
    Arena arena = {0};
    Scene scene = scene_from_text(
        &arena,
        "'puzzle': {'ink': 315, 'solution': {'strokes': [{'points': [[0, 0], [100, 0]]}]}}");
    const double spent[] = {60, 114, 116, 214, 216};
    const int stars[] = {3, 3, 2, 2, 1};
    for (size_t i = 0; i < COUNT_OF(spent); i++) {
        scene.settings.puzzle.spent = spent[i];
        assert_int_equal(rules_stars(&scene), stars[i]);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ink_is_limited_and_a_dot_costs_its_width),
        cmocka_unit_test(zones_keep_out_the_whole_width_and_any_fill),
        cmocka_unit_test(only_the_offered_tools_may_be_used),
        cmocka_unit_test(a_puzzles_own_pieces_cannot_be_welded_to),
        cmocka_unit_test(less_ink_earns_more_stars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
