/* The scene's walls: one thick fixed line, just outside its left, bottom and right sides. */
#pragma once

#include "physics/collision/collider.h"

/* A zeroed one is no walls. */
typedef struct {
    StrokeCollider *collider; /* its id is NO_ID */
    InkShape *shape;
    Vec2 size;
} Walls;

/* Makes them match the settings. Returns any that they replace, marked as leaving, to be freed when
 * the sync is over. */
Walls walls_renew(Walls *walls, const Settings *settings);

void walls_free(Walls *walls);
