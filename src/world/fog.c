#include "world/fog.h"

#include <string.h>

#include "base/memory.h"
#include "optics/sight.h"

/* Cells of 4 px show a shadow's shape, and a large scene gets no more of them than a usual one. */
static const double SMALLEST_CELL = 4;
static const double MOST_CELLS_A_SIDE = 320;

static size_t cell_count(const Fog *fog)
{
    return (size_t)fog->columns * (size_t)fog->rows;
}

/* The level of `seen` at the middle of one of our cells; its grid may be of another size. */
static uint8_t level_in(const FogMemory *seen, const Fog *fog, size_t cell)
{
    if (seen->levels == NULL) {
        return 0;
    }
    const int column = (2 * ((int)cell % fog->columns) + 1) * seen->columns / (2 * fog->columns);
    const int row = (2 * ((int)cell / fog->columns) + 1) * seen->rows / (2 * fog->rows);
    return seen->levels[row * seen->columns + column];
}

void fog_init(Fog *fog, const Scene *scene)
{
    const Vec2 size = scene->settings.size;
    const double cell = greater(SMALLEST_CELL, greater(size.x, size.y) / MOST_CELLS_A_SIDE);
    *fog = (Fog){.columns = (int)ceil(size.x / cell), .rows = (int)ceil(size.y / cell)};
    if (scene->seen.levels != NULL) {
        fog->levels = MEMORY_NEW(uint8_t, cell_count(fog));
        for (size_t i = 0; i < cell_count(fog); i++) {
            fog->levels[i] = level_in(&scene->seen, fog, i);
        }
    }
}

void fog_free(Fog *fog)
{
    free(fog->levels);
    ARRAY_FREE(fog->journal);
}

Fog fog_copy(const Fog *fog)
{
    Fog copy = {fog->columns, fog->rows, .forgotten = fog->forgotten, .mark = fog->mark};
    if (fog->levels != NULL) {
        copy.levels = memcpy(MEMORY_NEW(uint8_t, cell_count(fog)), fog->levels, cell_count(fog));
    }
    ARRAY_EACH (const FogChange, change, fog->journal) {
        ARRAY_PUSH(copy.journal, *change);
    }
    return copy;
}

static void set_level(Fog *fog, size_t cell, uint8_t level)
{
    fog->journal.count = fog->mark++ - fog->forgotten;
    ARRAY_PUSH(fog->journal, (FogChange){(uint32_t)cell, fog->levels[cell], level});
    fog->levels[cell] = level;
}

/* The first cell whose middle is at or after `position`. */
static int first_cell(double position, double cell_size, int count)
{
    return (int)clamp(ceil(position / cell_size - 0.5), 0, count);
}

/* For each cell, whether the polygon's edge passes between its middle and its left neighbour's. */
static const bool *mark_crossings(const Fog *fog, Vec2 cell, const Vec2Array *polygon,
                                  Arena *scratch)
{
    bool *crossings = ARENA_NEW(scratch, bool, cell_count(fog));
    for (size_t i = 0; i < polygon->count; i++) {
        const Vec2 a = polygon->items[i];
        const Vec2 b = polygon->items[(i + 1) % polygon->count];
        const int end = first_cell(greater(a.y, b.y), cell.y, fog->rows);
        for (int row = first_cell(lesser(a.y, b.y), cell.y, fog->rows); row < end; row++) {
            const double x = lerp(a.x, b.x, ((row + 0.5) * cell.y - a.y) / (b.y - a.y));
            const int column = first_cell(x, cell.x, fog->columns);
            if (column < fog->columns) {
                crossings[row * fog->columns + column] ^= true;
            }
        }
    }
    return crossings;
}

static void remember_light(Fog *fog, const LightScene *light_scene, const Light *light,
                           Arena *scratch)
{
    /* A parallel lamp is remembered as the cone that is as wide at half its reach. */
    const double spread =
        light->beam > 0 ? 2 * degrees(atan2(light->beam, light->reach)) : light->spread;
    const Viewpoint viewpoint = {.from = light->at,
                                 .direction = light->direction,
                                 .spread = spread,
                                 .reach = light->reach,
                                 .ignores = light->carrier};
    const Vec2Array polygon = sight_polygon(scratch, light_scene, viewpoint);
    const Vec2 cell =
        vec2(light_scene->bounds.max.x / fog->columns, light_scene->bounds.max.y / fog->rows);
    const bool *crossings = mark_crossings(fog, cell, &polygon, scratch);
    const double brightness = rgb_brightest(light->color);
    const int end = first_cell(light->at.y + light->reach, cell.y, fog->rows);
    for (int row = first_cell(light->at.y - light->reach, cell.y, fog->rows); row < end; row++) {
        bool lit = false;
        for (int column = 0; column < fog->columns; column++) {
            const size_t index = (size_t)row * (size_t)fog->columns + (size_t)column;
            lit ^= crossings[index];
            if (!lit || fog->levels[index] == FOG_LEVELS - 1) {
                continue;
            }
            const double distance =
                vec2_distance(light->at, vec2((column + 0.5) * cell.x, (row + 0.5) * cell.y));
            const double share = lesser(brightness * light_falloff(distance, light->reach), 1);
            const uint8_t level =
                (uint8_t)(share * (FOG_LEVELS - 1) +
                          0.5); // NOLINT(bugprone-incorrect-roundings): never negative
            if (level > fog->levels[index]) {
                set_level(fog, index, level);
            }
        }
    }
}

void fog_remember(Fog *fog, const Frame *frame, Arena *scratch)
{
    if (fog->levels == NULL) {
        fog->levels = MEMORY_NEW(uint8_t, cell_count(fog));
    }
    const Arena mark = *scratch;
    ARRAY_EACH (const Light, light, frame->lights) {
        remember_light(fog, &frame->light_scene, light, scratch);
        arena_rewind(scratch, mark);
    }
}

void fog_restart(Fog *fog, const FogMemory *start)
{
    for (size_t cell = 0; fog->levels != NULL && cell < cell_count(fog); cell++) {
        const uint8_t level = level_in(start, fog, cell);
        if (level != fog->levels[cell]) {
            set_level(fog, cell, level);
        }
    }
}

void fog_go_to(Fog *fog, size_t mark)
{
    while (fog->mark > mark) {
        const FogChange *change = &fog->journal.items[--fog->mark - fog->forgotten];
        fog->levels[change->cell] = change->before;
    }
    while (fog->mark < mark) {
        const FogChange *change = &fog->journal.items[fog->mark++ - fog->forgotten];
        fog->levels[change->cell] = change->after;
    }
}

void fog_forget(Fog *fog, size_t mark)
{
    const size_t stale = mark - fog->forgotten;
    /* Waiting for half keeps the copying in proportion to what was written. */
    if (stale > fog->journal.count / 2) {
        fog->journal.count -= stale;
        memmove(fog->journal.items, fog->journal.items + stale,
                fog->journal.count * sizeof(FogChange));
        fog->forgotten = mark;
    }
}
