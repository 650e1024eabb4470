/* One allowance of work, which all the lights of a scene share. It is counted in steps and not in
 * time, and follows from what the scene holds and not from where things stand. So it is the same
 * in any window and on any machine, and does not change from frame to frame. */
#pragma once

#include "optics/light_scene.h"

typedef struct {
    /* Flat mirrors and tinting glass are followed exactly, as beams, while there are few. Each
     * light then has this share of what one alone would. At 0 they are left to the ribbons. */
    double beam_share;
    bool has_ribbons;    /* whether any light but a wholly traced one makes them */
    double coarseness;   /* of ribbons: 1 is finest */
    double ribbon_steps; /* for each light */
} LightBudget;

/* The sun counts as a light. */
LightBudget light_budget(const LightScene *light_scene, size_t light_count);
