/* Trials of water, for the tests and the benchmarks. */
#pragma once

#include "world/world.h"

/* A tank with walls, `width` by 720, whose left half holds water twice as deep as `depth`. */
World *pool_dam_break(double width, double depth);

/* Steps until all is at rest, and returns the seconds taken, or INFINITY past `most`. */
double pool_run_to_rest(World *world, double most);

/* The y of the surface between two x's, from the mean height of the drops above a floor at 720. */
double pool_level(const World *world, double left, double right);

/* Lets a filled box 60 px square go, above a pool 130 px deep or near its bottom. Returns how far
 * below Archimedes' line it comes to rest, px. */
double pool_float_error(double density, bool from_below);
