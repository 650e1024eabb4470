/* The raster kernels a pixel at a time, in plain C, to hold the vector ones to. */
#pragma once

#include "canvas/raster_kernels.h"

extern const RasterKernels RASTER_KERNELS_SCALAR;
