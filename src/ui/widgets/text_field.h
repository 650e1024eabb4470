/* One line of typed text. */
#pragma once

#include "ui/widgets/widgets.h"

enum { TEXT_FIELD_BYTES = 200 };

typedef struct {
    char text[TEXT_FIELD_BYTES]; /* always whole characters of UTF-8 */
    size_t caret;
    bool selected;                        /* all of it, so that typing replaces it */
    char composed[sizeof(Event){0}.text]; /* by an input method, and not yet part of the text */
} TextField;

/* `text` may be NULL, and is cut short if it is too long. */
void text_field_set(TextField *field, const char *text);

/* As typing does, and as Backspace does. */
void text_field_type(TextField *field, const char *text);
void text_field_backspace(TextField *field);

/* Draws it, with `blank` in place of no text, and edits it if it has the focus. Returns whether it
 * was clicked. */
bool text_field_describe(TextField *field, Widgets *widgets, Box box, const char *blank,
                         bool focused);
