/* The small panel beside the selection: a row of buttons, and under it the selection's properties.
 */
#pragma once

#include "ui/actions.h"

/* It keeps above `bottom`, in units. */
void selection_panel_describe(ActionContext *context, double bottom);
