/* The edges of a light scene as bent light meets them: each with what it does to a ray, and with
 * the normals of the smooth curve that it is part of. Every light of a frame shares them. */
#pragma once

#include "optics/bundle.h"
#include "optics/edge_tree.h"
#include "optics/sweep.h"

typedef enum {
    FACET_INK,
    FACET_FLAT_MIRROR,
    FACET_CURVED_MIRROR,
    FACET_TINT,
    FACET_LENS
} FacetKind;

typedef struct {
    const Occluder *occluder;
    FacetKind kind;
    uint32_t side;  /* facets with no corner between them have the same */
    Vec2 normal;    /* its own, outwards */
    Vec2 smooth[2]; /* the curve's, at its two ends */
    double along;   /* from the start of its contour */
    double length;
    double circuit; /* the length of its contour, if that is closed, or else INFINITY */
} Facet;

typedef struct {
    const LightScene *light_scene;
    EdgeTree tree;
    const Facet *all; /* one for each corner of the tree */
} Facets;

/* A place on a facet. */
typedef struct {
    uint32_t facet; /* or NO_CORNER, for nowhere */
    double share;   /* of the way along it */
} Spot;

/* What rays pass through without meeting. */
typedef struct {
    Id carrier;
    const Crossed *tinted; /* glass that only tints does so once */
} Unseen;

/* Holds all that is within the lights' reach. */
Facets facets_build(Arena *arena, const LightScene *light_scene, const Light *lights, size_t count);

bool facets_leaf_is_unseen(const Facets *facets, const EdgeNode *leaf, Unseen unseen);

/* The first facet within `*distance` of `from`, other than the one that the ray `leaves`. If
 * there is one, `*distance` becomes the distance to it. */
Spot facets_cast(const Facets *facets, Vec2 from, Vec2 heading, uint32_t leaves, Unseen unseen,
                 double *distance);

/* Whether a spot is on ink or a mirror. */
static inline bool facets_stop_light_at(const Facets *facets, Spot spot)
{
    return spot.facet != NO_CORNER && facets->all[spot.facet].occluder->surface != SURFACE_GLASS;
}

Vec2 facets_point(const Facets *facets, Spot spot);
Vec2 facets_smooth_normal(const Facets *facets, Spot spot);

/* The rest take two spots on one contour, and go the shorter way from one to the other. */
Spot facets_halfway(const Facets *facets, Spot a, Spot b);

/* The radians through which the smooth normal turns on the way, to and fro. It is INFINITY if the
 * contour strays from the straight line by more than `slack`. */
double facets_bend_between(const Facets *facets, Spot a, Spot b, double slack);
