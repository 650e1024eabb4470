/* The shadows of one frame, as shapes that are ready to be filled into any band of a picture. */
#pragma once

#include "base/workers.h"
#include "lighting/beam_fill.h"
#include "lighting/caustic_map.h"
#include "lighting/shadow_raster.h"
#include "world/frame.h"

/* A lamp or the sun. Each has its own memory, so that what a frame needs does not depend on which
 * thread casts what. */
typedef struct {
    Arena memory;
    ShadowRaster direct, smooth; /* at pixel centres for the map, and anti-aliased for the scene */
    BeamFill beams;
    RibbonFill ribbons;
    Rgb color; /* once it is clear of ink */
} CastLight;

/* A zeroed one is empty. It keeps its memory from frame to frame. */
typedef struct {
    ARRAY(CastLight) lights; /* grows to the most that any frame has had */
    size_t lamp_count;       /* the first are lamps */
    const CastLight *sun;    /* or NULL */
    CausticGrid grid;
    Arena memory;
    Arena scratch[WORKERS_MAX]; /* for tracing beams and ribbons */
} LightCast;

/* For a picture of that size, every pixel of which is in the scene. The frame may lack lamps that
 * cannot show: the budget is shared among `lamps_in_all`, so that it is the same in any view. */
void light_cast_frame(LightCast *cast, Workers *workers, const Frame *frame, size_t lamps_in_all,
                      Camera camera, int width, int height);

/* A share of 1 or more inside the ink that is not glass, and yet may hold light: lamps' carriers,
 * and all that the edge of a ribbon may overlap. */
ShadowRaster light_cast_clear_ink(LightCast *cast, const Frame *frame, Camera camera, int height);

void light_cast_free(LightCast *cast);
