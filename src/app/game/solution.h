/* A puzzle and its solution: playing it back, taking it from a player's win, and checking it. */
#pragma once

#include "world/world.h"

/* The puzzle before anyone played it: without what they drew, or their progress. Its arrays are in
 * `arena`, and it shares the rest. */
Scene solution_untouched(Arena *arena, const Scene *puzzle);

/* A new world of that, with the solution added at time 0. NULL if the rules do not allow it. */
World *solution_play(const Scene *puzzle, Error *error);

/* The same with what shows that a challenge can be met. */
World *solution_play_proof(const Scene *puzzle, Challenge challenge, Error *error);

/* The inputs that make these pours, in `arena`. */
InputLog solution_pouring(Arena *arena, const PourArray *pours);

/* Leaves none of them marked `drawn`. */
void solution_unmark(Items *items);

/* The puzzle that `played` began as, in `arena`, with what was drawn in it as the solution. This
 * restarts `played`. */
Scene solution_take(Arena *arena, World *played);

/* Steps the world until it is won, or at rest, or has had the time that a solution is allowed. */
void solution_play_out(World *world);

/* Whether it is then won. Destroys the world. */
bool solution_run(World *world);

/* Whether the solution wins within the time allowed and meets the challenges, and the untouched
 * puzzle is not won. The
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
