/* The pictures that a scene file names by paths relative to itself. */
#pragma once

#include "base/error.h"
#include "scene/settings.h"

/* Reads those that `settings` names into `arena`. Errors begin with the place. */
bool pictures_load(Arena *arena, const char *scene_path, Settings *settings, Error *error);

/* How a scene file kept at `scene_path` must name the picture. */
const char *picture_path_from(Arena *arena, const Picture *picture, const char *scene_path);
