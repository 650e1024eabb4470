/* The line that a rope would take if it were pulled tight: straight from each end to the corners
 * of ink that it has been led around. Its length is what holds a load, so a rope needs no mass,
 * cannot stretch, and cannot be dragged through ink however hard it is pulled. */
#pragma once

#include "physics/internal.h"

/* From the middle of a rope to its edge, px. */
#define ROPE_RADIUS 1.0

/* An end of the line, or a circle of ink that it goes around. */
typedef struct {
    Part *part; /* NULL for the background */
    Vec2 at;    /* in the part's coordinates */
    /* 0 at an end. Positive if the line goes clockwise around it, else negative. */
    double radius;
    double turn;         /* how far it does, radians */
    Vec2 center, before; /* in the scene: now, and one step ago */
    Vec2 heading;        /* of the span to the next bend */
    double span;         /* the length of that */
} Bend;

typedef struct {
    ARRAY(Bend) bends; /* the two ends, with the rest in order between them */
    double length;
} TautLine;

/* Leads the line along `path`, from one end to the other. Ink that the path crosses is not in
 * its way. Both trees of parts must have been renewed. */
void taut_lay(TautLine *line, Physics *physics, const Bend ends[2], Vec2Array path);

/* After a step: catches on the corners that have swept into it, and leaves those it has cleared. */
void taut_follow(TautLine *line, Physics *physics);

/* Appends it as points, with its arcs. */
void taut_trace(const TautLine *line, Arena *arena, Vec2Array *points);

/* A rope passes freely over the strokes that it is tied to, and all welded to them. */
bool taut_is_tied_to(const TautLine *line, const Part *part);

/* Whether any ink that it goes around lies across that segment. */
bool taut_peg_crosses(const TautLine *line, Vec2 from, Vec2 to);

/* A box that holds it. */
Box taut_box(const TautLine *line);

static inline Body *bend_body(const Bend *bend)
{
    return bend->part != NULL ? bend->part->body : NULL;
}

/* Where its circle or end stands now. */
static inline Vec2 bend_place(const Bend *bend)
{
    return bend->part != NULL ? transform_apply(bend->part->place, bend->at) : bend->at;
}
