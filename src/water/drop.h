/* A drop: the particle of smoothed-particle hydrodynamics (SPH), which stands for a little water.
 */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

/* The water that one drop stands for, px^2, and what that weighs, kg. */
#define DROP_AREA 36.0
#define DROP_MASS (0.01 * DROP_AREA)

/* At rest, drops pack like a honeycomb: this far apart, in rows this far apart. */
#define DROP_SPACING 6.4474
#define DROP_ROW_SPACING 5.5836

/* The smoothing length: drops nearer than this feel each other, px. */
#define DROP_REACH 16.2

enum { MOST_DROPS = 20000 };

/* Water is stepped eight times a tick. */
enum { WATER_STEPS_PER_SECOND = 480 };
#define WATER_STEP (1.0 / WATER_STEPS_PER_SECOND)

typedef struct {
    float x, y, vx, vy;
    uint32_t serial; /* the owner's name for it, since drops change places in their array */
} Drop;

typedef ARRAY(Drop) DropArray;

static inline Vec2 drop_at(const Drop *drop)
{
    return vec2(drop->x, drop->y);
}

static inline Vec2 drop_velocity(const Drop *drop)
{
    return vec2(drop->vx, drop->vy);
}

static inline Drop drop_make(Vec2 at, Vec2 velocity, uint32_t serial)
{
    return (Drop){(float)at.x, (float)at.y, (float)velocity.x, (float)velocity.y, serial};
}
