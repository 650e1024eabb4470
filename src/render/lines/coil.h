/* The wire of a spring: a helix, seen a little from one end so that its turns show as loops. */
#pragma once

#include "scene/items.h"

#define COIL_WIRE_WIDTH 2.0

/* From one of its anchors to the other, in `arena`. */
Vec2Array coil_wire(Arena *arena, const Joint *spring);
