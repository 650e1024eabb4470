#include "ui/selection/panel.h"

#include "ui/editor/preview.h"
#include "ui/selection/handles.h"
#include "ui/selection/property_rows.h"

static const double MARGIN = 6;
static const double PADDING = 4;

/* The panel stays put until the selection has come to rest this far from where it was. */
static const double DRIFT = 30;

/* In choosing its place, each thing that it would hide counts as this many square units of the
 * selection hidden. */
static const double HIDDEN_THING = 20;

/* The top right corner, where the Puzzles button would be drawn over the panel. */
static const Vec2 BUTTON_CORNER = {140, 72};

static const ActionId BUTTONS[] = {ACTION_COPY, ACTION_PASTE, ACTION_DUPLICATE, ACTION_DELETE,
                                   ACTION_SELECT_MACHINE};

static double overlap(Box a, Box b)
{
    const Vec2 size = box_size(box_common(a, b));
    return greater(size.x, 0) * greater(size.y, 0);
}

/* How much this box would hide of the panels that are already there, in square units. */
static double panels_under(const Widgets *widgets, Box box)
{
    double area = 0;
    ARRAY_EACH (const Box, panel, widgets->panels) {
        area += overlap(box, *panel);
    }
    return area;
}

static Box fitted(Vec2 corner, Vec2 size, Box room)
{
    const double x = greater(lesser(corner.x, room.max.x - size.x), room.min.x);
    const bool in_corner = x + size.x > room.max.x - BUTTON_CORNER.x;
    const double top =
        in_corner && box_size(room).y >= size.y + BUTTON_CORNER.y ? BUTTON_CORNER.y : room.min.y;
    const double y = greater(lesser(corner.y, room.max.y - size.y), top);
    return box_at(floor(x), floor(y), size.x, size.y);
}

/* How many strokes and other items have their middles under this box. */
static double things_under(Editor *editor, Box box)
{
    const Camera camera = viewport_camera(&editor->viewport);
    const Box pixels = widgets_box(&editor->widgets, box);
    const Box hidden = {camera_to_scene(camera, pixels.min), camera_to_scene(camera, pixels.max)};
    const Frame *frame = world_frame(editor->world);
    double count = 0;
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        count += box_contains(hidden, transform_apply(stroke->transform, stroke->shape->centroid));
    }
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &frame->items, kind) {
            count += box_contains(hidden, box_center(item_anchor_box(kind, item)));
        }
    }
    return count;
}

/* To the right, the left, below or above: wherever it hides least. */
static Vec2 best_corner(Editor *editor, Box beside, Vec2 size, Box room)
{
    const double middle = box_center(beside).x - size.x / 2;
    const Vec2 corners[] = {{beside.max.x + MARGIN, beside.min.y},
                            {beside.min.x - MARGIN - size.x, beside.min.y},
                            {middle, beside.max.y + MARGIN},
                            {middle, beside.min.y - MARGIN - size.y}};
    Vec2 best = corners[0];
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Box box = fitted(corners[i], size, room);
        const double cost = overlap(box, beside) + panels_under(&editor->widgets, box) +
                            HIDDEN_THING * things_under(editor, box);
        if (cost < least) {
            best = box.min;
            least = cost;
        }
    }
    return best;
}

/* It never moves from under the pointer, nor after something that is on the move. */
static Box place(Editor *editor, Vec2 size, Box room)
{
    PanelState *panel = &editor->selection.panel;
    const Widgets *widgets = &editor->widgets;
    const Box beside = selection_frame_room(editor);
    const bool in_use =
        widgets->holding ||
        (widgets->hovering && box_contains(fitted(panel->at, size, room), widgets->pointer));
    const bool drifted = vec2_distance(beside.min, panel->beside.min) > DRIFT ||
                         vec2_distance(beside.max, panel->beside.max) > DRIFT;
    const bool hides_a_panel = panels_under(widgets, fitted(panel->at, size, room)) > 0;
    if (!panel->placed || ((drifted || hides_a_panel) && !in_use && selection_is_still(editor))) {
        panel->at = best_corner(editor, beside, size, room);
        panel->beside = beside;
        panel->placed = true;
    }
    const Box box = fitted(panel->at, size, room);
    panel->at = box.min;
    return box;
}

static void describe_buttons(ActionContext *context, Box row, bool open)
{
    Widgets *widgets = &context->editor->widgets;
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Box box =
            box_at(row.min.x + WIDGET_SIDE * (double)i, row.min.y, WIDGET_SIDE, WIDGET_SIDE);
        if (widgets_button(widgets, box, action_look(context, BUTTONS[i]))) {
            action_perform(context, BUTTONS[i]);
        }
    }
    const ButtonLook fold = {open ? ICON_UP : ICON_PROPERTIES,
                             .tip = open ? "Hide the properties" : "Properties"};
    if (widgets_button(widgets, (Box){{row.max.x - WIDGET_SIDE, row.min.y}, row.max}, fold)) {
        PanelState *panel = &context->editor->selection.panel;
        panel->toggled = !panel->toggled;
        panel->placed = !widgets->compact;
    }
}

void selection_panel_describe(ActionContext *context, double bottom)
{
    Editor *editor = context->editor;
    Widgets *widgets = &editor->widgets;
    PanelState *panel = &editor->selection.panel;
    /* With Shift it stands aside, for it may be over the next thing to be clicked. */
    const bool adding = (editor->pointer.modifiers & MODIFIER_SHIFT) != 0 && !widgets->holding;
    if (selection_is_empty(editor) || editor->pointer.drag == DRAG_SCENE || adding ||
        context->menu != MENU_NONE) {
        return;
    }
    const bool open = panel->toggled == widgets->compact;
    const size_t buttons = COUNT_OF(BUTTONS) + 1;
    const double width = open ? property_rows_width(widgets) : (double)buttons * WIDGET_SIDE;
    const double rows = open ? property_rows_describe(editor, NULL, width) : 0;
    const Box room = {{MARGIN, MARGIN}, {widgets->size.x - MARGIN, bottom - MARGIN}};
    const Vec2 size = {width + 2 * PADDING,
                       lesser(WIDGET_SIDE + rows + 2 * PADDING, box_size(room).y)};
    const Box box = place(editor, size, room);
    const Box inside = box_grow(box, -PADDING);
    widgets_panel(widgets, box);
    if (rows > 0) {
        const Box view = {{box.min.x, inside.min.y + WIDGET_SIDE}, {box.max.x, inside.max.y}};
        scroll_begin(&panel->scroll, widgets, view, rows);
        const Vec2 corner = {inside.min.x, view.min.y - panel->scroll.offset};
        property_rows_describe(editor, &corner, width);
        scroll_end(&panel->scroll, widgets, view, rows);
    }
    describe_buttons(context, box_at(inside.min.x, inside.min.y, width, WIDGET_SIDE), open);
}
