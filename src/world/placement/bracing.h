/* Ink that is pinned so that it cannot move is fixed ink by another name. */
#pragma once

#include "world/world.h"

/* False if the edit, which is in scene coordinates, would hold a loose stroke rigidly to the
 * background in a puzzle that offers no fixed ink. The message is for the player.
 *
 * The tools ask this and the world does not, so a stored solution or replay plays whatever it
 * braces. */
bool bracing_allow(World *world, const Edit *edit, Error *error);
