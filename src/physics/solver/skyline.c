#include "physics/solver/skyline.h"

Skyline skyline_create(Arena *arena, const size_t *first, size_t count)
{
    const Skyline matrix = {count, first, ARENA_TAKE(arena, double *, count)};
    for (size_t i = 0; i < count; i++) {
        matrix.rows[i] = ARENA_NEW(arena, double, i - first[i] + 1);
    }
    return matrix;
}

/* It leaves L below the diagonal, and one over D on it: 0 for an equation that is omitted. */
void skyline_factor(const Skyline *matrix, bool *omitted, double tolerance)
{
    for (size_t i = 0; i < matrix->count; i++) {
        const size_t first = matrix->first[i];
        for (size_t j = first; j < i; j++) {
            double sum = *skyline_at(matrix, i, j);
            for (size_t k = first > matrix->first[j] ? first : matrix->first[j]; k < j; k++) {
                sum -= *skyline_at(matrix, i, k) * *skyline_at(matrix, j, k);
            }
            *skyline_at(matrix, i, j) = sum;
        }
        double *diagonal = skyline_at(matrix, i, i);
        double pivot = *diagonal;
        for (size_t j = first; j < i; j++) {
            double *entry = skyline_at(matrix, i, j);
            const double share = *entry * *skyline_at(matrix, j, j);
            pivot -= share * *entry;
            *entry = share;
        }
        omitted[i] = omitted[i] || !(pivot > tolerance * *diagonal);
        *diagonal = omitted[i] ? 0 : 1 / pivot;
    }
}

void skyline_solve(const Skyline *factors, double *values)
{
    for (size_t i = 0; i < factors->count; i++) {
        for (size_t j = factors->first[i]; j < i; j++) {
            values[i] -= *skyline_at(factors, i, j) * values[j];
        }
    }
    for (size_t i = 0; i < factors->count; i++) {
        values[i] *= *skyline_at(factors, i, i);
    }
    for (size_t i = factors->count; i-- > 0;) {
        for (size_t j = factors->first[i]; j < i; j++) {
            values[j] -= *skyline_at(factors, i, j) * values[i];
        }
    }
}
