/* The kernels of light_kernels.c, with the loop over rows made one vector. */
#include "lighting/light_kernels.h"

#if defined(__x86_64__)

#include <float.h>
#include <immintrin.h>

#include "lighting/light_constants.h"

#define AVX2 __attribute__((target("avx2,fma")))

AVX2 static inline __m256 all(float value)
{
    return _mm256_set1_ps(value);
}

AVX2 static inline __m256 load(const Column *column)
{
    return _mm256_load_ps(column->row);
}

AVX2 static inline __m256 take(Column *column)
{
    const __m256 taken = load(column);
    _mm256_store_ps(column->row, _mm256_setzero_ps());
    return taken;
}

/* `base`, plus `step` for each row down. */
AVX2 static inline __m256 ramp(float base, float step)
{
    return _mm256_fmadd_ps(_mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7), all(step), all(base));
}

AVX2 static void add_wedge(const Band *band, const WedgeRun *run)
{
    const float *p = CAP_POLYNOMIAL;
    const __m256 first_along = ramp(run->along, run->axis_y);
    const __m256 first_aside = ramp(run->aside, run->axis_x);
    const __m256 axis_x = all(run->axis_x);
    const __m256 axis_y = all(run->axis_y);
    const __m256 sharpness = all(run->sharpness);
    Column *const sign_steps = band->sign_steps;
    Column *const share_steps = band->share_steps;
    __m256 across = all(0);
    __m256 sign = all(0);
    __m256 previous = all(0);
    for (int x = run->first, end = run->end; x < end; x++, across += all(1)) {
        const __m256 along = _mm256_fmadd_ps(across, axis_x, first_along);
        const __m256 aside = _mm256_fnmadd_ps(across, axis_y, first_aside);
        const __m256 squared =
            _mm256_fmadd_ps(along, along, _mm256_fmadd_ps(aside, aside, all(FLT_EPSILON)));
        const __m256 offset = _mm256_andnot_ps(all(-0.0F), aside) * sharpness;
        const __m256 t = _mm256_min_ps(offset * _mm256_rsqrt_ps(squared), all(1));
        const __m256 square = t * t;
        __m256 series = _mm256_fmadd_ps(square, all(p[3]), all(p[2]));
        series = _mm256_fmadd_ps(square, series, all(p[1]));
        series = _mm256_fmadd_ps(square, series, all(p[0]));
        sign += take(&sign_steps[x]);
        const __m256 share = sign * _mm256_fnmadd_ps(t, series, all(0.5F));
        _mm256_store_ps(share_steps[x].row, load(&share_steps[x]) + (share - previous));
        previous = share;
    }
}

AVX2 static inline __m256 add_scaled(__m256 sum, __m256 amount, float factor)
{
    return _mm256_fmadd_ps(amount, all(factor), sum);
}

AVX2 static void add_lamp(const Band *shared_band, const LampRun *shared_run)
{
    /* Copies, which the compiler can see that no store changes. */
    const Band band = *shared_band;
    const LampRun run = *shared_run;
    const __m256 down = ramp(run.y, run.pixel);
    const __m256 down_squared = down * down;
    __m256 share = all(0);
    __m256 columns = all(0);
    for (int x = run.first; x < run.end; x++, columns += all(1)) {
        share += take(&band.share_steps[x]);
        if (_mm256_movemask_ps(share - all(FAINTEST_SHARE)) == 0xFF) {
            continue;
        }
        const __m256 across = add_scaled(all(run.x), columns, run.pixel);
        const __m256 squared = _mm256_min_ps(_mm256_fmadd_ps(across, across, down_squared), all(1));
        const __m256 distance = _mm256_sqrt_ps(squared);
        const __m256 rise = add_scaled(all(3), distance, -2);
        const __m256 light = _mm256_fnmadd_ps(share * squared, rise, share);
        __m256 red = load(&band.red[x]);
        __m256 green = load(&band.green[x]);
        __m256 blue = load(&band.blue[x]);
        if (x >= run.halo_first && x < run.halo_end) {
            const __m256 near = _mm256_max_ps(add_scaled(all(1), distance, -HALO_FADE), all(0));
            const __m256 halo = share * near * (near * near);
            red = add_scaled(red, halo, run.halo.r);
            green = add_scaled(green, halo, run.halo.g);
            blue = add_scaled(blue, halo, run.halo.b);
        }
        _mm256_store_ps(band.red[x].row, add_scaled(red, light, run.color.r));
        _mm256_store_ps(band.green[x].row, add_scaled(green, light, run.color.g));
        _mm256_store_ps(band.blue[x].row, add_scaled(blue, light, run.color.b));
    }
}

/* e to the minus `light`, to 0.0005, as one over the fourth power of a cubic. That starts just
 * below 1, so that a reciprocal which rounds down cannot lift black. */
AVX2 static inline __m256 darkness(__m256 light)
{
    __m256 series = _mm256_fmadd_ps(light, all(0.0038215F), all(0.0292946F));
    series = _mm256_fmadd_ps(light, series, all(0.2507085F));
    series = _mm256_fmadd_ps(light, series, all(0.99992F));
    series *= series;
    return _mm256_rcp_ps(series * series);
}

AVX2 static inline __m256i pack_channel(__m256 light)
{
    const __m256i bits = _mm256_castps_si256(light + all(PACKED_FLOOR));
    const __m256i bias = _mm256_set1_epi32(PACKED_FLOOR_BITS - (1 << (PACKED_SHIFT - 1)));
    return _mm256_srai_epi32(_mm256_sub_epi32(bits, bias), PACKED_SHIFT);
}

/* Each is held to 0 to 255. */
AVX2 static inline __m256i join_bytes(__m256i alpha, __m256i red, __m256i green, __m256i blue)
{
    const __m256i planes =
        _mm256_packus_epi16(_mm256_packs_epi32(blue, green), _mm256_packs_epi32(red, alpha));
    const __m128i order = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    return _mm256_shuffle_epi8(planes, _mm256_broadcastsi128_si256(order));
}

/* Writes four columns as four pixels of each row. */
AVX2 static inline void store_rows(const __m256i *columns, Color *rows, ptrdiff_t stride)
{
    const __m256i upper[] = {_mm256_unpacklo_epi32(columns[0], columns[1]),
                             _mm256_unpacklo_epi32(columns[2], columns[3])};
    const __m256i lower[] = {_mm256_unpackhi_epi32(columns[0], columns[1]),
                             _mm256_unpackhi_epi32(columns[2], columns[3])};
    const __m256i pairs[] = {
        _mm256_unpacklo_epi64(upper[0], upper[1]), _mm256_unpackhi_epi64(upper[0], upper[1]),
        _mm256_unpacklo_epi64(lower[0], lower[1]), _mm256_unpackhi_epi64(lower[0], lower[1])};
    for (int y = 0; y < 4; y++) {
        _mm256_storeu2_m128i((__m128i *)(rows + (y + 4) * stride), (__m128i *)(rows + y * stride),
                             pairs[y]);
    }
}

/* `plain` is a constant at each call, and leaves out the work of sun, glow and fog. */
AVX2 __attribute__((always_inline)) static inline __m256i
expose_column(const Band *band, const Exposure *exposure, int x, bool plain, __m256 *sun,
              PackedColumn *packed)
{
    if (!plain) {
        *sun += take(&band->share_steps[x]);
    }
    const __m256 lamps[] = {take(&band->red[x]), take(&band->green[x]), take(&band->blue[x])};
    const __m256 white =
        all(255) * (!plain && exposure->seen != NULL ? load(&exposure->seen[x]) : all(1));
    const __m256 ceiling = add_scaled(white, load(&DITHER[x & (BAND_ROWS - 1)]), 1.0F / 64);
    __m256i levels[3];
    for (int c = 0; c < 3; c++) {
        __m256 light = add_scaled(load(&exposure->shade[c]), lamps[c], exposure->gain);
        if (!plain) {
            light = _mm256_fmadd_ps(load(&exposure->sunlit[c]), *sun, light);
            light = add_scaled(light, load(&exposure->glow[c]), exposure->glow_side[x]);
        }
        levels[c] = _mm256_cvttps_epi32(_mm256_fnmadd_ps(white, darkness(light), ceiling));
    }
    if (packed != NULL) {
        _mm256_storeu_si256((__m256i *)packed,
                            join_bytes(_mm256_cvtps_epi32(*sun * all(255)), pack_channel(lamps[0]),
                                       pack_channel(lamps[1]), pack_channel(lamps[2])));
    }
    const __m256i alpha = _mm256_cvttps_epi32(!plain && exposure->keeps_seen ? ceiling : all(255));
    return join_bytes(alpha, levels[0], levels[1], levels[2]);
}

AVX2 __attribute__((always_inline)) static inline void
expose_columns(Band band, Exposure exposure, bool plain, Image rows, PackedColumn *packed)
{
    __m256 sun = all(0);
    for (int x = 0; x < band.width; x += EXPOSED_TOGETHER, packed += 2) {
        const __m256i first = expose_column(&band, &exposure, x, plain, &sun, packed);
        const __m256i second = expose_column(&band, &exposure, x + 1, plain, &sun, NULL);
        const __m256i third = expose_column(&band, &exposure, x + 2, plain, &sun, packed + 1);
        const __m256i fourth = expose_column(&band, &exposure, x + 3, plain, &sun, NULL);
        store_rows((__m256i[]){first, second, third, fourth}, rows.pixels + x, rows.stride);
    }
}

AVX2 __attribute__((nonnull)) static void expose(const Band *band, const Exposure *exposure,
                                                 const Image *rows, PackedColumn *packed)
{
    if (exposure->is_night && exposure->seen == NULL && !exposure->keeps_seen) {
        expose_columns(*band, *exposure, true, *rows, packed);
    } else {
        expose_columns(*band, *exposure, false, *rows, packed);
    }
}

AVX2 static inline __m256i load_pixels(const uint32_t *pixels)
{
    return _mm256_loadu_si256((const __m256i *)pixels);
}

/* Blue and red, or with a shift of 8 green and alpha, as 16 bits each. */
AVX2 static inline __m256i channel_pair(__m256i pixels, int shift)
{
    return _mm256_and_si256(_mm256_srli_epi16(pixels, shift), _mm256_set1_epi16(255));
}

/* A value below 65,536, in both halves of its pixel. */
AVX2 static inline __m256i twice_over(__m256i value)
{
    return _mm256_or_si256(value, _mm256_slli_epi32(value, 16));
}

AVX2 static inline __m256i weigh(__m256i a, __m256i a_weight, __m256i b, __m256i b_weight)
{
    const __m256i sum =
        _mm256_add_epi16(_mm256_mullo_epi16(a, a_weight), _mm256_mullo_epi16(b, b_weight));
    return _mm256_add_epi16(sum, _mm256_set1_epi16(128));
}

AVX2 static inline __m256i mix_pixels(__m256i from, __m256i to, __m256i share)
{
    const __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(256), share);
    const __m256i low = weigh(channel_pair(from, 0), rest, channel_pair(to, 0), share);
    const __m256i high = weigh(channel_pair(from, 8), rest, channel_pair(to, 8), share);
    return _mm256_or_si256(channel_pair(low, 8), _mm256_slli_epi16(channel_pair(high, 8), 8));
}

/* Pixels at rising indices. A picture that is not shrunk has them all within eight in a row, and
 * loading those is several times faster than gathering. */
AVX2 static inline __m256i pick(const Color *row, __m256i indices, int last_index)
{
    const int first = _mm256_cvtsi256_si32(indices);
    if (first + 7 <= last_index && _mm256_extract_epi32(indices, 7) <= first + 7) {
        return _mm256_permutevar8x32_epi32(load_pixels(row + first),
                                           _mm256_sub_epi32(indices, _mm256_set1_epi32(first)));
    }
    return _mm256_i32gather_epi32((const int *)row, indices, sizeof *row);
}

AVX2 static void blend(const Color *above, const Color *below, uint32_t share, int width,
                       Color *row)
{
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        _mm256_storeu_si256((__m256i *)(row + x),
                            mix_pixels(load_pixels(above + x), load_pixels(below + x),
                                       _mm256_set1_epi16((short)share)));
    }
    LIGHT_KERNELS_PLAIN.blend(above + x, below + x, share, width - x, row + x);
}

AVX2 static void stretch(const Color *source, const uint32_t *places, int width, Color *row)
{
    const int last = (int)(places[width - 1] >> 8);
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i place = load_pixels(places + x);
        const __m256i share = twice_over(_mm256_and_si256(place, _mm256_set1_epi32(255)));
        const __m256i left = _mm256_srli_epi32(place, 8);
        const __m256i right = _mm256_srli_epi32(_mm256_add_epi32(place, _mm256_set1_epi32(255)), 8);
        _mm256_storeu_si256((__m256i *)(row + x),
                            mix_pixels(pick(source, left, last), pick(source, right, last), share));
    }
    LIGHT_KERNELS_PLAIN.stretch(source, places + x, width - x, row + x);
}

AVX2 static void reveal(const Color *uncovered, const Color *dark, const Color *lit, int width,
                        Color *row)
{
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i shares = load_pixels(uncovered + x);
        const __m256i over = load_pixels(lit + x);
        const __m256i under = dark != NULL ? load_pixels(dark + x) : _mm256_setzero_si256();
        __m256i strongest = _mm256_max_epu8(shares, _mm256_srli_epi32(shares, 8));
        strongest = _mm256_max_epu8(strongest, _mm256_srli_epi32(shares, 16));
        strongest = _mm256_and_si256(strongest, _mm256_set1_epi32(255));
        const __m256i covered =
            twice_over(_mm256_sub_epi32(_mm256_srli_epi32(shares, 24), strongest));
        __m256i pixels = _mm256_set1_epi32((int)COLOR_BLACK);
        for (int shift = 0; shift <= 8; shift += 8) {
            const __m256i sum = weigh(channel_pair(over, shift), channel_pair(shares, shift),
                                      channel_pair(under, shift), covered);
            const __m256i pair = _mm256_mulhi_epu16(sum, _mm256_set1_epi16(257)); /* over 255 */
            pixels = _mm256_or_si256(pixels, _mm256_slli_epi16(pair, shift));
        }
        _mm256_storeu_si256((__m256i *)(row + x), pixels);
    }
    LIGHT_KERNELS_PLAIN.reveal(uncovered + x, dark != NULL ? dark + x : NULL, lit + x, width - x,
                               row + x);
}

static const LightKernels LIGHT_KERNELS_AVX2 = {
    add_wedge, add_lamp, beam_kernel_avx2, expose, blend, stretch, reveal};

#endif

const LightKernels *light_kernels_best(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return &LIGHT_KERNELS_AVX2;
    }
#endif
    return &LIGHT_KERNELS_PLAIN;
}
