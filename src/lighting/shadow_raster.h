/* Turns shadow shapes into the share of their light at each pixel's centre, band by band.
 *
 * Where an edge crosses a row it leaves a step, and summing along the row fills the shapes.
 * Crossings are found in doubles, so shapes that meet along a line leave no seam. */
#pragma once

#include "base/camera.h"
#include "lighting/light_kernels.h"
#include "optics/shadow_shapes.h"

typedef struct RasterEdge RasterEdge;

/* A zeroed one has nothing in any band. */
typedef struct {
    ShadowShapes shapes;
    Camera camera;
    int first_band, end_band;
    const RasterEdge *edges;
    uint32_t *crossing;  /* the edges that cross each band, with each wedge's together */
    size_t *band_starts; /* in `crossing`, for each of those bands and one more */
} ShadowRaster;

/* Columns from `first` up to `end`. */
typedef struct {
    int first, end;
} ColumnSpan;

/* Sorts out the edges for a picture of that height, in `arena`. */
ShadowRaster shadow_raster_prepare(Arena *arena, const ShadowShapes *shapes, Camera camera,
                                   int height);

/* The same shapes with their hard shadows anti-aliased. Soft ones come back unchanged. */
ShadowRaster shadow_raster_smooth(Arena *arena, const ShadowRaster *raster, int height);

/* Adds the shapes to the band's share steps, and says which columns then hold any. */
ColumnSpan shadow_raster_steps(const ShadowRaster *raster, const LightKernels *kernels,
                               const Band *band);

/* Adds the shapes' light to the band, and `halo` times their halo. */
void shadow_raster_add_light(const ShadowRaster *raster, const LightKernels *kernels,
                             const Band *band, Rgb halo);
