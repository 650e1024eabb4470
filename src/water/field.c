#include "water/field.h"

enum { CELL = 4, TILE = 16 };

/* A drop is blurred this far each way, px, and so over this many nodes. */
static const float BLUR = 9;
enum { BLUR_NODES = 5 };

/* The field is 1 within water, and this at its edge, where a lone drop is about its true size. */
static const float EDGE_LEVEL = 0.28F;

/* A fast drop is drawn out by its travel in this many seconds, up to so many px each way, so that a
 * thin stream stays in one piece. */
static const double TAIL_SECONDS = 0.008;
static const double SHORTEST_TAIL = 2;
static const double LONGEST_TAIL = 7;
static const double TAIL_WEIGHT = 0.65;

typedef struct {
    float values[TILE][TILE];
    bool traced[TILE][TILE]; /* a contour has passed just above this node */
} Tile;

typedef struct {
    Vec2 origin;
    int columns, rows; /* of tiles */
    Tile **tiles;
    Arena *arena;
} Field;

typedef struct {
    int x, y;
} Node;

static Tile **tile_at(const Field *field, Node node)
{
    return &field->tiles[node.y / TILE * field->columns + node.x / TILE];
}

static float value_at(const Field *field, Node node)
{
    const Tile *tile = *tile_at(field, node);
    return tile != NULL ? tile->values[node.y % TILE][node.x % TILE] : 0;
}

/* The weights along one axis. Returns the first node that they fall on. */
static int blur_weights(double place, float *weights)
{
    const int first = (int)((place - BLUR) / CELL) + 1;
    const float offset = (float)(first * CELL - place);
    for (int i = 0; i < BLUR_NODES; i++) {
        const float along = (offset + (float)(i * CELL)) * (1 / BLUR);
        const float bell = along < 1 ? 1 - along * along : 0;
        weights[i] = bell * bell * (15 / (16 * BLUR));
    }
    return first;
}

static void splat(const Field *field, Vec2 at, double weight)
{
    float across[BLUR_NODES];
    float down[BLUR_NODES];
    const Node first = {blur_weights(at.x - field->origin.x, across),
                        blur_weights(at.y - field->origin.y, down)};
    for (int top = 0, bottom; top < BLUR_NODES; top = bottom) {
        const int row = (first.y + top) % TILE;
        bottom = clamp_int(top + TILE - row, 0, BLUR_NODES);
        for (int left = 0, right; left < BLUR_NODES; left = right) {
            const int column = (first.x + left) % TILE;
            right = clamp_int(left + TILE - column, 0, BLUR_NODES);
            Tile **tile = tile_at(field, (Node){first.x + left, first.y + top});
            *tile = *tile != NULL ? *tile : ARENA_NEW(field->arena, Tile, 1);
            for (int y = top; y < bottom; y++) {
                float *values = &(*tile)->values[row + y - top][column];
                const float strength = down[y] * (float)(weight * DROP_AREA);
                for (int x = left; x < right; x++) {
                    values[x - left] += across[x] * strength;
                }
            }
        }
    }
}

static void add_drop(const Field *field, const Drop *drop)
{
    splat(field, drop_at(drop), 1);
    const Vec2 tail = vec2_at_most(vec2_scale(drop_velocity(drop), TAIL_SECONDS), LONGEST_TAIL);
    if (vec2_dot(tail, tail) > SHORTEST_TAIL * SHORTEST_TAIL) {
        const double share = (vec2_length(tail) - SHORTEST_TAIL) / (LONGEST_TAIL - SHORTEST_TAIL);
        splat(field, vec2_sub(drop_at(drop), tail), TAIL_WEIGHT * share);
    }
}

static bool is_wet(const Field *field, Node node)
{
    return value_at(field, node) > EDGE_LEVEL;
}

static Node moved(Node node, Node by)
{
    return (Node){node.x + by.x, node.y + by.y};
}

/* Walks along the edge from a wet node with a dry one above it, keeping the water on the right. */
static Vec2Array trace(const Field *field, Node start)
{
    Vec2Array loop = {0};
    Node wet = start;
    Node out = {0, -1};
    do {
        if (out.y < 0) {
            (*tile_at(field, wet))->traced[wet.y % TILE][wet.x % TILE] = true;
        }
        const double inside = value_at(field, wet);
        const double share = (inside - EDGE_LEVEL) / (inside - value_at(field, moved(wet, out)));
        const Vec2 crossing = vec2_along(vec2(wet.x, wet.y), vec2(out.x, out.y), share);
        ARENA_PUSH(field->arena, loop, vec2_along(field->origin, crossing, CELL));

        const Node ahead = {-out.y, out.x};
        const Node next = moved(wet, ahead);
        if (is_wet(field, moved(next, out))) {
            wet = moved(next, out);
            out = (Node){-ahead.x, -ahead.y};
        } else if (is_wet(field, next)) {
            wet = next;
        } else {
            out = ahead;
        }
    } while (wet.x != start.x || wet.y != start.y || out.y >= 0);
    return loop;
}

static void trace_tile(const Field *field, Node corner, LoopArray *loops)
{
    const Tile *tile = *tile_at(field, corner);
    for (int y = 0; tile != NULL && y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            const Node node = {corner.x + x, corner.y + y};
            if (tile->values[y][x] > EDGE_LEVEL && !tile->traced[y][x] &&
                (y > 0 ? tile->values[y - 1][x] <= EDGE_LEVEL
                       : !is_wet(field, (Node){node.x, node.y - 1}))) {
                ARENA_PUSH(field->arena, *loops, trace(field, node));
            }
        }
    }
}

LoopArray field_contours(DropArray drops, Box bounds, Arena *arena)
{
    /* The nodes stay where they are in the scene as the bounds change, or the edge would swim. */
    const double side = CELL * TILE;
    const Box box = box_grow(bounds, BLUR + LONGEST_TAIL + 3 * CELL);
    Field field = {.origin = {floor(box.min.x / side) * side, floor(box.min.y / side) * side},
                   .arena = arena};
    field.columns = (int)((box.max.x - field.origin.x) / side) + 1;
    field.rows = (int)((box.max.y - field.origin.y) / side) + 1;
    field.tiles = ARENA_NEW(arena, Tile *, (size_t)field.columns * (size_t)field.rows);
    ARRAY_EACH (const Drop, drop, drops) {
        add_drop(&field, drop);
    }
    LoopArray loops = {0};
    for (int row = 0; row < field.rows; row++) {
        for (int column = 0; column < field.columns; column++) {
            trace_tile(&field, (Node){column * TILE, row * TILE}, &loops);
        }
    }
    return loops;
}
