/* Stands in for system_fonts.c and bidi.c in a build without their libraries. */
#include "canvas/bidi.h"
#include "canvas/system_fonts.h"

SystemFonts *system_fonts_create(FT_Library library __attribute__((unused)))
{
    return NULL;
}

void system_fonts_destroy(SystemFonts *fonts __attribute__((unused)))
{
}

FT_Face system_fonts_face(SystemFonts *fonts __attribute__((unused)),
                          Weight weight __attribute__((unused)),
                          uint32_t character __attribute__((unused)))
{
    return NULL;
}

/* Inter has no letters that run right to left. */
void bidi_reorder(Arena *scratch __attribute__((unused)), Letter *letters __attribute__((unused)),
                  size_t count __attribute__((unused)))
{
}
