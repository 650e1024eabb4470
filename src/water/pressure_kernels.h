/* What drops do to each other. Each lane of a vector is one drop of a cluster, and their neighbours
 * come by one at a time. So a drop's sums are added in the same order however many lanes there are,
 * and come to the same bits. */
#pragma once

#include "water/grid.h"

/* A segment of thin ink, across which drops must not feel each other. */
typedef struct Divider {
    float x, y, along_x, along_y;
    const struct Divider *next;
} Divider;

/* All arrays but `dividers` and `ends` have an element for each drop. */
typedef struct {
    const Drop *drops;
    ClusterArray clusters;
    const Divider *const *dividers; /* for each cluster, a list of those near it */

    /* The sums over a drop's neighbours, itself included, of q^3 and q^4, where q falls from 1 to
     * 0 over its reach. The first is its density, and the second says how fast that can change. */
    float *density, *steepness;

    /* As the px that a slope of density of 1 a px would move it in one step. */
    const float *pressure;
    float *gain_x, *gain_y; /* of velocity */

    /* What `measure` finds out for `push`: runs of neighbours, and where each run ends. */
    ARRAY(uint32_t) neighbours;
    uint32_t *ends; /* CLUSTER_PARTS for each cluster */
    Arena *arena;
} PressurePass;

/* A cluster is one vector, or two of the narrowest. */
enum { CLUSTER_PARTS = 2 };

typedef struct {
    void (*measure)(PressurePass *pass); /* sets `density` and `steepness` */
    void (*push)(PressurePass *pass);    /* sets the gains, from `pressure` */
} PressureKernels;

extern const PressureKernels PRESSURE_KERNELS_BASELINE, PRESSURE_KERNELS_AVX2;
