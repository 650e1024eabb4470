/* The characters of UTF-8 text. A byte that is not part of one counts as a character of its own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* The character at `*text`, which then points past it. A stray byte gives REPLACEMENT_CHARACTER. */
uint32_t utf8_take(const char **text);

bool utf8_is_valid(const char *text);

/* How many of the first `most` bytes of `text` make whole characters. */
size_t utf8_whole_length(const char *text, size_t most);

/* The end of the character that begins at `start`. At the end of the text, that is `start`. */
size_t utf8_next(const char *text, size_t start);
