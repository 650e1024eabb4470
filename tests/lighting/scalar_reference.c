#include "lighting/scalar_reference.h"

#include <float.h>

#include "canvas/pixels.h"
#include "lighting/light_constants.h"

static float at_most(float value, float limit)
{
    return value < limit ? value : limit;
}

static float at_least(float value, float limit)
{
    return value > limit ? value : limit;
}

static float take(float *value)
{
    const float taken = *value;
    *value = 0;
    return taken;
}

static void add_wedge(const Band *band, const WedgeRun *run)
{
    const float *p = CAP_POLYNOMIAL;
    Column sign = {{0}};
    Column previous = {{0}};
    for (int x = run->first; x < run->end; x++) {
        const float across = (float)(x - run->first);
        for (int y = 0; y < BAND_ROWS; y++) {
            const float along = run->along + across * run->axis_x + (float)y * run->axis_y;
            const float aside = run->aside - across * run->axis_y + (float)y * run->axis_x;
            const float sine = fabsf(aside) / sqrtf(along * along + aside * aside + FLT_EPSILON);
            const float t = at_most(run->sharpness * sine, 1);
            const float square = t * t;
            const float cap = 0.5F - t * (p[0] + square * (p[1] + square * (p[2] + square * p[3])));
            sign.row[y] += take(&band->sign_steps[x].row[y]);
            band->share_steps[x].row[y] += sign.row[y] * cap - previous.row[y];
            previous.row[y] = sign.row[y] * cap;
        }
    }
}

static void add_lamp(const Band *band, const LampRun *run)
{
    Column share = {{0}};
    for (int x = run->first; x < run->end; x++) {
        const float across = run->x + (float)(x - run->first) * run->pixel;
        for (int y = 0; y < BAND_ROWS; y++) {
            share.row[y] += take(&band->share_steps[x].row[y]);
            if (share.row[y] <= FAINTEST_SHARE) {
                continue;
            }
            const float down = run->y + (float)y * run->pixel;
            const float distance = at_most(sqrtf(across * across + down * down), 1);
            const float light = share.row[y] * (1 - distance * distance * (3 - 2 * distance));
            const float near = at_least(1 - distance * HALO_FADE, 0);
            const float halo = share.row[y] * near * near * near;
            band->red[x].row[y] += light * run->color.r + halo * run->halo.r;
            band->green[x].row[y] += light * run->color.g + halo * run->halo.g;
            band->blue[x].row[y] += light * run->color.b + halo * run->halo.b;
        }
    }
}

/* The share of the disc whose rays through (x, y) have a lesser slope than this, less a half. */
static float share_below(BeamSource source, float x, float y, float slope)
{
    const float *p = CAP_POLYNOMIAL;
    const float offset =
        ((float)source.by_intercept * (y - slope * x) + (float)source.by_slope * slope) /
        sqrtf(1 + slope * slope);
    const float t = (float)clamp(offset, -1, 1);
    const float square = t * t;
    return t * (p[0] + square * (p[1] + square * (p[2] + square * p[3])));
}

static float beam_share(const Beam *beam, float x, float y)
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
    return low < high ? share_below(beam->source, x, y, high) - share_below(beam->source, x, y, low)
                      : 0;
}

static void add_beam(const Band *band, const BeamRun *run)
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
            const float share = (float)greater(beam_share(run->beam, x, y), 0);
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

static void expose(const Band *band, const Exposure *exposure, const Image *rows,
                   PackedColumn *packed)
{
    Column sun = {{0}};
    for (int x = 0; x < band->width || x % EXPOSED_TOGETHER != 0; x++) {
        for (int y = 0; y < BAND_ROWS; y++) {
            sun.row[y] += take(&band->share_steps[x].row[y]);
            const float lamps[] = {take(&band->red[x].row[y]), take(&band->green[x].row[y]),
                                   take(&band->blue[x].row[y])};
            const float white = 255 * (exposure->seen != NULL ? exposure->seen[x].row[y] : 1);
            const float dither = DITHER[x % BAND_ROWS].row[y] / 64;
            Color pixel = exposure->keeps_seen ? (Color)(white + dither) : 255;
            for (int c = 0; c < 3; c++) {
                const float light = exposure->shade[c].row[y] + exposure->gain * lamps[c] +
                                    exposure->sunlit[c].row[y] * sun.row[y] +
                                    exposure->twilight[c].row[y] * exposure->twilight_side[x];
                pixel = pixel << 8 | (Color)(white * (1 - expf(-at_least(light, 0))) + dither);
            }
            image_row(rows, y)[x] = pixel;
            if (x % 2 == 0) {
                packed[x / 2].row[y] = light_pack((Rgb){lamps[0], lamps[1], lamps[2]}, sun.row[y]);
            }
        }
    }
}

static void blend(const Color *above, const Color *below, uint32_t share, int width, Color *row)
{
    for (int x = 0; x < width; x++) {
        row[x] = pixel_mix(above[x], below[x], share);
    }
}

static void stretch(const Color *source, const uint32_t *places, int width, Color *row)
{
    for (int x = 0; x < width; x++) {
        const Color *left = source + places[x] / PIXEL_WHOLE;
        const uint32_t share = places[x] % PIXEL_WHOLE;
        row[x] = pixel_mix(left[0], left[share > 0], share);
    }
}

static void reveal(const Color *uncovered, const Color *dark, const Color *lit, int width,
                   Color *row)
{
    for (int x = 0; x < width; x++) {
        uint32_t strongest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            const uint32_t channel = uncovered[x] >> shift & 255;
            strongest = channel > strongest ? channel : strongest;
        }
        const uint32_t covered = (uncovered[x] >> 24) - strongest;
        const Color under = dark != NULL ? dark[x] : 0;
        Color pixel = COLOR_BLACK;
        for (int shift = 0; shift < 24; shift += 8) {
            const uint32_t sum = (lit[x] >> shift & 255) * (uncovered[x] >> shift & 255) +
                                 (under >> shift & 255) * covered;
            pixel |= (sum + 127) / 255 << shift;
        }
        row[x] = pixel;
    }
}

const LightKernels LIGHT_KERNELS_SCALAR = {add_wedge, add_lamp, add_beam, expose,
                                           blend,     stretch,  reveal};
