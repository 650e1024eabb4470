#include "ui/actions.h"

#include "ui/internal.h"
#include "ui/tips.h"

static const double DAY_SECONDS = 60;
static const double HOUR_STEP = 0.5;
static const double ZOOM_STEP = 1.25;
static const double PAN_STEP = 60; /* units */

static void take_tool(Ui *ui, const Action *action)
{
    gesture_finish(ui);
    if (ui->tool == action->tool) {
        ui->strip = ui->strip == STRIP_OPTIONS ? STRIP_NONE : STRIP_OPTIONS;
    } else {
        ui->tool = action->tool;
        ui->selected = NO_ID;
        if (action->tool == &TOOL_SENSOR) {
            ui->strip = STRIP_OPTIONS; /* or nothing would show that a sensor can want dark */
        }
    }
}

static bool holds_tool(const Ui *ui, const Action *action)
{
    return ui->tool == action->tool;
}

static void send_input(Ui *ui, const Action *action)
{
    gesture_finish(ui);
    ui_send(ui, (Input){.kind = (InputKind)action->value});
}

static bool can_undo(const Ui *ui)
{
    return world_can_undo(ui->world);
}

static bool can_redo(const Ui *ui)
{
    return world_can_redo(ui->world);
}

/* One thing at a time, the most pressing first. */
static void cancel(Ui *ui, const Action *action __attribute__((unused)))
{
    if (ui->gesture.kind != NULL) {
        gesture_cancel(ui);
    } else if (ui->sheet != SHEET_NONE) {
        ui->sheet = SHEET_NONE;
    } else if (ui->error.text != NULL) {
        notice_dismiss(&ui->error);
    } else if (ui->selected != NO_ID) {
        ui->selected = NO_ID;
    } else {
        ui->strip = STRIP_NONE;
    }
}

static void toggle_pause(Ui *ui, const Action *action __attribute__((unused)))
{
    ui_set_paused(ui, !ui->playback.paused);
}

static void step(Ui *ui, const Action *action)
{
    if (action->value > 0) {
        playback_step_forward(ui);
    } else {
        gesture_finish(ui);
        playback_step_back(ui);
    }
}

static bool has_past(const Ui *ui)
{
    return world_past_ticks(ui->world) > ui->playback.ticks_back;
}

static bool is_switched_on(const Ui *ui, const Action *action)
{
    return ui->switches[action->value];
}

static void flip_switch(Ui *ui, const Action *action)
{
    ui->switches[action->value] = !is_switched_on(ui, action);
}

static bool shows_strip(const Ui *ui, const Action *action)
{
    return ui->strip == (StripKind)action->value;
}

static void toggle_strip(Ui *ui, const Action *action)
{
    ui->strip = shows_strip(ui, action) ? STRIP_NONE : (StripKind)action->value;
    if (ui->strip == STRIP_TIME) {
        ui_set_paused(ui, true);
    }
}

static bool holds_lantern(const Ui *ui, const Action *action)
{
    return ui->lantern.kind == (LanternKind)action->value;
}

static void toggle_lantern(Ui *ui, const Action *action)
{
    lantern_toggle(&ui->lantern, (LanternKind)action->value);
    if (ui->lantern.kind == LANTERN_FLASHLIGHT && ui->pointer.is_finger) {
        ui->strip = STRIP_LIGHT; /* a finger has no wheel to aim with */
    } else if (ui->lantern.kind == LANTERN_FLASHLIGHT) {
        tip_give(ui, TIP_FLASHLIGHT);
    }
}

static bool day_runs(const Ui *ui, const Action *action __attribute__((unused)))
{
    return world_frame(ui->world)->day_length > 0;
}

static void toggle_day(Ui *ui, const Action *action)
{
    const double own = ui_settings(ui)->day_length;
    const double length = day_runs(ui, action) ? 0 : (own > 0 ? own : DAY_SECONDS);
    ui_send(ui, (Input){INPUT_SKY, .hour = world_frame(ui->world)->hour, .day_length = length});
    ui->strip = STRIP_LIGHT; /* at night only its clock shows that anything has happened */
}

static void shift_hour(Ui *ui, const Action *action)
{
    const double hour = world_frame(ui->world)->hour + HOUR_STEP * action->value;
    ui_send(ui, (Input){INPUT_SKY, .hour = fmod(hour + 24, 24)});
    ui->strip = STRIP_LIGHT;
}

static void zoom(Ui *ui, const Action *action)
{
    viewport_zoom(&ui->viewport, vec2_scale(ui->viewport.picture, 0.5),
                  pow(ZOOM_STEP, action->value));
}

static void fit(Ui *ui, const Action *action __attribute__((unused)))
{
    viewport_fit(&ui->viewport);
}

static bool is_zoomed(const Ui *ui)
{
    return ui->viewport.zoom > 1;
}

static void pan(Ui *ui, const Action *action)
{
    viewport_pan(&ui->viewport,
                 vec2_scale(vec2_from_degrees(action->value), -PAN_STEP * ui->widgets.scale));
}

static bool shows_view(const Ui *ui, const Action *action)
{
    return ui->view == (View)action->value;
}

static void toggle_view(Ui *ui, const Action *action)
{
    ui->view = shows_view(ui, action) ? VIEW_SCENE : (View)action->value;
}

static void toggle_sheet(Ui *ui, const Action *action)
{
    ui->sheet = ui->sheet == (SheetKind)action->value ? SHEET_NONE : (SheetKind)action->value;
}

static void request(Ui *ui, const Action *action)
{
    gesture_finish(ui);
    ARRAY_PUSH(ui->requests, (Request){.kind = (RequestKind)action->value});
}

static bool in_draft(const Ui *ui)
{
    return ui_settings(ui)->puzzle.present && ui_settings(ui)->puzzle.draft;
}

static bool in_puzzle(const Ui *ui)
{
    return puzzle_rules_apply(ui_settings(ui));
}

static bool in_sandbox(const Ui *ui)
{
    return !in_puzzle(ui);
}

static bool has_solution(const Ui *ui)
{
    return in_puzzle(ui) && puzzle_has_solution(&ui_settings(ui)->puzzle);
}

#define TOOL(which) take_tool, .is_on = holds_tool, .tool = &(which), .off_menu = true
#define SWITCH(which) flip_switch, .is_on = is_switched_on, .value = (which)
#define PAN(angle) pan, is_zoomed, .repeats = true, .off_menu = true, .value = (angle)
#define STRIP(kind) toggle_strip, .is_on = shows_strip, .value = (kind)
#define LANTERN(kind)                                                                              \
    toggle_lantern, .is_on = holds_lantern, .needs = OFFER_LANTERN, .value = (kind)
#define HOUR(way) shift_hour, .needs = OFFER_HOUR, .repeats = true, .off_menu = true, .value = (way)
#define VIEW(view) toggle_view, .is_on = shows_view, .value = (view)
#define REQUEST(kind) request, .value = (kind)

/* clang-format off */
const Action ACTIONS[ACTION_COUNT] = {
    [ACTION_PEN] = {"Pen", {"1"}, ICON_PEN, TOOL(TOOL_PEN),
                    .needs = OFFER_PEN | OFFER_MIRROR | OFFER_GLASS},
    [ACTION_FIXED] = {"Fixed pen", {"2"}, ICON_FIXED, TOOL(TOOL_FIXED), .needs = OFFER_FIXED},
    [ACTION_FILL] = {"Fill", {"3"}, ICON_FILL, TOOL(TOOL_FILL), .needs = OFFER_FILL},
    [ACTION_ROPE] = {"Rope", {"4"}, ICON_ROPE, TOOL(TOOL_ROPE), .needs = OFFER_ROPE},
    [ACTION_PIN] = {"Pin", {"5"}, ICON_PIN, TOOL(TOOL_PIN), .needs = OFFER_PIN},
    [ACTION_LAMP] = {"Lamp", {"6"}, ICON_LAMP, TOOL(TOOL_LAMP),
                     .needs = OFFER_LAMP | OFFER_DRAG_LAMPS},
    [ACTION_GRAB] = {"Grab", {"7"}, ICON_GRAB, TOOL(TOOL_GRAB), .needs = OFFER_GRAB},
    [ACTION_ERASE] = {"Erase", {"8"}, ICON_ERASE, TOOL(TOOL_ERASE)},
    [ACTION_SENSOR] = {"Sensor", {"9"}, ICON_SENSOR, TOOL(TOOL_SENSOR), .is_enabled = in_draft},
    [ACTION_ZONE] = {"No-draw zone", {"0"}, ICON_ZONE, TOOL(TOOL_ZONE), .is_enabled = in_draft},

    [ACTION_UNDO] = {"Undo", {"Ctrl+Z"}, ICON_UNDO, send_input, can_undo,
                     .repeats = true, .off_menu = true, .value = INPUT_UNDO},
    [ACTION_REDO] = {"Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, ICON_REDO, send_input, can_redo,
                     .repeats = true, .off_menu = true, .value = INPUT_REDO},
    [ACTION_CANCEL] = {"Cancel", {"Esc"}, ICON_CLOSE, cancel, .off_menu = true},
    [ACTION_PAUSE] = {"Pause", {"Space"}, ICON_PAUSE, toggle_pause, .off_menu = true},
    [ACTION_STEP] = {"Step", {"."}, ICON_STEP, step, .repeats = true, .value = 1},
    [ACTION_STEP_BACK] = {"Step back", {","}, ICON_LEFT, step, has_past,
                          .repeats = true, .off_menu = true, .value = -1},
    [ACTION_SLOW] = {"Slow motion", {"S"}, ICON_SLOW, SWITCH(SWITCH_SLOW)},
    [ACTION_REWIND] = {"Rewind", {"B"}, ICON_REWIND, STRIP(STRIP_TIME), .off_menu = true},
    [ACTION_RESTART] = {"Restart", {"R"}, ICON_RESTART, send_input, .value = INPUT_RESTART},

    [ACTION_LANTERN] = {"Lantern", {"L"}, ICON_LANTERN, LANTERN(LANTERN_ROUND)},
    [ACTION_FLASHLIGHT] = {"Flashlight", {"F"}, ICON_FLASHLIGHT, LANTERN(LANTERN_FLASHLIGHT)},
    [ACTION_DAY] = {"Run the day", {"D"}, ICON_SUN, toggle_day,
                    .is_on = day_runs, .needs = OFFER_HOUR},
    [ACTION_EARLIER] = {"Earlier in the day", {"["}, ICON_LEFT, HOUR(-1)},
    [ACTION_LATER] = {"Later in the day", {"]"}, ICON_RIGHT, HOUR(1)},
    [ACTION_LIGHT] = {"Set the hour", {"T"}, ICON_CLOCK, STRIP(STRIP_LIGHT), .needs = OFFER_HOUR},

    [ACTION_ZOOM_IN] = {"Zoom in", {"+", "="}, ICON_ZOOM_IN, zoom, .repeats = true, .value = 1},
    [ACTION_ZOOM_OUT] = {"Zoom out", {"-"}, ICON_ZOOM_OUT, zoom, is_zoomed,
                         .repeats = true, .value = -1},
    [ACTION_FIT] = {"Whole scene", {"Home"}, ICON_FIT, fit, is_zoomed, .repeats = false},
    [ACTION_PAN_LEFT] = {"Pan left", {"Left"}, ICON_LEFT, PAN(180)},
    [ACTION_PAN_RIGHT] = {"Pan right", {"Right"}, ICON_RIGHT, PAN(0)},
    [ACTION_PAN_UP] = {"Pan up", {"Up"}, ICON_UP, PAN(270)},
    [ACTION_PAN_DOWN] = {"Pan down", {"Down"}, ICON_DOWN, PAN(90)},
    [ACTION_FULL_SCREEN] = {"Full screen", {"F11"}, ICON_FULL_SCREEN, REQUEST(REQUEST_FULL_SCREEN)},
    [ACTION_RAYS] = {"Rays", {"V"}, ICON_RAYS, VIEW(VIEW_RAYS)},
    [ACTION_COLLIDERS] = {"Colliders", {"C"}, ICON_COLLIDERS, VIEW(VIEW_COLLIDERS)},
    [ACTION_TIMES] = {"Frame times", {"F3"}, ICON_TIMES, SWITCH(SWITCH_TIMES)},
    [ACTION_MUTE] = {"Mute", {"M"}, ICON_MUTE, SWITCH(SWITCH_MUTE)},
    [ACTION_MENU] = {"Menu", {"F10"}, ICON_MENU, toggle_sheet, .off_menu = true, .value = SHEET_MENU},
    [ACTION_HELP] = {"Help", {"F1", "/"}, ICON_HELP, toggle_sheet, .value = SHEET_HELP},

    [ACTION_NEW] = {"New", {"Ctrl+N"}, ICON_NEW, REQUEST(REQUEST_NEW)},
    [ACTION_OPEN] = {"Open…", {"Ctrl+O"}, ICON_OPEN, REQUEST(REQUEST_BROWSE)},
    [ACTION_SAVE] = {"Save", {"Ctrl+S"}, ICON_SAVE, REQUEST(REQUEST_SAVE)},
    [ACTION_SAVE_AS] = {"Save as…", {"Ctrl+Shift+S"}, ICON_SAVE, REQUEST(REQUEST_SAVE_AS)},
    [ACTION_SAVE_REPLAY] = {"Save a replay", {"Ctrl+R"}, ICON_REWIND, REQUEST(REQUEST_SAVE_REPLAY)},
    [ACTION_SCREENSHOT] = {"Screenshot", {"F12"}, ICON_CAMERA, REQUEST(REQUEST_SCREENSHOT)},
    [ACTION_GIF] = {"GIF of the last 10 s", {"G"}, ICON_FILM, REQUEST(REQUEST_GIF)},
    [ACTION_QUIT] = {"Quit", {"Ctrl+Q"}, ICON_QUIT, REQUEST(REQUEST_QUIT)},

    [ACTION_PUZZLES] = {"Puzzles…", {"P"}, ICON_PUZZLE, REQUEST(REQUEST_PUZZLES)},
    [ACTION_HINT] = {"Hint", {"H"}, ICON_LAMP, REQUEST(REQUEST_HINT), .is_enabled = in_puzzle},
    [ACTION_SOLUTION] = {"Solution", {"Ctrl+H"}, ICON_PLAY, REQUEST(REQUEST_SOLUTION),
                         .is_enabled = has_solution},
    [ACTION_MAKE_PUZZLE] = {"Make a puzzle…", {"Ctrl+P"}, ICON_SENSOR, REQUEST(REQUEST_MAKE_PUZZLE),
                            .is_enabled = in_sandbox},
};
/* clang-format on */

const ActionGroup ACTION_GROUPS[GROUP_COUNT] = {
    [GROUP_TOOLS] = {"Tools", ACTION_PEN, ACTION_ZONE},
    [GROUP_TIME] = {"Time", ACTION_UNDO, ACTION_RESTART},
    [GROUP_LIGHT] = {"Light", ACTION_LANTERN, ACTION_LIGHT},
    [GROUP_VIEW] = {"View", ACTION_ZOOM_IN, ACTION_HELP},
    [GROUP_FILES] = {"Files", ACTION_NEW, ACTION_QUIT},
    [GROUP_PUZZLES] = {"Puzzles", ACTION_PUZZLES, ACTION_MAKE_PUZZLE}};

static bool is_offered(const Ui *ui, const Action *action)
{
    return action->needs == 0 || in_sandbox(ui) ||
           (ui_settings(ui)->puzzle.offers & action->needs) != 0;
}

bool action_is_enabled(const Ui *ui, ActionId id)
{
    const Action *action = &ACTIONS[id];
    return is_offered(ui, action) && (action->is_enabled == NULL || action->is_enabled(ui));
}

static bool action_is_on(const Ui *ui, ActionId id)
{
    return ACTIONS[id].is_on != NULL && ACTIONS[id].is_on(ui, &ACTIONS[id]);
}

void action_perform(Ui *ui, ActionId id)
{
    if (action_is_enabled(ui, id)) {
        ACTIONS[id].perform(ui, &ACTIONS[id]);
    } else if (!is_offered(ui, &ACTIONS[id])) {
        ui_notify(ui, arena_format(&ui->scratch, "“%s” is off in this puzzle.", ACTIONS[id].name),
                  false);
    }
}

ButtonLook action_look(const Ui *ui, ActionId id)
{
    const Action *action = &ACTIONS[id];
    const bool resumes = id == ACTION_PAUSE && ui->playback.paused;
    return (ButtonLook){.icon = resumes ? ICON_PLAY : action->icon,
                        .tip = resumes ? "Play" : action->name,
                        .key = action->keys[0],
                        .on = action_is_on(ui, id),
                        .disabled = !action_is_enabled(ui, id)};
}

void action_keep_tool_allowed(Ui *ui)
{
    const Tool *first = NULL;
    for (int id = ACTION_PEN; id <= ACTION_ZONE; id++) {
        if (action_is_enabled(ui, (ActionId)id)) {
            if (ACTIONS[id].tool == ui->tool) {
                return;
            }
            first = first != NULL ? first : ACTIONS[id].tool;
        }
    }
    ui->tool = first;
}
