/* The light map is worked out one band of rows at a time, which stays in the cache. A band is
 * stored column by column, so that a vector's lanes are pixels of neighbouring rows. Thin shapes
 * then cost the same at any angle, and running along the rows is a plain sum. */
#pragma once

#include <stdalign.h>

#include "base/color.h"

enum { BAND_ROWS = 8 };

typedef struct {
    alignas(32) float row[BAND_ROWS];
} Column;

/* Each array has a column to spare beyond `width`, and is then rounded up to a multiple of
 * BAND_ROWS. */
typedef struct {
    int top, width;
    Column *red, *green, *blue; /* the light so far */
    /* How the share of one light changes from each column to the next, and the same for the sign
     * of one wedge. Whatever sums them leaves them zero. */
    Column *share_steps, *sign_steps;
} Band;

/* Sets one row of a red, a green and a blue column. */
static inline void columns_set_row(Column columns[3], int row, Rgb light)
{
    columns[0].row[row] = light.r;
    columns[1].row[row] = light.g;
    columns[2].row[row] = light.b;
}
