/* Fog of war: how much of each pixel shows, from what is lit now and what was lit before. */
#pragma once

#include "base/camera.h"
#include "lighting/band.h"
#include "scene/scene.h"

/* Where a row or column of pixels falls in the memory's grid. */
typedef struct {
    int cell;
    float share; /* of the way to the next */
} FogMaskPlace;

typedef struct {
    int columns;
    const float *remembered; /* how much of each cell shows, with a spare row and column */
    const FogMaskPlace *across, *down;
} FogMask;

/* For a picture of that size, which is a whole number of bands each way. */
FogMask fog_mask_prepare(Arena *arena, FogMemory memory, Vec2 scene_size, Camera camera, int width,
                         int height);

/* From 0 for black to 1 for clear, at every pixel of a band's whole stride, by the light in it. */
void fog_mask_seen_in_band(const FogMask *fog_mask, const Band *band, Column *seen);
