/* Turns a figure into anti-aliased pixels, one tile of the picture at a time.
 *
 * Each segment first leaves its mark on the pixels near it: how far away it is and, if the figure
 * is filled, the area that it sweeps. Then each pixel is coloured once, from its depth within the
 * figure, so a translucent line does not darken where it joins or crosses itself. */
#pragma once

#include "canvas/pixels.h"
#include "canvas/raster_kernels.h"

enum { TILE_WIDTH = CELL * CELLS_IN_ROW, TILE_HEIGHT = 32 };

/* Scratch memory for one thread. */
typedef struct Raster Raster;

Raster *raster_create(const RasterKernels *kernels);
void raster_destroy(Raster *raster);

/* Paints the part of a figure that is in `region`, which is within `target` and is no larger than
 * a tile. */
void raster_paint(Raster *raster, const Figure *figure, Region region, const Image *target);
