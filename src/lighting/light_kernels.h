/* The inner loops of lighting. Their results differ between processors by well under one level of
 * a picture. Positions are pixels, and a run of columns is from `first` up to `end`. */
#pragma once

#include <stdbool.h>

#include "base/image.h"
#include "base/simd_dispatch.h"
#include "lighting/packed_light.h"
#include "optics/beam.h"

enum { EXPOSED_TOGETHER = 4 };

/* A wedge's own coordinates at the top pixel of column `first`. */
typedef struct {
    int first, end;
    float along, aside;
    float axis_x, axis_y;
    float sharpness;
} WedgeRun;

/* A lamp, and the way from it to the top pixel of column `first`, both in reaches. */
typedef struct {
    int first, end;
    float x, y;
    float pixel; /* the size of one */
    Rgb color, halo;
    int halo_first, halo_end; /* the halo adds nothing to other columns */
} LampRun;

/* One beam's way across one band. */
typedef struct {
    const Beam *beam;
    Rgb color, halo;           /* already tinted */
    Vec2 origin, across, down; /* in the beam's frame: the top pixel of column 0, and the steps */
    Column from, to;           /* in each row, the columns from one up to the other are lit */
    int first, end;            /* the same for all the rows together */
} BeamRun;

/* What is under the lamps' light, for each channel, before the tone curve. */
typedef struct {
    Column shade[3];            /* with no sun */
    Column sunlit[3];           /* what the whole sun adds */
    Column twilight[3];         /* what a low sun adds to its own side of the sky */
    const float *twilight_side; /* how much of that each column gets */
    bool is_night;              /* so that there is no sun and no twilight */
    float gain;                 /* of the lamps' light */
    const Column *seen;         /* what the fog lets through, or NULL for all */
    bool keeps_seen;            /* as alpha, which is otherwise opaque */
} Exposure;

typedef struct {
    /* Sums the sign steps, and adds the wedge to the share steps. */
    void (*add_wedge)(const Band *band, const WedgeRun *run);
    /* Sums the share steps, and adds that share of the lamp to the light. */
    void (*add_lamp)(const Band *band, const LampRun *run);
    void (*add_beam)(const Band *band, const BeamRun *run);
    /* Sums the share steps as the sun's, and turns the band into dithered pixels: all its rows,
     * and its width rounded up to EXPOSED_TOGETHER. Leaves the light there zero, and a record of
     * every second column in `packed`. */
    void (*expose)(const Band *band, const Exposure *exposure, const Image *rows,
                   PackedColumn *packed);
    /* Mixes two rows, `share` 256ths of the way from the first. */
    void (*blend)(const Color *above, const Color *below, uint32_t share, int width, Color *row);
    /* Samples a row at rising places, which are in 256ths of its pixels. */
    void (*stretch)(const Color *source, const uint32_t *places, int width, Color *row);
    /* Shows `lit` by each channel of `uncovered`, and `dark`, which may be NULL, by what the
     * strongest channel leaves of its alpha. */
    void (*reveal)(const Color *uncovered, const Color *dark, const Color *lit, int width,
                   Color *row);
} LightKernels;

extern const LightKernels LIGHT_KERNELS_BASELINE, LIGHT_KERNELS_AVX2;

/* The fastest that this processor can run. */
static inline const LightKernels *light_kernels_best(void)
{
    return SIMD_CHOOSE(LIGHT_KERNELS);
}

static inline int band_stride(int width)
{
    return (width / BAND_ROWS + 1) * BAND_ROWS;
}
