/* One line of typed text, and keys on the screen for typing it by touch. */
#pragma once

#include "ui/widgets.h"

enum { FIELD_BYTES = 200 };

typedef struct {
    char text[FIELD_BYTES]; /* always whole characters of UTF-8 */
    size_t caret;
    bool selected; /* all of it, so that typing replaces it */
} Field;

/* `text` may be NULL, and is cut short if it is too long. */
void field_set(Field *field, const char *text);

/* Draws it, with `blank` in place of no text, and edits it if it has the focus. Returns whether it
 * was clicked. */
bool field_describe(Field *field, Widgets *widgets, Box box, const char *blank, bool focused);

#define KEYBOARD_HEIGHT 176.0

/* A panel of keys that type into `field`, along the bottom of the window. */
void keyboard_describe(Field *field, Widgets *widgets);
