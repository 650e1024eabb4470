/* A row of small controls on a panel that fits them, centred above the toolbar. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Widgets *widgets;
    Vec2 at;        /* the top left of the next control */
    bool measuring; /* the first of two runs, which only finds the width */
} Strip;

/* Runs `describe` twice. If it adds no control, there is no panel. */
void strip_show(Ui *ui, double bottom, void (*describe)(Ui *ui, Strip *strip));

/* These return whether they were clicked, or changed their value. */
bool strip_button(Strip *strip, ButtonLook look);
bool strip_slider(Strip *strip, double width, const char *tip, double *value, double low,
                  double high);

/* A button that shows a dot of this diameter. */
bool strip_dot(Strip *strip, double diameter, ButtonLook look);

typedef struct {
    const char *name;
    Color color; /* NO_COLOR is shown as the text colour */
} Swatch;

bool strip_swatches(Strip *strip, const Swatch *swatches, size_t count, Color *color);

void strip_label(Strip *strip, double width, const char *text);
void strip_divider(Strip *strip);
