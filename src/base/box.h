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

static inline Box box_of_segment(Vec2 a, Vec2 b)
{
    return box_include((Box){a, a}, b);
}

static inline Box box_of_points(const Vec2 *points, size_t count)
{
    Box box = box_empty();
    for (size_t i = 0; i < count; i++) {
        box = box_include(box, points[i]);
    }
    return box;
}

/* The least that holds both. */
static inline Box box_join(Box a, Box b)
{
    return (Box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                 {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

/* Where they overlap. If they do not, its size is negative. */
static inline Box box_common(Box a, Box b)
{
    return (Box){{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
                 {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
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

/* The point of the box that is nearest to `point`. */
static inline Vec2 box_nearest(Box box, Vec2 point)
{
    return vec2(clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y));
}

/* Clockwise from the top left, and then that corner again. */
typedef struct {
    Vec2 points[5];
} BoxCorners;

static inline BoxCorners box_corners(Box box)
{
    return (BoxCorners){
        {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min}};
}
