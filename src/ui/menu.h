/* The menu and the help: two ways of laying out the table of actions in columns. */
#pragma once

#include "ui/actions.h"

void menu_describe(ActionContext *context);
