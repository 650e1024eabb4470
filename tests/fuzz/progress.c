/* Any bytes either are refused with a cause, or give progress that can be added to. */
#include "formats/progress.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Progress progress;
    Error error = {0};
    if (progress_read(&arena, (Bytes){(const char *)data, size}, &progress, &error)) {
        ARRAY_EACH (const Achievement, best, progress) {
            expect(best->stars >= 1 && best->stars <= 3 && best->ink >= 0, "a result is in range",
                   best->name);
        }
        progress_record(&arena, &progress, "parasol", 3, 0);
        expect(progress_find(&progress, "parasol")->stars == 3, "a win is kept", "");
    } else {
        expect(error.message[0] != '\0', "an error has a cause", "");
    }
    arena_free(&arena);
    return 0;
}
