#include "canvas/raster.h"

#include <string.h>

#include "base/memory.h"
#include "base/portion.h"

/* Closer dashes than this, in pixels, would only blur into a line. */
static const double SHORTEST_PERIOD = 1;

/* A figure wider than this is likely to touch few of the pixels in its box. */
enum { WIDEST_PREFETCH = 192 };

/* Between figures, every row is untouched. Positions count from the region's top left. */
struct Raster {
    Row rows[TILE_HEIGHT];
    const RasterKernels *kernels;
    int width, height;
    Vec2 origin;
    float reach;
};

static void clear_cell(Cell *cell)
{
    for (int i = 0; i < CELL; i++) {
        cell->squared_distance[i] = FAR;
        cell->place[i] = 0;
        cell->winding_change[i] = 0;
    }
}

Raster *raster_create(const RasterKernels *kernels)
{
    Raster *raster = MEMORY_NEW(Raster, 1);
    raster->kernels = kernels;
    for (int y = 0; y < TILE_HEIGHT; y++) {
        for (int i = 0; i < CELLS_IN_ROW; i++) {
            clear_cell(&raster->rows[y].cells[i]);
        }
    }
    return raster;
}

void raster_destroy(Raster *raster)
{
    free(raster);
}

/* ---- Distances ---- */

/* In each column of cells, only the rows within both the segment's box and the band along it are
 * visited. */
static void measure_segment(Raster *raster, Vec2 a, Vec2 b, double place_a, double place_b)
{
    const float dx = (float)(b.x - a.x);
    const float dy = (float)(b.y - a.y);
    const float squared_length = dx * dx + dy * dy;
    const RasterSegment segment = {.x = (float)(a.x - raster->origin.x - 0.5),
                                   .y = (float)(a.y - raster->origin.y - 0.5),
                                   .dx = dx,
                                   .dy = dy,
                                   .inverse_squared_length =
                                       squared_length > 1e-12F ? 1 / squared_length : 0,
                                   .place = (float)place_a,
                                   .place_change = (float)(place_b - place_a)};
    const float reach = raster->reach;
    const float width = (float)raster->width;
    const float height = (float)raster->height;
    const int left = (int)within(segment.x + smaller(dx, 0) - reach + 1, width);
    const int right = (int)within(segment.x + larger(dx, 0) + reach + 1, width);
    const float top = within(segment.y + smaller(dy, 0) - reach + 1, height);
    const float bottom = within(segment.y + larger(dy, 0) + reach + 1, height);

    const float half_cell = (CELL - 1) / 2.0F;
    const bool upright = fabsf(dx) < 0.01F;
    const float slope = upright ? 0 : dy / dx;
    const float half_band =
        upright ? FAR : reach * sqrtf(1 + slope * slope) + half_cell * fabsf(slope);
    for (int column = left / CELL; column * CELL < right; column++) {
        const float middle = segment.y + ((float)(column * CELL) + half_cell - segment.x) * slope;
        raster->kernels->measure(&segment, raster->rows, column,
                                 (int)smaller(larger(middle - half_band + 1, top), bottom),
                                 (int)larger(smaller(middle + half_band + 1, bottom), top));
    }
}

/* Part of the segment that ends at point `end`. Point 0 ends a segment of no length. */
static void measure_portion(Raster *raster, const Figure *figure, size_t end, Portion portion)
{
    const size_t start = end > 0 ? end - 1 : 0;
    const Vec2 a = figure->points[start];
    const Vec2 b = figure->points[end];
    const bool shaded = figure->shading.count > 0;
    const double place_a = shaded ? figure->shading.places[start] : 0;
    const double place_b = shaded ? figure->shading.places[end] : 0;
    measure_segment(raster, vec2_lerp(a, b, portion.from), vec2_lerp(a, b, portion.to),
                    lerp(place_a, place_b, portion.from), lerp(place_a, place_b, portion.to));
}

/* The dashes on a portion of a segment that has this `length` and begins `along` the line. */
static void measure_dashes(Raster *raster, const Figure *figure, size_t end, Portion portion,
                           double along, double length)
{
    const double from = along + portion.from * length;
    const double to = along + portion.to * length;
    const int64_t first = (int64_t)ceil((from - figure->dash) / figure->period);
    const int64_t last = (int64_t)floor(to / figure->period);
    const double share_per_pixel = length > 0 ? 1 / length : 0;
    for (int64_t i = first; i <= last; i++) {
        const double start = (double)i * figure->period;
        measure_portion(raster, figure, end,
                        (Portion){(greater(start, from) - along) * share_per_pixel,
                                  (lesser(start + figure->dash, to) - along) * share_per_pixel});
    }
}

static void measure_line(Raster *raster, const Figure *figure, Box near)
{
    const bool dashed =
        figure->period >= SHORTEST_PERIOD && figure->dash >= 0 && figure->dash < figure->period;
    double along = -figure->phase;
    for (size_t end = figure->count > 1 ? 1 : 0; end < figure->count; end++) {
        const Vec2 a = figure->points[end > 0 ? end - 1 : 0];
        const Vec2 b = figure->points[end];
        const Portion portion = portion_within(a, b, near);
        const double length = dashed ? vec2_distance(a, b) : 0;
        if (portion.from <= portion.to && dashed) {
            measure_dashes(raster, figure, end, portion, along, length);
        } else if (portion.from <= portion.to) {
            measure_portion(raster, figure, end, portion);
        }
        along += length;
    }
}

/* ---- Areas ---- */

static void change_winding(Row *row, int x, int width, double change)
{
    if (x < width) {
        row->touched |= (uint64_t)1 << (x / CELL);
        row->cells[x / CELL].winding_change[x % CELL] += (float)change;
    }
}

/* An edge runs between `left` and `right` within one row, and changes the winding beyond it by
 * `change`. A pixel that it passes through gets the share that lies on its right. */
static void sweep_row(Row *row, int width, double left, double right, double change)
{
    if (right <= 0) {
        row->winding += (float)change;
        return;
    }
    right = greater(right, left + 1e-6);
    const double per_pixel = change / (right - left);
    row->winding += (float)(greater(-left, 0) * per_pixel);
    for (int x = (int)clamp(left, 0, width); x < width && x < right; x++) {
        const double from = greater(left, x);
        const double to = lesser(right, x + 1);
        const double here = (to - from) * per_pixel;
        const double middle = (from + to) / 2 - x;
        change_winding(row, x, width, here * (1 - middle));
        change_winding(row, x + 1, width, here * middle);
    }
}

static void sweep_edge(Raster *raster, Vec2 a, Vec2 b)
{
    const double top = greater(lesser(a.y, b.y), 0);
    const double bottom = lesser(greater(a.y, b.y), raster->height);
    if (bottom - top < 1e-6 || lesser(a.x, b.x) >= raster->width) {
        return;
    }
    const double slope = (b.x - a.x) / (b.y - a.y);
    for (int y = (int)top; y < bottom; y++) {
        const double from = greater(top, y);
        const double to = lesser(bottom, y + 1);
        const double enters = a.x + (from - a.y) * slope;
        const double leaves = a.x + (to - a.y) * slope;
        if (lesser(enters, leaves) < raster->width) {
            sweep_row(&raster->rows[y], raster->width, lesser(enters, leaves),
                      greater(enters, leaves), b.y > a.y ? to - from : from - to);
        }
    }
}

/* ---- Colours ---- */

static Brush brush_for(const Figure *figure)
{
    const bool hollow = figure->rim > 0;
    return (Brush){
        .half_width = (float)figure->half_width,
        .rim = hollow ? (float)figure->rim : FAR,
        .peak = (float)lesser((figure->filled ? 1e3 : 2) * figure->half_width, 1),
        .filled = figure->filled,
        .core = rgb_scale(color_rgb(figure->core), 255),
        .outline = rgb_scale(color_rgb(figure->outline), 255),
        .core_alpha = (float)(figure->core >> 24) / 255,
        .outline_alpha = (float)(figure->outline >> 24) / 255,
        .interior = hollow ? figure->core : figure->color,
        .shading = figure->shading.count > 0 ? figure->shading : (Shading){&figure->color, 1, NULL},
    };
}

/* Pixels that no edge comes near all have the same winding. */
static void color_run(const Brush *brush, float winding, Color *pixels, int count)
{
    const float covered = smaller(fabsf(winding), 1);
    const float share = covered * (float)(brush->interior >> 24);
    if (share > 254.5F) {
        for (int i = 0; i < count; i++) {
            pixels[i] = brush->interior;
        }
    } else if (share > 0.5F) {
        for (int i = 0; i < count; i++) {
            pixels[i] = pixel_over(pixels[i], brush->interior, covered);
        }
    }
}

/* Also leaves the row untouched again. */
static void color_row(const Raster *raster, const Brush *brush, Row *row, Color *pixels)
{
    const int width = raster->width;
    float winding = row->winding;
    float fill[CELL] = {0};
    int done = 0;
    for (uint64_t left = row->touched; left != 0; left &= left - 1) {
        const int x = __builtin_ctzll(left) * CELL;
        Cell *cell = &row->cells[x / CELL];
        if (brush->filled) {
            if (x > done) {
                color_run(brush, winding, pixels + done, x - done);
            }
            for (int i = 0; i < CELL; i++) {
                winding += cell->winding_change[i];
                fill[i] = smaller(fabsf(winding), 1);
            }
        }
        done = x + CELL;
        if (done <= width) {
            raster->kernels->color(brush, cell, fill, pixels + x);
        } else {
            Color last[CELL] = {0};
            memcpy(last, pixels + x, (size_t)(width - x) * sizeof *last);
            raster->kernels->color(brush, cell, fill, last);
            memcpy(pixels + x, last, (size_t)(width - x) * sizeof *last);
        }
        clear_cell(cell);
    }
    if (brush->filled && done < width) {
        color_run(brush, winding, pixels + done, width - done);
    }
    row->touched = 0;
    row->winding = 0;
}

/* The picture is too large for the cache, and its rows too far apart to be foreseen. */
static void prefetch(Region region, const Image *target)
{
    const int line = 64 / sizeof(Color);
    for (int y = region.top; y < region.bottom; y++) {
        const Color *pixels = image_row(target, y);
        for (int x = region.left; x < region.right; x += line) {
            __builtin_prefetch(pixels + x, 1);
        }
        __builtin_prefetch(pixels + region.right - 1, 1);
    }
}

void raster_paint(Raster *raster, const Figure *figure, Region region, const Image *target)
{
    const Box box = region_box(region);
    if (region.right - region.left <= WIDEST_PREFETCH) {
        prefetch(region, target);
    }
    raster->origin = box.min;
    raster->width = region.right - region.left;
    raster->height = region.bottom - region.top;
    raster->reach = (float)figure_reach(figure);
    measure_line(raster, figure, box_grow(box, raster->reach));
    for (size_t i = 1; figure->filled && i < figure->count; i++) {
        sweep_edge(raster, vec2_sub(figure->points[i - 1], box.min),
                   vec2_sub(figure->points[i], box.min));
    }
    const Brush brush = brush_for(figure);
    for (int y = 0; y < raster->height; y++) {
        Row *row = &raster->rows[y];
        if (row->touched != 0 || row->winding != 0) {
            color_row(raster, &brush, row, image_row(target, region.top + y) + region.left);
        }
    }
}
