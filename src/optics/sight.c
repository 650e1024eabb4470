#include "optics/sight.h"

#include "base/segment.h"
#include "optics/clip.h"
#include "optics/envelope.h"
#include "optics/horizon.h"
#include "optics/occluder.h"

/* An eye this near to an edge is on it: more than rounding leaves at the largest coordinates. */
static const double ON_EDGE = 1e-9;

/* From an eye on the edge of ink, solid is told from air this far away. */
static const double PROBE_DISTANCE = 1e-6;

/* A narrower range of pseudo-angles is only rounding, which would put a spike on the polygon. */
static const double NARROWEST = 4e-15;

/* Nearer than any edge that the eye is not on. */
static const double TOUCHING = 1e30;

/* Room for this many saves most looks from growing their array. */
enum { USUAL_SPANS = 1024 };

/* Everything is worked out in the eye's frame, in which the cone starts at pseudo-angle 0. */
typedef struct {
    Arena *arena;
    Transform eye;
    double last; /* the pseudo-angle at which the cone ends */
    SpanArray spans;
    Horizon horizon;
    Vec2Array path;        /* room for one contour */
    ARRAY(double) touched; /* pseudo-angles of the edges of one solid that run through the eye */
} Survey;

typedef struct {
    Vec2 at;
    double pseudo_angle, nearness;
} Corner;

typedef struct {
    const Occluder *occluder;
    Vec2 center;
    double distance; /* of the centre */
} Candidate;

static Corner corner_at(Vec2 at)
{
    const double depth = pseudo_angle_depth(at);
    const double pseudo_angle = pseudo_angle_of(at);
    return (Corner){at, pseudo_angle < PSEUDO_ANGLE_FULL_TURN ? pseudo_angle : 0, 1 / depth};
}

/* Keeps the part of a span that is in the cone. */
static inline void add_span(Survey *survey, double from, double from_nearness, double to,
                            double to_nearness)
{
    if (from < to && from < survey->last) {
        Span span = span_between(from, from_nearness, to, to_nearness);
        span.to = lesser(to, survey->last);
        ARENA_PUSH(survey->arena, survey->spans, span);
    }
}

static double add_edge_in_quarters(Survey *survey, Corner a, Corner b)
{
    const bool wraps = b.pseudo_angle < a.pseudo_angle - 1;
    const double width = b.pseudo_angle - a.pseudo_angle + (wraps ? PSEUDO_ANGLE_FULL_TURN : 0);
    if (width <= 0 || width > 3) {
        return 0; /* in line with the eye, to within rounding */
    }
    const int last_quarter = (int)b.pseudo_angle + (wraps ? PSEUDO_ANGLE_FULL_TURN : 0);
    for (int quarter = (int)a.pseudo_angle; quarter < last_quarter; quarter++) {
        const int border = quarter % PSEUDO_ANGLE_FULL_TURN + 1;
        const Vec2 axis = pseudo_angle_direction(border);
        const double side_a = fabs(vec2_cross(axis, a.at));
        const double side_b = fabs(vec2_cross(axis, b.at));
        const Corner cut =
            corner_at(side_a > 0 ? vec2_lerp(a.at, b.at, side_a / (side_a + side_b)) : a.at);
        add_span(survey, a.pseudo_angle, a.nearness, border, cut.nearness);
        a = (Corner){cut.at, border % PSEUDO_ANGLE_FULL_TURN, cut.nearness};
    }
    add_span(survey, a.pseudo_angle, a.nearness, b.pseudo_angle, b.nearness);
    return width;
}

/* Adds an edge that runs clockwise around the eye, cut where it passes into another quarter.
 * Returns how many pseudo-angles it covers. */
static inline double add_edge(Survey *survey, Corner a, Corner b)
{
    if (a.pseudo_angle < b.pseudo_angle && (int)a.pseudo_angle == (int)b.pseudo_angle) {
        add_span(survey, a.pseudo_angle, a.nearness, b.pseudo_angle, b.nearness);
        return b.pseudo_angle - a.pseudo_angle;
    }
    return add_edge_in_quarters(survey, a, b);
}

/* Adds edges that follow each other clockwise around the eye, unless they are all hidden. None is
 * nearer than `nearest`. */
static inline void add_chain(Survey *survey, const Vec2 *points, size_t count, double nearest)
{
    Corner a = corner_at(points[0]);
    const double from = a.pseudo_angle;
    if (nearest > 0) {
        /* Seen from outside their circle, they cover less than half a turn. */
        const double to = corner_at(points[count - 1]).pseudo_angle;
        if (horizon_covers(survey->horizon, from, to < from - 1 ? to + PSEUDO_ANGLE_FULL_TURN : to,
                           nearest)) {
            return;
        }
    }
    double width = 0;
    double furthest_squared = vec2_dot(a.at, a.at);
    for (size_t i = 1; i < count; i++) {
        const Corner b = corner_at(points[i]);
        width += add_edge(survey, a, b);
        furthest_squared = greater(furthest_squared, vec2_dot(b.at, b.at));
        a = b;
    }
    horizon_block(survey->horizon, from, from + width, sqrt(furthest_squared));
}

static bool touches_eye(Vec2 a, Vec2 b)
{
    return segment_distance(a, b, vec2(0, 0)) <= ON_EDGE;
}

static void note_touched(Survey *survey, Vec2 end)
{
    if (pseudo_angle_depth(end) > ON_EDGE) {
        ARENA_PUSH(survey->arena, survey->touched, pseudo_angle_of(end));
    }
}

/* Walks a contour one way, and adds the edges that then run clockwise around the eye. Walked
 * backwards, those are the edges of a solid that face it. */
static inline void add_contour(Survey *survey, const Contour *contour, Transform transform,
                               bool backwards, double nearest)
{
    const size_t edges = contour_edge_count(contour);
    ARENA_RESERVE(survey->arena, survey->path, edges + 1);
    Vec2 *path = survey->path.items;
    path[0] = transform_apply(transform, backwards ? contour_next_point(contour, edges - 1)
                                                   : contour->points[0]);
    for (size_t i = 1; i <= edges; i++) {
        path[i] = transform_apply(transform, contour->points[backwards ? edges - i : i]);
    }
    size_t start = 0;
    for (size_t i = 0; i <= edges; i++) {
        const bool touched = nearest <= 0 && i < edges && touches_eye(path[i], path[i + 1]);
        if (touched && contour->closed) {
            note_touched(survey, path[i]);
            note_touched(survey, path[i + 1]);
        }
        if (i == edges || touched || vec2_cross(path[i], path[i + 1]) <= 0) {
            if (i > start) {
                add_chain(survey, path + start, i - start + 1, nearest);
            }
            start = i + 1;
        }
    }
}

/* Blocks the directions in which the eye looks straight into a solid: all of them from inside it,
 * and some from its edge. */
static void add_solid_directions(Survey *survey, const Occluder *occluder)
{
    for (int border = 0; border <= PSEUDO_ANGLE_FULL_TURN; border++) {
        ARENA_PUSH(survey->arena, survey->touched, border);
    }
    double *pseudo_angles = survey->touched.items;
    qsort(pseudo_angles, survey->touched.count, sizeof *pseudo_angles, compare_doubles);
    for (size_t i = 1; i < survey->touched.count; i++) {
        const Vec2 middle = pseudo_angle_direction((pseudo_angles[i - 1] + pseudo_angles[i]) / 2);
        if (occluder_contains(occluder,
                              transform_apply(survey->eye, vec2_scale(middle, PROBE_DISTANCE)))) {
            add_span(survey, pseudo_angles[i - 1], TOUCHING, pseudo_angles[i], TOUCHING);
        }
    }
    survey->touched.count = 0;
}

/* False if the eye is inside the occluder. */
static bool add_occluder(Survey *survey, const Candidate *candidate)
{
    const Occluder *occluder = candidate->occluder;
    const Outline *outline = occluder->outline;
    const Transform transform = transform_within(survey->eye, occluder->transform);
    const double nearest = candidate->distance - outline->radius - PROBE_DISTANCE;
    for (size_t i = 0; i < outline->contour_count; i++) {
        const Contour *contour = &outline->contours[i];
        if (contour->count > 1) {
            add_contour(survey, contour, transform, true, nearest);
        }
        if (contour->count > 1 && !contour->closed) {
            add_contour(survey, contour, transform, false, nearest);
        }
    }
    if (survey->touched.count > 0) {
        add_solid_directions(survey, occluder);
        return true;
    }
    return nearest > 0 || !occluder_contains(occluder, survey->eye.offset);
}

/* The occluders that may block, roughly from near to far. */
static Candidate *gather_candidates(const Survey *survey, const LightScene *light_scene,
                                    Viewpoint viewpoint, size_t *count)
{
    Candidate *found = ARENA_TAKE(survey->arena, Candidate, light_scene->occluder_count);
    double furthest = 1;
    *count = 0;
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        const Vec2 center = transform_undo(survey->eye, occluder_center(occluder));
        const double distance = vec2_length(center);
        if (distance - occluder->outline->radius <= viewpoint.reach &&
            (occluder->surface != SURFACE_GLASS || viewpoint.glass_blocks) &&
            !occluder_is(occluder, viewpoint.ignores)) {
            found[(*count)++] = (Candidate){occluder, center, distance};
            furthest = greater(furthest, distance);
        }
    }

    enum { RINGS = 64 };
    const double rings_per_unit = (RINGS - 1) / furthest;
    size_t starts[RINGS + 1] = {0};
    for (size_t i = 0; i < *count; i++) {
        starts[(int)(found[i].distance * rings_per_unit) + 1]++;
    }
    for (int ring = 1; ring < RINGS; ring++) {
        starts[ring] += starts[ring - 1];
    }
    Candidate *sorted = ARENA_TAKE(survey->arena, Candidate, *count);
    for (size_t i = 0; i < *count; i++) {
        sorted[starts[(int)(found[i].distance * rings_per_unit)]++] = found[i];
    }
    return sorted;
}

/* False if the eye is inside ink. */
static bool add_ink(Survey *survey, const LightScene *light_scene, Viewpoint viewpoint)
{
    size_t count = 0;
    const Candidate *candidates = gather_candidates(survey, light_scene, viewpoint, &count);
    survey->horizon = horizon_create(survey->arena, count, survey->last, viewpoint.reach);
    for (const Candidate *next = candidates; next < candidates + count; next++) {
        const double radius = next->occluder->outline->radius + PROBE_DISTANCE;
        if (!horizon_hides(survey->horizon, next->center, next->distance, radius) &&
            !add_occluder(survey, next)) {
            return false;
        }
    }
    return true;
}

/* The eye must be well inside the box. */
static void add_box(Survey *survey, Box box)
{
    const BoxCorners corners = box_corners(box);
    for (size_t i = 0; i < 4; i++) {
        add_edge(survey, corner_at(transform_undo(survey->eye, corners.points[i])),
                 corner_at(transform_undo(survey->eye, corners.points[i + 1])));
    }
}

static Vec2 point_on(const Survey *survey, const Span *span, double pseudo_angle)
{
    const Vec2 local =
        vec2_scale(pseudo_angle_direction(pseudo_angle), 1 / span_nearness(span, pseudo_angle));
    return transform_apply(survey->eye, local);
}

/* Appends a point, unless it repeats the last one, which goes if it is only in the way. */
static void append_point(Vec2Array *polygon, Vec2 point, bool last_is_spare)
{
    const Vec2 *end = polygon->items + polygon->count;
    if (polygon->count > 0 && pseudo_angle_depth(vec2_sub(point, end[-1])) <= ON_EDGE) {
        return;
    }
    if (last_is_spare && polygon->count > 1 &&
        segment_distance(end[-2], point, end[-1]) <= ON_EDGE) {
        polygon->count--;
    }
    polygon->items[polygon->count++] = point;
}

/* Drops what only marks the place where a full turn began and ended. */
static void close_ring(Vec2Array *polygon)
{
    Vec2 *points = polygon->items;
    if (polygon->count > 3 && vec2_distance(points[0], points[polygon->count - 1]) <= ON_EDGE) {
        polygon->count--;
    }
    if (polygon->count > 3 &&
        segment_distance(points[polygon->count - 1], points[1], points[0]) <= ON_EDGE) {
        *polygon = (Vec2Array){points + 1, polygon->count - 1, polygon->capacity - 1};
    }
}

static Vec2Array trace_polygon(const Survey *survey, EnvelopePieceArray envelope)
{
    const size_t room = 2 * envelope.count + 1;
    Vec2Array polygon = {ARENA_TAKE(survey->arena, Vec2, room), 0, room};
    if (survey->last < PSEUDO_ANGLE_FULL_TURN) {
        append_point(&polygon, survey->eye.offset, false);
    }
    ARRAY_EACH (const EnvelopePiece, piece, envelope) {
        if (piece->to - piece->from < NARROWEST) {
            continue;
        }
        const bool cut_at_quarter = piece->from == (int)piece->from;
        append_point(&polygon, point_on(survey, piece->span, piece->from), false);
        append_point(&polygon, point_on(survey, piece->span, piece->to), cut_at_quarter);
    }
    if (survey->last == PSEUDO_ANGLE_FULL_TURN) {
        close_ring(&polygon);
    }
    return polygon;
}

static Vec2Array keep_within(Arena *arena, Vec2Array polygon, Box bounds)
{
    const Box loose = box_grow(bounds, ON_EDGE);
    for (size_t i = 0; i < polygon.count; i++) {
        if (!box_contains(loose, polygon.items[i])) {
            polygon = clip_polygon_to_box(arena, polygon, bounds);
            break;
        }
    }
    /* Rounding may have left a point a hair outside. */
    ARRAY_EACH (Vec2, point, polygon) {
        *point = box_nearest(bounds, *point);
    }
    return polygon;
}

Vec2Array sight_polygon(Arena *arena, const LightScene *light_scene, Viewpoint viewpoint)
{
    Survey survey = {
        .arena = arena, .eye = {viewpoint.from, {1, 0}}, .last = PSEUDO_ANGLE_FULL_TURN};
    if (viewpoint.spread < 360) {
        survey.eye.turn = vec2_from_degrees(fmod(viewpoint.direction, 360) - viewpoint.spread / 2);
        survey.last = pseudo_angle_of(vec2_from_degrees(viewpoint.spread));
    }
    ARENA_RESERVE(arena, survey.spans, USUAL_SPANS);
    if (!add_ink(&survey, light_scene, viewpoint)) {
        return (Vec2Array){0};
    }

    /* From on or beyond the bounds, look as far as a box that holds them and the eye. */
    const bool inside = box_contains(box_grow(light_scene->bounds, -1), viewpoint.from);
    add_box(&survey, inside ? light_scene->bounds
                            : box_grow(box_include(light_scene->bounds, viewpoint.from), 1));
    const EnvelopePieceArray envelope =
        envelope_find(arena, survey.spans.items, survey.spans.count);
    const Vec2Array polygon =
        keep_within(arena, trace_polygon(&survey, envelope), light_scene->bounds);
    return polygon_area(polygon.items, polygon.count) > ON_EDGE ? polygon : (Vec2Array){0};
}
