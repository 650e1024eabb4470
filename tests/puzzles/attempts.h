/* Ways to try a puzzle. Each returns whether it was won within the time allowed. */
#pragma once

#include "base/random.h"
#include "scene/scene.h"

/* With the solution of `donor`, which may be the puzzle itself, simply added to the scene with no
 * rule asked, and each of its strokes, taps and pours shifted by up to `shake` px in x and in y. */
bool attempt_with_solution(const Scene *puzzle, const Scene *donor, double shake, Random *random);

/* With the solution drawn as a player must draw it, through the tools. */
bool attempt_by_hand(const Scene *puzzle);

/* With one random scribble, in one of the pens on offer. */
bool attempt_scribble(const Scene *puzzle, Random *random);

/* With one click of a tool: OFFER_PEN for any of the pens on offer, OFFER_PIN, OFFER_LAMP, or
 * OFFER_WATER for a tap. */
bool attempt_click(const Scene *puzzle, Offer tool, Random *random);

/* A piece is what one gesture adds: a stroke, pin, rope, spring, lamp or tap, or all the pouring.
 * Gives how many the solution has, and how many of them it loses without. */
typedef struct {
    size_t pieces, needed;
} PieceCount;

PieceCount attempt_without_each_piece(const Scene *puzzle);
