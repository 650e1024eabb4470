/* What a puzzle allows its player, as far as the document can tell. */
#pragma once

#include "base/error.h"
#include "scene/edit.h"

/* A stroke costs its length, and at least its width. */
double rules_stroke_cost(const Stroke *stroke);

/* The ink in all these strokes and ropes, or only in those marked `drawn`. */
double rules_ink_in(const Items *items, bool drawn_only);

/* The ink that the player has used, and has left: INFINITY where there is no limit. */
double rules_ink_used(const Scene *scene);
double rules_ink_left(const Scene *scene);

/* The ink by which a win is judged. Ink that was erased may have done its work first, so this is
 * the most that was in use at once. */
double rules_ink_judged(const Scene *scene);

/* The most ink that earns three stars: about as little as the solution. */
double rules_three_star_ink(const Puzzle *puzzle);

enum { MOST_STARS = 3 };

/* 1 to MOST_STARS, for a win as things stand. */
int rules_stars(const Scene *scene);

/* Whether the player may make `edit`, which is valid and in scene coordinates: the tools on
 * offer, the ink, the no-draw zones, and hands off the puzzle's own pieces. The message is for
 * the player. Always true in a sandbox. */
bool rules_allow(const Scene *scene, const Edit *edit, Error *error);

/* Whether the player may put water, or a tap, in a box, which may be a point. */
bool rules_allow_water(const Scene *scene, Box box, Error *error);

/* Where a zone forbids ink. One that reaches the scene's edge goes on past it, or a drag that left
 * the window could go round. */
Box rules_zone_box(const Settings *settings, const Zone *zone);

/* Whether the player may set a stroke down at `pose`, as far as the no-draw zones go. */
bool rules_allow_at(const Scene *scene, const Stroke *stroke, Pose pose, Error *error);
