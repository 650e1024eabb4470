#include "canvas/scalar_reference.h"

static void measure(const RasterSegment *segment, Row *rows, int column, int top, int bottom)
{
    for (int row = top; row < bottom; row++) {
        Cell *cell = &rows[row].cells[column];
        rows[row].touched |= (uint64_t)1 << column;
        const float y = (float)row - segment->y;
        for (int i = 0; i < CELL; i++) {
            const float x = (float)(column * CELL + i) - segment->x;
            const float share =
                within((x * segment->dx + y * segment->dy) * segment->inverse_squared_length, 1);
            const float away_x = x - share * segment->dx;
            const float away_y = y - share * segment->dy;
            const float squared = away_x * away_x + away_y * away_y;
            if (squared < cell->squared_distance[i]) {
                cell->squared_distance[i] = squared;
                cell->place[i] = segment->place + share * segment->place_change;
            }
        }
    }
}

static float channel(Color color, int shift)
{
    return (float)(int32_t)(color >> shift & 255);
}

static void color(const Brush *brush, const Cell *cell, const float *fill, Color *pixels)
{
    for (int i = 0; i < CELL; i++) {
        const Color shade = brush->shading.colors[(int)cell->place[i]];
        const float distance = sqrtf(cell->squared_distance[i]);
        const float depth = brush->half_width + 0.5F + (fill[i] > 0.5F ? distance : -distance);
        const float covered = larger(within(depth, brush->peak), fill[i]);
        const float deep = within(depth - brush->rim, covered);
        const float ink = (covered - deep) * channel(shade, 24) * (1.0F / 255);
        const float core = deep * brush->core_alpha;
        const float outline = larger(within(depth + 1, 1) - covered, 0) * brush->outline_alpha;
        const float under = 1 - ink - core - outline;
        const float red = under * channel(pixels[i], 16) + ink * channel(shade, 16) +
                          core * brush->core.r + outline * brush->outline.r;
        const float green = under * channel(pixels[i], 8) + ink * channel(shade, 8) +
                            core * brush->core.g + outline * brush->outline.g;
        const float blue = under * channel(pixels[i], 0) + ink * channel(shade, 0) +
                           core * brush->core.b + outline * brush->outline.b;
        pixels[i] = COLOR_BLACK | (Color)((int32_t)(red + 0.5F) << 16 |
                                          (int32_t)(green + 0.5F) << 8 | (int32_t)(blue + 0.5F));
    }
}

const RasterKernels RASTER_KERNELS_SCALAR = {measure, color};
