#include "formats/image/png_file.h"

#include <png.h>

#include "base/memory.h"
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

enum { ROWS_AT_A_TIME = 8, QUICK_COMPRESSION = 3 };

struct PngWriter {
    const Image *image;
    Output output;
    png_structp png;
    png_infop info;
    uint8_t *rgb; /* one row */
    int rows_done;
};

/* A write that fails marks the stream, and output_commit reports that. libpng itself can then fail
 * only for want of memory, at which it aborts as all else does. */
static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    fwrite(bytes, 1, size, png_get_io_ptr(png));
}

PngWriter *png_writer_begin(const Image *image, const char *path, Error *error)
{
    PngWriter *writer = MEMORY_NEW(PngWriter, 1);
    if (!output_open(&writer->output, path, error)) {
        free(writer);
        return NULL;
    }
    writer->image = image;
    writer->rgb = MEMORY_NEW(uint8_t, rgb_bytes_size(image->width, 1));
    png_structp png = writer->png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    writer->info = png_create_info_struct(png);
    png_set_write_fn(png, writer->output.stream, write_bytes, NULL);
    png_set_IHDR(png, writer->info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_set_sRGB(png, writer->info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_NO_FILTERS);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_write_info(png, writer->info);
    return writer;
}

bool png_writer_advance(PngWriter *writer)
{
    const Image *image = writer->image;
    for (int i = 0; i < ROWS_AT_A_TIME && writer->rows_done < image->height; i++) {
        const Image row = {image_row(image, writer->rows_done++), image->width, 1, image->stride};
        rgb_bytes_fill(writer->rgb, &row);
        png_write_row(writer->png, writer->rgb);
    }
    return writer->rows_done < image->height;
}

bool png_writer_finish(PngWriter *writer, Error *error)
{
    png_write_end(writer->png, writer->info);
    const bool written = output_commit(&writer->output, error);
    png_destroy_write_struct(&writer->png, &writer->info);
    free(writer->rgb);
    free(writer);
    return written;
}

bool png_file_write(const Image *image, const char *path, Error *error)
{
    PngWriter *writer = png_writer_begin(image, path, error);
    while (writer != NULL && png_writer_advance(writer)) {
    }
    return writer != NULL && png_writer_finish(writer, error);
}
