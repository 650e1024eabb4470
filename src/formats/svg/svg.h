/* SVG drawings, as loose strokes in their own colours. docs/import-export.md says what is read. */
#pragma once

#include "formats/file.h"
#include "scene/scene.h"

/* How long the longer side of the drawing's ink may be, in px. It is scaled to suit. */
typedef struct {
    double least, most;
} SvgFit;

#define SVG_OWN_SIZE ((SvgFit){0, INFINITY})

/* A valid scene that is the size of the page, in `arena`. The
 * error and the warning have no name in front. */
bool svg_read(Arena *arena, Bytes text, SvgFit fit, Scene *scene, Warnings *warnings, Error *error);
