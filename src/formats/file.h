/* Paths, and whole files read in. The path "-" is standard input. Errors begin with the file's
 * name. */
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef struct {
    const char *data;
    size_t size;
} Bytes;

/* Refuses more than LIMIT_FILE_BYTES. The bytes are in `arena`, and a NUL follows them. */
bool file_read(Arena *arena, const char *path, Bytes *bytes, Error *error);

/* Whether `size` bytes are within that limit. The error has no name in front. */
bool file_size_fits(size_t size, Error *error);

/* Whether `path` stands for standard input or output. */
bool file_is_standard(const char *path);

/* What messages call a file that is being read. */
const char *file_input_name(const char *path);

/* The folder that `path` is in, in `arena`: "." for a bare name. */
const char *file_folder(Arena *arena, const char *path);

/* The last part of `path`. */
const char *file_leaf(const char *path);

/* Whether `path` ends in `extension`, dot included, in any letter case. */
bool file_has_extension(const char *path, const char *extension);
