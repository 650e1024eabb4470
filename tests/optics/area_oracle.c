#include "area_oracle.h"

#include "support/sketch.h"

typedef long double Real;
typedef ARRAY(Real) RealArray;

static const Real HALF_TURN = 3.14159265358979323846264338327950288L;

/* From (x, y), which is measured from the eye, along (dx, dy). */
typedef struct {
    Real x, y, dx, dy;
    bool bounds, solid;
} Line;

typedef ARRAY(Line) LineArray;

static Line line_between(Vec2 eye, Vec2 a, Vec2 b)
{
    return (Line){.x = (Real)a.x - eye.x,
                  .y = (Real)a.y - eye.y,
                  .dx = (Real)b.x - a.x,
                  .dy = (Real)b.y - a.y};
}

static LineArray gather_lines(Arena *arena, const LightScene *light_scene, Viewpoint viewpoint)
{
    LineArray lines = {0};
    const OccluderEdgeArray edges = occluder_edges(arena, light_scene);
    ARRAY_EACH (const OccluderEdge, edge, edges) {
        if (edge->occluder->id != viewpoint.ignores &&
            (edge->occluder->surface != SURFACE_GLASS || viewpoint.glass_blocks)) {
            Line line = line_between(viewpoint.from, edge->ends.a, edge->ends.b);
            line.solid = !edge->bare;
            ARENA_PUSH(arena, lines, line);
        }
    }
    const Box box = light_scene->bounds;
    const Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (size_t i = 0; i < 4; i++) {
        Line line = line_between(viewpoint.from, corners[i], corners[(i + 1) % 4]);
        line.bounds = true;
        ARENA_PUSH(arena, lines, line);
    }
    return lines;
}

static Real angle_after(Real start, Real x, Real y)
{
    return fmodl(fmodl(atan2l(y, x) - start, 2 * HALF_TURN) + 2 * HALF_TURN, 2 * HALF_TURN);
}

static RealArray gather_cuts(Arena *arena, LineArray lines, Real start)
{
    RealArray cuts = {0};
    ARRAY_EACH (const Line, a, lines) {
        ARENA_PUSH(arena, cuts, angle_after(start, a->x, a->y));
        ARENA_PUSH(arena, cuts, angle_after(start, a->x + a->dx, a->y + a->dy));
        for (const Line *b = lines.items; b < a; b++) {
            const Real across = a->dx * b->dy - a->dy * b->dx;
            const Real along_a = (b->x - a->x) * b->dy - (b->y - a->y) * b->dx;
            const Real along_b = (b->x - a->x) * a->dy - (b->y - a->y) * a->dx;
            const Real s = across != 0 ? along_a / across : -1;
            if (s > 0 && s < 1 && along_b / across >= 0 && along_b / across <= 1) {
                ARENA_PUSH(arena, cuts, angle_after(start, a->x + s * a->dx, a->y + s * a->dy));
            }
        }
    }
    return cuts;
}

/* The triangle between the eye and a line, from one angle to another. */
static Real triangle(const Line *line, Real from, Real to)
{
    if (line == NULL) {
        return 0;
    }
    const Real moment = line->x * line->dy - line->y * line->dx;
    return moment / (cosl(from) * line->dy - sinl(from) * line->dx) * moment /
           (cosl(to) * line->dy - sinl(to) * line->dx) * sinl(to - from) / 2;
}

static Real slice_area(LineArray lines, Real from, Real to)
{
    const Real x = cosl((from + to) / 2);
    const Real y = sinl((from + to) / 2);
    const Line *entry = NULL;
    const Line *end = NULL;
    Real entry_distance = 0;
    Real end_distance = INFINITY;
    int solids_around = 0;
    bool crosses_bounds = false;
    ARRAY_EACH (const Line, line, lines) {
        const Real across = x * line->dy - y * line->dx;
        const Real moment = line->x * line->dy - line->y * line->dx;
        const Real share = across != 0 ? (line->x * y - line->y * x) / across : -1;
        if (share < 0 || share > 1 || fabsl(moment) < 1e-9L * hypotl(line->dx, line->dy) ||
            moment / across < 0) {
            continue;
        }
        solids_around += line->solid ? (across > 0 ? 1 : -1) : 0;
        crosses_bounds = crosses_bounds || (line->bounds && across > 0);
        if (line->bounds && across < 0) {
            entry = line;
            entry_distance = moment / across;
        } else if (moment / across < end_distance) {
            end = line;
            end_distance = moment / across;
        }
    }
    return crosses_bounds && solids_around <= 0 && entry_distance < end_distance
               ? triangle(end, from, to) - triangle(entry, from, to)
               : 0;
}

static int compare_reals(const void *first, const void *second)
{
    const Real a = *(const Real *)first;
    const Real b = *(const Real *)second;
    return (a > b) - (a < b);
}

double area_oracle(Arena *arena, const LightScene *light_scene, Viewpoint viewpoint)
{
    const Real spread = viewpoint.spread * HALF_TURN / 180;
    const Real start = viewpoint.direction * HALF_TURN / 180 - spread / 2;
    const LineArray lines = gather_lines(arena, light_scene, viewpoint);
    RealArray cuts = gather_cuts(arena, lines, start);
    ARENA_PUSH(arena, cuts, spread);
    qsort(cuts.items, cuts.count, sizeof *cuts.items, compare_reals);
    Real area = 0;
    Real done = 0;
    for (size_t i = 0; i < cuts.count && cuts.items[i] <= spread; i++) {
        if (cuts.items[i] > done + 1e-15L) {
            area += slice_area(lines, start + done, start + cuts.items[i]);
            done = cuts.items[i];
        }
    }
    return (double)area;
}
