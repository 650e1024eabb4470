#include "formats/image/png_file.h"

#include <png.h>

#include "formats/image/rgb_bytes.h"
#include "formats/output.h"
#include "scene/limits.h"

/* The order of a Color's bytes in memory. */
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define COLOR_LAYOUT PNG_FORMAT_BGRA
#else
#define COLOR_LAYOUT PNG_FORMAT_ARGB
#endif

static bool fail_to_decode(const png_image *png, Error *error)
{
    return FAIL(error, "not a whole PNG picture: %s", png->message);
}

bool png_file_decode(Arena *arena, Bytes bytes, Image *image, Error *error)
{
    if (bytes.size == 0) {
        return FAIL(error, "the file is empty");
    }
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes.data, bytes.size)) {
        return fail_to_decode(&png, error);
    }
    if (png.width > LIMIT_SIDE || png.height > LIMIT_SIDE) {
        png_image_free(&png);
        return FAIL(error, "%ux%u is past the limit of %d px a side", png.width, png.height,
                    LIMIT_SIDE);
    }
    png.format = COLOR_LAYOUT;
    /* Otherwise libpng takes 16 bits to mean linear light, and the picture comes out pale. */
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const Image decoded = image_create(arena, vec2(png.width, png.height));
    if (!png_image_finish_read(&png, NULL, decoded.pixels, 0, NULL)) {
        return fail_to_decode(&png, error);
    }
    *image = decoded;
    return true;
}

bool png_file_read(Arena *arena, const char *path, Image *image, Error *error)
{
    Arena scratch = {0};
    Bytes bytes;
    const bool read = file_read(&scratch, path, &bytes, error) &&
                      (png_file_decode(arena, bytes, image, error) || FAIL_AT(error, "%s", path));
    arena_free(&scratch);
    return read;
}

bool png_file_write(const Image *image, const char *path, Error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    Arena scratch = {0};
    uint8_t *rgb = ARENA_TAKE(&scratch, uint8_t, rgb_bytes_size(image->width, image->height));
    rgb_bytes_fill(rgb, image);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *encoded = arena_take(&scratch, size, 1);
    const bool written = png_image_write_to_memory(&png, encoded, &size, 0, rgb, 0, NULL)
                             ? output_write_file(path, encoded, size, error)
                             : FAIL(error, "%s: cannot write: %s", path, png.message);
    arena_free(&scratch);
    return written;
}
