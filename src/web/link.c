#include "web/link.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { RAW_DEFLATE = -MAX_WBITS, CHUNK = 64 * 1024 };

Bytes link_pack(Arena *arena, const char *text)
{
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)strlen(text)};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    char *packed = ARENA_TAKE(arena, char, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (Bytes){packed, stream.total_out};
}

/* Unpacks a chunk at a time, into `text` if there is one, and else only to find the size. */
static bool inflate_all(Bytes deflated, char *text, size_t *size, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)deflated.data, .avail_in = (uInt)deflated.size};
    int status = inflateInit2(&stream, RAW_DEFLATE);
    for (*size = 0; status == Z_OK && file_size_fits(*size, error); *size = stream.total_out) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        if (text != NULL) {
            memcpy(text + *size, chunk, stream.total_out - *size);
        }
    }
    inflateEnd(&stream);
    return file_size_fits(*size, error) &&
           (status == Z_STREAM_END ||
            FAIL(error, "%s",
                 status == Z_BUF_ERROR ? "cut short, so it cannot be unpacked"
                                       : "damaged, so it cannot be unpacked"));
}

/* Measured first, so that a short link that unpacks to gigabytes costs no memory at all. */
bool link_unpack(Arena *arena, Bytes deflated, Bytes *text, Error *error)
{
    size_t size;
    if (!inflate_all(deflated, NULL, &size, error)) {
        return false;
    }
    char *unpacked = ARENA_NEW(arena, char, size + 1);
    *text = (Bytes){unpacked, size};
    return inflate_all(deflated, unpacked, &size, error);
}
