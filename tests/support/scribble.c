#include "support/scribble.h"

#include "base/segment.h"

typedef enum { KIND_CURVE, KIND_LOOP, KIND_JUMPS, KIND_GRID, KIND_COUNT } Kind;

static Vec2 random_offset(Random *random, double size)
{
    const double x = random_between(random, -size, size);
    return vec2(x, random_between(random, -size, size));
}

Vec2Array scribble(Arena *arena, Random *random, Vec2 center, double size, size_t most)
{
    const Kind kind = (Kind)random_below(random, KIND_COUNT);
    const bool stutters = random_below(random, 3) == 0;
    const size_t count = 1 + random_below(random, most);
    double heading = random_between(random, 0, 360);
    Vec2 at = center;
    Vec2Array line = {0};
    while (line.count < count) {
        if (stutters && line.count > 0 && random_below(random, 3) == 0) {
            at = vec2_add(at, random_offset(random, random_below(random, 2) == 0 ? 0 : 1e-6));
        } else if (kind == KIND_CURVE) {
            heading += random_between(random, -40, 50);
            at = vec2_along(at, vec2_from_degrees(heading), 3 * size / (double)count);
        } else if (kind == KIND_LOOP) {
            heading += 380 / (double)count;
            at = vec2_along(center, vec2_from_degrees(heading),
                            size * random_between(random, 0.7, 0.8));
        } else if (kind == KIND_JUMPS) {
            at = vec2_add(center, random_offset(random, size));
        } else {
            const Vec2 cell = random_offset(random, 1.5);
            at = vec2_along(center, vec2(round(cell.x), round(cell.y)), round(size));
        }
        ARENA_PUSH(arena, line, at);
    }
    return line;
}

Vec2Array scribble_circle(Arena *arena, Vec2 center, double radius, double turns, size_t count)
{
    Vec2Array line = {0};
    for (size_t i = 0; i < count; i++) {
        const double angle = fmod(360 * turns * (double)i / (double)(count - 1), 360);
        ARENA_PUSH(arena, line, vec2_along(center, vec2_from_degrees(angle), radius));
    }
    return line;
}

double scribble_line_distance(const Vec2 *points, size_t count, bool filled, Vec2 point)
{
    double least = segment_distance(points[filled ? count - 1 : 0], points[0], point);
    for (size_t i = 1; i < count; i++) {
        least = lesser(least, segment_distance(points[i - 1], points[i], point));
    }
    return least;
}

double scribble_distance(const Vec2 *points, size_t count, bool filled, Vec2 point)
{
    const double distance = scribble_line_distance(points, count, filled, point);
    return filled && polygon_winding(points, count, point) != 0 ? -distance : distance;
}
