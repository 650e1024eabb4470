/* A modal panel with a heading, two buttons and, for touch, a keyboard. */
#pragma once

#include "ui/widgets/scroll.h"
#include "ui/widgets/text_field.h"

#define FONT_HEADING ((Font){WEIGHT_SEMIBOLD, 20})

typedef enum { DIALOG_OPEN, DIALOG_ACCEPTED, DIALOG_CANCELLED } DialogOutcome;

/* What every dialog that takes text has. */
typedef struct {
    bool open;
    bool keyboard; /* on the screen; a touch brings it up */
    Scroll scroll; /* if it is taller than the window */
    Box view;
    bool resized;
} Dialog;

/* Dims the window, and gives the dialog's panel. Its contents go below DIALOG_TOP and above
 * DIALOG_BOTTOM from the panel's edges, and DIALOG_SIDE from its sides. It is no wider
 * than dialog_width allows. */
Box dialog_begin(Dialog *dialog, Widgets *widgets, Vec2 size, const char *heading);

/* `wanted`, or as much of it as the window has room for. */
double dialog_width(const Widgets *widgets, double wanted);

#define DIALOG_TOP 56.0
#define DIALOG_BOTTOM 68.0
#define DIALOG_SIDE 20.0

/* Adds the buttons and the keyboard for `focus`, if any, and closes the dialog once it is answered.
 */
DialogOutcome dialog_end(Dialog *dialog, Widgets *widgets, Box panel, const char *accept,
                         TextField *focus);
