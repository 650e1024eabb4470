/* Bent light, the slow and sure way: single rays from all over a lamp's disc and spectrum, through
 * true circles and straight sides, each leaving its light in the cells that it crosses. */
#pragma once

#include "optics/light_scene.h"

/* A circle if it has a radius, and otherwise a triangle that goes clockwise. */
typedef struct {
    Vec2 points[3];
    double radius;
    Surface surface;
    double index, dispersion;
} Solid;

typedef struct {
    int columns, rows;
    double cell; /* its side */
    Rgb *light;
} PhotonGrid;

/* Adds the light that has met a surface, or all of it if `with_direct`. */
void photon_trace(const PhotonGrid *grid, const Solid *solids, size_t solid_count, Light light,
                  bool with_direct);
