#include "formats/svg/path.h"

#include "scene/limits.h"

/* How far a polyline may stray from its curve, in px. */
static const double TOLERANCE = 0.1;

/* Filling costs the square of this, at worst. */
enum { MOST_SUBPATHS = 5000 };

static bool check_room(Path *path, Vec2 point)
{
    Error *error = path->job->error;
    if (!(fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE)) {
        return FAIL(error, "a point is past the limit: each must be within ±%d px",
                    LIMIT_COORDINATE);
    }
    if (path->subpaths.count > MOST_SUBPATHS) {
        return FAIL(error, "more than the limit of %d subpaths in a path", MOST_SUBPATHS);
    }
    return (path->points.count < LIMIT_POINTS ||
            FAIL(error, "more than the limit of %d points", LIMIT_POINTS)) &&
           svg_spend(path->job, 30);
}

static void add_point(Path *path, Vec2 own)
{
    const Vec2 point = matrix_apply(path->to_scene, own);
    path->failed = path->failed || !check_room(path, point);
    if (!path->failed) {
        ARENA_PUSH(path->arena, path->points, point);
        path->subpaths.items[path->subpaths.count - 1].count++;
    }
}

void path_move(Path *path, Vec2 to)
{
    path->start = path->at = to;
    path->drawing = false;
}

void path_line(Path *path, Vec2 to)
{
    if (!path->drawing && !path->failed) {
        ARENA_PUSH(path->arena, path->subpaths, (Subpath){.first = path->points.count});
        add_point(path, path->at);
        path->drawing = true;
    }
    add_point(path, to);
    path->at = to;
}

/* The even steps that keep a curve within the tolerance, if `bend` is the most that its second
 * derivative can be, in px, as its parameter goes from 0 to 1. */
static size_t steps_for(double bend)
{
    return (size_t)clamp(ceil(sqrt(bend / (8 * TOLERANCE))), 1, LIMIT_POINTS);
}

static double length_in_scene(const Path *path, Vec2 way)
{
    return vec2_distance(matrix_apply(path->to_scene, way), path->to_scene.origin);
}

void path_cubic(Path *path, Vec2 first_control, Vec2 second_control, Vec2 to)
{
    const Vec2 p[] = {path->at, first_control, second_control, to};
    const double bend = greater(length_in_scene(path, vec2_along(vec2_add(p[0], p[2]), p[1], -2)),
                                length_in_scene(path, vec2_along(vec2_add(p[1], p[3]), p[2], -2)));
    const size_t steps = steps_for(6 * bend);
    for (size_t step = 1; step < steps && !path->failed; step++) {
        const double t = (double)step / (double)steps;
        const Vec2 middle = vec2_lerp(p[1], p[2], t);
        path_line(path, vec2_lerp(vec2_lerp(vec2_lerp(p[0], p[1], t), middle, t),
                                  vec2_lerp(middle, vec2_lerp(p[2], p[3], t), t), t));
    }
    path_line(path, to);
}

/* Squeezing the ellipse into a circle of radius 1 makes its centre easy to find. */
void path_arc(Path *path, Vec2 radii, double angle, bool large, bool clockwise, Vec2 to)
{
    const Vec2 turn = vec2_from_degrees(angle);
    const Vec2 chord = vec2_unrotate(vec2_sub(to, path->at), turn);
    radii = vec2(fabs(radii.x), fabs(radii.y));
    Vec2 half = vec2(chord.x / radii.x / 2, chord.y / radii.y / 2);
    const double reach = vec2_length(half);
    if (!isfinite(reach) || reach == 0) {
        path_line(path, to);
        return;
    }
    /* Radii that are too short to span the ends grow until they do. */
    radii = vec2_scale(radii, greater(reach, 1));
    half = vec2_at_most(half, 1);
    const double sine = lesser(reach, 1);
    const double rise = sqrt(1 - sine * sine) * (large != clockwise ? 1 : -1);
    const Vec2 from = vec2_along(vec2_scale(half, -1), vec2_perpendicular(vec2_unit(half)), -rise);
    const double sweep = large ? 2 * PI - 2 * asin(sine) : 2 * asin(sine);

    Matrix ellipse = {
        vec2_scale(turn, radii.x), vec2_scale(vec2_perpendicular(turn), radii.y), {0, 0}};
    ellipse.origin = vec2_sub(path->at, matrix_apply(ellipse, from));
    const double radius =
        hypot(length_in_scene(path, ellipse.across), length_in_scene(path, ellipse.down));
    const size_t steps = steps_for(radius * sweep * sweep);
    for (size_t step = 1; step < steps && !path->failed; step++) {
        const double turned = degrees(clockwise ? sweep : -sweep) * (double)step / (double)steps;
        path_line(path, matrix_apply(ellipse, vec2_rotate(from, vec2_from_degrees(turned))));
    }
    path_line(path, to);
}

void path_close(Path *path)
{
    if (path->drawing && !path->failed) {
        Subpath *last = &path->subpaths.items[path->subpaths.count - 1];
        const Vec2 *points = path->points.items + last->first;
        last->closed = true;
        last->count -= vec2_distance(points[0], points[last->count - 1]) < TOLERANCE / 100;
    }
    path_move(path, path->start);
}
