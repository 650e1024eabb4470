#include "ui/preview.h"

#include "ui/state.h"

#define HANDLE_SIZE ((Vec2){54, 22})
#define STALK_CLEARANCE 19.0 /* leaves a bulb and its ring in plain view */
#define CLEAR_OF_TOOLBAR 124.0

enum { SWING_STEP = 15 };

Vec2 preview_point(const Ui *ui, Vec2 at)
{
    return camera_to_pixels(viewport_camera(&ui->viewport), at);
}

static bool is_day(const Ui *ui)
{
    return world_frame(ui->world)->day_ink > 0.5;
}

Color preview_ink(const Ui *ui, double opacity)
{
    return color_with_alpha(is_day(ui) ? THEME_DAY_INK : THEME_TEXT, opacity);
}

static double zoom(const Ui *ui)
{
    return viewport_camera(&ui->viewport).scale;
}

double preview_units(const Ui *ui, double length)
{
    return length * zoom(ui) / ui->widgets.scale;
}

/* With room for one more point, which repeats the first. */
static const Vec2 *to_pixels(Ui *ui, const Vec2 *points, size_t count, Pose pose)
{
    const Camera camera = viewport_camera(&ui->viewport);
    const Transform transform = pose_transform(pose);
    Vec2 *pixels = ARENA_TAKE(&ui->scratch, Vec2, count + 1);
    for (size_t i = 0; i <= count && count > 0; i++) {
        pixels[i] = camera_to_pixels(camera, transform_apply(transform, points[i % count]));
    }
    return pixels;
}

void preview_guide(Ui *ui, const Vec2 *points, size_t count)
{
    const double unit = ui->widgets.scale;
    const Vec2 *line = to_pixels(ui, points, count, (Pose){0});
    draw_dashes(&ui->widgets.list, line, count, 3.5 * unit, 4 * unit, 7 * unit,
                color_with_alpha(THEME_LAMPBLACK, is_day(ui) ? 0.1 : 0.35));
    draw_dashes(&ui->widgets.list, line, count, 1.5 * unit, 4 * unit, 7 * unit,
                preview_ink(ui, 0.8));
}

void preview_box(Ui *ui, Box box)
{
    const BoxCorners edge = box_corners(box);
    preview_guide(ui, edge.points, COUNT_OF(edge.points));
}

static Color color_of(const Ui *ui, const Stroke *stroke)
{
    if (stroke->material == MATERIAL_MIRROR) {
        return 0xFFC4D6F0U;
    }
    const Color color = stroke->color != NO_COLOR ? stroke->color : preview_ink(ui, 1);
    return color_with_alpha(color, stroke->material == MATERIAL_GLASS ? 0.55 : 1);
}

static void draw_stroke(Ui *ui, const Stroke *stroke)
{
    DrawList *list = &ui->widgets.list;
    const Vec2 *line = to_pixels(ui, stroke->points, stroke->point_count, (Pose){0});
    const size_t count = stroke->point_count + stroke->filled;
    const double width = stroke->width * zoom(ui);
    const Color color = color_of(ui, stroke);
    if (stroke->filled) {
        draw_polygon(list, line, stroke->point_count, color_with_alpha(color, 0.5));
    }
    draw_polyline(list, line, count, width + 2 * zoom(ui), color_with_alpha(THEME_LAMPBLACK, 0.3));
    draw_polyline(list, line, count, width, color);
    if (stroke->fixed && stroke->material == MATERIAL_INK) {
        draw_polyline(list, line, count, 0.7 * width, is_day(ui) ? THEME_TEXT : THEME_LAMPBLACK);
        draw_dashes(list, line, count, 0.28 * width, 0.1 * zoom(ui), 20 * zoom(ui), color);
    }
}

static void draw_rope(Ui *ui, const Joint *rope)
{
    DrawList *list = &ui->widgets.list;
    const Vec2 ends[] = {rope->anchor_a, rope->anchor_b};
    const size_t count = rope->path_count > 0 ? rope->path_count : COUNT_OF(ends);
    const Vec2 *line = to_pixels(ui, rope->path_count > 0 ? rope->path : ends, count, (Pose){0});
    const double scale = zoom(ui);
    draw_polyline(list, line, count, 1.2 * scale, preview_ink(ui, 1));
    draw_dashes(list, line, count, 2.6 * scale, 3 * scale, 5 * scale, preview_ink(ui, 1));
}

/* Each kind has its own shape: a square, a ring and a cross. */
static void draw_mark(Ui *ui, const Mark *mark)
{
    DrawList *list = &ui->widgets.list;
    const double unit = ui->widgets.scale;
    const Vec2 at = preview_point(ui, mark->at);
    draw_disc(list, at, 9.5 * unit, THEME_LAMPBLACK);
    switch (mark->kind) {
    case MARK_WELD:
        draw_box(list, box_around(at, 4.5 * unit), 1.5 * unit, THEME_MUSHROOM);
        break;
    case MARK_HINGE:
        draw_ring(list, at, 6.5 * unit, 2.2 * unit, THEME_AMBER);
        draw_disc(list, at, 2.3 * unit, THEME_AMBER);
        break;
    case MARK_CUT:
        icon_draw(list, ICON_CLOSE, at, 0.8 * unit, THEME_TEXT);
        break;
    }
}

void preview_placement(Ui *ui, const Placement *placement)
{
    ARRAY_EACH (const Joint, joint, placement->edit.put.joints) {
        if (joint->kind == JOINT_ROPE) {
            draw_rope(ui, joint);
        }
    }
    ARRAY_EACH (const Stroke, stroke, placement->edit.put.strokes) {
        draw_stroke(ui, stroke);
    }
    ARRAY_EACH (const Mark, mark, placement->marks) {
        draw_mark(ui, mark);
    }
}

void preview_ring(Ui *ui, Vec2 at, double radius, Color color)
{
    const double unit = ui->widgets.scale;
    const double pixels = radius * zoom(ui) + 4 * unit;
    draw_ring(&ui->widgets.list, preview_point(ui, at), pixels, 4 * unit,
              color_with_alpha(THEME_LAMPBLACK, 0.45));
    draw_ring(&ui->widgets.list, preview_point(ui, at), pixels, 2 * unit, color);
}

void preview_highlight(Ui *ui, const FrameStroke *stroke, Color color)
{
    const InkShape *shape = stroke->shape;
    draw_polyline(&ui->widgets.list,
                  to_pixels(ui, shape->line, shape->line_count, stroke->motion.pose),
                  shape->line_count, 2 * shape->half_width * zoom(ui) + 8 * ui->widgets.scale,
                  color_with_alpha(color, 0.45));
}

void preview_badge(Ui *ui, Vec2 pixel, Icon icon, Color color)
{
    const double unit = ui->widgets.scale;
    draw_disc(&ui->widgets.list, pixel, 13 * unit, color_with_alpha(THEME_LAMPBLACK, 0.8));
    icon_draw(&ui->widgets.list, icon, pixel, 0.85 * unit, color);
}

static Box label_room(const Ui *ui)
{
    return (Box){{32, 16}, vec2_sub(ui->widgets.size, vec2(32, CLEAR_OF_TOOLBAR))};
}

static Vec2 stalk_tip(const Ui *ui, Handle handle)
{
    const Vec2 root = vec2_scale(preview_point(ui, handle.root), 1 / ui->widgets.scale);
    return vec2_along(root, vec2_from_degrees(handle.direction), handle.length);
}

static Box label_box(const Ui *ui, Handle handle)
{
    const Vec2 tip = box_nearest(label_room(ui), stalk_tip(ui, handle));
    return box_at(tip.x - HANDLE_SIZE.x / 2, tip.y - HANDLE_SIZE.y / 2, HANDLE_SIZE.x,
                  HANDLE_SIZE.y);
}

Handle handle_make_room(const Ui *ui, Handle handle, const Handle *others, size_t count)
{
    /* Tries each way in turn: 0, 15, -15, 30 and so on. */
    for (int swing = 0; swing <= 180; swing = swing > 0 ? -swing : SWING_STEP - swing) {
        Handle tried = handle;
        tried.direction += swing;
        bool fits = box_contains(label_room(ui), stalk_tip(ui, tried));
        for (size_t i = 0; i < count && fits; i++) {
            fits = !box_overlaps(label_box(ui, tried), label_box(ui, others[i]));
        }
        if (fits) {
            return tried;
        }
    }
    return handle;
}

bool handle_is_under_pointer(const Ui *ui, Handle handle)
{
    const Box box = box_grow(label_box(ui, handle), ui->pointer.is_finger ? 8 : 2);
    return ui->pointer.present && box_contains(widgets_box(&ui->widgets, box), ui->pointer.at);
}

void handle_draw_stalk(Ui *ui, Handle handle)
{
    const double unit = ui->widgets.scale;
    const Vec2 tip = widgets_point(&ui->widgets, box_center(label_box(ui, handle)));
    const Vec2 root = preview_point(ui, handle.root);
    const Vec2 foot = vec2_along(root, vec2_unit(vec2_sub(tip, root)), STALK_CLEARANCE * unit);
    draw_line(&ui->widgets.list, foot, tip, 3 * unit, color_with_alpha(THEME_LAMPBLACK, 0.3));
    draw_line(&ui->widgets.list, foot, tip, unit, THEME_TEXT);
}

void handle_draw(Ui *ui, Handle handle, bool held)
{
    Widgets *widgets = &ui->widgets;
    const Box box = label_box(ui, handle);
    const bool lit = held || (ui->gesture.kind == NULL && handle_is_under_pointer(ui, handle));
    widgets_fill(widgets, box, HANDLE_SIZE.y / 2, lit ? THEME_AMBER : THEME_PANEL);
    widgets_border(widgets, box, HANDLE_SIZE.y / 2, 1, color_with_alpha(COLOR_WHITE, 0.35));
    widgets_text(widgets, box_center(box), ALIGN_CENTER, FONT_KEY,
                 lit ? THEME_LAMPBLACK : THEME_TEXT, handle.name);
}
