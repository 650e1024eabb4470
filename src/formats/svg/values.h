/* SVG's numbers, lengths and transforms. Each svg_scan_ function steps over spaces and a comma, and
 * then over its value; or it is false and stays put. */
#pragma once

#include "base/box.h"

/* Takes (x, y) to origin + x * across + y * down. */
typedef struct {
    Vec2 across, down, origin;
} Matrix;

static inline Matrix matrix_scaling(Vec2 scale, Vec2 origin)
{
    return (Matrix){{scale.x, 0}, {0, scale.y}, origin};
}

static inline Vec2 matrix_apply(Matrix matrix, Vec2 point)
{
    return vec2_along(vec2_along(matrix.origin, matrix.across, point.x), matrix.down, point.y);
}

/* Does `inner`, and then `outer`. */
Matrix matrix_within(Matrix outer, Matrix inner);

/* By how much it stretches a length, taking one direction with another. */
double matrix_mean_scale(Matrix matrix);

bool svg_scan_number(const char **text, double *number);
bool svg_scan_point(const char **text, Vec2 *point);

/* 0 or 1, which needs no space after it. */
bool svg_scan_flag(const char **text, bool *flag);

/* The whole text, in px. A percentage is of `whole`. */
bool svg_length(const char *text, double whole, double *length);

/* A list such as "translate(4 5) rotate(30)". */
bool svg_transform(const char *text, Matrix *matrix);

/* Fits the `viewBox` into `viewport` as a `preserveAspectRatio`, which may be NULL, says. */
Matrix svg_fit(Box view_box, Box viewport, const char *aspect);
