/* A point at which two colliders touch. It remembers its force from one substep to the next. */
#pragma once

#include "physics/body.h"

/* Ink this near to other ink is in contact with it, px. The solver lets it close the gap. */
#define SKIN 0.1

typedef struct {
    StrokeCollider *a, *b;
    Vec2 at;                 /* midway between their surfaces, in the scene */
    Vec2 normal;             /* from `a` to `b` */
    double gap;              /* negative where they overlap */
    double radii;            /* of the two quads together */
    Vec2 local;              /* `at`, in the coordinates of `a` */
    uint32_t feature;        /* a hash of the corner and the quad that make it */
    bool crossed;            /* the centre lines of the two meet somewhere */
    bool corner_a, corner_b; /* it is at a corner of that one, and not along a side */

    double force, friction; /* along the normal and across it, in the last substep */
    double assumed;         /* the force that that substep began from */
} ContactPoint;

typedef ARRAY(ContactPoint) ContactPointArray;
