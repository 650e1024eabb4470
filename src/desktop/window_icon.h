/* The window's icon, for a desktop that does not take it from lampblack.desktop. */
#pragma once

#include "base/image.h"

enum { WINDOW_ICON_SIDE = 64 };

/* Fills WINDOW_ICON_SIDE rows of as many pixels, whose alpha is not premultiplied. */
void window_icon_paint(Color *pixels);
