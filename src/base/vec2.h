/* Points and directions in the plane. Units are pixels, y points down, and so a positive angle
 * or cross product turns clockwise on screen. */
#pragma once

#include <stdbool.h>

#include "base/array.h"
#include "base/scalar.h"

typedef struct {
    double x, y;
} Vec2;

typedef ARRAY(Vec2) Vec2Array;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return vec2(v.x * factor, v.y * factor);
}

/* `from`, moved by `amount` times `direction`. */
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, double amount)
{
    return vec2_add(from, vec2_scale(direction, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double share)
{
    return vec2_along(from, vec2_sub(to, from), share);
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* `v` turned a quarter clockwise. */
static inline Vec2 vec2_perpendicular(Vec2 v)
{
    return vec2(-v.y, v.x);
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

static inline bool vec2_equal(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* The zero vector stays zero. */
static inline Vec2 vec2_unit(Vec2 v)
{
    const double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : v;
}

/* `v`, shortened if it is longer than `most`. */
static inline Vec2 vec2_at_most(Vec2 v, double most)
{
    return vec2_dot(v, v) > most * most ? vec2_scale(v, most / vec2_length(v)) : v;
}

static inline Vec2 vec2_from_degrees(double angle)
{
    return vec2(cos(radians(angle)), sin(radians(angle)));
}

static inline double vec2_degrees(Vec2 v)
{
    return degrees(atan2(v.y, v.x));
}

/* `v` turned by the angle of the unit vector `turn`. */
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn)
{
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline Vec2 vec2_unrotate(Vec2 v, Vec2 turn)
{
    return vec2_rotate(v, vec2(turn.x, -turn.y));
}
