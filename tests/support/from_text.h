/* Scenes and worlds for tests, written as short scene files. In the text ' stands for ", and the
 * braces and the version are left out. A text that does not load aborts, with its error. */
#pragma once

#include "world/world.h"

Scene scene_from_text(Arena *arena, const char *text);
World *world_from_text(const char *text);

/* Only changes the quotes. */
const char *json_from_text(Arena *arena, const char *text);

void world_run(World *world, double seconds);

/* The stroke in play with this name, or NULL. */
const FrameStroke *world_stroke_named(World *world, const char *name);

/* The world as it would be saved. */
const char *world_text(World *world, Arena *arena);
