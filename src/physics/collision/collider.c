#include "physics/collision/collider.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/segment.h"

/* A quad no thicker than this is measured as its capsule. */
static const double THIN_QUAD = 0.51;

/* Quads that are exactly in line or on top of each other give Chipmunk no direction to part them
 * in, so each stroke's are shifted by up to this much. */
static const double NUDGE = 1e-6;

static Capsule capsule_of(const InkQuad *quad)
{
    const Vec2 *corners = quad->corners;
    const Vec2 last = corners[quad->corner_count - 1];
    const double thickness =
        greater(vec2_distance(corners[0], last), vec2_distance(corners[1], corners[2]));
    if (quad->corner_count < 4 || thickness > THIN_QUAD) {
        return (Capsule){.radius = quad->radius, .broad = true};
    }
    return (Capsule){.from = vec2_lerp(corners[0], last, 0.5),
                     .to = vec2_lerp(corners[1], corners[2], 0.5),
                     .radius = quad->radius + thickness / 2};
}

StrokeCollider *collider_create(const LiveStroke *live)
{
    const InkShape *shape = live->shape;
    StrokeCollider *collider = MEMORY_NEW(StrokeCollider, 1);
    collider->id = live->id;
    collider->shape = shape;
    collider->capsules = ARENA_TAKE(&collider->memory, Capsule, shape->quad_count);
    Box *boxes = MEMORY_NEW(Box, shape->quad_count);
    for (size_t i = 0; i < shape->quad_count; i++) {
        const InkQuad *quad = &shape->quads[i];
        boxes[i] = box_grow(box_of_points(quad->corners, (size_t)quad->corner_count), quad->radius);
        collider->capsules[i] = capsule_of(quad);
    }
    collider->tree = box_tree_create(&collider->memory, boxes, shape->quad_count);
    free(boxes);
    return collider;
}

void collider_destroy(StrokeCollider *collider)
{
    free(collider->polygons);
    arena_free(&collider->memory);
    free(collider);
}

static int compare_id_with_collider(const void *id, const void *collider)
{
    return compare_ids(id, &(*(StrokeCollider *const *)collider)->id);
}

StrokeCollider *collider_find(ColliderList colliders, Id id)
{
    StrokeCollider *const *found = colliders.count > 0
                                       ? bsearch(&id, colliders.items, colliders.count,
                                                 sizeof(StrokeCollider *), compare_id_with_collider)
                                       : NULL;
    return found != NULL ? *found : NULL;
}

/* Takes the two points if they are nearer than those that the gap has. Its width is squared. */
static inline void narrow(Gap *gap, Vec2 from, Vec2 to)
{
    const Vec2 way = vec2_sub(to, from);
    if (vec2_dot(way, way) < gap->width) {
        *gap = (Gap){.width = vec2_dot(way, way), from, to};
    }
}

static inline void narrow_to_segments(Gap *gap, Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    narrow(gap, a, segment_nearest(c, d, a));
    narrow(gap, b, segment_nearest(c, d, b));
    narrow(gap, segment_nearest(a, b, c), c);
    narrow(gap, segment_nearest(a, b, d), d);
    if (segments_cross(a, b, c, d)) {
        gap->width = 0;
    }
}

Gap gap_between_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    Gap gap = {.width = INFINITY};
    narrow_to_segments(&gap, a, b, c, d);
    gap.width = sqrt(gap.width);
    return gap;
}

/* Returns how many corners a quad has when it is measured: two if its capsule will do. */
static size_t place_corners(const StrokeCollider *collider, size_t index, Transform place,
                            Vec2 corners[4])
{
    const Capsule *capsule = &collider->capsules[index];
    const Vec2 ends[] = {capsule->from, capsule->to};
    const InkQuad *quad = &collider->shape->quads[index];
    const size_t count = capsule->broad ? (size_t)quad->corner_count : COUNT_OF(ends);
    for (size_t i = 0; i < count; i++) {
        corners[i] = transform_apply(place, capsule->broad ? quad->corners[i] : ends[i]);
    }
    return count;
}

static void narrow_to_quads(Gap *gap, const StrokeCollider *a, size_t quad_a,
                            const StrokeCollider *b, size_t quad_b, Transform b_in_a)
{
    Vec2 first[4] = {0};
    Vec2 second[4] = {0};
    const size_t first_count = place_corners(a, quad_a, UNMOVED, first);
    const size_t second_count = place_corners(b, quad_b, b_in_a, second);
    for (size_t i = 0; i < first_count; i++) {
        for (size_t j = 0; j < second_count; j++) {
            narrow_to_segments(gap, first[i], first[(i + 1) % first_count], second[j],
                               second[(j + 1) % second_count]);
        }
    }
    if (polygon_winding(first, first_count, second[0]) != 0 ||
        polygon_winding(second, second_count, first[0]) != 0) {
        gap->width = 0;
    }
}

Gap collider_gap(const StrokeCollider *a, size_t quad_a, const StrokeCollider *b, size_t quad_b,
                 Transform b_in_a)
{
    const Capsule *first = &a->capsules[quad_a];
    const Capsule *second = &b->capsules[quad_b];
    Gap gap = {.width = INFINITY};
    if (first->broad || second->broad) {
        narrow_to_quads(&gap, a, quad_a, b, quad_b, b_in_a);
    } else {
        narrow_to_segments(&gap, first->from, first->to, transform_apply(b_in_a, second->from),
                           transform_apply(b_in_a, second->to));
    }
    gap.crossed = gap.width == 0;
    gap.width = sqrt(gap.width) - first->radius - second->radius;
    return gap;
}

Contact collider_contact(const StrokeCollider *a, size_t quad_a, const StrokeCollider *b, Gap gap)
{
    const Vec2 normal = vec2_unit(vec2_sub(gap.to, gap.from));
    const Vec2 at = vec2_along(gap.from, normal, a->capsules[quad_a].radius + gap.width / 2);
    return (Contact){a->id, b->id, transform_apply(a->place, at),
                     vec2_rotate(normal, a->place.turn)};
}

static void shape_quad(StrokeCollider *collider, size_t index, cpBody *rigid)
{
    const InkQuad *quad = &collider->shape->quads[index];
    Random random = {collider->id};
    const double nudge = random_between(&random, -NUDGE, NUDGE);
    const cpVect shift = cpv(nudge, random_between(&random, -NUDGE, NUDGE));
    cpVect corners[4];
    for (int i = 0; i < quad->corner_count; i++) {
        corners[i] = cpvadd(to_cp(quad->corners[i]), shift);
    }
    if (collider->polygons == NULL) {
        /* Not cleared, so that the pages of quads that never meet anything stay unused. */
        collider->polygons = memory_resize(NULL, collider->shape->quad_count, sizeof(cpPolyShape));
    }
    cpPolyShape *polygon = &collider->polygons[index];
    *polygon = (cpPolyShape){0};
    cpPolyShapeInitRaw(polygon, rigid, quad->corner_count, corners, quad->radius);
    cpShapeSetUserData(&polygon->shape, collider);
    /* Chipmunk knows a contact from one step to the next by a hash of this and the corner. */
    random.state += index;
    polygon->shape.hashid = (cpHashValue)random_bits(&random);
    collider->capsules[index].shaped = true;
}

cpShape *collider_polygon(StrokeCollider *collider, size_t quad, cpBody *rigid)
{
    if (!collider->capsules[quad].shaped) {
        shape_quad(collider, quad, rigid);
    }
    cpShape *shape = &collider->polygons[quad].shape;
    const Vec2 turn = collider->place.turn;
    const Vec2 offset = collider->place.offset;
    shape->body = rigid;
    cpShapeUpdate(shape, cpTransformNew(turn.x, turn.y, -turn.y, turn.x, offset.x, offset.y));
    return shape;
}
