/* Puts a line that has Hebrew or Arabic in it into the order in which it is seen, by Unicode's
 * bidirectional algorithm. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct {
    uint32_t character;
    size_t start; /* its first byte in the text */
    bool right_to_left;
} Letter;

/* From the order of the text to left to right. Brackets are mirrored, and Arabic letters joined. */
void bidi_reorder(Arena *scratch, Letter *letters, size_t count);
