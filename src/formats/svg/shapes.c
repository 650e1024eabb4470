#include "formats/svg/shapes.h"

#include <string.h>

#include "formats/svg/path_data.h"
#include "formats/text.h"

typedef struct {
    const SvgElement *element;
    Vec2 viewport;
    Path *path;
} Shape;

bool svg_read_length(SvgJob *job, const SvgElement *element, const char *name, double whole,
                     double *length)
{
    const char *text = svg_attribute(element, name);
    return text == NULL || text_is_blank(text) || strcmp(text, "auto") == 0 ||
           svg_length(text, whole, length) ||
           FAIL(job->error, "%s: expected a length, not %s", name, text_quoted(text).text);
}

static bool read_pair(const Shape *shape, const char *across, const char *down, Vec2 *pair)
{
    SvgJob *job = shape->path->job;
    return svg_read_length(job, shape->element, across, shape->viewport.x, &pair->x) &&
           svg_read_length(job, shape->element, down, shape->viewport.y, &pair->y);
}

/* Where one is missing, it is the same as the other. */
static bool read_radii(const Shape *shape, Vec2 *radii)
{
    Vec2 stated = {-1, -1};
    const bool read = read_pair(shape, "rx", "ry", &stated);
    *radii = vec2(greater(stated.x >= 0 ? stated.x : stated.y, 0),
                  greater(stated.y >= 0 ? stated.y : stated.x, 0));
    return read;
}

static void add_rounded_box(Path *path, Box box, Vec2 radii)
{
    const Vec2 size = box_size(box);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    radii = radii.x > 0 && radii.y > 0
                ? vec2(lesser(radii.x, size.x / 2), lesser(radii.y, size.y / 2))
                : vec2(0, 0);
    const BoxCorners corners = box_corners(box);
    /* From each corner, along the side that leaves it, to the end of its curve. */
    const Vec2 insets[] = {{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}, {radii.x, 0}};
    path_move(path, vec2_add(box.min, insets[0]));
    for (size_t i = 1; i < COUNT_OF(insets); i++) {
        path_line(path, vec2_sub(corners.points[i], insets[i - 1]));
        if (radii.x > 0) {
            path_arc(path, radii, 0, false, true, vec2_add(corners.points[i], insets[i]));
        }
    }
    path_close(path);
}

static bool read_rect(const Shape *shape)
{
    Vec2 at = {0};
    Vec2 size = {0};
    Vec2 radii;
    if (!read_pair(shape, "x", "y", &at) || !read_pair(shape, "width", "height", &size) ||
        !read_radii(shape, &radii)) {
        return false;
    }
    add_rounded_box(shape->path, (Box){at, vec2_add(at, size)}, radii);
    return true;
}

static bool read_ellipse(const Shape *shape)
{
    Vec2 center = {0};
    Vec2 radii = {0};
    const bool is_circle = svg_is(shape->element, "circle");
    if (!read_pair(shape, "cx", "cy", &center) ||
        !(is_circle ? svg_read_length(shape->path->job, shape->element, "r",
                                      svg_diagonal(shape->viewport), &radii.x)
                    : read_radii(shape, &radii))) {
        return false;
    }
    radii.y = is_circle ? radii.x : radii.y;
    add_rounded_box(shape->path, (Box){vec2_sub(center, radii), vec2_add(center, radii)}, radii);
    return true;
}

static bool read_line(const Shape *shape)
{
    Vec2 from = {0};
    Vec2 to = {0};
    if (!read_pair(shape, "x1", "y1", &from) || !read_pair(shape, "x2", "y2", &to)) {
        return false;
    }
    path_move(shape->path, from);
    path_line(shape->path, to);
    return true;
}

static bool read_polyline(const Shape *shape)
{
    const char *text = svg_attribute(shape->element, "points");
    text = text != NULL ? text : "";
    Vec2 point;
    for (bool first = true; svg_scan_point(&text, &point); first = false) {
        (first ? path_move : path_line)(shape->path, point);
    }
    if (svg_is(shape->element, "polygon")) {
        path_close(shape->path);
    }
    return text[strspn(text, TEXT_SPACES ",")] == '\0' ||
           FAIL(shape->path->job->error, "points: expected a pair of numbers at %s",
                text_quoted(text).text);
}

static bool read_path(const Shape *shape)
{
    const char *data = svg_attribute(shape->element, "d");
    return data == NULL || svg_read_path_data(data, shape->path) ||
           FAIL_AT(shape->path->job->error, "d");
}

typedef bool ShapeReader(const Shape *shape);

static ShapeReader *reader_for(const SvgElement *element)
{
    static const struct {
        const char *name;
        ShapeReader *read;
    } READERS[] = {{"path", read_path},       {"rect", read_rect}, {"circle", read_ellipse},
                   {"ellipse", read_ellipse}, {"line", read_line}, {"polyline", read_polyline},
                   {"polygon", read_polyline}};
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (svg_is(element, READERS[i].name)) {
            return READERS[i].read;
        }
    }
    return NULL;
}

bool svg_is_shape(const SvgElement *element)
{
    return reader_for(element) != NULL;
}

bool svg_read_shape(const SvgElement *element, Vec2 viewport, Path *path)
{
    ShapeReader *read = reader_for(element);
    return read != NULL && read(&(Shape){element, viewport, path}) && !path->failed;
}
