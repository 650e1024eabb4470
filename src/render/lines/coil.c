#include "render/lines/coil.h"

static const double RADIUS = 9;
static const double PITCH = 11; /* at rest */
static const double LEAD = 14;  /* of straight wire at each end */

enum { POINTS_A_TURN = 14, LEAST_TURNS = 3, MOST_TURNS = 60 };

Vec2Array coil_wire(Arena *arena, const Joint *spring)
{
    const Vec2 way = vec2_sub(spring->anchor_b, spring->anchor_a);
    const double span = vec2_length(way);
    const Transform place = {spring->anchor_a, span > 0 ? vec2_unit(way) : vec2(1, 0)};
    const double lead = lesser(LEAD, span / 5);
    const double turns = clamp(round((spring->length - 2 * LEAD) / PITCH), LEAST_TURNS, MOST_TURNS);
    const size_t steps = (size_t)turns * POINTS_A_TURN;
    Vec2Array wire = {0};
    ARENA_RESERVE(arena, wire, steps + 3);
    ARENA_PUSH(arena, wire, spring->anchor_a);
    for (size_t i = 0; i <= steps; i++) {
        const Vec2 around = vec2_from_degrees(360.0 * (double)i / POINTS_A_TURN);
        const double along = lerp(lead, span - lead, (double)i / (double)steps);
        const Vec2 point = {along + 0.4 * RADIUS * (around.x - 0.5), RADIUS * around.y};
        ARENA_PUSH(arena, wire, transform_apply(place, point));
    }
    ARENA_PUSH(arena, wire, spring->anchor_b);
    return wire;
}
