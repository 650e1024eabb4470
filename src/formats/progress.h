/* The player's best result in each puzzle, kept in a small versioned file. Errors begin with the
 * file's name. */
#pragma once

#include <stdint.h>

#include "formats/file.h"

typedef struct {
    const char *name;
    uint32_t stars; /* 1 to 3 */
    double ink;     /* the least that has won it */
    unsigned met;   /* the challenges that any win has met */
} Achievement;

/* Lives in an arena. A zeroed Progress has nothing won. */
typedef ARRAY(Achievement) Progress;

/* A file that does not exist gives no progress, and succeeds. After a failure the file is damaged
 * or from a newer version, and should not be saved over. */
bool progress_load(Arena *arena, const char *path, Progress *progress, Error *error);

/* The same for bytes in hand. The error has no name in front. */
bool progress_read(Arena *arena, Bytes text, Progress *progress, Error *error);

/* A failure leaves the old file whole. */
bool progress_save(const Progress *progress, const char *path, Error *error);

/* NULL if that puzzle has not been won. */
const Achievement *progress_find(const Progress *progress, const char *name);

/* Notes a win, keeping the most stars and the least ink so far. Returns whether either is new. */
bool progress_record(Arena *arena, Progress *progress, const char *name, int stars, double ink);

/* Adds to the challenges met in a puzzle that has been won. */
void progress_meet(Progress *progress, const char *name, unsigned challenges);
