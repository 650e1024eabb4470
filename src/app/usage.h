/* What --help prints. */
#pragma once

#include "app/options.h"

const char *usage_text(Command command);
