/* What goes into a link or a page. */
#pragma once

#include "app/game/game.h"

/* The replay so far; or else, with no ticks, the scene as it stands or the puzzle untouched. */
bool sharing_take(Arena *arena, const Game *game, bool as_replay, Replay *shared, Error *error);

/* Makes the scene's text need no file beside it, by putting its pictures into it. Every page has
 * the examples' pictures, so those in `examples` are only named; it may be NULL. */
bool sharing_embed_pictures(Arena *arena, const char *examples, Settings *settings, Error *error);

/* A saved file as it should be downloaded: itself, or if it names pictures, a copy that holds them.
 */
const char *sharing_portable_file(Arena *arena, const ToyFolders *folders, const char *path);
