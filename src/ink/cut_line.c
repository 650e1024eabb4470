#include "base/segment.h"
#include "ink/cut.h"

/* A stretch of a segment, in pixels from its start. It is empty unless `from` is below `to`. */
typedef struct {
    double from, to;
} Stretch;

typedef ARRAY(Stretch) StretchArray;

static const Stretch NOWHERE = {INFINITY, -INFINITY};

static Stretch stretch_around(Stretch a, Stretch b)
{
    return (Stretch){lesser(a.from, b.from), greater(a.to, b.to)};
}

/* Where the ray from the origin along x is within `radius` of `center`. */
static Stretch within_disc(Vec2 center, double radius)
{
    if (fabs(center.y) >= radius) {
        return NOWHERE;
    }
    const double half = sqrt(radius * radius - center.y * center.y);
    return (Stretch){center.x - half, center.x + half};
}

static Stretch on_side(Vec2 a, Vec2 b)
{
    if ((a.y > 0) == (b.y > 0)) {
        return NOWHERE;
    }
    const double x = lerp(a.x, b.x, a.y / (a.y - b.y));
    return (Stretch){x, x};
}

/* A capsule is convex, so the ray is inside it from the first of its parts to the last. */
static Stretch within_capsule(Vec2 a, Vec2 b, double radius)
{
    const Vec2 side = vec2_scale(vec2_perpendicular(vec2_unit(vec2_sub(b, a))), radius);
    return stretch_around(stretch_around(within_disc(a, radius), within_disc(b, radius)),
                          stretch_around(on_side(vec2_add(a, side), vec2_add(b, side)),
                                         on_side(vec2_sub(a, side), vec2_sub(b, side))));
}

static void add_blocked(Arena *arena, StretchArray *blocked, Vec2 from, Vec2 to,
                        PosedShape obstacle, double clearance)
{
    const InkShape *shape = obstacle.shape;
    const double radius = shape->half_width + clearance;
    from = transform_undo(obstacle.place, from);
    to = transform_undo(obstacle.place, to);
    const Vec2 direction = vec2_unit(vec2_sub(to, from));
    const double length = vec2_distance(from, to);
    for (BoxSearch search = box_search(&shape->tree, box_grow(box_of_segment(from, to), radius));
         box_search_next(&search);) {
        const Stretch stretch = within_capsule(
            vec2_unrotate(vec2_sub(shape->line[search.item], from), direction),
            vec2_unrotate(vec2_sub(ink_segment_end(shape, search.item), from), direction), radius);
        if (stretch.from < length && stretch.to > 0) {
            ARENA_PUSH(arena, *blocked, stretch);
        }
    }
}

static bool is_clear(Vec2 point, PosedShapeArray obstacles, double clearance)
{
    ARRAY_EACH (const PosedShape, obstacle, obstacles) {
        if (ink_distance(obstacle->shape, transform_undo(obstacle->place, point)) < clearance) {
            return false;
        }
    }
    return true;
}

typedef struct {
    Arena *arena;
    PosedShapeArray obstacles;
    double clearance;
    Cut cut;
    Vec2Array piece; /* the one being followed, or none while the line is blocked */
} Cutter;

static void end_piece(Cutter *cutter)
{
    if (cutter->piece.count > 0) {
        ARENA_PUSH(cutter->arena, cutter->cut.pieces, cutter->piece);
        cutter->piece = (Vec2Array){0};
    }
}

/* A stretch that is near no obstacle's line is wholly inside a fill or wholly outside. */
static void follow(Cutter *cutter, Vec2 from, Vec2 to)
{
    if (cutter->piece.count == 0) {
        if (!is_clear(vec2_lerp(from, to, 0.5), cutter->obstacles, 0)) {
            return;
        }
        ARENA_PUSH(cutter->arena, cutter->piece, from);
    }
    ARENA_PUSH(cutter->arena, cutter->piece, to);
}

static void cut_segment(Cutter *cutter, Vec2 from, Vec2 to)
{
    StretchArray blocked = {0};
    ARRAY_EACH (const PosedShape, obstacle, cutter->obstacles) {
        add_blocked(cutter->arena, &blocked, from, to, *obstacle, cutter->clearance);
    }
    if (blocked.count > 1) {
        qsort(blocked.items, blocked.count, sizeof(Stretch), compare_doubles);
    }
    const double length = vec2_distance(from, to);
    double reached = 0;
    ARRAY_EACH (const Stretch, stretch, blocked) {
        if (stretch->from > reached) {
            follow(cutter, vec2_lerp(from, to, reached / length),
                   vec2_lerp(from, to, stretch->from / length));
        }
        end_piece(cutter);
        reached = greater(reached, stretch->to);
    }
    if (reached < length) {
        follow(cutter, vec2_lerp(from, to, reached / length), to);
    }
}

static void join_last_to_first(Arena *arena, Cut *cut)
{
    Vec2Array *first = &cut->pieces.items[0];
    Vec2Array last = cut->pieces.items[cut->pieces.count - 1];
    if (vec2_equal(last.items[last.count - 1], first->items[0])) {
        for (size_t i = 1; i < first->count; i++) {
            ARENA_PUSH(arena, last, first->items[i]);
        }
        *first = last;
        cut->pieces.count--;
    }
}

Cut ink_cut_line(Arena *arena, Vec2Array line, PosedShapeArray obstacles, double clearance)
{
    Cutter cutter = {.arena = arena, .obstacles = obstacles, .clearance = clearance};
    if (polyline_length(line.items, line.count) == 0 &&
        is_clear(line.items[0], obstacles, clearance)) {
        cutter.piece = line;
    }
    for (size_t i = 1; i < line.count; i++) {
        if (!vec2_equal(line.items[i - 1], line.items[i])) {
            cut_segment(&cutter, line.items[i - 1], line.items[i]);
        }
    }
    end_piece(&cutter);

    Cut cut = cutter.cut;
    if (cut.pieces.count > 1) {
        join_last_to_first(arena, &cut);
    }
    ARRAY_EACH (const Vec2Array, piece, cut.pieces) {
        if (!vec2_equal(piece->items[0], line.items[0])) {
            ARENA_PUSH(arena, cut.wounds, piece->items[0]);
        }
        if (!vec2_equal(piece->items[piece->count - 1], line.items[line.count - 1])) {
            ARENA_PUSH(arena, cut.wounds, piece->items[piece->count - 1]);
        }
    }
    return cut;
}

Vec2Array ink_cut_short(Arena *arena, Vec2Array line, double length)
{
    Vec2Array start = {0};
    ARENA_PUSH(arena, start, line.items[0]);
    for (size_t i = 1; i < line.count && length > 0; i++) {
        const Vec2 from = line.items[i - 1];
        const double step = vec2_distance(from, line.items[i]);
        ARENA_PUSH(arena, start,
                   step <= length ? line.items[i] : vec2_lerp(from, line.items[i], length / step));
        length -= step;
    }
    return start;
}
