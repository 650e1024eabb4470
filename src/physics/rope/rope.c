#include "physics/rope/rope.h"

#include "base/memory.h"
#include "base/segment.h"

/* Beads are this far apart, px, unless a rope or all the ropes would have too many. */
static const double BEAD_SPACING = 8;
static const double MOST_BEADS = 64;
static const double MOST_BEADS_IN_ALL = 16384;
static const double LEAST_BEADS = 3;

Rope *rope_create(const Space *space, double length, double drum_radius)
{
    Rope *rope = MEMORY_NEW(Rope, 1);
    rope->path.drum_radius = drum_radius;
    rope_constraint_open(&rope->constraint, space, &rope->path, length);
    return rope;
}

void rope_destroy(Rope *rope)
{
    if (rope != NULL) {
        rope_constraint_close(&rope->constraint);
        rope_beads_free(&rope->beads);
        ARRAY_FREE(rope->path.bends);
        free(rope);
    }
}

bool rope_is_disturbed(const Rope *rope)
{
    ARRAY_EACH (const Bend, bend, rope->path.bends) {
        if (bend->collider != NULL && (bend->collider->leaving || bend->collider->moved)) {
            return true;
        }
    }
    return false;
}

/* Beads can whip through thin ink that the path goes around, and a rope laid again along them
 * would drop off it. `loop` goes out along the path and back along the beads. */
static bool beads_have_slipped(const Rope *rope, const Vec2 *loop, size_t loop_count)
{
    for (size_t i = 1 + (size_t)rope_path_is_wound(&rope->path); i + 1 < rope->path.bends.count;
         i++) {
        if (polygon_winding(loop, loop_count, rope->path.bends.items[i].center) != 0) {
            return true;
        }
    }
    const Bead *beads = rope->beads.items;
    for (size_t i = 1; i < rope->beads.count; i++) {
        if (rope_path_peg_crosses(&rope->path, beads[i - 1].at, beads[i].at)) {
            return true;
        }
    }
    return false;
}

void rope_trace(const Rope *rope, Arena *arena, Vec2Array *route)
{
    rope_path_trace_wound(&rope->path, arena, route);
    const size_t first = route->count;
    rope_path_trace(&rope->path, arena, route);
    if (rope_is_taut(&rope->path, rope->constraint.length)) {
        return;
    }
    const size_t taut_end = route->count;
    for (size_t i = rope->beads.count; i-- > 0;) {
        ARENA_PUSH(arena, *route, rope->beads.items[i].at);
    }
    const bool slipped = beads_have_slipped(rope, route->items + first, route->count - first);
    route->count = slipped ? taut_end : first;
    for (size_t i = 0; !slipped && i < rope->beads.count; i++) {
        ARENA_PUSH(arena, *route, rope->beads.items[i].at);
    }
}

/* Shears a route so that it runs between the ends, which may have moved since it was taken. */
static void fit_route(Arena *arena, Vec2Array *route, const Bend ends[2])
{
    while (route->count < 2) {
        ARENA_PUSH(arena, *route, bend_place(&ends[route->count]));
    }
    const size_t last = route->count - 1;
    const Vec2 first_shift = vec2_sub(bend_place(&ends[0]), route->items[0]);
    const Vec2 last_shift = vec2_sub(bend_place(&ends[1]), route->items[last]);
    for (size_t i = 0; i <= last; i++) {
        const Vec2 shift = vec2_lerp(first_shift, last_shift, (double)i / (double)last);
        route->items[i] = vec2_add(route->items[i], shift);
    }
}

void rope_lay(Rope *rope, RopeSurroundings *around, const Bend ends[2], Vec2Array route,
              size_t rope_count)
{
    fit_route(around->scratch, &route, ends);
    const double most = lesser(MOST_BEADS, MOST_BEADS_IN_ALL / (double)rope_count);
    const double beads =
        greater(LEAST_BEADS, lesser(rope->constraint.length / BEAD_SPACING + 2, most));
    const Vec2Array unwound = rope_path_lay(&rope->path, around, ends, route);
    rope_beads_lay(&rope->beads, around->scratch, (size_t)beads, unwound);
}

bool rope_pulls_on_awake(const Rope *rope)
{
    ARRAY_EACH (const Bend, bend, rope->path.bends) {
        if (body_awake(bend_body(bend))) {
            return true;
        }
    }
    return false;
}
