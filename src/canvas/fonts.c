#include "canvas/fonts.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/font_files.h"

enum {
    WEIGHT_COUNT = WEIGHT_SEMIBOLD + 1,
    LARGEST_SIZE = 512,
    SUBPIXELS = 64, /* FreeType's unit of length */
    PHASES = 4,     /* places within a pixel at which a letter may start; fewer look uneven */
    BUCKETS = 1024,
    CACHE_BYTES = 4 << 20 /* several times what a 4K window's text needs */
};

/* The height of Inter's capitals, in ems. */
static const double CAPITAL_HEIGHT = 0.727;

/* No letter strays further than this many ems from where it starts. */
static const double LETTER_REACH = 2;

typedef struct {
    uint32_t weight, index, size, phase;
} GlyphKey;

typedef struct CachedGlyph {
    GlyphKey key;
    Glyph glyph; /* placed as if it started at the origin, on the baseline */
    struct CachedGlyph *next;
} CachedGlyph;

struct Fonts {
    FT_Library library;
    FT_Face faces[WEIGHT_COUNT];
    CachedGlyph *buckets[BUCKETS];
    Arena cache;
    size_t cache_bytes;
};

Fonts *fonts_create(void)
{
    const FontFile files[WEIGHT_COUNT] = {inter_regular, inter_medium, inter_semibold};
    Fonts *fonts = MEMORY_NEW(Fonts, 1);
    FT_Error failure = FT_Init_FreeType(&fonts->library);
    for (int i = 0; i < WEIGHT_COUNT && !failure; i++) {
        failure =
            FT_New_Memory_Face(fonts->library, files[i].bytes, files[i].size, 0, &fonts->faces[i]);
    }
    if (failure) {
        abort(); /* The files are built in, so only memory can have run out: see base/memory.h. */
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    FT_Done_FreeType(fonts->library);
    arena_free(&fonts->cache);
    free(fonts);
}

void fonts_trim(Fonts *fonts)
{
    if (fonts->cache_bytes > CACHE_BYTES) {
        memset(fonts->buckets, 0, sizeof fonts->buckets);
        arena_reset(&fonts->cache);
        fonts->cache_bytes = 0;
    }
}

static double usable_size(Font font)
{
    return clamp(font.size, 1, LARGEST_SIZE);
}

static FT_UInt glyph_index(FT_Face face, uint32_t character)
{
    return FT_Get_Char_Index(face, character < ' ' ? ' ' : (FT_ULong)character);
}

/* As designed, not rounded to pixels: rounding is what makes small text look gappy. */
static double advance_in_ems(FT_Face face, FT_UInt index)
{
    FT_Fixed advance = 0;
    FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
    return (double)advance / face->units_per_EM;
}

double fonts_measure(Fonts *fonts, Font font, const char *text)
{
    FT_Face face = fonts->faces[font.weight];
    double ems = 0;
    while (*text != '\0') {
        ems += advance_in_ems(face, glyph_index(face, utf8_take(&text)));
    }
    return ems * usable_size(font);
}

/* A letter that FreeType cannot draw is left blank. */
static Glyph render_glyph(Fonts *fonts, GlyphKey key)
{
    FT_Face face = fonts->faces[key.weight];
    if (FT_Set_Char_Size(face, 0, key.size, 0, 0) ||
        FT_Load_Glyph(face, key.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP)) {
        return (Glyph){0};
    }
    FT_GlyphSlot slot = face->glyph;
    FT_Outline_Translate(&slot->outline, key.phase * SUBPIXELS / PHASES, 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) || slot->bitmap.buffer == NULL) {
        return (Glyph){0};
    }
    const size_t width = slot->bitmap.width;
    const size_t height = slot->bitmap.rows;
    uint8_t *coverage = ARENA_TAKE(&fonts->cache, uint8_t, width * height);
    for (size_t y = 0; y < height; y++) {
        memcpy(coverage + y * width, slot->bitmap.buffer + y * (size_t)slot->bitmap.pitch, width);
    }
    fonts->cache_bytes += width * height;
    return (Glyph){slot->bitmap_left, -slot->bitmap_top, (int)width, (int)height, coverage};
}

static Glyph find_glyph(Fonts *fonts, GlyphKey key)
{
    const uint32_t hash = (key.index + key.size * 31 + key.weight * 101) * PHASES + key.phase;
    CachedGlyph **bucket = &fonts->buckets[hash % BUCKETS];
    for (const CachedGlyph *cached = *bucket; cached != NULL; cached = cached->next) {
        if (memcmp(&cached->key, &key, sizeof key) == 0) {
            return cached->glyph;
        }
    }
    CachedGlyph *added = ARENA_TAKE(&fonts->cache, CachedGlyph, 1);
    *added = (CachedGlyph){key, render_glyph(fonts, key), *bucket};
    *bucket = added;
    fonts->cache_bytes += sizeof *added;
    return added->glyph;
}

void fonts_set_line(Fonts *fonts, Font font, const char *text, Vec2 start, Box visible,
                    GlyphArray *glyphs)
{
    FT_Face face = fonts->faces[font.weight];
    const double size = usable_size(font);
    const Box near = box_grow(visible, LETTER_REACH * size);
    Vec2 pen = vec2(start.x, round(start.y + CAPITAL_HEIGHT * size / 2));
    while (*text != '\0') {
        const FT_UInt index = glyph_index(face, utf8_take(&text));
        if (box_contains(near, pen)) {
            const double snapped = round(pen.x * PHASES) / PHASES;
            const double column = floor(snapped);
            Glyph glyph =
                find_glyph(fonts, (GlyphKey){font.weight, index, (uint32_t)lround(size * SUBPIXELS),
                                             (uint32_t)((snapped - column) * PHASES)});
            glyph.left += (int)column;
            glyph.top += (int)pen.y;
            ARRAY_PUSH(*glyphs, glyph);
        }
        pen.x += advance_in_ems(face, index) * size;
    }
}
