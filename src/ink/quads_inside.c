/* The inside is cut into level trapezoids. Each corner looks left, and marks the wall that it sees
 * across the solid. Between two marks, a left wall faces just one right wall. */
#include "ink/box_tree.h"
#include "ink/quads.h"
#include "ink/untangle.h"

/* A piece or a side smaller than this holds nothing up. */
static const double SLIVER = 1e-3;

/* A line too dense to untangle is sampled on a grid of at most this many cells a side, and with
 * fewer rows if the line would cross them more than this many times in all. */
enum { GRID_CELLS = 256, GRID_CROSSINGS = 20 * 1000 * 1000 };

typedef struct {
    Vec2 from, to;
    ARRAY(double) marks; /* heights */
} Wall;

typedef struct {
    ARRAY(Wall) walls;
    BoxTree tree;
} Walls;

/* The solid is on an edge's right, so an edge that goes up the screen bounds it on the left. */
static bool is_left_wall(const Wall *wall)
{
    return wall->to.y < wall->from.y;
}

static double x_at(Vec2 from, Vec2 to, double y)
{
    return lerp(from.x, to.x, clamp((y - from.y) / (to.y - from.y), 0, 1));
}

static Walls walls_of(Arena *arena, ContourArray loops)
{
    Walls walls = {0};
    ARRAY(Box) boxes = {0};
    ARRAY_EACH (const Contour, loop, loops) {
        for (size_t i = 0, previous = loop->count - 1; i < loop->count; previous = i++) {
            const Wall wall = {.from = loop->points[previous], .to = loop->points[i]};
            ARENA_PUSH(arena, walls.walls, wall);
            ARENA_PUSH(arena, boxes, box_of_segment(wall.from, wall.to));
        }
    }
    walls.tree = box_tree_create(arena, boxes.items, boxes.count);
    return walls;
}

/* The first wall to the left (`way` is -1) or right (1) of `from`, other than `own`, or NULL.
 * Looking a short way first keeps a comb's far teeth out of the search. */
static Wall *wall_seen(const Walls *walls, Vec2 from, double way, const Wall *own)
{
    const double across = box_size(box_tree_bounds(&walls->tree)).x;
    Wall *seen = NULL;
    double reach = 1;
    do {
        reach *= 8;
        double nearest = reach;
        const Box ray = box_of_segment(from, vec2(from.x + way * reach, from.y));
        for (BoxSearch search = box_search(&walls->tree, ray); box_search_next(&search);) {
            Wall *wall = &walls->walls.items[search.item];
            if (wall == own || (wall->from.y - from.y) * (wall->to.y - from.y) >= 0) {
                continue;
            }
            const double distance = way * (x_at(wall->from, wall->to, from.y) - from.x);
            if (distance >= 0 && distance < nearest) {
                nearest = distance;
                seen = wall;
            }
        }
    } while (seen == NULL && reach < across);
    return seen;
}

static void add_trapezoid(Arena *arena, const Wall *left, const Wall *right, double top,
                          double bottom, InkQuadArray *quads)
{
    const Vec2 top_left = vec2(x_at(left->from, left->to, top), top);
    const Vec2 top_right = vec2(x_at(right->from, right->to, top), top);
    const Vec2 bottom_left = vec2(x_at(left->from, left->to, bottom), bottom);
    const Vec2 bottom_right = vec2(x_at(right->from, right->to, bottom), bottom);
    InkQuad quad = {{top_left}, 1, 0};
    if (top_right.x - top_left.x > SLIVER) {
        quad.corners[quad.corner_count++] = top_right;
    }
    if (bottom_right.x - bottom_left.x > SLIVER) {
        quad.corners[quad.corner_count++] = bottom_right;
    }
    quad.corners[quad.corner_count++] = bottom_left;
    if (quad.corner_count > 2) {
        ARENA_PUSH(arena, *quads, quad);
    }
}

static void cover_from_wall(Arena *arena, const Walls *walls, Wall *left, InkQuadArray *quads)
{
    ARENA_PUSH(arena, left->marks, left->from.y);
    qsort(left->marks.items, left->marks.count, sizeof(double), compare_doubles);
    double top = left->to.y;
    ARRAY_EACH (const double, bottom, left->marks) {
        if (*bottom - top > SLIVER) {
            const double y = (top + *bottom) / 2;
            const Wall *right = wall_seen(walls, vec2(x_at(left->from, left->to, y), y), 1, left);
            if (right != NULL) {
                add_trapezoid(arena, left, right, top, *bottom, quads);
            }
        }
        top = *bottom;
    }
}

static void cover_loops(Arena *arena, ContourArray loops, InkQuadArray *quads)
{
    const Walls walls = walls_of(arena, loops);
    ARRAY_EACH (const Wall, wall, walls.walls) {
        Wall *seen = wall_seen(&walls, wall->from, -1, wall);
        if (seen != NULL && is_left_wall(seen)) {
            ARENA_PUSH(arena, seen->marks, wall->from.y);
        }
    }
    ARRAY_EACH (Wall, wall, walls.walls) {
        if (is_left_wall(wall)) {
            cover_from_wall(arena, &walls, wall, quads);
        }
    }
}

typedef struct {
    Vec2 origin, cell;
    int rows;
    int *steps; /* for each cell, the winding number at its middle less that of the one before */
} Grid;

static Grid grid_of(Arena *arena, const Vec2 *line, size_t count)
{
    double climb = SLIVER;
    for (size_t i = 1; i < count; i++) {
        climb += fabs(line[i].y - line[i - 1].y);
    }
    const Box bounds = box_grow(box_of_points(line, count), SLIVER);
    const Vec2 size = box_size(bounds);
    const int rows = (int)clamp(GRID_CROSSINGS * size.y / climb, 1, GRID_CELLS);
    const Grid grid = {bounds.min, vec2(size.x / GRID_CELLS, size.y / rows), rows,
                       ARENA_NEW(arena, int, (size_t)rows *(GRID_CELLS + 1))};
    for (size_t i = 1; i < count; i++) {
        const int from = (int)lround((line[i - 1].y - grid.origin.y) / grid.cell.y);
        const int to = (int)lround((line[i].y - grid.origin.y) / grid.cell.y);
        for (int row = from < to ? from : to; row < (from < to ? to : from); row++) {
            const double x = x_at(line[i - 1], line[i], grid.origin.y + (row + 0.5) * grid.cell.y);
            const int column = (int)lround((x - grid.origin.x) / grid.cell.x);
            grid.steps[row * (GRID_CELLS + 1) + column] += from < to ? 1 : -1;
        }
    }
    return grid;
}

static void cover_grid(Arena *arena, Grid grid, InkQuadArray *quads)
{
    for (int row = 0; row < grid.rows; row++) {
        const double top = grid.origin.y + row * grid.cell.y;
        const double bottom = top + grid.cell.y;
        double left = 0;
        int winding = 0;
        for (int column = 0; column <= GRID_CELLS; column++) {
            const double x = grid.origin.x + column * grid.cell.x;
            const bool was_inside = winding != 0;
            winding += grid.steps[row * (GRID_CELLS + 1) + column];
            if (!was_inside) {
                left = x;
            } else if (winding == 0) {
                ARENA_PUSH(arena, *quads,
                           (InkQuad){{{left, top}, {x, top}, {x, bottom}, {left, bottom}}, 4, 0});
            }
        }
    }
}

void ink_quads_inside(Arena *arena, const Vec2 *line, size_t count, InkQuadArray *quads)
{
    Boundary boundary;
    if (ink_untangle_line(arena, line, count, INK_SHAKE, &boundary)) {
        cover_loops(arena, boundary.shaken, quads);
    } else {
        cover_grid(arena, grid_of(arena, line, count), quads);
    }
}
