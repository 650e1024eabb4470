/* The controls for the selection's properties, laid out in rows. */
#pragma once

#include "ui/editor/editor.h"

double property_rows_width(const Widgets *widgets);

/* Describes them from this top left corner, or with NULL only measures. Returns their height. */
double property_rows_describe(Editor *editor, const Vec2 *corner, double width);
