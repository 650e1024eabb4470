#include "render/beam_kernel.h"

/* For t from 0 to 1, the share of a disc beyond t radii is within 0.0002 of
 * (1 - t)^1.5 * (0.5 + LINEAR * t + SQUARE * t^2). */
static const float LINEAR = 0.1134F;
static const float SQUARE = -0.0134F;

/* The share of the disc whose rays through (x, y) have a lesser slope than this, less a half. */
static float plain_share(BeamSource source, float x, float y, float slope)
{
    const float offset =
        ((float)source.by_intercept * (y - slope * x) + (float)source.by_slope * slope) /
        sqrtf(1 + slope * slope);
    const float t = fabsf(offset) < 1 ? fabsf(offset) : 1;
    const float beyond = (1 - t) * sqrtf(1 - t) * (0.5F + t * (LINEAR + t * SQUARE));
    return copysignf(0.5F - beyond, offset);
}

void beam_kernel_plain(const BeamRow *row)
{
    const Beam *beam = row->beam;
    const float per_reach = (float)(1 / beam->source.reach);
    for (int i = row->from; i < row->to; i++) {
        const float x = (float)row->origin.x + (float)i * (float)row->step.x;
        const float y = (float)row->origin.y + (float)i * (float)row->step.y;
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
        const float far = sqrtf(x * x + y * y) * per_reach;
        if (low < high && far < 1) {
            const float share =
                plain_share(beam->source, x, y, high) - plain_share(beam->source, x, y, low);
            const float light = (share > 0 ? share : 0) * (1 - far * far * (3 - 2 * far));
            row->red[i] += light * beam->color.r;
            row->green[i] += light * beam->color.g;
            row->blue[i] += light * beam->color.b;
        }
    }
}

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,fma")))

AVX2 static inline __m256 all(double value)
{
    return _mm256_set1_ps((float)value);
}

AVX2 static inline __m256 wide_share(__m256 offset)
{
    const __m256 sign = _mm256_and_ps(offset, all(-0.0));
    const __m256 t = _mm256_min_ps(_mm256_xor_ps(offset, sign), all(1));
    const __m256 left = all(1) - t;
    const __m256 curve = _mm256_fmadd_ps(t, _mm256_fmadd_ps(t, all(SQUARE), all(LINEAR)), all(0.5));
    return _mm256_xor_ps(_mm256_fnmadd_ps(left * _mm256_sqrt_ps(left), curve, all(0.5)), sign);
}

AVX2 static inline void wide_add(float *pixels, __m256 light, __m256 channel)
{
    _mm256_storeu_ps(pixels, _mm256_fmadd_ps(light, channel, _mm256_loadu_ps(pixels)));
}

AVX2 static void beam_kernel_avx2(const BeamRow *given)
{
    /* Copies, which the compiler can see that the stores do not change. */
    const BeamRow row = *given;
    const BeamSource source = row.beam->source;
    const Range slopes = row.beam->slopes;
    const Rgb color = row.beam->color;
    const Gate *first_gate = row.beam->gates;
    const Gate *end_gate = first_gate + row.beam->gate_count;
    for (int i = row.from & ~7; i < row.to; i += 8) {
        const __m256 index = _mm256_set1_ps((float)i) + _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7);
        const __m256 x = _mm256_fmadd_ps(index, all(row.step.x), all(row.origin.x));
        const __m256 y = _mm256_fmadd_ps(index, all(row.step.y), all(row.origin.y));
        __m256 low = all(slopes.low);
        __m256 high = all(slopes.high);
        for (const Gate *gate = first_gate; gate < end_gate; gate++) {
            const __m256 ahead = all(gate->corner.x) - x;
            const __m256 slope = (all(gate->corner.y) - y) / ahead;
            const __m256 limits_high = ahead * all(gate->side); /* told by its sign bit */
            low = _mm256_blendv_ps(_mm256_max_ps(slope, low), low, limits_high);
            high = _mm256_blendv_ps(high, _mm256_min_ps(slope, high), limits_high);
        }
        const __m256 lit =
            _mm256_and_ps(_mm256_cmp_ps(low, high, _CMP_LT_OQ),
                          _mm256_and_ps(_mm256_cmp_ps(index, all(row.from), _CMP_GE_OQ),
                                        _mm256_cmp_ps(index, all(row.to), _CMP_LT_OQ)));
        if (_mm256_movemask_ps(lit) == 0) {
            continue;
        }
        const __m256 level = all(source.by_intercept) * y;
        const __m256 rate = _mm256_fnmadd_ps(all(source.by_intercept), x, all(source.by_slope));
        const __m256 from =
            _mm256_fmadd_ps(rate, low, level) * _mm256_rsqrt_ps(_mm256_fmadd_ps(low, low, all(1)));
        const __m256 to = _mm256_fmadd_ps(rate, high, level) *
                          _mm256_rsqrt_ps(_mm256_fmadd_ps(high, high, all(1)));
        const __m256 far = _mm256_min_ps(
            _mm256_sqrt_ps(_mm256_fmadd_ps(x, x, y * y)) * all(1 / source.reach), all(1));
        __m256 light = _mm256_fmadd_ps(far * far, _mm256_fmsub_ps(far, all(2), all(3)), all(1));
        if (_mm256_movemask_ps(_mm256_cmp_ps(_mm256_min_ps(-from, to), all(1), _CMP_LT_OQ)) != 0) {
            light *= _mm256_max_ps(wide_share(to) - wide_share(from), all(0));
        }
        light = _mm256_and_ps(light, lit);
        wide_add(row.red + i, light, _mm256_set1_ps(color.r));
        wide_add(row.green + i, light, _mm256_set1_ps(color.g));
        wide_add(row.blue + i, light, _mm256_set1_ps(color.b));
    }
}

#endif

BeamKernel *beam_kernel_best(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return beam_kernel_avx2;
    }
#endif
    return beam_kernel_plain;
}
