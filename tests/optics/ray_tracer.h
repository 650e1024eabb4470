/* The light at a point, the slow and sure way: send rays from it in every direction, bounce each
 * off every edge in turn, and add up the chords that they cut from the light's disc. */
#pragma once

#include "support/sketch.h"

/* The light must have a radius, and both it and the point must be clear of ink. */
Rgb ray_tracer_lamp(OccluderEdgeArray edges, Light light, Vec2 point);

Rgb ray_tracer_sun(OccluderEdgeArray edges, Sun sun, Vec2 point);
