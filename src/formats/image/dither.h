/* Turns the frames of a film into palette indices. The dither is ordered and the palette is kept
 * for as long as it fits, so a pixel that does not change cannot shimmer, and is not sent again. */
#pragma once

#include "formats/image/palette.h"

typedef struct Dither Dither;

/* The index of a pixel that stays as the earlier frames left it. */
enum { DITHER_UNCHANGED = PALETTE_MOST };

/* The rectangle in which a frame differs from those before. It is never empty. */
typedef struct {
    int left, top, width, height;
    const uint8_t *indices; /* of the whole frame, row after row */
    const Palette *palette;
    bool palette_is_first;
} DitherPatch;

Dither *dither_create(int width, int height);
void dither_destroy(Dither *dither);

/* The patch is valid until the next call. */
DitherPatch dither_frame(Dither *dither, const Image *frame);
