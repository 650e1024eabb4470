/* Look from a point towards the disc, and turn outwards from its centre. The view changes between
 * open and blocked only on passing a silhouette corner, or an edge of the cone. So the share that
 * is seen is 1 or 0, as the centre is seen or not, plus or minus the share beyond each of those.
 *
 * A corner that the centre cannot see comes into view, from elsewhere on the disc, from behind
 * another corner: at the far end of that one's wedge. Following wedges from corner to corner
 * therefore finds all that matter, and ink in full shadow is never looked at. */
#include "optics/penumbra.h"

#include "base/portion.h"
#include "optics/disc.h"
#include "optics/sweep.h"

/* Takes the centre off any line through two points of a grid. */
static const Vec2 NUDGE = {0.000113, 0.000071};
/* An edge of the cone acts as a corner this far behind the light, whose rays are near parallel. */
static const double CONE_CORNER_DISTANCE = 1e6;
/* A smaller disc has no penumbra that a picture could show. */
static const double SMALLEST_RADIUS = 1e-3;
/* Degrees. See cast_from_point. */
static const double VIEW_MARGIN = 4;
/* See wedges_matter. */
static const double WEDGES_OF_MARGIN = 3;
/* Degrees. Slopes need less than a half turn, and narrower fans hide more of the tree. */
static const double WIDEST_SECTOR = 45;

/* The slopes that one ray of sample_sector takes in. */
static const double RAY_WIDTH = 1e-9;

/* When the wedges cost too much: enough points that, among so many shadows, no bands show. */
enum { MOST_ORIGINS = 16 };

typedef struct {
    Arena *arena;
    const EdgeTree *tree;
    ShadowShapes shapes;
    double far; /* from the centre, beyond which nothing is lit or shown */
    Box view;
    Vec2 cone_corners[2];
    uint8_t *noticed; /* a bit for each corner */
    ARRAY(uint32_t) waiting;
    RayRunArray behind, ahead;
    size_t spent;         /* runs so far */
    size_t runs_a_sector; /* the most that are traced exactly */
    bool is_sampled;      /* so that its corners are not all known */
} Caster;

static bool has_cone(const Light *light)
{
    return light->spread < 360;
}

static void notice(Caster *caster, uint32_t corner)
{
    const unsigned bit = 1U << corner % 8;
    if ((caster->noticed[corner / 8] & bit) == 0) {
        caster->noticed[corner / 8] |= (uint8_t)bit;
        ARENA_PUSH(caster->arena, caster->waiting, corner);
    }
}

/* Fills `caster->ahead`, and notices the corners of the edges that were met. False if the sweep
 * gave up. */
static bool look_ahead(Caster *caster, const Sweep *sweep)
{
    if (!sweep_run(caster->arena, caster->tree, sweep, &caster->ahead)) {
        return false;
    }
    caster->spent += caster->ahead.count;
    ARRAY_EACH (const RayRun, ray_run, caster->ahead) {
        if (ray_run->edge != NO_CORNER) {
            notice(caster, ray_run->edge);
            notice(caster, caster->tree->corners.items[ray_run->edge].next);
        }
    }
    return true;
}

/* Writes the far ends of the rays from `low` to `high`, at most two a run, and counts them. */
static size_t trace_ahead(const Caster *caster, const Sweep *sweep, double low, double high,
                          Vec2 *points)
{
    size_t count = 0;
    ARRAY_EACH (const RayRun, ray_run, caster->ahead) {
        const double ends[2] = {greater(ray_run->low, low), lesser(ray_run->high, high)};
        for (size_t i = 0; i < 2 && ends[0] < ends[1]; i++) {
            const double nearness = greater(ray_run_nearness(ray_run, ends[i]), 1 / sweep->far);
            points[count++] = sweep_point(sweep, ends[i], 1 / nearness);
        }
    }
    return count;
}

/* How far along `axis` the view reaches from `origin`. Nothing beyond that can shade it. */
static double view_depth(const Caster *caster, Vec2 origin, Vec2 axis)
{
    const Vec2 size = box_size(caster->view);
    const double depth = vec2_dot(vec2_sub(box_center(caster->view), origin), axis) +
                         (fabs(axis.x) * size.x + fabs(axis.y) * size.y) / 2;
    return greater(depth, 0) + 2 * caster->shapes.light.radius + 1;
}

/* Directions, in degrees. */
typedef struct {
    double first, width;
} Arc;

/* Appends the far ends of evenly spaced rays, for a sector that has too many edges to trace. */
static void sample_sector(Caster *caster, Sweep sweep, Vec2Array *polygon)
{
    const Sweep whole = sweep;
    sweep.most_runs = 0;
    for (size_t i = 0; i <= whole.most_runs; i++) {
        sweep.low = lerp(whole.low, whole.high, (double)i / (double)whole.most_runs);
        sweep.high = sweep.low + RAY_WIDTH;
        sweep_run(caster->arena, caster->tree, &sweep, &caster->ahead);
        const double nearness = ray_run_nearness(caster->ahead.items, sweep.low);
        ARENA_PUSH(caster->arena, *polygon,
                   sweep_point(&sweep, sweep.low, 1 / greater(nearness, 1 / sweep.far)));
    }
    caster->spent += whole.most_runs;
    caster->is_sampled = true;
}

/* Appends the far ends of the rays of an arc. */
static void trace_arc(Caster *caster, Vec2 origin, Arc arc, double far, Vec2Array *polygon)
{
    const int sectors = (int)ceil(arc.width / WIDEST_SECTOR);
    const double width = arc.width / sectors;
    const double slope = tan(radians(width / 2));
    for (int i = 0; i < sectors; i++) {
        const Vec2 axis = vec2_from_degrees(arc.first + (i + 0.5) * width);
        const Sweep sweep = {.apex = origin,
                             .axis = axis,
                             .low = -slope,
                             .high = slope,
                             .far = lesser(far, view_depth(caster, origin, axis)),
                             .corner = NO_CORNER,
                             .ignores = caster->shapes.light.carrier,
                             .most_runs = caster->runs_a_sector};
        if (!look_ahead(caster, &sweep)) {
            sample_sector(caster, sweep, polygon);
            continue;
        }
        ARENA_RESERVE(caster->arena, *polygon, polygon->count + 2 * caster->ahead.count);
        polygon->count +=
            trace_ahead(caster, &sweep, -slope, slope, polygon->items + polygon->count);
    }
}

/* The directions of a box from a point outside it, and VIEW_MARGIN more at each side. */
static Arc arc_over(Box box, Vec2 origin)
{
    const Vec2 middle = vec2_sub(box_center(box), origin);
    const BoxCorners corners = box_corners(box);
    double low = 0;
    double high = 0;
    for (size_t i = 0; i < 4; i++) {
        const double angle =
            vec2_degrees(vec2_unrotate(vec2_sub(corners.points[i], origin), middle));
        low = lesser(low, angle);
        high = greater(high, angle);
    }
    return (Arc){vec2_degrees(middle) + low - VIEW_MARGIN, high - low + 2 * VIEW_MARGIN};
}

/* All light that reaches the view passes between it and the disc. So from a lamp outside the view,
 * rays that point away from it are followed only until they have left that region. */
static void cast_from_point(Caster *caster, Vec2 origin, double share)
{
    const Light *light = &caster->shapes.light;
    const double far = caster->far + light->radius;
    const double across = 2 * light->radius + 1;
    const double near = across / sin(radians(VIEW_MARGIN));
    Vec2Array polygon = {0};
    if (has_cone(light)) {
        ARENA_PUSH(caster->arena, polygon, origin);
    }
    if (has_cone(light) || near >= far || box_contains(box_grow(caster->view, across), origin)) {
        trace_arc(caster, origin, (Arc){light->direction - light->spread / 2, light->spread}, far,
                  &polygon);
    } else {
        const Arc towards = arc_over(caster->view, origin);
        trace_arc(caster, origin, towards, far, &polygon);
        trace_arc(caster, origin, (Arc){towards.first + towards.width, 360 - towards.width}, near,
                  &polygon);
    }
    ARENA_PUSH(caster->arena, caster->shapes.patches, (Patch){polygon.items, polygon.count, share});
}

static Patch trace_patch(Caster *caster, const Sweep *sweep, double low, double high, double share)
{
    if (low >= high) {
        return (Patch){0};
    }
    Vec2 *points = ARENA_TAKE(caster->arena, Vec2, 2 * caster->ahead.count + 2);
    size_t count = 0;
    if (sweep->near > 0) {
        points[count++] = sweep_point(sweep, high, sweep->near);
    }
    points[count++] = sweep_point(sweep, low, sweep->near);
    count += trace_ahead(caster, sweep, low, high, points + count);
    return (Patch){points, count, share};
}

/* `side` is 1 if what blocks the light lies clockwise of the rays, or else -1. On that side of
 * the axis the centre is hidden, so the share beyond the corner is gained; on the other, lost. */
static void add_wedge(Caster *caster, const Sweep *sweep, double distance, double side)
{
    look_ahead(caster, sweep);
    const Wedge wedge = {
        .apex = sweep->apex,
        .axis = sweep->axis,
        .sharpness = distance / caster->shapes.light.radius,
        .sides = {trace_patch(caster, sweep, sweep->low, lesser(sweep->high, 0), -side),
                  trace_patch(caster, sweep, greater(sweep->low, 0), sweep->high, side)},
    };
    ARENA_PUSH(caster->arena, caster->shapes.wedges, wedge);
}

static void cast_cone_edges(Caster *caster)
{
    const Light *light = &caster->shapes.light;
    const double distance = CONE_CORNER_DISTANCE;
    const double slope = light->radius / distance;
    for (int i = 0; i < 2; i++) {
        const double side = 2 * i - 1;
        const Vec2 axis = vec2_from_degrees(light->direction + side * light->spread / 2);
        const Vec2 apex = caster->cone_corners[i] = vec2_along(light->at, axis, -distance);
        const Sweep sweep = {.apex = apex,
                             .axis = axis,
                             .low = -slope,
                             .high = slope,
                             .near = distance,
                             .far = distance + caster->far,
                             .corner = NO_CORNER,
                             .ignores = light->carrier};
        add_wedge(caster, &sweep, distance, side);
    }
}

/* Adds a wedge for each run of the sweep's rays that reaches its corner from the disc. */
static void cast_unblocked(Caster *caster, Sweep sweep, double distance, double side)
{
    const double radius = caster->shapes.light.radius;
    Sweep back = sweep;
    back.axis = vec2_scale(sweep.axis, -1);
    back.far = distance - radius * radius / distance; /* where every ray is within the disc */
    back.upstream = true;
    sweep_run(caster->arena, caster->tree, &back, &caster->behind);
    caster->spent += caster->behind.count;
    ARRAY_EACH (const RayRun, ray_run, caster->behind) {
        if (ray_run->edge == NO_CORNER) {
            sweep.low = ray_run->low;
            sweep.high = ray_run->high;
            add_wedge(caster, &sweep, distance, side);
            /* On a curve, the silhouette passes from one corner to the next. */
            notice(caster, caster->tree->corners.items[sweep.corner].previous);
            notice(caster, caster->tree->corners.items[sweep.corner].next);
        }
    }
}

/* Cuts the sweep where its rays run along an edge of the cone, and casts the parts within. */
static void cast_within_cone(Caster *caster, Sweep sweep, double distance, double side)
{
    Vec2 edges[2];
    double cuts[2];
    for (size_t i = 0; i < 2; i++) {
        edges[i] = vec2_unit(vec2_scale(sweep_local(&sweep, caster->cone_corners[i]), -1));
        cuts[i] =
            edges[i].x > 0 ? clamp(edges[i].y / edges[i].x, sweep.low, sweep.high) : sweep.low;
    }
    const double stops[] = {sweep.low, lesser(cuts[0], cuts[1]), greater(cuts[0], cuts[1]),
                            sweep.high};
    for (size_t i = 1; i < COUNT_OF(stops); i++) {
        sweep.low = stops[i - 1];
        sweep.high = stops[i];
        const Vec2 ray = vec2(1, (sweep.low + sweep.high) / 2);
        const bool nearer_first = vec2_dot(ray, edges[0]) > vec2_dot(ray, edges[1]);
        const double inward = nearer_first ? vec2_cross(edges[0], ray) : vec2_cross(ray, edges[1]);
        if (sweep.low < sweep.high && inward > 0) {
            cast_unblocked(caster, sweep, distance, side);
        }
    }
}

/* Narrows the sweep to the rays that have `neighbour` on that side. */
static void keep_to_side(Sweep *sweep, Vec2 neighbour, double side)
{
    const Vec2 local = sweep_local(sweep, neighbour);
    if (local.x * side > 0) {
        sweep->high = lesser(sweep->high, local.y / local.x);
    } else if (local.x * side < 0) {
        sweep->low = greater(sweep->low, local.y / local.x);
    } else if (local.y * side < 0) {
        sweep->high = sweep->low;
    }
}

/* Whether a corner's wedges can fall in the view, or lead to a corner whose own do. Each spreads by
 * `slope` from the one before, so a few of those are margin enough. */
static bool wedges_matter(const Caster *caster, Vec2 corner, Vec2 axis, double slope, double length)
{
    const Box near_view = box_grow(caster->view, WEDGES_OF_MARGIN * slope * length + 1);
    const Portion within = portion_within(corner, vec2_along(corner, axis, length), near_view);
    return within.from <= within.to;
}

static void cast_corner(Caster *caster, uint32_t index)
{
    const Light *light = &caster->shapes.light;
    const Corner *corner = &caster->tree->corners.items[index];
    const Vec2 previous = caster->tree->corners.items[corner->previous].at;
    const Vec2 next = caster->tree->corners.items[corner->next].at;
    const bool is_convex =
        vec2_cross(vec2_sub(corner->at, previous), vec2_sub(next, corner->at)) > 0;
    const double distance = vec2_distance(corner->at, light->at);
    if (!(is_convex || corner->bare) || distance >= caster->far || distance <= light->radius) {
        return;
    }
    const Vec2 axis = vec2_scale(vec2_sub(corner->at, light->at), 1 / distance);
    const double slope = light->radius / sqrt(distance * distance - light->radius * light->radius);
    if (!wedges_matter(caster, corner->at, axis, slope, caster->far - distance)) {
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Sweep sweep = {.apex = corner->at,
                       .axis = axis,
                       .low = -slope,
                       .high = slope,
                       .far = lesser(caster->far - distance, view_depth(caster, corner->at, axis)),
                       .corner = index,
                       .ignores = light->carrier};
        keep_to_side(&sweep, previous, side);
        keep_to_side(&sweep, next, side);
        if (sweep.low < sweep.high) {
            (has_cone(light) ? cast_within_cone : cast_unblocked)(caster, sweep, distance, side);
        }
    }
}

/* Starts the shapes afresh, as the mean of what some points of the disc see. */
static void cast_roughly(Caster *caster, size_t affordable)
{
    const Light *light = &caster->shapes.light;
    const size_t origins = (size_t)clamp((double)affordable, 1, MOST_ORIGINS);
    caster->shapes.patches.count = caster->shapes.wedges.count = 0;
    for (size_t i = 0; i < origins; i++) {
        const double out = origins > 1 ? light->radius : 0;
        cast_from_point(caster, vec2_along(light->at, disc_seed(i, origins), out),
                        1 / (double)origins);
    }
}

ShadowShapes penumbra_cast(Arena *arena, const EdgeTree *tree, Light light, Box view, size_t effort)
{
    light.at = vec2_add(light.at, NUDGE);
    light.radius = light.radius >= SMALLEST_RADIUS ? light.radius : 0;
    const Vec2 furthest = {greater(light.at.x - view.min.x, view.max.x - light.at.x),
                           greater(light.at.y - view.min.y, view.max.y - light.at.y)};
    Caster caster = {
        .arena = arena,
        .tree = tree,
        .shapes = {.light = light},
        .far = lesser(light.reach, vec2_length(furthest)) + 1,
        .view = view,
        .runs_a_sector = (size_t)((double)effort * WIDEST_SECTOR / 360) + 1,
        .noticed = ARENA_NEW(arena, uint8_t, tree->corners.count / 8 + 1),
    };
    cast_from_point(&caster, light.at, 1);
    if (light.radius == 0) {
        return caster.shapes;
    }
    const size_t cost_of_a_point = caster.spent;
    if (has_cone(&light)) {
        cast_cone_edges(&caster);
    }
    while (caster.waiting.count > 0 && caster.spent < effort && !caster.is_sampled) {
        cast_corner(&caster, caster.waiting.items[--caster.waiting.count]);
    }
    if (caster.waiting.count > 0 || caster.is_sampled) {
        cast_roughly(&caster, effort / cost_of_a_point);
    }
    return caster.shapes;
}
