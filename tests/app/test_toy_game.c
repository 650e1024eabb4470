/* Playing and making puzzles, through the whole toy. */
#include "app/game/solution.h"
#include "toy_rig.h"
#include "ui/internal.h"

/* A lamp shines down on a mushroom, between two posts. A plank across the posts shades it. */
#define PIECES                                                                                     \
    "'lampblack': 1, 'lamps': [{'at': [640, 100], 'reach': 2000}],"                                \
    "'strokes': [{'points': [[560, 450], [560, 600]], 'fixed': true},"                             \
    "            {'points': [[720, 450], [720, 600]], 'fixed': true}],"

static const char *ship_puzzle(ToyRig *rig, const char *name, const char *title)
{
    return rig_write(
        rig, rig->folders.puzzles, name,
        arena_format(
            &rig->arena,
            "{" PIECES "'title': '%s', 'sensors': [{'at': [640, 540], 'wants': 'dark'}],"
            "'puzzle': {'chapter': 'Shade', 'hint': 'Build a roof.', 'ink': 600,"
            "  'hold': 1, 'solution': {'strokes': [{'points': [[540, 400], [740, 400]]}]}}}",
            title));
}

static void roof(ToyRig *rig, double length)
{
    rig_drag(rig, vec2(640 - length / 2, 400), vec2(640 + length / 2, 400));
    rig_run(rig, 3);
}

static int stars_on_disk(ToyRig *rig, const char *puzzle)
{
    Scores scores = {.folders = &rig->folders};
    Error error;
    require(scores_refresh(&scores, &error), "%s", error.message);
    const int stars = (int)scores_best(&scores, puzzle).stars;
    scores_free(&scores);
    return stars;
}

static void a_win_earns_stars_and_leads_to_the_next_puzzle(void **state)
{
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    ship_puzzle(rig, "02-second.json", "Second");
    rig_start(rig, NULL, false);
    rig_click(rig, "Puzzles");
    assert_true(rig_shows(rig, "Shade"));
    rig_click(rig, "First");
    roof(rig, 560);
    assert_true(rig_shows(rig, "Solved"));
    assert_int_equal(rig->chimes, 1);
    assert_int_equal(stars_on_disk(rig, first), 1);

    rig_click(rig, "Try again");
    assert_int_equal(rig_strokes(rig), 2);
    roof(rig, 200);
    assert_int_equal(stars_on_disk(rig, first), 3);
    rig_click(rig, "Try again");
    roof(rig, 560);
    assert_int_equal(stars_on_disk(rig, first), 3);

    rig_click(rig, "Next");
    assert_string_equal(document_title(&rig->toy->document), "Second");
    assert_false(rig_shows(rig, "Solved") || rig_shows(rig, "Bring back"));
    roof(rig, 200);
    rig_click(rig, "The ending");
    rig_click(rig, "The map");
    assert_int_equal(rig->toy->catalog.browser.entries.items[1].stars, 3);
}

static void a_win_says_how_much_ink_earns_three_stars(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, ship_puzzle(rig, "01-first.json", "First"), false);
    roof(rig, 400);
    assert_true(rig_shows(rig, "Leave 62% of the ink")); /* 600 less 1.15 times 200, of 600 */
    assert_true(rig_shows(rig, "Hint"));
}

static void ink_that_was_taken_back_counts_until_a_restart(void **state)
{
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, first, false);
    rig_drag(rig, vec2(20, 500), vec2(520, 500));
    rig_run(rig, 0.5);
    rig_key(rig, 'z', MODIFIER_CTRL);
    roof(rig, 200);
    assert_true(rig_shows(rig, "Erased ink counts"));
    assert_int_equal(stars_on_disk(rig, first), 1);
    rig_key(rig, 'r', 0);
    rig_run(rig, 3);
    assert_int_equal(stars_on_disk(rig, first), 3);
}

static void ink_that_was_taken_back_still_counts_after_quitting(void **state)
{
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, first, false);
    rig_drag(rig, vec2(20, 500), vec2(520, 500));
    rig_run(rig, 0.5);
    rig_key(rig, 'z', MODIFIER_CTRL);
    rig_quit(rig);
    rig_start(rig, NULL, false);
    rig_click(rig, "Bring back your unsaved drawing");
    rig_key(rig, 'r', 0);
    roof(rig, 200);
    assert_int_equal(stars_on_disk(rig, first), 1);
}

static void enter_and_escape_answer_the_cards(void **state)
{
    ToyRig *rig = *state;
    ship_puzzle(rig, "02-second.json", "Second");
    rig_start(rig, ship_puzzle(rig, "01-first.json", "First"), false);
    rig_key(rig, 'h', 0);
    rig_key(rig, KEY_ESCAPE, 0);
    assert_false(rig_shows(rig, "Build a roof."));
    rig_key(rig, 'h', MODIFIER_CTRL);
    assert_int_equal(rig->toy->game.cards.mode, PLAY_SOLUTION);
    rig_key(rig, KEY_ESCAPE, 0);
    assert_int_equal(rig->toy->game.cards.mode, PLAY_PUZZLE);
    roof(rig, 200);
    rig_key(rig, KEY_ENTER, 0);
    assert_string_equal(document_title(&rig->toy->document), "Second");
    roof(rig, 200);
    rig_key(rig, KEY_ESCAPE, 0);
    assert_true(rig->toy->game.cards.won && !rig_shows(rig, "Solved"));
}

static void the_list_opens_at_the_puzzle_in_play(void **state)
{
    ToyRig *rig = *state;
    ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, ship_puzzle(rig, "02-second.json", "Second"), false);
    rig_key(rig, 'p', 0);
    assert_int_equal(rig->toy->catalog.browser.focus, 1);
}

static void the_hint_does_not_hide_a_sensor(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig,
              rig_write(rig, rig->folders.puzzles, "01-first.json",
                        "{" PIECES "'sensors': [{'at': [1100, 180]}], 'puzzle': {'hint': 'Up.'}}"),
              false);
    rig_key(rig, 'h', 0);
    assert_true(rig_shows(rig, "Up."));
    assert_false(widgets_cover(&rig->toy->ui->editor.widgets, vec2(1100, 180)));
}

static void a_key_that_the_puzzle_turns_off_says_so(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, ship_puzzle(rig, "01-first.json", "First"), false);
    rig_key(rig, 'l', 0);
    assert_true(rig_shows(rig, "“Lantern” is off in this puzzle."));
}

static void a_double_click_in_the_list_spills_no_ink(void **state)
{
    ToyRig *rig = *state;
    ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, NULL, false);
    rig_click(rig, "Puzzles");
    const Vec2 card = {140, 350};
    rig_drag(rig, card, card);
    rig_drag(rig, card, card);
    assert_string_equal(document_title(&rig->toy->document), "First");
    assert_int_equal(rig_strokes(rig), 2);
    rig_run(rig, 0.5);
    rig_drag(rig, card, card);
    assert_int_equal(rig_strokes(rig), 3);
}

static void the_solution_follows_the_hint_and_earns_nothing(void **state)
{
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, first, true);
    rig_drag(rig, vec2(200, 300), vec2(300, 300));
    assert_false(rig_shows(rig, "Build a roof.") || rig_shows(rig, "Show the solution"));
    rig_click(rig, "Hint");
    assert_true(rig_shows(rig, "Build a roof."));
    rig_click(rig, "Show the solution");
    rig_run(rig, 4);
    assert_true(world_frame(game_world(&rig->toy->game))->won);
    assert_int_equal(stars_on_disk(rig, first), 0);

    rig_click(rig, "Back to your try");
    const Frame *frame = world_frame(game_world(&rig->toy->game));
    assert_true(!frame->won && ui_is_paused(rig->toy->ui));
    require(frame->strokes.count == 3, "the player's ink is gone");
    assert_near(frame->strokes.items[2].stroke->points[0].x, 200, 1);
}

static void an_attempt_that_is_brought_back_still_counts(void **state)
{
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    rig_start(rig, first, true);
    roof(rig, 200);
    rig_quit(rig);
    rig_start(rig, NULL, false);
    rig_click(rig, "Bring back your unsaved drawing");
    rig_run(rig, 3);
    assert_int_equal(stars_on_disk(rig, first), 3);
}

static void progress_that_cannot_be_read_is_left_alone(void **state)
{
    ToyRig *rig = *state;
    static const char *const UNREADABLE[] = {"{'lampblack_progress': 99}", "{'lampbl"};
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    for (size_t i = 0; i < COUNT_OF(UNREADABLE); i++) {
        const char *path = rig_write(rig, rig->folders.data, "progress.json", UNREADABLE[i]);
        const char *before = rig_read(rig, path);
        rig_start(rig, first, false);
        roof(rig, 200);
        assert_true(rig_shows(rig, "Solved") && rig_shows(rig, "Stars will not be kept until"));
        assert_int_equal(scores_best(&rig->toy->game.scores, first).stars, 3);
        rig_quit(rig);
        assert_string_equal(rig_read(rig, path), before);
    }
}

static void begin_making(ToyRig *rig, const char *wants)
{
    const char *scene = arena_format(
        &rig->arena, "{" PIECES "'sensors': [{'at': [640, 540], 'wants': '%s'}]}", wants);
    rig_start(rig, rig_write(rig, rig->home, "sandbox.json", scene), false);
    rig_ask(rig, REQUEST_MAKE_PUZZLE);
    rig_type(rig, "My roof");
    rig_key(rig, KEY_TAB, 0);
    rig_type(rig, "Shade it.");
    rig_click(rig, "Done");
    rig_click(rig, "Solve it");
}

static void a_made_puzzle_is_saved_with_its_solution(void **state)
{
    ToyRig *rig = *state;
    begin_making(rig, "dark");
    rig_drag(rig, vec2(540, 300), vec2(740, 300));
    rig_key(rig, ' ', 0);
    rig_run(rig, 4);
    rig_click(rig, "Save puzzle");
    rig_finish_work(rig);

    const Scene made = rig_load(rig, rig_path(rig, rig->folders.scenes, "my-roof.json"));
    const Puzzle *puzzle = &made.settings.puzzle;
    assert_true(puzzle_rules_apply(&made.settings) && !puzzle->won);
    assert_string_equal(puzzle->goal, "Shade it.");
    assert_int_equal(made.items.strokes.count, 2);
    require(puzzle->solution.strokes.count == 1, "the solution is missing");
    assert_near(puzzle->solution.strokes.items[0].points[0].y, 300, 1);

    rig_click(rig, "Keep editing");
    assert_int_equal(rig_strokes(rig), 2);
}

static const char *make_puzzle(ToyRig *rig)
{
    begin_making(rig, "dark");
    rig_key(rig, ' ', 0);
    roof(rig, 200);
    rig_run(rig, 1);
    rig_click(rig, "Save puzzle");
    rig_finish_work(rig);
    return rig_path(rig, rig->folders.scenes, "my-roof.json");
}

static void the_ink_of_a_trial_is_kept_among_the_tries(void **state)
{
    ToyRig *rig = *state;
    begin_making(rig, "dark");
    rig_ask(rig, REQUEST_TRIAL);
    const size_t before = rig_strokes(rig);
    rig_drag(rig, vec2(500, 300), vec2(700, 300));
    rig_quit(rig);
    const Scene kept = rig_load(rig, rig_path(rig, rig->folders.unsaved, "attempt-1.json"));
    assert_int_equal(kept.items.strokes.count, before + 1);
}

static void only_a_made_puzzle_can_be_edited_again(void **state)
{
    ToyRig *rig = *state;
    const char *path = make_puzzle(rig);
    toy_drop(rig->toy, path);
    rig_drag(rig, vec2(200, 300), vec2(300, 300));
    rig_click(rig, "Edit");
    assert_true(rig->toy->game.cards.mode == PLAY_DRAFT && ui_is_paused(rig->toy->ui));
    assert_int_equal(rig_strokes(rig), 2);
    rig_key(rig, '9', 0);
    assert_true(rig_shows(rig, "Wants dark") && rig_shows(rig, "Solve it"));

    toy_drop(rig->toy, ship_puzzle(rig, "01-first.json", "First"));
    assert_false(rig_shows(rig, "Edit"));
}

static void saving_an_attempt_leaves_a_made_puzzle_whole(void **state)
{
    ToyRig *rig = *state;
    const char *path = make_puzzle(rig);
    const char *made = rig_read(rig, path);
    toy_drop(rig->toy, path);
    roof(rig, 200);
    rig_ask(rig, REQUEST_SAVE);
    assert_string_equal(rig_read(rig, path), made);
    assert_int_equal(folder_list(&rig->arena, rig->folders.scenes).count, 2);
}

static void a_puzzle_that_solves_itself_is_refused(void **state)
{
    ToyRig *rig = *state;
    begin_making(rig, "light");
    rig_key(rig, ' ', 0);
    rig_run(rig, 4);
    rig_click(rig, "Save puzzle");
    rig_finish_work(rig);
    assert_true(rig_shows(rig, "won with nothing drawn"));
    assert_int_equal(folder_list(&rig->arena, rig->folders.scenes).count, 0);
}

static void a_solution_that_does_not_win_is_refused(void **state)
{
    ToyRig *rig = *state;
    Scene puzzle = rig_load(rig, ship_puzzle(rig, "01-first.json", "First"));
    Error error;
    require(solution_check(&puzzle, &error), "%s", error.message);
    puzzle.settings.puzzle.solution.strokes.items[0].points = (Vec2[]){{100, 400}, {300, 400}};
    assert_false(solution_check(&puzzle, &error));
    assert_contains(error.message, "must win within 30 seconds");
}

/* Every screen, in whatever order, with whatever is open under it. */
static void random_play_leaves_shipped_files_alone(void **state)
{
    static const RequestKind REQUESTS[] = {
        REQUEST_NEW,  REQUEST_BROWSE,  REQUEST_PUZZLES,     REQUEST_HINT,       REQUEST_SOLUTION,
        REQUEST_SAVE, REQUEST_SAVE_AS, REQUEST_MAKE_PUZZLE, REQUEST_SAVE_REPLAY};
    static const char *const BUTTONS[] = {"First",
                                          "Next",
                                          "Try again",
                                          "Done",
                                          "Solve it",
                                          "Rules",
                                          "Edit",
                                          "Yours",
                                          "Save puzzle",
                                          "Keep editing",
                                          "Make it a sandbox again",
                                          "Save",
                                          "Keyboard",
                                          "Bring back your unsaved drawing"};
    static const int KEYS[] = {KEY_ENTER, KEY_ESCAPE, KEY_TAB, KEY_DOWN, ' ', '1', '9', 'r'};
    ToyRig *rig = *state;
    const char *first = ship_puzzle(rig, "01-first.json", "First");
    const char *shipped = rig_read(rig, first);
    ship_puzzle(rig, "02-second.json", "Second");
    rig_start(rig, first, false);
    const char *draft = rig_write(rig, rig->home, "draft.json",
                                  "{" PIECES "'sensors': [{'at': [640, 540], 'wants': 'dark'}],"
                                  " 'puzzle': {'draft': true, 'hold': 0.2}}");
    Random random = {11};
    unsigned modes = 0;
    for (int turn = 0; turn < 1500; turn++) {
        const size_t choice = random_below(&random, 10);
        if (turn % 40 == 0) {
            toy_drop(rig->toy, turn % 80 == 0 ? first : draft);
        } else if (choice == 0) {
            rig_ask(rig, REQUESTS[random_below(&random, COUNT_OF(REQUESTS))]);
        } else if (choice < 3) {
            rig_key(rig, KEYS[random_below(&random, COUNT_OF(KEYS))], 0);
        } else if (choice == 3) {
            rig_drag(rig, vec2(540, 400), vec2(740, random_between(&random, 380, 420)));
            rig_run(rig, 0.5);
        } else {
            rig_click_if_shown(rig, BUTTONS[random_below(&random, COUNT_OF(BUTTONS))]);
        }
        modes |= 1U << rig->toy->game.cards.mode;
    }
    assert_int_equal(modes, (1U << (PLAY_TRIAL + 1)) - 1);
    rig_quit(rig);
    assert_string_equal(rig_read(rig, first), shipped);
    const Paths saved = folder_list(&rig->arena, rig->folders.scenes);
    assert_true(saved.count > 0);
    ARRAY_EACH (const char *const, path, saved) {
        rig_load(rig, *path);
    }
}

static void a_won_level_of_a_pack_offers_the_next(void **state)
{
    ToyRig *rig = *state;
    rig_start(rig, SOURCE_DIR "/tests/data/two-levels.npz", false);
    rig_run(rig, 3);
    rig_click(rig, "Next");
    assert_int_equal(rig->toy->document.open.level, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_win_earns_stars_and_leads_to_the_next_puzzle),
        TOY_TEST(a_win_says_how_much_ink_earns_three_stars),
        TOY_TEST(ink_that_was_taken_back_counts_until_a_restart),
        TOY_TEST(ink_that_was_taken_back_still_counts_after_quitting),
        TOY_TEST(enter_and_escape_answer_the_cards),
        TOY_TEST(the_list_opens_at_the_puzzle_in_play),
        TOY_TEST(the_hint_does_not_hide_a_sensor),
        TOY_TEST(a_key_that_the_puzzle_turns_off_says_so),
        TOY_TEST(a_double_click_in_the_list_spills_no_ink),
        TOY_TEST(the_solution_follows_the_hint_and_earns_nothing),
        TOY_TEST(an_attempt_that_is_brought_back_still_counts),
        TOY_TEST(progress_that_cannot_be_read_is_left_alone),
        TOY_TEST(a_made_puzzle_is_saved_with_its_solution),
        TOY_TEST(the_ink_of_a_trial_is_kept_among_the_tries),
        TOY_TEST(only_a_made_puzzle_can_be_edited_again),
        TOY_TEST(saving_an_attempt_leaves_a_made_puzzle_whole),
        TOY_TEST(a_puzzle_that_solves_itself_is_refused),
        TOY_TEST(a_solution_that_does_not_win_is_refused),
        TOY_TEST(random_play_leaves_shipped_files_alone),
        TOY_TEST(a_won_level_of_a_pack_offers_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
