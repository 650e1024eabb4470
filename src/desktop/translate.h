/* Turns SDL's events into the interface's. */
#pragma once

#include "desktop/keyboard.h"

typedef struct {
    Vec2 size;      /* of the picture */
    double density; /* its pixels to one step of the pointer */
    bool typing;    /* a text field has the keyboard */

    Keyboard keyboard;
    Vec2 pointer;
    unsigned buttons; /* those that SDL takes to be down */
    bool touched;     /* since a key was last pressed */
    bool input_method_takes_keys;
} Translator;

/* False for an event that means nothing to the interface. */
bool translate_event(Translator *translator, const SDL_Event *from, Event *event);

/* Whether SDL's text input should be on. On some layouts the shortcuts need it too, but they do
 * without where it would raise a keyboard on the screen, or give their keys to an input method. */
bool translate_wants_text(const Translator *translator);
