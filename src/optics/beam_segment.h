/* A bundle of rays on its way from one surface to the next, and the edges that stand in its way.
 * Everything here is in the beam's frame. */
#pragma once

#include "optics/beam.h"
#include "optics/light_scene.h"
#include "optics/queue.h"

typedef struct {
    BeamFrame frame;
    Bundle bundle;
    HalfPlane window; /* the side of the last surface that the rays are now on; of unit normal */
    double start;     /* no ray leaves that surface at a lesser x */
    Rgb tint;
    int bounces;
    const Crossed *crossed; /* since the last mirror */
} BeamSegment;

static inline bool beam_segment_is_direct(const BeamSegment *segment)
{
    return segment->bounces == 0 && segment->crossed == NULL;
}

/* The work of trying a bundle against some edges or circles. Most bundles take one step for each.
 */
static inline size_t beam_segment_steps(Bundle bundle, size_t things)
{
    return things * (1 + bundle.count / 8);
}

/* An occluder's bounding circle, in the scene. */
typedef struct {
    const Occluder *occluder;
    Vec2 center;
    double radius;
} Obstacle;

typedef ARRAY(Obstacle) ObstacleArray;

/* One side of an edge. It stops the rays that pass at a greater y than `a` and a lesser than `b`.
 */
typedef struct {
    Segment ends;
    double near; /* the lesser x of its ends */
    const Occluder *occluder;
    const Contour *contour;
    size_t edge;
} Face;

/* The faces in a segment's way, from near to far. An occluder is only taken apart when the rays get
 * as far as its circle, so ink that is hidden costs little. */
typedef struct {
    Arena *scratch;
    const BeamSegment *segment;
    Range slopes;
    Queue obstacles, waiting;
    ARRAY(const Face *) faces;
    double last_optic; /* no mirror or glass lies at a greater x */
    size_t steps;      /* taken so far */
} FaceQueue;

FaceQueue face_queue_create(Arena *scratch, const BeamSegment *segment, ObstacleArray obstacles);

/* Face number `index`, or NULL if it and all later ones lie beyond `limit`. Each index must be
 * at most one more than that of a face already returned. */
const Face *face_queue_at(FaceQueue *face_queue, size_t index, double limit);
