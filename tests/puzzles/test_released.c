/* A puzzle that was stored with release 1 is still won by its solution, and its stars are kept. */
#include "support/check.h"

#include "app/game/campaign.h"
#include "app/game/solution.h"
#include "puzzles/collection.h"

TEST(each_stored_solution_still_wins)
{
    Arena arena = {0};
    const Collection puzzles = collection_read(&arena, "tests/data/release-1/puzzles");
    assert_int_equal(puzzles.count, 27);
    ARRAY_EACH (const NamedPuzzle, puzzle, puzzles) {
        Error error;
        require(solution_check(&puzzle->scene, &error), "%s: %s", puzzle->name, error.message);
    }
    arena_free(&arena);
}

/* The file gives the 27 puzzles one, two and three stars in turn. */
TEST(a_finished_game_shows_all_its_stars_in_the_shipped_campaign)
{
    const ToyFolders folders = {.data = SOURCE_DIR "/tests/data/release-1/finished"};
    Scores scores = {.folders = &folders};
    Error error;
    require(scores_refresh(&scores, &error), "%s", error.message);
    Arena arena = {0};
    const Campaign campaign = campaign_read(&arena, SOURCE_DIR "/assets/puzzles", &scores);
    assert_true(campaign.puzzles.count >= 27);
    for (size_t i = 0; i < campaign.puzzles.count; i++) {
        assert_int_equal(campaign.puzzles.items[i].stars, i < 27 ? i % 3 + 1 : 0);
    }
    arena_free(&arena);
    scores_free(&scores);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_solution_still_wins),
        cmocka_unit_test(a_finished_game_shows_all_its_stars_in_the_shipped_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
