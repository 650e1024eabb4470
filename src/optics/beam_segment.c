#include "optics/beam_segment.h"

#include "base/segment.h"
#include "optics/disc.h"
#include "optics/occluder.h"

/* Rays that leave a mirror miss the edges that lie within this of it, so as not to meet it again.
 * Any other edge counts right up to the mirror, or a corner would leak. Rays start this far short
 * of glass, so as not to miss ink that shares its edge. */
static const double START_GAP = 1e-6;

FaceQueue face_queue_create(Arena *scratch, const BeamSegment *segment, ObstacleArray obstacles)
{
    FaceQueue face_queue = {.scratch = scratch,
                            .segment = segment,
                            .slopes = bundle_slopes(segment->bundle),
                            .last_optic = -INFINITY,
                            .steps = beam_segment_steps(segment->bundle, obstacles.count)};
    /* How much a circle's radius grows when it is measured along y, from a sloping ray. */
    const double steepest = greater(-face_queue.slopes.low, face_queue.slopes.high);
    const double piece = sqrt(1 + steepest * steepest);
    ARRAY_EACH (const Obstacle, obstacle, obstacles) {
        const Vec2 center = beam_frame_enter(&segment->frame, obstacle->center);
        const double radius = obstacle->radius + START_GAP;
        if (center.x + radius < segment->start ||
            half_plane_height(segment->window, center) < -radius) {
            continue;
        }
        const Range section = bundle_section(segment->bundle, center.x);
        if (center.y + piece * radius < section.low || center.y - piece * radius > section.high ||
            crossed_holds(segment->crossed, obstacle->occluder)) {
            continue;
        }
        queue_push(scratch, &face_queue.obstacles, center.x - radius, obstacle->occluder);
        if (occluder_may_pass_beams(obstacle->occluder)) {
            face_queue.last_optic = greater(face_queue.last_optic, center.x + radius);
        }
    }
    return face_queue;
}

static inline void add_face(FaceQueue *face_queue, Segment ends, Face face)
{
    const BeamSegment *segment = face_queue->segment;
    const Vec2 along = vec2_sub(ends.b, ends.a);
    if (along.y <= lesser(face_queue->slopes.low * along.x, face_queue->slopes.high * along.x) ||
        bundle_section(segment->bundle, ends.a.x).high <= ends.a.y ||
        bundle_section(segment->bundle, ends.b.x).low >= ends.b.y) {
        return;
    }
    /* Only a lamp with no radius can lie on an edge, and that edge does not block it. */
    if (segment->bounces == 0 && lesser(ends.a.x, ends.b.x) < DISC_TOUCH &&
        segment_distance(ends.a, ends.b, vec2(0, 0)) < DISC_TOUCH) {
        return;
    }
    HalfPlane window = segment->window;
    window.offset += segment->crossed != NULL ? START_GAP : 0;
    const double height =
        greater(half_plane_height(window, ends.a), half_plane_height(window, ends.b));
    if ((segment->crossed != NULL || height > START_GAP) && clip_segment(&ends, window)) {
        face.ends = ends;
        face.near = lesser(ends.a.x, ends.b.x);
        queue_push(face_queue->scratch, &face_queue->waiting, face.near,
                   ARENA_COPY(face_queue->scratch, &face, 1));
    }
}

static void add_occluder(FaceQueue *face_queue, const Occluder *occluder)
{
    const BeamFrame *frame = &face_queue->segment->frame;
    const Transform transform = occluder->transform;
    const BeamFrame placed = {beam_frame_enter(frame, transform.offset),
                              beam_frame_turn_in(frame, transform.turn),
                              beam_frame_turn_in(frame, vec2_perpendicular(transform.turn))};
    const bool flipped = face_queue->segment->bounces % 2 != 0;
    for (size_t c = 0; c < occluder->outline->contour_count; c++) {
        const Contour *contour = &occluder->outline->contours[c];
        const size_t edges = contour_edge_count(contour);
        Vec2 from = edges > 0 ? beam_frame_leave(&placed, contour->points[0]) : vec2(0, 0);
        for (size_t i = 0; i < edges; i++) {
            const Vec2 to = beam_frame_leave(&placed, contour_next_point(contour, i));
            const Face face = {.occluder = occluder, .contour = contour, .edge = i};
            if (!flipped || !contour->closed) {
                add_face(face_queue, (Segment){to, from}, face);
            }
            if (flipped || !contour->closed) {
                add_face(face_queue, (Segment){from, to}, face);
            }
            from = to;
        }
        face_queue->steps += beam_segment_steps(face_queue->segment->bundle, edges);
    }
}

static double next_key(const Queue *queue)
{
    return queue->count > 0 ? queue->items[0].key : INFINITY;
}

const Face *face_queue_at(FaceQueue *face_queue, size_t index, double limit)
{
    while (index == face_queue->faces.count) {
        const double obstacle = next_key(&face_queue->obstacles);
        const double face = next_key(&face_queue->waiting);
        if (lesser(obstacle, face) >= limit) {
            return NULL;
        }
        if (obstacle < face) {
            add_occluder(face_queue, queue_pop(&face_queue->obstacles));
        } else {
            const Face *nearest = queue_pop(&face_queue->waiting);
            ARENA_PUSH(face_queue->scratch, face_queue->faces, nearest);
        }
    }
    const Face *face = face_queue->faces.items[index];
    return face->near < limit ? face : NULL;
}
