/* Turns SDL's events into the interface's. */
#pragma once

#include "ui/event.h"

union SDL_Event;

typedef struct {
    Vec2 size;      /* of the picture */
    double density; /* its pixels to one step of the pointer */
    /* Followed event by event: SDL's own state is that of the end of the queue. */
    unsigned modifiers;
    Vec2 pointer;
} Translator;

/* False for an event that means nothing to the interface. */
bool translate_event(Translator *translator, const union SDL_Event *from, Event *event);
