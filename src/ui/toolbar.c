#include "ui/toolbar.h"

#include "ui/tools/tools.h"

static const double MARGIN = 16; /* below the bar */
static const double COMPACT_MARGIN = 6;
static const double PADDING = 4;
static const double BUTTON_GAP = 2;
static const double GROUP_GAP = 17;
static const double OPTION_BAR_GAP = 6;
static const double SHEER_OPACITY = 0.55; /* just enough to set the icons off against a day sky */

static const struct {
    ActionId id;
    bool starts_group;
    bool hides; /* when it is not enabled */
} BUTTONS[] = {{.id = ACTION_PEN},
               {.id = ACTION_FIXED},
               {.id = ACTION_FILL},
               {.id = ACTION_ROPE},
               {.id = ACTION_PIN},
               {.id = ACTION_LAMP},
               {.id = ACTION_GRAB},
               {.id = ACTION_ERASE},
               {ACTION_WATER, .hides = true},
               {ACTION_LABEL, .hides = true},
               {ACTION_SCENERY, .starts_group = true, .hides = true},
               {ACTION_SENSOR, .hides = true},
               {ACTION_ZONE, .hides = true},
               {ACTION_UNDO, .starts_group = true},
               {.id = ACTION_REDO},
               {ACTION_PAUSE, .starts_group = true},
               {.id = ACTION_REWIND},
               {ACTION_MENU, .starts_group = true}};

typedef struct {
    Box bar;
    Box buttons[ACTION_COUNT];
    bool spaced; /* with gaps, and lines between the groups */
} Layout;

/* Where room is short, a tool that the puzzle does not offer gives up its place. */
static bool is_shown(const ActionContext *context, size_t button)
{
    const ActionId id = BUTTONS[button].id;
    if (id == ACTION_SENSOR && !editor_settings(context->editor)->puzzle.draft) {
        return context->editor->tool == &TOOL_SENSOR; /* it is taken from the label's options */
    }
    const bool spare = context->editor->widgets.compact && ACTIONS[id].tool != NULL;
    return !(BUTTONS[button].hides || spare) || action_is_enabled(context, id);
}

/* Counts from the top left of the bar. Buttons touch, unless they are `spaced`. */
static Layout lay_out_rows(const ActionContext *context, size_t per_row, bool spaced)
{
    Layout layout = {.spaced = spaced};
    Vec2 at = {PADDING, PADDING};
    for (size_t i = 0, placed = 0; i < COUNT_OF(BUTTONS); i++) {
        if (!is_shown(context, i)) {
            continue;
        }
        if (placed > 0 && placed % per_row == 0) {
            at = vec2(PADDING, at.y + WIDGET_SIDE);
        } else if (placed > 0 && spaced) {
            at.x += BUTTONS[i].starts_group ? GROUP_GAP : BUTTON_GAP;
        }
        const Box button = box_at(at.x, at.y, WIDGET_SIDE, WIDGET_SIDE);
        layout.buttons[BUTTONS[i].id] = button;
        layout.bar = box_join(layout.bar, box_grow(button, PADDING));
        at.x += WIDGET_SIDE;
        placed++;
    }
    return layout;
}

static Box moved(Box box, Vec2 shift)
{
    return (Box){vec2_add(box.min, shift), vec2_add(box.max, shift)};
}

/* One airy row if that fits, or else as few even rows as will. */
static Layout lay_out(const ActionContext *context)
{
    const Widgets *widgets = &context->editor->widgets;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        count += is_shown(context, i);
    }
    Layout layout = lay_out_rows(context, COUNT_OF(BUTTONS), true);
    for (size_t rows = 1; layout.bar.max.x > widgets->size.x && rows < count; rows++) {
        layout = lay_out_rows(context, (count + rows - 1) / rows, false);
    }
    const double bottom = widgets->size.y - (widgets->compact ? COMPACT_MARGIN : MARGIN);
    const Vec2 corner = {floor((widgets->size.x - layout.bar.max.x) / 2),
                         bottom - layout.bar.max.y};
    layout.bar = moved(layout.bar, corner);
    for (ActionId id = 0; id < ACTION_COUNT; id++) {
        layout.buttons[id] = moved(layout.buttons[id], corner);
    }
    return layout;
}

Box toolbar_box(const ActionContext *context)
{
    return lay_out(context).bar;
}

static void option_bar_action(ActionContext *context, OptionBar *bar, ActionId id)
{
    if (option_bar_button(bar, action_look(context, id))) {
        action_perform(context, id);
    }
}

static void time_option_bar(ActionContext *context, OptionBar *bar)
{
    Editor *editor = context->editor;
    option_bar_action(context, bar, ACTION_RESTART);
    option_bar_divider(bar);
    double moment = -(double)editor->playback.ticks_back;
    if (option_bar_slider(bar, 330, "Drag back in time", &moment,
                          -(double)world_past_ticks(editor->world), 0)) {
        playback_scrub(editor, (uint32_t)lround(-moment));
    }
    const double seconds = (double)editor->playback.ticks_back / TICKS_PER_SECOND;
    option_bar_label(bar, 54,
                     seconds > 0 ? arena_format(&editor->scratch, "−%.1f s", seconds) : "Now");
    option_bar_divider(bar);
    option_bar_action(context, bar, ACTION_STEP_BACK);
    option_bar_action(context, bar, ACTION_STEP);
    option_bar_action(context, bar, ACTION_SLOW);
}

static void send_hour(Editor *editor)
{
    editor_send(editor, (Input){INPUT_SKY, .hour = editor->gesture.value});
}

static const GestureKind SETTING_HOUR = {.tick = send_hour};

static void light_option_bar(ActionContext *context, OptionBar *bar)
{
    Editor *editor = context->editor;
    option_bar_action(context, bar, ACTION_LANTERN);
    option_bar_action(context, bar, ACTION_FLASHLIGHT);
    double direction = editor->lantern.direction;
    if (editor->lantern.kind == LANTERN_FLASHLIGHT &&
        option_bar_slider(bar, 120, "Aim the flashlight", &direction, -180, 180)) {
        lantern_aim(&editor->lantern, direction);
    }
    if (!editor_offers(editor, OFFER_HOUR)) {
        return;
    }
    option_bar_divider(bar);
    option_bar_action(context, bar, ACTION_DAY);
    double hour = world_frame(editor->world)->hour;
    if (option_bar_slider(bar, 260, "The hour", &hour, 0, 24 - 1.0 / 60)) {
        gesture_adjust(editor, &SETTING_HOUR)->value = hour;
    }
    const long minutes = lround(hour * 60);
    option_bar_label(
        bar, 48, arena_format(&editor->scratch, "%02ld:%02ld", minutes / 60 % 24, minutes % 60));
}

static void describe_option_bar(OptionBar *bar, void *argument)
{
    ActionContext *context = argument;
    if (context->editor->option_bar == OPTION_BAR_TIME) {
        time_option_bar(context, bar);
    } else if (context->editor->option_bar == OPTION_BAR_LIGHT) {
        light_option_bar(context, bar);
    } else if (context->editor->option_bar == OPTION_BAR_TOOL &&
               context->editor->tool->options != NULL) {
        context->editor->tool->options(context->editor, bar);
    }
}

static void describe_button(ActionContext *context, Box box, ActionId id)
{
    Editor *editor = context->editor;
    const bool is_tool = ACTIONS[id].tool != NULL;
    ButtonLook look = action_look(context, id);
    if (look.on && editor->option_bar != OPTION_BAR_NONE &&
        (!is_tool || editor->option_bar == OPTION_BAR_TOOL)) {
        look.tip = NULL; /* it would hide the option bar that this button has just opened */
    }
    look.framed = look.on || (id == ACTION_PAUSE && editor->playback.paused);
    look.on = look.on && is_tool;
    if (widgets_button(&editor->widgets, box, look)) {
        action_perform(context, id);
        if (is_tool && !look.on) {
            editor->option_bar = OPTION_BAR_TOOL;
        }
    }
}

/* Says why time is not passing as usual: beside the bar, or else above `top`, or at the top of a
 * window so low that that would be its middle. */
static void describe_status(ActionContext *context, Box bar, double top)
{
    Editor *editor = context->editor;
    const char *status = editor->playback.slow ? "Slow motion" : NULL;
    status = world_is_replaying(editor->world) ? "Replay" : status;
    status = editor->playback.paused ? "Paused" : status;
    if (status != NULL) {
        const double width = widgets_measure(&editor->widgets, FONT_LABEL, status) + 24;
        const double y = widgets_are_low(&editor->widgets) ? COMPACT_MARGIN : top - 34;
        const Box pill = bar.max.x + 8 + width <= editor->widgets.size.x
                             ? box_at(bar.max.x + 8, box_center(bar).y - 14, width, 28)
                             : box_at(box_center(bar).x - width / 2, y, width, 28);
        widgets_fill(&editor->widgets, pill, 14, color_with_alpha(THEME_PANEL, 0.94));
        widgets_text(&editor->widgets, box_center(pill), ALIGN_CENTER, FONT_LABEL, THEME_LABEL,
                     status);
    }
}

static bool hides_loose_ink(const ActionContext *context, Box bar)
{
    Editor *editor = context->editor;
    const Camera camera = viewport_camera(&editor->viewport);
    const Box pixels = widgets_box(&editor->widgets, bar);
    const Box hidden = {camera_to_scene(camera, pixels.min), camera_to_scene(camera, pixels.max)};
    ARRAY_EACH (const FrameStroke, placed, world_frame(editor->world)->strokes) {
        if (!placed->stroke->fixed && !placed->stroke->decor &&
            box_overlaps(hidden, box_placed(placed->shape->bounds, placed->transform))) {
            return true;
        }
    }
    return false;
}

/* A floor at the foot of the scene is behind the bar, and what lands there must still be seen. */
static void describe_bar(ActionContext *context, Box bar)
{
    Widgets *widgets = &context->editor->widgets;
    const bool in_use = widgets->hovering && box_contains(bar, widgets->pointer) &&
                        context->editor->pointer.drag != DRAG_SCENE;
    if (!in_use && hides_loose_ink(context, bar)) {
        widgets_sheer_panel(widgets, bar, SHEER_OPACITY);
    } else {
        widgets_panel(widgets, bar);
    }
}

Box toolbar_describe(ActionContext *context)
{
    Editor *editor = context->editor;
    const Layout layout = lay_out(context);
    Box options = box_empty();
    const bool covered = context->menu != MENU_NONE ||
                         (context->switches[SWITCH_SETTINGS] && widgets_are_low(&editor->widgets));
    if (editor->pointer.drag != DRAG_SCENE && !covered) {
        options = option_bar_show(&editor->widgets, layout.bar.min.y - OPTION_BAR_GAP,
                                  describe_option_bar, context);
    }
    describe_bar(context, layout.bar);
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Box box = layout.buttons[BUTTONS[i].id];
        if (box_size(box).x == 0) {
            continue;
        }
        if (BUTTONS[i].starts_group && layout.spaced) {
            widgets_divider(&editor->widgets, vec2(box.min.x - GROUP_GAP / 2, box_center(box).y));
        }
        describe_button(context, box, BUTTONS[i].id);
    }
    describe_status(context, layout.bar, box_join(layout.bar, options).min.y);
    return options;
}
