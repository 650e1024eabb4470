/* Chipmunk2D as this room sees it: its headers, and the passage between its vectors and ours. */
#pragma once

#include <chipmunk/chipmunk_private.h>

#include "base/pose.h"
#include "scene/input.h"

#if CP_VERSION_MAJOR != 7 || CP_VERSION_MINOR != 0
#error                                                                                             \
    "This room uses the private structs of Chipmunk2D 7.0, and these headers are another version."
#endif
_Static_assert(sizeof(cpFloat) == sizeof(double), "Chipmunk2D must be built with doubles");

/* Ends the program with a message if the library that was loaded is not a 7.0 too. */
void chipmunk_check_version(void);

#define TICK (1.0 / TICKS_PER_SECOND)

/* Four short steps with few iterations hold piles and hinges better than one with many. */
enum { LEAST_SUBSTEPS = 4 };
#define LONGEST_SUBSTEP (TICK / LEAST_SUBSTEPS)

/* Resting ink sinks in this far, px, which keeps its contacts from flickering. */
#define SLOP 0.15

/* The share of a deeper overlap that is undone each second, as a rate of decay. */
#define PARTING_RATE 30.0

/* The gravity that mouse joints and motors are made strong enough for, even where there is less. */
#define USUAL_GRAVITY 1000.0

/* The square of a spin, for aiming a point along the chord of its curve. From 0.05 to 0.15 radians
 * a substep it fades to nothing, as such a spin is too quick to follow. That loses energy, and
 * never gains it. */
static inline double followed_spin_squared(double spin, double step)
{
    return spin * spin * (1 - smoothstep(0.05, 0.15, fabs(spin) * step));
}

static inline cpVect to_cp(Vec2 v)
{
    return cpv(v.x, v.y);
}

static inline Vec2 from_cp(cpVect v)
{
    return vec2(v.x, v.y);
}
