/* Adds reflected and tinted light to a light map. */
#pragma once

#include "base/camera.h"
#include "optics/beam.h"

/* A rectangle of a picture, as one plane of floats a channel. */
typedef struct {
    float *red, *green, *blue; /* each points at pixel (left, top) */
    size_t stride;             /* floats from row to row; at least the width rounded up to 8 */
    int left, top, width, height;
} BeamTarget;

/* Adds the beams' light at each pixel's centre. Threads may fill separate targets at once. */
void beam_fill(BeamArray beams, Camera camera, BeamTarget target);
