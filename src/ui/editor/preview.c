#include "ui/editor/preview.h"

#include "render/lines/coil.h"
#include "world/fittings.h"

Vec2 preview_point(const Editor *editor, Vec2 at)
{
    return camera_to_pixels(viewport_camera(&editor->viewport), at);
}

static bool is_day(const Editor *editor)
{
    return world_frame(editor->world)->day_ink > 0.5;
}

Color preview_ink(const Editor *editor, double opacity)
{
    return color_with_alpha(is_day(editor) ? THEME_DAY_INK : THEME_TEXT, opacity);
}

static double zoom(const Editor *editor)
{
    return viewport_camera(&editor->viewport).scale;
}

double preview_units(const Editor *editor, double length)
{
    return length * zoom(editor) / editor->widgets.scale;
}

/* With room for one more point, which repeats the first. */
static const Vec2 *to_pixels(Editor *editor, const Vec2 *points, size_t count, Pose pose)
{
    const Camera camera = viewport_camera(&editor->viewport);
    const Transform transform = pose_transform(pose);
    Vec2 *pixels = ARENA_TAKE(&editor->scratch, Vec2, count + 1);
    for (size_t i = 0; i <= count && count > 0; i++) {
        pixels[i] = camera_to_pixels(camera, transform_apply(transform, points[i % count]));
    }
    return pixels;
}

void preview_guide(Editor *editor, const Vec2 *points, size_t count)
{
    const double unit = editor->widgets.scale;
    const Vec2 *line = to_pixels(editor, points, count, (Pose){0});
    draw_dashes(&editor->widgets.list, line, count, 3.5 * unit, 4 * unit, 7 * unit,
                color_with_alpha(THEME_LAMPBLACK, is_day(editor) ? 0.1 : 0.35));
    draw_dashes(&editor->widgets.list, line, count, 1.5 * unit, 4 * unit, 7 * unit,
                preview_ink(editor, 0.8));
}

void preview_box(Editor *editor, Box box)
{
    const BoxCorners edge = box_corners(box);
    preview_guide(editor, edge.points, COUNT_OF(edge.points));
}

static Color color_of(const Editor *editor, const Stroke *stroke)
{
    if (stroke->material == MATERIAL_MIRROR) {
        return 0xFFC4D6F0U;
    }
    const Color color = stroke->color != NO_COLOR ? stroke->color : preview_ink(editor, 1);
    return color_with_alpha(color, stroke->material == MATERIAL_GLASS ? 0.55 : 1);
}

static void draw_stroke(Editor *editor, const Stroke *stroke)
{
    DrawList *list = &editor->widgets.list;
    const Vec2 *line = to_pixels(editor, stroke->points, stroke->point_count, (Pose){0});
    const size_t count = stroke->point_count + stroke->filled;
    const double width = stroke->width * zoom(editor);
    const Color color = color_of(editor, stroke);
    if (stroke->filled) {
        draw_polygon(list, line, stroke->point_count, color_with_alpha(color, 0.5));
    }
    draw_polyline(list, line, count, width + 2 * zoom(editor),
                  color_with_alpha(THEME_LAMPBLACK, 0.3));
    draw_polyline(list, line, count, width, color);
    if (stroke->fixed && stroke->material == MATERIAL_INK) {
        draw_polyline(list, line, count, 0.7 * width,
                      is_day(editor) ? THEME_TEXT : THEME_LAMPBLACK);
        draw_dashes(list, line, count, 0.28 * width, 0.1 * zoom(editor), 20 * zoom(editor), color);
    }
}

static void draw_rope(Editor *editor, const Joint *rope)
{
    DrawList *list = &editor->widgets.list;
    const Vec2 ends[] = {rope->anchor_a, rope->anchor_b};
    const size_t count = rope->path_count > 0 ? rope->path_count : COUNT_OF(ends);
    const Vec2 *line =
        to_pixels(editor, rope->path_count > 0 ? rope->path : ends, count, (Pose){0});
    const double scale = zoom(editor);
    draw_polyline(list, line, count, 1.2 * scale, preview_ink(editor, 1));
    draw_dashes(list, line, count, 2.6 * scale, 3 * scale, 5 * scale, preview_ink(editor, 1));
}

static void draw_spring(Editor *editor, const Joint *spring)
{
    const Vec2Array wire = coil_wire(&editor->scratch, spring);
    draw_polyline(&editor->widgets.list, to_pixels(editor, wire.items, wire.count, (Pose){0}),
                  wire.count, COIL_WIRE_WIDTH * zoom(editor), preview_ink(editor, 1));
}

static void draw_joint(Editor *editor, const Joint *joint)
{
    switch (joint->kind) {
    case JOINT_ROPE:
        draw_rope(editor, joint);
        break;
    case JOINT_SPRING:
        draw_spring(editor, joint);
        break;
    case JOINT_PIN:
    case JOINT_WELD:
        break; /* the plan has a mark for each */
    }
}

/* Each kind has its own shape: a square, a ring and a cross. */
static void draw_mark(Editor *editor, const Mark *mark)
{
    DrawList *list = &editor->widgets.list;
    const double unit = editor->widgets.scale;
    const Vec2 at = preview_point(editor, mark->at);
    draw_disc(list, at, PIN_RADIUS * unit, THEME_LAMPBLACK);
    switch (mark->kind) {
    case MARK_WELD:
        draw_box(list, box_around(at, 4.5 * unit), 1.5 * unit, THEME_MUSHROOM);
        break;
    case MARK_HINGE:
        draw_ring(list, at, PIN_RING_RADIUS * unit, 2.2 * unit, THEME_AMBER);
        draw_disc(list, at, 2.3 * unit, THEME_AMBER);
        break;
    case MARK_CUT:
        icon_draw(list, ICON_CLOSE, at, 0.8 * unit, THEME_TEXT);
        break;
    }
}

void preview_placement(Editor *editor, const Placement *placement)
{
    ARRAY_EACH (const Joint, joint, placement->edit.put.joints) {
        draw_joint(editor, joint);
    }
    ARRAY_EACH (const Stroke, stroke, placement->edit.put.strokes) {
        draw_stroke(editor, stroke);
    }
    ARRAY_EACH (const Mark, mark, placement->marks) {
        draw_mark(editor, mark);
    }
}

void preview_ring(Editor *editor, Vec2 at, double radius, Color color)
{
    const double unit = editor->widgets.scale;
    const double pixels = radius * zoom(editor) + 4 * unit;
    draw_ring(&editor->widgets.list, preview_point(editor, at), pixels, 4 * unit,
              color_with_alpha(THEME_LAMPBLACK, 0.45));
    draw_ring(&editor->widgets.list, preview_point(editor, at), pixels, 2 * unit, color);
}

void preview_stalls(Editor *editor)
{
    const StallArray stalls = world_stalls(editor->world, &editor->scratch);
    ARRAY_EACH (const Stall, stall, stalls) {
        preview_ring(editor, stall->motor, 1.5 * PIN_RADIUS, THEME_TOKEN);
        if (!vec2_equal(stall->blocked, stall->motor)) {
            preview_ring(editor, stall->blocked, PIN_RADIUS / 2, THEME_TOKEN);
        }
    }
}

void preview_highlight(Editor *editor, const FrameStroke *stroke, Color color)
{
    const InkShape *shape = stroke->shape;
    draw_polyline(&editor->widgets.list,
                  to_pixels(editor, shape->line, shape->line_count, stroke->motion.pose),
                  shape->line_count,
                  2 * shape->half_width * zoom(editor) + 8 * editor->widgets.scale,
                  color_with_alpha(color, 0.45));
}

/* Only its edge, so that a change of colour or material shows at once. */
static void outline_stroke(Editor *editor, const FrameStroke *stroke, Color color)
{
    const Box shown = viewport_shown(&editor->viewport);
    if (!box_overlaps(shown, box_placed(stroke->shape->bounds, stroke->transform))) {
        return;
    }
    const Outline *outline = &stroke->shape->outline;
    const double unit = editor->widgets.scale;
    for (size_t i = 0; i < outline->contour_count; i++) {
        const Contour *edge = &outline->contours[i];
        const Vec2 *line = to_pixels(editor, edge->points, edge->count, stroke->motion.pose);
        const size_t count = edge->count + edge->closed;
        draw_polyline(&editor->widgets.list, line, count, 3.6 * unit,
                      color_with_alpha(THEME_LAMPBLACK, 0.6));
        draw_polyline(&editor->widgets.list, line, count, 1.8 * unit, color);
    }
}

static void highlight_joint(Editor *editor, const Joint *joint, Color color)
{
    if (JOINT_KINDS[joint->kind].two_anchors) {
        const Vec2 ends[] = {joint->anchor_a, joint->anchor_b};
        const size_t count = joint->path_count > 0 ? joint->path_count : COUNT_OF(ends);
        draw_polyline(
            &editor->widgets.list,
            to_pixels(editor, joint->path_count > 0 ? joint->path : ends, count, (Pose){0}), count,
            9 * editor->widgets.scale, color_with_alpha(color, 0.4));
    } else if (!JOINT_KINDS[joint->kind].locks_angle) {
        preview_ring(editor, joint->anchor_a, PIN_RADIUS, color);
    }
}

void preview_item(Editor *editor, Id id, Color color)
{
    const Frame *frame = world_frame(editor->world);
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, id);
    ItemKind kind = ITEM_STROKE;
    const void *item = items_find_any(&frame->items, id, &kind);
    if (stroke != NULL) {
        outline_stroke(editor, stroke, color);
    } else if (item != NULL && kind == ITEM_JOINT) {
        highlight_joint(editor, item, color);
    } else if (item != NULL) {
        const Box box = selection_item_box(editor, id);
        const double unit = editor->widgets.scale;
        const Box pixels = box_grow(
            (Box){preview_point(editor, box.min), preview_point(editor, box.max)}, 5 * unit);
        const bool is_round = kind != ITEM_LABEL && ITEM_KINDS[kind].extent == 0;
        draw_border(&editor->widgets.list, pixels, is_round ? box_size(pixels).x / 2 : 6 * unit,
                    2 * unit, color);
    }
}

void preview_badge(Editor *editor, Vec2 pixel, Icon icon, Color color)
{
    const double unit = editor->widgets.scale;
    draw_disc(&editor->widgets.list, pixel, 13 * unit, color_with_alpha(THEME_LAMPBLACK, 0.8));
    icon_draw(&editor->widgets.list, icon, pixel, 0.85 * unit, color);
}
