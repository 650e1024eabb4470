/* The light of all the ribbons, on a grid of cells that is usually coarser than the pixels. Steep
 * ribbons are filled along its rows and the others along its columns, and then it is stretched over
 * the picture. */
#pragma once

#include "base/camera.h"
#include "base/workers.h"
#include "lighting/caustic_kernels.h"
#include "optics/caustics/ribbon.h"

typedef struct {
    int cell;          /* its side, in pixels */
    int width, height; /* in cells; whole numbers of eights */
    Camera camera;     /* from the scene to cells, whose centres are at whole numbers */
} CausticGrid;

typedef struct {
    int first, end;
} LineSpan;

/* One light's ribbons, ready to be filled into a grid: the flat ones, then the steep. A zeroed one
 * is empty. */
typedef struct {
    struct {
        RibbonRun *runs;
        LineSpan *lines; /* that each crosses */
        size_t count;
    } ways[2];
} RibbonFill;

typedef struct {
    const RibbonFill *fill;
    Rgb color_and_halo[2];
} CausticLight;

/* A zeroed one is dark. */
typedef struct {
    CausticGrid grid;
    const CausticKernels *kernels;
    Strip *strips;              /* of columns */
    Strip scratch[WORKERS_MAX]; /* of rows */
} CausticMap;

/* For a picture of that size. A `fine` grid, which a laser needs, has cells of half the side. */
CausticGrid caustic_grid(Camera camera, int width, int height, bool fine);

RibbonFill ribbon_fill_prepare(Arena *arena, RibbonArray ribbons, CausticGrid grid);

static inline size_t ribbon_fill_count(const RibbonFill *fill)
{
    return fill->ways[0].count + fill->ways[1].count;
}

/* The map lives in `arena`. */
CausticMap caustic_map_fill(Arena *arena, Workers *workers, CausticGrid grid,
                            const CausticLight *lights, size_t light_count);

void caustic_map_add_light(const CausticMap *map, const Band *band, int worker);
