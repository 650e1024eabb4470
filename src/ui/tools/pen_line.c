#include "ui/tools/pen_line.h"

#include "ink/simplify.h"
#include "ink/snap.h"

static const double LEVEL_DEGREES = 1.5; /* a hand that is this near to level means level */

Vec2Array pen_line_freehand(Arena *arena, Vec2Array samples, double step, double width,
                            bool snapped)
{
    Vec2Array line = ink_simplify(arena, samples.items, samples.count, step);
    ink_close_loop(arena, &line, width);
    if (snapped) {
        ink_snap(arena, &line);
    }
    return line;
}

Vec2Array pen_line_ruled(Arena *arena, Vec2 from, Vec2 to, bool boxed)
{
    const Vec2 along = vec2_sub(to, from);
    const double slope = tan(radians(LEVEL_DEGREES));
    const Vec2 end = {fabs(along.x) < slope * fabs(along.y) ? from.x : to.x,
                      fabs(along.y) < slope * fabs(along.x) ? from.y : to.y};
    const Vec2 box[] = {from, {end.x, from.y}, end, {from.x, end.y}};
    const Vec2 ends[] = {from, end};
    const bool has_inside = boxed && from.x != end.x && from.y != end.y;
    const size_t count = has_inside ? COUNT_OF(box) : COUNT_OF(ends);
    return (Vec2Array){ARENA_COPY(arena, has_inside ? box : ends, count), count, count};
}
