#include "physics/collision/quad_contact.h"

#include <float.h>

/* A bare edge is this thick to each side, px, as its quads are. */
static const double LEAST_RADIUS = 0.25;

/* Middles nearer than this, px, give no direction to part them in. */
static const double COINCIDENT = 1e-7;

/* A quad's segment and radius, in the coordinates of the meeting's `a`. */
typedef struct {
    Vec2 from, along;
    double radius;
} Rod;

static inline Rod rod_of(const StrokeCollider *collider, uint32_t quad)
{
    const InkShape *shape = collider->shape;
    const double radius = greater(shape->half_width, LEAST_RADIUS);
    if (quad == QUAD_DISC) {
        return (Rod){shape->centroid, {0, 0}, shape->circle.radius + radius};
    }
    const Vec2 from = shape->spine[quad];
    return (Rod){from, vec2_sub(shape->spine[quad + (shape->spine_count > 1)], from), radius};
}

static inline Rod rod_placed(Rod rod, Transform place)
{
    return (Rod){transform_apply(place, rod.from), vec2_rotate(rod.along, place.turn), rod.radius};
}

/* The way from each end of either rod to the nearest point of the other: first from the ends of
 * `a`, then from those of `b`. `share` is how far along the other that is, before it is held to
 * between 0 and 1. */
typedef struct {
    Vec2 way[4];
    double share[4], squared[4];
    bool crossed;
} Ends;

static inline Ends ends_of(Rod a, Rod b)
{
    const Vec2 apart = vec2_sub(a.from, b.from);
    const Vec2 offsets[4] = {apart, vec2_add(apart, a.along), vec2_scale(apart, -1),
                             vec2_sub(b.along, apart)};
    const double per_a = 1 / greater(vec2_dot(a.along, a.along), DBL_MIN);
    const double per_b = 1 / greater(vec2_dot(b.along, b.along), DBL_MIN);
    Ends ends;
    double sides[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const Vec2 along = i < 2 ? b.along : a.along;
        ends.share[i] = vec2_dot(offsets[i], along) * (i < 2 ? per_b : per_a);
        ends.way[i] = vec2_sub(vec2_scale(along, clamp(ends.share[i], 0, 1)), offsets[i]);
        ends.squared[i] = vec2_dot(ends.way[i], ends.way[i]);
        sides[i] = vec2_cross(along, offsets[i]);
    }
    ends.crossed = greater(sides[0] * sides[1], sides[2] * sides[3]) < 0;
    return ends;
}

static inline double least_squared(const Ends *ends)
{
    return lesser(lesser(ends->squared[0], ends->squared[1]),
                  lesser(ends->squared[2], ends->squared[3]));
}

static bool is_closed(const InkShape *shape)
{
    return shape->spine_count > 2 &&
           vec2_equal(shape->spine[0], shape->spine[shape->spine_count - 1]);
}

/* Whether the quad answers for the corner at its end, as the last of an open line does. */
static bool owns_end(const StrokeCollider *collider, uint32_t quad)
{
    return quad != QUAD_DISC && quad + 2 == collider->shape->spine_count &&
           !is_closed(collider->shape);
}

/* Whether the corner is nearer to what lies that `way` than the line on either side of it is. */
static bool is_foremost(const StrokeCollider *collider, uint32_t quad, bool at_end, Vec2 way)
{
    const InkShape *shape = collider->shape;
    if (quad == QUAD_DISC || shape->spine_count == 1) {
        return true;
    }
    const size_t last = shape->spine_count - 1;
    const size_t corner = quad + at_end;
    const size_t before = corner > 0 ? corner - 1 : (is_closed(shape) ? last - 1 : 0);
    const size_t after = corner < last ? corner + 1 : last;
    return vec2_dot(vec2_sub(shape->spine[before], shape->spine[corner]), way) <= COINCIDENT &&
           vec2_dot(vec2_sub(shape->spine[after], shape->spine[corner]), way) <= COINCIDENT;
}

static uint32_t feature_of(uint32_t quad_a, uint32_t quad_b, int end)
{
    return (quad_a * 65521 + quad_b) * 4 + (uint32_t)end;
}

/* `local` and `normal` are in the coordinates of `a`. */
static ContactPoint *add_point(const Meeting *meeting, Vec2 local, Vec2 normal, double gap,
                               ContactPointArray *points)
{
    const Transform place = meeting->a->place;
    ARRAY_PUSH(*points, (ContactPoint){meeting->a, meeting->b, transform_apply(place, local),
                                       vec2_rotate(normal, place.turn), gap, .local = local});
    return &points->items[points->count - 1];
}

/* Whether end `i` makes a contact. Corner against corner is found from the side of `a` alone. */
static bool makes_contact(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b,
                          const Ends *ends, int i)
{
    const bool at_end = i % 2 == 1;
    if (at_end && !(i < 2 ? owns_end(meeting->a, quad_a) : owns_end(meeting->b, quad_b))) {
        return false;
    }
    if (ends->share[i] > 0 && ends->share[i] < 1) {
        return true;
    }
    const bool meets_end = ends->share[i] >= 1;
    return i < 2 && (!meets_end || owns_end(meeting->b, quad_b)) &&
           is_foremost(meeting->a, quad_a, at_end, ends->way[i]) &&
           is_foremost(meeting->b, quad_b, meets_end,
                       vec2_unrotate(vec2_scale(ends->way[i], -1), meeting->b_in_a.turn));
}

static void add_corner_points(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b, Rod a,
                              Rod b, const Ends *ends, ContactPointArray *points)
{
    const double radii = a.radius + b.radius;
    for (int i = 0; i < 4; i++) {
        if (ends->squared[i] > (radii + SKIN) * (radii + SKIN) ||
            !makes_contact(meeting, quad_a, quad_b, ends, i)) {
            continue;
        }
        const double distance = sqrt(ends->squared[i]);
        const Vec2 heading = distance > 0 ? vec2_scale(ends->way[i], 1 / distance) : vec2(0, 1);
        const Rod own = i < 2 ? a : b;
        const Vec2 corner = vec2_along(own.from, own.along, i % 2);
        const Vec2 local = vec2_along(corner, heading, own.radius + (distance - radii) / 2);
        ContactPoint *point = add_point(meeting, local, vec2_scale(heading, i < 2 ? 1 : -1),
                                        distance - radii, points);
        point->radii = radii;
        point->feature = feature_of(quad_a, quad_b, i);
        point->corner_a = i < 2;
        point->corner_b = i >= 2 || ends->share[i] <= 0 || ends->share[i] >= 1;
    }
}

static void add_chipmunks_points(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b,
                                 ContactPointArray *points)
{
    struct cpContact contacts[CP_MAX_CONTACTS_PER_ARBITER];
    const struct cpCollisionInfo found =
        cpCollide(collider_polygon(meeting->a, quad_a, NULL),
                  collider_polygon(meeting->b, quad_b, NULL), 0, contacts);
    const Transform place = meeting->a->place;
    for (int i = 0; i < found.count; i++) {
        const Vec2 at = from_cp(cpvlerp(contacts[i].r1, contacts[i].r2, 0.5));
        const double gap = cpvdot(cpvsub(contacts[i].r2, contacts[i].r1), found.n);
        add_point(meeting, transform_undo(place, at), vec2_unrotate(from_cp(found.n), place.turn),
                  gap, points)
            ->feature = feature_of(quad_a, quad_b, i);
    }
}

QuadGap quads_meet(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b,
                   ContactPointArray *points)
{
    if (quad_is_fill(meeting->a, quad_a) || quad_is_fill(meeting->b, quad_b)) {
        const Gap gap = collider_gap(meeting->a, quad_a, meeting->b, quad_b, meeting->b_in_a);
        if (points != NULL && gap.width <= 0) {
            add_chipmunks_points(meeting, quad_a, quad_b, points);
        }
        return (QuadGap){gap.width, gap.crossed};
    }
    const Rod a = rod_of(meeting->a, quad_a);
    const Rod b = rod_placed(rod_of(meeting->b, quad_b), meeting->b_in_a);
    const Ends ends = ends_of(a, b);
    const double distance = sqrt(least_squared(&ends));
    const double radii = a.radius + b.radius;
    if ((ends.crossed || distance < COINCIDENT) && quad_a != QUAD_DISC && quad_b != QUAD_DISC) {
        if (points != NULL) {
            add_chipmunks_points(meeting, quad_a, quad_b, points);
        }
        return (QuadGap){-radii, true};
    }
    if (points != NULL && distance <= radii + SKIN) {
        add_corner_points(meeting, quad_a, quad_b, a, b, &ends, points);
    }
    return (QuadGap){distance - radii, false};
}

/* How fast either end of a rod of this body goes that `way`, at most. All is in the scene. */
static double speed_towards(const Body *body, Rod rod, Vec2 way)
{
    if (body == NULL) {
        return 0;
    }
    const cpBody *rigid = &body->rigid;
    const double spin = rigid->w + rigid->w_bias;
    const double at_start = spin * vec2_cross(vec2_sub(rod.from, from_cp(rigid->p)), way);
    /* A point that turns also curves away from where it is heading. */
    const double curving = fabs(spin) * body->reach * lesser(fabs(spin) * LONGEST_SUBSTEP / 2, 2);
    return vec2_dot(from_cp(cpvadd(rigid->v, rigid->v_bias)), way) + at_start +
           greater(spin * vec2_cross(rod.along, way), 0) + curving;
}

double quads_closing_speed(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b)
{
    if (quad_is_fill(meeting->a, quad_a) || quad_is_fill(meeting->b, quad_b)) {
        return INFINITY;
    }
    const Rod a = rod_placed(rod_of(meeting->a, quad_a), meeting->a->place);
    const Rod b = rod_placed(rod_of(meeting->b, quad_b), meeting->b->place);
    const Ends ends = ends_of(a, b);
    const double least = least_squared(&ends);
    if (ends.crossed || least < COINCIDENT * COINCIDENT) {
        return INFINITY;
    }
    int nearest = 0;
    while (nearest < 3 && ends.squared[nearest] > least) {
        nearest++;
    }
    const Vec2 normal = vec2_scale(ends.way[nearest], (nearest < 2 ? 1 : -1) / sqrt(least));
    return speed_towards(meeting->a->body, a, normal) +
           speed_towards(meeting->b->body, b, vec2_scale(normal, -1));
}
