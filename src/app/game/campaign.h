/* A folder of puzzles in order of name, in chapters, with what the player has won of them. */
#pragma once

#include "app/game/scores.h"
#include "ui/screens/milestone.h"

typedef struct {
    const char *path, *title;
    const char *chapter; /* or NULL */
    int stars;
    unsigned challenges, met;
} ListedPuzzle;

typedef struct {
    ARRAY(ListedPuzzle) puzzles;
    ChapterMap map; /* neighbours with the same `chapter` are one */
} Campaign;

/* It reads every file, and lives in `arena`. One that cannot be read goes by its name. */
Campaign campaign_read(Arena *arena, const char *folder, const Scores *scores);

/* What a win of this puzzle leads to. A chapter, or the game, ends with its last puzzle, and also
 * with the `first_win` that leaves none of it unsolved. */
Milestone campaign_milestone(const Campaign *campaign, const char *path, bool first_win);
