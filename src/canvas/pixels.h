/* Whole pixels: rectangles of them, and the mixing of their colours. */
#pragma once

#include "base/box.h"
#include "base/image.h"

/* From `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} Region;

/* Every pixel that the box touches, of those that any picture could have. */
static inline Region region_covering(Box box)
{
    const double side = 1 << 20;
    return (Region){(int)clamp(box.min.x, 0, side), (int)clamp(box.min.y, 0, side),
                    (int)ceil(clamp(box.max.x, 0, side)), (int)ceil(clamp(box.max.y, 0, side))};
}

static inline Region region_common(Region a, Region b)
{
    return (Region){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right,
                    a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool region_is_empty(Region region)
{
    return region.left >= region.right || region.top >= region.bottom;
}

static inline Box region_box(Region region)
{
    return (Box){{region.left, region.top}, {region.right, region.bottom}};
}

enum { PIXEL_WHOLE = 256 };

/* `share` of the way, out of PIXEL_WHOLE, from one colour to another; alpha too. */
static inline Color pixel_mix(Color from, Color to, uint32_t share)
{
    const uint32_t pair = 0x00FF00FF;
    const uint32_t halves = 0x00800080;
    const uint32_t rest = PIXEL_WHOLE - share;
    const uint32_t low = (from & pair) * rest + (to & pair) * share + halves;
    const uint32_t high = (from >> 8 & pair) * rest + (to >> 8 & pair) * share + halves;
    return (low >> 8 & pair) | (high & ~pair);
}

/* `color`, by its alpha, over `coverage` (0 to 1) of a pixel. */
static inline Color pixel_over(Color under, Color color, float coverage)
{
    const float share = coverage * (float)(color >> 24) * ((float)PIXEL_WHOLE / 255);
    return pixel_mix(under, color | COLOR_BLACK, (uint32_t)lrintf(share));
}

static inline Color color_blend(Color from, Color to, double share)
{
    return pixel_mix(from, to, (uint32_t)lrint(PIXEL_WHOLE * clamp(share, 0, 1)));
}

/* Towards black, keeping `share` of its brightness and all of its alpha. */
static inline Color color_dim(Color color, double share)
{
    return color_blend(color & COLOR_BLACK, color, share);
}
