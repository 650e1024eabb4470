/* How an element is painted, from its attributes, the style sheets and what it inherits. */
#pragma once

#include "base/color.h"
#include "formats/svg/css.h"

typedef struct {
    Color color;     /* with its alpha, which is 0 for none */
    bool is_current; /* "currentColor": it is whatever the `color` property is where it is used */
    double opacity;
} Paint;

typedef struct {
    Paint fill, stroke;
    Color color;
    double stroke_width;
    bool even_odd;
    bool invisible;
    bool width_is_absolute; /* no transform scales it */
    bool undisplayed;       /* nor is anything inside it */
    double opacity;         /* of the element, and all the groups around it */
    Paint stop;             /* of a gradient's stop */
} Style;

typedef struct {
    SvgJob *job;
    const SvgTree *tree;
    CssRuleArray rules;
} Stylist;

Style svg_initial_style(void);

/* Turns the parent's style into the element's. A percentage is of `diagonal`. */
bool svg_style_element(const Stylist *stylist, const SvgElement *element, double diagonal,
                       Style *style);

/* The solid colour that stands for one of a style's paints, or 0 if it does not show. */
Color svg_paint_color(SvgJob *job, const Style *style, Paint paint);
