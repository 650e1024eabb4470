/* What the tools draw over the scene. Places are in the scene; these convert them to pixels. */
#pragma once

#include "ui/editor/editor.h"
#include "world/placement/placement.h"

Vec2 preview_point(const Editor *editor, Vec2 at);

/* A length in the scene, in the interface's units. */
double preview_units(const Editor *editor, double length);

/* Pale by night and dark by day. */
Color preview_ink(const Editor *editor, double opacity);

/* A thin dashed line: a guide, or ink that will not be laid. */
void preview_guide(Editor *editor, const Vec2 *points, size_t count);
void preview_box(Editor *editor, Box box);

/* The strokes, ropes and pins of a plan, and a sign at each weld, hinge and cut. */
void preview_placement(Editor *editor, const Placement *placement);

/* A ring around a small thing, whose radius is given in the scene. */
void preview_ring(Editor *editor, Vec2 at, double radius, Color color);

/* A red ring around each motor that cannot turn, and another where its machine is blocked. */
void preview_stalls(Editor *editor);

/* A wash over a stroke that is in play. */
void preview_highlight(Editor *editor, const FrameStroke *stroke, Color color);

/* An outline, a wash or a ring, as suits any item that is in play. */
void preview_item(Editor *editor, Id id, Color color);

/* An icon on a dark disc, at a pixel. */
void preview_badge(Editor *editor, Vec2 pixel, Icon icon, Color color);
