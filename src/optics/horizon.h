/* A coarse record of how far an eye can still see at each pseudo-angle, which lets whole occluders
 * be skipped. It may call a hidden thing visible, but never the reverse. */
#pragma once

#include "optics/pseudo_angle.h"

typedef struct {
    double *distances; /* nothing is seen beyond these */
    int bin_count;     /* a power of two */
} Horizon;

/* Open as far as `reach`, over the pseudo-angles from 0 to `last`. It is finer for more occluders.
 */
Horizon horizon_create(Arena *arena, size_t occluder_count, double last, double reach);

/* Records unbroken ink, no further away than `distance`, from one pseudo-angle to a greater one,
 * which may be past a full turn. */
void horizon_block(Horizon horizon, double from, double to, double distance);

/* Whether all between two such pseudo-angles, and no nearer than `distance`, is surely hidden. */
bool horizon_covers(Horizon horizon, double from, double to, double distance);

/* Whether a circle is surely hidden. Its centre is `distance` from the eye, at the origin. */
bool horizon_hides(Horizon horizon, Vec2 center, double distance, double radius);
