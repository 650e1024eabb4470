/* All that a Physics holds, for the files of this room. */
#pragma once

#include "physics/id_pairs.h"
#include "physics/pairs.h"

/* Parts, to be found by place. */
typedef struct {
    PartList parts;
    BoxTree tree; /* of their ranges */
    bool current;
    Arena memory;
} PartTree;

typedef struct {
    Part *part;  /* or NULL */
    Vec2 anchor; /* in its coordinates */
    Vec2 target;
    cpConstraint *pivot; /* NULL until a step needs it */
} Hand;

struct Physics {
    Space space;
    Vec2 gravity;
    JetArray jets;

    /* In order of id. */
    PartList parts;
    BodyList bodies;
    TieList ties;

    TieList ropes;
    IdPairs hinged; /* the leaders of parts that do not collide */
    Arena links;    /* of each body's list of ties */
    Hand hand;

    BodyList awake;
    bool space_current; /* it holds just these and their constraints */
    bool unreported;    /* a sync has left motions that the next step must write */
    bool ropes_settled;
    size_t rope_budget; /* corners and quads that ropes may still look at in this step */
    PartTree moving, resting;
    Pairs pairs;
    double last_step;

    ImpactArray knocks;
    IdPairs touching, touching_before; /* in this tick and the last */
    Arena scratch;
};

/* The part with this id, or NULL. */
Part *physics_part(const Physics *physics, Id id);
