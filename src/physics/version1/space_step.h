/* Lets the Chipmunk space take one step, with the quads that are listed as touching. */
#pragma once

#include "physics/space.h"

/* Gives the bodies the velocities that they will next move with. */
void version1_space_step(Space *space, Vec2 gravity, double step);

/* Drops every contact of the colliders marked `stale`, whose bodies may then be freed. */
void version1_forget_stale(Space *space);
