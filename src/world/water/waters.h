/* A world's water: where it comes from and goes to, and how it follows the ink. The drops
 * themselves are in the live set, and so rewind with it. */
#pragma once

#include "world/live_set.h"
#include "world/world.h"

/* What does not rewind. Zeroed, it holds no memory. */
typedef struct {
    uint32_t numbered; /* drops so far, apart from the scene's own, which have the lowest serials */
    uint32_t pours;    /* ticks of pouring by hand, which go on while the world is paused */
    InkShape *walls;
    Vec2 walls_size;
    WaterSurface surface; /* in `surface_memory`, of the water at `surface_version` */
    uint64_t surface_version;
    Arena surface_memory;
} Waters;

/* A drop's serial number has this bit if the player put it there. */
#define POURED_BY_HAND 0x80000000U

void waters_free(Waters *waters);

/* The ink as it stands, in `arena`. It lasts until the world next changes. */
BarrierArray waters_barriers(World *world, const LiveSet *live, Arena *arena);

/* Gives serial numbers to the drops from index `first` on. */
void waters_number(World *world, size_t first, uint32_t flags);

/* Each lays out the scene's own water. At a restart, what the player has poured stays, and the
 * taps' is gone. */
void waters_start(World *world);
void waters_restart(World *world);

/* One tick of the taps. Returns whether any is running. */
bool waters_run_taps(World *world);

/* Takes away the drops that have left the scene. */
void waters_drain(World *world);

/* The ink that lies in or beside the water, for telling afterwards what an input did to it. */
typedef struct {
    Id id;
    Pose pose;
    Vec2 centroid; /* with the next two, enough to tell that its shape has changed */
    double area, gyration;
} BedStroke;

typedef struct {
    ARRAY(BedStroke) strokes;
    Vec2 gravity, size;
    bool walls;
} WaterBed;

WaterBed waters_bed(World *world);

/* Wakes the water if its bed has changed, and parts it where ink has come. */
void waters_follow_bed(World *world, const WaterBed *before);

/* The surface now; or, with `live` blended, `share` of the way through the last tick. */
const WaterSurface *waters_surface(World *world);
const WaterSurface *waters_surface_between(World *world, const LiveSet *live, double share,
                                           Arena *arena);

/* For saving: the water as it stands, and the scene's `home_water`. */
SceneWater waters_bake(const World *world, Arena *arena);
SceneWater waters_bake_home(World *world, Arena *arena);
