/* Recognises a stroke that was drawn as a wheel. */
#pragma once

#include "ink/shape.h"

typedef struct {
    Vec2 hub;      /* in the shape's coordinates */
    double radius; /* from the hub to the nearest of the line; 0 if the shape is no wheel */
} Wheel;

/* A wheel is a small line that goes once, or nearly once, evenly around its middle. */
Wheel ink_wheel(const InkShape *shape);

/* The radius of the drum that winds on as much rope in a turn as the shape would. */
double ink_drum_radius(const InkShape *shape);
