/* Uplift. Real water seeps into the narrowest gap, and drops do not, so a cork on the bottom would
 * be held down for ever. Where loose ink lies against other ink, the pressure at the two ends of
 * the gap is therefore carried through it. */
#pragma once

#include "water/barriers.h"
#include "water/grid.h"

/* Sets the uplift of each wet body among the barriers, which must be zero beforehand. `pressure`
 * is each drop's, and `unit` turns that into a force on each px of edge. */
void seepage_find(const DropGrid *grid, const Drop *drops, const float *pressure, double unit,
                  const Barriers *barriers, Arena *arena);
