/* A stand-in for the angle that needs no trigonometry. It rises clockwise from 0 along +x, by 1
 * for each quarter turn, and never by more than 1 for each radian. Within a quarter the direction
 * is linear in it, so it can serve as the slope of an envelope. */
#pragma once

#include "base/vec2.h"

enum { BEARING_FULL_TURN = 4 };

/* How many times its bearing's direction a vector is. */
static inline double bearing_depth(Vec2 v)
{
    return fabs(v.x) + fabs(v.y);
}

/* From 0 to 4, for any vector but zero. */
static inline double bearing_of(Vec2 v)
{
    const double share = v.x / bearing_depth(v);
    return v.y >= 0 ? 1 - share : 3 + share;
}

/* For a bearing from 0 to 4. */
static inline Vec2 bearing_direction(double bearing)
{
    return bearing <= 2 ? vec2(1 - bearing, 1 - fabs(1 - bearing))
                        : vec2(bearing - 3, fabs(bearing - 3) - 1);
}
