#include "canvas/enlarge.h"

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

/* Of two widened rows, `above` and `below`, makes the two that lie between them. */
static void fill_between(Color *restrict above, const Color *restrict below, Color *restrict second,
                         int width)
{
    for (int x = 0; x < width; x++) {
        second[x] = quarter_way(below[x], above[x]);
        above[x] = quarter_way(above[x], below[x]);
    }
}

void enlarge_twofold(const Image *small, const Image *large)
{
    /* Each small row is widened into the odd row of its pair, and waits there for the next. */
    widen_row(image_row(small, 0), image_row(large, 0), large->width);
    for (int y = 1; y < large->height; y += 2) {
        widen_row(image_row(small, y / 2), image_row(large, y), large->width);
        if (y >= 3) {
            fill_between(image_row(large, y - 2), image_row(large, y), image_row(large, y - 1),
                         large->width);
        }
    }
    if (large->height % 2 == 1 && large->height > 1) {
        widen_row(image_row(small, small->height - 1), image_row(large, large->height - 1),
                  large->width);
    }
}
