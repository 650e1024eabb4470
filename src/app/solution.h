/* A puzzle and its solution: playing it back, taking it from a player's win, and checking it. */
#pragma once

#include "world/world.h"

/* The puzzle before anyone played it: without what they drew, or their progress. Its arrays are in
 * `arena`, and it shares the rest. */
Scene solution_untouched(Arena *arena, const Scene *puzzle);

/* A new world of that, with the solution added at time 0. NULL if the rules do not allow it. */
World *solution_play(const Scene *puzzle, Error *error);

/* The puzzle that `played` began as, in `arena`, with what was drawn in it as the solution. This
 * restarts `played`. */
Scene solution_take(Arena *arena, World *played);

/* Whether the world is won within the time that a solution is allowed. Destroys the world. */
bool solution_run(World *world);

/* Whether the solution wins within the time allowed, and the untouched puzzle does not. The
 * message is for the puzzle's maker. */
bool solution_check(const Scene *puzzle, Error *error);

/* The same check, a tick at a time. Give it the puzzle and zero the rest. */
typedef struct {
    const Scene *puzzle;
    World *world;
    bool solved; /* that world has the solution in it; the untouched one comes first */
    int ticks;
    bool passed;
} SolutionCheck;

/* Returns whether there is more to do. Once there is not, `passed` or `error` says how it went. */
bool solution_check_advance(SolutionCheck *check, Error *error);
