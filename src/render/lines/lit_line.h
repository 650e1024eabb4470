/* A line of the scene as it lies in the picture, with the light that it picks up on the way. Only
 * the parts in view are sampled, so a long line costs no more when zoomed in on. */
#pragma once

#include "render/draw_context.h"

/* Colours are blended this many to a sample, so that each spans about a pixel. */
enum { COLORS_PER_SAMPLE = 4 };

/* It all lives in the context's scratch memory. */
typedef struct {
    Vec2 *points;  /* in pixels, with more added where the line enters and leaves the view */
    float *places; /* as a Shading wants them; they stand still where the line is out of view */
    size_t count;
    double half_width;     /* in pixels */
    double visible_length; /* likewise */
    LightSample *samples;  /* evenly spaced from end to end of what is in view; at least two */
    size_t sample_count;
    LightSample mean;
} LitLine;

LitLine lit_line_of(const DrawContext *context, const Vec2 *line, size_t count, Transform transform,
                    double half_width);

/* A point on the line, and the way that the line runs there. */
typedef struct {
    Vec2 at, direction;
    LightSample light;
} LitPoint;

typedef ARRAY(LitPoint) LitPointArray;

/* Points in view, `period` pixels apart from half a period along. In a crowded scene, there may
 * be fewer and further apart. */
LitPointArray lit_line_spaced_points(const DrawContext *context, const LitLine *lit_line,
                                     double period);
