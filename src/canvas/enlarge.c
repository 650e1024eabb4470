#include "canvas/enlarge.h"

#include <string.h>

/* Each byte's mean with the other's, rounded one way or the other so that two in turn cancel. */
static inline Color mean_down(Color a, Color b)
{
    return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1);
}

static inline Color mean_up(Color a, Color b)
{
    return (a | b) - (((a ^ b) & 0xFEFEFEFEU) >> 1);
}

/* A large pixel's centre is a quarter of the way from its own small pixel to the next. */
static inline Color quarter_way(Color own, Color next)
{
    return mean_up(own, mean_down(own, next));
}

static void widen_row(const Color *restrict small, Color *restrict large, ptrdiff_t width)
{
    large[0] = small[0];
    large[width - 1] = small[(width - 1) / 2];
    for (ptrdiff_t x = 0; x < (width - 1) / 2; x++) {
        large[2 * x + 1] = quarter_way(small[x], small[x + 1]);
        large[2 * x + 2] = quarter_way(small[x + 1], small[x]);
    }
}

/* Two widened rows become the two that lie between them. */
static void blend_rows(Color *restrict above, Color *restrict below, int width)
{
    for (int x = 0; x < width; x++) {
        const Color upper = above[x], lower = below[x];
        above[x] = quarter_way(upper, lower);
        below[x] = quarter_way(lower, upper);
    }
}

void enlarge_twofold(const Image *small, const Image *large)
{
    for (int y = 0; y < large->height; y += 2) {
        Color *row = image_row(large, y);
        widen_row(image_row(small, y / 2), row, large->width);
        if (y + 1 < large->height) {
            memcpy(image_row(large, y + 1), row, (size_t)large->width * sizeof *row);
        }
        if (y > 0) {
            blend_rows(image_row(large, y - 1), row, large->width);
        }
    }
}
