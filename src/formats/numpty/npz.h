/* Numpty Physics' packs: zip files of levels, which are only ever unpacked into memory. */
#pragma once

#include "formats/file.h"
#include "formats/load.h"

/* `level` counts from 1. Errors and warnings about it begin with its name in the pack. */
bool npz_load(Arena *arena, Bytes pack, int level, Loaded *loaded, Error *error);

bool npz_level_names(Arena *arena, Bytes pack, LevelNames *names, Error *error);
