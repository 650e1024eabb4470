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

#define UNMOVED ((Transform){.turn = {1, 0}})

static inline cpVect to_cp(Vec2 v)
{
    return cpv(v.x, v.y);
}

static inline Vec2 from_cp(cpVect v)
{
    return vec2(v.x, v.y);
}

/* `v`, shortened if it is longer than `most`. */
static inline Vec2 vec2_at_most(Vec2 v, double most)
{
    return vec2_dot(v, v) > most * most ? vec2_scale(v, most / vec2_length(v)) : v;
}

/* Takes the coordinates that `inner` places into those that `outer` places. */
static inline Transform transform_within(Transform outer, Transform inner)
{
    return (Transform){transform_undo(outer, inner.offset), vec2_unrotate(inner.turn, outer.turn)};
}
