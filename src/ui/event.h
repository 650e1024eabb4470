/* What the player does, with no word of the window system. Positions are picture pixels. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef enum {
    EVENT_PRESS,     /* `at`, `button`, `finger` */
    EVENT_MOVE,      /* `at`, `finger` */
    EVENT_RELEASE,   /* `at`, `button`, `finger` */
    EVENT_WHEEL,     /* `at`, `wheel` */
    EVENT_KEY,       /* `key`: pressed, or repeating */
    EVENT_KEY_UP,    /* `key`: let go */
    EVENT_TEXT,      /* `text` */
    EVENT_COMPOSE,   /* `text`: all that an input method is composing, which may be nothing */
    EVENT_MODIFIERS, /* only `modifiers` changed */
    EVENT_LEAVE,     /* the pointer left the window */
    EVENT_BLUR       /* the window lost focus: every gesture ends, and every key is let go */
} EventKind;

typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2, MODIFIER_ALT = 4 };

/* Other keys are lower-case ASCII characters: see shortcut_key. */
enum {
    KEY_BACKSPACE = '\b',
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_DELETE = 127,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_F1 /* and F2 to F12 after it */
};

typedef struct {
    EventKind kind;
    unsigned modifiers; /* held at the time, on every kind */
    Vec2 at;
    Button button;
    int64_t finger; /* 0 for the mouse; a finger presses the left button */
    double wheel;   /* notches, positive away from the player */
    int key;
    bool repeat;
    char text[128]; /* UTF-8 */
} Event;

static inline bool event_has_position(const Event *event)
{
    return event->kind == EVENT_PRESS || event->kind == EVENT_MOVE ||
           event->kind == EVENT_RELEASE || event->kind == EVENT_WHEEL;
}
