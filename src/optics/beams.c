#include "optics/beams.h"

#include <string.h>

#include "base/segment.h"
#include "optics/beam_segment.h"
#include "optics/disc.h"
#include "optics/occluder.h"

/* A lamp's cone is traced in sectors of at most this many degrees, which keeps slopes small. */
static const double WIDEST_SECTOR = 45;

/* The bounds on one light's work: steps, each about as dear as looking at one edge, and how many
 * times over its beams may cover the light scene. Each is about what one frame has time for. */
enum { MOST_STEPS = 400000, STEPS_A_BEAM = 50 };
static const double MOST_COVERAGE = 16;

/* Filling a beam costs as much as if it were this share of the light scene's width wider. */
static const double ROW_OVERHEAD = 0.02;

/* Each gate adds this share to the cost of filling a beam. */
static const double GATE_OVERHEAD = 0.1;

/* A bundle that carries less than a white lamp sends into this many radians cannot be seen. */
static const double FAINTEST = 2e-6;

/* A beam that is about to split is drawn whole up to there, unless that is less than this long. */
static const double SHORTEST_BEAM = 24;

/* Flanks stand this far outside a beam's rays, which rounding then cannot cut off. */
static const double FLANK_MARGIN = 0.01;

static const HalfPlane EVERYWHERE = {{0, 0}, 1};

/* Some of a segment's rays, which have all met the faces before `next` in the same way. */
typedef struct {
    Bundle bundle;
    size_t next;
    double start;      /* the x up to which they are already drawn */
    const Face *meets; /* the nearest face that they all hit so far, or NULL */
    HalfPlane wall;    /* the near side of it; of unit normal */
    Range ends;        /* the values of x at which they hit it */
} Branch;

typedef struct {
    Arena *arena, *scratch;
    Box bounds;
    ObstacleArray obstacles;
    BeamSource source;
    Rgb color;
    double unit_measure; /* of a bundle that carries as much as one radian of a lamp */
    Queue segments;      /* brightest first */
    ARRAY(Branch) branches;
    BeamArray beams;
    size_t steps;
    double coverage;
    double share; /* of the bounds on one light's work */
} Tracer;

static HalfPlane side_in_scene(const BeamFrame *frame, HalfPlane side)
{
    const Vec2 normal = beam_frame_turn_out(frame, side.normal);
    return (HalfPlane){normal, side.offset - vec2_dot(normal, frame->origin)};
}

/* The side of the line from a to b on which a cross product with it is positive. */
static HalfPlane right_of(Vec2 a, Vec2 b)
{
    const Vec2 normal = vec2_perpendicular(vec2_unit(vec2_sub(b, a)));
    return (HalfPlane){normal, -vec2_dot(normal, a)};
}

static double furthest_x(const BeamFrame *frame, Box box)
{
    const Vec2 corner = {frame->x_axis.x > 0 ? box.max.x : box.min.x,
                         frame->x_axis.y > 0 ? box.max.y : box.min.y};
    return beam_frame_enter(frame, corner).x;
}

/* Sets the box of a beam that has its sides. Returns the share of the light scene that it covers,
 * or 0 if it is out of sight. */
static double place_beam(Beam *beam, Box bounds)
{
    enum { ROOM = 2 * (4 + BEAM_SIDES) };
    Vec2 points[2][ROOM] = {0};
    size_t count = 4;
    memcpy(points[0], box_corners(bounds).points, count * sizeof(Vec2));
    for (size_t i = 0; i < BEAM_SIDES && count > 0; i++) {
        count = clip_polygon(points[i % 2], count < ROOM / 2 ? count : ROOM / 2, beam->sides[i],
                             points[(i + 1) % 2]);
    }
    if (count < 3) {
        return 0;
    }
    const Vec2 *polygon = points[BEAM_SIDES % 2];
    const Box box = box_of_points(polygon, count);
    beam->box = box_grow(box, FLANK_MARGIN);
    const Vec2 size = box_size(bounds);
    return (polygon_area(polygon, count) / size.x + ROW_OVERHEAD * box_size(box).y) / size.y;
}

/* Draws a branch from its start up to `end`. */
static void add_beam(Tracer *tracer, const BeamSegment *segment, const Branch *branch, double end)
{
    const double start = branch->start;
    end = lesser(end, furthest_x(&segment->frame, tracer->bounds) + 1);
    if (beam_segment_is_direct(segment) || end <= start) {
        return;
    }
    const Range first = bundle_section(branch->bundle, start);
    const Range last = bundle_section(branch->bundle, end);
    const HalfPlane sides[BEAM_SIDES] = {
        right_of(vec2(start, first.low - FLANK_MARGIN), vec2(end, last.low - FLANK_MARGIN)),
        right_of(vec2(end, last.high + FLANK_MARGIN), vec2(start, first.high + FLANK_MARGIN)),
        {{1, 0}, -start},
        {{-1, 0}, end},
        segment->window,
        branch->wall};
    Beam beam = {.frame = segment->frame,
                 .source = tracer->source,
                 .tint = segment->tint,
                 .slopes = bundle_slopes(branch->bundle)};
    for (size_t i = 0; i < BEAM_SIDES; i++) {
        beam.sides[i] = side_in_scene(&segment->frame, sides[i]);
    }
    const double coverage = place_beam(&beam, tracer->bounds);
    if (coverage <= 0) {
        return;
    }
    Gate *gates = ARENA_TAKE(tracer->arena, Gate, branch->bundle.count);
    for (size_t i = 0; i < branch->bundle.count; i++) {
        if (branch->bundle.rays[i].gate.side != 0) {
            gates[beam.gate_count++] = branch->bundle.rays[i].gate;
        }
    }
    beam.gates = gates;
    tracer->steps += STEPS_A_BEAM;
    tracer->coverage += coverage * (1 + GATE_OVERHEAD * (double)beam.gate_count);
    ARENA_PUSH(tracer->arena, tracer->beams, beam);
}

static void add_segment(Tracer *tracer, BeamSegment segment)
{
    const double light = bundle_measure(segment.bundle) / tracer->unit_measure *
                         rgb_brightest(rgb_multiply(segment.tint, tracer->color)) *
                         light_falloff(segment.start, tracer->source.reach);
    if (light > FAINTEST) {
        queue_push(tracer->scratch, &tracer->segments, -light,
                   ARENA_COPY(tracer->scratch, &segment, 1));
    }
}

static Vec2 reflect(Vec2 direction, Vec2 normal)
{
    return vec2_along(direction, normal, -2 * vec2_dot(direction, normal));
}

/* Sends a branch on from the mirror or glass that it ends at. */
static void pass_on(Tracer *tracer, const BeamSegment *segment, const Branch *branch)
{
    const Face *face = branch->meets;
    const Surface surface = occluder_surface_at(face->occluder, face->contour, face->edge);
    BeamSegment next = *segment;
    next.bundle = branch->bundle;
    next.window = half_plane_opposite(branch->wall);
    next.start = branch->ends.low;
    if (surface == SURFACE_GLASS) {
        const Crossed crossed = {face->occluder, segment->crossed};
        next.crossed = ARENA_COPY(tracer->scratch, &crossed, 1);
        next.tint = rgb_multiply(segment->tint, face->occluder->tint);
        add_segment(tracer, next);
    } else if (surface == SURFACE_MIRROR && segment->bounces < MOST_BOUNCES) {
        const Vec2 normal = branch->wall.normal;
        const BeamFrame *frame = &segment->frame;
        next.frame =
            (BeamFrame){beam_frame_leave(frame, vec2_scale(normal, -2 * branch->wall.offset)),
                        beam_frame_turn_out(frame, reflect(vec2(1, 0), normal)),
                        beam_frame_turn_out(frame, reflect(vec2(0, 1), normal))};
        next.crossed = NULL;
        next.tint = rgb_scale(segment->tint, MIRROR_SHARE);
        next.bounces++;
        add_segment(tracer, next);
    }
}

/* The values of x at which rays that all hit a face do so, with a little to spare. */
static Range landing(Bundle bundle, Segment face, HalfPlane wall)
{
    const Range whole = {lesser(face.a.x, face.b.x), greater(face.a.x, face.b.x)};
    Range found = {INFINITY, -INFINITY};
    for (const BundleRay *ray = bundle.rays; ray < bundle.rays + bundle.count; ray++) {
        const double closing = -vec2_dot(wall.normal, vec2(1, ray->slope));
        if (closing < 1e-6) {
            found = whole; /* this ray runs along the face */
            break;
        }
        const double x = half_plane_height(wall, vec2(0, ray->intercept)) / closing;
        found = (Range){lesser(found.low, x), greater(found.high, x)};
    }
    return (Range){greater(found.low, whole.low) - FLANK_MARGIN,
                   lesser(found.high, whole.high) + FLANK_MARGIN};
}

/* If some of a branch's rays meet a face before their wall, it keeps those and sheds the rest. */
static void meet_face(Tracer *tracer, const BeamSegment *segment, Branch *branch, const Face *face)
{
    Segment ends = face->ends;
    if (bundle_section(branch->bundle, ends.a.x).high <= ends.a.y ||
        bundle_section(branch->bundle, ends.b.x).low >= ends.b.y ||
        !clip_segment(&ends, branch->wall) || vec2_equal(ends.a, ends.b)) {
        return;
    }
    Bundle missed[2];
    Bundle hit = bundle_split(tracer->scratch, branch->bundle, (Gate){ends.a, 1}, &missed[0]);
    hit = bundle_split(tracer->scratch, hit, (Gate){ends.b, -1}, &missed[1]);
    if (hit.count == 0) {
        return;
    }
    if (missed[0].count + missed[1].count > 0 && face->near > branch->start + SHORTEST_BEAM) {
        add_beam(tracer, segment, branch, face->near);
        branch->start = face->near;
    }
    for (size_t i = 0; i < COUNT_OF(missed); i++) {
        if (missed[i].count > 0) {
            branch->bundle = missed[i];
            ARENA_PUSH(tracer->scratch, tracer->branches, *branch);
        }
    }
    branch->bundle = hit;
    branch->meets = face;
    branch->wall = right_of(face->ends.a, face->ends.b);
    branch->ends = landing(hit, ends, branch->wall);
}

static void follow_branch(Tracer *tracer, FaceQueue *face_queue, Branch branch)
{
    const BeamSegment *segment = face_queue->segment;
    /* Direct light is not drawn here, so it matters only as far as there are optics to meet. */
    const double far =
        lesser(tracer->source.reach,
               beam_segment_is_direct(segment) ? face_queue->last_optic + FLANK_MARGIN : INFINITY);
    const Face *face = NULL;
    while ((face = face_queue_at(face_queue, branch.next++, lesser(branch.ends.high, far))) !=
           NULL) {
        tracer->steps += beam_segment_steps(branch.bundle, 1);
        meet_face(tracer, segment, &branch, face);
    }
    add_beam(tracer, segment, &branch, lesser(branch.ends.high, far));
    if (branch.meets != NULL) {
        pass_on(tracer, segment, &branch);
    }
}

static bool may_go_on(const Tracer *tracer, size_t more_steps)
{
    /* A crowded light scene must still have room for a few dozen segments that each look over all
     * of it. */
    return tracer->steps + more_steps <
               (size_t)(tracer->share * MOST_STEPS) + 64 * tracer->obstacles.count &&
           tracer->coverage < tracer->share * MOST_COVERAGE;
}

static BeamArray trace(Tracer *tracer)
{
    while (tracer->segments.count > 0 && may_go_on(tracer, 0)) {
        const BeamSegment *segment = queue_pop(&tracer->segments);
        FaceQueue face_queue = face_queue_create(tracer->scratch, segment, tracer->obstacles);
        const Branch whole = {.bundle = segment->bundle,
                              .start = segment->start,
                              .wall = EVERYWHERE,
                              .ends = {INFINITY, INFINITY}};
        ARENA_PUSH(tracer->scratch, tracer->branches, whole);
        while (tracer->branches.count > 0 && may_go_on(tracer, face_queue.steps)) {
            follow_branch(tracer, &face_queue, tracer->branches.items[--tracer->branches.count]);
        }
        tracer->steps += face_queue.steps;
    }
    return tracer->beams;
}

static bool has_optics(const LightScene *light_scene)
{
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        if (occluder_may_pass_beams(&light_scene->occluders[i])) {
            return true;
        }
    }
    return false;
}

/* No path is shorter than the straight line, so ink beyond a light's reach never matters. */
static ObstacleArray gather_obstacles(Arena *scratch, const LightScene *light_scene, Light light)
{
    ObstacleArray obstacles = {0};
    ARENA_RESERVE(scratch, obstacles, light_scene->occluder_count);
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        const Obstacle obstacle = {occluder, occluder_center(occluder), occluder->outline->radius};
        if (vec2_distance(obstacle.center, light.at) - obstacle.radius < light.reach &&
            !occluder_is(occluder, light.carrier)) {
            ARENA_PUSH(scratch, obstacles, obstacle);
        }
    }
    return obstacles;
}

static BeamSegment first_segment(Vec2 origin, Vec2 axis, Bundle bundle)
{
    return (BeamSegment){.frame = {origin, axis, vec2_perpendicular(axis)},
                         .bundle = bundle,
                         .window = {{1, 0}, 0},
                         .tint = {1, 1, 1}};
}

BeamArray beams_from_light(Arena *arena, Arena *scratch, const LightScene *light_scene, Light light,
                           double share)
{
    if (!has_optics(light_scene)) {
        return (BeamArray){0};
    }
    /* A lamp with no radius gets one too small to see, since a bundle needs some breadth. */
    const double radius = greater(light.radius, DISC_TOUCH);
    Tracer tracer = {.arena = arena,
                     .scratch = scratch,
                     .bounds = light_scene->bounds,
                     .obstacles = gather_obstacles(scratch, light_scene, light),
                     .source = {.by_intercept = -1 / radius, .reach = light.reach},
                     .color = light.color,
                     .share = share,
                     .unit_measure = 2 * radius};
    const int sectors = (int)ceil(light.spread / WIDEST_SECTOR);
    const double width = light.spread / sectors;
    const double slope = tan(radians(width / 2));
    const double rim = radius * sqrt(1 + slope * slope);
    const Bundle bundle = bundle_create(scratch, (Range){-slope, slope}, (Range){-rim, rim});
    for (int i = 0; i < sectors; i++) {
        const Vec2 axis = vec2_from_degrees(light.direction + (i + 0.5) * width - light.spread / 2);
        add_segment(&tracer, first_segment(light.at, axis, bundle));
    }
    return trace(&tracer);
}

BeamArray beams_from_sun(Arena *arena, Arena *scratch, const LightScene *light_scene, Vec2 heading,
                         double share)
{
    if (!has_optics(light_scene)) {
        return (BeamArray){0};
    }
    const double slope = tan(radians(SUN_WIDTH / 2));
    Tracer tracer = {.arena = arena,
                     .scratch = scratch,
                     .bounds = light_scene->bounds,
                     .obstacles =
                         gather_obstacles(scratch, light_scene, (Light){.reach = INFINITY}),
                     .source = {.by_slope = 1 / sin(radians(SUN_WIDTH / 2)), .reach = INFINITY},
                     .color = {1, 1, 1},
                     .share = share,
                     .unit_measure = 2 * slope * vec2_length(box_size(light_scene->bounds))};

    /* The rays start from a line across the sky, ahead of all the ink. */
    Box ink = box_empty();
    ARRAY_EACH (const Obstacle, obstacle, tracer.obstacles) {
        const Box box = box_around(vec2_unrotate(obstacle->center, heading), obstacle->radius + 1);
        ink = box_join(ink, box);
    }
    const double drift = slope * box_size(ink).x;
    const Bundle bundle = bundle_create(scratch, (Range){-slope, slope},
                                        (Range){ink.min.y - drift, ink.max.y + drift});
    add_segment(&tracer, first_segment(vec2_scale(heading, ink.min.x), heading, bundle));
    return trace(&tracer);
}
