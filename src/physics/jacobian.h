/* For constraints on a length, as ropes and springs are. A Jacobian says how fast that length
 * changes with one body's velocity and spin, and so also how a pull along it moves the body. */
#pragma once

#include "physics/body.h"

/* A span that is shorter than this, px, counts as this long wherever it would be divided by. */
#define SHORTEST_SPAN 4.0

typedef struct {
    Body *body;
    Vec2 linear;
    double angular;
    double arm,
        span; /* the furthest from its centre that it is pulled, and the shortest span that does */
} Jacobian;

typedef ARRAY(Jacobian) JacobianArray;

/* What the solver knows of a constraint on a length, which has this as its user data. Its `impulse`
 * pulls, and is to make the length grow at `allowed` px/s, plus `compliance` times the impulse. */
typedef struct {
    JacobianArray jacobians;
    double impulse; /* so far in this substep */
    double least, most;
    double allowed, compliance;
    double drawing_in; /* px/s that it must shorten by, through a correction of position */
} LengthRow;

/* Counts in that the length grows by `linear` for each px that this point of the body moves. A body
 * that is NULL or asleep is ignored. */
void jacobians_add(JacobianArray *jacobians, Body *body, Vec2 point, Vec2 linear, double span);

/* The px/s that an impulse of 1 takes from the length's growth: one over the effective mass. */
double jacobians_give(const JacobianArray *jacobians);

/* How fast the length grows, by the bodies' velocities and by their corrections of position. */
double jacobians_speed(const JacobianArray *jacobians);
double jacobians_correction_speed(const JacobianArray *jacobians);

/* Shortens it, with an impulse on the velocities and another on the corrections. */
void jacobians_pull(const JacobianArray *jacobians, double impulse, double correction);
