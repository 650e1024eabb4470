/* What every part of the SVG reader shares: its memory, its allowance of work, and what it has to
 * tell the user. */
#pragma once

#include "base/error.h"

typedef struct {
    Arena scratch; /* lasts until the file has been read */
    Error *error;
    size_t work;
    ARRAY(const char *) skipped;
} SvgJob;

/* Counts about `amount` steps. False, with the error set, once there have been too many: a small
 * file can ask for any amount of work, as each `use` may repeat all the ones before it. */
bool svg_spend(SvgJob *job, size_t amount);

/* Notes something that the picture will lack, once however often it is met. */
__attribute__((format(printf, 2, 3))) void svg_skip(SvgJob *job, const char *format, ...);

/* Adds one warning that names them all, if there are any. */
void svg_warn(const SvgJob *job, Arena *arena, Warnings *warnings);
