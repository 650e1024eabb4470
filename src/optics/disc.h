/* A light is a glowing disc, every point of which shines through the same cone of directions. */
#pragma once

#include "optics/light_scene.h"

/* The sun's disc, from rim to rim, in degrees. */
#define SUN_WIDTH 3.6

/* Ink this near to a point touches it. Casting moves outlines and lights by less. */
#define DISC_TOUCH 0.01

/* The light as it really shines. Nearer to ink than its radius, it shrinks until its disc is clear
 * and dims in proportion; inside ink it is black. Its carrier does not count, unless that is a
 * lens. A lens shrinks a lamp that is outside it, but dims none. A parallel lamp has no disc. */
Light disc_clear_of_ink(const LightScene *light_scene, Light light);

/* The share of a disc that lies beyond a line `offset` radii from its centre, from -1 to 1. */
double disc_share_beyond(double offset);

/* The share of a light's disc whose cones hold `point`, which is inside the disc. */
double disc_share_within(const Light *light, Vec2 point);

/* Point `index` of `count` that each stand for an equal area of the unit disc. */
Vec2 disc_seed(size_t index, size_t count);

/* The sun as a white light of strength 1, so far off that its rays cross `bounds` in parallel. */
Light disc_of_sun(Sun sun, Box bounds);
