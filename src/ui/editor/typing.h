/* A label's text, typed where the label stands. The world waits meanwhile. */
#pragma once

#include "scene/items.h"
#include "ui/widgets/text_field.h"

typedef struct Editor Editor;

typedef struct {
    bool open;
    Label label; /* all but its text; a new one has no id */
    TextField field;
} Typing;

void typing_begin(Editor *editor, const Label *label);

/* Puts what has been typed so far into the scene, and leaves the field open. */
void typing_keep(Editor *editor);

/* Enter or a click elsewhere keeps the text, as one edit, and Esc drops it. With no text left, the
 * label goes. */
void typing_describe(Editor *editor);
