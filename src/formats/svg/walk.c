#include "formats/svg/walk.h"

#include <string.h>

#include "formats/svg/regions.h"
#include "formats/svg/shapes.h"
#include "formats/svg/style.h"
#include "formats/text.h"
#include "scene/item_kinds.h"
#include "scene/limits.h"

/* Numbers are kept to a thousandth of a pixel, so that a saved file is pleasant to read. */
static const double STEPS_IN_PIXEL = 1000;

/* Elements that draw nothing where they stand. */
static const char *const UNSEEN[] = {
    "defs",           "symbol", "title",   "desc",     "style", "metadata", "linearGradient",
    "radialGradient", "marker", "pattern", "clipPath", "mask",  "filter",   "view"};

typedef struct {
    Stylist stylist;
    Arena *arena;
    Arena shape_memory;
    StrokeArray strokes;
    size_t point_count;
    double scale;
} Walk;

/* What an element takes from those around it. */
typedef struct {
    Style style;
    Matrix to_scene;
    Vec2 viewport; /* what percentages are of */
    size_t depth;
} Context;

static double rounded(double value)
{
    return round(value * STEPS_IN_PIXEL) / STEPS_IN_PIXEL + 0.0;
}

static bool add_stroke(Walk *walk, Stroke stroke, const Vec2 *line, size_t count, bool closed)
{
    Vec2Array points = {0};
    ARENA_RESERVE(walk->arena, points, count + closed);
    for (size_t i = 0; i < count + closed; i++) {
        const Vec2 point = vec2(rounded(line[i % count].x), rounded(line[i % count].y));
        if (i == 0 || !vec2_equal(point, points.items[points.count - 1])) {
            ARENA_PUSH(walk->arena, points, point);
        }
    }
    stroke.id = (Id)walk->strokes.count + 1;
    stroke.points = points.items;
    stroke.point_count = points.count;
    ARENA_PUSH(walk->arena, walk->strokes, stroke);
    walk->point_count += points.count;
    Error *error = walk->stylist.job->error;
    return (stroke.id <= LIMIT_STROKES ||
            FAIL(error, "more than the limit of %d strokes", LIMIT_STROKES)) &&
           (walk->point_count <= LIMIT_POINTS ||
            FAIL(error, "more than the limit of %d points", LIMIT_POINTS));
}

static bool add_fill(Walk *walk, const Path *path, const Style *style)
{
    Stroke stroke = stroke_default();
    stroke.color = svg_paint_color(path->job, style, style->fill);
    stroke.width = LIMIT_MIN_WIDTH;
    stroke.filled = true;
    LineArray regions = {0};
    bool added = stroke.color == NO_COLOR || svg_regions(path, style->even_odd, &regions);
    ARRAY_EACH (const Vec2Array, region, regions) {
        added = added && add_stroke(walk, stroke, region->items, region->count, false);
    }
    return added;
}

static bool add_outline(Walk *walk, const Path *path, const Style *style)
{
    const double width =
        style->stroke_width *
        (style->width_is_absolute ? walk->scale : matrix_mean_scale(path->to_scene));
    Stroke stroke = stroke_default();
    stroke.color = width > 0 ? svg_paint_color(path->job, style, style->stroke) : NO_COLOR;
    stroke.width = rounded(clamp(width, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH));
    bool added = true;
    for (size_t i = 0; added && stroke.color != NO_COLOR && i < path->subpaths.count; i++) {
        const Subpath *subpath = &path->subpaths.items[i];
        added = add_stroke(walk, stroke, path->points.items + subpath->first, subpath->count,
                           subpath->closed);
    }
    return added;
}

static bool add_shape(Walk *walk, const SvgElement *element, const Context *context)
{
    arena_reset(&walk->shape_memory);
    Path path = {walk->stylist.job, context->to_scene, .arena = &walk->shape_memory};
    return svg_read_shape(element, context->viewport, &path) &&
           add_fill(walk, &path, &context->style) && add_outline(walk, &path, &context->style);
}

bool svg_view_box(const SvgElement *element, Box *box)
{
    const char *text = svg_attribute(element, "viewBox");
    Vec2 at;
    Vec2 size;
    if (text == NULL || !svg_scan_point(&text, &at) || !svg_scan_point(&text, &size)) {
        return false;
    }
    *box = (Box){at, vec2_add(at, size)};
    return box_size(*box).x > 0 && box_size(*box).y > 0;
}

/* An svg or a symbol lays its viewBox over an area of the coordinates around it. */
static void enter_viewport(const SvgElement *element, Box area, Context *context)
{
    Box view_box = {{0, 0}, box_size(area)};
    Box stated;
    Matrix fit = matrix_scaling(vec2(1, 1), area.min);
    if (svg_view_box(element, &stated)) {
        view_box = stated;
        fit = svg_fit(view_box, area, svg_attribute(element, "preserveAspectRatio"));
    }
    context->to_scene = matrix_within(context->to_scene, fit);
    context->viewport = box_size(view_box);
}

static bool read_pair(SvgJob *job, const SvgElement *element, const char *const names[2],
                      Vec2 whole, Vec2 *pair)
{
    return svg_read_length(job, element, names[0], whole.x, &pair->x) &&
           svg_read_length(job, element, names[1], whole.y, &pair->y);
}

/* Moves into the element's own style and coordinates. `use` is what led to it, or NULL. */
static bool enter(Walk *walk, const SvgElement *element, const SvgElement *use, Context *context)
{
    static const char *const PLACE[] = {"x", "y"};
    static const char *const SIZE[] = {"width", "height"};
    SvgJob *job = walk->stylist.job;
    if (++context->depth > SVG_MOST_DEPTH) {
        return FAIL(job->error, "a \"use\" leads back to itself, or deeper than the limit of %d",
                    SVG_MOST_DEPTH);
    }
    const char *text = svg_attribute(element, "transform");
    Matrix own;
    if (!svg_transform(text != NULL ? text : "", &own)) {
        return FAIL(job->error, "transform: cannot make sense of %s",
                    text_quoted(text != NULL ? text : "").text);
    }
    context->to_scene = matrix_within(context->to_scene, own);
    const Vec2 whole = context->viewport;
    Vec2 at = {0};
    Vec2 size = whole;
    if (svg_is(element, "use") || svg_is(element, "svg") || svg_is(element, "symbol")) {
        const bool inner = element->parent != NULL;
        const bool sized = inner && !svg_is(element, "use");
        if ((inner && !read_pair(job, element, PLACE, whole, &at)) ||
            (sized && !read_pair(job, element, SIZE, whole, &size)) ||
            (sized && use != NULL && !read_pair(job, use, SIZE, whole, &size))) {
            return false;
        }
        enter_viewport(element, (Box){at, vec2_add(at, size)}, context);
    }
    return svg_style_element(&walk->stylist, element, svg_diagonal(context->viewport),
                             &context->style);
}

/* Whether it is one that can add to the picture. Editors keep their own under a prefix. */
static bool is_painted(SvgJob *job, const SvgElement *element)
{
    for (size_t i = 0; i < COUNT_OF(UNSEEN); i++) {
        if (svg_is(element, UNSEEN[i])) {
            return false;
        }
    }
    if (svg_is_shape(element) || svg_is(element, "g") || svg_is(element, "use") ||
        svg_is(element, "svg") || svg_is(element, "a") || svg_is(element, "switch")) {
        return svg_attribute(element, "requiredExtensions") == NULL;
    }
    if (strchr(element->name, ':') == NULL) {
        svg_skip(job, "the element %s", text_quoted(element->name).text);
    }
    return false;
}

static bool visit(Walk *walk, const SvgElement *element, const SvgElement *use, Context context)
{
    SvgJob *job = walk->stylist.job;
    if (!enter(walk, element, use, &context)) {
        return svg_fail_at(job, element);
    }
    if (context.style.undisplayed) {
        return true;
    }
    if (svg_is_shape(element)) {
        return add_shape(walk, element, &context) || svg_fail_at(job, element);
    }
    if (svg_is(element, "use")) {
        const SvgElement *used = svg_follow(job, walk->stylist.tree, svg_href(element));
        if (used == NULL) {
            svg_skip(job, "links to what is not in the file");
            return true;
        }
        return !(svg_is(used, "symbol") || is_painted(job, used)) ||
               visit(walk, used, element, context);
    }
    for (const SvgElement *child = element->first_child; child != NULL; child = child->next) {
        if (!svg_spend(job, 50)) {
            return svg_fail_at(job, child);
        }
        if (!is_painted(job, child)) {
            continue;
        }
        if (!visit(walk, child, NULL, context)) {
            return false;
        }
        if (svg_is(element, "switch")) {
            break;
        }
    }
    return true;
}

bool svg_walk(SvgJob *job, const SvgTree *tree, Vec2 page, double scale, Arena *arena,
              StrokeArray *strokes)
{
    Walk walk = {{job, tree, css_rules(job, tree)}, arena, .scale = scale};
    const Context around = {svg_initial_style(), matrix_scaling(vec2(scale, scale), vec2(0, 0)),
                            .viewport = page};
    const bool walked = visit(&walk, tree->root, NULL, around);
    arena_free(&walk.shape_memory);
    *strokes = walk.strokes;
    return walked;
}
