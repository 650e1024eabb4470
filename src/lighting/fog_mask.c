#include "lighting/fog_mask.h"

#include "lighting/light_kernels.h"

/* How much shows of a place that was well lit once. */
static const float REMEMBERED = 0.62F;
/* This much light clears the fog, and is remembered in full. */
static const float CLEARING_LIGHT = 0.3F;

/* Rises from 0 and levels off at 1. */
static inline float clearness(float light)
{
    const float lack = 1 - light * (1 / CLEARING_LIGHT);
    const float fogged = (lack + fabsf(lack)) / 2;
    return 1 - fogged * fogged;
}

static const FogMaskPlace *place_pixels(Arena *arena, int count, double start, double length,
                                        int cells)
{
    FogMaskPlace *places = ARENA_TAKE(arena, FogMaskPlace, (size_t)count);
    for (int i = 0; i < count; i++) {
        const double place = clamp((i + 0.5 - start) / length * cells - 0.5, 0, cells - 1);
        places[i] = (FogMaskPlace){(int)place, (float)(place - floor(place))};
    }
    return places;
}

/* Blurs lines of `count` values, `step` apart, by 1:2:1. */
static void blur(float *values, int count, ptrdiff_t step, int lines, ptrdiff_t line_step)
{
    for (int line = 0; line < lines; line++) {
        float *value = values + line * line_step;
        float previous = *value;
        for (int i = 0; i < count; i++, value += step) {
            const float own = *value;
            *value = (previous + 2 * own + (i + 1 < count ? value[step] : own)) / 4;
            previous = own;
        }
    }
}

FogMask fog_mask_prepare(Arena *arena, FogMemory memory, Vec2 scene_size, Camera camera, int width,
                         int height)
{
    static const uint8_t UNSEEN = 0;
    if (memory.levels == NULL) {
        memory = (FogMemory){1, 1, &UNSEEN};
    }
    const int stride = memory.columns + 1;
    float *remembered = ARENA_NEW(arena, float, (size_t)stride *(size_t)(memory.rows + 1));
    for (int y = 0; y < memory.rows; y++) {
        for (int x = 0; x < memory.columns; x++) {
            const float light = (float)memory.levels[y * memory.columns + x] / (FOG_LEVELS - 1);
            remembered[y * stride + x] = REMEMBERED * clearness(light);
        }
    }
    /* Twice hides the grid. */
    for (int pass = 0; pass < 2; pass++) {
        blur(remembered, memory.columns, 1, memory.rows, stride);
        blur(remembered, memory.rows, stride, memory.columns, 1);
    }
    const Vec2 size = vec2_scale(scene_size, camera.scale);
    return (FogMask){stride, remembered,
                     place_pixels(arena, width, camera.offset.x, size.x, memory.columns),
                     place_pixels(arena, height, camera.offset.y, size.y, memory.rows)};
}

static float remembered_at(const FogMask *fog_mask, int cell, int y)
{
    const float *above = &fog_mask->remembered[fog_mask->down[y].cell * fog_mask->columns + cell];
    return above[0] + (above[fog_mask->columns] - above[0]) * fog_mask->down[y].share;
}

static inline float seen_between(float left, float right, float share, Rgb lamps)
{
    const float remembered = left + (right - left) * share;
    return remembered + (1 - remembered) * clearness(rgb_brightest(lamps));
}

void fog_mask_seen_in_band(const FogMask *fog_mask, const Band *band, Column *seen)
{
    const int stride = band_stride(band->width);
    for (int x = 0; x < stride;) {
        const int cell = fog_mask->across[x].cell;
        Column left;
        Column right;
        for (int y = 0; y < BAND_ROWS; y++) {
            left.row[y] = remembered_at(fog_mask, cell, band->top + y);
            right.row[y] = remembered_at(fog_mask, cell + 1, band->top + y);
        }
        for (; x < stride && fog_mask->across[x].cell == cell; x++) {
            Column column;
#pragma GCC unroll 1 /* unrolled, it is not vectorised */
            for (int y = 0; y < BAND_ROWS; y++) {
                const Rgb lamps = {band->red[x].row[y], band->green[x].row[y],
                                   band->blue[x].row[y]};
                column.row[y] =
                    seen_between(left.row[y], right.row[y], fog_mask->across[x].share, lamps);
            }
            seen[x] = column;
        }
    }
}
