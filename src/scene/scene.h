/* The document: what the author meant, with nothing derived. A Scene is a view into an arena and
 * needs no freeing of its own. */
#pragma once

#include "scene/scene_water.h"
#include "scene/settings.h"

/* What the fog remembers: for each cell of a grid over the scene, row by row, the most light
 * that it has had, from 0 to FOG_LEVELS - 1. With no `levels`, nothing has been seen. */
typedef struct {
    int columns, rows;
    const uint8_t *levels;
} FogMemory;

enum { FOG_LEVELS = 16 };

typedef struct {
    Settings settings;
    Items items;
    FogMemory seen;
    SceneWater water;
    /* What a restart lays out instead, unless this is dry: the water before it ran out. */
    SceneWater home_water;
    /* The strokes that have left the scene, and all that they hold, which a restart brings back.
     * These may refer to the strokes of `items`. */
    Items fallen;
    uint32_t goals_reached; /* how many of them left as goals that a token touched */
} Scene;

/* Empty, with the file format's defaults. */
Scene scene_default(void);

/* A copy in `arena`. */
FogMemory fog_memory_clone(Arena *arena, FogMemory seen);

/* A copy in `arena` that shares nothing with the original. */
Scene scene_copy(Arena *arena, const Scene *scene);

/* The same, but numbered afresh from 1: its items, then the fallen, then the solution. So a scene
 * has the same ids however it was built. It must be valid. */
Scene scene_clone(Arena *arena, const Scene *scene);

/* The same scene with only the names of its pictures, which is far quicker to copy. */
Scene scene_without_pixels(const Scene *scene);

/* Its items and its fallen together, in `arena`. They share the originals' text and points. */
Items scene_all_items(Arena *arena, const Scene *scene);
