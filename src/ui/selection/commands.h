/* What the Edit keys and buttons do to the selection. Each change is one step of undo. */
#pragma once

#include "ui/editor/editor.h"

/* All that the player may take, but the ground. */
void selection_take_all(Editor *editor);

/* Adds all that is joined to what is selected, and all that this holds. */
void selection_take_machine(Editor *editor);

/* Fills `selection.copied`. False, with a notice, if nothing of it can stand alone. */
bool selection_copy(Editor *editor);

void selection_delete(Editor *editor);

/* These add a copy and select it: of valid items at the pointer, or of the selection beside it. */
void selection_paste(Editor *editor, const Items *items);
void selection_duplicate(Editor *editor);
