/* The geometry of a path or a basic shape, from its attributes. */
#pragma once

#include "formats/svg/path.h"
#include "formats/svg/tree.h"

bool svg_is_shape(const SvgElement *element);

/* Percentages are of `viewport`. An error begins with the attribute at fault. */
bool svg_read_shape(const SvgElement *element, Vec2 viewport, Path *path);

/* Leaves `length` as it is if the element has no such attribute. */
bool svg_read_length(SvgJob *job, const SvgElement *element, const char *name, double whole,
                     double *length);

/* What a percentage is of, where it is neither across nor down. */
static inline double svg_diagonal(Vec2 viewport)
{
    return vec2_length(viewport) / sqrt(2);
}
