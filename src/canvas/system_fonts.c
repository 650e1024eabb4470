#include "canvas/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include "base/memory.h"

typedef struct {
    FcCharSet *characters; /* NULL once it has failed to open */
    FcChar8 *path;
    int index;    /* in its file */
    FT_Face face; /* NULL until it is needed */
} Candidate;

typedef struct {
    FcFontSet *set;              /* owns what the candidates point to */
    ARRAY(Candidate) candidates; /* the best first */
    bool made;
} Ranking;

struct SystemFonts {
    FT_Library library;
    FcConfig *config;
    Ranking rankings[WEIGHT_COUNT];
};

SystemFonts *system_fonts_create(FT_Library library)
{
    SystemFonts *fonts = MEMORY_NEW(SystemFonts, 1);
    *fonts = (SystemFonts){.library = library, .config = FcInitLoadConfigAndFonts()};
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (fonts->rankings[weight].set != NULL) {
            FcFontSetDestroy(fonts->rankings[weight].set);
        }
        ARRAY_FREE(fonts->rankings[weight].candidates);
    }
    FcConfigDestroy(fonts->config);
    free(fonts);
}

/* Only outlines can be drawn at any size, so bitmap fonts and coloured emoji are left out. */
static Ranking rank(FcConfig *config, Weight weight)
{
    static const int WEIGHTS[WEIGHT_COUNT] = {FC_WEIGHT_REGULAR, FC_WEIGHT_MEDIUM,
                                              FC_WEIGHT_DEMIBOLD};
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_WEIGHT,
                                       FcTypeInteger, WEIGHTS[weight], NULL);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    Ranking ranking = {.set = FcFontSort(config, wanted, FcFalse, NULL, &result), .made = true};
    FcPatternDestroy(wanted);
    for (int i = 0; ranking.set != NULL && i < ranking.set->nfont; i++) {
        const FcPattern *font = ranking.set->fonts[i];
        Candidate candidate = {0};
        FcBool outline = FcFalse;
        FcBool colored = FcFalse;
        FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
        FcPatternGetBool(font, FC_COLOR, 0, &colored);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &candidate.characters);
        FcPatternGetString(font, FC_FILE, 0, &candidate.path);
        FcPatternGetInteger(font, FC_INDEX, 0, &candidate.index);
        if (outline && !colored) {
            ARRAY_PUSH(ranking.candidates, candidate);
        }
    }
    return ranking;
}

FT_Face system_fonts_face(SystemFonts *fonts, Weight weight, uint32_t character)
{
    Ranking *ranking = &fonts->rankings[weight];
    if (!ranking->made && fonts->config != NULL) {
        *ranking = rank(fonts->config, weight);
    }
    ARRAY_EACH (Candidate, font, ranking->candidates) {
        if (!FcCharSetHasChar(font->characters, character)) {
            continue;
        }
        if (font->face != NULL ||
            FT_New_Face(fonts->library, (const char *)font->path, font->index, &font->face) == 0) {
            return font->face;
        }
        font->characters = NULL;
    }
    return NULL;
}
