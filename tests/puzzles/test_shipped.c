/* Every puzzle in assets/puzzles is fair. While making one, run this program with a pattern such
 * as '07-*' to try only the files that match it. */
#include "support/check.h"

#include <glob.h>

#include "app/solution.h"
#include "formats/file.h"
#include "formats/load.h"
#include "puzzles/attempts.h"

enum { SHAKES = 10, SCRIBBLES = 20 };

typedef struct {
    const char *name;
    Scene scene;
} Shipped;

static const char *pattern = "*";
static Arena arena;
static ARRAY(Shipped) puzzles;

static int set_up(void **state __attribute__((unused)))
{
    glob_t found;
    require(glob(arena_format(&arena, "%s/assets/puzzles/%s.json", SOURCE_DIR, pattern), 0, NULL,
                 &found) == 0,
            "no puzzle matches %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Loaded loaded;
        Error error;
        require(load_file(&arena, found.gl_pathv[i], 1, &loaded, &error), "%s", error.message);
        require(loaded.warnings.count == 0, "%s", loaded.warnings.items[0]);
        ARENA_PUSH(&arena, puzzles,
                   (Shipped){arena_text(&arena, file_leaf(found.gl_pathv[i])),
                             scene_clone(&arena, &loaded.replay.scene)});
    }
    globfree(&found);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    arena_free(&arena);
    return 0;
}

TEST(each_has_its_words_and_its_limits)
{
    assert_true(puzzles.count >= 24 || strcmp(pattern, "*") != 0);
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        const Settings *settings = &shipped->scene.settings;
        const Puzzle *puzzle = &settings->puzzle;
        require(puzzle_rules_apply(settings) && settings->title != NULL &&
                    puzzle->chapter != NULL && puzzle->goal != NULL && puzzle->hint != NULL &&
                    puzzle->ink > 0 && shipped->scene.items.sensors.count > 0,
                "%s lacks a title, chapter, goal, hint, ink limit or sensor", shipped->name);
    }
}

TEST(untouched_none_is_won_and_each_solution_keeps_the_rules_and_wins)
{
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        Error error;
        require(solution_check(&shipped->scene, &error), "%s: %s", shipped->name, error.message);
    }
}

TEST(each_solution_can_be_drawn_with_the_tools)
{
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        require(attempt_by_hand(&shipped->scene), "%s is not won by hand", shipped->name);
    }
}

TEST(each_solution_needs_things_to_fall)
{
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        Scene weightless = shipped->scene;
        weightless.settings.gravity = vec2(0, 0);
        require(!attempt_with_solution(&weightless, &weightless, 0, &(Random){0}),
                "%s is won with no gravity", shipped->name);
    }
}

TEST(each_solution_forgives_a_shaky_hand)
{
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        Random random = {1};
        int wins = 0;
        for (int i = 0; i < SHAKES; i++) {
            wins += attempt_with_solution(&shipped->scene, &shipped->scene, 2, &random);
        }
        print_message("%s: %d of %d shaken solutions win\n", shipped->name, wins, SHAKES);
        require(10 * wins >= 7 * SHAKES, "%s needs too steady a hand", shipped->name);
    }
}

TEST(a_random_scribble_seldom_wins)
{
    size_t total = 0;
    ARRAY_EACH (const Shipped, shipped, puzzles) {
        Random random = {2};
        size_t wins = 0;
        for (int i = 0; i < SCRIBBLES; i++) {
            wins += attempt_scribble(&shipped->scene, &random);
        }
        print_message("%s: %zu of %d scribbles win\n", shipped->name, wins, SCRIBBLES);
        total += wins;
    }
    require(10 * total < puzzles.count * SCRIBBLES, "%zu scribbles won", total);
}

TEST(no_solution_wins_more_than_two_other_puzzles)
{
    ARRAY_EACH (const Shipped, donor, puzzles) {
        int wins = 0;
        ARRAY_EACH (const Shipped, other, puzzles) {
            if (other != donor &&
                attempt_with_solution(&other->scene, &donor->scene, 0, &(Random){0})) {
                print_message("the solution of %s also wins %s\n", donor->name, other->name);
                wins++;
            }
        }
        require(wins <= 2, "the solution of %s wins %d others", donor->name, wins);
    }
}

int main(int count, char **arguments)
{
    pattern = count > 1 ? arguments[1] : pattern;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_words_and_its_limits),
        cmocka_unit_test(untouched_none_is_won_and_each_solution_keeps_the_rules_and_wins),
        cmocka_unit_test(each_solution_can_be_drawn_with_the_tools),
        cmocka_unit_test(each_solution_needs_things_to_fall),
        cmocka_unit_test(each_solution_forgives_a_shaky_hand),
        cmocka_unit_test(a_random_scribble_seldom_wins),
        cmocka_unit_test(no_solution_wins_more_than_two_other_puzzles),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
