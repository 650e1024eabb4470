/* Where drops meet ink. A drop beside ink lacks neighbours on that side, so the ink makes up their
 * density, and takes the push that they would have taken. */
#pragma once

#include "water/barriers.h"
#include "water/pressure_kernels.h"

/* Ink adds density to the drops within this of its edge, px. */
#define BOUNDARY_REACH 13.0

/* A drop and one segment or corner of ink. */
typedef struct {
    uint32_t drop;
    WaterBody *body;
    Vec2 normal;  /* away from the ink */
    double gap;   /* to its edge */
    double slope; /* how fast its density falls with the gap; negative where it is taken back */
    double along_normal, along_edge; /* the shares of relative speed that a step damps */
} BoundaryContact;

typedef struct {
    ARRAY(BoundaryContact) contacts;
    float *density, *slope;   /* for each drop, the sums over its contacts */
    const Divider **dividers; /* for each cluster */
} Boundary;

/* The drops must be as the grid sorted them. Sets each one's `clearance`: a distance within which
 * there is no centre line. */
Boundary boundary_find(const DropGrid *grid, const Drop *drops, ClusterArray clusters,
                       const Barriers *barriers, float *clearance, Arena *arena);

/* Changes the velocities of the drops, and of the bodies, by equal and opposite impulses. */
void boundary_push(const Boundary *boundary, Drop *drops, const float *pressure, WaterBody *bodies,
                   size_t body_count, Arena *arena);
