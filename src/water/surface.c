#include "water/surface.h"

#include "base/segment.h"
#include "water/field.h"

/* A point this near to ink, px, is moved this deep into it, or to its centre line. */
static const double WETTING_REACH = 3;
static const double WETTING_DEPTH = 2.5;

/* Single drops leave bumps of about the first size, px, which are ironed out. Anything as large as
 * the second is a wave, and is kept. */
static const double BUMP = 0.9;
static const double WAVE = 2.4;

/* How many points each way the passes of smoothing look. The wide ones are for still water, and
 * fade out between these mean speeds, px/s. */
static const size_t NARROW_SPANS[] = {2, 2, 3};
static const size_t WIDE_SPANS[] = {8, 16, 24, 12};
static const double STILL_SPEED = 2;
static const double STIRRED_SPEED = 6;
enum { WIDEST_SPAN = 24 };

/* A line of fewer points is rounded, or its corners would show. */
enum { FEWEST_POINTS = 24 };

/* Spray that is less than this far round, px, lets light by. */
static const double LEAST_LENS = 60;

/* A point in ink that is this near to the line between its neighbours is not needed, px. */
static const double STRAIGHT = 0.1;

/* Sums over points, from which the line that fits them best follows. */
typedef struct {
    double x, y, xx, xy, yy;
} Moments;

/* Moving least squares: each point goes towards the line that fits its neighbours best, unless they
 * stray from that line by more than bumps do. `sums` has room for `count` + 1. */
static void flatten(Vec2 *points, size_t count, size_t span, double strength, Moments *sums)
{
    const Vec2 origin = points[0];
    sums[0] = (Moments){0};
    for (size_t i = 0; i < count; i++) {
        const Vec2 p = vec2_sub(points[i], origin);
        sums[i + 1] = (Moments){sums[i].x + p.x, sums[i].y + p.y, sums[i].xx + p.x * p.x,
                                sums[i].xy + p.x * p.y, sums[i].yy + p.y * p.y};
    }
    for (size_t i = 0; i < count; i++) {
        const Moments *first = &sums[i > span ? i - span : 0];
        const Moments *end = &sums[i + span < count ? i + span + 1 : count];
        const double each = 1 / (double)(end - first);
        const Vec2 mean = {(end->x - first->x) * each, (end->y - first->y) * each};
        const double xx = (end->xx - first->xx) * each - mean.x * mean.x;
        const double xy = (end->xy - first->xy) * each - mean.x * mean.y;
        const double yy = (end->yy - first->yy) * each - mean.y * mean.y;
        const double least = (xx + yy) / 2 - vec2_length(vec2((xx - yy) / 2, xy));
        const Vec2 normal = vec2_unit(xx > yy ? vec2(xy, least - xx) : vec2(least - yy, xy));
        const double off = vec2_dot(vec2_sub(vec2_sub(points[i], origin), mean), normal);
        const double share = strength * (1 - smoothstep(BUMP, WAVE, sqrt(greater(least, 0))));
        points[i] = vec2_along(points[i], normal, -off * share);
    }
}

/* Smooths `count` points of a loop from `first` on, with `padding` more each side to lean on. */
static void smooth_run(Vec2Array loop, size_t first, size_t count, size_t padding, double stillness,
                       Arena *arena)
{
    const Arena mark = *arena;
    const size_t length = count + 2 * padding;
    Vec2 *points = ARENA_TAKE(arena, Vec2, length);
    Moments *sums = ARENA_TAKE(arena, Moments, length + 1);
    for (size_t i = 0; i < length; i++) {
        points[i] = loop.items[(first + i + padding * (loop.count - 1)) % loop.count];
    }
    for (size_t i = 0; stillness > 0 && i < COUNT_OF(WIDE_SPANS); i++) {
        flatten(points, length, WIDE_SPANS[i], stillness, sums);
    }
    for (size_t i = 0; i < COUNT_OF(NARROW_SPANS); i++) {
        flatten(points, length, NARROW_SPANS[i], 0.75, sums);
    }
    for (size_t i = 0; i < count; i++) {
        loop.items[(first + i) % loop.count] = points[padding + i];
    }
    arena_rewind(arena, mark);
}

/* Each stretch that is open to the air is smoothed by itself. */
static void smooth(Vec2Array loop, const bool *on_ink, double stillness, Arena *arena)
{
    bool touches = false;
    for (size_t last = 0; last < loop.count; last++) {
        size_t length = 0;
        while (on_ink[last] && !on_ink[(last + 1 + length) % loop.count]) {
            length++;
        }
        if (length > 2) {
            smooth_run(loop, last + 1, length, 0, stillness, arena);
        }
        touches = touches || on_ink[last];
    }
    if (!touches) {
        smooth_run(loop, 0, loop.count, WIDEST_SPAN, stillness, arena);
    }
}

/* Doubles the points by the four-point scheme, which unlike cutting corners keeps the size. */
static Vec2Array subdivide(Vec2Array loop, Arena *arena)
{
    Vec2Array finer = {0};
    const Vec2 *p = loop.items;
    for (size_t i = 0, n = loop.count; i < n; i++) {
        const Vec2 inner = vec2_lerp(p[i], p[(i + 1) % n], 0.5);
        const Vec2 outer = vec2_lerp(p[(i + n - 1) % n], p[(i + 2) % n], 0.5);
        ARENA_PUSH(arena, finer, p[i]);
        ARENA_PUSH(arena, finer, vec2_lerp(inner, outer, -0.15));
    }
    return finer;
}

/* Closes the gap between water and ink, and keeps water from showing beyond thin ink. */
static bool wet_ink(const Barriers *barriers, Vec2 *point)
{
    const NearestInk ink = barriers_nearest(barriers, *point, WETTING_REACH, NULL);
    if (ink.barrier != NULL) {
        const double out = greater(ink.barrier->shape->half_width - WETTING_DEPTH, 0);
        *point = vec2_along(ink.middle, vec2_unit(vec2_sub(*point, ink.middle)), out);
    }
    return ink.barrier != NULL;
}

static Shoreline shoreline_of(Vec2Array loop, const Barriers *barriers, double stillness,
                              Arena *arena)
{
    const bool small = loop.count < FEWEST_POINTS;
    loop = small ? subdivide(loop, arena) : loop;
    bool *on_ink = ARENA_TAKE(arena, bool, loop.count);
    for (size_t i = 0; i < loop.count; i++) {
        on_ink[i] = wet_ink(barriers, &loop.items[i]);
    }
    if (!small) {
        smooth(loop, on_ink, stillness, arena);
    }
    size_t kept = 1;
    for (size_t i = 1; i < loop.count; i++) {
        const Vec2 last = loop.items[kept - 1];
        const size_t next = (i + 1) % loop.count;
        const bool idle = on_ink[kept - 1] && on_ink[i] && on_ink[next] &&
                          segment_distance(last, loop.items[next], loop.items[i]) < STRAIGHT;
        if (!idle && vec2_distance(last, loop.items[i]) > STRAIGHT &&
            !vec2_equal(loop.items[0], loop.items[i])) {
            on_ink[kept] = on_ink[i];
            loop.items[kept++] = loop.items[i];
        }
    }
    return (Shoreline){{loop.items, kept, true}, on_ink, false};
}

WaterSurface water_surface(DropArray drops, BarrierArray barriers, Arena *arena)
{
    WaterSurface surface = {0};
    if (drops.count == 0) {
        return surface;
    }
    Box bounds = box_empty();
    double energy = 0;
    ARRAY_EACH (const Drop, drop, drops) {
        bounds = box_include(bounds, drop_at(drop));
        energy += vec2_dot(drop_velocity(drop), drop_velocity(drop));
    }
    const double stillness =
        1 - smoothstep(STILL_SPEED, STIRRED_SPEED, sqrt(energy / (double)drops.count));
    const Barriers near = barriers_within(barriers, box_grow(bounds, 2 * DROP_REACH), arena);
    const LoopArray loops = field_contours(drops, bounds, arena);
    ARRAY(Contour) lenses = {0};
    ARRAY_EACH (const Vec2Array, loop, loops) {
        const bool is_lens = polyline_length(loop->items, loop->count) >= LEAST_LENS;
        /* A small hole is only a chance gap among the drops. */
        if (!is_lens && polygon_area(loop->items, loop->count) <= 0) {
            continue;
        }
        Shoreline line = shoreline_of(*loop, &near, stillness, arena);
        line.is_spray = !is_lens;
        if (line.contour.count >= 3) {
            ARENA_PUSH(arena, surface.lines, line);
        }
        if (line.contour.count >= 3 && is_lens) {
            ARENA_PUSH(arena, lenses, line.contour);
        }
    }
    surface.outline = (Outline){lenses.items, lenses.count, box_center(bounds),
                                vec2_length(box_size(bounds)) / 2 + 2 * DROP_REACH};
    return surface;
}
