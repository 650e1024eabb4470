#include "water/grid.h"

enum { COLUMN_WIDTH = 2, COLUMN_BITS = 16, COLUMN_MASK = (1 << COLUMN_BITS) - 1 };

/* In columns: a drop's reach, rounded up, and the widest that a cluster may be. */
enum { REACH_COLUMNS = (int)DROP_REACH / COLUMN_WIDTH + 1, CLUSTER_COLUMNS = 32 / COLUMN_WIDTH };

/* Four times what a run holds at rest. Only drops heaped on one spot have more neighbours, and
 * leaving those out keeps the work linear. */
enum { LONGEST_RUN = 128 };

void grid_free(DropGrid *grid)
{
    ARRAY_FREE(grid->keys);
    ARRAY_FREE(grid->starts);
    ARRAY_FREE(grid->spare);
}

int grid_strip_at(double y)
{
    return (int)((clamp(y, -GRID_EXTENT, GRID_EXTENT) + GRID_EXTENT) * (1 / DROP_REACH));
}

double grid_strip_top(int strip)
{
    return strip * DROP_REACH - GRID_EXTENT;
}

static uint32_t column_at(double x)
{
    return (uint32_t)((clamp(x, -GRID_EXTENT, GRID_EXTENT) + GRID_EXTENT) / COLUMN_WIDTH);
}

/* Turns each count into the sum of those before it. */
static void accumulate(uint32_t *counts, size_t length)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        const uint32_t count = counts[i];
        counts[i] = sum;
        sum += count;
    }
}

/* A radix sort: by column, and then by strip. */
void grid_sort(DropGrid *grid, DropArray *drops, Arena *scratch)
{
    const size_t count = drops->count;
    uint32_t *keys = ARENA_TAKE(scratch, uint32_t, count);
    Box bounds = box_empty();
    for (size_t i = 0; i < count; i++) {
        const Vec2 at = drop_at(&drops->items[i]);
        keys[i] = (uint32_t)grid_strip_at(at.y) << COLUMN_BITS | column_at(at.x);
        bounds = box_include(bounds, at);
    }
    grid->bounds = bounds;
    grid->first_strip = grid_strip_at(bounds.min.y);
    grid->last_strip = grid_strip_at(bounds.max.y);
    const uint32_t top = (uint32_t)grid->first_strip;
    const uint32_t left = column_at(bounds.min.x);
    const size_t strip_count = (size_t)grid->last_strip - top + 1;
    const size_t column_count = column_at(bounds.max.x) - left + 1;

    uint32_t *columns = ARENA_NEW(scratch, uint32_t, column_count);
    uint32_t *strips = ARENA_NEW(scratch, uint32_t, strip_count + 1);
    for (size_t i = 0; i < count; i++) {
        columns[(keys[i] & COLUMN_MASK) - left]++;
        strips[(keys[i] >> COLUMN_BITS) - top]++;
    }
    accumulate(columns, column_count);
    accumulate(strips, strip_count + 1);
    grid->starts.count = 0;
    for (size_t i = 0; i <= strip_count; i++) {
        ARRAY_PUSH(grid->starts, strips[i]);
    }

    uint32_t *by_column = ARENA_TAKE(scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        by_column[columns[(keys[i] & COLUMN_MASK) - left]++] = i;
    }
    ARRAY_RESERVE(grid->keys, count);
    ARRAY_RESERVE(grid->spare, count);
    for (size_t i = 0; i < count; i++) {
        const uint32_t from = by_column[i];
        const uint32_t to = strips[(keys[from] >> COLUMN_BITS) - top]++;
        grid->keys.items[to] = keys[from];
        grid->spare.items[to] = drops->items[from];
    }
    grid->keys.count = grid->spare.count = count;
    const DropArray sorted = grid->spare;
    grid->spare = *drops;
    *drops = sorted;
}

DropRun grid_strip(const DropGrid *grid, int strip)
{
    if (grid->keys.count == 0 || strip < grid->first_strip || strip > grid->last_strip) {
        return (DropRun){0};
    }
    const uint32_t *start = &grid->starts.items[strip - grid->first_strip];
    return (DropRun){start[0], start[1]};
}

static uint32_t column_of(const DropGrid *grid, uint32_t drop)
{
    return grid->keys.items[drop] & COLUMN_MASK;
}

/* The first drop of a run that is in this column or beyond. */
static uint32_t search(const DropGrid *grid, DropRun run, uint32_t column)
{
    while (run.first < run.end) {
        const uint32_t middle = (run.first + run.end) / 2;
        const bool before = column_of(grid, middle) < column;
        run = (DropRun){before ? middle + 1 : run.first, before ? run.end : middle};
    }
    return run.first;
}

DropRun grid_run(const DropGrid *grid, int strip, double left, double right)
{
    DropRun run = grid_strip(grid, strip);
    run.first = search(grid, run, column_at(left));
    run.end = search(grid, run, column_at(right) + 1);
    return run;
}

bool grid_has_drop_near(const DropGrid *grid, const Drop *drops, Vec2 at, double radius)
{
    const int last = grid_strip_at(at.y + radius);
    for (int strip = grid_strip_at(at.y - radius); strip <= last; strip++) {
        const DropRun run = grid_run(grid, strip, at.x - radius, at.x + radius);
        for (uint32_t i = run.first; i < run.end; i++) {
            const Vec2 apart = vec2_sub(drop_at(&drops[i]), at);
            if (vec2_dot(apart, apart) < radius * radius) {
                return true;
            }
        }
    }
    return false;
}

/* Slides a window rightwards along a strip, until it holds what the cluster may reach. */
static DropRun slide(const DropGrid *grid, DropRun *window, uint32_t strip_end, DropRun cluster)
{
    const uint32_t left = column_of(grid, cluster.first);
    const uint32_t right = column_of(grid, cluster.end - 1) + REACH_COLUMNS;
    while (window->first < strip_end && column_of(grid, window->first) + REACH_COLUMNS < left) {
        window->first++;
    }
    while (window->end < strip_end && column_of(grid, window->end) <= right) {
        window->end++;
    }
    if (window->end - window->first <= LONGEST_RUN) {
        return *window;
    }
    const uint32_t first = (uint32_t)clamp_int((int)cluster.first - LONGEST_RUN / 2,
                                               (int)window->first, (int)window->end - LONGEST_RUN);
    return (DropRun){first, first + LONGEST_RUN};
}

ClusterArray grid_clusters(const DropGrid *grid, Arena *arena)
{
    ClusterArray clusters = {0};
    ARENA_RESERVE(arena, clusters, grid->keys.count / 4 + 1);
    for (int strip = grid->first_strip; strip <= grid->last_strip; strip++) {
        DropRun rows[3];
        DropRun windows[3];
        for (int row = 0; row < 3; row++) {
            rows[row] = grid_strip(grid, strip + row - 1);
            windows[row] = (DropRun){rows[row].first, rows[row].first};
        }
        for (uint32_t first = rows[1].first, end = first; first < rows[1].end; first = end) {
            while (end < rows[1].end && end - first < CLUSTER_DROPS &&
                   column_of(grid, end) - column_of(grid, first) <= CLUSTER_COLUMNS) {
                end++;
            }
            Cluster cluster = {.drops = {first, end}};
            for (int row = 0; row < 3; row++) {
                cluster.near[row] = slide(grid, &windows[row], rows[row].end, cluster.drops);
            }
            ARENA_PUSH(arena, clusters, cluster);
        }
    }
    return clusters;
}
