/* The numbers that the light kernels, and their reference in the tests, work from. */
#pragma once

#include "lighting/band.h"

/* disc_share_beyond(t) is 1/2 - t p(t^2) to within 0.0005, and exactly so at 0 and 1. */
static const float CAP_POLYNOMIAL[] = {0.6401148F, -0.1399016F, 0.0671159F, -0.0673291F};

/* A halo fades out at 0.36 of its lamp's reach. */
static const float HALO_FADE = 1 / 0.36F;

/* Less of a lamp than this is the rounding error of summed steps. */
static const float FAINTEST_SHARE = 2e-5F;

/* Bayer's matrix, in 64ths of a level. Being fixed, it neither shimmers nor bloats a film. */
static const Column DITHER[BAND_ROWS] = {
    {{0, 48, 12, 60, 3, 51, 15, 63}}, {{32, 16, 44, 28, 35, 19, 47, 31}},
    {{8, 56, 4, 52, 11, 59, 7, 55}},  {{40, 24, 36, 20, 43, 27, 39, 23}},
    {{2, 50, 14, 62, 1, 49, 13, 61}}, {{34, 18, 46, 30, 33, 17, 45, 29}},
    {{10, 58, 6, 54, 9, 57, 5, 53}},  {{42, 26, 38, 22, 41, 25, 37, 21}},
};
