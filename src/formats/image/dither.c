#include "formats/image/dither.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    CACHE_BITS = 19,
    PATTERN_SIDE = 8,
    PATTERN_LEVELS = PATTERN_SIDE * PATTERN_SIDE,
    SURVEY_PIXELS = 40000, /* enough to judge a palette to about 1% */
    /* A channel may drift this far before its pixel is sent again. The eye misses it, and most of
     * a frame in moving light changes by no more. */
    TOLERANCE = 2
};

/* Dither trades exactness for smoothness, and is weakened to keep the mean error under this. */
static const double ERROR_BUDGET = 2.8;

/* A new palette is made when the squared error has grown by this share and this much. */
static const double STALE_SHARE = 1.4;
static const double STALE_MARGIN = 1.5;

/* Two entries that stand for a colour when `share` of the pattern's levels take the second. */
typedef struct {
    Color color; /* opaque, so that a cleared slot matches nothing */
    uint8_t first, second, share;
} Mix;

struct Dither {
    int width, height;
    Color *sources; /* what each pixel was when it was last looked up; 0 before the first frame */
    Color *shown;
    uint8_t *indices;
    uint8_t pattern[PATTERN_SIDE][PATTERN_SIDE];
    Palette palette;
    Color colors[PALETTE_MOST];
    int palettes_made;
    double fitted_error; /* squared, on the frame that the palette was made for */
    int strength;        /* of the dither, out of PATTERN_LEVELS */
    Mix cache[1 << CACHE_BITS];
};

Dither *dither_create(int width, int height)
{
    const size_t pixels = (size_t)width * (size_t)height;
    Dither *dither = MEMORY_NEW(Dither, 1);
    dither->width = width;
    dither->height = height;
    dither->sources = MEMORY_NEW(Color, pixels);
    dither->shown = MEMORY_NEW(Color, pixels);
    dither->indices = MEMORY_NEW(uint8_t, pixels);
    /* Bayer's matrix: the bits of x ^ y and of y, interleaved in reverse. */
    for (int y = 0; y < PATTERN_SIDE; y++) {
        for (int x = 0; x < PATTERN_SIDE; x++) {
            int level = 0;
            for (int bit = 1; bit < PATTERN_SIDE; bit *= 2) {
                level = 4 * level + ((x ^ y) & bit ? 2 : 0) + (y & bit ? 1 : 0);
            }
            dither->pattern[y][x] = (uint8_t)level;
        }
    }
    return dither;
}

void dither_destroy(Dither *dither)
{
    free(dither->sources);
    free(dither->shown);
    free(dither->indices);
    free(dither);
}

static float mean_size(Rgb a)
{
    return (fabsf(a.r) + fabsf(a.g) + fabsf(a.b)) / 3;
}

/* The second entry is sought ever further beyond the colour, as seen from the first, so that the
 * two lie on either side of it. */
static Mix find_mix(const Palette *palette, Color color)
{
    static const float REACHES[] = {1.5F, 3.5F};
    const Rgb wanted = palette_bytes(color);
    const int first = palette_nearest(palette, wanted);
    const Rgb miss = rgb_sub(wanted, palette_entry(palette, first));
    int second = first;
    for (size_t i = 0; second == first && i < COUNT_OF(REACHES); i++) {
        second = palette_nearest(palette, rgb_add(wanted, rgb_scale(miss, REACHES[i])));
    }
    const Rgb step = rgb_sub(palette_entry(palette, second), palette_entry(palette, first));
    const double share =
        rgb_dot(step, step) > 0 ? clamp(rgb_dot(miss, step) / rgb_dot(step, step), 0, 1) : 0;
    return (Mix){color, (uint8_t)first, (uint8_t)second, (uint8_t)lround(share * PATTERN_LEVELS)};
}

static Mix mix_for(Dither *dither, Color color)
{
    Mix *mix = &dither->cache[color * 0x9E3779B1U >> (32 - CACHE_BITS)];
    if (mix->color != color) {
        *mix = find_mix(&dither->palette, color);
    }
    return *mix;
}

/* Mean errors a pixel. */
typedef struct {
    double squared, plain, dithered;
} Survey;

static Survey survey_frame(Dither *dither, const Image *frame)
{
    const size_t width = (size_t)frame->width;
    const size_t pixels = width * (size_t)frame->height;
    const size_t count = pixels < SURVEY_PIXELS ? pixels : SURVEY_PIXELS;
    Survey sums = {0};
    for (size_t i = 0; i < count; i++) {
        const size_t place = i * pixels / count;
        const Color color = image_row(frame, (int)(place / width))[place % width] | COLOR_BLACK;
        const Mix mix = mix_for(dither, color);
        const Rgb first = rgb_sub(palette_bytes(color), palette_bytes(dither->colors[mix.first]));
        const Rgb second = rgb_sub(palette_bytes(color), palette_bytes(dither->colors[mix.second]));
        sums.squared += rgb_dot(first, first);
        sums.plain += mean_size(first);
        sums.dithered +=
            lerp(mean_size(first), mean_size(second), (double)mix.share / PATTERN_LEVELS);
    }
    const double share = 1 / (double)count;
    return (Survey){sums.squared * share, sums.plain * share, sums.dithered * share};
}

static void make_palette(Dither *dither, const Image *frame)
{
    palette_fit(&dither->palette, frame);
    for (int i = 0; i < dither->palette.count; i++) {
        const Rgb entry = palette_entry(&dither->palette, i);
        dither->colors[i] =
            COLOR_BLACK | (Color)entry.r << 16 | (Color)entry.g << 8 | (Color)entry.b;
    }
    memset(dither->cache, 0, sizeof dither->cache);
    dither->palettes_made++;

    const Survey survey = survey_frame(dither, frame);
    const double cost = survey.dithered - survey.plain;
    const double affordable = cost > 0 ? clamp((ERROR_BUDGET - survey.plain) / cost, 0, 1) : 1;
    dither->strength = (int)(affordable * PATTERN_LEVELS);
    dither->fitted_error = survey.squared;
}

static bool is_near(Color a, Color b)
{
    bool near = true;
    for (int shift = 0; shift < 32; shift += 8) {
        near &= abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) <= TOLERANCE;
    }
    return near;
}

static void dither_row(Dither *dither, const Color *row, int y)
{
    const size_t start = (size_t)y * (size_t)dither->width;
    Color *sources = dither->sources + start;
    Color *shown = dither->shown + start;
    uint8_t *indices = dither->indices + start;
    const uint8_t *pattern = dither->pattern[y % PATTERN_SIDE];
    memset(indices, DITHER_UNCHANGED, (size_t)dither->width);
    for (int x = 0; x < dither->width; x++) {
        const Color color = row[x] | COLOR_BLACK;
        if (color == sources[x] || is_near(color, sources[x])) {
            continue;
        }
        const Mix mix = mix_for(dither, color);
        const bool second =
            pattern[x % PATTERN_SIDE] < mix.share * dither->strength / PATTERN_LEVELS;
        const uint8_t index = second ? mix.second : mix.first;
        sources[x] = color;
        if (dither->colors[index] != shown[x]) {
            shown[x] = dither->colors[index];
            indices[x] = index;
        }
    }
}

static DitherPatch find_patch(const Dither *dither)
{
    DitherPatch patch = {
        dither->width, 0, 0, 0, dither->indices, &dither->palette, dither->palettes_made == 1};
    int right = 0;
    for (int y = 0; y < dither->height; y++) {
        const uint8_t *row = dither->indices + (ptrdiff_t)y * dither->width;
        int first = 0;
        int end = dither->width;
        while (first < end && row[first] == DITHER_UNCHANGED) {
            first++;
        }
        while (first < end && row[end - 1] == DITHER_UNCHANGED) {
            end--;
        }
        if (first < end) {
            patch.top = patch.height == 0 ? y : patch.top;
            patch.height = y + 1 - patch.top;
            patch.left = first < patch.left ? first : patch.left;
            right = end > right ? end : right;
        }
    }
    patch.width = right - patch.left;
    if (patch.height == 0) {
        patch.left = 0;
        patch.width = patch.height = 1;
    }
    return patch;
}

DitherPatch dither_frame(Dither *dither, const Image *frame)
{
    if (dither->palettes_made == 0 ||
        survey_frame(dither, frame).squared > STALE_SHARE * dither->fitted_error + STALE_MARGIN) {
        make_palette(dither, frame);
    }
    for (int y = 0; y < dither->height; y++) {
        dither_row(dither, image_row(frame, y), y);
    }
    return find_patch(dither);
}
