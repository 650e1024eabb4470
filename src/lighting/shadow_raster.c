#include "lighting/shadow_raster.h"

#include <limits.h>

#include "lighting/light_constants.h"
#include "optics/disc.h"

struct RasterEdge {
    double x;     /* half a pixel right of where it crosses its first row, so that it rounds */
    double slant; /* the gain in x from row to row */
    int first_row, end_row;
    float step;
    const Wedge *wedge; /* or NULL */
};

typedef struct {
    Arena *arena;
    Camera camera;
    double top, bottom; /* of the rows that may be lit */
    ARRAY(RasterEdge) edges;
} Gathering;

static const ColumnSpan NO_COLUMNS = {INT_MAX, 0};

/* The first pixel whose centre is beyond `position`, within limits that are whole and not
 * negative. */
static int pixel_after(double position, double low, double high)
{
    return (int)clamp(position + 0.5, low, high);
}

static void gather_patch(Gathering *gathering, const Patch *patch, const Wedge *wedge)
{
    if (patch->count < 3) {
        return;
    }
    ARENA_RESERVE(gathering->arena, gathering->edges, gathering->edges.count + patch->count);
    Vec2 to = camera_to_pixels(gathering->camera, patch->points[patch->count - 1]);
    int to_row = pixel_after(to.y, gathering->top, gathering->bottom);
    for (size_t i = 0; i < patch->count; i++) {
        const Vec2 from = to;
        const int from_row = to_row;
        to = camera_to_pixels(gathering->camera, patch->points[i]);
        to_row = pixel_after(to.y, gathering->top, gathering->bottom);
        if (from_row == to_row) {
            continue;
        }
        const bool rises = to_row < from_row;
        const int first_row = rises ? to_row : from_row;
        const double slant = (to.x - from.x) / (to.y - from.y);
        gathering->edges.items[gathering->edges.count++] = (RasterEdge){
            .x = from.x + (first_row + 0.5 - from.y) * slant + 0.5,
            .slant = slant,
            .first_row = first_row,
            .end_row = rises ? from_row : to_row,
            .step = (float)(rises ? patch->share : -patch->share),
            .wedge = wedge,
        };
    }
}

/* A counting sort, which keeps the edges of each band in their order. */
static void sort_into_bands(ShadowRaster *raster, const Gathering *gathering)
{
    const size_t band_count = (size_t)(raster->end_band - raster->first_band);
    size_t *starts = ARENA_NEW(gathering->arena, size_t, band_count + 2);
    ARRAY_EACH (const RasterEdge, edge, gathering->edges) {
        for (int band = edge->first_row / BAND_ROWS; band * BAND_ROWS < edge->end_row; band++) {
            starts[band - raster->first_band + 2]++;
        }
    }
    for (size_t i = 0; i < band_count; i++) {
        starts[i + 2] += starts[i + 1];
    }
    raster->edges = gathering->edges.items;
    raster->crossing = ARENA_TAKE(gathering->arena, uint32_t, starts[band_count + 1]);
    ARRAY_EACH (const RasterEdge, edge, gathering->edges) {
        for (int band = edge->first_row / BAND_ROWS; band * BAND_ROWS < edge->end_row; band++) {
            raster->crossing[starts[band - raster->first_band + 1]++] =
                (uint32_t)(edge - raster->edges);
        }
    }
    raster->band_starts = starts;
}

/* Each patch counts equally at each of the `spots`, which are offsets from a pixel's centre. */
static ShadowRaster prepare(Arena *arena, const ShadowShapes *shapes, Camera camera, int height,
                            const Vec2 *spots, size_t spot_count)
{
    const double middle = camera_to_pixels(camera, shapes->light.at).y;
    const double reach = shapes->light.reach * camera.scale;
    const int top = pixel_after(middle - reach, 0, height);
    const int bottom = pixel_after(middle + reach, 0, height);
    Gathering gathering = {arena, camera, top, bottom, {0}};
    for (size_t i = 0; i < spot_count; i++) {
        gathering.camera.offset = vec2_sub(camera.offset, spots[i]);
        ARRAY_EACH (const Patch, patch, shapes->patches) {
            const Patch part = {patch->points, patch->count, patch->share / (double)spot_count};
            gather_patch(&gathering, &part, NULL);
        }
    }
    gathering.camera = camera;
    ARRAY_EACH (const Wedge, wedge, shapes->wedges) {
        gather_patch(&gathering, &wedge->sides[0], wedge);
        gather_patch(&gathering, &wedge->sides[1], wedge);
    }
    ShadowRaster raster = {.shapes = *shapes,
                           .camera = camera,
                           .first_band = top / BAND_ROWS,
                           .end_band = (bottom + BAND_ROWS - 1) / BAND_ROWS};
    sort_into_bands(&raster, &gathering);
    return raster;
}

ShadowRaster shadow_raster_prepare(Arena *arena, const ShadowShapes *shapes, Camera camera,
                                   int height)
{
    return prepare(arena, shapes, camera, height, &(Vec2){0, 0}, 1);
}

ShadowRaster shadow_raster_smooth(Arena *arena, const ShadowRaster *raster, int height)
{
    /* No two share a row or a column, so an edge near either axis still gets every level. */
    static const Vec2 SPOTS[] = {
        {-0.125, -0.375}, {0.375, -0.125}, {0.125, 0.375}, {-0.375, 0.125}};
    return raster->shapes.light.radius > 0
               ? *raster
               : prepare(arena, &raster->shapes, raster->camera, height, SPOTS, COUNT_OF(SPOTS));
}

static ColumnSpan span_join(ColumnSpan a, ColumnSpan b)
{
    return (ColumnSpan){a.first < b.first ? a.first : b.first, a.end > b.end ? a.end : b.end};
}

/* The columns of a band whose pixels may lie in a circle about the light. */
static ColumnSpan chord(const ShadowRaster *raster, const Band *band, double scene_radius)
{
    const Vec2 center = camera_to_pixels(raster->camera, raster->shapes.light.at);
    const double radius = scene_radius * raster->camera.scale;
    const double gap = center.y - clamp(center.y, band->top, band->top + BAND_ROWS);
    const double half = sqrt(greater(radius * radius - gap * gap, 0));
    return (ColumnSpan){pixel_after(center.x - half, 0, band->width),
                        pixel_after(center.x + half, 0, band->width)};
}

/* A step to either side of the limits is made at the limit. */
static inline ColumnSpan add_steps(Column *steps, const RasterEdge *edge, int top, double left,
                                   double right)
{
    const int first = edge->first_row > top ? edge->first_row - top : 0;
    const int end = edge->end_row < top + BAND_ROWS ? edge->end_row - top : BAND_ROWS;
    const double slant = edge->slant;
    const float step = edge->step;
    double x = edge->x + slant * (top + first - edge->first_row);
    const int entry = (int)clamp(x, left, right);
    int column = entry;
    for (int row = first; row < end; row++) {
        column = (int)clamp(x, left, right);
        steps[column].row[row] += step;
        x += slant;
    }
    return column < entry ? (ColumnSpan){column, entry + 1} : (ColumnSpan){entry, column + 1};
}

static void fill_wedge(const ShadowRaster *raster, const LightKernels *kernels, const Band *band,
                       const Wedge *wedge, ColumnSpan span)
{
    const Vec2 apex = camera_to_pixels(raster->camera, wedge->apex);
    const Vec2 start =
        vec2_unrotate(vec2_sub(vec2(span.first + 0.5, band->top + 0.5), apex), wedge->axis);
    const WedgeRun run = {span.first,
                          span.end,
                          (float)start.x,
                          (float)start.y,
                          (float)wedge->axis.x,
                          (float)wedge->axis.y,
                          (float)wedge->sharpness};
    kernels->add_wedge(band, &run);
}

/* Replaces the share at each pixel inside the disc of a cone. */
static ColumnSpan fill_disc(const ShadowRaster *raster, const Band *band, ColumnSpan filled,
                            ColumnSpan limits)
{
    const Light *light = &raster->shapes.light;
    const ColumnSpan disc = chord(raster, band, lesser(light->radius, light->reach));
    if (disc.first >= disc.end) {
        return filled;
    }
    for (int row = 0; row < BAND_ROWS; row++) {
        float share = 0;
        for (int x = limits.first; x < disc.end; x++) {
            share += band->share_steps[x].row[row];
            const Vec2 point =
                camera_to_scene(raster->camera, vec2(x + 0.5, band->top + row + 0.5));
            if (x >= disc.first && vec2_distance(point, light->at) < light->radius) {
                const float change = (float)disc_share_within(light, point) - share;
                band->share_steps[x].row[row] += change;
                band->share_steps[x + 1].row[row] -= change;
                share += change;
            }
        }
    }
    return span_join(filled, (ColumnSpan){disc.first, disc.end + 1});
}

ColumnSpan shadow_raster_steps(const ShadowRaster *raster, const LightKernels *kernels,
                               const Band *band)
{
    const int index = band->top / BAND_ROWS;
    if (index < raster->first_band || index >= raster->end_band) {
        return NO_COLUMNS;
    }
    const RasterEdge *edges = raster->edges;
    const uint32_t *edge = raster->crossing + raster->band_starts[index - raster->first_band];
    const uint32_t *end = raster->crossing + raster->band_starts[index - raster->first_band + 1];
    const ColumnSpan limits = chord(raster, band, raster->shapes.light.reach);
    ColumnSpan filled = NO_COLUMNS;
    while (edge < end) {
        const Wedge *wedge = edges[*edge].wedge;
        Column *steps = wedge != NULL ? band->sign_steps : band->share_steps;
        ColumnSpan span = NO_COLUMNS;
        for (; edge < end && edges[*edge].wedge == wedge; edge++) {
            span = span_join(span,
                             add_steps(steps, &edges[*edge], band->top, limits.first, limits.end));
        }
        if (wedge != NULL) {
            fill_wedge(raster, kernels, band, wedge, span);
        }
        filled = span_join(filled, span);
    }
    return raster->shapes.light.spread < 360 ? fill_disc(raster, band, filled, limits) : filled;
}

void shadow_raster_add_light(const ShadowRaster *raster, const LightKernels *kernels,
                             const Band *band, Rgb halo)
{
    const ColumnSpan span = shadow_raster_steps(raster, kernels, band);
    if (span.first >= span.end) {
        return;
    }
    const Light *light = &raster->shapes.light;
    const Vec2 center = camera_to_pixels(raster->camera, light->at);
    const double pixel = 1 / (light->reach * raster->camera.scale);
    const ColumnSpan haloed =
        rgb_brightest(halo) > 0 ? chord(raster, band, light->reach / HALO_FADE) : NO_COLUMNS;
    const LampRun run = {span.first,
                         span.end,
                         (float)((span.first + 0.5 - center.x) * pixel),
                         (float)((band->top + 0.5 - center.y) * pixel),
                         (float)pixel,
                         light->color,
                         halo,
                         haloed.first,
                         haloed.end};
    kernels->add_lamp(band, &run);
}
