/* One stroke in play: its quads as Chipmunk shapes, and where it stands. A loose stroke is part of
 * a body, with whatever is welded to it. */
#pragma once

#include "physics/engine.h"
#include "physics/overlaps.h"
#include "physics/physics.h"

typedef struct Body Body;
typedef struct Part Part;

/* A quad as a line with a radius, which is quick to measure from. */
typedef struct {
    Vec2 from, to;
    double radius;
    bool broad;  /* a piece of a fill, for which no line will do */
    bool shaped; /* its Chipmunk shape has been set up */
} Spine;

struct Part {
    Id id;
    size_t piece; /* its index among the pieces last synced */
    const InkShape *shape;
    double mass, friction, bounce;
    bool fixed;
    Motion motion; /* as last given or written */

    Body *body; /* NULL if it is fixed, or welded to something that is */
    Part *next; /* of the same body */
    Pose seat;  /* its pose in the body's coordinates, whose origin is the centre of mass */
    Transform seated;
    Transform place, place_before; /* in the scene: now, and one step ago */
    Box range;                     /* which it stays in until neighbours are next sought */

    /* What the sync in progress has found out. */
    bool is_new, moved, leaving, stale, asleep;

    BoxTree tree; /* of the quads */
    Spine *spines;
    cpPolyShape *polygons; /* NULL until it first touches something */
    Arena memory;
};

typedef ARRAY(Part *) PartList;

/* The way from one quad to another, in the coordinates of the first. */
typedef struct {
    double width;  /* negative where they overlap; may be understated by a quarter of a pixel */
    Vec2 from, to; /* the nearest points of their middles */
    bool crossed;  /* the middles themselves meet */
} Gap;

Gap gap_between_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

Part *part_create(const LiveStroke *piece);
void part_destroy(Part *part);

/* What a piece weighs, in kg. */
double piece_mass(const LiveStroke *piece);

Gap part_gap(const Part *a, size_t quad_a, const Part *b, size_t quad_b, Transform b_in_a);

/* The point and direction in which a gap from `a` closes, in the scene. */
Contact part_contact(const Part *a, size_t quad_a, const Part *b, Gap gap);

/* A quad's Chipmunk shape, brought to where the part stands, as a shape of `rigid`. */
cpShape *part_polygon(Part *part, size_t quad, cpBody *rigid);

static inline Box part_box(const Part *part)
{
    return box_placed(box_tree_bounds(&part->tree), part->place);
}
