#include "ink/simplify.h"

#include "base/segment.h"
#include "ink/thin.h"

/* Lengths here are in steps of the pointer. */

/* Samples nearer than this add only noise. */
static const double LEAST_SPACING = 0.75;

/* Samples further apart get others between them, or smoothing would shrink a fast stroke. */
static const double WIDEST_SPACING = 2;

/* A click that slips this far is still a dot. */
static const double DOT_REACH = 1.5;

/* Rounding to whole pixels can put a sample of a straight line 1.42 from its chord. */
static const double STRAIGHT_TOLERANCE = 1.6;

/* Leaves a circle of radius 100 about 40 sides. */
static const double CURVE_TOLERANCE = 0.5;

/* A corner is judged over arms this long, which is enough to see past a staircase of pixels. */
static const double CORNER_ARM = 7;

/* A turn of 55 degrees is a corner. Over those arms, a circle of radius 10 turns by less. */
static const double CORNER_COSINE = 0.57;

/* No screen is large enough for a jump of the pointer to need more. */
enum { MOST_DIVISIONS = 4096 };

enum { SMOOTHING_PASSES = 2 };

static bool is_corner(Vec2 before, Vec2 at, Vec2 after)
{
    return vec2_dot(vec2_unit(vec2_sub(at, before)), vec2_unit(vec2_sub(after, at))) <
           CORNER_COSINE;
}

/* Of the circle through a point and its neighbours, positive clockwise; 0 at a corner. */
static double curvature_at(const Vec2 *point)
{
    if (is_corner(point[-1], point[0], point[1])) {
        return 0;
    }
    const double sine = vec2_cross(vec2_unit(vec2_sub(point[0], point[-1])),
                                   vec2_unit(vec2_sub(point[1], point[0])));
    return 2 * sine / vec2_distance(point[-1], point[1]);
}

/* How the hand was curving between sample `index` and the next: the gentler of the two nearest
 * bends, if they agree. A lone bend between straight runs therefore rounds neither of them. */
static double curvature_after(Vec2Array samples, size_t index)
{
    if (samples.count < 4) {
        return 0;
    }
    const size_t first = index < 1 ? 1 : (index > samples.count - 3 ? samples.count - 3 : index);
    const double a = curvature_at(&samples.items[first]);
    const double b = curvature_at(&samples.items[first + 1]);
    const bool alike = a * b > 0;
    const double length = vec2_distance(samples.items[index], samples.items[index + 1]);
    return alike ? copysign(lesser(lesser(fabs(a), fabs(b)), 1 / length), a) : 0;
}

static Vec2Array fill_gaps(Arena *arena, Vec2Array samples, double pixel)
{
    Vec2Array dense = {0};
    for (size_t i = 0; i + 1 < samples.count; i++) {
        const Vec2 chord = vec2_sub(samples.items[i + 1], samples.items[i]);
        const double length = vec2_length(chord);
        const int pieces = (int)lesser(ceil(length / (WIDEST_SPACING * pixel)), MOST_DIVISIONS);
        const double bulge = pieces > 1 ? curvature_after(samples, i) * length / 2 : 0;
        for (int piece = 0; piece < pieces; piece++) {
            const double share = (double)piece / pieces;
            ARENA_PUSH(arena, dense,
                       vec2_along(vec2_along(samples.items[i], chord, share),
                                  vec2_perpendicular(chord), bulge * share * (share - 1)));
        }
    }
    ARENA_PUSH(arena, dense, samples.items[samples.count - 1]);
    return dense;
}

/* The point `arm` along the line from point `index`, backwards if `way` is -1. False if the line
 * ends first. */
static bool reach_along(Vec2Array line, size_t index, ptrdiff_t way, double arm, Vec2 *reached)
{
    const Vec2 *end = way < 0 ? line.items : line.items + line.count - 1;
    for (const Vec2 *point = line.items + index; point != end; point += way) {
        const double step = vec2_distance(*point, point[way]);
        if (step >= arm) {
            *reached = vec2_lerp(*point, point[way], arm / step);
            return true;
        }
        arm -= step;
    }
    return false;
}

/* How far the point stands out from the ends of its arms, or 0 if it is no corner. */
static double sharpness_at(Vec2Array line, size_t index, double arm)
{
    Vec2 before;
    Vec2 after;
    if (!reach_along(line, index, -1, arm, &before) || !reach_along(line, index, 1, arm, &after) ||
        !is_corner(before, line.items[index], after)) {
        return 0;
    }
    return segment_distance(before, after, line.items[index]);
}

/* The sharpest point of the first corner from `*scan` on, or else the last point. Moves `*scan`
 * past that corner. */
static size_t next_corner(Vec2Array line, size_t *scan, double arm)
{
    size_t corner = line.count - 1;
    double sharpest = 0;
    for (; *scan < line.count; ++*scan) {
        const double sharpness = sharpness_at(line, *scan, arm);
        if (sharpest > 0 && vec2_distance(line.items[corner], line.items[*scan]) > arm / 2) {
            break;
        }
        if (sharpness > sharpest) {
            sharpest = sharpness;
            corner = *scan;
        }
    }
    return corner;
}

static void smooth(Vec2 *points, size_t count)
{
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        Vec2 before = points[0];
        for (size_t i = 1; i + 1 < count; i++) {
            const Vec2 between = vec2_lerp(before, points[i + 1], 0.5);
            before = points[i];
            points[i] = vec2_lerp(points[i], between, 0.5);
        }
    }
}

/* Appends what is needed of a run from one corner to the next, apart from its first point. */
static void add_run(Arena *arena, Vec2Array *line, const Vec2 *points, size_t count, double pixel)
{
    Vec2 *run = ARENA_COPY(arena, points, count);
    smooth(run, count);
    Vec2Array kept = ink_thin(arena, run, count, STRAIGHT_TOLERANCE * pixel);
    if (kept.count > 2) {
        kept = ink_thin(arena, run, count, CURVE_TOLERANCE * pixel);
    }
    for (size_t i = 1; i < kept.count; i++) {
        ARENA_PUSH(arena, *line, kept.items[i]);
    }
}

Vec2Array ink_simplify(Arena *arena, const Vec2 *samples, size_t count, double pixel)
{
    Vec2Array line = {0};
    ARENA_PUSH(arena, line, samples[0]);
    if (ink_space_out(arena, samples, count, DOT_REACH * pixel).count == 1) {
        return line;
    }
    const Vec2Array spaced = ink_space_out(arena, samples, count, LEAST_SPACING * pixel);
    spaced.items[spaced.count - 1] = samples[count - 1];
    const Vec2Array dense = fill_gaps(arena, spaced, pixel);
    for (size_t first = 0, scan = 1; first + 1 < dense.count;) {
        const size_t corner = next_corner(dense, &scan, CORNER_ARM * pixel);
        add_run(arena, &line, dense.items + first, corner - first + 1, pixel);
        first = corner;
    }
    return line;
}
