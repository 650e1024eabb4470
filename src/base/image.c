#include "base/image.h"

#include <string.h>

Image image_create(Arena *arena, Vec2 size)
{
    const int width = (int)greater(round(size.x), 1);
    const int height = (int)greater(round(size.y), 1);
    return (Image){ARENA_TAKE(arena, Color, (size_t)width * (size_t)height), width, height, width};
}

void image_copy(const Image *from, const Image *to)
{
    for (int y = 0; y < from->height; y++) {
        memcpy(image_row(to, y), image_row(from, y), (size_t)from->width * sizeof(Color));
    }
}

Image image_clone(Arena *arena, const Image *image)
{
    if (image->pixels == NULL) {
        return *image;
    }
    const Image copy = image_create(arena, vec2(image->width, image->height));
    image_copy(image, &copy);
    return copy;
}
