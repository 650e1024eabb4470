#include "ink/thin.h"

#include "base/segment.h"

/* Douglas-Peucker is quadratic on a zigzag, where each split peels off one point. From this depth
 * on, a split must fall in the middle half of its span. */
enum { FREE_DEPTH = 16 };

/* Points nearer than this give no direction that can be trusted at coordinates of 1e6. */
static const double SAME_POINT = 1e-4;

typedef struct {
    size_t first, last;
    int depth;
} Span;

Vec2Array ink_space_out(Arena *arena, const Vec2 *points, size_t count, double spacing)
{
    Vec2Array kept = {0};
    ARENA_RESERVE(arena, kept, count);
    for (size_t i = 0; i < count; i++) {
        if (kept.count == 0 || vec2_distance(kept.items[kept.count - 1], points[i]) > spacing) {
            ARENA_PUSH(arena, kept, points[i]);
        }
    }
    return kept;
}

/* Where to split the span, or 0 if its chord will do. Distance is to the segment, not to the
 * endless line, so that a stroke drawn out and back keeps its far end. */
static size_t find_split(const Vec2 *points, Span span, double tolerance)
{
    const size_t margin = span.depth < FREE_DEPTH ? 0 : (span.last - span.first) / 4;
    size_t split = 0;
    double furthest = -1;
    bool strays = false;
    for (size_t i = span.first + 1; i < span.last; i++) {
        const double distance = segment_distance(points[span.first], points[span.last], points[i]);
        strays |= distance > tolerance;
        if (distance > furthest && i >= span.first + margin && i <= span.last - margin) {
            furthest = distance;
            split = i;
        }
    }
    return strays ? split : 0;
}

Vec2Array ink_thin(Arena *arena, const Vec2 *points, size_t count, double tolerance)
{
    Vec2Array kept = {0};
    ARRAY(Span) pending = {0};
    ARENA_PUSH(arena, kept, points[0]);
    ARENA_PUSH(arena, pending, (Span){0, count - 1, 0});
    while (pending.count > 0) {
        const Span span = pending.items[--pending.count];
        const size_t split = find_split(points, span, tolerance);
        if (split != 0) {
            ARENA_PUSH(arena, pending, (Span){split, span.last, span.depth + 1});
            ARENA_PUSH(arena, pending, (Span){span.first, split, span.depth + 1});
        } else if (vec2_distance(kept.items[kept.count - 1], points[span.last]) > SAME_POINT) {
            ARENA_PUSH(arena, kept, points[span.last]);
        }
    }
    if (kept.count > 1) {
        kept.items[kept.count - 1] = points[count - 1];
    }
    return kept;
}

Vec2Array ink_thin_loop(Arena *arena, const Vec2 *points, size_t count, double tolerance)
{
    size_t start = 0;
    for (size_t i = 1; i < count; i++) {
        start = points[i].x > points[start].x ? i : start;
    }
    Vec2 *line = ARENA_TAKE(arena, Vec2, count + 1);
    for (size_t i = 0; i <= count; i++) {
        line[i] = points[(start + i) % count];
    }
    return ink_thin(arena, line, count + 1, tolerance);
}
