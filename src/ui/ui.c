#include "ui/ui.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "ui/editor/preview.h"
#include "ui/internal.h"
#include "ui/panels.h"
#include "ui/pointer_routing.h"
#include "ui/selection/commands.h"
#include "ui/shortcuts.h"
#include "ui/tools/tools.h"

static const double WHEEL_ZOOM = 1.15; /* for each notch */
static const double WHEEL_PAN = 120;   /* units, likewise */
#define WHEEL_DEGREES 10               /* of the flashlight, for each notch */

/* In seconds. More than this was a sleep before the last event, and no timer should count it. */
static const double LONGEST_FRAME = 0.2;

static const double COMPACT_WORDS_SCALE = 0.7;    /* of the controls' own */
static const Vec2 COMPACT_TITLE_START = {16, 34}; /* units */
static const double TITLE_SECONDS = 4;
static const double TITLE_FADE_SECONDS = 0.6;

Ui *ui_create(void)
{
    Ui *ui = MEMORY_NEW(Ui, 1);
    editor_init(&ui->editor);
    ui->actions.editor = &ui->editor;
    ui->editor.choices = (ToolChoices){.pen = pen_choices_default(),
                                       .pin = pin_choices_default(),
                                       .lamp = lamp_choices_default(),
                                       .label = label_default(),
                                       .sensor = sensor_choices_default()};
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (ui != NULL) {
        editor_free(&ui->editor);
        arena_free(&ui->contacts);
        ARRAY_FREE(ui->actions.requests);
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

/* A puzzle that turns on mirrors or glass must show that it has them. In a low window the options
 * would hide its sensors, so there it only says where they are. */
static void point_out_inks(Editor *editor, bool has_inks)
{
    static const char WHERE[] = "Pick the tool again for its inks.";
    const bool low = widgets_are_low(&editor->widgets);
    editor->option_bar = has_inks && !low ? OPTION_BAR_TOOL : OPTION_BAR_NONE;
    if (has_inks && low) {
        editor_notify(editor, WHERE, false);
    } else if (editor->notice.text != NULL && strcmp(editor->notice.text, WHERE) == 0) {
        notice_dismiss(&editor->notice); /* it spoke of the last puzzle */
    }
}

void ui_set_world(Ui *ui, World *world, bool paused)
{
    Editor *editor = &ui->editor;
    editor->world = world;
    editor->gesture.kind = NULL;
    playback_begin(editor, paused);
    editor->selected = NO_ID;
    selection_clear(editor);
    ui->actions.menu = MENU_NONE;
    editor->typing.open = false;
    plot_close(&editor->plot);
    editor->lantern = lantern_at_start(editor_settings(editor));
    ui->title_seconds = has_passing_title(world_document(world)) ? TITLE_SECONDS : INFINITY;
    viewport_open(&editor->viewport, world_frame(world));
    const bool fixed = editor_offers(editor, OFFER_FIXED) && !editor_offers(editor, OFFER_PEN);
    /* A loop drawn with the pen is hollow, and makes no lens. */
    const bool fills = editor_offers(editor, OFFER_FILL) && editor_offers(editor, OFFER_LENS) &&
                       !editor_offers(editor, OFFER_PEN);
    editor->tool = fixed ? &TOOL_FIXED : (fills ? &TOOL_FILL : &TOOL_PEN);
    action_keep_tool_allowed(&ui->actions);

    const bool mirrors =
        puzzle_rules_apply(editor_settings(editor)) && editor_offers(editor, OFFER_MIRROR);
    const bool glass = puzzle_rules_apply(editor_settings(editor)) &&
                       (editor_offers(editor, OFFER_GLASS) || editor_offers(editor, OFFER_LENS));
    point_out_inks(editor, mirrors || glass);

    /* Where the pen starts as glass or a lens, so do Fill and the fixed pen. */
    PenChoices *pen = &editor->choices.pen;
    pen->lens = glass && !editor_offers(editor, OFFER_PEN) && !editor_offers(editor, OFFER_GLASS);
    pen->color = pen->lens ? NO_COLOR : pen->color; /* a leftover tint would dim the lens */
    const bool only_glass = glass && !editor_offers(editor, OFFER_PEN);
    pen->material = mirrors ? MATERIAL_MIRROR : (only_glass ? MATERIAL_GLASS : MATERIAL_INK);
}

void ui_resize(Ui *ui, int width, int height, double density)
{
    Editor *editor = &ui->editor;
    const Vec2 size = {greater(width, 1), greater(height, 1)};
    const Vec2 before = editor->viewport.picture;
    editor->pointer.at =
        vec2(editor->pointer.at.x * size.x / before.x, editor->pointer.at.y * size.y / before.y);
    editor->viewport.picture = size;
    editor->viewport.density = density;
    widgets_resize(&editor->widgets, size, density);
}

void ui_set_device(Ui *ui, Device device)
{
    Editor *editor = &ui->editor;
    editor->widgets.device = device;
    widgets_resize(&editor->widgets, editor->viewport.picture, editor->viewport.density);
}

TextFocus ui_text_focus(const Ui *ui)
{
    return ui->editor.widgets.focus;
}

Box ui_shown(const Ui *ui)
{
    return viewport_shown(&ui->editor.viewport);
}

bool ui_is_typing(const Ui *ui)
{
    return ui->editor.typing.open;
}

const char *ui_plot_csv(const Ui *ui, Arena *arena)
{
    return plot_csv(arena, &ui->editor.plot, world_frame(ui->editor.world));
}

void ui_set_screens(Ui *ui, void (*describe)(Widgets *widgets, void *context), void *context)
{
    ui->describe_screens = describe;
    ui->screens = context;
}

static void on_key(Ui *ui, const Event *event)
{
    const ActionId id = shortcut_action(event->key, event->modifiers);
    if (id == ACTION_COUNT || (event->repeat && !ACTIONS[id].repeats)) {
        return;
    }
    if (id != ACTION_CANCEL && id != ACTION_MENU && id != ACTION_HELP) {
        ui->actions.menu = MENU_NONE;
    }
    if (id == ACTION_UNDO && ui->editor.gesture.kind != NULL) {
        gesture_cancel(&ui->editor);
    } else {
        action_perform(&ui->actions, id);
    }
}

static void on_wheel(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    if (editor->lantern.kind == LANTERN_FLASHLIGHT && (event->modifiers & MODIFIER_CTRL) == 0) {
        lantern_aim(&editor->lantern, editor->lantern.direction - WHEEL_DEGREES * event->wheel);
    } else if (editor->gesture.kind == NULL && (event->modifiers & MODIFIER_SHIFT) != 0) {
        viewport_pan(&editor->viewport, vec2(WHEEL_PAN * editor->widgets.scale * event->wheel, 0));
    } else if (editor->gesture.kind == NULL) {
        viewport_zoom(&editor->viewport, event->at, pow(WHEEL_ZOOM, event->wheel));
    }
}

/* The cards over a puzzle answer to Enter, and to an Esc that has nothing more pressing to end. */
static bool is_for_cards(const Ui *ui, const Event *event)
{
    return event->kind == EVENT_KEY && (event->key == KEY_ENTER || event->key == KEY_ESCAPE) &&
           !event->repeat && ui->editor.gesture.kind == NULL && ui->actions.menu == MENU_NONE;
}

/* Keys, text and the wheel go to a screen with a scrim, and otherwise to the toy. */
static void on_typing(Ui *ui, const Event *event)
{
    panels_run_pass(ui, NULL);
    const bool dismisses =
        event->kind == EVENT_KEY && event->key == KEY_ESCAPE && ui->editor.error.text != NULL;
    const bool scrolls =
        event->kind == EVENT_WHEEL &&
        (ui->actions.menu != MENU_NONE ||
         (ui->actions.switches[SWITCH_SETTINGS] && widgets_cover(&ui->editor.widgets, event->at)));
    if ((ui->editor.suspended && !dismisses) || scrolls) {
        panels_run_pass(ui, event);
    } else if (event->kind == EVENT_KEY) {
        if (!dismisses && is_for_cards(ui, event)) {
            panels_run_pass(ui, event);
        }
        on_key(ui, event);
    } else if (event->kind == EVENT_WHEEL) {
        on_wheel(ui, event);
    }
}

void ui_on_event(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    action_keep_tool_allowed(&ui->actions);
    if (event->kind != EVENT_BLUR) {
        editor->pointer.modifiers = event->modifiers;
    }
    if (driving_take_event(editor, event, editor->suspended || ui->actions.menu != MENU_NONE)) {
        return;
    }
    switch (event->kind) {
    case EVENT_PRESS:
    case EVENT_MOVE:
    case EVENT_RELEASE:
        pointer_route(ui, event);
        break;
    case EVENT_WHEEL:
    case EVENT_KEY:
    case EVENT_TEXT:
    case EVENT_COMPOSE:
        on_typing(ui, event);
        break;
    case EVENT_BLUR:
    case EVENT_LEAVE:
        if (event->kind == EVENT_BLUR) {
            pointer_let_go(ui);
            typing_keep(editor);
        }
        editor->pointer.present = false;
        widgets_follow(&editor->widgets, event);
        break;
    case EVENT_KEY_UP:
    case EVENT_MODIFIERS:
        break;
    }
}

void ui_advance(Ui *ui, double seconds, void (*after_tick)(void *context), void *context)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    editor->widgets.seconds += seconds;
    notice_advance(&editor->notice, lesser(seconds, LONGEST_FRAME));
    ui->title_seconds -= lesser(seconds, LONGEST_FRAME);
    gesture_advance(editor, lesser(seconds, LONGEST_FRAME));
    const double started = clock_seconds();
    playback_advance(editor, seconds, after_tick, context);
    timings_record(&ui->timings, TIMING_WORLD, clock_seconds() - started);
    viewport_take_settings(&editor->viewport, editor_settings(editor));
    if (editor->gesture.kind == NULL && editor->viewport.followed != NO_ID) {
        viewport_advance(&editor->viewport, playback_frame(editor), lesser(seconds, LONGEST_FRAME));
    }
}

void ui_set_paused(Ui *ui, bool paused)
{
    playback_set_paused(&ui->editor, paused);
}

bool ui_is_paused(const Ui *ui)
{
    return ui->editor.playback.paused;
}

bool ui_edit(Ui *ui, const Edit *edit, Error *error)
{
    gesture_finish(&ui->editor);
    const bool accepted = world_edit(ui->editor.world, edit, error);
    editor_show_present(&ui->editor);
    return accepted;
}

void ui_set_props(Ui *ui, StrokeArray props)
{
    ui->editor.choices.scenery.props = props;
}

void ui_restart(Ui *ui)
{
    action_perform(&ui->actions, ACTION_RESTART);
}

bool ui_is_idle(const Ui *ui)
{
    const Editor *editor = &ui->editor;
    return editor->gesture.kind == NULL && playback_is_idle(editor) && !lantern_is_stale(editor) &&
           !notice_is_timed(&editor->notice) && !title_is_passing(ui) &&
           !editor->viewport.chasing && !editor->widgets.animating &&
           !pointer_awaits_double_click(editor) && !ui->actions.switches[SWITCH_TIMES];
}

const Frame *ui_frame(const Ui *ui)
{
    return playback_frame(&ui->editor);
}

/* A panel over the start of a puzzle's words would leave their ends sticking out. */
static bool title_is_covered(const Widgets *widgets)
{
    return widgets->compact && !widgets->modal &&
           widgets_cover(widgets, widgets_point(widgets, COMPACT_TITLE_START));
}

Shot ui_shot(Ui *ui)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    Shot shot = {.camera = viewport_camera(&editor->viewport),
                 .view = ui->actions.view,
                 .shown = SHOT_FILLS,
                 .arrows = ui->actions.switches[SWITCH_ARROWS],
                 .followed = editor->viewport.strayed ? NO_ID : editor->viewport.followed,
                 .title_fade = clamp(1 - ui->title_seconds / TITLE_FADE_SECONDS, 0, 1)};
    const Widgets *widgets = &editor->widgets;
    shot.title_fade = title_is_covered(widgets) ? 1 : shot.title_fade;
    if (widgets->compact) {
        shot.words = (WordsPlace){widgets_box(widgets, (Box){{0, 0}, widgets->size}),
                                  COMPACT_WORDS_SCALE * widgets->scale};
    }
    if (ui->actions.view == VIEW_COLLIDERS) {
        arena_reset(&ui->contacts);
        shot.contacts = world_contacts(editor->world, &ui->contacts);
    }
    if (editor->gesture.kind != NULL && editor->gesture.kind->cost != NULL &&
        puzzle_rules_apply(editor_settings(editor))) {
        shot.pending_ink = editor->gesture.kind->cost(editor);
    }
    return shot;
}

static void draw_tool(Editor *editor, bool hovering)
{
    const GestureKind *gesture = editor->gesture.kind;
    if (gesture != NULL && gesture->preview != NULL) {
        gesture->preview(editor);
    } else if (hovering && editor->tool->hover != NULL) {
        editor->tool->hover(editor);
    }
    if (editor->tool->handles != NULL) {
        editor->tool->handles(editor);
    }
}

const DrawList *ui_draw(Ui *ui)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    action_keep_tool_allowed(&ui->actions);
    panels_run_pass(ui, NULL); /* what is hovered depends on where the panels are now */
    const bool hovering = editor->pointer.present && editor->pointer.drag == DRAG_NONE &&
                          !widgets_cover(&editor->widgets, editor->pointer.at);
    widgets_begin(&editor->widgets, NULL);
    preview_stalls(editor);
    draw_tool(editor, hovering);
    panels_describe(ui);
    widgets_end(&editor->widgets);
    return &editor->widgets.list;
}

bool ui_next_request(Ui *ui, Request *request)
{
    if (ui->actions.requests.count == 0) {
        return false;
    }
    *request = ui->actions.requests.items[0];
    memmove(ui->actions.requests.items, ui->actions.requests.items + 1,
            --ui->actions.requests.count * sizeof *request);
    return true;
}

const Items *ui_copied(const Ui *ui)
{
    return &ui->editor.selection.copied;
}

void ui_paste(Ui *ui, const Items *items)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    panels_run_pass(ui, NULL);
    if (!editor->suspended && action_is_enabled(&ui->actions, ACTION_PASTE)) {
        action_take_grab(&ui->actions);
        selection_paste(editor, items);
    }
}

void ui_notify(Ui *ui, const char *text, bool is_error)
{
    editor_notify(&ui->editor, text, is_error);
}

double ui_pen_speed(const Ui *ui)
{
    const Editor *editor = &ui->editor;
    return editor->gesture.kind != NULL && editor->gesture.kind->cost != NULL
               ? editor->gesture.speed
               : 0;
}

bool ui_is_muted(const Ui *ui)
{
    return ui->actions.switches[SWITCH_MUTE];
}

void ui_report_times(Ui *ui, RenderTimes render, double present)
{
    timings_record(&ui->timings, TIMING_CAST, render.cast);
    timings_record(&ui->timings, TIMING_SHADE, render.shade);
    timings_record(&ui->timings, TIMING_INK, render.ink);
    timings_record(&ui->timings, TIMING_PRESENT, present);
}
