/* Any bytes either are refused with a cause, or give a picture within the limits. */
#include "formats/png_file.h"
#include "fuzz.h"
#include "scene/limits.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Image image;
    Error error = {0};
    if (png_file_decode(&arena, (Bytes){(const char *)data, size}, &image, &error)) {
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
