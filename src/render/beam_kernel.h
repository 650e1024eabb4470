/* The inner loop of beam_fill: one beam's light along one row of pixels. */
#pragma once

#include "optics/beam.h"

typedef struct {
    const Beam *beam;
    Vec2 origin, step;         /* in the beam's frame: the centre of pixel 0, and on to the next */
    float *red, *green, *blue; /* at pixel 0; padded to a multiple of 8 */
    int from, to;              /* the pixels to add to, `to` not included */
} BeamRow;

typedef void BeamKernel(const BeamRow *row);

void beam_kernel_plain(const BeamRow *row);

/* The quickest that this processor can run. */
BeamKernel *beam_kernel_best(void);
