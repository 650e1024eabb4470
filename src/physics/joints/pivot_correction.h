/* A Chipmunk constraint that closes the slip in a pivot by moving its bodies, and leaves them no
 * speed. A pivot's own way is to speed them together, which feeds a loaded chain with energy until
 * it thrashes. */
#pragma once

#include "physics/chipmunk.h"

/* Takes that job from `pivot`, which must come before it in the space. Free it with
 * cpConstraintFree.
 *
 * A body moves straight for a substep, and so off the circle that its pin allows. Bringing it back
 * costs a little speed each time. If it `follows_curves`, it is aimed along the chord instead, and
 * loses nothing (the method known as SHAKE). */
cpConstraint *pivot_correction_create(cpConstraint *pivot, bool follows_curves);

/* What it aims for, of `b` against `a`. */
cpVect pivot_closing_velocity(const cpPivotJoint *pivot);
