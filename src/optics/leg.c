#include "optics/leg.h"

#include "base/segment.h"
#include "optics/disc.h"
#include "optics/occluder.h"

/* Rays start this far off a mirror, so as not to meet it again, and this far short of glass, so as
 * not to miss ink that shares its edge. */
static const double START_GAP = 1e-6;

static bool has_crossed(const Leg *leg, const Occluder *occluder)
{
    const Crossed *crossed = leg->crossed;
    while (crossed != NULL && crossed->glass != occluder) {
        crossed = crossed->earlier;
    }
    return crossed != NULL;
}

Lineup lineup_create(Arena *scratch, const Leg *leg, ObstacleArray obstacles)
{
    Lineup lineup = {.scratch = scratch,
                     .leg = leg,
                     .slopes = bundle_slopes(leg->bundle),
                     .last_optic = -INFINITY,
                     .steps = leg_steps(leg->bundle, obstacles.count)};
    /* How much a circle's radius grows when it is measured along y, from a sloping ray. */
    const double steepest = greater(-lineup.slopes.low, lineup.slopes.high);
    const double stretch = sqrt(1 + steepest * steepest);
    ARRAY_EACH (const Obstacle, obstacle, obstacles) {
        const Vec2 center = beam_frame_enter(&leg->frame, obstacle->center);
        const double radius = obstacle->radius + START_GAP;
        if (center.x + radius < leg->start || half_plane_height(leg->window, center) < -radius) {
            continue;
        }
        const Range section = bundle_section(leg->bundle, center.x);
        if (center.y + stretch * radius < section.low ||
            center.y - stretch * radius > section.high || has_crossed(leg, obstacle->occluder)) {
            continue;
        }
        queue_push(scratch, &lineup.obstacles, center.x - radius, obstacle->occluder);
        if (obstacle->occluder->surface != SURFACE_OPAQUE) {
            lineup.last_optic = greater(lineup.last_optic, center.x + radius);
        }
    }
    return lineup;
}

static inline void add_face(Lineup *lineup, Segment ends, Face face)
{
    const Leg *leg = lineup->leg;
    const Vec2 along = vec2_sub(ends.b, ends.a);
    if (along.y <= lesser(lineup->slopes.low * along.x, lineup->slopes.high * along.x) ||
        bundle_section(leg->bundle, ends.a.x).high <= ends.a.y ||
        bundle_section(leg->bundle, ends.b.x).low >= ends.b.y) {
        return;
    }
    /* Only a lamp with no radius can lie on an edge, and that edge does not block it. */
    if (leg->bounces == 0 && lesser(ends.a.x, ends.b.x) < DISC_TOUCH &&
        segment_distance(ends.a, ends.b, vec2(0, 0)) < DISC_TOUCH) {
        return;
    }
    HalfPlane window = leg->window;
    window.offset += leg->crossed != NULL ? START_GAP : -START_GAP;
    if (clip_segment(&ends, window)) {
        face.ends = ends;
        face.near = lesser(ends.a.x, ends.b.x);
        queue_push(lineup->scratch, &lineup->waiting, face.near,
                   ARENA_COPY(lineup->scratch, &face, 1));
    }
}

static void add_occluder(Lineup *lineup, const Occluder *occluder)
{
    const BeamFrame *frame = &lineup->leg->frame;
    const Transform transform = occluder->transform;
    const BeamFrame placed = {beam_frame_enter(frame, transform.offset),
                              beam_frame_turn_in(frame, transform.turn),
                              beam_frame_turn_in(frame, vec2_perpendicular(transform.turn))};
    const bool flipped = lineup->leg->bounces % 2 != 0;
    for (size_t c = 0; c < occluder->outline->contour_count; c++) {
        const Contour *contour = &occluder->outline->contours[c];
        const size_t edges = contour_edge_count(contour);
        Vec2 from = edges > 0 ? beam_frame_leave(&placed, contour->points[0]) : vec2(0, 0);
        for (size_t i = 0; i < edges; i++) {
            const Vec2 to = beam_frame_leave(&placed, contour_next_point(contour, i));
            const Face face = {.occluder = occluder, .contour = contour, .edge = i};
            if (!flipped || !contour->closed) {
                add_face(lineup, (Segment){to, from}, face);
            }
            if (flipped || !contour->closed) {
                add_face(lineup, (Segment){from, to}, face);
            }
            from = to;
        }
        lineup->steps += leg_steps(lineup->leg->bundle, edges);
    }
}

static double next_key(const Queue *queue)
{
    return queue->count > 0 ? queue->items[0].key : INFINITY;
}

const Face *lineup_face(Lineup *lineup, size_t index, double limit)
{
    while (index == lineup->faces.count) {
        const double obstacle = next_key(&lineup->obstacles);
        const double face = next_key(&lineup->waiting);
        if (lesser(obstacle, face) >= limit) {
            return NULL;
        }
        if (obstacle < face) {
            add_occluder(lineup, queue_pop(&lineup->obstacles));
        } else {
            const Face *nearest = queue_pop(&lineup->waiting);
            ARENA_PUSH(lineup->scratch, lineup->faces, nearest);
        }
    }
    const Face *face = lineup->faces.items[index];
    return face->near < limit ? face : NULL;
}
