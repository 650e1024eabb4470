/* The live plot, in a panel at the top right. */
#pragma once

#include "ui/actions.h"

/* Nothing shows while the editor's plot is closed. */
void plot_panel_describe(ActionContext *context);
