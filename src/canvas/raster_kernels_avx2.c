/* Line for line, the kernels of raster_kernels.c, with the loop over a cell made one vector. */
#include "canvas/raster_kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256 all_within(__m256 values, __m256 limits)
{
    return _mm256_min_ps(_mm256_max_ps(values, _mm256_setzero_ps()), limits);
}

AVX2 static void measure(const Chord *shared, Row *rows, int column, int top, int bottom)
{
    const Chord chord = *shared;
    const __m256 x = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7) + (float)(column * CELL) - chord.x;
    for (int row = top; row < bottom; row++) {
        Cell *cell = &rows[row].cells[column];
        rows[row].touched |= (uint64_t)1 << column;
        const float y = (float)row - chord.y;
        const __m256 share = all_within(
            (x * chord.dx + y * chord.dy) * chord.inverse_squared_length, _mm256_set1_ps(1));
        const __m256 away_x = x - share * chord.dx;
        const __m256 away_y = y - share * chord.dy;
        const __m256 squared = away_x * away_x + away_y * away_y;
        const __m256 nearest = _mm256_loadu_ps(cell->squared_distance);
        _mm256_storeu_ps(cell->squared_distance, _mm256_min_ps(squared, nearest));
        _mm256_storeu_ps(cell->place,
                         _mm256_blendv_ps(_mm256_loadu_ps(cell->place),
                                          chord.place + share * chord.place_change,
                                          _mm256_cmp_ps(squared, nearest, _CMP_LT_OQ)));
    }
}

AVX2 static inline __m256 channel(__m256i colors, int shift)
{
    return _mm256_cvtepi32_ps(_mm256_srli_epi32(colors, shift) & _mm256_set1_epi32(255));
}

AVX2 static inline __m256i to_channel(__m256 values, int shift)
{
    return _mm256_slli_epi32(_mm256_cvttps_epi32(values + 0.5F), shift);
}

/* Eight loads are quicker than the gather instruction on most processors. */
AVX2 static inline __m256i look_up(const Shading *shading, const float *places)
{
    const int *colors = (const int *)shading->colors;
    if (shading->count == 1) {
        return _mm256_set1_epi32(colors[0]);
    }
    int at[CELL];
    _mm256_storeu_si256((__m256i *)at, _mm256_cvttps_epi32(_mm256_loadu_ps(places)));
    return _mm256_setr_epi32(colors[at[0]], colors[at[1]], colors[at[2]], colors[at[3]],
                             colors[at[4]], colors[at[5]], colors[at[6]], colors[at[7]]);
}

AVX2 static void color(const Brush *brush, const Cell *cell, const float *fill, Color *pixels)
{
    const __m256i shade = look_up(&brush->shading, cell->place);
    const __m256i old = _mm256_loadu_si256((const __m256i *)pixels);
    const __m256 filled = _mm256_loadu_ps(fill);
    const __m256 inside = _mm256_cmp_ps(filled, _mm256_set1_ps(0.5F), _CMP_GT_OQ);
    const __m256 distance = _mm256_sqrt_ps(_mm256_loadu_ps(cell->squared_distance));
    const __m256 depth = brush->half_width + 0.5F + _mm256_blendv_ps(-distance, distance, inside);
    const __m256 covered = _mm256_max_ps(all_within(depth, _mm256_set1_ps(brush->peak)), filled);
    const __m256 deep = all_within(depth - brush->rim, covered);
    const __m256 ink = (covered - deep) * channel(shade, 24) * (1.0F / 255);
    const __m256 core = deep * brush->core_alpha;
    const __m256 outline =
        _mm256_max_ps(all_within(depth + 1, _mm256_set1_ps(1)) - covered, _mm256_setzero_ps()) *
        brush->outline_alpha;
    const __m256 under = 1 - ink - core - outline;
    const __m256 red = under * channel(old, 16) + ink * channel(shade, 16) + core * brush->core.r +
                       outline * brush->outline.r;
    const __m256 green = under * channel(old, 8) + ink * channel(shade, 8) + core * brush->core.g +
                         outline * brush->outline.g;
    const __m256 blue = under * channel(old, 0) + ink * channel(shade, 0) + core * brush->core.b +
                        outline * brush->outline.b;
    _mm256_storeu_si256((__m256i *)pixels, _mm256_set1_epi32((int)COLOR_BLACK) |
                                               to_channel(red, 16) | to_channel(green, 8) |
                                               to_channel(blue, 0));
}

static const RasterKernels RASTER_KERNELS_AVX2 = {measure, color};

#endif

const RasterKernels *raster_kernels_best(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        return &RASTER_KERNELS_AVX2;
    }
#endif
    return &RASTER_KERNELS_PLAIN;
}
