/* Rubbing out part of a stroke. */
#pragma once

#include "world/placement/placement.h"

/* Takes away the ink within `radius` of a path. Each stroke that it touches gives way to what is
 * left of it, which moves on as it did. Joints, lamps and the like go to the nearest piece, unless
 * the ink that held them is gone. Welded ink stays welded where it still overlaps. A puzzle's own
 * ink is spared, and so is a fill that is too dense a scribble to cut. */
Placement placement_of_rubbing(Arena *arena, World *world, Vec2Array path, double radius);
