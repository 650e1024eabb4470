#include "base/random.h"
#include "physics/solver/skyline.h"
#include "support/check.h"

enum { SIZE = 24 };

/* Each equation couples a few unknowns near its own, and the last repeats the one before. The
 * matrix is the products of these, as a solver's is. */
static void make_matrix(Random *random, double dense[SIZE][SIZE], size_t first[SIZE])
{
    double rows[SIZE][SIZE] = {0};
    for (size_t i = 0; i + 1 < SIZE; i++) {
        rows[i][random_below(random, i + 1)] = random_between(random, -1, 1);
        rows[i][i] = random_between(random, 1, 2);
    }
    memcpy(rows[SIZE - 1], rows[SIZE - 2], sizeof rows[0]);
    for (size_t i = 0; i < SIZE; i++) {
        first[i] = i;
        for (size_t j = SIZE; j-- > 0;) {
            dense[i][j] = 0;
            for (size_t k = 0; k < SIZE; k++) {
                dense[i][j] += rows[i][k] * rows[j][k];
            }
            first[i] = j < i && dense[i][j] != 0 ? j : first[i];
        }
    }
}

TEST(the_answer_satisfies_every_equation_that_is_not_omitted)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Arena arena = {0};
        double dense[SIZE][SIZE];
        size_t first[SIZE];
        make_matrix(&random, dense, first);
        const Skyline matrix = skyline_create(&arena, first, SIZE);
        double sides[SIZE];
        double values[SIZE];
        for (size_t i = 0; i < SIZE; i++) {
            for (size_t j = first[i]; j <= i; j++) {
                *skyline_at(&matrix, i, j) = dense[i][j];
            }
            sides[i] = values[i] = random_between(&random, -10, 10);
        }
        const size_t left_out = random_below(&random, SIZE - 2);
        bool omitted[SIZE] = {0};
        omitted[left_out] = true;
        skyline_factor(&matrix, omitted, 1e-9);
        skyline_solve(&matrix, values);
        for (size_t i = 0; i < SIZE; i++) {
            double sum = 0;
            for (size_t j = 0; j < SIZE; j++) {
                sum += dense[i][j] * values[j];
            }
            assert_int_equal(omitted[i], i == left_out || i == SIZE - 1);
            assert_near(omitted[i] ? values[i] : sum - sides[i], 0, 1e-9);
        }
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answer_satisfies_every_equation_that_is_not_omitted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
