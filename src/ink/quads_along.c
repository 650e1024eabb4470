#include "ink/quads.h"

/* A quad is a core this far to each side, and the rest of its width is radius. Rounded joints do
 * not catch what slides over them. */
static const double CORE = 0.25;

/* With a larger core a dot rolls by itself. It is no circle, as a circle inside a rounded polygon
 * is never pushed out. */
static const double DOT_CORE = 1e-4;

static InkQuad quad_between(Vec2 a, Vec2 b, Vec2 direction, double core, double half_width)
{
    const Vec2 side = vec2_scale(vec2_perpendicular(direction), core);
    return (InkQuad){{vec2_sub(a, side), vec2_sub(b, side), vec2_add(b, side), vec2_add(a, side)},
                     4,
                     greater(half_width - core, 0)};
}

/* Whether the line ends or doubles back at point `i`, where the radius alone would fall short. */
static bool is_tip(const Vec2 *line, size_t count, size_t i)
{
    return i == 0 || i == count - 1 ||
           vec2_dot(vec2_sub(line[i], line[i - 1]), vec2_sub(line[i + 1], line[i])) < 0;
}

void ink_quads_along(Arena *arena, const Vec2 *line, size_t count, double half_width,
                     InkQuadArray *quads)
{
    if (count == 1) {
        const Vec2 across = vec2(1, 0);
        ARENA_PUSH(arena, *quads,
                   quad_between(vec2_along(line[0], across, -DOT_CORE),
                                vec2_along(line[0], across, DOT_CORE), across, DOT_CORE,
                                half_width));
    }
    const double tip = lesser(CORE, half_width);
    for (size_t i = 1; i < count; i++) {
        const Vec2 direction = vec2_unit(vec2_sub(line[i], line[i - 1]));
        const Vec2 a = vec2_along(line[i - 1], direction, is_tip(line, count, i - 1) ? -tip : 0);
        const Vec2 b = vec2_along(line[i], direction, is_tip(line, count, i) ? tip : 0);
        ARENA_PUSH(arena, *quads, quad_between(a, b, direction, CORE, half_width));
    }
}
