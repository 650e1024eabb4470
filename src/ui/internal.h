/* What the shell remembers: ui.c, pointer_routing.c and panels.c. Nothing below them sees it. */
#pragma once

#include "ui/actions.h"
#include "ui/timings.h"
#include "ui/ui.h"

struct Ui {
    Editor editor;
    ActionContext actions;

    Box option_bar_box;   /* where it last was, in units */
    double title_seconds; /* left before the title is gone, or INFINITY if it stays */
    Timings timings;
    Arena contacts; /* of the last Shot */

    void (*describe_screens)(Widgets *widgets, void *context);
    void *screens;
};
