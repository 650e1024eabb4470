/* The panel of a scene's settings. The world goes on behind it, and each change is one undo. */
#pragma once

#include "ui/actions.h"

/* Nothing shows unless SWITCH_SETTINGS is on. The panel ends above `bottom`. */
void scene_settings_describe(ActionContext *context, double bottom);
