/* What goes into a link or a page. */
#pragma once

#include "app/game.h"

/* The replay so far; or else, with no ticks, the scene as it stands or the puzzle untouched. */
bool sharing_take(Arena *arena, const Game *game, bool as_replay, Replay *shared, Error *error);

/* Text cannot hold a picture, but every page has the examples' pictures, under their bare names.
 * This renames those, and returns whether there is any other. */
bool sharing_name_pictures(const ToyFolders *folders, Settings *settings);
