/* The rasteriser's two inner loops, which work on a cell of eight pixels at a time. They give the
 * same bytes on every processor. */
#pragma once

#include "base/simd_dispatch.h"
#include "canvas/figure.h"

/* A row of a tile is 64 cells, so one word says which of them were touched. */
enum { CELL = 8, CELLS_IN_ROW = 64 };

/* The squared distance of a pixel that no segment has come near. */
#define FAR 1e36F

typedef struct {
    float squared_distance[CELL]; /* to the nearest segment */
    float place[CELL];            /* of that segment's nearest point, among the shading's colours */
    float winding_change[CELL];   /* from the pixel before, averaged over the pixel */
} Cell;

typedef struct {
    uint64_t touched; /* a bit for each cell */
    float winding;    /* left of the first pixel */
    Cell cells[CELLS_IN_ROW];
} Row;

/* A segment, placed so that pixels' centres are at whole numbers. */
typedef struct {
    float x, y, dx, dy;
    float inverse_squared_length; /* 0 for a point */
    float place, place_change;
} RasterSegment;

/* A figure's numbers in the form that colouring a cell wants. */
typedef struct {
    float half_width, rim;
    float peak; /* a line thinner than a pixel covers no more of one than this */
    bool filled;
    Rgb core, outline;
    float core_alpha, outline_alpha;
    Color interior; /* of a filled figure, away from its edge */
    Shading shading;
} Brush;

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float within(float value, float limit)
{
    return smaller(larger(value, 0), limit);
}

typedef struct {
    /* Touches one column of cells, from row `top` up to `bottom`, and notes where the segment is
     * the nearest so far. */
    void (*measure)(const RasterSegment *segment, Row *rows, int column, int top, int bottom);
    /* Paints a cell over its pixels. `fill` is how much of each is inside the closed line. */
    void (*color)(const Brush *brush, const Cell *cell, const float *fill, Color *pixels);
} RasterKernels;

extern const RasterKernels RASTER_KERNELS_BASELINE, RASTER_KERNELS_AVX2;

/* The fastest that this processor can run. */
static inline const RasterKernels *raster_kernels_best(void)
{
    return SIMD_CHOOSE(RASTER_KERNELS);
}
