/* The floating toolbar, and the strip of options, time or light above it. */
#pragma once

#include "ui/actions.h"

void toolbar_describe(Ui *ui);

/* In units. */
Box toolbar_box(const Ui *ui);
