/* Decides whose each press is. A drag belongs to whatever it began on, the scene or a panel, for
 * as long as it lasts, and a second finger turns it into a pan and pinch. */
#pragma once

#include "ui/internal.h"

/* For presses, moves and releases. */
void pointer_route(Ui *ui, const Event *event);

/* Ends the drag as if it had been let go. */
void pointer_let_go(Ui *ui);
