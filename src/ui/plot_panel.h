/* The live plot, in a panel in a top corner. */
#pragma once

#include "ui/actions.h"

/* Nothing shows while the editor's plot is closed. */
void plot_panel_describe(ActionContext *context);
