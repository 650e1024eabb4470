/* A label's text or an answer, typed where it stands. The world waits meanwhile. */
#pragma once

#include "scene/items.h"
#include "ui/widgets/text_field.h"

typedef struct Editor Editor;

typedef struct {
    bool open;
    Label label; /* all but its text; a new one has no id */
    TextField field;
    const char *blank;                                /* shown in place of no text */
    void (*accept)(Editor *editor, const char *text); /* if it is an answer, and no label */
} Typing;

void typing_begin(Editor *editor, const Label *label);

/* Opens a field with `text` in it, at a point in units. `blank` must outlive it. */
void typing_ask(Editor *editor, Vec2 at, const char *text, const char *blank,
                void (*accept)(Editor *editor, const char *text));

/* Puts a label as typed so far into the scene, and leaves the field open. */
void typing_keep(Editor *editor);

/* Enter or a click elsewhere keeps the text, as one edit, and Esc drops it. With no text left, the
 * label goes. */
void typing_describe(Editor *editor);
