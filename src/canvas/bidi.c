#include "canvas/bidi.h"

#include <fribidi.h>

enum { FIRST_HEBREW = 0x590 }; /* no earlier character runs right to left */

static bool runs_both_ways(const Letter *letters, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t character = letters[i].character;
        if (character >= FIRST_HEBREW && FRIBIDI_IS_RTL(fribidi_get_bidi_type(character))) {
            return true;
        }
    }
    return false;
}

void bidi_reorder(Arena *scratch, Letter *letters, size_t count)
{
    if (!runs_both_ways(letters, count)) {
        return;
    }
    const Letter *written = ARENA_COPY(scratch, letters, count);
    FriBidiChar *logical = ARENA_TAKE(scratch, FriBidiChar, count);
    FriBidiChar *visual = ARENA_TAKE(scratch, FriBidiChar, count);
    FriBidiStrIndex *sources = ARENA_TAKE(scratch, FriBidiStrIndex, count);
    FriBidiLevel *levels = ARENA_TAKE(scratch, FriBidiLevel, count);
    for (size_t i = 0; i < count; i++) {
        logical[i] = letters[i].character;
    }
    FriBidiParType direction = FRIBIDI_PAR_ON; /* that of its first letter */
    if (fribidi_log2vis(logical, (FriBidiStrIndex)count, &direction, visual, NULL, sources,
                        levels)) {
        for (size_t i = 0; i < count; i++) {
            letters[i] = (Letter){visual[i], written[sources[i]].start,
                                  FRIBIDI_LEVEL_IS_RTL(levels[sources[i]])};
        }
    }
}
