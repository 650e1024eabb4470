/* Which of many edges is nearest, in every direction from one point.
 *
 * Let the directions be `axis + slope * side`, for any two vectors. A ray meets a straight edge
 * after some multiple of its direction, the depth, and 1 / depth is linear in the slope. So an
 * edge is a straight line on a graph of nearness against slope, and what is seen is the upper
 * envelope of those lines. Edges may cross, touch, overlap or repeat. */
#pragma once

#include "base/vec2.h"

typedef struct {
    double from, to; /* slopes; `from` is the smaller, and they differ */
    double nearness; /* at `from` */
    double rate;     /* of nearness with slope */
} Span;

/* The slopes over which one span is the nearest. */
typedef struct {
    double from, to;
    const Span *span;
} EnvelopePiece;

typedef ARRAY(Span) SpanArray;
typedef ARRAY(EnvelopePiece) EnvelopePieceArray;

static inline Span span_between(double from, double from_nearness, double to, double to_nearness)
{
    return (Span){from, to, from_nearness, (to_nearness - from_nearness) / (to - from)};
}

static inline double span_nearness(const Span *span, double slope)
{
    return span->nearness + span->rate * (slope - span->from);
}

/* Appends the part of the edge a-b that lies between the slopes `low` and `high`, if there is
 * one. The eye is at the origin and looks along +x, so a point has slope y / x and nearness
 * 1 / x. Either side of the edge counts, but an edge in line with the eye does not. */
void envelope_add_edge(Arena *arena, SpanArray *spans, Vec2 a, Vec2 b, double low, double high);

/* The nearest span at every slope, in rising order, with gaps where there is none. The result
 * points into `spans`. It is quickest when neighbouring spans come in rising order. */
EnvelopePieceArray envelope_find(Arena *arena, const Span *spans, size_t count);
