/* Exact soft shadows: the share of a light's disc that each point sees. */
#pragma once

#include "optics/edge_tree.h"
#include "optics/shadow_shapes.h"

/* The direct light, in `arena`: one patch for what the disc's centre sees, and a wedge behind
 * each corner that hides part of the disc. It is right within `view` and the light's reach. The
 * light must be clear of ink (see disc_clear_of_ink), and the tree built for it and that view.
 *
 * In a cloud of specks, every pair could make a wedge. So `effort` limits the runs of rays that
 * are followed; past it, the result is the mean of what a few points of the disc see. Where even
 * one point sees more edges than that, its view is sampled by evenly spaced rays. */
ShadowShapes penumbra_cast(Arena *arena, const EdgeTree *tree, Light light, Box view,
                           size_t effort);
