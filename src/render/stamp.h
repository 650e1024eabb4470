/* For drawing a small picture of one thing in units of the scene, wherever it stands and however
 * it is turned. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    const DrawContext *context;
    Vec2 origin; /* in pixels */
    Vec2 turn;   /* where +x points */
    double scale;
    double seen; /* the fog darkens its colours to this share */
} Stamp;

/* A stamp with its origin at this point of the scene, for a picture `radius` across each way. */
Stamp stamp_at(const DrawContext *context, Vec2 at, double angle, double radius);

/* The same stamp with its origin moved to `at`, then turned and resized. */
Stamp stamp_within(Stamp stamp, Vec2 at, double angle, double size);

Vec2 stamp_point(Stamp stamp, Vec2 point);
Color stamp_color(Stamp stamp, Color color);

/* As draw_figure, without shading. A filled figure is closed for you. */
void stamp_figure(Stamp stamp, Figure figure);

void stamp_disc(Stamp stamp, Vec2 center, double radius, Color color);
void stamp_ring(Stamp stamp, Vec2 center, double radius, double width, Color color);
void stamp_line(Stamp stamp, Vec2 from, Vec2 to, double width, Color color);

/* About the origin. */
void stamp_arc(Stamp stamp, double radius, double start, double sweep, double width, Color color);

/* An arrowhead with its tip at the origin, pointing along +x. */
void stamp_chevron(Stamp stamp, double size, double width, Color color);

/* A four-pointed twinkle about the origin. */
void stamp_sparkle(Stamp stamp, double radius, Color color);
