/* The arc of the game, and what becomes of a puzzle that is made, through the whole toy. */
#include "toy_rig.h"

#include "app/game/friends.h"
#include "app/game/solution.h"
#include "app/toy_page.h"

/* A lamp shines down on a mushroom, between two posts. A plank across the posts shades it. */
#define PIECES                                                                                     \
    "'lampblack': 2, 'lamps': [{'at': [640, 100], 'reach': 2000}],"                                \
    "'sensors': [{'at': [640, 540], 'wants': 'dark'}],"                                            \
    "'strokes': [{'points': [[560, 450], [560, 600]], 'fixed': true},"                             \
    "            {'points': [[720, 450], [720, 600]], 'fixed': true}]"

static const char *write_puzzle(ToyRig *rig, const char *folder, const char *title,
                                const char *chapter)
{
    return rig_write(
        rig, folder, arena_format(&rig->arena, "%s.json", title),
        arena_format(&rig->arena,
                     "{" PIECES ", 'title': '%s', 'puzzle': {'chapter': '%s', 'ink': 600,"
                     "'hold': 1, 'challenges': ['one_stroke'],"
                     "'solution': {'strokes': [{'points': [[540, 400], [740, 400]]}]}}}",
                     title, chapter));
}

static void start_campaign(ToyRig *rig, const char *title)
{
    write_puzzle(rig, rig->folders.puzzles, "A", "Dusk");
    write_puzzle(rig, rig->folders.puzzles, "B", "Dusk");
    write_puzzle(rig, rig->folders.puzzles, "C", "Midnight");
    write_puzzle(rig, rig->folders.puzzles, "D", "Midnight");
    rig_start(rig, NULL, false);
    rig_touch(rig, "Puzzles");
    rig_touch(rig, title);
    rig_run(rig, 1);
}

static void win(ToyRig *rig)
{
    rig_drag(rig, vec2(540, 400), vec2(740, 400));
    rig_run(rig, 2.5);
    assert_true(rig_shows(rig, "Solved"));
}

static bool is_in(ToyRig *rig, const char *title)
{
    return strcmp(document_title(&rig->toy->document), title) == 0;
}

TEST(each_chapter_has_its_moment_and_the_game_its_ending)
{
    ToyRig *rig = *state;
    start_campaign(rig, "A");
    win(rig);
    rig_touch(rig, "Next");
    win(rig);
    rig_touch(rig, "Next");
    assert_true(is_in(rig, "B") && rig_shows(rig, "End of chapter 1"));
    rig_touch(rig, "Go on");
    assert_true(is_in(rig, "C"));

    rig_ask(rig, REQUEST_NEXT); /* stuck */
    win(rig);
    rig_run(rig, 4);
    assert_true(rig_shows(rig, "The night is over") && rig_shows(rig, "1 lantern is still dark"));
    rig_touch(rig, "The map");
    assert_true(rig_shows(rig, "3 of 4 solved") && rig_shows(rig, "9/12"));

    rig_key(rig, KEY_LEFT, 0);
    rig_key(rig, KEY_ENTER, 0);
    win(rig);
    rig_touch(rig, "The ending");
    assert_true(rig_shows(rig, "Every star is yours"));
    rig_key(rig, 'p', 0);
    assert_true(rig_shows(rig, "4 of 4 solved"));
}

TEST(a_challenge_is_kept_in_a_file_that_release_1_leaves_alone)
{
    ToyRig *rig = *state;
    start_campaign(rig, "A");
    rig_drag(rig, vec2(100, 300), vec2(110, 300));
    win(rig);
    const char *path = rig_path(rig, rig->folders.data, "progress.json");
    assert_true(rig_shows(rig, "Challenge: One stroke"));
    assert_contains(rig_read(rig, path), "\"lampblack_progress\": 1");

    rig_click(rig, "Try again");
    win(rig);
    assert_true(rig_shows(rig, "Met: One stroke"));
    assert_contains(rig_read(rig, path), "\"lampblack_progress\": 2");
    rig_quit(rig);
    rig_start(rig, NULL, false);
    rig_click(rig, "Puzzles");
    assert_int_equal(rig->toy->catalog.browser.map.total.met, 1);
}

TEST(losing_the_only_lantern_or_a_sensor_offers_another_try)
{
    ToyRig *rig = *state;
    static const char *const cases[][2] = {
        {"'lamps': [{'at': [90, 90], 'on': 's', 'reach': 9}], 'sensors': [{'at': [900, 90]}]",
         "The lantern has fallen"},
        {"'sensors': [{'at': [90, 90], 'on': 's', 'wants': 'dark'}]", "A mushroom has fallen"},
        {"'lamps': [{'at': [90, 90], 'on': 's'}, {'at': [9, 9], 'reach': 9}],"
         "'sensors': [{'at': [1200, 90]}]",
         NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = arena_format(&rig->arena,
                                        "{'lampblack': 2, 'puzzle': {'hold': 9}, %s,"
                                        "'strokes': [{'id': 's', 'points': [[90, 90]]}]}",
                                        cases[i][0]);
        rig_start(rig, rig_write(rig, rig->folders.puzzles, "lost.json", text), false);
        assert_false(rig_shows(rig, "Try again"));
        rig_run(rig, 3);
        assert_int_equal(rig_shows(rig, "Try again"), cases[i][1] != NULL);
        if (cases[i][1] != NULL) {
            assert_true(rig_shows(rig, cases[i][1]));
            rig_touch(rig, "Try again");
            assert_true(rig_strokes(rig) == 1 && !rig_shows(rig, cases[i][1]));
        }
        rig_quit(rig);
    }
}

TEST(a_friends_puzzle_is_listed_once_with_its_stars)
{
    ToyRig *rig = *state;
    const char *sent = write_puzzle(rig, rig->home, "Gift", "None");
    rig_start(rig, sent, false);
    win(rig);
    toy_drop(rig->toy, sent);
    rig_ask(rig, REQUEST_BROWSE);
    rig_click(rig, "Yours");
    assert_true(rig_shows(rig, "Friends' puzzles"));
    assert_int_equal(rig->toy->catalog.browser.entries.items[0].stars, 3);
    assert_int_equal(folder_list(&rig->arena, friends_folder(&rig->arena, &rig->folders)).count, 1);
}

static void begin_draft(ToyRig *rig, const char *challenge)
{
    rig_start(rig, rig_write(rig, rig->home, "sandbox.json", "{" PIECES "}"), true);
    rig_ask(rig, REQUEST_MAKE_PUZZLE);
    rig_type(rig, "Mine");
    rig_click(rig, challenge);
    rig_click(rig, "Done");
}

static void solve_and_save(ToyRig *rig)
{
    rig_drag(rig, vec2(540, 400), vec2(740, 400));
    rig_key(rig, ' ', 0);
    rig_run(rig, 4);
    rig_click(rig, "Save puzzle");
    rig_finish_work(rig);
    rig_run(rig, 4);
}

TEST(a_saved_puzzle_says_so_and_its_link_is_unplayed_and_has_the_solution)
{
    ToyRig *rig = *state;
    begin_draft(rig, "One stroke");
    toy_set_device(rig->toy, (Device){.is_page = true});
    rig_click(rig, "Solve it");
    solve_and_save(rig);
    assert_true(rig_shows(rig, "Puzzle saved") && !rig_shows(rig, "Save puzzle"));

    rig_click(rig, "Share");
    toy_on_event(rig->toy, &(Event){EVENT_KEY, .key = KEY_ENTER});
    const char *link = toy_advance(rig->toy, 0).link;
    require(link != NULL, "there is no link");
    rig_drag(rig, vec2(100, 600), vec2(200, 600));
    rig_run(rig, 0.1);
    assert_true(rig_shows(rig, "Save puzzle"));

    Error error;
    require(toy_open_bytes(rig->toy, "link", (Bytes){link, strlen(link)}, &error), "%s",
            error.message);
    const Scene *received = world_document(game_world(&rig->toy->game));
    assert_true(puzzle_rules_apply(&received->settings) && !received->settings.puzzle.won);
    assert_int_equal(rig_strokes(rig), 2);
    assert_int_equal(received->settings.puzzle.challenges, challenge_bit(CHALLENGE_ONE_STROKE));
    require(solution_check(received, &error), "%s", error.message);
    assert_non_null(rig->toy->game.scored);
}

TEST(a_solution_that_misses_a_challenge_is_not_saved)
{
    ToyRig *rig = *state;
    begin_draft(rig, "One stroke");
    rig_click(rig, "Solve it");
    rig_drag(rig, vec2(100, 600), vec2(200, 600));
    solve_and_save(rig);
    assert_false(rig_shows(rig, "Puzzle saved"));
    assert_true(rig_shows(rig, "must meet each challenge"));
}

TEST(poured_water_is_part_of_a_solution)
{
    Arena arena = {0};
    Scene scene = scene_default();
    scene.settings.puzzle = puzzle_default();
    scene.settings.puzzle.offers = OFFER_WATER;
    World *played = world_create(&scene);
    Error error;
    for (int tick = 0; tick < 30; tick++) {
        const Input pour = {INPUT_POUR, .at = {tick < 18 ? 300 : 600, 100}, .rate = 8000};
        assert_true(tick < 6 || world_input(played, &pour, &error));
        world_step(played);
    }
    const size_t drops = world_bake(played, &arena).water.drops.count;
    const Scene puzzle = solution_take(&arena, played);
    assert_int_equal(puzzle.settings.puzzle.pours.count, 2);
    World *again = solution_play(&puzzle, &error);
    for (int tick = 0; tick < 30; tick++) {
        world_step(again);
    }
    assert_true(drops > 0 && world_bake(again, &arena).water.drops.count == drops);
    world_destroy(again);
    world_destroy(played);
    arena_free(&arena);
}

static const Stroke *newest_stroke(ToyRig *rig)
{
    const StrokeArray *strokes = &world_document(game_world(&rig->toy->game))->items.strokes;
    return &strokes->items[strokes->count - 1];
}

TEST(a_draft_gets_ground_decor_and_props)
{
    ToyRig *rig = *state;
    const char *folder = rig_path(rig, rig->folders.examples, "props");
    Error error;
    require(folder_make(folder, &error), "%s", error.message);
    rig_write(rig, folder, "props.json",
              rig_read(rig, SOURCE_DIR "/assets/scenes/props/props.json"));
    begin_draft(rig, "Quick");
    rig_run(rig, 0.1);
    rig_key(rig, 'n', 0);
    rig_drag(rig, vec2(10, 520), vec2(400, 560));
    assert_true(newest_stroke(rig)->ground && newest_stroke(rig)->filled);
    rig_touch(rig, "Decor");
    rig_drag(rig, vec2(100, 200), vec2(300, 200));
    assert_true(newest_stroke(rig)->decor);
    rig_touch(rig, "Props");
    rig_touch(rig, "House");
    rig_drag(rig, vec2(200, 540), vec2(200, 340));
    assert_int_equal(rig_strokes(rig), 2 + 2 + 3);
    rig_key(rig, 'z', MODIFIER_CTRL);
    assert_int_equal(rig_strokes(rig), 2 + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(each_chapter_has_its_moment_and_the_game_its_ending),
        TOY_TEST(a_challenge_is_kept_in_a_file_that_release_1_leaves_alone),
        TOY_TEST(losing_the_only_lantern_or_a_sensor_offers_another_try),
        TOY_TEST(a_friends_puzzle_is_listed_once_with_its_stars),
        TOY_TEST(a_saved_puzzle_says_so_and_its_link_is_unplayed_and_has_the_solution),
        TOY_TEST(a_solution_that_misses_a_challenge_is_not_saved),
        cmocka_unit_test(poured_water_is_part_of_a_solution),
        TOY_TEST(a_draft_gets_ground_decor_and_props),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
