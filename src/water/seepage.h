/* Uplift. Real water seeps into the narrowest gap, and drops do not, so a cork on the bottom would
 * be held down for ever. A body that has such a gap beneath it, with water at both ends, is
 * therefore given at least the buoyancy that still water would give it. */
#pragma once

#include "water/barriers.h"
#include "water/grid.h"

/* Sets the uplift of each wet body among the barriers, which must be zero beforehand. */
void seepage_find(const DropGrid *grid, const Drop *drops, const Barriers *barriers, Vec2 gravity,
                  Arena *arena);
