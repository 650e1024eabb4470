#include "lighting/beam_kernel.h"

#include "lighting/light_constants.h"

/* The share of the disc whose rays through (x, y) have a lesser slope than this, less a half. */
static float plain_share(BeamSource source, float x, float y, float slope)
{
    const float *p = CAP_POLYNOMIAL;
    const float offset =
        ((float)source.by_intercept * (y - slope * x) + (float)source.by_slope * slope) /
        sqrtf(1 + slope * slope);
    const float t = (float)clamp(offset, -1, 1);
    const float square = t * t;
    return t * (p[0] + square * (p[1] + square * (p[2] + square * p[3])));
}

static float plain_beam_share(const Beam *beam, float x, float y)
{
    float low = (float)beam->slopes.low;
    float high = (float)beam->slopes.high;
    for (const Gate *gate = beam->gates; gate < beam->gates + beam->gate_count; gate++) {
        const float ahead = (float)gate->corner.x - x;
        const float slope = ((float)gate->corner.y - y) / ahead;
        if ((ahead >= 0) == (gate->side > 0)) {
            low = slope > low ? slope : low;
        } else {
            high = slope < high ? slope : high;
        }
    }
    return low < high ? plain_share(beam->source, x, y, high) - plain_share(beam->source, x, y, low)
                      : 0;
}

void beam_kernel_plain(const Band *band, const BeamRun *run)
{
    const float per_reach = (float)(1 / run->beam->source.reach);
    for (int row = 0; row < BAND_ROWS; row++) {
        const Vec2 start = vec2_along(run->origin, run->down, row);
        for (int column = run->first; column < run->end; column++) {
            const float index = (float)column;
            if (index < run->from.row[row] || index >= run->to.row[row]) {
                continue;
            }
            const float x = (float)start.x + index * (float)run->across.x;
            const float y = (float)start.y + index * (float)run->across.y;
            const float share = (float)greater(plain_beam_share(run->beam, x, y), 0);
            const float far = (float)lesser(sqrtf(x * x + y * y) * per_reach, 1);
            const float near = (float)greater(1 - far * HALO_FADE, 0);
            const float light = share * (1 - far * far * (3 - 2 * far));
            const float halo = share * near * near * near;
            band->red[column].row[row] += light * run->color.r + halo * run->halo.r;
            band->green[column].row[row] += light * run->color.g + halo * run->halo.g;
            band->blue[column].row[row] += light * run->color.b + halo * run->halo.b;
        }
    }
}

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,fma")))

AVX2 static inline __m256 wide(double value)
{
    return _mm256_set1_ps((float)value);
}

/* A ray's offset from the middle of the disc is (level + rate * slope) / sqrt(1 + slope^2). */
AVX2 static inline __m256 wide_share(__m256 level, __m256 rate, __m256 slope)
{
    const float *p = CAP_POLYNOMIAL;
    const __m256 offset = _mm256_fmadd_ps(rate, slope, level) *
                          _mm256_rsqrt_ps(_mm256_fmadd_ps(slope, slope, wide(1)));
    const __m256 t = _mm256_min_ps(_mm256_max_ps(offset, wide(-1)), wide(1));
    const __m256 square = t * t;
    const __m256 tail = _mm256_fmadd_ps(square, wide(p[3]), wide(p[2]));
    return t * _mm256_fmadd_ps(square, _mm256_fmadd_ps(square, tail, wide(p[1])), wide(p[0]));
}

AVX2 static inline __m256 wide_beam_share(const Beam *beam, __m256 x, __m256 y)
{
    __m256 low = wide(beam->slopes.low);
    __m256 high = wide(beam->slopes.high);
    for (const Gate *gate = beam->gates; gate < beam->gates + beam->gate_count; gate++) {
        const __m256 ahead = wide(gate->corner.x) - x;
        const __m256 slope = (wide(gate->corner.y) - y) / ahead;
        const __m256 limits_high = ahead * wide(gate->side); /* told by its sign bit */
        low = _mm256_blendv_ps(_mm256_max_ps(slope, low), low, limits_high);
        high = _mm256_blendv_ps(high, _mm256_min_ps(slope, high), limits_high);
    }
    const __m256 level = wide(beam->source.by_intercept) * y;
    const __m256 rate =
        _mm256_fnmadd_ps(wide(beam->source.by_intercept), x, wide(beam->source.by_slope));
    const __m256 share = wide_share(level, rate, high) - wide_share(level, rate, low);
    return _mm256_and_ps(_mm256_max_ps(share, wide(0)), _mm256_cmp_ps(low, high, _CMP_LT_OQ));
}

/* What stays the same along a run, where the compiler can see that no store changes it. */
typedef struct {
    __m256 x, y, across_x, across_y, per_reach;
    __m256 color[3], halo[3];
    Column *planes[3];
} WideRun;

AVX2 static inline void wide_add(const WideRun *run, int column, __m256 x, __m256 y, __m256 share)
{
    const __m256 far =
        _mm256_min_ps(_mm256_sqrt_ps(_mm256_fmadd_ps(x, x, y * y)) * run->per_reach, wide(1));
    const __m256 near = _mm256_max_ps(_mm256_fnmadd_ps(far, wide(HALO_FADE), wide(1)), wide(0));
    const __m256 light =
        share * _mm256_fmadd_ps(far * far, _mm256_fmsub_ps(far, wide(2), wide(3)), wide(1));
    const __m256 halo = share * (near * near * near);
    for (int channel = 0; channel < 3; channel++) {
        float *pixels = run->planes[channel][column].row;
        const __m256 lit = _mm256_fmadd_ps(light, run->color[channel], _mm256_load_ps(pixels));
        _mm256_store_ps(pixels, _mm256_fmadd_ps(halo, run->halo[channel], lit));
    }
}

/* Adds columns, a `step` at a time, until one sees the whole disc or it comes to `stop`. Returns
 * the first column that it did not add. */
AVX2 static inline int wide_add_penumbra(const WideRun *wide_run, const BeamRun *run, int column,
                                         int stop, int step)
{
    for (; column != stop; column += step) {
        const __m256 index = _mm256_cvtepi32_ps(_mm256_set1_epi32(column));
        const __m256 x = _mm256_fmadd_ps(index, wide_run->across_x, wide_run->x);
        const __m256 y = _mm256_fmadd_ps(index, wide_run->across_y, wide_run->y);
        const __m256 within =
            _mm256_and_ps(_mm256_cmp_ps(index, _mm256_load_ps(run->from.row), _CMP_GE_OQ),
                          _mm256_cmp_ps(index, _mm256_load_ps(run->to.row), _CMP_LT_OQ));
        const __m256 share = _mm256_and_ps(wide_beam_share(run->beam, x, y), within);
        if (_mm256_movemask_ps(share - wide(1 - FAINTEST_SHARE)) == 0) {
            break;
        }
        wide_add(wide_run, column, x, y, share);
    }
    return column;
}

/* The points that see the whole disc are a convex set, so between the first such column and the
 * last there is no share to work out. */
AVX2 void beam_kernel_avx2(const Band *band, const BeamRun *run)
{
    const __m256 rows = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7);
    const WideRun wide_run = {_mm256_fmadd_ps(rows, wide(run->down.x), wide(run->origin.x)),
                              _mm256_fmadd_ps(rows, wide(run->down.y), wide(run->origin.y)),
                              wide(run->across.x),
                              wide(run->across.y),
                              wide(1 / run->beam->source.reach),
                              {wide(run->color.r), wide(run->color.g), wide(run->color.b)},
                              {wide(run->halo.r), wide(run->halo.g), wide(run->halo.b)},
                              {band->red, band->green, band->blue}};
    const int first = wide_add_penumbra(&wide_run, run, run->first, run->end, 1);
    const int last = wide_add_penumbra(&wide_run, run, run->end - 1, first - 1, -1);
    __m256 index = wide(first);
    for (int column = first; column <= last; column++, index += wide(1)) {
        wide_add(&wide_run, column, _mm256_fmadd_ps(index, wide_run.across_x, wide_run.x),
                 _mm256_fmadd_ps(index, wide_run.across_y, wide_run.y), wide(1));
    }
}

#endif
