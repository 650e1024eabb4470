#include "formats/svg/svg.h"

#include "formats/svg/shapes.h"
#include "formats/svg/walk.h"
#include "formats/svg/welding.h"
#include "formats/text.h"
#include "scene/limits.h"
#include "scene/validate.h"

static const double TRIAL_SIDE = 500;

/* In px. A side that is not stated follows from the viewBox, or is that of a new scene. */
static bool read_page_size(SvgJob *job, const SvgElement *root, Vec2 *size)
{
    Box view_box;
    const bool has_view_box = svg_view_box(root, &view_box);
    const Vec2 natural = has_view_box ? box_size(view_box) : settings_default().size;
    *size = vec2(NAN, NAN);
    if (!svg_read_length(job, root, "width", natural.x, &size->x) ||
        !svg_read_length(job, root, "height", natural.y, &size->y)) {
        return false;
    }
    if (isnan(size->x)) {
        size->x = natural.x * (has_view_box && !isnan(size->y) ? size->y / natural.y : 1);
    }
    if (isnan(size->y)) {
        size->y = natural.y * (has_view_box ? size->x / natural.x : 1);
    }
    return (size->x > 0 && size->y > 0 && isfinite(size->x + size->y)) ||
           FAIL(job->error, "the width and the height must be more than 0");
}

static const char *title_of(Arena *arena, const SvgElement *root)
{
    for (const SvgElement *child = root->first_child; child != NULL; child = child->next) {
        if (svg_is(child, "title") && child->text.count > 0 && !text_is_blank(child->text.items)) {
            return text_trimmed(arena, child->text.items);
        }
    }
    return NULL;
}

/* It takes a trial run to learn how much of the page is ink. */
static bool find_scale(SvgJob *job, const SvgTree *tree, Vec2 page, SvgFit fit, double *scale)
{
    const double page_side = greater(page.x, page.y);
    const double trial = TRIAL_SIDE / page_side;
    Arena arena = {0};
    StrokeArray strokes;
    const bool walked = svg_walk(job, tree, page, trial, &arena, &strokes);
    Box ink = box_empty();
    ARRAY_EACH (const Stroke, stroke, strokes) {
        ink = box_join(ink, box_of_points(stroke->points, stroke->point_count));
    }
    arena_free(&arena);
    job->work = 0;
    const double side = greater(greater(box_size(ink).x, box_size(ink).y), 1) / trial;
    *scale = lesser(clamp(side, fit.least, fit.most) / side, (LIMIT_SIDE - 1) / page_side);
    return walked;
}

static bool read_drawing(SvgJob *job, Arena *arena, Bytes text, SvgFit fit, Scene *scene)
{
    SvgTree tree;
    if (!svg_tree_read(job, text, &tree)) {
        return false;
    }
    Vec2 page;
    if (!svg_is(tree.root, "svg")) {
        error_set(job->error, "this is not an SVG drawing: it begins with %s, not \"svg\"",
                  text_quoted(tree.root->name).text);
        return svg_fail_at(job, tree.root);
    }
    if (!read_page_size(job, tree.root, &page)) {
        return svg_fail_at(job, tree.root);
    }
    double scale = 1;
    if (isfinite(fit.most) && !find_scale(job, &tree, page, fit, &scale)) {
        return false;
    }
    *scene = scene_default();
    scene->settings.version = NEWEST_SCENE_VERSION;
    scene->settings.title = title_of(arena, tree.root);
    scene->settings.size = vec2(greater(page.x * scale, 1), greater(page.y * scale, 1));
    if (!validate_settings(&scene->settings, job->error)) {
        return svg_fail_at(job, tree.root);
    }
    return svg_walk(job, &tree, page, scale, arena, &scene->items.strokes) &&
           (scene->items.strokes.count > 0 ||
            FAIL(job->error, "there are no shapes or paths to draw")) &&
           svg_weld(job, arena, &scene->items) && validate_scene(scene, job->error);
}

bool svg_read(Arena *arena, Bytes text, SvgFit fit, Scene *scene, Warnings *warnings, Error *error)
{
    SvgJob job = {.error = error};
    const locale_t locale = text_use_plain_locale();
    const bool read = read_drawing(&job, arena, text, fit, scene);
    text_restore_locale(locale);
    svg_warn(&job, arena, warnings);
    arena_free(&job.scratch);
    return read;
}
