/* Any bytes either are refused with a cause, or give a picture within the limits. */
#include <zlib.h>

#include "formats/image/png_file.h"
#include "fuzz.h"
#include "scene/limits.h"

/* Hardly a mutation would get past a chunk's checksum. */
static Bytes with_right_checksums(Arena *arena, const uint8_t *data, size_t size)
{
    enum { SIGNATURE = 8, WORD = 4, FRAME = 3 * WORD };
    uint8_t *copy = ARENA_COPY(arena, data, size);
    for (size_t at = SIGNATURE; at + FRAME <= size;) {
        const size_t length = (size_t)copy[at + 2] << 8 | copy[at + 3];
        if (length > size - at - FRAME) {
            break;
        }
        const uLong sum = crc32(0, copy + at + WORD, (uInt)(WORD + length));
        at += FRAME + length;
        for (size_t i = 0; i < WORD; i++) {
            copy[at - 1 - i] = (uint8_t)(sum >> 8 * i);
        }
    }
    return (Bytes){(const char *)copy, size};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Image image;
    Error error = {0};
    if (png_file_decode(&arena, with_right_checksums(&arena, data, size), &image, &error)) {
        expect(image.width >= 1 && image.width <= LIMIT_SIDE && image.height >= 1 &&
                   image.height <= LIMIT_SIDE,
               "a picture is within the limits", "");
        image_row(&image, image.height - 1)[image.width - 1] = COLOR_BLACK;
    } else {
        expect(error.message[0] != '\0', "an error has a cause", "");
    }
    arena_free(&arena);
    return 0;
}
