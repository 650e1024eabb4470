/* A row of small controls on a panel that fits them, centred above the toolbar. In a narrow
 * window it folds into several rows. */
#pragma once

#include "ui/widgets/widgets.h"

enum { OPTION_BAR_ROWS = 12 };

typedef struct {
    Widgets *widgets;
    bool measuring; /* a run that only finds the rows */
    double top;
    size_t row;
    double taken;                   /* of that row's width */
    double widths[OPTION_BAR_ROWS]; /* of each row, once measured */
    bool after_slider;              /* the last control was one */
    double reading;                 /* the width of a label that follows a slider, once measured */
} OptionBar;

/* Runs `describe` three times, and returns the panel's box. If it adds no control, there is no
 * panel and the box is empty. */
Box option_bar_show(Widgets *widgets, double bottom,
                    void (*describe)(OptionBar *bar, void *context), void *context);

/* As on an upright phone, where every few controls cost a row that hides the scene. */
bool option_bar_is_narrow(const OptionBar *bar);

/* These return whether they were clicked, or changed their value. */
bool option_bar_button(OptionBar *bar, ButtonLook look);
bool option_bar_slider(OptionBar *bar, double width, const char *tip, double *value, double low,
                       double high);

/* A button that shows a dot of this diameter. */
bool option_bar_dot(OptionBar *bar, double diameter, ButtonLook look);

typedef struct {
    const char *name;
    Color color; /* NO_COLOR is shown as the text colour */
} Swatch;

void swatch_draw(Widgets *widgets, Vec2 center, const Swatch *swatch, bool chosen);
bool option_bar_swatches(OptionBar *bar, const Swatch *swatches, size_t count, Color *color);

void option_bar_label(OptionBar *bar, double width, const char *text);
void option_bar_divider(OptionBar *bar);
