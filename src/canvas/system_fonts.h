/* The fonts that are installed, found through fontconfig, to stand in for what Inter lacks. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "canvas/fonts.h"

typedef struct SystemFonts SystemFonts;

/* This reads the system's list of fonts, so put it off until one is needed. */
SystemFonts *system_fonts_create(FT_Library library);
void system_fonts_destroy(SystemFonts *fonts);

/* The face most like Inter that has the character, or NULL. It lasts as long as the library. */
FT_Face system_fonts_face(SystemFonts *fonts, Weight weight, uint32_t character);
