/* A view of pixels that something else owns. */
#pragma once

#include <stddef.h>

#include "base/color.h"
#include "base/vec2.h"

typedef struct {
    Color *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} Image;

static inline Color *image_row(const Image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->stride;
}

/* In `arena`, and not cleared. The size is rounded, to at least one pixel each way. */
Image image_create(Arena *arena, Vec2 size);

/* Both must be of one size. */
void image_copy(const Image *from, const Image *to);

/* A copy in `arena`. One with no pixels stays so. */
Image image_clone(Arena *arena, const Image *image);
