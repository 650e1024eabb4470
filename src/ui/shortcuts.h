/* Finds a key among the shortcuts, which the table of actions holds by name. */
#pragma once

#include "ui/actions.h"

/* The action of a key, or ACTION_COUNT. A modifier that is being held for a stroke does not get in
 * the way: Shift never does, and Ctrl only on letters. */
ActionId shortcut_action(int key, unsigned modifiers);
