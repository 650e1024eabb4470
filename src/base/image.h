/* A view of pixels that something else owns. */
#pragma once

#include <stddef.h>

#include "base/color.h"

typedef struct {
    Color *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} Image;

static inline Color *image_row(const Image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->stride;
}
