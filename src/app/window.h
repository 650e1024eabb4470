/* The toy itself: a window around a world. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *file;  /* NULL for the opening scene, "-" for standard input */
    int level;         /* of a pack, from 1 */
    int width, height; /* 0 for the default */
    bool paused;
} WindowOptions;

/* Returns the exit status, having printed any error. */
int window_run(const WindowOptions *options);
