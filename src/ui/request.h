/* What the interface cannot do by itself, because it touches files or the window. */
#pragma once

#include <stdbool.h>

#include "base/array.h"

typedef enum {
    REQUEST_NEW,
    REQUEST_BROWSE,  /* show the list of scenes */
    REQUEST_PUZZLES, /* show the list of puzzles */
    REQUEST_HINT,
    REQUEST_SOLUTION,
    REQUEST_MAKE_PUZZLE,
    REQUEST_COPY,  /* put ui_copied on the system's clipboard */
    REQUEST_PASTE, /* answer with ui_paste */
    REQUEST_SAVE,
    REQUEST_SAVE_AS,
    REQUEST_SAVE_REPLAY,
    REQUEST_SAVE_PLOT,
    REQUEST_SCREENSHOT,
    REQUEST_GIF,
    REQUEST_SHARE, /* ask how */
    REQUEST_FULL_SCREEN,
    REQUEST_QUIT,
    /* The answers of the lists, prompts and cards. */
    REQUEST_SHOW_TAB,   /* `index` */
    REQUEST_OPEN_ENTRY, /* `index` */
    REQUEST_PICK_FILE,  /* with the browser's own picker */
    REQUEST_SAVE_NAMED,
    REQUEST_SHARE_LINK,
    REQUEST_SHARE_PAGE,
    REQUEST_SAVE_REPLACING, /* though the file has changed on disk */
    REQUEST_SAVE_BESIDE,
    REQUEST_QUIT_ANYWAY, /* though the drawing cannot be kept */
    REQUEST_RESTORE,     /* the unsaved drawing that is on offer */
    REQUEST_DECLINE,
    REQUEST_NEXT,   /* puzzle or level */
    REQUEST_ONWARD, /* from a win: the same, by way of the end of its chapter or of the game */
    REQUEST_RESTART,
    REQUEST_RETRY,       /* without the player's ink */
    REQUEST_GO_BACK,     /* from a solution or a trial, to the player's own scene */
    REQUEST_EDIT_PUZZLE, /* a finished one, as a draft again */
    REQUEST_SET_RULES,
    REQUEST_DROP_RULES,
    REQUEST_TRIAL, /* play the puzzle that is being made */
    REQUEST_SAVE_PUZZLE
} RequestKind;

typedef struct {
    RequestKind kind;
    size_t index;
} Request;

typedef ARRAY(Request) RequestArray;

/* Appends a request of this kind if `asked`. */
static inline void answer_if(bool asked, RequestArray *answers, RequestKind kind)
{
    if (asked) {
        ARRAY_PUSH(*answers, (Request){.kind = kind});
    }
}
