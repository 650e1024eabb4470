/* Ways to try a puzzle. Each returns whether it was won within the time allowed. */
#pragma once

#include "base/random.h"
#include "scene/scene.h"

/* With the solution of `donor`, which may be the puzzle itself, simply added to the scene with no
 * rule asked, and each of its strokes shifted by up to `shake` px in x and in y. */
bool attempt_with_solution(const Scene *puzzle, const Scene *donor, double shake, Random *random);

/* With the solution drawn as a player must draw it, through the tools. */
bool attempt_by_hand(const Scene *puzzle);

/* With one random scribble, in one of the pens on offer. */
bool attempt_scribble(const Scene *puzzle, Random *random);
