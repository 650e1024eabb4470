/* What the interface must know of the thing that it is shown on. Zeroed, it is a desktop window. */
#pragma once

#include <stdbool.h>

#include "base/vec2.h"

typedef struct {
    bool touch;   /* it is worked by finger, so controls are larger */
    bool is_page; /* in a browser, which brings its own keyboard and file picker, and has no Quit */
    /* Pixels at the picture's edges that a notch, a round corner or a keyboard may hide. What they
     * leave is the safe area. */
    Vec2 inset_top_left, inset_bottom_right;
} Device;
