/* The path that a rope would take if it were pulled tight: straight from each end to the corners
 * of ink that it has been led around. Its length is what holds a load, so a rope needs no mass,
 * cannot stretch, and cannot be dragged through ink however hard it is pulled. */
#pragma once

#include "physics/collision/broadphase.h"

/* From the middle of a rope to its edge, px. */
#define ROPE_RADIUS 1.0

/* The ink that ropes can meet, and their means for one step. */
typedef struct {
    const Broadphase *broadphase; /* with both trees up to date */
    Vec2 gravity;
    size_t budget; /* corners and quads that may still be looked at */
    Arena *scratch;
} RopeSurroundings;

/* An end of the path, or a circle of ink that it goes around. */
typedef struct {
    StrokeCollider *collider; /* NULL for the background */
    Vec2 at;                  /* in the collider's coordinates */
    /* 0 at an end. Positive if the path goes clockwise around it, else negative. */
    double radius;
    double turn;         /* how far it does, radians */
    Vec2 center, before; /* in the scene: now, and one step ago */
    Vec2 heading;        /* of the span to the next bend */
    double span;         /* the length of that */
} Bend;

typedef struct {
    ARRAY(Bend) bends; /* the two ends, with the rest in order between them */
    double length;
    double drum_radius; /* if it winds on the stroke at its first end, and otherwise 0 */
    Vec2 anchor;        /* then, where it is tied in that stroke; its first bend is on the rim */
} RopePath;

/* Leads the path along `route`, from one end to the other. Ink that the route crosses is not in
 * its way. Returns the part of the route that is not on the drum. */
Vec2Array rope_path_lay(RopePath *path, RopeSurroundings *around, const Bend ends[2],
                        Vec2Array route);

/* After a step: catches on the corners that have swept into it, and leaves those it has cleared. */
void rope_path_follow(RopePath *path, RopeSurroundings *around);

/* Append it as points, with its arcs: the part that is on the drum, if any, and all the rest. */
void rope_path_trace_wound(const RopePath *path, Arena *arena, Vec2Array *points);
void rope_path_trace(const RopePath *path, Arena *arena, Vec2Array *points);

/* Whether its second bend is the drum. */
static inline bool rope_path_is_wound(const RopePath *path)
{
    return path->drum_radius > 0 && path->bends.count > 2 &&
           path->bends.items[1].collider == path->bends.items[0].collider;
}

static inline double rope_path_wound_length(const RopePath *path)
{
    return rope_path_is_wound(path) ? path->drum_radius * path->bends.items[1].turn : 0;
}

/* A rope passes freely over the strokes that it is tied to, and all welded to them. */
bool rope_path_is_tied_to(const RopePath *path, const StrokeCollider *collider);

/* Whether any ink that it goes around lies across that segment. */
bool rope_path_peg_crosses(const RopePath *path, Vec2 from, Vec2 to);

/* A box that holds it. */
Box rope_path_box(const RopePath *path);

static inline Body *bend_body(const Bend *bend)
{
    return bend->collider != NULL ? bend->collider->body : NULL;
}

/* Where its circle or end stands now. */
static inline Vec2 bend_place(const Bend *bend)
{
    return bend->collider != NULL ? transform_apply(bend->collider->place, bend->at) : bend->at;
}
