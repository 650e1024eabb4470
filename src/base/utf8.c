#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_CHARACTER = 4 };

/* Negative for a stray byte. */
static int32_t take(const char **text)
{
    int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        (const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, LONGEST_CHARACTER), &code);
    *text += length < 0 ? 1 : length;
    return code;
}

uint32_t utf8_take(const char **text)
{
    const int32_t code = take(text);
    return code < 0 ? REPLACEMENT_CHARACTER : (uint32_t)code;
}

bool utf8_is_valid(const char *text)
{
    while (*text != '\0') {
        if (take(&text) < 0) {
            return false;
        }
    }
    return true;
}

size_t utf8_next(const char *text, size_t start)
{
    const char *end = text + start;
    take(&end);
    return (size_t)(end - text);
}

size_t utf8_whole_length(const char *text, size_t most)
{
    size_t length = 0;
    for (size_t next = utf8_next(text, 0); next > length && next <= most;
         next = utf8_next(text, next)) {
        length = next;
    }
    return length;
}
