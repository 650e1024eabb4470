/* The floating toolbar, and the strip of options, time or light above it. */
#pragma once

#include "ui/actions.h"

void toolbar_describe(Ui *ui);

/* In units. A button that is not shown has an empty box. */
Box toolbar_box(const Ui *ui);
Box toolbar_button_box(const Ui *ui, ActionId id);
