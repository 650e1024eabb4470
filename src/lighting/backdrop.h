/* A scene's pictures, stretched over it in front of the sky, and uncovered by light. */
#pragma once

#include "base/camera.h"
#include "lighting/light_kernels.h"
#include "lighting/sky.h"
#include "scene/settings.h"

typedef struct {
    const Image *image;
    const uint32_t *across, *down; /* for each column and row, its place in 256ths of a pixel */
    bool turns_back;               /* `across` falls somewhere, which the kernel cannot follow */
} Stretched;

typedef struct {
    Stretched dark, lit;
    bool is_pair;   /* or else one picture, which is dark for want of light */
    bool shows_sky; /* through its clear parts */
    int width;
} Backdrop;

static inline bool backdrop_is_wanted(const Settings *settings)
{
    return settings->lit.image.pixels != NULL || settings->dark.image.pixels != NULL;
}

Backdrop backdrop_prepare(Arena *arena, const Settings *settings, Camera camera, int width,
                          int height);

/* Makes `exposure` yield, in place of colours, how far each channel is uncovered. */
void backdrop_expose(const Backdrop *backdrop, const Sky *sky, Exposure *exposure);

/* In pixels, for each thread that reveals. */
size_t backdrop_scratch_size(const Backdrop *backdrop);

/* Turns row `y` of that exposure into colours. `sky` is that row with no backdrop, and is read only
 * if it shows. */
void backdrop_reveal(const Backdrop *backdrop, const LightKernels *kernels, int y,
                     const Color *uncovered, const Color *sky, Color *scratch, Color *row);
