/* One stroke in play: its quads as Chipmunk shapes, and where it stands. A loose stroke is part of
 * a body, with whatever is welded to it. */
#pragma once

#include "physics/chipmunk.h"
#include "physics/collision/tree_overlap.h"
#include "physics/physics.h"

typedef struct Body Body;
typedef struct StrokeCollider StrokeCollider;

/* A quad as a line with a radius, which is quick to measure from. */
typedef struct {
    Vec2 from, to;
    double radius;
    bool broad;  /* a piece of a fill, for which no line will do */
    bool shaped; /* its Chipmunk shape has been set up */
} Capsule;

struct StrokeCollider {
    Id id;
    size_t stroke_index; /* its index among the strokes last synced */
    const InkShape *shape;
    double mass, friction, bounce;
    bool fixed;
    uint32_t group;
    double bulge;  /* see live_stroke_bulge */
    Motion motion; /* as last given or written */

    Body *body;           /* NULL if it is fixed, or welded to something that is */
    StrokeCollider *next; /* of the same body */
    Pose in_body; /* its pose in the body's coordinates, whose origin is the centre of mass */
    Transform to_body;
    Transform place, place_before; /* in the scene: now, and one step ago */
    Box fat_box;                   /* which it stays in until neighbours are next sought */

    uint32_t last_pair; /* while pairs are renewed: see pairs.c */

    /* What the sync in progress has found out. */
    bool is_new, moved, leaving, stale, asleep;

    BoxTree tree; /* of the quads */
    Capsule *capsules;
    cpPolyShape *polygons; /* NULL until it first touches something */
    Arena memory;
};

typedef ARRAY(StrokeCollider *) ColliderList;

/* The way from one quad to another, in the coordinates of the first. */
typedef struct {
    double width;  /* negative where they overlap; may be understated by a quarter of a pixel */
    Vec2 from, to; /* the nearest points of their middles */
    bool crossed;  /* the middles themselves meet */
} Gap;

Gap gap_between_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

StrokeCollider *collider_create(const LiveStroke *live);
void collider_destroy(StrokeCollider *collider);

/* The one with this id in a list that is in order of id, or NULL. */
StrokeCollider *collider_find(ColliderList colliders, Id id);

Gap collider_gap(const StrokeCollider *a, size_t quad_a, const StrokeCollider *b, size_t quad_b,
                 Transform b_in_a);

/* The point and direction in which a gap from `a` closes, in the scene. */
Contact collider_contact(const StrokeCollider *a, size_t quad_a, const StrokeCollider *b, Gap gap);

/* A quad's Chipmunk shape, brought to where the collider stands, as a shape of `rigid`. */
cpShape *collider_polygon(StrokeCollider *collider, size_t quad, cpBody *rigid);

static inline Box collider_box(const StrokeCollider *collider)
{
    return box_grow(box_placed(box_tree_bounds(&collider->tree), collider->place), collider->bulge);
}
