#include "physics/slack.h"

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
static Vec2 *space_evenly(Arena *arena, Vec2Array path, size_t count)
{
    Vec2 *points = ARENA_TAKE(arena, Vec2, count);
    const double spacing = polyline_length(path.items, path.count) / (double)(count - 1);
    size_t segment = 0;
    double passed = 0;
    for (size_t i = 0; i < count; i++) {
        double length = vec2_distance(path.items[segment], path.items[segment + 1]);
        while (segment + 2 < path.count && passed + length < spacing * (double)i) {
            passed += length;
            segment++;
            length = vec2_distance(path.items[segment], path.items[segment + 1]);
        }
        const double share = length > 0 ? (spacing * (double)i - passed) / length : 0;
        points[i] = vec2_lerp(path.items[segment], path.items[segment + 1], clamp(share, 0, 1));
    }
    points[count - 1] = path.items[path.count - 1];
    return points;
}

void slack_lay(Slack *slack, Arena *scratch, size_t count, Vec2Array path)
{
    const Vec2 *points = space_evenly(scratch, path, count);
    *slack = (Slack){memory_resize(slack->beads, count, sizeof(Bead)), count, 0};
    for (size_t i = 0; i < count; i++) {
        slack->beads[i] = (Bead){points[i], .idle_at = points[i]};
    }
}

void slack_free(Slack *slack)
{
    free(slack->beads);
}

bool slack_is_taken_up(const TautLine *line, double length)
{
    return length - line->length < TAKEN_UP;
}

bool slack_is_settled(const Slack *slack)
{
    return slack->idle_ticks >= IDLE_TICKS;
}

Box slack_box(const Slack *slack)
{
    Box box = box_empty();
    for (size_t i = 0; i < slack->count; i++) {
        box = box_include(box, slack->beads[i].at);
    }
    return box_grow(box, ROPE_RADIUS);
}

static void add_obstacles(Physics *physics, const Part *part, size_t link, Box box, size_t most,
                          ObstacleArray *obstacles)
{
    const Transform inverse = transform_within(part->place, UNMOVED);
    BoxSearch search = box_search(&part->tree, box_placed(box, inverse));
    while (obstacles->count < most && physics->rope_budget > 0 && box_search_next(&search)) {
        const Spine *spine = &part->spines[search.item];
        physics->rope_budget--;
        if (!spine->broad) {
            ARENA_PUSH(&physics->scratch, *obstacles,
                       (Obstacle){link, transform_apply(part->place, spine->from),
                                  transform_apply(part->place, spine->to),
                                  spine->radius + ROPE_RADIUS});
        }
    }
}

static ObstacleArray find_obstacles(const Slack *slack, Physics *physics, const TautLine *line)
{
    const PartTree *const trees[] = {&physics->resting, &physics->moving};
    ObstacleArray obstacles = {0};
    for (size_t link = 0; link + 1 < slack->count; link++) {
        const Bead *bead = &slack->beads[link];
        const double speed = greater(vec2_length(bead->velocity), vec2_length(bead[1].velocity));
        const Box box =
            box_grow(box_of_segment(bead->at, bead[1].at), 3 * ROPE_RADIUS + speed * TICK);
        const size_t most = obstacles.count + MOST_OBSTACLES;
        for (size_t i = 0; i < COUNT_OF(trees); i++) {
            BoxSearch search = box_search(&trees[i]->tree, box);
            while (physics->rope_budget > 0 && box_search_next(&search)) {
                const Part *part = trees[i]->parts.items[search.item];
                physics->rope_budget--;
                if (!taut_is_tied_to(line, part)) {
                    add_obstacles(physics, part, link, box, most, &obstacles);
                }
            }
        }
    }
    return obstacles;
}

/* The ends go where the taut line says, and nothing else moves them. */
static double freedom(const Slack *slack, size_t index)
{
    return index > 0 && index + 1 < slack->count;
}

static void keep_spacing(const Slack *slack, Vec2 *points, double spacing, bool backwards)
{
    for (size_t n = 0; n + 1 < slack->count; n++) {
        const size_t i = backwards ? slack->count - 2 - n : n;
        const Vec2 way = vec2_sub(points[i + 1], points[i]);
        const double total = freedom(slack, i) + freedom(slack, i + 1);
        if (vec2_dot(way, way) > spacing * spacing && total > 0) {
            const double excess = (1 - spacing / vec2_length(way)) / total;
            points[i] = vec2_along(points[i], way, excess * freedom(slack, i));
            points[i + 1] = vec2_along(points[i + 1], way, -excess * freedom(slack, i + 1));
        }
    }
}

/* Keeps a link on the side of the ink that it was on. One that lay across the ink stays there. */
static void keep_off(const Slack *slack, Vec2 *points, const Obstacle *ink)
{
    const size_t i = ink->link;
    const Vec2 a = slack->beads[i].at;
    const Vec2 b = slack->beads[i + 1].at;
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
    const double weights[] = {(1 - share) * freedom(slack, i), share * freedom(slack, i + 1)};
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

/* A point of a rope can be only so far from its place on the taut line. This also draws the beads
 * back to it smoothly as the slack is taken up, whatever they may have slipped through. */
static void keep_near_line(const Slack *slack, Vec2 *points, const Vec2 *taut, double excess)
{
    for (size_t i = 1; i + 1 < slack->count; i++) {
        const double share = (double)i / (double)(slack->count - 1);
        points[i] = vec2_add(taut[i], vec2_at_most(vec2_sub(points[i], taut[i]),
                                                   sqrt(share * (1 - share) * excess)));
    }
}

static void move_to(Slack *slack, const Vec2 *points, double seconds)
{
    for (size_t i = 0; i < slack->count; i++) {
        Bead *bead = &slack->beads[i];
        bead->velocity =
            vec2_at_most(vec2_scale(vec2_sub(points[i], bead->at), 1 / seconds), TOP_SPEED);
        bead->at = points[i];
    }
}

static void swing(Slack *slack, Physics *physics, const TautLine *line, const Vec2 *taut,
                  double length)
{
    const double step = TICK / STEPS;
    const size_t last = slack->count - 1;
    const ObstacleArray obstacles = find_obstacles(slack, physics, line);
    Vec2 *points = ARENA_TAKE(&physics->scratch, Vec2, slack->count);
    for (int left = STEPS; left > 0; left--) {
        for (size_t i = 1; i < last; i++) {
            const Vec2 velocity = vec2_scale(slack->beads[i].velocity, 1 - DRAG * step);
            points[i] =
                vec2_along(slack->beads[i].at, vec2_along(velocity, physics->gravity, step), step);
        }
        points[0] = vec2_lerp(slack->beads[0].at, taut[0], 1.0 / left);
        points[last] = vec2_lerp(slack->beads[last].at, taut[last], 1.0 / left);
        for (int pass = 0; pass < PASSES; pass++) {
            keep_spacing(slack, points, length / (double)last, pass % 2 != 0);
        }
        keep_near_line(slack, points, taut, length * length - line->length * line->length);
        ARRAY_EACH (const Obstacle, ink, obstacles) {
            keep_off(slack, points, ink);
        }
        move_to(slack, points, step);
    }
}

static void count_idle(Slack *slack)
{
    bool strayed = false;
    for (size_t i = 0; i < slack->count; i++) {
        strayed |= vec2_distance(slack->beads[i].at, slack->beads[i].idle_at) > IDLE_DISTANCE;
    }
    for (size_t i = 0; strayed && i < slack->count; i++) {
        slack->beads[i].idle_at = slack->beads[i].at;
    }
    slack->idle_ticks = strayed ? 0 : slack->idle_ticks + !slack_is_settled(slack);
}

void slack_sway(Slack *slack, Physics *physics, const TautLine *line, double length)
{
    const Arena mark = physics->scratch;
    Vec2Array path = {0};
    taut_trace(line, &physics->scratch, &path);
    const Vec2 *taut = space_evenly(&physics->scratch, path, slack->count);
    if (slack_is_taken_up(line, length)) {
        move_to(slack, taut, TICK);
    } else {
        swing(slack, physics, line, taut, length);
    }
    count_idle(slack);
    arena_rewind(&physics->scratch, mark);
}
