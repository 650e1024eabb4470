/* Counts what a JSON text holds without building any of it. Jansson spends up to 250 bytes on a
 * value of two, so a file past the limits must be turned away before it gets there. */
#pragma once

#include "formats/file.h"

/* Twice what the points of the largest scene take, and about 700 MB in Jansson at worst. */
enum { LIMIT_JSON_VALUES = 3000000 };

/* Whether the text is within the limits on nesting, values, points and each kind of item. It
 * need not be JSON: syntax is left to the parser. The error begins with line:column. */
bool json_limits_check(Bytes text, Error *error);
