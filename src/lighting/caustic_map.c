#include "lighting/caustic_map.h"

/* A grid has about this many cells: one for every four pixels of 1280 by 720. So that light stays
 * on its own side of thin ink, a cell is no wider than WIDEST_CELL px of the scene, as long as that
 * does not make it more than FINEST_SHARE times finer. */
static const double CELLS = 640 * 360;
static const double WIDEST_CELL = 2;
static const double FINEST_SHARE = 4;

/* Stands for infinity, of which the kernels' sums would make NaN. */
static const double NO_LIMIT = 1e9;

/* Water scatters more light to the eye than air does, and blue the most. Sensors do not see this.
 */
static const Rgb LIQUID_GLOW = {0.6F, 1.6F, 2.4F};

static int whole_eights(int count)
{
    return (count + BAND_ROWS - 1) / BAND_ROWS * BAND_ROWS;
}

CausticGrid caustic_grid(Camera camera, int width, int height, bool fine)
{
    const double even = sqrt((double)width * height / CELLS);
    const double side = clamp(WIDEST_CELL * greater(camera.scale, 1), even / FINEST_SHARE, even);
    const int cell = (int)greater(round(fine ? side / 2 : side), 1);
    /* There is a cell to spare all round, and the last band may run past the picture's foot. */
    return (CausticGrid){
        cell, whole_eights(width / cell + 3), whole_eights(whole_eights(height) / cell + 3),
        (Camera){camera.scale / cell, vec2_along(vec2(0.5, 0.5), camera.offset, 1.0 / cell)}};
}

/* With x along the lines and y across them. */
static Vec2 oriented(Vec2 v, bool steep)
{
    return steep ? v : vec2(v.y, v.x);
}

static SideRun side_run(const RibbonSide *side, Camera camera, bool steep)
{
    const Vec2 from = oriented(camera_to_pixels(camera, side->from), steep);
    const Vec2 heading = oriented(side->heading, steep);
    const double slope = heading.x / heading.y;
    const double rate = 1 / (heading.y * camera.scale);
    const Ramp *ramp = &side->ramp;
    return (SideRun){
        .at = {(float)(from.x - from.y * slope), (float)slope},
        .t = {(float)(-from.y * rate), (float)rate},
        .length = (float)side->length,
        .square = {(float)ramp->square[0], (float)ramp->square[1], (float)ramp->square[2]},
        .waist = (float)lesser(ramp->waist, NO_LIMIT),
        .before = (float)lesser(ramp->before, NO_LIMIT),
        .after = (float)lesser(ramp->after, NO_LIMIT),
        .opening = (float)ramp->opening,
        .cells_a_px = (float)(camera.scale / fabs(heading.y))};
}

static RibbonRun ribbon_run(const Ribbon *ribbon, Camera camera, bool steep, LineSpan lines)
{
    const RibbonSide *sides = ribbon->sides;
    const Vec2 heading = oriented(vec2_unit(vec2_add(sides[0].heading, sides[1].heading)), steep);
    RibbonRun run = {
        .sides = {side_run(&sides[0], camera, steep), side_run(&sides[1], camera, steep)},
        .path = (float)((sides[0].path + sides[1].path) / 2),
        .per_reach = (float)(1 / ribbon->reach),
        .per_range = (float)(1 / ribbon->range),
        .from_point = ribbon->from_point,
        .flux = rgb_scale(ribbon->flux, (float)(camera.scale / fabs(heading.y))),
        .first = (float)lines.first,
        .end = (float)lines.end};
    for (size_t i = 0; i < 2; i++) {
        const HalfPlane end = ribbon->ends[i];
        const Vec2 normal = oriented(end.normal, steep);
        const double height = end.offset * camera.scale - vec2_dot(end.normal, camera.offset);
        run.ends[i] = (ByLine){(float)(height + ribbon_end_lead(ribbon, i)), (float)normal.y};
        run.end_steps[i] = (float)normal.x;
    }
    run.flux = ribbon->in_liquid ? rgb_multiply(run.flux, LIQUID_GLOW) : run.flux;
    return run;
}

RibbonFill ribbon_fill_prepare(Arena *arena, RibbonArray ribbons, CausticGrid grid)
{
    RibbonFill fill = {0};
    for (size_t way = 0; way < 2; way++) {
        fill.ways[way].runs = ARENA_TAKE(arena, RibbonRun, ribbons.count);
        fill.ways[way].lines = ARENA_TAKE(arena, LineSpan, ribbons.count);
    }
    const Box whole = box_at(0, 0, grid.width, grid.height);
    ARRAY_EACH (const Ribbon, ribbon, ribbons) {
        const Box lit = ribbon->box;
        const Box box = box_common(whole, box_grow((Box){camera_to_pixels(grid.camera, lit.min),
                                                         camera_to_pixels(grid.camera, lit.max)},
                                                   1));
        if (box.min.x < box.max.x && box.min.y < box.max.y) {
            const bool steep = ribbon_is_steep(ribbon);
            const size_t index = fill.ways[steep].count++;
            const LineSpan lines = {(int)ceil(oriented(box.min, steep).y),
                                    (int)ceil(oriented(box.max, steep).y)};
            fill.ways[steep].runs[index] = ribbon_run(ribbon, grid.camera, steep, lines);
            fill.ways[steep].lines[index] = lines;
        }
    }
    return fill;
}

typedef struct {
    const CausticMap *map;
    const CausticLight *lights;
    size_t light_count;
} Filling;

static void add_ribbons(const Filling *filling, bool steep, int line, const Strip *strip)
{
    for (size_t l = 0; l < filling->light_count; l++) {
        const CausticLight *light = &filling->lights[l];
        const LineSpan *lines = light->fill->ways[steep].lines;
        for (size_t i = 0; i < light->fill->ways[steep].count; i++) {
            if (lines[i].first < line + BAND_ROWS && lines[i].end > line) {
                filling->map->kernels->add_ribbon(&light->fill->ways[steep].runs[i],
                                                  light->color_and_halo, line, strip);
            }
        }
    }
}

static void fill_rows(void *context, size_t job, int worker)
{
    const Filling *filling = context;
    const CausticMap *map = filling->map;
    const int top = (int)job * BAND_ROWS;
    const Strip *rows = &map->scratch[worker];
    add_ribbons(filling, true, top, rows);
    for (ptrdiff_t tile = 0; tile < rows->length / BAND_ROWS; tile++) {
        if (rows->lit[tile]) {
            map->kernels->transpose(rows->cells + tile * BAND_ROWS, map->strips[tile].cells + top);
            map->strips[tile].lit[job] = true;
            rows->lit[tile] = false;
        }
    }
}

static void fill_columns(void *context, size_t job, int worker __attribute__((unused)))
{
    const Filling *filling = context;
    add_ribbons(filling, false, (int)job * BAND_ROWS, &filling->map->strips[job]);
}

static Strip dark_strip(Arena *arena, int length)
{
    CellGroup *cells = ARENA_TAKE(arena, CellGroup, (size_t)length);
    return (Strip){cells, ARENA_NEW(arena, bool, (size_t)length / BAND_ROWS), length};
}

CausticMap caustic_map_fill(Arena *arena, Workers *workers, CausticGrid grid,
                            const CausticLight *lights, size_t light_count)
{
    size_t ribbons = 0;
    for (size_t i = 0; i < light_count; i++) {
        ribbons += ribbon_fill_count(lights[i].fill);
    }
    if (ribbons == 0) {
        return (CausticMap){0};
    }
    const size_t strip_count = (size_t)grid.width / BAND_ROWS;
    CausticMap map = {grid, SIMD_CHOOSE(CAUSTIC_KERNELS),
                      .strips = ARENA_TAKE(arena, Strip, strip_count)};
    for (size_t i = 0; i < strip_count; i++) {
        map.strips[i] = dark_strip(arena, grid.height);
    }
    for (int i = 0; i < workers_count(workers); i++) {
        map.scratch[i] = dark_strip(arena, grid.width);
    }
    Filling filling = {&map, lights, light_count};
    workers_run(workers, fill_rows, &filling, (size_t)grid.height / BAND_ROWS);
    workers_run(workers, fill_columns, &filling, strip_count);
    return map;
}

void caustic_map_add_light(const CausticMap *map, const Band *band, int worker)
{
    if (map->strips == NULL) {
        return;
    }
    const int cell = map->grid.cell;
    MapRun run = {map->strips, map->grid.width / BAND_ROWS, cell,
                  .columns = map->scratch[worker].cells};
    for (int row = 0; row < BAND_ROWS; row++) {
        const int halves = 2 * (band->top + row) + 1 + cell;
        run.rows[row] =
            (RowPlace){halves / (2 * cell), (float)(halves % (2 * cell)) / (float)(2 * cell)};
    }
    map->kernels->add_map(band, &run);
}
