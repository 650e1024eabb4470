/* Keys on the screen, for typing by touch. */
#pragma once

#include "ui/widgets/text_field.h"

#define KEYBOARD_HEIGHT 176.0

/* A panel of keys that type into `field`, along the bottom of the window. */
void screen_keyboard_describe(TextField *field, Widgets *widgets);
