/* What --help prints. */
#pragma once

#include "cli/options.h"

const char *usage_text(Command command);
