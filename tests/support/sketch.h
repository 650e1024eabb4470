/* Builds light scenes for optics out of real strokes, with no scene or world. */
#pragma once

#include "base/random.h"
#include "ink/shape.h"
#include "optics/clip.h"
#include "optics/light_scene.h"

/* A zeroed Sketch is empty. Strokes get the ids 1, 2, 3 and so on. */
typedef struct {
    ARRAY(InkShape *) shapes;
    ARRAY(Occluder) occluders;
    Arena arena; /* for the caller's use, and freed with the rest */
} Sketch;

/* Each returns the new occluder, which is opaque, for changing before the next is added. */
Occluder *sketch_stroke(Sketch *sketch, const Vec2 *points, size_t count, double width,
                        bool filled);
Occluder *sketch_line(Sketch *sketch, Vec2 a, Vec2 b, double width);

/* A wandering stroke of `segments` steps, each `step` long, turned and placed at random. */
Occluder *sketch_scribble(Sketch *sketch, Random *random, Box within, size_t segments, double step,
                          double width);

/* The same with sharp corners, so that a mirror of it is flat between them. */
Occluder *sketch_zigzag(Sketch *sketch, Random *random, Box within, size_t segments, double step,
                        double width);

Occluder *sketch_disc(Sketch *sketch, Vec2 center, double radius);

/* Turns an occluder into clear glass, and returns it. */
Occluder *sketch_make_lens(Occluder *occluder, double index, double dispersion);

/* Its bounds are 1280 by 720. */
LightScene sketch_light_scene(const Sketch *sketch);

void sketch_free(Sketch *sketch);

typedef struct {
    Segment ends; /* in the scene */
    bool bare;
    Surface surface;
    const Occluder *occluder;
} OccluderEdge;

typedef ARRAY(OccluderEdge) OccluderEdgeArray;

/* Every edge of a light scene, for methods that try them all. */
OccluderEdgeArray occluder_edges(Arena *arena, const LightScene *light_scene);

Vec2 random_point(Random *random, Box within);
