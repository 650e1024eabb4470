/* Whole files in and out. The path "-" is standard input or output. Errors begin with the
 * file's name. */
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

/* A file on its way out. What is written to `stream` takes the old file's place in one step, with
 * its permissions, and only once it is all on the disk. Symbolic links are followed. Devices and
 * pipes are written straight to. */
typedef struct {
    FILE *stream;
    const char *name;
    const char *target, *temporary; /* NULL when writing straight */
    Arena arena;
} Output;

bool output_open(Output *output, const char *path, Error *error);

/* On failure the output is still open. */
bool output_write(Output *output, const void *bytes, size_t size, Error *error);

/* Both close the output, whatever happens. */
bool output_commit(Output *output, Error *error);
void output_abandon(Output *output);

/* Opens, writes and commits. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
