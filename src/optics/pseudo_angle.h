/* A pseudo-angle sorts directions as the angle does, but needs no trigonometry. It rises clockwise
 * from 0 along +x, by 1 for each quarter turn, and never by more than 1 for each radian. Within a
 * quarter the direction is linear in it, so it can serve as the slope of an envelope. */
#pragma once

#include "base/vec2.h"

enum { PSEUDO_ANGLE_FULL_TURN = 4 };

/* How many times its pseudo-angle's direction a vector is. */
static inline double pseudo_angle_depth(Vec2 v)
{
    return fabs(v.x) + fabs(v.y);
}

/* From 0 to 4, for any vector but zero. */
static inline double pseudo_angle_of(Vec2 v)
{
    const double share = v.x / pseudo_angle_depth(v);
    return v.y >= 0 ? 1 - share : 3 + share;
}

/* For a pseudo-angle from 0 to 4. */
static inline Vec2 pseudo_angle_direction(double pseudo_angle)
{
    return pseudo_angle <= 2 ? vec2(1 - pseudo_angle, 1 - fabs(1 - pseudo_angle))
                             : vec2(pseudo_angle - 3, fabs(pseudo_angle - 3) - 1);
}
