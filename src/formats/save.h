/* Writes scenes and replays. Numbers are lossless and the same in every locale, so reading a
 * saved scene and saving it again gives the same bytes. */
#pragma once

#include "base/error.h"
#include "scene/input.h"

/* The file's text, in `arena`. `path` is where it will be kept, which decides how its pictures
 * are named; with NULL they keep the paths that they were read with. */
const char *save_scene_text(Arena *arena, const Scene *scene, const char *path);
const char *save_replay_text(Arena *arena, const Replay *replay, const char *path);

/* The text for a link or a page: of the replay, or of its scene if it has no ticks and no inputs.
 * NULL if it is past a limit, so that it could not be opened. */
const char *save_shared_text(Arena *arena, const Replay *replay, Error *error);

/* A failure leaves the old file whole. The first takes what save_scene_text gave. */
bool save_text(const char *text, const char *path, Error *error);
bool save_scene(const Scene *scene, const char *path, Error *error);
bool save_replay(const Replay *replay, const char *path, Error *error);
