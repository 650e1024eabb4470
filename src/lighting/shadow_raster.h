/* Turns a glow's shapes into the share of its light at each pixel's centre, band by band.
 *
 * Where an edge crosses a row it leaves a step, and summing along the row fills the shapes.
 * Crossings are found in doubles, so shapes that meet along a line leave no seam. */
#pragma once

#include "base/camera.h"
#include "lighting/light_kernels.h"
#include "optics/glow.h"

typedef struct RasterEdge RasterEdge;

/* A zeroed one has nothing in any band. */
typedef struct {
    Glow glow;
    Camera camera;
    int first_band, end_band;
    const RasterEdge *edges;
    uint32_t *crossing;  /* the edges that cross each band, with each wedge's together */
    size_t *band_starts; /* in `crossing`, for each of those bands and one more */
} GlowRaster;

/* Columns from `first` up to `end`. */
typedef struct {
    int first, end;
} ColumnSpan;

/* Sorts out the edges for a picture of that height, in `arena`. */
GlowRaster glow_raster_prepare(Arena *arena, const Glow *glow, Camera camera, int height);

/* The same glow with its hard shadows anti-aliased. One that is soft already comes back as it is.
 */
GlowRaster glow_raster_smooth(Arena *arena, const GlowRaster *raster, int height);

/* Adds the glow to the band's share steps, and says which columns then hold any. */
ColumnSpan glow_raster_steps(const GlowRaster *raster, const LightKernels *kernels,
                             const Band *band);

/* Adds the glow's light to the band, and `halo` times its halo. */
void glow_raster_add_light(const GlowRaster *raster, const LightKernels *kernels, const Band *band,
                           Rgb halo);
