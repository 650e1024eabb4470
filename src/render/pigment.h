/* The colour that ink shows in a given light. By night it is pale and takes on the lamps' colours;
 * by day it is dark. Either way it stands out from a sky in shadow. */
#pragma once

#include "render/tracing.h"

typedef enum {
    PIGMENT_INK,
    PIGMENT_DYED,   /* ink with a colour of its own, which light brightens but does not drown */
    PIGMENT_GROUND, /* the ground's edge */
    PIGMENT_GLOSS   /* the edge of glass or a mirror: its own colour at every hour */
} PigmentKind;

typedef struct {
    PigmentKind kind;
    Color night, day; /* unlit */
    double day_ink;   /* as in a Frame */
    double alpha;
} Pigment;

/* Ink of a stroke's `color`, which may be NO_COLOR. */
Pigment pigment_of_ink(const Frame *frame, Color color);
Pigment pigment_of_ground(const Frame *frame, Color color);
Pigment pigment_of_gloss(Color color);

Color pigment_lit(const Pigment *pigment, LightSample light);

/* Its colours all along a line, in the sheet's scratch memory. */
Shading pigment_along(const Pigment *pigment, const Sheet *sheet, const Tracing *tracing);
