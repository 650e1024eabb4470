/* Walks a drawing's elements in the order in which they are painted, and makes their strokes. */
#pragma once

#include "formats/svg/tree.h"
#include "formats/svg/values.h"
#include "scene/items.h"

/* False if it has none, or one of no size. */
bool svg_view_box(const SvgElement *element, Box *box);

/* The root is laid out on a page of this size, which is then scaled. The strokes are in `arena`,
 * numbered from 1. */
bool svg_walk(SvgJob *job, const SvgTree *tree, Vec2 page, double scale, Arena *arena,
              StrokeArray *strokes);
