#include "ui/selection/handles.h"

#include "ui/editor/handle.h"
#include "ui/editor/preview.h"
#include "ui/selection/scope.h"
#include "world/fittings.h"

/* The steps that Ctrl keeps to. */
static const double TURN_STEP = 15;
static const double SCALE_STEP = 0.25;

static const double SMALLEST_SCALE = 0.05;
static const double LARGEST_SCALE = 50;

/* In px: a knob that is nearer than this to the fixed point would resize in leaps. */
static const double SHORTEST_LEVER = 20;

/* In units. */
static const double KNOB_RADIUS = 4.5;
static const double SHORTEST_STRETCH = 36; /* a smaller thing has only its corners */
static const double PILL_STALK = 32;
static const double PILL_PITCH = 62;

/* Which way each knob lies from the middle of the frame: the corners, and then the sides. */
static const Vec2 KNOBS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

enum { HANDLE_TURN = COUNT_OF(KNOBS), HANDLE_FLIP, HANDLE_MOVE, HANDLE_NONE };

typedef struct {
    Box box;   /* of the selection, in the scene */
    Box frame; /* in units */
    bool shows[HANDLE_MOVE];
    Handle turn, flip;
} Layout;

static Vec2 box_point(Box box, Vec2 way)
{
    return vec2(lerp(box.min.x, box.max.x, (way.x + 1) / 2),
                lerp(box.min.y, box.max.y, (way.y + 1) / 2));
}

static Vec2 to_units(const Editor *editor, Vec2 at)
{
    return widgets_units(&editor->widgets, preview_point(editor, at));
}

static Vec2 to_scene(const Editor *editor, Vec2 units)
{
    return camera_to_scene(viewport_camera(&editor->viewport),
                           widgets_point(&editor->widgets, units));
}

/* How near a knob must be pressed, and so how far the frame stands off the ink. */
static double knob_reach(const Editor *editor)
{
    return editor->pointer.is_finger ? WIDGET_SIDE / 2 : 9;
}

static Layout lay_out(Editor *editor)
{
    Layout layout = {.box = selection_box(editor)};
    layout.frame =
        box_grow((Box){to_units(editor, layout.box.min), to_units(editor, layout.box.max)},
                 knob_reach(editor));
    const Items items = selection_items(editor);
    const bool several = items_count(&items) > 1;
    bool sized = items.strokes.count > 0 || items.labels.count > 0;
    bool turns = items.strokes.count > 0;
    KINDS_EACH (kind) {
        sized = sized || (ITEM_KINDS[kind].extent != 0 && items_list(&items, kind).count > 0);
        turns = turns || (ITEM_KINDS[kind].direction != 0 && items_list(&items, kind).count > 0);
    }
    /* A stretch leaves widths alone, so it does nothing across a dot or a level line. */
    const Vec2 size = box_size(layout.box);
    const double width = items.strokes.count == 1 ? items.strokes.items[0].width : 0;
    for (size_t i = 0; i < COUNT_OF(KNOBS); i++) {
        const double length = fabs(KNOBS[i].x) * size.x + fabs(KNOBS[i].y) * size.y;
        const bool is_corner = KNOBS[i].x != 0 && KNOBS[i].y != 0;
        const bool stretches = length > width + 4 && (several || items.labels.count == 0) &&
                               preview_units(editor, length) > SHORTEST_STRETCH;
        layout.shows[i] = (sized || several) && (is_corner || stretches);
    }
    layout.shows[HANDLE_TURN] = turns || several;
    layout.shows[HANDLE_FLIP] = items.strokes.count > 0 || several;

    const Vec2 top = box_point(layout.frame, vec2(0, -1));
    layout.turn = (Handle){"Turn", to_scene(editor, top), -90, PILL_STALK};
    /* Flip goes beside where Turn is shown, which at the window's edge is not over the middle. */
    const double x = box_center(handle_box(editor, layout.turn)).x;
    const double side = x + 2 * PILL_PITCH < editor->widgets.size.x ? PILL_PITCH : -PILL_PITCH;
    layout.flip = (Handle){"Flip", to_scene(editor, vec2(x + side, top.y)), -90, PILL_STALK};
    return layout;
}

static size_t handle_under_pointer(const Editor *editor, const Layout *layout)
{
    const Vec2 pointer = widgets_units(&editor->widgets, editor->pointer.at);
    size_t nearest = HANDLE_NONE;
    double least = knob_reach(editor) - 1;
    for (size_t i = 0; i < COUNT_OF(KNOBS); i++) {
        const double distance = vec2_distance(box_point(layout->frame, KNOBS[i]), pointer);
        if (layout->shows[i] && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    if (nearest != HANDLE_NONE) {
        return nearest;
    }
    if (layout->shows[HANDLE_TURN] && handle_is_under_pointer(editor, layout->turn)) {
        return HANDLE_TURN;
    }
    return layout->shows[HANDLE_FLIP] && handle_is_under_pointer(editor, layout->flip)
               ? HANDLE_FLIP
               : HANDLE_NONE;
}

static size_t live_handle(Editor *editor)
{
    if (selection_is_empty(editor) || !selection_is_still(editor)) {
        return HANDLE_NONE;
    }
    const Layout layout = lay_out(editor);
    return handle_under_pointer(editor, &layout);
}

/* The drags. Each keeps its items in `ids`, its fixed point in `grip` and the selection's box. */

static double snapped(const Editor *editor, double value, double step)
{
    return (editor->pointer.modifiers & MODIFIER_CTRL) != 0 ? step * round(value / step) : value;
}

static Affine moving(const Editor *editor)
{
    Vec2 shift = gesture_shift(&editor->gesture);
    if ((editor->pointer.modifiers & MODIFIER_CTRL) != 0) {
        shift = fabs(shift.x) > fabs(shift.y) ? vec2(shift.x, 0) : vec2(0, shift.y);
    }
    return affine_of_pose((Pose){.offset = shift});
}

static Affine turning(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const double angle = remainder(vec2_degrees(vec2_sub(gesture->at, gesture->grip)) -
                                       vec2_degrees(vec2_sub(gesture->start, gesture->grip)),
                                   360);
    return affine_of_pose(pose_then((Pose){.offset = vec2_scale(gesture->grip, -1)},
                                    (Pose){gesture->grip, snapped(editor, angle, TURN_STEP)}));
}

/* A corner keeps the shape. A side stretches, and flips if it is pulled right through. */
static Affine resizing(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Vec2 way = KNOBS[gesture->handle];
    Vec2 lever = vec2_sub(box_point(gesture->box, way), gesture->grip);
    lever = vec2(lever.x * fabs(way.x), lever.y * fabs(way.y));
    lever =
        vec2_length(lever) < SHORTEST_LEVER ? vec2_scale(vec2_unit(way), SHORTEST_LEVER) : lever;
    const double pulled = snapped(
        editor, 1 + vec2_dot(gesture_shift(gesture), lever) / vec2_dot(lever, lever), SCALE_STEP);
    const bool is_corner = way.x != 0 && way.y != 0;
    const double size = clamp(is_corner ? pulled : fabs(pulled), SMALLEST_SCALE, LARGEST_SCALE);
    const double scale = is_corner ? size : copysign(size, pulled);
    return (Affine){gesture->grip, {way.x != 0 ? scale : 1, way.y != 0 ? scale : 1}, {{0, 0}, 0}};
}

static Affine affine_meant(const Editor *editor)
{
    switch (editor->gesture.handle) {
    case HANDLE_MOVE:
        return moving(editor);
    case HANDLE_TURN:
        return turning(editor);
    case HANDLE_FLIP:
        return (Affine){.center = editor->gesture.grip, .scale = {-1, 1}};
    default:
        return resizing(editor);
    }
}

static void send(Editor *editor)
{
    const Input input = {INPUT_TRANSFORM, .items = editor->gesture.ids,
                         .affine = affine_meant(editor)};
    gesture_send(editor, input);
}

static bool waits_for_release(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    return gesture->handle == HANDLE_FLIP ||
           selection_is_heavy(editor, &gesture->ids, gesture->handle < HANDLE_TURN);
}

static void tick(Editor *editor)
{
    if (!waits_for_release(editor)) {
        send(editor);
    }
}

static void finish(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const bool owed = waits_for_release(editor) ? gesture->dragged : gesture->changed;
    if (gesture->handle == HANDLE_FLIP ? live_handle(editor) == HANDLE_FLIP : owed) {
        send(editor);
    }
    editor->selection.panel.placed = false;
}

static void show_figure(Editor *editor, const char *text)
{
    Widgets *widgets = &editor->widgets;
    const Vec2 pointer = widgets_units(widgets, editor->pointer.at);
    const Box pill = box_at(pointer.x - 27, pointer.y - 2.5 * knob_reach(editor) - 22, 54, 22);
    widgets_fill(widgets, pill, 11, THEME_AMBER);
    widgets_text(widgets, box_center(pill), ALIGN_CENTER, FONT_KEY, THEME_LAMPBLACK, text);
}

static void preview(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    if (!gesture->dragged || gesture->handle == HANDLE_FLIP) {
        return;
    }
    const Affine affine = affine_meant(editor);
    BoxCorners edge = box_corners(gesture->box);
    for (size_t i = 0; i < COUNT_OF(edge.points); i++) {
        edge.points[i] = affine_apply(affine, edge.points[i]);
    }
    preview_guide(editor, edge.points, COUNT_OF(edge.points));
    if (gesture->handle == HANDLE_MOVE) {
        return;
    }
    preview_ring(editor, gesture->grip, 0, THEME_AMBER);
    const double scale =
        KNOBS[gesture->handle % HANDLE_TURN].x != 0 ? affine.scale.x : affine.scale.y;
    show_figure(editor, gesture->handle == HANDLE_TURN
                            ? arena_format(&editor->scratch, "%ld°", lround(affine.pose.angle))
                            : arena_format(&editor->scratch, "%ld%%", lround(100 * scale)));
}

static const GestureKind TRANSFORMING = {
    .tick = tick, .finish = finish, .preview = preview, .holds_time = true};

static void take_hold(Editor *editor, size_t handle, Scope scope)
{
    Gesture *gesture = &editor->gesture;
    gesture->kind = &TRANSFORMING;
    gesture->handle = handle;
    gesture->box = selection_box(editor);
    const Vec2 opposite = handle < HANDLE_TURN ? vec2_scale(KNOBS[handle], -1) : vec2(0, 0);
    gesture->grip = scope.hinged ? scope.pivot : box_point(gesture->box, opposite);
    ARRAY_EACH (const Id, id, scope.ids) {
        ARRAY_PUSH(gesture->ids, *id);
    }
}

void selection_begin_move(Editor *editor)
{
    take_hold(editor, HANDLE_MOVE, scope_of_move(editor));
}

bool selection_handle_is_hovered(Editor *editor)
{
    return live_handle(editor) != HANDLE_NONE;
}

bool selection_take_handle(Editor *editor)
{
    const size_t handle = live_handle(editor);
    if (handle != HANDLE_NONE) {
        gesture_begin(editor, &TRANSFORMING);
        take_hold(editor, handle, scope_of_handles(editor));
    }
    return handle != HANDLE_NONE;
}

/* Drawing */

static void draw_knob(Editor *editor, Vec2 units, bool lit)
{
    Widgets *widgets = &editor->widgets;
    const Vec2 at = widgets_point(widgets, units);
    const double radius = (KNOB_RADIUS + lit + editor->pointer.is_finger) * widgets->scale;
    draw_disc(&widgets->list, at, radius + 1.5 * widgets->scale, THEME_PANEL);
    draw_disc(&widgets->list, at, radius, lit ? THEME_AMBER : THEME_TEXT);
}

static void draw_frame(Editor *editor)
{
    const Layout layout = lay_out(editor);
    const bool free = editor->pointer.present && editor->gesture.kind == NULL;
    const size_t hovered = free ? handle_under_pointer(editor, &layout) : HANDLE_NONE;
    if (layout.shows[0]) {
        widgets_border(&editor->widgets, layout.frame, 0, 1, preview_ink(editor, 0.4));
    }
    for (size_t i = 0; i < COUNT_OF(KNOBS); i++) {
        if (layout.shows[i]) {
            draw_knob(editor, box_point(layout.frame, KNOBS[i]), i == hovered);
        }
    }
    if (layout.shows[HANDLE_TURN]) {
        handle_draw(editor, layout.turn, false);
    }
    if (layout.shows[HANDLE_FLIP]) {
        handle_draw(editor, layout.flip, false);
    }
}

void selection_draw(Editor *editor)
{
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        /* A ring on every pin of a machine would hide it. */
        const Joint *joint = ARRAY_FIND_ID(world_frame(editor->world)->items.joints, *id);
        if (joint == NULL || !JOINT_KINDS[joint->kind].rigid ||
            !ids_hold(&editor->selection.ids, joint->a)) {
            preview_item(editor, *id, THEME_AMBER);
        }
    }
    const bool dragging = editor->pointer.drag == DRAG_SCENE && editor->gesture.dragged;
    if (!selection_is_empty(editor) && selection_is_still(editor) && !dragging) {
        draw_frame(editor);
    }
}

Box selection_frame_room(Editor *editor)
{
    const Layout layout = lay_out(editor);
    Box room = box_grow(layout.frame, knob_reach(editor));
    room = layout.shows[HANDLE_TURN] ? box_join(room, handle_box(editor, layout.turn)) : room;
    return layout.shows[HANDLE_FLIP] ? box_join(room, handle_box(editor, layout.flip)) : room;
}
