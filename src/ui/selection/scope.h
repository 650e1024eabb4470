/* What a drag of the selection takes along, so that no pin or weld is torn. */
#pragma once

#include "ui/editor/editor.h"

typedef struct {
    IdArray ids; /* in the editor's scratch */
    bool hinged; /* they hang on one pin, which stays where it is */
    Vec2 pivot;
} Scope;

/* The selection, and all that is pinned or welded to it. */
Scope scope_of_move(Editor *editor);

/* For a turn, a resize or a flip: the least of that which hangs on a single pin, such as a wheel
 * or an arm; or else all of it. */
Scope scope_of_handles(Editor *editor);
