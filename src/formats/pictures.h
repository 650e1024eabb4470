/* The pictures of a scene file: PNGs that it names by paths relative to itself, or holds as data
 * URLs. Errors begin with the place. */
#pragma once

#include "formats/file.h"
#include "scene/input.h"

/* Reads those that `settings` names into `arena`. */
bool pictures_load(Arena *arena, const char *scene_path, Settings *settings, Error *error);

/* The same for an edit's, which must be data URLs. `pixels` counts those of one replay. */
bool pictures_unpack(Arena *arena, Pictures *pictures, size_t *pixels, Error *error);

/* Whether pictures_unpack would take all that the log's edits hold. */
bool pictures_check_log(const InputLog *log, Error *error);

/* Whether the path's extension is a picture's. */
bool picture_is_named(const char *path);

/* A backdrop that holds the PNG at `path` within itself. Errors begin with the file's name. */
bool picture_embed(Arena *arena, const char *path, Picture *picture, Error *error);

/* How a scene file kept at `scene_path` must name the picture. */
const char *picture_path_from(Arena *arena, const Picture *picture, const char *scene_path);
