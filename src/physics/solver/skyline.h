/* Solves equations whose matrix is symmetric and positive, and mostly zero far from its diagonal,
 * by the LDL form of Cholesky's method. Each row is kept only from its first entry that is not zero
 * (skyline storage), so the work on a chain grows only as its length. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef struct {
    size_t count;
    const size_t *first; /* for each row, its first column; no more than the row's own number */
    double **rows;       /* rows[i][j - first[i]], for j from first[i] to i */
} Skyline;

/* All zeros, in `arena`. It refers to `first`. */
Skyline skyline_create(Arena *arena, const size_t *first, size_t count);

/* `column` is from the row's first up to the row. */
static inline double *skyline_at(const Skyline *matrix, size_t row, size_t column)
{
    return &matrix->rows[row][column - matrix->first[row]];
}

/* Factors it in place, without the equations that are `omitted`. It omits too each that follows
 * from the earlier ones, to within the share `tolerance` of its diagonal. */
void skyline_factor(const Skyline *matrix, bool *omitted, double tolerance);

/* Turns the right-hand sides into the unknowns. Those that were omitted are 0. */
void skyline_solve(const Skyline *factors, double *values);
