/* All that a Physics holds, for the files of this room. */
#pragma once

#include "physics/collision/broadphase.h"
#include "physics/forces.h"
#include "physics/solver/solver.h"

typedef struct {
    StrokeCollider *collider; /* or NULL */
    Vec2 anchor;              /* in its coordinates */
    Vec2 target;
    cpConstraint *pivot; /* NULL until a step needs it */
} MouseJoint;

struct Physics {
    bool version_1; /* it steps as release 1 did: see version1/solve.h */
    Space space;
    Solver solver;
    Forces forces;

    /* In order of id. */
    ColliderList colliders;
    BodyList bodies;
    JointList joints;

    JointList ropes;

    Arena links; /* of each body's list of joints */
    MouseJoint mouse;

    BodyList awake;
    bool space_current; /* it holds just these and their constraints */
    bool unreported;    /* a sync has left motions that the next step must write */
    bool ropes_settled;
    bool coupled; /* the last tick stepped water too */

    Broadphase broadphase;
    Pairs pairs;
    double last_step;

    ImpactArray impacts;
    IdPairs touching, touching_before; /* in this tick and the last */
    Arena scratch;
};
