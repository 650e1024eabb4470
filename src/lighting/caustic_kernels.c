/* Each lane is one line of cells. See ribbon_light_at for the same sums, one point at a time. */
#include "lighting/caustic_kernels.h"

#include "base/simd.h"
#include "lighting/light_constants.h"
#include "optics/caustics/ribbon.h"

static inline SimdFloat add_scaled(SimdFloat sum, SimdFloat amount, float factor)
{
    return simd_fast_mul_add(amount, simd_splat(factor), sum);
}

static inline SimdFloat on_lines(ByLine quantity, SimdFloat lines)
{
    return add_scaled(simd_splat(quantity.first), lines, quantity.step);
}

/* In cells along the line. */
static inline SimdFloat ramp_half_width(const SideRun *side, SimdFloat t)
{
    t = simd_clamp(t, 0, side->length);
    const SimdFloat square =
        simd_fast_mul_add(t, add_scaled(simd_splat(side->square[1]), t, side->square[2]),
                          simd_splat(side->square[0]));
    const SimdFloat pinch =
        simd_max(simd_max(add_scaled(simd_splat(side->before), t, (float)-RAMP_CLOSING),
                          add_scaled(simd_splat(side->after), t, side->opening)),
                 simd_splat(side->waist));
    const SimdFloat px = simd_min(simd_sqrt(simd_max(square, simd_splat(0))), pinch);
    return simd_max(px * side->cells_a_px, simd_splat(0.5F));
}

/* A ribbon across some lines. Its share of a cell is the difference of its two ramps. */
typedef struct {
    SimdFloat ramps[2],
        ramp_steps[2]; /* from -0.5 to 0.5: at cell `first`, and from cell to cell */
    SimdFloat ends[2]; /* at cell `first` */
    SimdFloat light[3];
    int first, end;
} Section;

/* `is_cut` is a constant at each call. */
__attribute__((always_inline)) static inline void
add_section(Section section, const RibbonRun *run, bool is_cut, CellGroup *cells, int lane)
{
    const float end_steps[] = {run->end_steps[0], run->end_steps[1]};
    SimdFloat x = {0};
    for (CellGroup *cell = cells + section.first; cell < cells + section.end; cell++, x += 1) {
        SimdFloat share =
            simd_clamp(simd_fast_mul_add(x, section.ramp_steps[0], section.ramps[0]), -0.5F, 0.5F) -
            simd_clamp(simd_fast_mul_add(x, section.ramp_steps[1], section.ramps[1]), -0.5F, 0.5F);
        if (is_cut) {
            share *= simd_clamp(add_scaled(section.ends[0], x, end_steps[0]), 0, 1) *
                     simd_clamp(add_scaled(section.ends[1], x, end_steps[1]), 0, 1);
        }
        float *red = &cell->channels[0].row[lane];
        float *green = &cell->channels[1].row[lane];
        float *blue = &cell->channels[2].row[lane];
        simd_store(red, simd_fast_mul_add(share, section.light[0], simd_load(red)));
        simd_store(green, simd_fast_mul_add(share, section.light[1], simd_load(green)));
        simd_store(blue, simd_fast_mul_add(share, section.light[2], simd_load(blue)));
    }
}

static inline void set_light(Section *section, const RibbonRun *run, const Rgb colors[2],
                             SimdFloat t, SimdFloat per_width)
{
    const SimdFloat path = simd_max(t + run->path, simd_splat(0));
    const SimdFloat far = simd_min(path * run->per_reach, simd_splat(1));
    const SimdFloat fade = simd_clamp(add_scaled(simd_splat(2), t, -2 * run->per_range), 0, 1);
    const SimdFloat level = (run->from_point ? path * fade : fade) * per_width;
    const SimdFloat lamp =
        level * simd_fast_mul_add(far * far, add_scaled(simd_splat(-3), far, 2), simd_splat(1));
    const SimdFloat near = simd_max(add_scaled(simd_splat(1), far, -HALO_FADE), simd_splat(0));
    const SimdFloat halo = level * near * (near * near);
    section->light[0] = add_scaled(lamp * colors[0].r, halo, colors[1].r) * run->flux.r;
    section->light[1] = add_scaled(lamp * colors[0].g, halo, colors[1].g) * run->flux.g;
    section->light[2] = add_scaled(lamp * colors[0].b, halo, colors[1].b) * run->flux.b;
}

/* Sets the cells that lie between `low` and `high` on any line. */
static inline void set_extent(Section *section, SimdFloat low, SimdFloat high, int extent)
{
    section->first = (int)simd_least_lane(simd_clamp(low + 1, 0, (float)extent));
    section->end = (int)-simd_least_lane(-simd_clamp(high + 1, 0, (float)extent));
}

static inline void light_tiles(const Strip *strip, const Section *section)
{
    for (ptrdiff_t tile = section->first / BAND_ROWS; tile * BAND_ROWS < section->end; tile++) {
        if (!strip->lit[tile]) {
            memset(strip->cells + tile * BAND_ROWS, 0, BAND_ROWS * sizeof *strip->cells);
            strip->lit[tile] = true;
        }
    }
}

static void add_ribbon(const RibbonRun *run, const Rgb color_and_halo[2], int line,
                       const Strip *strip)
{
    for (int lane = 0; lane < BAND_ROWS; lane += SIMD_LANES) {
        const SimdFloat all_lines = simd_count_from(line + lane);
        const SimdFloat lines = simd_clamp(all_lines, run->first, run->end - 1);
        const SimdFloat t[] = {on_lines(run->sides[0].t, lines), on_lines(run->sides[1].t, lines)};
        const SimdFloat a = on_lines(run->sides[0].at, lines);
        const SimdFloat gap = on_lines(run->sides[1].at, lines) - a;
        const SimdFloat size = simd_max(simd_abs(gap), simd_splat(1.0F / 16));
        const SimdFloat width = simd_select(gap < 0, -size, size);
        const SimdFloat b = a + width;
        const SimdFloat a_wanted = ramp_half_width(&run->sides[0], t[0]);
        const SimdFloat b_wanted = ramp_half_width(&run->sides[1], t[1]);
        const SimdFloat leeway = size * size / simd_max(simd_abs(a_wanted - b_wanted), size);
        const SimdFloat a_ramp = simd_min(a_wanted, b_wanted + leeway);
        const SimdFloat b_ramp = simd_min(b_wanted, a_wanted + leeway);
        Section section = {.ramp_steps = {0.5F / a_ramp, 0.5F / b_ramp}};
        set_extent(&section, simd_min(a - a_ramp, b - b_ramp), simd_max(a + a_ramp, b + b_ramp),
                   strip->length);
        if (section.first >= section.end) {
            continue;
        }
        light_tiles(strip, &section);
        const float first = (float)section.first;
        section.ramps[0] = (first - a) * section.ramp_steps[0];
        section.ramps[1] = (first - b) * section.ramp_steps[1];
        set_light(&section, run, color_and_halo, (t[0] + t[1]) * 0.5F,
                  simd_select(lines == all_lines, 1 / width, simd_splat(0)));
        SimdFloat least = simd_splat(1);
        for (int i = 0; i < 2; i++) {
            const float gain = run->end_steps[i] * (float)(section.end - section.first);
            section.ends[i] = on_lines(run->ends[i], lines) + first * run->end_steps[i];
            least = simd_min(least, simd_min(section.ends[i], section.ends[i] + gain));
        }
        if (simd_all(least >= 1)) {
            add_section(section, run, false, strip->cells, lane);
        } else {
            add_section(section, run, true, strip->cells, lane);
        }
    }
}

/* Writes four lines of one channel as four lanes of the groups from `to` on. */
static inline void store_transposed(CellGroup *to, int channel, int lane, const SimdFloat lines[4])
{
    simd_store_transposed((uint32_t *)(void *)&to->channels[channel].row[lane],
                          (ptrdiff_t)3 * BAND_ROWS, (SimdUint)lines[0], (SimdUint)lines[1],
                          (SimdUint)lines[2], (SimdUint)lines[3]);
}

static void transpose(const CellGroup *from, CellGroup *to)
{
    for (int channel = 0; channel < 3; channel++) {
        for (int lane = 0; lane < BAND_ROWS; lane += SIMD_LANES) {
            for (int group = 0; group < BAND_ROWS; group += 4) {
                SimdFloat lines[4];
                for (int i = 0; i < 4; i++) {
                    lines[i] = simd_load(&from[group + i].channels[channel].row[lane]);
                }
                store_transposed(to + lane, channel, group, lines);
            }
        }
    }
}

static const CellGroup DARK;

static inline const CellGroup *cells_at(const Strip *strip, int step)
{
    return strip->lit[step / BAND_ROWS] ? &strip->cells[step] : &DARK;
}

/* Mixes the strip's rows into the band's, and leaves them as its columns. */
static inline void stretch_down(const MapRun *run, const Strip *strip, CellGroup *columns)
{
    for (int row = 0; row < BAND_ROWS; row += 4) {
        const CellGroup *above[4];
        const CellGroup *below[4];
        for (int i = 0; i < 4; i++) {
            above[i] = cells_at(strip, run->rows[row + i].row);
            below[i] = cells_at(strip, run->rows[row + i].row + 1);
        }
        for (int channel = 0; channel < 3; channel++) {
            for (int lane = 0; lane < BAND_ROWS; lane += SIMD_LANES) {
                SimdFloat lines[4];
                for (int i = 0; i < 4; i++) {
                    const SimdFloat from = simd_load(&above[i]->channels[channel].row[lane]);
                    const SimdFloat to = simd_load(&below[i]->channels[channel].row[lane]);
                    lines[i] = add_scaled(from, to - from, run->rows[row + i].share);
                }
                store_transposed(columns + lane, channel, row, lines);
            }
        }
    }
}

/* The first pixel that lies at or past the middle of this column of cells. */
static inline int pixel_at(const Band *band, const MapRun *run, int column)
{
    const int x = column > 0 ? (2 * column - 1) * run->cell / 2 : 0;
    return x < band->width ? x : band->width;
}

/* Adds to the pixels between the middles of two of the run's columns. */
static inline void stretch_across(const Band *band, const MapRun *run, int first, int last)
{
    Column *const planes[] = {band->red, band->green, band->blue};
    const int start = pixel_at(band, run, first);
    const int end = pixel_at(band, run, last);
    const int whole = 2 * run->cell;
    const int halves = 2 * start + 1 + run->cell;
    const float per_whole = 1 / (float)whole;
    for (int lane = 0; lane < BAND_ROWS; lane += SIMD_LANES) {
        const CellGroup *left = run->columns + halves / whole;
        for (int x = start, part = halves % whole; x < end; x++, part += 2) {
            if (part >= whole) {
                part -= whole;
                left++;
            }
            for (int channel = 0; channel < 3; channel++) {
                const SimdFloat from = simd_load(&left[0].channels[channel].row[lane]);
                const SimdFloat to = simd_load(&left[1].channels[channel].row[lane]);
                const SimdFloat mixed = add_scaled(from, to - from, (float)part * per_whole);
                float *light = &planes[channel][x].row[lane];
                simd_store(light, simd_load(light) + simd_max(mixed, simd_splat(0)));
            }
        }
    }
}

/* A band's rows lie within two tiles. */
static inline bool lights_band(const MapRun *run, const Strip *strip)
{
    return strip->lit[run->rows[0].row / BAND_ROWS] ||
           strip->lit[(run->rows[BAND_ROWS - 1].row + 1) / BAND_ROWS];
}

/* Each stretch of lit strips fades into a dark column on either side. */
static void add_map(const Band *band, const MapRun *shared_run)
{
    const MapRun run = *shared_run;
    for (int strip = 0; strip < run.strip_count; strip++) {
        const int first = strip * BAND_ROWS;
        int end = first;
        for (; strip < run.strip_count && lights_band(&run, &run.strips[strip]); strip++) {
            stretch_down(&run, &run.strips[strip], run.columns + end);
            end += BAND_ROWS;
        }
        if (end == first) {
            continue;
        }
        if (first > 0) {
            run.columns[first - 1] = DARK;
        }
        if (strip < run.strip_count) {
            run.columns[end] = DARK;
        }
        stretch_across(band, &run, first - 1, end);
    }
}

const CausticKernels SIMD_NAME(CAUSTIC_KERNELS) = {add_ribbon, transpose, add_map};
