#include "ui/ui.h"

#include <string.h>

#include "base/memory.h"
#include "ui/internal.h"
#include "ui/keys.h"
#include "ui/sheets.h"
#include "ui/toolbar.h"

static const double WHEEL_ZOOM = 1.15; /* for each notch */
#define WHEEL_DEGREES 10               /* of the flashlight, for each notch */

/* In seconds. More than this was a sleep before the last event, and no timer should count it. */
static const double LONGEST_FRAME = 0.2;

static const double TITLE_SECONDS = 4;
static const double TITLE_FADE_SECONDS = 0.6;

Ui *ui_create(void)
{
    Ui *ui = MEMORY_NEW(Ui, 1);
    widgets_init(&ui->widgets);
    ui->choices = (ToolChoices){.pen = pen_choices_default(),
                                .pin = pin_choices_default(),
                                .lamp = lamp_choices_default(),
                                .sensor = sensor_default()};
    ui->viewport = (Viewport){.picture = ui->widgets.size, .density = 1, .zoom = 1};
    ui->pointer.at = vec2_scale(ui->viewport.picture, 0.5);
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (ui != NULL) {
        widgets_free(&ui->widgets);
        arena_free(&ui->scratch);
        arena_free(&ui->contacts);
        arena_free(&ui->notice.memory);
        arena_free(&ui->error.memory);
        ARRAY_FREE(ui->gesture.path);
        ARRAY_FREE(ui->gesture.ids);
        ARRAY_FREE(ui->requests);
        free(ui);
    }
}

/* Levels with tokens all have the same goal, and leave no room for words: they carry their own. */
static bool has_passing_title(const Scene *scene)
{
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        if (stroke->role == ROLE_GOAL) {
            return puzzle_rules_apply(&scene->settings) && scene->items.sensors.count == 0;
        }
    }
    return false;
}

static bool title_is_passing(const Ui *ui)
{
    return ui->title_seconds > 0 && ui->title_seconds < INFINITY;
}

void ui_set_world(Ui *ui, World *world, bool paused)
{
    ui->world = world;
    ui->gesture.kind = NULL;
    playback_begin(ui, paused);
    ui->selected = NO_ID;
    ui->sheet = SHEET_NONE;
    ui->lantern = lantern_at_start(ui_settings(ui));
    ui->title_seconds = has_passing_title(world_document(world)) ? TITLE_SECONDS : INFINITY;
    ui->viewport.scene = ui_settings(ui)->size;
    viewport_fit(&ui->viewport);
    ui->tool = &TOOL_PEN;
    action_keep_tool_allowed(ui);

    /* A puzzle that turns on mirrors or glass must show that it has them. */
    const bool mirrors = puzzle_rules_apply(ui_settings(ui)) && ui_offers(ui, OFFER_MIRROR);
    const bool glass = puzzle_rules_apply(ui_settings(ui)) && ui_offers(ui, OFFER_GLASS);
    ui->strip = mirrors || glass ? STRIP_OPTIONS : STRIP_NONE;
    ui->choices.pen.material = mirrors ? MATERIAL_MIRROR : MATERIAL_INK;
}

void ui_resize(Ui *ui, int width, int height, double density)
{
    const Vec2 size = {greater(width, 1), greater(height, 1)};
    const Vec2 before = ui->viewport.picture;
    ui->pointer.at =
        vec2(ui->pointer.at.x * size.x / before.x, ui->pointer.at.y * size.y / before.y);
    ui->viewport.picture = size;
    ui->viewport.density = density;
    widgets_resize(&ui->widgets, size, density);
}

void ui_set_screens(Ui *ui, void (*describe)(Widgets *widgets, void *context), void *context)
{
    ui->describe_screens = describe;
    ui->screens = context;
}

bool ui_send(Ui *ui, Input input)
{
    Error error;
    const bool accepted = world_input(ui->world, &input, &error);
    if (!accepted) {
        ui_notify(ui, error.message, false);
    }
    playback_show_present(ui);
    return accepted;
}

static void describe_panels(Ui *ui)
{
    Widgets *widgets = &ui->widgets;
    if (ui->switches[SWITCH_TIMES]) {
        timings_describe(&ui->timings, widgets);
    }
    toolbar_describe(ui);
    if (ui->describe_screens != NULL) {
        ui->describe_screens(widgets, ui->screens);
    }
    ui->screens_modal = widgets->modal;
    sheets_describe(ui);
    notice_describe(&ui->notice, widgets, notice_describe(&ui->error, widgets, 0));
}

void ui_describe(Ui *ui, const Event *event)
{
    widgets_begin(&ui->widgets, event);
    describe_panels(ui);
    widgets_end(&ui->widgets);
}

static void handle_key(Ui *ui, const Event *event)
{
    const ActionId id = keys_action(event->key, event->modifiers);
    if (id == ACTION_COUNT || (event->repeat && !ACTIONS[id].repeats)) {
        return;
    }
    if (id != ACTION_CANCEL && id != ACTION_MENU && id != ACTION_HELP) {
        ui->sheet = SHEET_NONE;
    }
    if (id == ACTION_UNDO && ui->gesture.kind != NULL) {
        gesture_cancel(ui);
    } else {
        action_perform(ui, id);
    }
}

static void handle_wheel(Ui *ui, const Event *event)
{
    if (ui->lantern.kind == LANTERN_FLASHLIGHT && (event->modifiers & MODIFIER_CTRL) == 0) {
        lantern_aim(&ui->lantern, ui->lantern.direction - WHEEL_DEGREES * event->wheel);
    } else if (ui->gesture.kind == NULL && ui->sheet == SHEET_NONE) {
        viewport_zoom(&ui->viewport, event->at, pow(WHEEL_ZOOM, event->wheel));
    }
}

/* The cards over a puzzle answer to Enter, and to an Esc that has nothing more pressing to end. */
static bool is_for_cards(const Ui *ui, const Event *event)
{
    return event->kind == EVENT_KEY && (event->key == KEY_ENTER || event->key == KEY_ESCAPE) &&
           !event->repeat && ui->gesture.kind == NULL && ui->sheet == SHEET_NONE;
}

/* Keys, text and the wheel go to a screen with a veil, and otherwise to the toy. */
static void handle_typing(Ui *ui, const Event *event)
{
    ui_describe(ui, NULL);
    const bool dismisses =
        event->kind == EVENT_KEY && event->key == KEY_ESCAPE && ui->error.text != NULL;
    if (ui->screens_modal && !dismisses) {
        ui_describe(ui, event);
    } else if (event->kind == EVENT_KEY) {
        if (!dismisses && is_for_cards(ui, event)) {
            ui_describe(ui, event);
        }
        handle_key(ui, event);
    } else if (event->kind == EVENT_WHEEL) {
        handle_wheel(ui, event);
    }
}

void ui_handle(Ui *ui, const Event *event)
{
    arena_reset(&ui->scratch);
    action_keep_tool_allowed(ui);
    if (event->kind != EVENT_BLUR) {
        ui->pointer.modifiers = event->modifiers;
    }
    switch (event->kind) {
    case EVENT_PRESS:
    case EVENT_MOVE:
    case EVENT_RELEASE:
        pointer_handle(ui, event);
        break;
    case EVENT_WHEEL:
    case EVENT_KEY:
    case EVENT_TEXT:
        handle_typing(ui, event);
        break;
    case EVENT_BLUR:
    case EVENT_LEAVE:
        if (event->kind == EVENT_BLUR) {
            pointer_let_go(ui);
        }
        ui->pointer.present = false;
        widgets_follow(&ui->widgets, event);
        break;
    case EVENT_MODIFIERS:
        break;
    }
}

void ui_advance(Ui *ui, double seconds, void (*after_tick)(void *context), void *context)
{
    arena_reset(&ui->scratch);
    ui->widgets.seconds += seconds;
    notice_advance(&ui->notice, lesser(seconds, LONGEST_FRAME));
    ui->title_seconds -= lesser(seconds, LONGEST_FRAME);
    gesture_advance(ui, lesser(seconds, LONGEST_FRAME));
    playback_advance(ui, seconds, after_tick, context);
}

void ui_set_paused(Ui *ui, bool paused)
{
    if (paused != ui->playback.paused && ui->tool == &TOOL_GRAB) {
        gesture_finish(ui); /* the hand works differently on each side of a pause */
    }
    if (!paused && ui->playback.paused && ui->strip == STRIP_TIME && !ui->switches[SWITCH_SLOW]) {
        ui->strip = STRIP_NONE;
    }
    ui->playback.paused = paused;
}

bool ui_is_paused(const Ui *ui)
{
    return ui->playback.paused;
}

void ui_restart(Ui *ui)
{
    action_perform(ui, ACTION_RESTART);
}

bool ui_is_idle(const Ui *ui)
{
    return ui->gesture.kind == NULL && playback_is_idle(ui) && !lantern_is_stale(ui) &&
           !notice_is_timed(&ui->notice) && !title_is_passing(ui) && !ui->widgets.animating &&
           !ui->switches[SWITCH_TIMES];
}

const Frame *ui_frame(const Ui *ui)
{
    return playback_frame(ui);
}

Shot ui_shot(Ui *ui)
{
    arena_reset(&ui->scratch);
    Shot shot = {.camera = viewport_camera(&ui->viewport),
                 .view = ui->view,
                 .title_fade = clamp(1 - ui->title_seconds / TITLE_FADE_SECONDS, 0, 1)};
    if (ui->view == VIEW_COLLIDERS) {
        arena_reset(&ui->contacts);
        shot.contacts = world_contacts(ui->world, &ui->contacts);
    }
    if (ui->gesture.kind != NULL && ui->gesture.kind->cost != NULL &&
        puzzle_rules_apply(ui_settings(ui))) {
        shot.pending_ink = ui->gesture.kind->cost(ui);
    }
    return shot;
}

static void draw_tool(Ui *ui, bool hovering)
{
    const GestureKind *gesture = ui->gesture.kind;
    if (gesture != NULL && gesture->preview != NULL) {
        gesture->preview(ui);
    } else if (hovering && ui->tool->hover != NULL) {
        ui->tool->hover(ui);
    }
    if (ui->tool->handles != NULL) {
        ui->tool->handles(ui);
    }
}

const DrawList *ui_draw(Ui *ui)
{
    arena_reset(&ui->scratch);
    action_keep_tool_allowed(ui);
    ui_describe(ui, NULL); /* what is hovered depends on where the panels are now */
    const bool hovering = ui->pointer.present && ui->pointer.drag == DRAG_NONE &&
                          !widgets_cover(&ui->widgets, ui->pointer.at);
    widgets_begin(&ui->widgets, NULL);
    draw_tool(ui, hovering);
    describe_panels(ui);
    widgets_end(&ui->widgets);
    return &ui->widgets.list;
}

bool ui_next_request(Ui *ui, Request *request)
{
    if (ui->requests.count == 0) {
        return false;
    }
    *request = ui->requests.items[0];
    memmove(ui->requests.items, ui->requests.items + 1, --ui->requests.count * sizeof *request);
    return true;
}

void ui_notify(Ui *ui, const char *text, bool is_error)
{
    notice_post(is_error ? &ui->error : &ui->notice, text, is_error);
}

double ui_pen_speed(const Ui *ui)
{
    return ui->gesture.kind != NULL && ui->gesture.kind->cost != NULL ? ui->gesture.speed : 0;
}

bool ui_is_muted(const Ui *ui)
{
    return ui->switches[SWITCH_MUTE];
}

void ui_report_times(Ui *ui, RenderTimes render, double present)
{
    timings_record(&ui->timings, TIMING_CAST, render.cast);
    timings_record(&ui->timings, TIMING_SHADE, render.shade);
    timings_record(&ui->timings, TIMING_INK, render.ink);
    timings_record(&ui->timings, TIMING_PRESENT, present);
}
