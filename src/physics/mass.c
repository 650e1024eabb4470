/* What strokes weigh. */
#include "physics/physics.h"

/* 100 px are a metre and the scene is 10 cm deep, so this is water, in kg a px^2. */
static const double WATER = 0.01;

/* About that of wood. */
static const double USUAL_DENSITY = 0.6;

/* In version 1, kg for each px of the square root of the area. */
static const double VERSION_1_MASS = 0.3;

double live_stroke_mass(const LiveStroke *live, const Settings *settings)
{
    const Stroke *stroke = live->stroke;
    const double area = greater(live->shape->area, 1);
    if (stroke->mass > 0) {
        return stroke->mass;
    }
    if (stroke->density > 0) {
        return WATER * stroke->density * area;
    }
    return settings->version == 1 ? VERSION_1_MASS * sqrt(area) : WATER * USUAL_DENSITY * area;
}
