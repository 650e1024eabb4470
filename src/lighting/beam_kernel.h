/* The inner loop of beam_fill, as plain C and as AVX2: one beam's light across one band. */
#pragma once

#include "lighting/band.h"
#include "optics/beam.h"

typedef struct {
    const Beam *beam;
    Rgb color, halo;           /* already tinted */
    Vec2 origin, across, down; /* in the beam's frame: the top pixel of column 0, and the steps */
    Column from, to;           /* in each row, the columns from one up to the other are lit */
    int first, end;            /* the same for all the rows together */
} BeamRun;

void beam_kernel_plain(const Band *band, const BeamRun *run);

/* On x86-64 only. */
void beam_kernel_avx2(const Band *band, const BeamRun *run);
