/* Ink as water meets it: shapes that stand or move, and the bodies that it can push. */
#pragma once

#include "base/pose.h"
#include "ink/shape.h"

/* The least that water must lift a body by: see seepage.h. */
typedef struct {
    Vec2 up; /* a unit vector, or zero if there is no such need */
    double force;
} Uplift;

/* What some barriers ride on. A step reads how it moves, and changes that. */
typedef struct {
    Vec2 center, velocity;
    double spin;         /* radians a second */
    double mass, moment; /* kg and kg px^2 */
    double size;         /* px, for telling a vessel from what is in it */
    bool held;           /* it stands still for now, however it is pushed */
    bool wet;            /* set once water has touched it */
    Uplift uplift;
} WaterBody;

typedef struct {
    const InkShape *shape;
    Transform place, place_before; /* now, and a step ago */
    WaterBody *body;               /* NULL for fixed ink */
} Barrier;

typedef ARRAY(Barrier) BarrierArray;

/* Some barriers, and a tree of the boxes that they have swept. */
typedef struct {
    BarrierArray list;
    BoxTree tree;
} Barriers;

/* Those of `all` that reach into `box`, in `arena`. */
Barriers barriers_within(BarrierArray all, Box box, Arena *arena);

/* for (BoxSearch search = barriers_search(...); box_search_next(&search);) */
static inline BoxSearch barriers_search(const Barriers *barriers, Box box)
{
    return barriers->list.count > 0 ? box_search(&barriers->tree, box) : (BoxSearch){0};
}

/* The ink whose edge is nearest to a point. */
typedef struct {
    const Barrier *barrier; /* NULL if there is none within reach */
    Vec2 middle;            /* the nearest point of its centre line */
    double gap;             /* from its edge: negative within the line's width */
} NearestInk;

/* `ignored` may be NULL. */
NearestInk barriers_nearest(const Barriers *barriers, Vec2 at, double reach,
                            const WaterBody *ignored);

/* Whether a point is within `margin` of ink, or inside a fill. */
bool barriers_cover(const Barriers *barriers, Vec2 at, double margin);

/* Whether the way between two points crosses a centre line. It may lead out of a fill. */
bool barriers_block(const Barriers *barriers, Vec2 from, Vec2 to);

static inline Vec2 water_body_velocity_at(const WaterBody *body, Vec2 at)
{
    return body != NULL ? vec2_along(body->velocity, vec2_perpendicular(vec2_sub(at, body->center)),
                                     body->spin)
                        : vec2(0, 0);
}

static inline bool water_body_moves(const WaterBody *body)
{
    return body != NULL && !body->held;
}
