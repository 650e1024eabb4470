/* What the interface cannot do by itself, because it touches files or the window. */
#pragma once

typedef enum {
    REQUEST_NEW,
    REQUEST_BROWSE,  /* show the list of scenes */
    REQUEST_PUZZLES, /* show the list of puzzles */
    REQUEST_HINT,
    REQUEST_SOLUTION,
    REQUEST_MAKE_PUZZLE,
    REQUEST_SAVE,
    REQUEST_SAVE_AS,
    REQUEST_SAVE_REPLAY,
    REQUEST_SCREENSHOT,
    REQUEST_GIF,
    REQUEST_FULL_SCREEN,
    REQUEST_QUIT
} RequestKind;

typedef struct {
    RequestKind kind;
} Request;
