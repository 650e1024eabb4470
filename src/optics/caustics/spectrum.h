/* White light as a spectrum, cut into equal bands from red to violet. */
#pragma once

#include "base/color.h"

/* Band `index` of `count`. The one band of 1 is white. */
typedef struct {
    int index, count;
} Hue;

#define HUE_WHITE ((Hue){0, 1})

/* Its middle, from -0.5 at the red end to 0.5 at the violet. Green is at 0. */
static inline double hue_place(Hue hue)
{
    return (hue.index + 0.5) / hue.count - 0.5;
}

/* Any count of bands adds up to white. */
Rgb hue_color(Hue hue);
