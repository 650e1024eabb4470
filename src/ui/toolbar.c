#include "ui/toolbar.h"

#include "ui/internal.h"

static const double MARGIN = 16; /* below the bar */
static const double PADDING = 4;
static const double BUTTON_GAP = 2;
static const double GROUP_GAP = 17;
static const double STRIP_GAP = 6;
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
               {ACTION_SENSOR, .starts_group = true, .hides = true},
               {ACTION_ZONE, .hides = true},
               {ACTION_UNDO, .starts_group = true},
               {.id = ACTION_REDO},
               {ACTION_PAUSE, .starts_group = true},
               {.id = ACTION_REWIND},
               {ACTION_MENU, .starts_group = true}};

typedef struct {
    Box bar;
    Box buttons[ACTION_COUNT];
} Layout;

static Layout lay_out(const Ui *ui)
{
    double lefts[COUNT_OF(BUTTONS)] = {0};
    double right = PADDING - BUTTON_GAP;
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (!BUTTONS[i].hides || action_is_enabled(ui, BUTTONS[i].id)) {
            lefts[i] = right + (BUTTONS[i].starts_group ? GROUP_GAP : BUTTON_GAP);
            right = lefts[i] + WIDGET_SIDE;
        }
    }
    const Vec2 window = ui->widgets.size;
    const Vec2 size = {right + PADDING, WIDGET_SIDE + 2 * PADDING};
    Layout layout = {
        .bar = box_at(floor((window.x - size.x) / 2), window.y - MARGIN - size.y, size.x, size.y)};
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (lefts[i] > 0) {
            layout.buttons[BUTTONS[i].id] = box_at(
                layout.bar.min.x + lefts[i], layout.bar.min.y + PADDING, WIDGET_SIDE, WIDGET_SIDE);
        }
    }
    return layout;
}

Box toolbar_box(const Ui *ui)
{
    return lay_out(ui).bar;
}

static void strip_action(Ui *ui, Strip *strip, ActionId id)
{
    if (strip_button(strip, action_look(ui, id))) {
        action_perform(ui, id);
    }
}

static void time_strip(Ui *ui, Strip *strip)
{
    strip_action(ui, strip, ACTION_RESTART);
    strip_divider(strip);
    double moment = -(double)ui->playback.ticks_back;
    if (strip_slider(strip, 330, "Drag back in time", &moment, -(double)world_past_ticks(ui->world),
                     0)) {
        playback_scrub(ui, (uint32_t)lround(-moment));
    }
    const double seconds = (double)ui->playback.ticks_back / TICKS_PER_SECOND;
    strip_label(strip, 54, seconds > 0 ? arena_format(&ui->scratch, "−%.1f s", seconds) : "Now");
    strip_divider(strip);
    strip_action(ui, strip, ACTION_STEP_BACK);
    strip_action(ui, strip, ACTION_STEP);
    strip_action(ui, strip, ACTION_SLOW);
}

static void send_hour(Ui *ui)
{
    ui_send(ui, (Input){INPUT_SKY, .hour = ui->gesture.value});
}

static const GestureKind SETTING_HOUR = {.tick = send_hour};

static void light_strip(Ui *ui, Strip *strip)
{
    strip_action(ui, strip, ACTION_LANTERN);
    strip_action(ui, strip, ACTION_FLASHLIGHT);
    double direction = ui->lantern.direction;
    if (ui->lantern.kind == LANTERN_FLASHLIGHT &&
        strip_slider(strip, 120, "Aim the flashlight", &direction, -180, 180)) {
        lantern_aim(&ui->lantern, direction);
    }
    if (!ui_offers(ui, OFFER_HOUR)) {
        return;
    }
    strip_divider(strip);
    strip_action(ui, strip, ACTION_DAY);
    double hour = world_frame(ui->world)->hour;
    if (strip_slider(strip, 260, "The hour", &hour, 0, 24 - 1.0 / 60)) {
        gesture_adjust(ui, &SETTING_HOUR)->value = hour;
    }
    const long minutes = lround(hour * 60);
    strip_label(strip, 48,
                arena_format(&ui->scratch, "%02ld:%02ld", minutes / 60 % 24, minutes % 60));
}

static void describe_strip(Ui *ui, Strip *strip)
{
    if (ui->strip == STRIP_TIME) {
        time_strip(ui, strip);
    } else if (ui->strip == STRIP_LIGHT) {
        light_strip(ui, strip);
    } else if (ui->strip == STRIP_OPTIONS && ui->tool->options != NULL) {
        ui->tool->options(ui, strip);
    }
}

static void describe_button(Ui *ui, Box box, ActionId id)
{
    const bool is_tool = ACTIONS[id].tool != NULL;
    ButtonLook look = action_look(ui, id);
    if (look.on && ui->strip != STRIP_NONE && (!is_tool || ui->strip == STRIP_OPTIONS)) {
        look.tip = NULL; /* it would hide the strip that this button has just opened */
    }
    look.framed = look.on || (id == ACTION_PAUSE && ui->playback.paused);
    look.on = look.on && is_tool;
    if (widgets_button(&ui->widgets, box, look)) {
        action_perform(ui, id);
        if (is_tool && !look.on) {
            ui->strip = STRIP_OPTIONS;
        }
    }
}

/* Says why time is not passing as usual. */
static void describe_status(Ui *ui, Box bar)
{
    const char *status = ui->switches[SWITCH_SLOW] ? "Slow motion" : NULL;
    status = world_is_replaying(ui->world) ? "Replay" : status;
    status = ui->playback.paused ? "Paused" : status;
    if (status != NULL) {
        const double width = widgets_measure(&ui->widgets, FONT_LABEL, status) + 24;
        const Box pill = box_at(bar.max.x + 8, box_center(bar).y - 14, width, 28);
        widgets_fill(&ui->widgets, pill, 14, color_with_alpha(THEME_PANEL, 0.94));
        widgets_text(&ui->widgets, box_center(pill), ALIGN_CENTER, FONT_LABEL, THEME_LABEL, status);
    }
}

static bool hides_loose_ink(const Ui *ui, Box bar)
{
    const Camera camera = viewport_camera(&ui->viewport);
    const Box pixels = widgets_box(&ui->widgets, bar);
    const Box hidden = {camera_to_scene(camera, pixels.min), camera_to_scene(camera, pixels.max)};
    ARRAY_EACH (const FrameStroke, placed, world_frame(ui->world)->strokes) {
        if (!placed->stroke->fixed && !placed->stroke->decor &&
            box_overlaps(hidden, box_placed(placed->shape->bounds, placed->transform))) {
            return true;
        }
    }
    return false;
}

/* A floor at the foot of the scene is behind the bar, and what lands there must still be seen. */
static void describe_bar(Ui *ui, Box bar)
{
    Widgets *widgets = &ui->widgets;
    const bool in_use =
        widgets->hovering && box_contains(bar, widgets->pointer) && ui->pointer.drag != DRAG_SCENE;
    if (!in_use && hides_loose_ink(ui, bar)) {
        widgets_sheer_panel(widgets, bar, SHEER_OPACITY);
    } else {
        widgets_panel(widgets, bar);
    }
}

void toolbar_describe(Ui *ui)
{
    const Layout layout = lay_out(ui);
    ui->strip_box = box_empty();
    if (ui->pointer.drag != DRAG_SCENE && ui->sheet == SHEET_NONE) {
        strip_show(ui, layout.bar.min.y - STRIP_GAP, describe_strip);
    }
    describe_bar(ui, layout.bar);
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Box box = layout.buttons[BUTTONS[i].id];
        if (box_size(box).x == 0) {
            continue;
        }
        if (BUTTONS[i].starts_group) {
            widgets_divider(&ui->widgets, vec2(box.min.x - GROUP_GAP / 2, box_center(box).y));
        }
        describe_button(ui, box, BUTTONS[i].id);
    }
    describe_status(ui, layout.bar);
}
