/* The first layer of a picture: sky or backdrop, lamps, sun and fog, at every pixel. */
#pragma once

#include "base/camera.h"
#include "base/image.h"
#include "base/workers.h"
#include "lighting/light_kernels.h"
#include "world/frame.h"

typedef struct Lighting Lighting;

typedef enum {
    LIGHTING_SCENE, /* through the tone curve, over the sky */
    LIGHTING_MAP    /* the lamps' light alone, as bytes; black inside ink, but for glass */
} LightingMode;

/* The light that fell on one place. */
typedef struct {
    Rgb lamps;  /* to within 2%; reflected and tinted light count, and so does a scene's halo */
    float sun;  /* the share of the sun that it sees */
    float seen; /* what the fog lets through: 0 black, 1 clear */
} LightSample;

/* The workers must outlive it. */
Lighting *lighting_create(Workers *workers);
void lighting_destroy(Lighting *lighting);

/* For comparing kernels: it starts with the fastest. */
void lighting_use_kernels(Lighting *lighting, const LightKernels *kernels);

/* Works out the shadows in the part of a frame that is `shown`, which may reach past the scene. The
 * frame must last until it is shaded. */
void lighting_cast(Lighting *lighting, const Frame *frame, Box shown, Camera camera, int width,
                   int height);

/* Then sets every pixel of `target`, which has that size. Outside what is shown it is
 * lampblack, or black in the map. */
void lighting_shade(Lighting *lighting, LightingMode mode, const Image *target);

/* After shading a picture that is then enlarged: how many of its pixels span one of those that
 * lighting_sample is asked about. It starts at 1. */
void lighting_set_resolution(Lighting *lighting, double resolution);

/* After shading, and from any thread: the light at a pixel, or at the nearest one there is. Only
 * even columns are recorded, and each stands for the next as well. */
LightSample lighting_sample(const Lighting *lighting, Vec2 pixel);
