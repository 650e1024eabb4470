/* A few single rays of a light, followed through mirrors and glass as a textbook draws them. */
#pragma once

#include "optics/caustics/source.h"
#include "optics/clip.h"

typedef struct {
    Segment ends;
    Rgb color;    /* what is left of white, or the pure colour of a band of the spectrum */
    double power; /* the share that mirrors, Fresnel's law and distance have left it at its start */
} RayLine;

typedef ARRAY(RayLine) RayLineArray;

/* At most `most` lines, in `arena`. Rays of a lamp or the sun that meet only ink are left out, but
 * not a parallel lamp's. */
RayLineArray ray_diagram(Arena *arena, const Facets *facets, Source source, size_t most);
