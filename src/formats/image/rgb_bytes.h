/* Pixels as picture files keep them: red, green and blue, a byte each, row after row. */
#pragma once

#include "base/image.h"

static inline size_t rgb_bytes_size(int width, int height)
{
    return 3 * (size_t)width * (size_t)height;
}

static inline void rgb_bytes_fill(uint8_t *bytes, const Image *image)
{
    for (int y = 0; y < image->height; y++) {
        const Color *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            *bytes++ = (uint8_t)(row[x] >> 16);
            *bytes++ = (uint8_t)(row[x] >> 8);
            *bytes++ = (uint8_t)row[x];
        }
    }
}
