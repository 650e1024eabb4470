/* How lit a point is, from geometry alone, so that it does not depend on any picture's size. */
#pragma once

#include "optics/light_scene.h"

typedef struct {
    Vec2 at;
    Id carrier;    /* the occluder that it sees through, or NO_ID */
    double radius; /* above 0, it takes the mean over a disc */
    Rgb light;     /* the answer */
} Probe;

/* Sets each probe's `light` to what the light map holds there, before that is capped at 1, plus
 * the sun's white light. Over a disc each point is capped first, as the map shows it.
 * `scratch` is left as it was found. */
void reading_take(Arena *scratch, const LightScene *light_scene, const Light *lights,
                  size_t light_count, Sun sun, Probe *probes, size_t probe_count);
