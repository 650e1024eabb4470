/* A Chipmunk constraint that closes the slip in a pivot by moving its bodies, and leaves them no
 * speed. A pivot's own way is to speed them together, which feeds a loaded chain with energy until
 * it thrashes. */
#pragma once

#include "physics/chipmunk.h"

/* Takes that job from `pivot`, which must come before it in the space. Free it with
 * cpConstraintFree. */
cpConstraint *pivot_correction_create(cpConstraint *pivot);
