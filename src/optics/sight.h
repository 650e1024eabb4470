/* What one point sees: the exact visibility polygon. */
#pragma once

#include "optics/light_scene.h"

typedef struct {
    Vec2 from;
    double direction, spread; /* degrees; a spread of 360 looks all around */
    double reach;             /* ink wholly beyond this may be left out; may be INFINITY */
    Id ignores;               /* an occluder to look through, or NO_ID */
    bool glass_blocks;
} Viewpoint;

/* The part of the light scene's bounds that is seen, as a polygon in `arena`, in angle order. A
 * cone's begins with its apex, if that is within the bounds. It is empty from inside ink. Nothing
 * is reflected. The bounds may be any box, so one around the viewpoint gives the whole fan. */
Vec2Array sight_polygon(Arena *arena, const LightScene *light_scene, Viewpoint viewpoint);
