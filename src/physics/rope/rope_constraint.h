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

    JacobianArray jacobians;
    double mass, curving;
    double paying_out, drawing_in; /* px/s that it may lengthen by, and must shorten by */
    double impulse, correction;    /* so far in this step */
} RopeConstraint;

void rope_constraint_open(RopeConstraint *rope, const Space *space, const RopePath *path,
                          double length);
void rope_constraint_close(RopeConstraint *rope);
