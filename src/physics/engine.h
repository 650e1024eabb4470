/* Chipmunk2D as this room sees it: its headers, and the passage between its vectors and ours. */
#pragma once

#include <chipmunk/chipmunk_private.h>

#include "base/pose.h"
#include "scene/input.h"

#define TICK (1.0 / TICKS_PER_SECOND)

/* Four short steps with few iterations hold piles and hinges better than one with many. */
enum { LEAST_STEPS = 4 };
#define LONGEST_STEP (TICK / LEAST_STEPS)

/* The gravity that hands and motors are made strong enough for, even where there is less. */
#define USUAL_GRAVITY 1000.0

static inline cpVect to_cp(Vec2 v)
{
    return cpv(v.x, v.y);
}

static inline Vec2 from_cp(cpVect v)
{
    return vec2(v.x, v.y);
}
