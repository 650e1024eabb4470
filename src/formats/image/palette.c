#include "formats/image/palette.h"

#include "base/arena.h"

enum {
    BIN_BITS = 6, /* a channel; entries closer than this allows would gain nothing after dither */
    BINS = 1 << 3 * BIN_BITS,
    REFINEMENTS = 4 /* rounds of k-means; more move the mean error by under 1% */
};

/* Some colours, each with a weight. */
typedef struct {
    double weight, sums[3], squares[3];
} Moments;

typedef struct {
    float color[3];
    float weight;
} Sample;

typedef struct {
    Sample *samples;
    size_t count;
    Moments moments;
} Cluster;

static void moments_add(Moments *moments, const Sample *sample)
{
    moments->weight += sample->weight;
    for (int c = 0; c < 3; c++) {
        const double weighted = (double)sample->weight * sample->color[c];
        moments->sums[c] += weighted;
        moments->squares[c] += weighted * sample->color[c];
    }
}

static double spread_along(const Moments *moments, int channel)
{
    return moments->squares[channel] -
           moments->sums[channel] * moments->sums[channel] / moments->weight;
}

static Cluster make_cluster(Sample *samples, size_t count)
{
    Cluster cluster = {.samples = samples, .count = count};
    for (size_t i = 0; i < count; i++) {
        moments_add(&cluster.moments, &samples[i]);
    }
    return cluster;
}

/* One sample for each bin that has pixels, at their mean. */
static Cluster gather_samples(Arena *arena, const Image *image)
{
    typedef struct {
        uint32_t count, remainders[3];
    } Bin;
    enum { SHIFT = 8 - BIN_BITS, LOW = (1 << SHIFT) - 1, HIGH = (1 << BIN_BITS) - 1 };
    Bin *bins = ARENA_NEW(arena, Bin, BINS);
    for (int y = 0; y < image->height; y++) {
        const Color *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            const Color color = row[x];
            Bin *bin =
                &bins[(color >> (16 + SHIFT) & HIGH) | (color >> (8 + SHIFT) & HIGH) << BIN_BITS |
                      (color >> SHIFT & HIGH) << 2 * BIN_BITS];
            bin->count++;
            bin->remainders[0] += color >> 16 & LOW;
            bin->remainders[1] += color >> 8 & LOW;
            bin->remainders[2] += color & LOW;
        }
    }
    Sample *samples = ARENA_TAKE(arena, Sample, BINS);
    size_t count = 0;
    for (int i = 0; i < BINS; i++) {
        if (bins[i].count > 0) {
            Sample *sample = &samples[count++];
            sample->weight = (float)bins[i].count;
            for (int c = 0; c < 3; c++) {
                sample->color[c] = (float)((i >> c * BIN_BITS & HIGH) << SHIFT) +
                                   (float)bins[i].remainders[c] / sample->weight;
            }
        }
    }
    return make_cluster(samples, count);
}

/* Cuts the cluster that is most spread along some channel, at its mean. Returns false when all
 * are single colours. */
static bool split_widest(Cluster *clusters, int count)
{
    Cluster *widest = NULL;
    int channel = 0;
    double most = 0;
    for (int i = 0; i < count; i++) {
        for (int c = 0; clusters[i].count > 1 && c < 3; c++) {
            if (spread_along(&clusters[i].moments, c) > most) {
                most = spread_along(&clusters[i].moments, c);
                widest = &clusters[i];
                channel = c;
            }
        }
    }
    if (widest == NULL) {
        return false;
    }
    const double mean = widest->moments.sums[channel] / widest->moments.weight;
    Sample *samples = widest->samples;
    size_t below = 0;
    for (size_t i = 0; i < widest->count; i++) {
        const Sample sample = samples[i];
        if (sample.color[channel] < mean) {
            samples[i] = samples[below];
            samples[below++] = sample;
        }
    }
    if (below == 0 || below == widest->count) {
        return false;
    }
    clusters[count] = make_cluster(samples + below, widest->count - below);
    *widest = make_cluster(samples, below);
    return true;
}

static void set_entry(Palette *palette, int index, const Moments *moments)
{
    if (moments->weight > 0) {
        palette->red[index] = (float)round(moments->sums[0] / moments->weight);
        palette->green[index] = (float)round(moments->sums[1] / moments->weight);
        palette->blue[index] = (float)round(moments->sums[2] / moments->weight);
    }
}

static void refine(Palette *palette, const Cluster *all)
{
    Moments nearest[PALETTE_MOST] = {0};
    for (size_t i = 0; i < all->count; i++) {
        const float *color = all->samples[i].color;
        moments_add(&nearest[palette_nearest(palette, (Rgb){color[0], color[1], color[2]})],
                    &all->samples[i]);
    }
    for (int i = 0; i < palette->count; i++) {
        set_entry(palette, i, &nearest[i]);
    }
}

void palette_fit(Palette *palette, const Image *image)
{
    Arena scratch = {0};
    const Cluster all = gather_samples(&scratch, image);
    Cluster clusters[PALETTE_MOST] = {all};
    *palette = (Palette){.count = 1};
    while (palette->count < PALETTE_MOST && split_widest(clusters, palette->count)) {
        palette->count++;
    }
    for (int i = 0; i < palette->count; i++) {
        set_entry(palette, i, &clusters[i].moments);
    }
    for (int round = 0; round < REFINEMENTS; round++) {
        refine(palette, &all);
    }
    arena_free(&scratch);
}

int palette_nearest(const Palette *palette, Rgb color)
{
    /* With the index in the low byte of the distance, the search is a plain minimum. */
    int32_t best = INT32_MAX;
    for (int i = 0; i < palette->count; i++) {
        const float red = palette->red[i] - color.r;
        const float green = palette->green[i] - color.g;
        const float blue = palette->blue[i] - color.b;
        const int32_t key = (int32_t)(red * red + green * green + blue * blue) << 8 | i;
        best = key < best ? key : best;
    }
    return best & 255;
}
