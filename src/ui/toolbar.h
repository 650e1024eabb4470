/* The floating toolbar, and the option bar of options, time or light above it. */
#pragma once

#include "ui/actions.h"

/* Returns where the option bar lies, in units, or an empty box. */
Box toolbar_describe(ActionContext *context);

/* In units. */
Box toolbar_box(const ActionContext *context);
