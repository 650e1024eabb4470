/* Each lane is one pixel of a cell. */
#include "canvas/raster_kernels.h"

#include "base/simd.h"

static void measure(const RasterSegment *shared, Row *rows, int column, int top, int bottom)
{
    const RasterSegment segment =
        *shared; /* a copy, which the compiler can see that no store changes */
    for (int i = 0; i < CELL; i += SIMD_LANES) {
        const SimdFloat x = simd_count_from(column * CELL + i) - segment.x;
        for (int row = top; row < bottom; row++) {
            Cell *cell = &rows[row].cells[column];
            rows[row].touched |= (uint64_t)1 << column;
            const float y = (float)row - segment.y;
            const SimdFloat share = simd_clamp(
                (x * segment.dx + y * segment.dy) * segment.inverse_squared_length, 0, 1);
            const SimdFloat away_x = x - share * segment.dx;
            const SimdFloat away_y = y - share * segment.dy;
            const SimdFloat squared = away_x * away_x + away_y * away_y;
            const SimdFloat nearest = simd_load(&cell->squared_distance[i]);
            const SimdFloat place = segment.place + share * segment.place_change;
            simd_store(&cell->squared_distance[i], simd_min(squared, nearest));
            simd_store(&cell->place[i],
                       simd_select(squared < nearest, place, simd_load(&cell->place[i])));
        }
    }
}

static inline SimdFloat channel(SimdUint colors, int shift)
{
    return simd_to_float((SimdInt)(colors >> shift & 255));
}

static inline SimdUint to_channel(SimdFloat values, int shift)
{
    return (SimdUint)simd_fast_to_level(values + 0.5F) << shift;
}

static inline SimdUint look_up(const Shading *shading, const float *places)
{
    return shading->count == 1 ? simd_splat_uint(shading->colors[0])
                               : simd_gather(shading->colors, simd_to_int(simd_load(places)));
}

static void color(const Brush *brush, const Cell *cell, const float *fill, Color *pixels)
{
    const SimdFloat zero = {0};
    for (int i = 0; i < CELL; i += SIMD_LANES) {
        const SimdUint shade = look_up(&brush->shading, &cell->place[i]);
        const SimdUint old = simd_load_uint(&pixels[i], SIMD_LANES);
        const SimdFloat filled = simd_load(&fill[i]);
        const SimdFloat distance = simd_sqrt(simd_load(&cell->squared_distance[i]));
        const SimdFloat depth =
            brush->half_width + 0.5F + simd_select(filled > 0.5F, distance, -distance);

        /* The pixel is shared among the core, the ink round it, the outline and what was there. */
        const SimdFloat covered = simd_max(simd_clamp(depth, 0, brush->peak), filled);
        const SimdFloat deep = simd_min(simd_max(depth - brush->rim, zero), covered);
        const SimdFloat ink = (covered - deep) * channel(shade, 24) * (1.0F / 255);
        const SimdFloat core = deep * brush->core_alpha;
        const SimdFloat outline =
            simd_max(simd_clamp(depth + 1, 0, 1) - covered, zero) * brush->outline_alpha;
        const SimdFloat under = 1 - ink - core - outline;

        const SimdFloat red = under * channel(old, 16) + ink * channel(shade, 16) +
                              core * brush->core.r + outline * brush->outline.r;
        const SimdFloat green = under * channel(old, 8) + ink * channel(shade, 8) +
                                core * brush->core.g + outline * brush->outline.g;
        const SimdFloat blue = under * channel(old, 0) + ink * channel(shade, 0) +
                               core * brush->core.b + outline * brush->outline.b;
        simd_store_uint(&pixels[i], SIMD_LANES,
                        COLOR_BLACK | to_channel(red, 16) | to_channel(green, 8) |
                            to_channel(blue, 0));
    }
}

const RasterKernels SIMD_NAME(RASTER_KERNELS) = {measure, color};
