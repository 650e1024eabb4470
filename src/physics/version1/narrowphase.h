/* Version 1's narrowphase: finds which quads overlap, for Chipmunk to find their contact points. */
#pragma once

#include "physics/collision/pairs.h"
#include "physics/space.h"

/* As narrowphase_look_ahead. */
void version1_look_ahead(Pairs *pairs, Pair *pair, double distance);

/* Updates the gap after the colliders have moved, and appends the quads that overlap. If there are
 * any and the pair is not yet noted, `deepest` is where. */
bool version1_measure(Pairs *pairs, Pair *pair, TouchArray *touches, Contact *deepest);
