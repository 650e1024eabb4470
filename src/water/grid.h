/* Finds the drops near a place. They are sorted into level strips, each as tall as a drop's reach,
 * and from left to right within a strip. So neighbours lie in three runs of the array. */
#pragma once

#include "base/box.h"
#include "water/drop.h"

/* No drop may be further than this from the origin, either way, px. */
#define GRID_EXTENT 32000.0

/* The drops from `first` up to `end`. */
typedef struct {
    uint32_t first, end;
} DropRun;

/* A zeroed grid is empty. */
typedef struct {
    ARRAY(uint32_t) keys;   /* of each drop: its strip, then its column */
    ARRAY(uint32_t) starts; /* of each strip from `first_strip`, and then the end of the last */
    int first_strip, last_strip;
    Box bounds;
    DropArray spare;
} DropGrid;

void grid_free(DropGrid *grid);

/* Sorts the drops, of which there must be some. Those in one cell keep their order. */
void grid_sort(DropGrid *grid, DropArray *drops, Arena *scratch);

/* Strips are numbered downwards. */
int grid_strip_at(double y);
double grid_strip_top(int strip);

/* All of a strip, which may be one with no drops. */
DropRun grid_strip(const DropGrid *grid, int strip);

/* A strip's drops from `left` to `right`, and perhaps a few beyond. */
DropRun grid_run(const DropGrid *grid, int strip, double left, double right);

/* Whether any drop lies within `radius` of a point. */
bool grid_has_drop_near(const DropGrid *grid, const Drop *drops, Vec2 at, double radius);

enum { CLUSTER_DROPS = 8 };

/* A few drops that lie together, and are worked on side by side. */
typedef struct {
    DropRun drops;
    DropRun near[3]; /* all that any of them may reach */
} Cluster;

typedef ARRAY(Cluster) ClusterArray;

/* Every drop is in one, in order. */
ClusterArray grid_clusters(const DropGrid *grid, Arena *arena);
