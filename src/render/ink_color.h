/* The colour that ink shows in a given light. By night it is pale and takes on the lamps' colours;
 * by day it is dark. Either way it stands out from a sky in shadow. */
#pragma once

#include "render/lines/lit_line.h"

typedef enum {
    INK_COLOR_PLAIN,
    INK_COLOR_DYED,   /* ink with a colour of its own, which light brightens but does not drown */
    INK_COLOR_GROUND, /* the ground's edge */
    INK_COLOR_GLOSS   /* the edge of glass or a mirror: its own colour at every hour */
} InkColorKind;

typedef struct {
    InkColorKind kind;
    Color night, day; /* unlit */
    double day_ink;   /* as in a Frame */
    double alpha;
} InkColor;

/* Ink of a stroke's `color`, which may be NO_COLOR. */
InkColor ink_color_of_stroke(const Frame *frame, Color color);
InkColor ink_color_of_ground(const Frame *frame, Color color);
InkColor ink_color_of_gloss(Color color);

Color ink_color_lit(const InkColor *ink_color, LightSample light);

/* Its colours all along a line, in the context's scratch memory. */
Shading ink_color_along(const InkColor *ink_color, const DrawContext *context,
                        const LitLine *lit_line);
