#include "render/raster.h"

#include <string.h>

#include "base/memory.h"

/* The loops over a cell have no branches, so that the compiler does each in a step or two. */
enum { CELL = 8, CELLS_IN_ROW = TILE_WIDTH / CELL };

/* The squared distance of a pixel that no segment has come near. */
#define FAR 1e36F

/* Closer dashes than this, in pixels, would only blur into a line. */
static const double SHORTEST_PERIOD = 1;

typedef struct {
    float squared_distance[CELL]; /* to the nearest segment */
    float place[CELL];            /* of that segment's nearest point, among the shading's colours */
    float winding_change[CELL];   /* from the pixel before, averaged over the pixel */
} Cell;

static const Cell UNTOUCHED = {.squared_distance = {FAR, FAR, FAR, FAR, FAR, FAR, FAR, FAR}};

typedef struct {
    uint64_t touched; /* a bit for each cell */
    float winding;    /* left of the first pixel */
    Cell cells[CELLS_IN_ROW];
} Row;

/* Between figures, every row is untouched. Positions count from the region's top left. */
struct Raster {
    Row rows[TILE_HEIGHT];
    int width, height;
    Vec2 origin;
    float reach;
};

/* A figure's numbers in the form that colouring a cell wants. */
typedef struct {
    float half_width, rim;
    float peak; /* a line thinner than a pixel covers no more of one than this */
    bool filled;
    Rgb core, outline;
    float core_alpha, outline_alpha;
    Color interior; /* of a filled figure, away from its edge */
    Shading shading;
} Brush;

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float within(float value, float limit)
{
    return smaller(larger(value, 0), limit);
}

Raster *raster_create(void)
{
    Raster *raster = MEMORY_NEW(Raster, 1);
    for (int y = 0; y < TILE_HEIGHT; y++) {
        for (int i = 0; i < CELLS_IN_ROW; i++) {
            raster->rows[y].cells[i] = UNTOUCHED;
        }
    }
    return raster;
}

void raster_destroy(Raster *raster)
{
    free(raster);
}

/* ---- Distances ---- */

typedef struct {
    float x, y, dx, dy;
    float inverse_squared_length;
    float place, place_change;
} Chord;

/* (x, y) is the centre of the cell's first pixel, from the segment's start. */
static inline void measure_cell(Cell *restrict cell, const Chord *chord, float x, float y)
{
#pragma omp simd
    for (int i = 0; i < CELL; i++) {
        const float lane_x = x + (float)i;
        const float share =
            within((lane_x * chord->dx + y * chord->dy) * chord->inverse_squared_length, 1);
        const float away_x = lane_x - share * chord->dx;
        const float away_y = y - share * chord->dy;
        const float squared = away_x * away_x + away_y * away_y;
        const float place = chord->place + share * chord->place_change;
        const float nearest = cell->squared_distance[i];
        const float nearest_place = cell->place[i];
        cell->place[i] = squared < nearest ? place : nearest_place;
        cell->squared_distance[i] = smaller(squared, nearest);
    }
}

/* In each row, only the cells within both the segment's box and the band along it are visited. */
static void measure_segment(Raster *raster, Vec2 a, Vec2 b, double place_a, double place_b)
{
    const float dx = (float)(b.x - a.x);
    const float dy = (float)(b.y - a.y);
    const float squared_length = dx * dx + dy * dy;
    const Chord chord = {(float)(a.x - raster->origin.x - 0.5),
                         (float)(a.y - raster->origin.y - 0.5),
                         dx,
                         dy,
                         squared_length > 1e-12F ? 1 / squared_length : 0,
                         (float)place_a,
                         (float)(place_b - place_a)};
    const float reach = raster->reach;
    const float left = larger(chord.x + smaller(dx, 0) - reach + 1, 0);
    const float right = smaller(chord.x + larger(dx, 0) + reach, (float)raster->width - 1);
    const int top = (int)within(chord.y + smaller(dy, 0) - reach + 1, TILE_HEIGHT);
    const int bottom = (int)within(chord.y + larger(dy, 0) + reach + 1, (float)raster->height);
    const bool level = fabsf(dy) < 0.01F;
    const float slope = level ? 0 : dx / dy;
    const float half_band = level ? FAR : reach * sqrtf(1 + slope * slope);
    for (int y = top; y < bottom; y++) {
        const float down = (float)y - chord.y;
        const float middle = chord.x + down * slope;
        const int first = (int)smaller(larger(middle - half_band + 1, left), TILE_WIDTH) / CELL;
        const int last = (int)larger(smaller(middle + half_band, right), -CELL) / CELL;
        Row *row = &raster->rows[y];
        for (int i = first; i <= last; i++) {
            row->touched |= (uint64_t)1 << i;
            measure_cell(&row->cells[i], &chord, (float)(i * CELL) - chord.x, down);
        }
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

static inline float channel(Color color, int shift)
{
    return (float)(int32_t)(color >> shift & 255);
}

/* `fill` is how much of each pixel is inside the closed line. */
static inline void color_cell(const Brush *brush, const Cell *cell, const float *fill,
                              Color *restrict pixels)
{
    Color inks[CELL];
    for (int i = 0; i < CELL; i++) {
        inks[i] = brush->shading.colors[(int)cell->place[i]];
    }
#pragma omp simd
    for (int i = 0; i < CELL; i++) {
        const float distance = sqrtf(cell->squared_distance[i]);
        const float depth = brush->half_width + 0.5F + (fill[i] > 0.5F ? distance : -distance);
        const float covered = larger(within(depth, brush->peak), fill[i]);
        const float deep = within(depth - brush->rim, covered);
        const float ink = (covered - deep) * channel(inks[i], 24) * (1.0F / 255);
        const float core = deep * brush->core_alpha;
        const float outline = larger(within(depth + 1, 1) - covered, 0) * brush->outline_alpha;
        const float under = 1 - ink - core - outline;
        const float red = under * channel(pixels[i], 16) + ink * channel(inks[i], 16) +
                          core * brush->core.r + outline * brush->outline.r;
        const float green = under * channel(pixels[i], 8) + ink * channel(inks[i], 8) +
                            core * brush->core.g + outline * brush->outline.g;
        const float blue = under * channel(pixels[i], 0) + ink * channel(inks[i], 0) +
                           core * brush->core.b + outline * brush->outline.b;
        pixels[i] = COLOR_BLACK | (Color)((int32_t)(red + 0.5F) << 16 |
                                          (int32_t)(green + 0.5F) << 8 | (int32_t)(blue + 0.5F));
    }
}

/* Pixels that no edge comes near all have the same winding. */
static void color_run(const Brush *brush, float winding, Color *pixels, int count)
{
    const float covered = smaller(fabsf(winding), 1);
    const float share = covered * channel(brush->interior, 24);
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
static void color_row(const Brush *brush, Row *row, Color *pixels, int width)
{
    float winding = row->winding;
    float fill[CELL] = {0};
    int done = 0;
    for (uint64_t left = row->touched; left != 0; left &= left - 1) {
        const int x = __builtin_ctzll(left) * CELL;
        Cell *cell = &row->cells[x / CELL];
        if (brush->filled) {
            color_run(brush, winding, pixels + done, x - done);
            for (int i = 0; i < CELL; i++) {
                winding += cell->winding_change[i];
                fill[i] = smaller(fabsf(winding), 1);
            }
        }
        done = x + CELL;
        if (done <= width) {
            color_cell(brush, cell, fill, pixels + x);
        } else {
            Color last[CELL] = {0};
            memcpy(last, pixels + x, (size_t)(width - x) * sizeof *last);
            color_cell(brush, cell, fill, last);
            memcpy(pixels + x, last, (size_t)(width - x) * sizeof *last);
        }
        *cell = UNTOUCHED;
    }
    if (brush->filled && done < width) {
        color_run(brush, winding, pixels + done, width - done);
    }
    row->touched = 0;
    row->winding = 0;
}

void raster_paint(Raster *raster, const Figure *figure, Region region, const Image *target)
{
    const Box box = region_box(region);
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
        color_row(&brush, &raster->rows[y], image_row(target, region.top + y) + region.left,
                  raster->width);
    }
}
