/* In the kernels that work on a band, each lane is one row. They cross the band once for each
 * SIMD_LANES of its rows, of which `y` is the first. In those that work on a row of a picture, each
 * lane is one pixel. Arguments are copied where that shows the compiler that no store changes them.
 */
#include "lighting/light_kernels.h"

#include <float.h>

#include "base/simd.h"
#include "lighting/light_constants.h"

static inline SimdFloat load(const Column *column, int y)
{
    return simd_load(&column->row[y]);
}

static inline void store(Column *column, int y, SimdFloat value)
{
    simd_store(&column->row[y], value);
}

/* Loads, and leaves zero. */
static inline SimdFloat take(Column *column, int y)
{
    const SimdFloat taken = load(column, y);
    store(column, y, simd_splat(0));
    return taken;
}

static inline SimdFloat add_scaled(SimdFloat sum, SimdFloat amount, float factor)
{
    return simd_fast_mul_add(amount, simd_splat(factor), sum);
}

/* `base`, plus `step` for each row down. */
static inline SimdFloat ramp(float base, float step, int y)
{
    return add_scaled(simd_splat(base), simd_count_from(y), step);
}

/* c[0] + c[1] t + c[2] t^2 + c[3] t^3, by Horner's rule. */
static inline SimdFloat cubic(const float c[4], SimdFloat t)
{
    const SimdFloat tail = add_scaled(simd_splat(c[2]), t, c[3]);
    return simd_fast_mul_add(t, simd_fast_mul_add(t, tail, simd_splat(c[1])), simd_splat(c[0]));
}

/* The cube root of a halo's strength, at a distance counted in reaches. */
static inline SimdFloat halo_nearness(SimdFloat distance)
{
    return simd_max(add_scaled(simd_splat(1), distance, -HALO_FADE), simd_splat(0));
}

/* ---- Direct light ---- */

static void add_wedge(const Band *shared_band, const WedgeRun *shared_run)
{
    const Band band = *shared_band;
    const WedgeRun run = *shared_run;
    for (int y = 0; y < BAND_ROWS; y += SIMD_LANES) {
        const SimdFloat first_along = ramp(run.along, run.axis_y, y);
        const SimdFloat first_aside = ramp(run.aside, run.axis_x, y);
        SimdFloat across = {0};
        SimdFloat sign = {0};
        SimdFloat previous = {0};
        for (int x = run.first; x < run.end; x++, across += 1) {
            const SimdFloat along = add_scaled(first_along, across, run.axis_x);
            const SimdFloat aside = add_scaled(first_aside, across, -run.axis_y);
            const SimdFloat squared = simd_fast_mul_add(
                along, along, simd_fast_mul_add(aside, aside, simd_splat(FLT_EPSILON)));
            const SimdFloat offset = simd_abs(aside) * run.sharpness;
            const SimdFloat t = simd_min(offset * simd_fast_inverse_sqrt(squared), simd_splat(1));
            sign += take(&band.sign_steps[x], y);
            const SimdFloat share =
                sign * simd_fast_mul_add(-t, cubic(CAP_POLYNOMIAL, t * t), simd_splat(0.5F));
            store(&band.share_steps[x], y, load(&band.share_steps[x], y) + (share - previous));
            previous = share;
        }
    }
}

static void add_lamp(const Band *shared_band, const LampRun *shared_run)
{
    const Band band = *shared_band;
    const LampRun run = *shared_run;
    for (int y = 0; y < BAND_ROWS; y += SIMD_LANES) {
        const SimdFloat down = ramp(run.y, run.pixel, y);
        const SimdFloat down_squared = down * down;
        SimdFloat share = {0};
        SimdFloat columns = {0};
        for (int x = run.first; x < run.end; x++, columns += 1) {
            share += take(&band.share_steps[x], y);
            if (simd_all(share < FAINTEST_SHARE)) {
                continue;
            }
            const SimdFloat across = add_scaled(simd_splat(run.x), columns, run.pixel);
            const SimdFloat squared =
                simd_min(simd_fast_mul_add(across, across, down_squared), simd_splat(1));
            const SimdFloat distance = simd_sqrt(squared);
            const SimdFloat fall = add_scaled(simd_splat(-3), distance, 2);
            const SimdFloat light = simd_fast_mul_add(share * squared, fall, share);
            SimdFloat red = load(&band.red[x], y);
            SimdFloat green = load(&band.green[x], y);
            SimdFloat blue = load(&band.blue[x], y);
            if (x >= run.halo_first && x < run.halo_end) {
                const SimdFloat near = halo_nearness(distance);
                const SimdFloat halo = share * near * (near * near);
                red = add_scaled(red, halo, run.halo.r);
                green = add_scaled(green, halo, run.halo.g);
                blue = add_scaled(blue, halo, run.halo.b);
            }
            store(&band.red[x], y, add_scaled(red, light, run.color.r));
            store(&band.green[x], y, add_scaled(green, light, run.color.g));
            store(&band.blue[x], y, add_scaled(blue, light, run.color.b));
        }
    }
}

/* ---- Beams ---- */

/* The share of the disc whose rays have a lesser slope than this, less a half. A ray's offset from
 * the middle of the disc is (level + rate * slope) / sqrt(1 + slope^2). */
static inline SimdFloat share_below(SimdFloat level, SimdFloat rate, SimdFloat slope)
{
    const SimdFloat offset = simd_fast_mul_add(rate, slope, level) *
                             simd_fast_inverse_sqrt(simd_fast_mul_add(slope, slope, simd_splat(1)));
    const SimdFloat t = simd_clamp(offset, -1, 1);
    return t * cubic(CAP_POLYNOMIAL, t * t);
}

/* The share of the disc whose rays pass every gate on their way to (x, y) in the beam's frame. */
static inline SimdFloat beam_share(const Beam *beam, SimdFloat x, SimdFloat y)
{
    SimdFloat low = simd_splat((float)beam->slopes.low);
    SimdFloat high = simd_splat((float)beam->slopes.high);
    for (const Gate *gate = beam->gates; gate < beam->gates + beam->gate_count; gate++) {
        const SimdFloat ahead = (float)gate->corner.x - x;
        const SimdFloat slope = ((float)gate->corner.y - y) / ahead;
        const SimdInt limits_high = (SimdInt)(ahead * (float)gate->side) < 0; /* -0 counts */
        low = simd_select(limits_high, low, simd_max(slope, low));
        high = simd_select(limits_high, simd_min(slope, high), high);
    }
    const float by_intercept = (float)beam->source.by_intercept;
    const SimdFloat level = by_intercept * y;
    const SimdFloat rate = add_scaled(simd_splat((float)beam->source.by_slope), x, -by_intercept);
    const SimdFloat share = share_below(level, rate, high) - share_below(level, rate, low);
    return simd_keep(low < high, simd_max(share, simd_splat(0)));
}

/* What stays the same as a beam is followed along some rows. */
typedef struct {
    int y;
    SimdFloat start_x, start_y; /* column 0, in the beam's frame */
    float across_x, across_y, per_reach;
    Rgb color, halo;
    Column *red, *green, *blue;
} BeamRows;

static inline void add_beam_light(const BeamRows *rows, int column, SimdFloat x, SimdFloat y,
                                  SimdFloat share)
{
    const SimdFloat far =
        simd_min(simd_sqrt(simd_fast_mul_add(x, x, y * y)) * rows->per_reach, simd_splat(1));
    const SimdFloat near = halo_nearness(far);
    const SimdFloat light =
        share * simd_fast_mul_add(far * far, add_scaled(simd_splat(-3), far, 2), simd_splat(1));
    const SimdFloat halo = share * (near * near * near);
    const SimdFloat red = add_scaled(load(&rows->red[column], rows->y), light, rows->color.r);
    const SimdFloat green = add_scaled(load(&rows->green[column], rows->y), light, rows->color.g);
    const SimdFloat blue = add_scaled(load(&rows->blue[column], rows->y), light, rows->color.b);
    store(&rows->red[column], rows->y, add_scaled(red, halo, rows->halo.r));
    store(&rows->green[column], rows->y, add_scaled(green, halo, rows->halo.g));
    store(&rows->blue[column], rows->y, add_scaled(blue, halo, rows->halo.b));
}

/* Adds columns, a `step` at a time, until one sees the whole disc or it comes to `stop`. Returns
 * the first column that it did not add. */
static inline int add_beam_penumbra(const BeamRows *rows, const BeamRun *run, int column, int stop,
                                    int step)
{
    for (; column != stop; column += step) {
        const SimdFloat index = simd_splat((float)column);
        const SimdFloat x = add_scaled(rows->start_x, index, rows->across_x);
        const SimdFloat y = add_scaled(rows->start_y, index, rows->across_y);
        const SimdInt within =
            (index >= load(&run->from, rows->y)) & (index < load(&run->to, rows->y));
        const SimdFloat share = simd_keep(within, beam_share(run->beam, x, y));
        if (simd_all(share >= 1 - FAINTEST_SHARE)) {
            break;
        }
        add_beam_light(rows, column, x, y, share);
    }
    return column;
}

/* The points that see the whole disc are a convex set, so between the first such column and the
 * last there is no share to work out. */
static void add_beam(const Band *band, const BeamRun *run)
{
    for (int y = 0; y < BAND_ROWS; y += SIMD_LANES) {
        const BeamRows rows = {.y = y,
                               .start_x = ramp((float)run->origin.x, (float)run->down.x, y),
                               .start_y = ramp((float)run->origin.y, (float)run->down.y, y),
                               .across_x = (float)run->across.x,
                               .across_y = (float)run->across.y,
                               .per_reach = (float)(1 / run->beam->source.reach),
                               .color = run->color,
                               .halo = run->halo,
                               .red = band->red,
                               .green = band->green,
                               .blue = band->blue};
        const int first = add_beam_penumbra(&rows, run, run->first, run->end, 1);
        const int last = add_beam_penumbra(&rows, run, run->end - 1, first - 1, -1);
        SimdFloat index = simd_splat((float)first);
        for (int column = first; column <= last; column++, index += 1) {
            add_beam_light(&rows, column, add_scaled(rows.start_x, index, rows.across_x),
                           add_scaled(rows.start_y, index, rows.across_y), simd_splat(1));
        }
    }
}

/* ---- From light to pixels ---- */

/* e to the minus `light`, to 0.0005, as one over the fourth power of a cubic. That starts just
 * below 1, so that a reciprocal which rounds down cannot lift black. */
static inline SimdFloat darkness(SimdFloat light)
{
    static const float FOURTH_ROOT[] = {0.99992F, 0.2507085F, 0.0292946F, 0.0038215F};
    SimdFloat power = cubic(FOURTH_ROOT, light);
    power *= power;
    return simd_fast_reciprocal(power * power);
}

static inline SimdInt pack_channel(SimdFloat light)
{
    const SimdInt bits = (SimdInt)(light + PACKED_FLOOR);
    return (bits - (PACKED_FLOOR_BITS - (1 << (PACKED_SHIFT - 1)))) >> PACKED_SHIFT;
}

/* `plain` is a constant at each call, and leaves out the work of sun, twilight and fog. */
__attribute__((always_inline)) static inline SimdUint
expose_column(const Band *band, const Exposure *exposure, int x, int y, bool plain, SimdFloat *sun,
              PackedColumn *packed)
{
    if (!plain) {
        *sun += take(&band->share_steps[x], y);
    }
    const SimdFloat lamps[] = {take(&band->red[x], y), take(&band->green[x], y),
                               take(&band->blue[x], y)};
    const SimdFloat white =
        255 * (!plain && exposure->seen != NULL ? load(&exposure->seen[x], y) : simd_splat(1));
    const SimdFloat ceiling = add_scaled(white, load(&DITHER[x & (BAND_ROWS - 1)], y), 1.0F / 64);
    SimdInt levels[3];
    for (int c = 0; c < 3; c++) {
        SimdFloat light = add_scaled(load(&exposure->shade[c], y), lamps[c], exposure->gain);
        if (!plain) {
            light = simd_fast_mul_add(load(&exposure->sunlit[c], y), *sun, light);
            light = add_scaled(light, load(&exposure->twilight[c], y), exposure->twilight_side[x]);
        }
        levels[c] = simd_fast_to_level(simd_fast_mul_add(-white, darkness(light), ceiling));
    }
    if (packed != NULL) {
        simd_store_uint(&packed->row[y], SIMD_LANES,
                        simd_pack_bytes(simd_to_int(*sun * 255 + 0.5F), pack_channel(lamps[0]),
                                        pack_channel(lamps[1]), pack_channel(lamps[2])));
    }
    const SimdInt alpha = simd_to_int(!plain && exposure->keeps_seen ? ceiling : simd_splat(255));
    return simd_pack_bytes(alpha, levels[0], levels[1], levels[2]);
}

__attribute__((always_inline)) static inline void
expose_columns(Band band, const Exposure *shared, bool plain, Image rows, PackedColumn *record)
{
    const Exposure exposure = *shared;
    for (int y = 0; y < BAND_ROWS; y += SIMD_LANES) {
        SimdFloat sun = {0};
        PackedColumn *packed = record;
        for (int x = 0; x < band.width; x += EXPOSED_TOGETHER, packed += 2) {
            const SimdUint a = expose_column(&band, &exposure, x, y, plain, &sun, packed);
            const SimdUint b = expose_column(&band, &exposure, x + 1, y, plain, &sun, NULL);
            const SimdUint c = expose_column(&band, &exposure, x + 2, y, plain, &sun, packed + 1);
            const SimdUint d = expose_column(&band, &exposure, x + 3, y, plain, &sun, NULL);
            simd_store_transposed(image_row(&rows, y) + x, rows.stride, a, b, c, d);
        }
    }
}

__attribute__((nonnull)) static void expose(const Band *band, const Exposure *exposure,
                                            const Image *rows, PackedColumn *packed)
{
    if (exposure->is_night && exposure->seen == NULL && !exposure->keeps_seen) {
        expose_columns(*band, exposure, true, *rows, packed);
    } else {
        expose_columns(*band, exposure, false, *rows, packed);
    }
}

/* ---- Backdrop pictures ---- */

/* Blue and red, or with a shift of 8 green and alpha, with room to multiply each by a byte. */
static inline SimdUint16 channel_pair(SimdUint pixels, int shift)
{
    return (SimdUint16)pixels >> shift & 255;
}

/* A value below 65,536, in both halves of its lane. */
static inline SimdUint16 twice_over(SimdUint value)
{
    return (SimdUint16)(value | value << 16);
}

/* As pixel_mix. */
static inline SimdUint mix_pixels(SimdUint from, SimdUint to, SimdUint16 share)
{
    const SimdUint16 rest = 256 - share;
    const SimdUint16 low = channel_pair(from, 0) * rest + channel_pair(to, 0) * share + 128;
    const SimdUint16 high = channel_pair(from, 8) * rest + channel_pair(to, 8) * share + 128;
    return (SimdUint)(low >> 8 | (high & 0xFF00));
}

static void blend(const Color *above, const Color *below, uint32_t share, int width, Color *row)
{
    const SimdUint16 shares = twice_over(simd_splat_uint(share));
    for (int x = 0; x < width; x += SIMD_LANES) {
        simd_store_uint(row + x, width - x,
                        mix_pixels(simd_load_uint(above + x, width - x),
                                   simd_load_uint(below + x, width - x), shares));
    }
}

static void stretch(const Color *source, const uint32_t *places, int width, Color *row)
{
    const int last = (int)(places[width - 1] >> 8);
    for (int x = 0; x < width; x += SIMD_LANES) {
        const SimdUint place = simd_load_uint(places + x, width - x);
        const SimdUint left = simd_gather_near(source, (SimdInt)(place >> 8), last);
        const SimdUint right = simd_gather_near(source, (SimdInt)((place + 255) >> 8), last);
        simd_store_uint(row + x, width - x, mix_pixels(left, right, twice_over(place & 255)));
    }
}

static void reveal(const Color *uncovered, const Color *dark, const Color *lit, int width,
                   Color *row)
{
    for (int x = 0; x < width; x += SIMD_LANES) {
        const SimdUint shares = simd_load_uint(uncovered + x, width - x);
        const SimdUint over = simd_load_uint(lit + x, width - x);
        const SimdUint under = dark != NULL ? simd_load_uint(dark + x, width - x) : (SimdUint){0};
        const SimdInt bytes = (SimdInt)shares;
        const SimdInt strongest =
            simd_max_int(simd_max_int(bytes & 255, bytes >> 8 & 255), bytes >> 16 & 255);
        const SimdUint16 covered = twice_over((shares >> 24) - (SimdUint)strongest);
        SimdUint pixels = simd_splat_uint(COLOR_BLACK);
        for (int shift = 0; shift <= 8; shift += 8) {
            const SimdUint16 sum = channel_pair(over, shift) * channel_pair(shares, shift) +
                                   channel_pair(under, shift) * covered + 128;
            pixels |= (SimdUint)((sum + (sum >> 8)) >> 8) << shift; /* the sum over 255 */
        }
        simd_store_uint(row + x, width - x, pixels);
    }
}

const LightKernels SIMD_NAME(LIGHT_KERNELS) = {add_wedge, add_lamp, add_beam, expose,
                                               blend,     stretch,  reveal};
