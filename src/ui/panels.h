/* The toolbar and all else that floats above the scene, from the bottom up. */
#pragma once

#include "ui/internal.h"

/* Adds them to the pass of the widgets that is under way. */
void panels_describe(Ui *ui);

/* A whole pass with nothing else in it. `event` may be NULL. */
void panels_run_pass(Ui *ui, const Event *event);
