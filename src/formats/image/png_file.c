#include "formats/image/png_file.h"

#include <png.h>
#include <string.h>

#include "base/memory.h"
#include "formats/image/rgb_bytes.h"
#include "formats/output.h"
#include "scene/limits.h"

enum { SIGNATURE_BYTES = 8 };

bool png_file_is_png(Bytes bytes)
{
    return bytes.size >= SIGNATURE_BYTES &&
           png_sig_cmp((png_const_bytep)bytes.data, 0, SIGNATURE_BYTES) == 0;
}

static void fail_to_decode(png_structp png, png_const_charp cause)
{
    error_set(png_get_error_ptr(png), "not a whole PNG picture: %s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png __attribute__((unused)),
                           png_const_charp warning __attribute__((unused)))
{
}

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Bytes *left = png_get_io_ptr(png);
    if (size > left->size) {
        png_error(png, "the file ends too soon");
    }
    memcpy(into, left->data, size);
    *left = (Bytes){left->data + size, left->size - size};
}

/* Makes every kind of PNG come out as Colors. One that states no gamma is taken to be sRGB. */
static void ask_for_colors(png_structp png)
{
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    png_set_bgr(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
#else
    png_set_swap_alpha(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_BEFORE);
#endif
}

/* Not libpng's simplified reader, which gets interlaced pictures of 16 bits wrong. */
static bool decode(png_structp png, png_infop info, Arena *arena, Image *image, Error *error)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_read_info(png, info);
    const png_uint_32 width = png_get_image_width(png, info);
    const png_uint_32 height = png_get_image_height(png, info);
    if (width > LIMIT_SIDE || height > LIMIT_SIDE) {
        return FAIL(error, "%ux%u is past the limit of %d px a side", width, height, LIMIT_SIDE);
    }
    ask_for_colors(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const Image decoded = image_create(arena, vec2(width, height));
    for (int row = 0; row < passes * decoded.height; row++) {
        png_read_row(png, (png_bytep)image_row(&decoded, row % decoded.height), NULL);
    }
    *image = decoded;
    return true;
}

bool png_file_decode(Arena *arena, Bytes bytes, Image *image, Error *error)
{
    if (bytes.size == 0) {
        return FAIL(error, "the file is empty");
    }
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail_to_decode, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, read_bytes);
    const bool decoded = decode(png, info, arena, image, error);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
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
