/* The Chipmunk constraint that keeps a line no longer than its rope. It pulls on both ends and
 * presses on every bend, without friction. */
#pragma once

#include "physics/taut.h"

/* How the line's length changes with one body's velocity and spin. */
typedef struct {
    Body *body;
    Vec2 linear;
    double angular;
} Leverage;

typedef struct {
    cpConstraint constraint; /* first, so that Chipmunk's pointer to it leads here */
    const TautLine *line;
    double length;

    ARRAY(Leverage) leverages;
    double mass;
    double paying_out, drawing_in; /* px/s that it may lengthen by, and must shorten by */
    double impulse, correction;    /* so far in this step */
} Tension;

void tension_open(Tension *tension, const Space *space, const TautLine *line, double length);
void tension_close(Tension *tension);
