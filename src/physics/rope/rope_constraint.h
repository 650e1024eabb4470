/* The Chipmunk constraint that keeps a path no longer than its rope. It pulls on both ends and
 * presses on every bend, without friction. */
#pragma once

#include "physics/jacobian.h"
#include "physics/rope/rope_path.h"
#include "physics/space.h"

typedef struct {
    cpConstraint base; /* first, so that Chipmunk's pointer to it leads here */
    const RopePath *path;
    double length;
    bool follows_curves; /* see joints/pivot_correction.h */

    LengthRow row;
    double mass;
    double correction; /* so far in this substep */
} RopeConstraint;

void rope_constraint_open(RopeConstraint *rope, const Space *space, const RopePath *path,
                          double length);
void rope_constraint_close(RopeConstraint *rope);
