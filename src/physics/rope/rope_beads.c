#include "physics/rope/rope_beads.h"

#include "base/memory.h"
#include "base/segment.h"

/* Short steps with few passes keep the beads' spacing better than the reverse. */
enum { STEPS = 8, PASSES = 2, IDLE_TICKS = TICKS_PER_SECOND / 2 };

/* Less slack than this makes no sag that could be seen, px. */
static const double TAKEN_UP = 0.02;

/* The share of its speed that a bead loses each second, and its friction on ink. */
static const double DRAG = 2;
static const double GRIP = 0.6;

static const double TOP_SPEED = 4000;
static const double IDLE_DISTANCE = 0.25;

/* The most quads that one link, from a bead to the next, keeps off. */
enum { MOST_OBSTACLES = 8 };

typedef struct {
    size_t link;
    Vec2 from, to;
    double radius;
} Obstacle;

typedef ARRAY(Obstacle) ObstacleArray;

/* `count` points, evenly spaced along a path. */
static Vec2 *space_evenly(Arena *arena, Vec2Array route, size_t count)
{
    Vec2 *points = ARENA_TAKE(arena, Vec2, count);
    const double spacing = polyline_length(route.items, route.count) / (double)(count - 1);
    size_t segment = 0;
    double passed = 0;
    for (size_t i = 0; i < count; i++) {
        double length = vec2_distance(route.items[segment], route.items[segment + 1]);
        while (segment + 2 < route.count && passed + length < spacing * (double)i) {
            passed += length;
            segment++;
            length = vec2_distance(route.items[segment], route.items[segment + 1]);
        }
        const double share = length > 0 ? (spacing * (double)i - passed) / length : 0;
        points[i] = vec2_lerp(route.items[segment], route.items[segment + 1], clamp(share, 0, 1));
    }
    points[count - 1] = route.items[route.count - 1];
    return points;
}

void rope_beads_lay(RopeBeads *beads, Arena *scratch, size_t count, Vec2Array route)
{
    const Vec2 *points = space_evenly(scratch, route, count);
    *beads = (RopeBeads){memory_resize(beads->items, count, sizeof(Bead)), count, 0};
    for (size_t i = 0; i < count; i++) {
        beads->items[i] = (Bead){points[i], .idle_at = points[i]};
    }
}

void rope_beads_free(RopeBeads *beads)
{
    free(beads->items);
}

bool rope_is_taut(const RopePath *path, double length)
{
    return length - path->length < TAKEN_UP;
}

bool rope_beads_are_settled(const RopeBeads *beads)
{
    return beads->idle_ticks >= IDLE_TICKS;
}

Box rope_beads_box(const RopeBeads *beads)
{
    Box box = box_empty();
    for (size_t i = 0; i < beads->count; i++) {
        box = box_include(box, beads->items[i].at);
    }
    return box_grow(box, ROPE_RADIUS);
}

static void add_obstacles(RopeSurroundings *around, const StrokeCollider *collider, size_t link,
                          Box box, size_t most, ObstacleArray *obstacles)
{
    const Transform inverse = transform_within(collider->place, UNMOVED);
    BoxSearch search = box_search(&collider->tree, box_placed(box, inverse));
    while (obstacles->count < most && around->budget > 0 && box_search_next(&search)) {
        const Capsule *capsule = &collider->capsules[search.item];
        around->budget--;
        if (!capsule->broad) {
            ARENA_PUSH(around->scratch, *obstacles,
                       (Obstacle){link, transform_apply(collider->place, capsule->from),
                                  transform_apply(collider->place, capsule->to),
                                  capsule->radius + ROPE_RADIUS});
        }
    }
}

static ObstacleArray find_obstacles(const RopeBeads *beads, RopeSurroundings *around,
                                    const RopePath *path)
{
    const ColliderTree *const trees[] = {&around->broadphase->resting, &around->broadphase->moving};
    ObstacleArray obstacles = {0};
    for (size_t link = 0; link + 1 < beads->count; link++) {
        const Bead *bead = &beads->items[link];
        const double speed = greater(vec2_length(bead->velocity), vec2_length(bead[1].velocity));
        const Box box =
            box_grow(box_of_segment(bead->at, bead[1].at), 3 * ROPE_RADIUS + speed * TICK);
        const size_t most = obstacles.count + MOST_OBSTACLES;
        for (size_t i = 0; i < COUNT_OF(trees); i++) {
            BoxSearch search = box_search(&trees[i]->tree, box);
            while (around->budget > 0 && box_search_next(&search)) {
                const StrokeCollider *collider = trees[i]->colliders.items[search.item];
                around->budget--;
                if (!rope_path_is_tied_to(path, collider)) {
                    add_obstacles(around, collider, link, box, most, &obstacles);
                }
            }
        }
    }
    return obstacles;
}

/* The ends go where the path says, and nothing else moves them. */
static double freedom(const RopeBeads *beads, size_t index)
{
    return index > 0 && index + 1 < beads->count;
}

static void keep_spacing(const RopeBeads *beads, Vec2 *points, double spacing, bool backwards)
{
    for (size_t n = 0; n + 1 < beads->count; n++) {
        const size_t i = backwards ? beads->count - 2 - n : n;
        const Vec2 way = vec2_sub(points[i + 1], points[i]);
        const double total = freedom(beads, i) + freedom(beads, i + 1);
        if (vec2_dot(way, way) > spacing * spacing && total > 0) {
            const double excess = (1 - spacing / vec2_length(way)) / total;
            points[i] = vec2_along(points[i], way, excess * freedom(beads, i));
            points[i + 1] = vec2_along(points[i + 1], way, -excess * freedom(beads, i + 1));
        }
    }
}

/* Keeps a link on the side of the ink that it was on. One that lay across the ink stays there. */
static void keep_off(const RopeBeads *beads, Vec2 *points, const Obstacle *ink)
{
    const size_t i = ink->link;
    const Vec2 a = beads->items[i].at;
    const Vec2 b = beads->items[i + 1].at;
    const Gap gap = gap_between_segments(ink->from, ink->to, a, b);
    if (gap.width == 0) {
        return;
    }
    const double share = segment_nearest_share(a, b, gap.to);
    const Vec2 normal = vec2_scale(vec2_sub(gap.to, gap.from), 1 / gap.width);
    const Vec2 point = vec2_lerp(points[i], points[i + 1], share);
    /* Ink that it starts inside eases it out, rather than flinging it. */
    const double wanted = lesser(ink->radius, gap.width + ROPE_RADIUS / STEPS);
    const double depth = wanted - vec2_dot(vec2_sub(point, gap.from), normal);
    const double weights[] = {(1 - share) * freedom(beads, i), share * freedom(beads, i + 1)};
    if (depth > 0) {
        const Vec2 tangent = vec2_perpendicular(normal);
        const double slid = vec2_dot(vec2_sub(point, gap.to), tangent);
        const Vec2 push = vec2_along(vec2_scale(normal, depth), tangent,
                                     -clamp(slid, -GRIP * depth, GRIP * depth));
        const double scale = 1 / (1 - 2 * share * (1 - share));
        points[i] = vec2_along(points[i], push, weights[0] * scale);
        points[i + 1] = vec2_along(points[i + 1], push, weights[1] * scale);
    }
}

/* A point of a rope can be only so far from its place on the path. This also draws the beads
 * back to it smoothly as the slack is taken up, whatever they may have slipped through. */
static void keep_near_line(const RopeBeads *beads, Vec2 *points, const Vec2 *taut, double excess)
{
    for (size_t i = 1; i + 1 < beads->count; i++) {
        const double share = (double)i / (double)(beads->count - 1);
        points[i] = vec2_add(taut[i], vec2_at_most(vec2_sub(points[i], taut[i]),
                                                   sqrt(share * (1 - share) * excess)));
    }
}

static void move_to(RopeBeads *beads, const Vec2 *points, double seconds)
{
    for (size_t i = 0; i < beads->count; i++) {
        Bead *bead = &beads->items[i];
        bead->velocity =
            vec2_at_most(vec2_scale(vec2_sub(points[i], bead->at), 1 / seconds), TOP_SPEED);
        bead->at = points[i];
    }
}

static void swing(RopeBeads *beads, RopeSurroundings *around, const RopePath *path,
                  const Vec2 *taut, double length)
{
    const double step = TICK / STEPS;
    const size_t last = beads->count - 1;
    const double wound = rope_path_wound_length(path);
    const double unwound = length - wound;
    const double shortest = path->length - wound;
    const ObstacleArray obstacles = find_obstacles(beads, around, path);
    Vec2 *points = ARENA_TAKE(around->scratch, Vec2, beads->count);
    for (int left = STEPS; left > 0; left--) {
        for (size_t i = 1; i < last; i++) {
            const Vec2 velocity = vec2_scale(beads->items[i].velocity, 1 - DRAG * step);
            points[i] =
                vec2_along(beads->items[i].at, vec2_along(velocity, around->gravity, step), step);
        }
        points[0] = vec2_lerp(beads->items[0].at, taut[0], 1.0 / left);
        points[last] = vec2_lerp(beads->items[last].at, taut[last], 1.0 / left);
        for (int pass = 0; pass < PASSES; pass++) {
            keep_spacing(beads, points, unwound / (double)last, pass % 2 != 0);
        }
        keep_near_line(beads, points, taut, unwound * unwound - shortest * shortest);
        ARRAY_EACH (const Obstacle, ink, obstacles) {
            keep_off(beads, points, ink);
        }
        move_to(beads, points, step);
    }
}

static void count_idle(RopeBeads *beads)
{
    bool strayed = false;
    for (size_t i = 0; i < beads->count; i++) {
        strayed |= vec2_distance(beads->items[i].at, beads->items[i].idle_at) > IDLE_DISTANCE;
    }
    for (size_t i = 0; strayed && i < beads->count; i++) {
        beads->items[i].idle_at = beads->items[i].at;
    }
    beads->idle_ticks = strayed ? 0 : beads->idle_ticks + !rope_beads_are_settled(beads);
}

void rope_beads_sway(RopeBeads *beads, RopeSurroundings *around, const RopePath *path,
                     double length)
{
    const Arena mark = *around->scratch;
    Vec2Array route = {0};
    rope_path_trace(path, around->scratch, &route);
    const Vec2 *taut = space_evenly(around->scratch, route, beads->count);
    if (rope_is_taut(path, length)) {
        move_to(beads, taut, TICK);
    } else {
        swing(beads, around, path, taut, length);
    }
    count_idle(beads);
    arena_rewind(around->scratch, mark);
}
