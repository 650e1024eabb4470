/* Colours as CSS spells them. */
#pragma once

#include <stdbool.h>

#include "base/color.h"

/* A name, #rgb, #rgba, #rrggbb, #rrggbbaa, rgb() or hsl(), in any letter case, with its alpha. */
bool svg_color(const char *text, Color *color);
