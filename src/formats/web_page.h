/* One web page that plays a scene from disk. It is the web build's index.html, "the player", with
 * the scene's files added at its end. They are written in hexadecimal, so no title can be markup.
 */
#pragma once

#include "base/error.h"
#include "scene/input.h"

/* Where the player is for a program in this folder, installed or in its source tree; or NULL. */
const char *web_page_find_player(Arena *arena, const char *program_folder);

/* A replay with no ticks and no inputs is written as its scene. With a `player` of NULL this fails,
 * and says how to get one. */
bool web_page_write(const char *player, const Replay *replay, const char *path, Error *error);
