/* Seeded scribbles, and a scene in which many of them fall into a pile. */
#pragma once

#include "base/random.h"
#include "scene/scene.h"

enum { SCRIBBLE_SEGMENTS = 12 };

/* The y of the centre line of a pile's floor. */
#define PILE_FLOOR 700.0

/* A wandering loose stroke with no id, whose centre line just fits in the circle. */
Stroke pile_scribble(Arena *arena, Random *random, Vec2 center, double radius, double width);

/* A valid 1280 by 720 scene. Its first stroke is a fixed floor with two walls, and then come
 * `count` scribbles in rows above it, none touching. About 160 are in view at the start. */
Scene pile_scene(Arena *arena, size_t count, double width, uint64_t seed);

/* A pile of 100, with eight lamps of the default size and reach in two rows across its way down. */
Scene pile_lit_scene(Arena *arena);
