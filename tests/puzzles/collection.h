/* A folder of puzzles, read whole. */
#pragma once

#include "scene/scene.h"

typedef struct {
    const char *name; /* of its file */
    Scene scene;
} NamedPuzzle;

typedef ARRAY(NamedPuzzle) Collection;

/* In order of name, from a folder of the source tree. The test fails on an error or a warning. */
Collection collection_read(Arena *arena, const char *folder);
