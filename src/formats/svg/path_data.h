/* The commands in a path's "d" attribute. */
#pragma once

#include "formats/svg/path.h"

bool svg_read_path_data(const char *text, Path *path);
