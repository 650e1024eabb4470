/* A puzzle that was stored with release 1 is still won by its solution. */
#include "support/check.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_stored_solution_still_wins)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
