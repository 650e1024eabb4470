/* All the light that shadow shapes do not hold: what has met a mirror or glass, and the whole of a
 * parallel lamp's or of one inside a lens. The picture and the sensors both get it from here. */
#pragma once

#include "optics/beam.h"
#include "optics/caustics/caustics.h"

/* What the lights of one frame share. */
typedef struct {
    const LightScene *light_scene;
    LightBudget budget;
    Facets facets; /* empty if no light makes ribbons */
} Optics;

typedef struct {
    BeamArray beams;
    RibbonArray ribbons;
    bool holds_direct; /* so that the light casts no shadow shapes */
} IndirectLight;

/* `lights` includes the sun's disc, by day. */
Optics optics_prepare(Arena *arena, const LightScene *light_scene, LightBudget budget,
                      const Light *lights, size_t light_count);

/* The result is in `arena`. What is left in `scratch`, which may be the same, is not needed. */
IndirectLight optics_trace(Arena *arena, Arena *scratch, const Optics *optics, Source source);
