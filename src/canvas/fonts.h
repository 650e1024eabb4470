/* The typeface, which is built into the program, and its cache of glyphs. The system's fonts stand
 * in for what it lacks. */
#pragma once

#include <stdint.h>

#include "base/box.h"

typedef enum { WEIGHT_REGULAR, WEIGHT_MEDIUM, WEIGHT_SEMIBOLD } Weight;

enum { WEIGHT_COUNT = WEIGHT_SEMIBOLD + 1 };

typedef struct {
    Weight weight;
    double size; /* pixels to the em; no more than 512 are used */
} Font;

typedef struct Fonts Fonts;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);

/* The width of one line of UTF-8, in pixels. Here and below, a byte that is not UTF-8 and a
 * character that no font has each show as a box, and a control character as a space. */
double fonts_measure(Fonts *fonts, Font font, const char *text);

/* How far from the line's left end a caret stands that is before byte `place` of the text. */
double fonts_caret(Fonts *fonts, Font font, const char *text, size_t place);

/* One letter, ready to paint: how much of each pixel it covers, from 0 to 255, row by row. */
typedef struct {
    int left, top, width, height;
    const uint8_t *coverage;
} Glyph;

typedef ARRAY(Glyph) GlyphArray;

/* Appends to `glyphs`, on the heap, those letters of a line that may show within `visible`. The
 * line begins at `start`, whose y is the middle of the capitals. */
void fonts_set_line(Fonts *fonts, Font font, const char *text, Vec2 start, Box visible,
                    GlyphArray *glyphs);

/* Empties the cache if it has grown large. Glyphs are valid until this is called. */
void fonts_trim(Fonts *fonts);
