/* The typeface, which is built into the program, and its cache of glyphs. */
#pragma once

typedef enum { WEIGHT_REGULAR, WEIGHT_MEDIUM, WEIGHT_SEMIBOLD } Weight;

typedef struct {
    Weight weight;
    double size; /* pixels to the em */
} Font;

typedef struct Fonts Fonts;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);

/* The width of one line of UTF-8, in pixels. */
double fonts_measure(Fonts *fonts, Font font, const char *text);
