/* Turns SDL's key events into the interface's, whatever the keyboard's layout. */
#pragma once

#include <SDL.h>

#include "ui/event.h"

/* Zeroed, no key is down. */
typedef struct {
    /* Followed event by event: SDL's own state is that of the end of the queue. */
    unsigned modifiers;
    int16_t pressed_as[SDL_NUM_SCANCODES]; /* so a key goes up as what it went down as */
} Keyboard;

/* False if it means nothing. SDL names a key by its unshifted character, and tells what it typed
 * only in the text event that follows, so this looks ahead in SDL's queue. */
bool keyboard_translate(Keyboard *keyboard, const SDL_KeyboardEvent *from, Event *event);

/* Whether the layout may have shortcuts that only Shift or AltGr can type. */
bool keyboard_needs_text(void);
