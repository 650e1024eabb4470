/* Flattens lines, Bézier curves and arcs into polylines in the scene. */
#pragma once

#include "base/outline.h"
#include "formats/svg/job.h"
#include "formats/svg/values.h"

typedef struct {
    size_t first, count; /* among Path.points; a closed one does not repeat its first */
    bool closed;
} Subpath;

/* Give it the job, the transform and an arena, and zero the rest. What it is told is in the
 * element's own coordinates. */
typedef struct {
    SvgJob *job;
    Matrix to_scene;
    Arena *arena;
    Vec2Array points;
    ARRAY(Subpath) subpaths;
    Vec2 start, at; /* of the subpath, and of the pen */
    bool drawing;   /* the last subpath is still open */
    bool failed;    /* it went past a limit: the job has the error, and the rest is ignored */
} Path;

void path_move(Path *path, Vec2 to);
void path_line(Path *path, Vec2 to);
void path_cubic(Path *path, Vec2 first_control, Vec2 second_control, Vec2 to);

/* Part of an ellipse whose axes are turned by `angle` degrees, as SVG's command A has it. */
void path_arc(Path *path, Vec2 radii, double angle, bool large, bool clockwise, Vec2 to);

void path_close(Path *path);
