/* Adds reflected and tinted light to the light map. */
#pragma once

#include "base/camera.h"
#include "lighting/light_kernels.h"

typedef struct BeamFootprint BeamFootprint;

/* One light's beams, ready to be filled into any band of a picture. A zeroed one is empty. */
typedef struct {
    const BeamFootprint *footprints;
    size_t count;
} BeamFill;

/* The beams must outlive it. */
BeamFill beam_fill_prepare(Arena *arena, BeamArray beams, Camera camera);

/* Adds the light at each pixel's centre, for a source of this colour and halo. */
void beam_fill_add_light(BeamFill fill, const LightKernels *kernels, const Band *band, Rgb color,
                         Rgb halo);
