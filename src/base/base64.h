/* Bytes as text, in the base 64 of RFC 4648. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

/* `prefix` and then the bytes, with padding, in `arena`. */
const char *base64_encode(Arena *arena, const char *prefix, const void *bytes, size_t size);

/* The bytes, in `arena`; or NULL if the text is not base 64. Padding may be left out. */
const char *base64_decode(Arena *arena, const char *text, size_t *size);
