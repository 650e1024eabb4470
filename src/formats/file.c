#include "formats/file.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "scene/limits.h"

enum { READ_CHUNK = 64 * 1024 };

bool file_is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_input_name(const char *path)
{
    return file_is_standard(path) ? "stdin" : path;
}

const char *file_leaf(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *file_folder(Arena *arena, const char *path)
{
    const int length = (int)(file_leaf(path) - path);
    return length == 0 ? "." : arena_format(arena, "%.*s", length > 1 ? length - 1 : 1, path);
}

bool file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, extension) == 0;
}

bool file_size_fits(size_t size, Error *error)
{
    return size <= LIMIT_FILE_BYTES ||
           FAIL(error, "larger than the limit of %d MB", LIMIT_FILE_BYTES >> 20);
}

static bool read_stream(Arena *arena, FILE *stream, Bytes *bytes, Error *error)
{
    ARRAY(char) buffer = {0};
    do {
        ARRAY_RESERVE(buffer, buffer.count + READ_CHUNK + 1);
        buffer.count += fread(buffer.items + buffer.count, 1, READ_CHUNK, stream);
    } while (buffer.count <= LIMIT_FILE_BYTES && !feof(stream) && !ferror(stream));

    const bool read = ferror(stream) ? FAIL(error, "cannot read: %s", strerror(errno))
                                     : file_size_fits(buffer.count, error);
    if (read) {
        buffer.items[buffer.count] = '\0';
        *bytes = (Bytes){ARENA_COPY(arena, buffer.items, buffer.count + 1), buffer.count};
    }
    ARRAY_FREE(buffer);
    return read;
}

bool file_read(Arena *arena, const char *path, Bytes *bytes, Error *error)
{
    FILE *stream = file_is_standard(path) ? stdin : fopen(path, "rb");
    if (stream == NULL) {
        return FAIL(error, "%s: cannot open: %s", path, strerror(errno));
    }
    const bool read = read_stream(arena, stream, bytes, error);
    if (!file_is_standard(path)) {
        fclose(stream);
    }
    return read || FAIL_AT(error, "%s", file_input_name(path));
}
