/* The water that a scene opens with. In play it belongs to the world, as poses do. */
#pragma once

#include "base/box.h"
#include "base/error.h"

/* What one drop stands for in a file, px^2. */
enum { SCENE_DROP_AREA = 36 };

typedef struct {
    Vec2 at, velocity;
} SceneDrop;

typedef ARRAY(SceneDrop) SceneDropArray;

typedef struct {
    ARRAY(Box) fill; /* each becomes drops wherever it is clear of ink */
    SceneDropArray drops;
    bool asleep;
} SceneWater;

static inline bool scene_water_is_dry(const SceneWater *water)
{
    return water->fill.count + water->drops.count == 0;
}

/* A copy in `arena`. */
SceneWater scene_water_clone(Arena *arena, SceneWater water);

/* Errors begin with the place, under `name`: "water.fill[2]". */
bool scene_water_check(const char *name, const SceneWater *water, Error *error);

/* Whether a box may be filled, by itself. Errors begin with `key`. */
bool scene_water_check_fill(const char *key, Box box, Error *error);
