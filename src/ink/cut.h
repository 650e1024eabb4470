/* Cuts new ink around what is in its way. Lines are centre lines in the scene, `clearance` is how
 * far they must keep from the obstacles' ink, and results are in `arena`. */
#pragma once

#include "ink/touch.h"

typedef ARRAY(PosedShape) PosedShapeArray;

typedef struct {
    ARRAY(Vec2Array) pieces;
    Vec2Array wounds; /* where the line was cut */
} Cut;

/* The stretches of the line that keep clear, in order. A closed line is not parted where it
 * began. */
Cut ink_cut_line(Arena *arena, Vec2Array line, PosedShapeArray obstacles, double clearance);

/* The parts of what a closed line winds around that keep clear, each as a closed line. One with a
 * hole goes in to the hole and back along the same path. There are none if the line encloses
 * nothing, or is too dense a scribble to untangle. */
Cut ink_cut_fill(Arena *arena, Vec2Array line, PosedShapeArray obstacles, double clearance);

/* As much of the start of the line as `length` allows. */
Vec2Array ink_cut_short(Arena *arena, Vec2Array line, double length);
