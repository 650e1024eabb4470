/* Placing what is pasted or duplicated. */
#pragma once

#include "world/placement/placement.h"

/* Adds valid items that refer only to each other, shifted by `shift`. If they would tangle with
 * other ink there, they go to the nearest clear place; if there is none, nothing is put. Names
 * that are taken are dropped, and strokes that pass through each other get a group of their own. */
Placement placement_of_copy(Arena *arena, World *world, const Items *items, Vec2 shift);
