#include "ui/editor/handle.h"

#include "ui/editor/preview.h"

static const Vec2 HANDLE_SIZE = {54, 22};
static const double STALK_CLEARANCE = 19; /* leaves a bulb and its ring in plain view */
static const double CLEAR_OF_TOOLBAR = 124;

enum { SWING_STEP = 15 };

static Box label_room(const Editor *editor)
{
    return (Box){{32, 16}, vec2_sub(editor->widgets.size, vec2(32, CLEAR_OF_TOOLBAR))};
}

static Vec2 stalk_tip(const Editor *editor, Handle handle)
{
    const Vec2 root = widgets_units(&editor->widgets, preview_point(editor, handle.root));
    return vec2_along(root, vec2_from_degrees(handle.direction), handle.length);
}

Box handle_box(const Editor *editor, Handle handle)
{
    const Vec2 tip = box_nearest(label_room(editor), stalk_tip(editor, handle));
    return box_at(tip.x - HANDLE_SIZE.x / 2, tip.y - HANDLE_SIZE.y / 2, HANDLE_SIZE.x,
                  HANDLE_SIZE.y);
}

Handle handle_make_room(const Editor *editor, Handle handle, const Handle *others, size_t count)
{
    /* Tries each way in turn: 0, 15, -15, 30 and so on. */
    for (int swing = 0; swing <= 180; swing = swing > 0 ? -swing : SWING_STEP - swing) {
        Handle tried = handle;
        tried.direction += swing;
        bool fits = box_contains(label_room(editor), stalk_tip(editor, tried));
        for (size_t i = 0; i < count && fits; i++) {
            fits = !box_overlaps(handle_box(editor, tried), handle_box(editor, others[i]));
        }
        if (fits) {
            return tried;
        }
    }
    return handle;
}

bool handle_is_under_pointer(const Editor *editor, Handle handle)
{
    const double slack = editor->pointer.is_finger ? (WIDGET_SIDE - HANDLE_SIZE.y) / 2 : 2;
    const Box box = box_grow(handle_box(editor, handle), slack);
    return editor->pointer.present &&
           box_contains(widgets_box(&editor->widgets, box), editor->pointer.at);
}

void handle_draw_stalk(Editor *editor, Handle handle)
{
    const double unit = editor->widgets.scale;
    const Vec2 tip = widgets_point(&editor->widgets, box_center(handle_box(editor, handle)));
    const Vec2 root = preview_point(editor, handle.root);
    const Vec2 foot = vec2_along(root, vec2_unit(vec2_sub(tip, root)), STALK_CLEARANCE * unit);
    draw_line(&editor->widgets.list, foot, tip, 3 * unit, color_with_alpha(THEME_LAMPBLACK, 0.3));
    draw_line(&editor->widgets.list, foot, tip, unit, THEME_TEXT);
}

void handle_draw(Editor *editor, Handle handle, bool held)
{
    Widgets *widgets = &editor->widgets;
    const Box box = handle_box(editor, handle);
    const bool lit =
        held || (editor->gesture.kind == NULL && handle_is_under_pointer(editor, handle));
    widgets_fill(widgets, box, HANDLE_SIZE.y / 2, lit ? THEME_AMBER : THEME_PANEL);
    widgets_border(widgets, box, HANDLE_SIZE.y / 2, 1, color_with_alpha(COLOR_WHITE, 0.35));
    widgets_text(widgets, box_center(box), ALIGN_CENTER, FONT_KEY,
                 lit ? THEME_LAMPBLACK : THEME_TEXT, handle.name);
}
