/* Puzzles that came from elsewhere, as a file or a link. A copy of each is kept, to be listed. */
#pragma once

#include "app/folders.h"
#include "scene/scene.h"

const char *friends_folder(Arena *arena, const ToyFolders *folders);

/* Keeps an untouched puzzle, unless the very same is there already. Gives its file, or NULL. */
const char *friends_keep(Arena *arena, const ToyFolders *folders, const Scene *puzzle,
                         Error *error);
