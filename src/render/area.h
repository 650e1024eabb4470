/* What the items that cover a rectangle share. None has a tint, which would read as shadow. */
#pragma once

#include "render/draw_context.h"

enum { AREA_CORNER_POINTS = 7, AREA_EDGE_POINTS = 4 * AREA_CORNER_POINTS + 1 };

/* Pale by night and dark by day. */
Color area_color(const DrawContext *context);

/* AREA_EDGE_POINTS points clockwise round a box with rounded corners, ending where they began. */
void area_edge(Box box, double radius, Vec2 *points);
