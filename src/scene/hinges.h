/* Hinged ends: where a scene has a `hinge_reach`, a stroke's first or last point within that
 * distance of another's centre line is pinned there.
 *
 * An end takes one pin, to the newest stroke in reach. Only strokes with the same role join.
 * Fixed strokes start no pin but take others', and decor never joins. A dot has one end.
 *
 * The pins come in `arena`, in scene coordinates and with no ids yet. In each, `a` is the stroke
 * whose end it is. */
#pragma once

#include "scene/scene.h"

/* Among strokes that stand where they were added and have no joints yet. As when they were
 * drawn, an end prefers the strokes that were there before its own. Otherwise two ends that meet
 * on a beam would take each other, and fall off it. */
JointArray hinges_among(Arena *arena, const Settings *settings, const StrokeArray *strokes);

typedef struct {
    const Stroke *stroke;
    Pose pose;
} PosedStroke;

/* Between `fresh`, which has its id and is in scene coordinates, and `others`, in any order: its
 * ends on them, and those of their ends on it that no pin of `document` holds yet. */
JointArray hinges_for_stroke(Arena *arena, const Scene *document, const Stroke *fresh,
                             const PosedStroke *others, size_t count);
