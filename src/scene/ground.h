/* Ground that runs off a side of the scene is taken to go on for ever. */
#pragma once

#include "scene/items.h"

static inline bool stroke_is_ground(const Stroke *stroke)
{
    return stroke->ground && stroke->fixed && stroke->filled && !stroke->decor;
}

/* A ground's polygon, in `arena`, with each edge that closes it off beyond a side of `scene` moved
 * out to that side of `wanted`, unless it is there already. */
Vec2Array ground_extended(Arena *arena, Vec2Array polygon, Box scene, Box wanted);
