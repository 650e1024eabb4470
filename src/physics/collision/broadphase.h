/* The broadphase: finds which colliders are near each other, by their boxes alone. Those that move
 * and those that rest have a tree each, so that resting ink costs nothing until something comes
 * close. */
#pragma once

#include "physics/collision/id_pairs.h"
#include "physics/collision/pairs.h"
#include "physics/collision/walls.h"

/* Colliders, to be found by place. */
typedef struct {
    ColliderList colliders;
    BoxTree tree; /* of their fat boxes */
    bool current;
    Arena memory;
} ColliderTree;

typedef struct {
    ColliderTree moving, resting;
    Walls walls;
    IdPairs hinged; /* the leaders of colliders that do not collide */
} Broadphase;

/* Brings the tree of those `colliders` that are fixed or asleep up to date, and returns it. */
const ColliderTree *broadphase_resting(Broadphase *broadphase, ColliderList colliders);

/* Gives each collider of these bodies a fat box, which holds it for the next `seconds`. */
void broadphase_move(Broadphase *broadphase, BodyList awake, Vec2 gravity, double seconds);

/* Whether every moving collider will still be in its fat box after one more substep. */
bool broadphase_pairs_hold(const Broadphase *broadphase, Vec2 gravity);

/* Lists the pairs whose fat boxes meet. Both trees must be up to date. */
void broadphase_find_pairs(const Broadphase *broadphase, Pairs *pairs);

/* Whether the two are of different bodies, not hinged together or in one group, and not both
 * immovable. */
bool broadphase_may_collide(const Broadphase *broadphase, const StrokeCollider *a,
                            const StrokeCollider *b);

void broadphase_free(Broadphase *broadphase);
