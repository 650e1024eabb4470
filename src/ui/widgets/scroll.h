/* A view onto controls that may be taller than it, moved by the wheel or by dragging. */
#pragma once

#include "ui/widgets/widgets.h"

/* Zeroed, it is at the top. */
typedef struct {
    double offset; /* units of the contents that are above the view */
    double offset_at_press;
    bool dragged;                 /* the press that is down, or was last, has become a drag */
    double speed;                 /* units a second: a flick goes on after the finger has left */
    double moved_at, offset_then; /* when the speed was last worked out */
} Scroll;

/* Between these two, draw the contents `scroll->offset` higher than they would stand. They are cut
 * to `view`, which lies on the last panel, and a drag presses none of them. */
void scroll_begin(Scroll *scroll, Widgets *widgets, Box view, double height);
void scroll_end(const Scroll *scroll, Widgets *widgets, Box view, double height);
