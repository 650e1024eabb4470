#include "ui/editor/driving.h"

#include "ui/editor/editor.h"

static const double BUTTON_SIDE = 44;
static const double FINGER_BUTTON_SIDE = 58;
static const double GAP = 8;
static const double MARGIN = 16;

/* A vehicle is followed once it is this share of the picture from the middle, and this fast. */
static const double LEAVING_SIGHT = 0.2;
static const double UNDER_WAY = 60; /* px/s */

static const struct {
    DriveAxis axis;
    Vec2 axes;
    Icon icon;
} WAYS[DRIVE_WAYS] = {{DRIVE_X, {-1, 0}, ICON_LEFT},
                      {DRIVE_X, {1, 0}, ICON_RIGHT},
                      {DRIVE_Y, {0, 1}, ICON_UP},
                      {DRIVE_Y, {0, -1}, ICON_DOWN}};

/* A bit for each DriveAxis that a motor answers. */
static unsigned axes_in_use(const Editor *editor)
{
    unsigned axes = 0;
    ARRAY_EACH (const Joint, joint, world_document(editor->world)->items.joints) {
        axes |= joint->drive != DRIVE_NONE ? 1U << joint->drive : 0;
    }
    return axes;
}

static bool is_held(const Driving *driving, size_t way)
{
    return driving->ways[way].key_held || driving->ways[way].button_held;
}

static bool take_key(Editor *editor, const Event *event, bool covered)
{
    if (event->key < KEY_LEFT || event->key > KEY_DOWN) {
        return false;
    }
    const int way = event->key - KEY_LEFT;
    const bool drives =
        event->kind == EVENT_KEY && !covered && event->modifiers == 0 && axes_in_use(editor) != 0;
    editor->driving.ways[way].key_held = drives;
    editor->driving.tapped |= drives && !event->repeat ? 1U << way : 0;
    return drives;
}

static bool take_pointer(Editor *editor, const Event *event, bool covered)
{
    Driving *driving = &editor->driving;
    const Vec2 at = widgets_units(&editor->widgets, event->at);
    bool taken = false;
    for (size_t i = 0; i < DRIVE_WAYS; i++) {
        DriveWay *way = &driving->ways[i];
        if (event->kind == EVENT_PRESS && !covered && box_size(way->button).x > 0 &&
            box_contains(way->button, at)) {
            way->button_held = taken = true;
            way->finger = event->finger;
            driving->tapped |= 1U << i;
        } else if (way->button_held && way->finger == event->finger) {
            way->button_held = event->kind == EVENT_MOVE;
            taken = taken || event->kind != EVENT_PRESS;
        }
    }
    return taken;
}

bool driving_take_event(Editor *editor, const Event *event, bool covered)
{
    if (event->kind == EVENT_BLUR) {
        editor->driving = (Driving){0};
    } else if (event->kind == EVENT_KEY || event->kind == EVENT_KEY_UP) {
        return take_key(editor, event, covered);
    } else if (event_has_position(event) && event->kind != EVENT_WHEEL) {
        return take_pointer(editor, event, covered);
    }
    return false;
}

static Vec2 wanted_axes(const Driving *driving)
{
    Vec2 axes = {0, 0};
    for (size_t way = 0; way < DRIVE_WAYS; way++) {
        if (is_held(driving, way) || (driving->tapped >> way & 1) != 0) {
            axes = vec2_add(axes, WAYS[way].axes);
        }
    }
    return axes;
}

bool driving_is_stale(const Editor *editor)
{
    return (!world_is_replaying(editor->world) || editor->driving.tapped != 0) &&
           axes_in_use(editor) != 0 &&
           !vec2_equal(wanted_axes(&editor->driving), world_frame(editor->world)->drive);
}

/* The arrows no longer pan, so the window must not lose what they drive. */
static void keep_vehicle_in_sight(Editor *editor)
{
    Viewport *viewport = &editor->viewport;
    const Frame *frame = world_frame(editor->world);
    const Box shown = viewport_shown(viewport);
    Id followed = ARRAY_FIND_ID(frame->strokes, viewport->followed) ? viewport->followed : NO_ID;
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        const FrameStroke *body = followed == NO_ID && joint->drive == DRIVE_X
                                      ? ARRAY_FIND_ID(frame->strokes, joint->b)
                                      : NULL;
        if (body != NULL) {
            const double ahead = frame_stroke_center(body).x - box_center(shown).x;
            const double speed = body->motion.velocity.x * (ahead > 0 ? 1 : -1);
            const bool leaves =
                fabs(ahead) > LEAVING_SIGHT * box_size(shown).x && speed > UNDER_WAY;
            followed = leaves ? body->id : NO_ID;
        }
    }
    if (followed != NO_ID) {
        viewport_follow(viewport, followed);
    }
}

void driving_tick(Editor *editor)
{
    const Vec2 axes = wanted_axes(&editor->driving);
    if (driving_is_stale(editor)) {
        editor_send(editor, (Input){.kind = INPUT_DRIVE, .axes = axes});
    }
    if (axes.x != 0) {
        keep_vehicle_in_sight(editor);
    }
    editor->driving.tapped = 0;
}

static void describe_button(Editor *editor, size_t way, Box box)
{
    Widgets *widgets = &editor->widgets;
    const bool on = vec2_dot(world_frame(editor->world)->drive, WAYS[way].axes) > 0;
    editor->driving.ways[way].button = box;
    widgets_sheer_panel(widgets, box, 0.7);
    if (on) {
        widgets_fill(widgets, box, 14, THEME_AMBER);
    }
    widgets_icon(widgets, WAYS[way].icon, box_center(box), on ? THEME_LAMPBLACK : THEME_ICON);
}

void driving_describe(Editor *editor, Box bars)
{
    const Widgets *widgets = &editor->widgets;
    const unsigned axes = axes_in_use(editor);
    const double side = widgets->device.touch ? FINGER_BUTTON_SIDE : BUTTON_SIDE;
    const bool fits_beside = bars.min.x >= 2 * (MARGIN + side) + GAP;
    const double top = (fits_beside ? widgets->size.y - MARGIN : bars.min.y - GAP) - side;
    const double right = widgets->size.x - MARGIN - side;
    const Vec2 corners[DRIVE_WAYS] = {
        {MARGIN, top}, {MARGIN + side + GAP, top}, {right, top - side - GAP}, {right, top}};
    for (size_t way = 0; way < DRIVE_WAYS; way++) {
        editor->driving.ways[way].button = (Box){0};
        if ((axes >> WAYS[way].axis & 1) != 0) {
            describe_button(editor, way, box_at(corners[way].x, corners[way].y, side, side));
        }
    }
}
