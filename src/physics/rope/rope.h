/* One rope: the path that it would take if pulled tight, a constraint that keeps that path no
 * longer than the rope, and beads that show the slack. A route is any line of points that it may
 * lie on. */
#pragma once

#include "physics/rope/rope_beads.h"
#include "physics/rope/rope_constraint.h"

typedef struct {
    RopePath path;
    RopeConstraint constraint;
    RopeBeads beads;
    bool in_space;
} Rope;

/* It winds on its first end if `drum_radius` is above 0. It must be laid before it is used. */
Rope *rope_create(const Space *space, double length, double drum_radius);
void rope_destroy(Rope *rope);

/* Lays it along `route`, which may be empty and is altered. The more ropes, the fewer beads. */
void rope_lay(Rope *rope, RopeSurroundings *around, const Bend ends[2], Vec2Array route,
              size_t rope_count);

/* Appends the route along which it now lies. */
void rope_trace(const Rope *rope, Arena *arena, Vec2Array *route);

/* Whether the sync in progress moves or removes ink that it is tied to or goes around. */
bool rope_is_disturbed(const Rope *rope);

bool rope_pulls_on_awake(const Rope *rope);
