/* Files on their way out. What is written takes the old file's place in one step, with its
 * permissions, and only once it is all on the disk. Symbolic links are followed. Devices and pipes
 * are written straight to, and the path "-" is standard output. Errors begin with the file's name.
 */
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef struct {
    FILE *stream;
    const char *name;
    const char *target;    /* NULL when writing straight */
    const char *temporary; /* NULL while what is being written has no name */
    Arena arena;
} Output;

bool output_open(Output *output, const char *path, Error *error);

/* On failure the output is still open. */
bool output_write(Output *output, const void *bytes, size_t size, Error *error);

/* Both close the output, whatever happens. */
bool output_commit(Output *output, Error *error);
void output_abandon(Output *output);

/* Says why `name` could not be written, from errno. Always false. */
bool output_fail(const char *name, Error *error);

/* Opens, writes and commits. */
bool output_write_file(const char *path, const void *bytes, size_t size, Error *error);
