/* The edges of all the ink, in a tree of boxes (a bounding volume hierarchy) that every light of a
 * frame shares.
 *
 * Drawings on a grid are full of corners that coincide and edges in one line. Each corner is
 * therefore pushed outwards by its own fixed amount, less than DISC_TOUCH, which leaves no such
 * ties and opens no gaps. */
#pragma once

#include "optics/light_scene.h"

/* Edge `i` runs from corner `i` to its `next`. At the end of a bare chain, the missing neighbour
 * is the corner itself. */
typedef struct {
    Vec2 at;
    uint32_t previous, next;
    Id owner;
    uint32_t point : 31; /* of its contour */
    bool bare : 1;
} Corner;

/* The corners of one contour. */
typedef struct {
    const Occluder *occluder;
    const Contour *contour;
    uint32_t first, end;
} EdgeLoop;

/* A leaf holds `edge_count` edges from `first`. A branch holds none, and its two children are
 * nodes `first` and `first` + 1. */
typedef struct {
    Vec2 center, half_size;
    uint32_t first, edge_count;
} EdgeNode;

typedef struct {
    ARRAY(Corner) corners;
    ARRAY(EdgeLoop) loops;
    ARRAY(EdgeNode) nodes; /* the root comes first; none if there are no edges */
} EdgeTree;

enum { EDGE_TREE_MAX_DEPTH = 64 };

/* Holds the occluders, of any surface, that could keep one of the lights from `view`. */
EdgeTree edge_tree_build(Arena *arena, const LightScene *light_scene, const Light *lights,
                         size_t light_count, Box view);

/* Whether that would take in this occluder: its shadow from one of the lights may fall in view. */
bool edge_tree_wants(const Occluder *occluder, const Light *lights, size_t count, Box view);
