/* How wet each place is: the drops, blurred onto a grid. Its contours are found by marching
 * squares. Only the tiles of the grid that have drops exist, so spray over a vast scene is cheap.
 */
#pragma once

#include "base/box.h"
#include "water/drop.h"

typedef ARRAY(Vec2Array) LoopArray;

/* Closed lines around the drops, which `bounds` holds, with the water on their right. */
LoopArray field_contours(DropArray drops, Box bounds, Arena *arena);
