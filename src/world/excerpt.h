/* Parts of a world: what is joined to what, and copies that can stand by themselves. */
#pragma once

#include "world/joint_graph.h"
#include "world/world.h"

/* The strokes in play among `ids`, and those that are joined to them. Sorted, in `arena`. */
IdArray excerpt_joined(Arena *arena, const World *world, const IdArray *ids, Joined how);

/* These items, sorted, with all that their strokes hold: at rest, as they stand, and in `arena`.
 * A joint to fixed ink that is left behind is tied to the background instead, and one to loose ink
 * is left out. */
Items excerpt_take(Arena *arena, World *world, const IdArray *ids);

/* Around the ink of items that are in the scene's coordinates; or if there is none, their anchors.
 */
Box excerpt_bounds(const Items *items);
