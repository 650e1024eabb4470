/* Where the toy's files are, and what new ones are called. All paths live in the given arena. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *examples, *puzzles; /* shipped with the program, and never written to */
    const char *web_player;         /* the page that a shared scene is added to, or NULL */
    /* In the player's data folder. Each is made when it is first written to. */
    const char *data, *scenes, *pictures, *unsaved;
    /* Unsaved drawings are numbered from after this. Tabs of a browser learn of each other's files
     * too late to take turns, so each starts somewhere else. */
    int unsaved_numbers;
} ToyFolders;

typedef ARRAY(const char *) Paths;

/* The shipped files are in share/lampblack, under `program_folder` or beside it. The data folder
 * is lampblack in $XDG_DATA_HOME, or else in ~/.local/share. */
ToyFolders folders_find(Arena *arena, const char *program_folder);

/* Makes the folder, and those above it, if they are not there. */
bool folder_make(const char *folder, Error *error);

/* Links are followed. A device or a pipe is neither. */
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

/* What is in a folder, is not hidden and is wanted, by name. */
Paths folder_list_if(Arena *arena, const char *folder, bool (*wanted)(const char *path));

/* The files in a folder that may hold a scene, by name or with the newest first. */
Paths folder_list(Arena *arena, const char *folder);
Paths folder_list_newest(Arena *arena, const char *folder);

/* Whether the file is in that folder, by whatever links either is reached. */
bool folder_holds(const char *folder, const char *path);

/* A path in `folder` for a new file named after `title`, which may be any text or NULL. A number is
 * added if the name is taken. */
const char *path_unused(Arena *arena, const char *folder, const char *title, const char *extension);

/* The last part of a path, without its extension. */
const char *path_stem(Arena *arena, const char *path);
