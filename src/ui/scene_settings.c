#include "ui/scene_settings.h"

#include "lighting/backdrop.h"
#include "scene/ground.h"

static const double WIDTH = 330;
static const double PADDING = 14;
static const double ROW = 40;
static const double NAME_WIDTH = 68;
static const double VALUE_WIDTH = 68;

/* Ground that is drawn out to a larger scene goes this far past its side, in px. */
static const double OVERHANG = 20;

/* Gravity is in m/s^2. */
typedef enum { AMOUNT_GRAVITY, AMOUNT_AIR, AMOUNT_WIDTH, AMOUNT_HEIGHT, AMOUNT_COUNT } Amount;

/* A slider's place is the `power`th root of its value, which spreads out the small ones. */
static const struct {
    const char *name, *unit;
    double low, high, step, power;
    int decimals;
} AMOUNTS[AMOUNT_COUNT] = {[AMOUNT_GRAVITY] = {"Gravity", " m/s²", 0, 25, 0.2, 1, 1},
                           [AMOUNT_AIR] = {"Air", " /s", 0, 4, 0.01, 2, 2},
                           [AMOUNT_WIDTH] = {"Width", " px", 640, 8000, 160, 1, 0},
                           [AMOUNT_HEIGHT] = {"Height", " px", 360, 4320, 90, 1, 0}};

static double amount_of(const Settings *settings, Amount amount)
{
    const double values[AMOUNT_COUNT] = {vec2_length(settings->gravity) / PIXELS_PER_METRE,
                                         settings->air, settings->size.x, settings->size.y};
    return values[amount];
}

static void send_settings(Editor *editor, const Settings *settings)
{
    gesture_finish(editor);
    editor_send(editor, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.settings = settings}});
}

static void send_force(Editor *editor)
{
    Settings settings = *editor_settings(editor);
    if (editor->gesture.handle == AMOUNT_AIR) {
        settings.air = editor->gesture.value;
    } else {
        const bool has_way = vec2_length(settings.gravity) > 0;
        settings.gravity = vec2_scale(has_way ? vec2_unit(settings.gravity) : vec2(0, 1),
                                      round(editor->gesture.value * PIXELS_PER_METRE));
    }
    gesture_edit(editor, &(Edit){.settings = &settings});
}

/* The ground that ran off the scene's sides, drawn out to run off the new ones. */
static StrokeArray extended_ground(Editor *editor, const Settings *resized)
{
    const Frame *frame = world_frame(editor->world);
    const Box wanted = {{0, 0}, vec2_add(resized->size, vec2(OVERHANG, OVERHANG))};
    StrokeArray strokes = {0};
    ARRAY_EACH (const FrameStroke, placed, frame->strokes) {
        Stroke stroke = *placed->stroke;
        if (!stroke_is_ground(&stroke) || !pose_equal(placed->motion.pose, (Pose){0})) {
            continue;
        }
        const Vec2Array old = {ARENA_COPY(&editor->scratch, stroke.points, stroke.point_count),
                               stroke.point_count, stroke.point_count};
        const Vec2Array points =
            ground_extended(&editor->scratch, old, settings_bounds(frame->settings), wanted);
        if (points.count > old.count) {
            stroke.points = points.items;
            stroke.point_count = points.count;
            ARENA_PUSH(&editor->scratch, strokes, stroke);
        }
    }
    return strokes;
}

/* A scene that grows keeps its old size as its view, so that the picture does not shrink. */
static void send_size(Editor *editor)
{
    Settings settings = *editor_settings(editor);
    const Box view = settings_view(&settings);
    *(editor->gesture.handle == AMOUNT_WIDTH ? &settings.size.x : &settings.size.y) =
        editor->gesture.value;
    if (vec2_equal(settings.size, editor_settings(editor)->size)) {
        return;
    }
    const Vec2 size = box_nearest(settings_bounds(&settings), box_size(view));
    settings.view.size = vec2_equal(size, settings.size) ? vec2(0, 0) : size;
    settings.view.at = box_nearest((Box){{0, 0}, vec2_sub(settings.size, size)}, view.min);
    gesture_edit(editor,
                 &(Edit){.put.strokes = extended_ground(editor, &settings), .settings = &settings});
}

/* A size is set only on letting go, or a wall would sweep through the ink on the way. */
static const GestureKind SETTING_FORCE = {.tick = send_force};
static const GestureKind SETTING_SIZE = {.finish = send_size};

/* Names the next row, and gives the room that is left for its controls. */
static Box next_row(Widgets *widgets, Box *rest, const char *name)
{
    const Box row = box_at(rest->min.x, rest->min.y, box_size(*rest).x, WIDGET_SIDE);
    rest->min.y += ROW;
    widgets_text(widgets, vec2(row.min.x, box_center(row).y), ALIGN_LEFT, FONT_LABEL, THEME_LABEL,
                 name);
    return (Box){{row.min.x + NAME_WIDTH, row.min.y}, row.max};
}

/* One of `count` equal parts of a row. */
static Box part_of(Box row, size_t index, size_t count)
{
    const double pitch = (box_size(row).x + 4) / (double)count;
    return box_at(row.min.x + pitch * (double)index, row.min.y, pitch - 4, WIDGET_SIDE);
}

static void describe_amount(Editor *editor, Box *rest, Amount amount)
{
    Widgets *widgets = &editor->widgets;
    const GestureKind *kind = amount < AMOUNT_WIDTH ? &SETTING_FORCE : &SETTING_SIZE;
    const bool held = editor->gesture.kind == kind && editor->gesture.handle == amount;
    double value = held ? editor->gesture.value : amount_of(editor_settings(editor), amount);
    const double root = 1 / AMOUNTS[amount].power;
    double place = pow(value, root);
    const Box row = next_row(widgets, rest, AMOUNTS[amount].name);
    if (widgets_slider(widgets, (Box){row.min, {row.max.x - VALUE_WIDTH, row.max.y}}, &place,
                       pow(AMOUNTS[amount].low, root), pow(AMOUNTS[amount].high, root))) {
        const double step = AMOUNTS[amount].step;
        value = round(100 * step * round(pow(place, AMOUNTS[amount].power) / step)) / 100;
        Gesture *gesture = gesture_adjust(editor, kind);
        gesture->handle = amount;
        gesture->value = value;
    }
    widgets_text(widgets, vec2(row.max.x, box_center(row).y), ALIGN_RIGHT, FONT_LABEL, THEME_TEXT,
                 arena_format(&widgets->scratch, "%.*f%s", AMOUNTS[amount].decimals, value,
                              AMOUNTS[amount].unit));
}

static bool choice(Widgets *widgets, Box box, const char *label, const char *tip, bool on)
{
    if (on) {
        widgets_border(widgets, box, 10, 1, THEME_AMBER);
    }
    return widgets_button(widgets, box, (ButtonLook){.label = label, .tip = tip, .framed = true});
}

static void describe_backdrop(Editor *editor, Box row)
{
    static const char *const NAMES[] = {
        [SCENERY_NONE] = "Sky", [SCENERY_HILLS] = "Hills", [SCENERY_MOUNTAINS] = "Peaks"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Settings settings = *editor_settings(editor);
        const bool pictured = backdrop_is_wanted(&settings);
        const bool on = settings.scenery == i && !pictured;
        if (choice(&editor->widgets, part_of(row, i, COUNT_OF(NAMES)), NAMES[i],
                   pictured ? "In place of the picture" : "Or drop a PNG on the window", on) &&
            !on) {
            settings.scenery = (Scenery)i;
            const Edit edit = {.settings = &settings, .pictures = pictured ? &NO_PICTURES : NULL};
            gesture_finish(editor);
            editor_send(editor, (Input){.kind = INPUT_EDIT, .edit = &edit});
        }
    }
}

/* In whole pixels. Sky and ground beyond the scene are left out. */
static SceneView present_view(const Editor *editor)
{
    const Settings *settings = editor_settings(editor);
    const Box shown = box_common(viewport_shown(&editor->viewport), settings_bounds(settings));
    const Vec2 size = {greater(round(box_size(shown).x), 1), greater(round(box_size(shown).y), 1)};
    return (SceneView){{round(shown.min.x), round(shown.min.y)},
                       vec2_equal(size, settings->size) ? vec2(0, 0) : size,
                       settings->view.follow};
}

static void describe_choices(Editor *editor, Box *rest)
{
    Widgets *widgets = &editor->widgets;
    describe_backdrop(editor, next_row(widgets, rest, "Backdrop"));
    Settings settings = *editor_settings(editor);
    const Box row = next_row(widgets, rest, "With");
    const bool walls = choice(widgets, part_of(row, 0, 2), "Walls",
                              "The sides and the bottom hold things in", settings.walls);
    const bool fog =
        choice(widgets, part_of(row, 1, 2), "Fog", "Black until a lamp lights it", settings.fog);
    const bool framed = choice(widgets, next_row(widgets, rest, "View"), "Open where I am now",
                               "Pictures of the scene show this part too", false);
    const bool raised = settings.version < NEWEST_SCENE_VERSION &&
                        choice(widgets, next_row(widgets, rest, "Physics"), "Raise to version 2",
                               "Weight goes by area, and ropes swing freely", false);
    if (walls || fog || framed || raised) {
        settings.walls ^= walls;
        settings.fog ^= fog;
        settings.view = framed ? present_view(editor) : settings.view;
        settings.version = raised ? NEWEST_SCENE_VERSION : settings.version;
        send_settings(editor, &settings);
    }
}

void scene_settings_describe(ActionContext *context, double bottom)
{
    Editor *editor = context->editor;
    Widgets *widgets = &editor->widgets;
    bool *open = &context->switches[SWITCH_SETTINGS];
    *open = *open && action_is_enabled(context, ACTION_SETTINGS);
    if (!*open) {
        return;
    }
    const int rows = AMOUNT_COUNT + 4 + (editor_settings(editor)->version < NEWEST_SCENE_VERSION);
    const double height = rows * ROW + PADDING;
    const double margin = widgets->compact ? 6 : 28;
    const double top = widgets->compact ? margin : 64;
    const Box panel = box_at(margin, top, lesser(WIDTH, widgets->size.x - 2 * margin),
                             lesser(height, bottom - top - 6));
    widgets_panel(widgets, panel);
    scroll_begin(&context->settings_scroll, widgets, panel, height);
    Box rest = box_at(panel.min.x + PADDING, top + 6 - context->settings_scroll.offset,
                      box_size(panel).x - 2 * PADDING, height);
    widgets_text(widgets, vec2(rest.min.x, rest.min.y + WIDGET_SIDE / 2), ALIGN_LEFT,
                 (Font){WEIGHT_SEMIBOLD, 15}, THEME_TEXT, "Scene settings");
    const Box close = box_at(panel.max.x - WIDGET_SIDE - 6, rest.min.y, WIDGET_SIDE, WIDGET_SIDE);
    *open = !widgets_button(widgets, close, (ButtonLook){.icon = ICON_CLOSE});
    rest.min.y += ROW;
    for (Amount amount = 0; amount < AMOUNT_COUNT; amount++) {
        describe_amount(editor, &rest, amount);
    }
    describe_choices(editor, &rest);
    scroll_end(&context->settings_scroll, widgets, panel, height);
}
