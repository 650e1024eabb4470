/* The few colours that best stand for a picture. */
#pragma once

#include <stdbool.h>

#include "base/image.h"

/* One less than a GIF has, which leaves an index for transparency. */
enum { PALETTE_MOST = 255 };

/* Channel by channel, so that a search runs on vectors. Values are whole, from 0 to 255. */
typedef struct {
    float red[PALETTE_MOST + 1], green[PALETTE_MOST + 1], blue[PALETTE_MOST + 1];
    int count;
} Palette;

/* Here an Rgb holds bytes, from 0 to 255. */
static inline Rgb palette_bytes(Color color)
{
    return (Rgb){(float)(color >> 16 & 255), (float)(color >> 8 & 255), (float)(color & 255)};
}

static inline Rgb palette_entry(const Palette *palette, int index)
{
    return (Rgb){palette->red[index], palette->green[index], palette->blue[index]};
}

void palette_fit(Palette *palette, const Image *image);

/* The index of the entry nearest to `color`, whose channels may be from -1000 to 1000. */
int palette_nearest(const Palette *palette, Rgb color);
