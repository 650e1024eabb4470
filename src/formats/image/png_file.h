/* Pictures in PNG files. Errors begin with the file's name. */
#pragma once

#include "base/image.h"
#include "formats/file.h"

/* Whether the bytes begin as a PNG does. */
bool png_file_is_png(Bytes bytes);

/* The pixels are put in `arena`. */
bool png_file_read(Arena *arena, const char *path, Image *image, Error *error);

/* The same for bytes in hand. The error has no name in front. */
bool png_file_decode(Arena *arena, Bytes bytes, Image *image, Error *error);

/* Opaque RGB. The path "-" is standard output. A failure leaves the old file whole. */
bool png_file_write(const Image *image, const char *path, Error *error);

/* The same, a few rows at a time. The image must outlive the writer. NULL on failure. */
typedef struct PngWriter PngWriter;
PngWriter *png_writer_begin(const Image *image, const char *path, Error *error);

/* Writes the next rows, and returns whether there are more. A failure is told at the finish. */
bool png_writer_advance(PngWriter *writer);

/* Frees the writer, which has no more rows. */
bool png_writer_finish(PngWriter *writer, Error *error);
