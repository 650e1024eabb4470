/* What Grab has selected. It is no part of the world: an id stays here while an undo or a rewind
 * has taken its item away, so ask these functions what is in play. */
#pragma once

#include "ui/widgets/scroll.h"
#include "world/world.h"

typedef struct Editor Editor;

/* How the panel beside the selection stands. */
typedef struct {
    bool placed;
    Vec2 at;      /* its top left corner, in units */
    Box beside;   /* where the selection was when it was put there */
    bool toggled; /* folded where it starts open, or open where it starts folded */
    size_t page;
    size_t typed_row; /* of that page, while a number is typed for it */
    Scroll scroll;
} PanelState;

typedef struct {
    IdArray ids; /* sorted */
    bool adding; /* as if Shift were held */
    PanelState panel;

    Vec2 pressed_at; /* in the scene: where a Paste button pastes */

    Items copied; /* by the last Copy or Cut, for the system's clipboard */
    Arena copied_memory;
} Selection;

void selection_free(Selection *selection);

/* `ids` may be in any order, with repeats, but are not the selection's own. */
void selection_set(Editor *editor, const Id *ids, size_t count);
void selection_clear(Editor *editor);
void selection_toggle(Editor *editor, Id id);

/* Those that are in play, in the editor's scratch. Strokes are in their own coordinates, and the
 * rest as they stand. */
IdArray selection_ids(Editor *editor);
Items selection_items(Editor *editor);

bool selection_is_empty(const Editor *editor);

/* The one item that is selected, or NO_ID. */
Id selection_only(const Editor *editor);

/* Around one item of the frame, and around all that is selected. */
Box selection_item_box(const Editor *editor, Id id);
Box selection_box(Editor *editor);

/* Whether it stays where it is for long enough to take hold of a handle. */
bool selection_is_still(const Editor *editor);

/* Whether the player may select this: in a puzzle, only what they drew. */
bool selection_may_take(const Editor *editor, Id id);

/* Whether these items are so many that a drag must wait for its end to change them: each of its
 * ticks would be kept for undo and in the log. Their points count if they are `rewritten`. */
bool selection_is_heavy(const Editor *editor, const IdArray *ids, bool rewritten);
