/* Where the characters of UTF-8 text begin and end. */
#pragma once

#include <stdbool.h>
#include <string.h>

static inline bool utf8_continues(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* How many of the first `most` bytes of `text` make whole characters. */
static inline size_t utf8_whole_length(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    while (length > 0 && utf8_continues(text[length])) {
        length--;
    }
    return length;
}

/* The end of the character that begins at `start`. At the end of the text, that is `start`. */
static inline size_t utf8_next(const char *text, size_t start)
{
    size_t end = start + (text[start] != '\0');
    while (utf8_continues(text[end])) {
        end++;
    }
    return end;
}
