#include "lighting/light_kernels.h"

#include <float.h>
#include <string.h>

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

static uint32_t pack_channel(float light)
{
    const float raised = at_most(at_least(light, 0), PACKED_CEILING) + PACKED_FLOOR;
    uint32_t bits = 0;
    memcpy(&bits, &raised, sizeof bits);
    return (bits - PACKED_FLOOR_BITS + (1U << (PACKED_SHIFT - 1))) >> PACKED_SHIFT;
}

static float unpack_channel(uint32_t packed)
{
    const uint32_t bits = ((packed & 255) << PACKED_SHIFT) + PACKED_FLOOR_BITS;
    float raised = 0;
    memcpy(&raised, &bits, sizeof raised);
    return raised - PACKED_FLOOR;
}

uint32_t light_pack(Rgb lamps, float sun)
{
    return (uint32_t)lrintf(255 * at_most(at_least(sun, 0), 1)) << 24 |
           pack_channel(lamps.r) << 16 | pack_channel(lamps.g) << 8 | pack_channel(lamps.b);
}

Rgb light_unpack_lamps(uint32_t packed)
{
    return (Rgb){unpack_channel(packed >> 16), unpack_channel(packed >> 8), unpack_channel(packed)};
}

float light_unpack_sun(uint32_t packed)
{
    return (float)(packed >> 24) / 255;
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
                                    exposure->glow[c].row[y] * exposure->glow_side[x];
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

const LightKernels LIGHT_KERNELS_PLAIN = {add_wedge, add_lamp, beam_kernel_plain, expose, blend,
                                          stretch,   reveal};
