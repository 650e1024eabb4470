/* Every puzzle in assets/puzzles is fair.
 *
 *     test_puzzles_shipped [PATTERN [TRIALS [PART PARTS]]]
 *
 * tries the files that match a pattern such as '07-*'. TRIALS is solutions, variations, scribbles,
 * clicks or others, and PART of PARTS shares the files out among several runs. */
#include "support/check.h"

#include <fnmatch.h>

#include "app/game/solution.h"
#include "puzzles/attempts.h"
#include "puzzles/collection.h"
#include "world/fittings.h"
#include "world/pick.h"

/* A puzzle that one click in nine wins gets through so many clicks once in two thousand times. */
enum { SHAKES = 10, SCRIBBLES = 20, CLICKS = 120 };

enum { WHOLE_CAMPAIGN = 48, HARD_PUZZLES = 10, HARD_PIECES = 4, OTHERS_WON = 2 };

static const char *pattern = "*";
static size_t part = 1, parts = 1;
static Arena arena;
static Collection all, tried;

static int set_up(void **state __attribute__((unused)))
{
    all = collection_read(&arena, "assets/puzzles");
    tried = (Collection){0};
    for (size_t i = part - 1; i < all.count; i += parts) {
        if (fnmatch(arena_format(&arena, "%s.json", pattern), all.items[i].name, 0) == 0) {
            ARENA_PUSH(&arena, tried, all.items[i]);
        }
    }
    require(tried.count > 0, "no puzzle matches %s", pattern);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    arena_free(&arena);
    return 0;
}

TEST(each_has_its_words_and_its_limits)
{
    assert_true(all.count >= WHOLE_CAMPAIGN);
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        const Settings *settings = &shipped->scene.settings;
        const Puzzle *puzzle = &settings->puzzle;
        require(puzzle_rules_apply(settings) && settings->title != NULL &&
                    puzzle->chapter != NULL && puzzle->goal != NULL && puzzle->hint != NULL &&
                    puzzle->ink > 0 && shipped->scene.items.sensors.count > 0,
                "%s lacks a title, chapter, goal, hint, ink limit or sensor", shipped->name);
        require(settings->version == 2, "%s is not of version 2", shipped->name);
        ARRAY_EACH (const Sensor, sensor, shipped->scene.items.sensors) {
            require(sensor->radius > 0, "%s: a sensor has no radius", shipped->name);
        }
    }
}

TEST(each_hood_is_made_of_ink)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        const Settings *settings = &shipped->scene.settings;
        World *world = world_create(&shipped->scene);
        const Frame *frame = world_frame(world);
        ARRAY_EACH (const Lamp, lamp, frame->items.lamps) {
            const Vec2 behind =
                vec2_along(lamp->at, vec2_from_degrees(lamp->direction), -BULB_RADIUS - 4);
            bool solid = false;
            ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
                solid = solid ||
                        (!stroke->stroke->decor && pick_stroke_distance(stroke, behind, 6) <= 6);
            }
            require(solid || lamp->bare || lamp->spread == 360 ||
                        settings_offer(settings, OFFER_DRAG_LAMPS),
                    "%s: ink would fall through the hood at %g, %g", shipped->name, behind.x,
                    behind.y);
        }
        world_destroy(world);
    }
}

TEST(untouched_none_is_won_and_each_solution_keeps_the_rules_and_wins)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        Error error;
        require(solution_check(&shipped->scene, &error), "%s: %s", shipped->name, error.message);
    }
}

TEST(each_solution_can_be_drawn_with_the_tools)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        require(attempt_by_hand(&shipped->scene), "%s is not won by hand", shipped->name);
    }
}

static void prove(const NamedPuzzle *shipped, Challenge challenge)
{
    Error error;
    World *world = solution_play_proof(&shipped->scene, challenge, &error);
    require(world != NULL, "%s: %s: %s", shipped->name, CHALLENGE_WORDS[challenge], error.message);
    solution_play_out(world);
    const Frame *frame = world_frame(world);
    require(frame->met & challenge_bit(challenge), "%s: %s is not met: %s after %.2f s",
            shipped->name, CHALLENGE_WORDS[challenge], frame->won ? "won" : "lost", frame->seconds);
    world_destroy(world);

    Scene proved = shipped->scene;
    proved.settings.puzzle.solution = *puzzle_proof(&shipped->scene.settings.puzzle, challenge);
    require(attempt_by_hand(&proved), "%s: the proof of %s is not won by hand", shipped->name,
            CHALLENGE_WORDS[challenge]);
}

TEST(each_challenge_can_be_met)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        for (unsigned i = 0; i < CHALLENGE_COUNT; i++) {
            if (shipped->scene.settings.puzzle.challenges & challenge_bit(i)) {
                prove(shipped, (Challenge)i);
            }
        }
    }
}

TEST(each_solution_needs_things_to_fall)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        Scene weightless = shipped->scene;
        weightless.settings.gravity = vec2(0, 0);
        require(!attempt_with_solution(&weightless, &weightless, 0, &(Random){0}),
                "%s is won with no gravity", shipped->name);
    }
}

TEST(each_solution_forgives_a_shaky_hand)
{
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        Random random = {1};
        int wins = 0;
        for (int i = 0; i < SHAKES; i++) {
            wins += attempt_with_solution(&shipped->scene, &shipped->scene, 2, &random);
        }
        print_message("%s: %d of %d shaken solutions win\n", shipped->name, wins, SHAKES);
        require(10 * wins >= 7 * SHAKES, "%s needs too steady a hand", shipped->name);
    }
}

TEST(ten_solutions_need_four_pieces_or_more)
{
    size_t hard = 0;
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        const PieceCount count = attempt_without_each_piece(&shipped->scene);
        print_message("%s: needs %zu of its %zu pieces\n", shipped->name, count.needed,
                      count.pieces);
        hard += count.pieces >= HARD_PIECES && count.needed == count.pieces;
    }
    require(hard >= HARD_PUZZLES || tried.count < WHOLE_CAMPAIGN, "only %zu do", hard);
}

TEST(a_random_scribble_seldom_wins)
{
    size_t total = 0;
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        Random random = {2};
        size_t wins = 0;
        for (int i = 0; i < SCRIBBLES; i++) {
            wins += attempt_scribble(&shipped->scene, &random);
        }
        print_message("%s: %zu of %d scribbles win\n", shipped->name, wins, SCRIBBLES);
        total += wins;
    }
    require(10 * total < tried.count * SCRIBBLES, "%zu scribbles won", total);
}

TEST(past_the_first_chapter_one_click_wins_under_one_time_in_thirty)
{
    static const struct {
        Offer tool;
        const char *name;
    } tools[] = {
        {OFFER_PEN, "pen"}, {OFFER_PIN, "pin"}, {OFFER_LAMP, "lamp"}, {OFFER_WATER, "tap"}};
    const char *first_chapter = all.items[0].scene.settings.puzzle.chapter;
    ARRAY_EACH (const NamedPuzzle, shipped, tried) {
        const Settings *settings = &shipped->scene.settings;
        if (strcmp(settings->puzzle.chapter, first_chapter) == 0) {
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(tools); i++) {
            if (tools[i].tool != OFFER_PEN && !settings_offer(settings, tools[i].tool)) {
                continue;
            }
            Random random = {3};
            int wins = 0;
            for (int click = 1; click <= CLICKS; click++) {
                wins += attempt_click(&shipped->scene, tools[i].tool, &random);
                require(30 * wins < CLICKS, "%s: %d of the first %d clicks of the %s win",
                        shipped->name, wins, click, tools[i].name);
            }
            print_message("%s: %d of %d clicks of the %s win\n", shipped->name, wins, CLICKS,
                          tools[i].name);
        }
    }
}

static bool also_wins(const NamedPuzzle *donor, const NamedPuzzle *other)
{
    return strcmp(other->name, donor->name) != 0 &&
           attempt_with_solution(&other->scene, &donor->scene, 0, &(Random){0});
}

static void try_on_all_others(const NamedPuzzle *donor)
{
    int wins = 0;
    ARRAY_EACH (const NamedPuzzle, other, all) {
        if (also_wins(donor, other)) {
            print_message("the solution of %s also wins %s\n", donor->name, other->name);
            wins++;
        }
    }
    require(wins <= OTHERS_WON, "the solution of %s wins %d others", donor->name, wins);
}

TEST(no_solution_wins_more_than_two_other_puzzles)
{
    ARRAY_EACH (const NamedPuzzle, donor, tried) {
        try_on_all_others(donor);
    }
    /* A puzzle that is tried by itself may be one too many for another's solution. */
    for (size_t i = 0; strcmp(pattern, "*") != 0 && i < all.count; i++) {
        bool wins = false;
        ARRAY_EACH (const NamedPuzzle, other, tried) {
            wins = wins || also_wins(&all.items[i], other);
        }
        if (wins) {
            try_on_all_others(&all.items[i]);
        }
    }
}

static int try_solutions(void)
{
    const struct CMUnitTest solutions[] = {
        cmocka_unit_test(each_has_its_words_and_its_limits),
        cmocka_unit_test(each_hood_is_made_of_ink),
        cmocka_unit_test(untouched_none_is_won_and_each_solution_keeps_the_rules_and_wins),
        cmocka_unit_test(each_solution_can_be_drawn_with_the_tools),
        cmocka_unit_test(each_challenge_can_be_met),
    };
    return cmocka_run_group_tests(solutions, set_up, tear_down);
}

static int try_variations(void)
{
    const struct CMUnitTest variations[] = {
        cmocka_unit_test(each_solution_needs_things_to_fall),
        cmocka_unit_test(each_solution_forgives_a_shaky_hand),
        cmocka_unit_test(ten_solutions_need_four_pieces_or_more),
    };
    return cmocka_run_group_tests(variations, set_up, tear_down);
}

static int try_scribbles(void)
{
    const struct CMUnitTest scribbles[] = {cmocka_unit_test(a_random_scribble_seldom_wins)};
    return cmocka_run_group_tests(scribbles, set_up, tear_down);
}

static int try_clicks(void)
{
    const struct CMUnitTest clicks[] = {
        cmocka_unit_test(past_the_first_chapter_one_click_wins_under_one_time_in_thirty)};
    return cmocka_run_group_tests(clicks, set_up, tear_down);
}

static int try_others(void)
{
    const struct CMUnitTest others[] = {
        cmocka_unit_test(no_solution_wins_more_than_two_other_puzzles)};
    return cmocka_run_group_tests(others, set_up, tear_down);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        int (*run)(void);
    } trials[] = {{"solutions", try_solutions},
                  {"variations", try_variations},
                  {"scribbles", try_scribbles},
                  {"clicks", try_clicks},
                  {"others", try_others}};
    pattern = count > 1 ? arguments[1] : pattern;
    part = count > 4 ? strtoul(arguments[3], NULL, 10) : part;
    parts = count > 4 ? strtoul(arguments[4], NULL, 10) : parts;
    int groups = 0, failures = 0;
    for (size_t i = 0; i < COUNT_OF(trials) && part >= 1 && part <= parts; i++) {
        if (count <= 2 || strcmp(arguments[2], trials[i].name) == 0) {
            failures += trials[i].run() != 0;
            groups++;
        }
    }
    if (groups == 0) {
        print_error("usage: %s [PATTERN [solutions|variations|scribbles|clicks|others "
                    "[PART PARTS]]]\n",
                    arguments[0]);
    }
    return groups == 0 || failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
