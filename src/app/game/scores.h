/* The stars and challenges won in the shipped puzzles and in friends', kept in the player's data
 * folder. */
#pragma once

#include "app/folders.h"
#include "formats/progress.h"

/* Give it the folders and zero the rest. */
typedef struct {
    const ToyFolders *folders;
    Arena arena;
    Progress progress;
} Scores;

/* Both first take in what the file has, which another toy may have added to. If it cannot be read
 * they fail, and leave it as it is; the wins of this run are remembered all the same. */
bool scores_refresh(Scores *scores, Error *error);
bool scores_record(Scores *scores, const char *puzzle_path, Achievement win, Error *error);

/* It has no stars if it has not been won. */
Achievement scores_best(const Scores *scores, const char *puzzle_path);

void scores_free(Scores *scores);
