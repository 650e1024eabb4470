/* Moves drops without letting any through ink (continuous collision detection). Pressure keeps
 * nearly all of them off, and this stops the rest at the ink's centre line. Each move is judged in
 * the barrier's own coordinates, so ink that sweeps over a drop is caught as well. */
#pragma once

#include "water/barriers.h"
#include "water/drop.h"

/* Moves each by its velocity for one step, while the barriers go from `place_before` to `place`.
 * No centre line was within its `clearance` at the start. */
void sweep_drops(DropArray drops, const float *clearance, const Barriers *barriers);
