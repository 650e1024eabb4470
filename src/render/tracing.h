/* A line of the scene as it lies in the picture, with the light that it picks up on the way. Only
 * the parts in view are sampled, so a long line costs no more when zoomed in on. */
#pragma once

#include "render/sheet.h"

/* Colours are blended this many to a sample, so that each spans about a pixel. */
enum { COLORS_PER_SAMPLE = 4 };

/* It all lives in the sheet's scratch memory. */
typedef struct {
    Vec2 *points;  /* in pixels, with more added where the line enters and leaves the view */
    float *places; /* as a Shading wants them; they stand still where the line is out of view */
    size_t count;
    double half_width;     /* in pixels */
    double visible_length; /* likewise */
    LightSample *samples;  /* evenly spaced from end to end of what is in view; at least two */
    size_t sample_count;
    LightSample mean;
} Tracing;

Tracing tracing_of(const Sheet *sheet, const Vec2 *line, size_t count, Transform transform,
                   double half_width);

/* A point on the line, and the way that the line runs there. */
typedef struct {
    Vec2 at, direction;
    LightSample light;
} Station;

typedef ARRAY(Station) StationArray;

/* Stations in view, `period` pixels apart from half a period along. In a crowded scene, there may
 * be fewer and further apart. */
StationArray tracing_stations(const Sheet *sheet, const Tracing *tracing, double period);
