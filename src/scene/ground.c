#include "scene/ground.h"

/* An edge may stop this far short of a side, in px, and lean this much, and still close it off. */
static const double SHORTFALL = 1;
static const double MOST_LEAN = 0.5;

/* One side of a rectangle. Distances are measured along `outward`. */
typedef struct {
    Vec2 outward;
    double scene, wanted;
    double furthest; /* of the polygon */
} Side;

static bool closes_off(const Side *side, Vec2 a, Vec2 b)
{
    const double first = vec2_dot(a, side->outward);
    const double second = vec2_dot(b, side->outward);
    return lesser(first, second) >= side->scene - SHORTFALL &&
           greater(first, second) >= side->furthest - SHORTFALL &&
           fabs(first - second) <= MOST_LEAN * fabs(vec2_cross(vec2_sub(b, a), side->outward));
}

static Vec2Array extend_side(Arena *arena, Vec2Array polygon, const Side *side)
{
    Vec2Array extended = {0};
    for (size_t i = 0; i < polygon.count; i++) {
        const Vec2 at = polygon.items[i];
        const bool before =
            closes_off(side, polygon.items[(i + polygon.count - 1) % polygon.count], at);
        const bool after = closes_off(side, at, polygon.items[(i + 1) % polygon.count]);
        if (!before) {
            ARENA_PUSH(arena, extended, at);
        }
        if (before || after) {
            ARENA_PUSH(arena, extended,
                       vec2_along(at, side->outward, side->wanted - vec2_dot(at, side->outward)));
        }
        if (before && !after) {
            ARENA_PUSH(arena, extended, at);
        }
    }
    return extended;
}

static double furthest_of(Box box, Vec2 outward)
{
    return greater(vec2_dot(box.min, outward), vec2_dot(box.max, outward));
}

Vec2Array ground_extended(Arena *arena, Vec2Array polygon, Box scene, Box wanted)
{
    static const Vec2 OUTWARD[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (polygon.count > 1 && vec2_equal(polygon.items[0], polygon.items[polygon.count - 1])) {
        polygon.count--;
    }
    const Box bounds = box_of_points(polygon.items, polygon.count);
    for (const Vec2 *outward = OUTWARD; outward < OUTWARD + COUNT_OF(OUTWARD); outward++) {
        const Side side = {*outward, furthest_of(scene, *outward), furthest_of(wanted, *outward),
                           furthest_of(bounds, *outward)};
        if (side.furthest >= side.scene - SHORTFALL && side.furthest < side.wanted) {
            polygon = extend_side(arena, polygon, &side);
        }
    }
    ARENA_DETACH(arena, polygon);
    return polygon;
}
