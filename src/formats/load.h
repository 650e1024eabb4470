/* Opens any file that holds a scene: a scene file, a replay, or a level or pack of another game.
 * What comes out is valid, and lives in `arena`. Errors and warnings begin with the file's name,
 * and an error ends with the first few warnings. */
#pragma once

#include "base/error.h"
#include "scene/input.h"

typedef struct {
    Replay replay; /* with an empty log unless the file is a replay */
    Warnings warnings;
    bool native; /* a plain scene file, which saving may overwrite */
} Loaded;

/* `level` picks from a pack, counting from 1; any other file has just level 1. */
bool load_file(Arena *arena, const char *path, int level, Loaded *loaded, Error *error);

/* The same for bytes in hand. `name` stands for the file in messages, and pictures are looked
 * for beside it. */
bool load_bytes(Arena *arena, const char *name, const void *bytes, size_t size, int level,
                Loaded *loaded, Error *error);

typedef ARRAY(const char *) LevelNames;

/* The names to show for a file's levels, in order. */
bool load_level_names(Arena *arena, const char *path, LevelNames *names, Error *error);

/* The name to show for a file: no folder, extension or leading number, and spaces between words. */
const char *load_shown_name(Arena *arena, const char *path);

typedef ARRAY(const char *) Folders;

/* The folders, if any, in which an installed copy of Numpty Physics and its player keep levels. */
Folders load_installed_folders(Arena *arena);

/* Whether the path's extension is one that load_file knows, in any letter case. */
bool load_knows(const char *path);

/* Whether it is that of an SVG drawing. */
bool load_is_drawing(const char *path);
