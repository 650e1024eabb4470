/* The part of a line segment that lies within a box. */
#pragma once

#include "base/box.h"

/* The part of a segment from share `from` to share `to`. There is none if `from` is the greater. */
typedef struct {
    double from, to;
} Portion;

static inline Portion portion_between(Portion portion, double start, double end, double low,
                                      double high)
{
    if ((start < low && end < low) || (start > high && end > high)) {
        return (Portion){1, 0};
    }
    if (start < low || start > high) {
        portion.from = greater(portion.from, (clamp(start, low, high) - start) / (end - start));
    }
    if (end < low || end > high) {
        portion.to = lesser(portion.to, (clamp(end, low, high) - start) / (end - start));
    }
    return portion;
}

/* The part of a-b that is within `box`. */
static inline Portion portion_within(Vec2 a, Vec2 b, Box box)
{
    const Portion rows = portion_between((Portion){0, 1}, a.y, b.y, box.min.y, box.max.y);
    return rows.from > rows.to ? rows : portion_between(rows, a.x, b.x, box.min.x, box.max.x);
}
