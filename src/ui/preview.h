/* What the tools draw over the scene. Places are in the scene; these convert them to pixels. */
#pragma once

#include "ui/ui.h"
#include "world/placement/placement.h"

Vec2 preview_point(const Ui *ui, Vec2 at);

/* A length in the scene, in the interface's units. */
double preview_units(const Ui *ui, double length);

/* Pale by night and dark by day. */
Color preview_ink(const Ui *ui, double opacity);

/* A thin dashed line: a guide, or ink that will not be laid. */
void preview_guide(Ui *ui, const Vec2 *points, size_t count);
void preview_box(Ui *ui, Box box);

/* The strokes, ropes and pins of a plan, and a sign at each weld, hinge and cut. */
void preview_placement(Ui *ui, const Placement *placement);

/* A ring around a small thing, whose radius is given in the scene. */
void preview_ring(Ui *ui, Vec2 at, double radius, Color color);

/* A wash over a stroke that is in play. */
void preview_highlight(Ui *ui, const FrameStroke *stroke, Color color);

/* An icon on a dark disc, at a pixel. */
void preview_badge(Ui *ui, Vec2 pixel, Icon icon, Color color);
