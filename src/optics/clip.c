#include "optics/clip.h"

size_t clip_polygon(const Vec2 *points, size_t count, HalfPlane plane, Vec2 *out)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 next = points[i + 1 < count ? i + 1 : 0];
        const double height = half_plane_height(plane, points[i]);
        const double next_height = half_plane_height(plane, next);
        if (height >= 0) {
            out[kept++] = points[i];
        }
        if (height * next_height < 0) {
            out[kept++] = vec2_lerp(points[i], next, height / (height - next_height));
        }
    }
    return kept;
}

Vec2Array clip_polygon_to_box(Arena *arena, Vec2Array polygon, Box box)
{
    const HalfPlane sides[] = {
        {{1, 0}, -box.min.x}, {{-1, 0}, box.max.x}, {{0, 1}, -box.min.y}, {{0, -1}, box.max.y}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const size_t room = 2 * polygon.count;
        Vec2 *kept = ARENA_TAKE(arena, Vec2, room);
        polygon =
            (Vec2Array){kept, clip_polygon(polygon.items, polygon.count, sides[i], kept), room};
    }
    return polygon;
}
