/* Rectangles that line up with the axes. Their edges count as inside. */
#pragma once

#include "base/vec2.h"

typedef struct {
    Vec2 min, max;
} Box;

static inline Box box_at(double x, double y, double width, double height)
{
    return (Box){{x, y}, {x + width, y + height}};
}

/* Holds nothing, and becomes the first point that is included. */
static inline Box box_empty(void)
{
    return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline Box box_include(Box box, Vec2 point)
{
    return (Box){{lesser(box.min.x, point.x), lesser(box.min.y, point.y)},
                 {greater(box.max.x, point.x), greater(box.max.y, point.y)}};
}

static inline Box box_grow(Box box, double margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

static inline Box box_around(Vec2 center, double radius)
{
    return box_grow((Box){center, center}, radius);
}

static inline Vec2 box_size(Box box)
{
    return vec2_sub(box.max, box.min);
}

static inline Vec2 box_center(Box box)
{
    return vec2_lerp(box.min, box.max, 0.5);
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool box_contains(Box box, Vec2 point)
{
    return box_overlaps(box, (Box){point, point});
}
