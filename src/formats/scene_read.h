/* A scene file or a replay, from its text. */
#pragma once

#include "formats/file.h"
#include "formats/load.h"

/* What comes out is valid, but its pictures are only named. Errors and warnings begin with the
 * place. */
bool scene_read(Arena *arena, Bytes text, Loaded *loaded, Error *error);
