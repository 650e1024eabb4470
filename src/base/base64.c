#include "base/base64.h"

#include <stdint.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *base64_encode(Arena *arena, const char *prefix, const void *bytes, size_t size)
{
    const uint8_t *from = bytes;
    char *text = ARENA_TAKE(arena, char, strlen(prefix) + (size + 2) / 3 * 4 + 1);
    char *next = stpcpy(text, prefix);
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t j = 0; j < 3; j++) {
            group = group << 8 | (i + j < size ? from[i + j] : 0U);
        }
        for (size_t j = 0; j < 4; j++) {
            *next++ = (char)(i + j <= size ? DIGITS[group >> (18 - 6 * j) & 63] : '=');
        }
    }
    *next = '\0';
    return text;
}

const char *base64_decode(Arena *arena, const char *text, size_t *size)
{
    const size_t length = strspn(text, DIGITS);
    if (text[length + strspn(text + length, "=")] != '\0') {
        return NULL;
    }
    uint8_t values[UINT8_MAX + 1] = {0};
    for (uint8_t value = 0; DIGITS[value] != '\0'; value++) {
        values[(uint8_t)DIGITS[value]] = value;
    }
    uint8_t *bytes = ARENA_TAKE(arena, uint8_t, length / 4 * 3 + 3);
    *size = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | values[(uint8_t)text[i]];
        if (i % 4 > 0) {
            bytes[(*size)++] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return (const char *)bytes;
}
