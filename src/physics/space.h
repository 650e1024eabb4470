/* The Chipmunk space. It holds only the bodies and constraints that are awake, and no shapes, since
 * by itself it would track every quad of the scene at every step. */
#pragma once

#include "physics/body.h"

/* Two quads that overlap. */
typedef struct {
    StrokeCollider *a, *b;
    uint32_t quad_a, quad_b;
    double bounce;
    bool jammed; /* they hold each other as they are, and do not push apart */
} Touch;

typedef ARRAY(Touch) TouchArray;

typedef struct {

    cpSpace *space;

    TouchArray touches; /* for version 1's next solve */
} Space;

void space_open(Space *space);
void space_close(Space *space);

/* The Chipmunk body for a collider, or for the background if that is NULL. */
cpBody *space_rigid(const Space *space, const StrokeCollider *collider);

/* What the next solves act on. A constraint keeps its impulse while it is out. */
void space_clear(Space *space);
void space_add_body(Space *space, Body *body);
void space_add_constraint(Space *space, cpConstraint *constraint);
