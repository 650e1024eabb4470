/* The hinges that a new stroke makes by where it is drawn. */
#pragma once

#include "world/placement/plan.h"

typedef struct {
    Joint joint; /* NO_ID stands for the new stroke; with an id, it replaces that pin */
    const FrameStroke *partner;
    double reach; /* how near a piece of the stroke must come to take it; INFINITY if enclosed */
    const FrameStroke *bearing; /* what the partner turns on, if the joint is a weld; or NULL */
} Hinge;

typedef ARRAY(Hinge) HingeArray;

/* The shift that puts the shape's hub on the pin that it is drawn around, if it is a wheel. */
Vec2 hinges_centering(const Plan *plan, const InkShape *shape);

/* To the strokes of the pins that it covers or circles, and by its ends if the scene says so. */
HingeArray hinges_of_new_stroke(const Plan *plan, const Stroke *stroke, const InkShape *shape);

/* For each stroke of the frame, whether these hinges keep it from colliding with the new one: the
 * partners, and the loose ink that is welded into one body with them. */
const bool *hinges_spare(const Plan *plan, HingeArray hinges);
