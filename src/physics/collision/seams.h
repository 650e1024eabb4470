/* A floor of several strokes has seams. What slides along it has sunk in a little, and so would
 * meet the corner of the next stroke as a step (a "ghost collision"). A corner of fixed ink that is
 * no higher than what the body already rests on is therefore taken as more of that surface. */
#pragma once

#include "physics/collision/contact_point.h"

/* Turns the normals of such contact points. `awake` has all their bodies, each at its `index`. */
void seams_smooth(ContactPointArray points, BodyList awake, Arena *scratch);
