#include "canvas/fonts.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/bidi.h"
#include "canvas/font_files.h"
#include "canvas/system_fonts.h"

enum {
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

typedef ARRAY(Letter) LetterArray;

typedef struct {
    FT_Face face;
    FT_UInt index;
} GlyphSource;

typedef struct {
    GlyphSource source;
    uint32_t size, phase;
} GlyphKey;

typedef struct CachedGlyph {
    GlyphKey key;
    Glyph glyph; /* placed as if it started at the origin, on the baseline */
    struct CachedGlyph *next;
} CachedGlyph;

struct Fonts {
    FT_Library library;
    FT_Face faces[WEIGHT_COUNT];
    SystemFonts *system; /* NULL until a character is missing */
    Arena scratch;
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
    system_fonts_destroy(fonts->system);
    arena_free(&fonts->scratch);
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

/* Marks of direction, joiners and selectors steer their neighbours, and show nothing themselves. */
static bool is_invisible(uint32_t character)
{
    return (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2060 && character <= 0x2069) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

/* The letters of a line from left to right, until this is next called. */
static LetterArray letters_of(Fonts *fonts, const char *text)
{
    arena_reset(&fonts->scratch);
    LetterArray letters = {0};
    ARENA_RESERVE(&fonts->scratch, letters, strlen(text));
    for (const char *rest = text; *rest != '\0';) {
        const size_t start = (size_t)(rest - text);
        const uint32_t character = utf8_take(&rest);
        letters.items[letters.count++] = (Letter){character < ' ' ? ' ' : character, start, false};
    }
    bidi_reorder(&fonts->scratch, letters.items, letters.count);
    return letters;
}

/* Its face is NULL for a character that shows nothing. */
static GlyphSource source_of(Fonts *fonts, Weight weight, uint32_t character)
{
    if (is_invisible(character)) {
        return (GlyphSource){0};
    }
    const GlyphSource own = {fonts->faces[weight],
                             FT_Get_Char_Index(fonts->faces[weight], character)};
    if (own.index != 0 || character == REPLACEMENT_CHARACTER) {
        return own;
    }
    if (fonts->system == NULL) {
        fonts->system = system_fonts_create(fonts->library);
    }
    FT_Face other = system_fonts_face(fonts->system, weight, character);
    return other != NULL ? (GlyphSource){other, FT_Get_Char_Index(other, character)} : own;
}

/* As designed, not rounded to pixels: rounding is what makes small text look gappy. */
static double advance_in_ems(GlyphSource source)
{
    FT_Fixed advance = 0;
    if (source.face == NULL ||
        FT_Get_Advance(source.face, source.index, FT_LOAD_NO_SCALE, &advance)) {
        return 0;
    }
    return (double)advance / source.face->units_per_EM;
}

double fonts_measure(Fonts *fonts, Font font, const char *text)
{
    const LetterArray letters = letters_of(fonts, text);
    double ems = 0;
    ARRAY_EACH (const Letter, letter, letters) {
        ems += advance_in_ems(source_of(fonts, font.weight, letter->character));
    }
    return ems * usable_size(font);
}

/* It follows the letter before it, where the next one typed would go. */
double fonts_caret(Fonts *fonts, Font font, const char *text, size_t place)
{
    const size_t neighbor = place > 0 ? utf8_whole_length(text, place - 1) : 0;
    const LetterArray letters = letters_of(fonts, text);
    double ems = 0;
    ARRAY_EACH (const Letter, letter, letters) {
        const double advance = advance_in_ems(source_of(fonts, font.weight, letter->character));
        if (letter->start == neighbor) {
            return (ems + (letter->right_to_left == (place == 0) ? advance : 0)) *
                   usable_size(font);
        }
        ems += advance;
    }
    return 0;
}

/* A letter that FreeType cannot draw is left blank. */
static Glyph render_glyph(Fonts *fonts, GlyphKey key)
{
    FT_Face face = key.source.face;
    if (FT_Set_Char_Size(face, 0, key.size, 0, 0) ||
        FT_Load_Glyph(face, key.source.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP)) {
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
    const uint32_t hash = (key.source.index + key.size * 31) * PHASES + key.phase;
    CachedGlyph **bucket = &fonts->buckets[hash % BUCKETS];
    for (const CachedGlyph *cached = *bucket; cached != NULL; cached = cached->next) {
        if (cached->key.source.face == key.source.face &&
            cached->key.source.index == key.source.index && cached->key.size == key.size &&
            cached->key.phase == key.phase) {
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
    const LetterArray letters = letters_of(fonts, text);
    const double size = usable_size(font);
    const Box near = box_grow(visible, LETTER_REACH * size);
    Vec2 pen = vec2(start.x, round(start.y + CAPITAL_HEIGHT * size / 2));
    ARRAY_EACH (const Letter, letter, letters) {
        const GlyphSource source = source_of(fonts, font.weight, letter->character);
        if (source.face != NULL && box_contains(near, pen)) {
            const double snapped = round(pen.x * PHASES) / PHASES;
            const double column = floor(snapped);
            Glyph glyph = find_glyph(fonts, (GlyphKey){source, (uint32_t)lround(size * SUBPIXELS),
                                                       (uint32_t)((snapped - column) * PHASES)});
            glyph.left += (int)column;
            glyph.top += (int)pen.y;
            ARRAY_PUSH(*glyphs, glyph);
        }
        pen.x += advance_in_ems(source) * size;
    }
}
