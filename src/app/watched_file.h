/* Remembers what a file held, to tell when another window or program has changed it. */
#pragma once

#include <sys/stat.h>

#include "formats/file.h"

/* Zeroed, it watches nothing, and nothing ever changes. */
typedef struct {
    Arena arena;
    const char *path;
    Bytes bytes;
    struct stat status; /* when it was last read */
} WatchedFile;

typedef enum { FILE_SAME, FILE_CHANGED, FILE_GONE } FileChange;

/* Both are copied. `bytes` are what was just read from the file, or written to it. */
void watched_file_set(WatchedFile *file, const char *path, Bytes bytes);
void watched_file_free(WatchedFile *file);

/* Reads the file and compares. One that cannot be read has changed. */
FileChange watched_file_compare(WatchedFile *file);

/* Whether it may have changed since it was last compared. Cheap enough for every frame. */
bool watched_file_was_touched(const WatchedFile *file);
