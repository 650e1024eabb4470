/* The light kernels a pixel at a time, in plain C, to hold the vector ones to. */
#pragma once

#include "lighting/light_kernels.h"

extern const LightKernels LIGHT_KERNELS_SCALAR;
