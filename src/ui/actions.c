#include "ui/actions.h"

#include "ui/editor/tips.h"
#include "ui/selection/commands.h"
#include "ui/tools/tools.h"

static const double DAY_SECONDS = 60;
static const double HOUR_STEP = 0.5;
static const double ZOOM_STEP = 1.25;
static const double PAN_STEP = 60; /* units */

static void take_tool(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    gesture_finish(editor);
    if (editor->tool == action->tool) {
        editor->option_bar =
            editor->option_bar == OPTION_BAR_TOOL ? OPTION_BAR_NONE : OPTION_BAR_TOOL;
    } else {
        editor->tool = action->tool;
        editor->selected = NO_ID;
        selection_clear(editor);
        if (action->tool == &TOOL_SENSOR || action->tool == &TOOL_SCENERY) {
            /* Or nothing would show that a sensor can want dark, or that there are props. */
            editor->option_bar = OPTION_BAR_TOOL;
        }
    }
}

void action_take_grab(ActionContext *context)
{
    gesture_finish(context->editor);
    if (context->editor->tool != &TOOL_GRAB) {
        take_tool(context, &ACTIONS[ACTION_GRAB]);
    }
}

static bool holds_tool(const ActionContext *context, const Action *action)
{
    return context->editor->tool == action->tool;
}

static void send_input(ActionContext *context, const Action *action)
{
    gesture_finish(context->editor);
    editor_send(context->editor, (Input){.kind = (InputKind)action->value});
}

static bool can_undo(const ActionContext *context)
{
    return world_can_undo(context->editor->world);
}

static bool can_redo(const ActionContext *context)
{
    return world_can_redo(context->editor->world);
}

/* One thing at a time, the most pressing first. */
static void cancel(ActionContext *context, const Action *action __attribute__((unused)))
{
    Editor *editor = context->editor;
    if (editor->gesture.kind != NULL) {
        gesture_cancel(editor);
    } else if (context->menu != MENU_NONE) {
        context->menu = MENU_NONE;
    } else if (editor->error.text != NULL) {
        notice_dismiss(&editor->error);
    } else if (context->switches[SWITCH_SETTINGS]) {
        context->switches[SWITCH_SETTINGS] = false;
    } else if (editor->selected != NO_ID || !selection_is_empty(editor)) {
        editor->selected = NO_ID;
        selection_clear(editor);
    } else {
        editor->option_bar = OPTION_BAR_NONE;
    }
}

static void toggle_pause(ActionContext *context, const Action *action __attribute__((unused)))
{
    playback_set_paused(context->editor, !context->editor->playback.paused);
}

static void step(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    if (action->value > 0) {
        playback_step_forward(editor);
    } else {
        gesture_finish(editor);
        playback_step_back(editor);
    }
}

static bool has_past(const ActionContext *context)
{
    return world_past_ticks(context->editor->world) > context->editor->playback.ticks_back;
}

static bool is_slow(const ActionContext *context, const Action *action __attribute__((unused)))
{
    return context->editor->playback.slow;
}

static void toggle_slow(ActionContext *context, const Action *action)
{
    context->editor->playback.slow = !is_slow(context, action);
}

static bool is_switched_on(const ActionContext *context, const Action *action)
{
    return context->switches[action->value];
}

static void flip_switch(ActionContext *context, const Action *action)
{
    context->switches[action->value] = !is_switched_on(context, action);
}

static bool shows_option_bar(const ActionContext *context, const Action *action)
{
    return context->editor->option_bar == (OptionBarKind)action->value;
}

static void toggle_option_bar(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    editor->option_bar =
        shows_option_bar(context, action) ? OPTION_BAR_NONE : (OptionBarKind)action->value;
    if (editor->option_bar == OPTION_BAR_TIME) {
        playback_set_paused(editor, true);
    }
}

static bool holds_lantern(const ActionContext *context, const Action *action)
{
    return context->editor->lantern.kind == (LanternKind)action->value;
}

static void toggle_lantern(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    lantern_toggle(&editor->lantern, (LanternKind)action->value);
    if (editor->lantern.kind == LANTERN_FLASHLIGHT && editor->pointer.is_finger) {
        editor->option_bar = OPTION_BAR_LIGHT; /* a finger has no wheel to aim with */
    } else if (editor->lantern.kind == LANTERN_FLASHLIGHT) {
        tip_give(editor, TIP_FLASHLIGHT);
    }
}

static bool day_runs(const ActionContext *context, const Action *action __attribute__((unused)))
{
    return world_frame(context->editor->world)->day_length > 0;
}

static void toggle_day(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    const double own = editor_settings(editor)->day_length;
    const double length = day_runs(context, action) ? 0 : (own > 0 ? own : DAY_SECONDS);
    editor_send(editor,
                (Input){INPUT_SKY, .hour = world_frame(editor->world)->hour, .day_length = length});
    editor->option_bar =
        OPTION_BAR_LIGHT; /* at night only its clock shows that anything has happened */
}

static void shift_hour(ActionContext *context, const Action *action)
{
    Editor *editor = context->editor;
    const double hour = world_frame(editor->world)->hour + HOUR_STEP * action->value;
    editor_send(editor, (Input){INPUT_SKY, .hour = fmod(hour + 24, 24)});
    editor->option_bar = OPTION_BAR_LIGHT;
}

static void zoom(ActionContext *context, const Action *action)
{
    viewport_zoom(&context->editor->viewport, vec2_scale(context->editor->viewport.picture, 0.5),
                  pow(ZOOM_STEP, action->value));
}

static bool is_zoomed(const ActionContext *context)
{
    return !viewport_shows_all(&context->editor->viewport);
}

/* From the whole scene, it goes back to the scene's own view. */
static void fit(ActionContext *context, const Action *action __attribute__((unused)))
{
    Viewport *viewport = &context->editor->viewport;
    if (is_zoomed(context)) {
        viewport_show_all(viewport);
    } else {
        viewport_return(viewport, world_frame(context->editor->world));
    }
}

static bool can_fit(const ActionContext *context)
{
    return is_zoomed(context) || context->editor->viewport.zoom != 1;
}

static void pan(ActionContext *context, const Action *action)
{
    viewport_pan(
        &context->editor->viewport,
        vec2_scale(vec2_from_degrees(action->value), -PAN_STEP * context->editor->widgets.scale));
}

static bool shows_view(const ActionContext *context, const Action *action)
{
    return context->view == (View)action->value;
}

static void toggle_view(ActionContext *context, const Action *action)
{
    context->view = shows_view(context, action) ? VIEW_SCENE : (View)action->value;
}

static void toggle_menu(ActionContext *context, const Action *action)
{
    context->menu = context->menu == (MenuKind)action->value ? MENU_NONE : (MenuKind)action->value;
}

static void request(ActionContext *context, const Action *action)
{
    gesture_finish(context->editor);
    ARRAY_PUSH(context->requests, (Request){.kind = (RequestKind)action->value});
}

static bool has_selection(const ActionContext *context)
{
    return !selection_is_empty(context->editor);
}

static void edit_selection(ActionContext *context, const Action *action)
{
    action_take_grab(context);
    action->command(context->editor);
}

/* Its `command`, if it has one, comes after the copying. */
static void copy(ActionContext *context, const Action *action)
{
    gesture_finish(context->editor);
    if (selection_copy(context->editor)) {
        request(context, action);
        if (action->command != NULL) {
            action->command(context->editor);
        }
    }
}

static bool in_draft(const ActionContext *context)
{
    return editor_settings(context->editor)->puzzle.present &&
           editor_settings(context->editor)->puzzle.draft;
}

static bool in_puzzle(const ActionContext *context)
{
    return puzzle_rules_apply(editor_settings(context->editor));
}

static bool in_sandbox(const ActionContext *context)
{
    return !in_puzzle(context);
}

static bool has_solution(const ActionContext *context)
{
    return in_puzzle(context) && puzzle_has_solution(&editor_settings(context->editor)->puzzle);
}

#define TOOL(which) take_tool, .is_on = holds_tool, .tool = &(which), .off_menu = true
#define SWITCH(which) flip_switch, .is_on = is_switched_on, .value = (which)
#define PAN(angle) pan, is_zoomed, .repeats = true, .off_menu = true, .value = (angle)
#define OPTION_BAR(kind) toggle_option_bar, .is_on = shows_option_bar, .value = (kind)
#define LANTERN(kind)                                                                              \
    toggle_lantern, .is_on = holds_lantern, .needs = OFFER_LANTERN, .value = (kind)
#define HOUR(way) shift_hour, .needs = OFFER_HOUR, .repeats = true, .off_menu = true, .value = (way)
#define VIEW(view) toggle_view, .is_on = shows_view, .value = (view)
#define EDIT(what) edit_selection, has_selection, .command = (what)
#define REQUEST(kind) request, .value = (kind)

/* clang-format off */
const Action ACTIONS[ACTION_COUNT] = {
    [ACTION_PEN] = {"Pen", {"1"}, ICON_PEN, TOOL(TOOL_PEN),
                    .needs = OFFER_PEN | OFFER_MIRROR | OFFER_GLASS | OFFER_LENS},
    [ACTION_FIXED] = {"Fixed pen", {"2"}, ICON_FIXED, TOOL(TOOL_FIXED), .needs = OFFER_FIXED},
    [ACTION_FILL] = {"Fill", {"3"}, ICON_FILL, TOOL(TOOL_FILL), .needs = OFFER_FILL},
    [ACTION_ROPE] = {"Rope", {"4"}, ICON_ROPE, TOOL(TOOL_ROPE), .needs = OFFER_ROPE | OFFER_SPRING},
    [ACTION_PIN] = {"Pin", {"5"}, ICON_PIN, TOOL(TOOL_PIN), .needs = OFFER_PIN},
    [ACTION_LAMP] = {"Lamp", {"6"}, ICON_LAMP, TOOL(TOOL_LAMP),
                     .needs = OFFER_LAMP | OFFER_DRAG_LAMPS},
    [ACTION_GRAB] = {"Grab", {"7"}, ICON_GRAB, TOOL(TOOL_GRAB), .needs = OFFER_GRAB},
    [ACTION_ERASE] = {"Erase", {"8"}, ICON_ERASE, TOOL(TOOL_ERASE)},
    [ACTION_WATER] = {"Water", {"W"}, ICON_WATER, TOOL(TOOL_WATER), .needs = OFFER_WATER},
    [ACTION_LABEL] = {"Label", {"A"}, ICON_LABEL, TOOL(TOOL_LABEL), .is_enabled = in_sandbox},
    [ACTION_SCENERY] = {"Scenery", {"N"}, ICON_PINE, TOOL(TOOL_SCENERY), .is_enabled = in_draft},
    [ACTION_SENSOR] = {"Sensor", {"9"}, ICON_SENSOR, TOOL(TOOL_SENSOR), .is_enabled = in_sandbox},
    [ACTION_ZONE] = {"No-draw zone", {"0"}, ICON_ZONE, TOOL(TOOL_ZONE), .is_enabled = in_draft},

    [ACTION_SELECT_ALL] = {"Select all", {"Ctrl+A"}, ICON_SELECT, edit_selection,
                           .needs = OFFER_GRAB, .command = selection_take_all},
    [ACTION_SELECT_MACHINE] = {"Select the machine", {"Ctrl+M"}, ICON_MACHINE,
                               EDIT(selection_take_machine), .off_menu = true},
    [ACTION_COPY] = {"Copy", {"Ctrl+C"}, ICON_COPY, copy, has_selection,
                     .off_menu = true, .value = REQUEST_COPY},
    [ACTION_CUT] = {"Cut", {"Ctrl+X"}, ICON_CUT, copy, has_selection,
                    .command = selection_delete, .value = REQUEST_COPY},
    [ACTION_PASTE] = {"Paste", {"Ctrl+V"}, ICON_PASTE, REQUEST(REQUEST_PASTE), .needs = OFFER_GRAB},
    [ACTION_DUPLICATE] = {"Duplicate", {"Ctrl+D"}, ICON_DUPLICATE, EDIT(selection_duplicate),
                          .off_menu = true},
    [ACTION_DELETE] = {"Delete", {"Delete", "Backspace"}, ICON_DELETE, EDIT(selection_delete),
                       .off_menu = true},

    [ACTION_UNDO] = {"Undo", {"Ctrl+Z"}, ICON_UNDO, send_input, can_undo,
                     .repeats = true, .off_menu = true, .value = INPUT_UNDO},
    [ACTION_REDO] = {"Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, ICON_REDO, send_input, can_redo,
                     .repeats = true, .off_menu = true, .value = INPUT_REDO},
    [ACTION_CANCEL] = {"Cancel", {"Esc"}, ICON_CLOSE, cancel, .off_menu = true},
    [ACTION_PAUSE] = {"Pause", {"Space"}, ICON_PAUSE, toggle_pause, .off_menu = true},
    [ACTION_STEP] = {"Step", {"."}, ICON_STEP, step, .repeats = true, .value = 1},
    [ACTION_STEP_BACK] = {"Step back", {","}, ICON_LEFT, step, has_past,
                          .repeats = true, .off_menu = true, .value = -1},
    [ACTION_SLOW] = {"Slow motion", {"S"}, ICON_SLOW, toggle_slow, .is_on = is_slow},
    [ACTION_REWIND] = {"Rewind", {"B"}, ICON_REWIND, OPTION_BAR(OPTION_BAR_TIME), .off_menu = true},
    [ACTION_RESTART] = {"Restart", {"R"}, ICON_RESTART, send_input, .value = INPUT_RESTART},

    [ACTION_LANTERN] = {"Lantern", {"L"}, ICON_LANTERN, LANTERN(LANTERN_ROUND)},
    [ACTION_FLASHLIGHT] = {"Flashlight", {"F"}, ICON_FLASHLIGHT, LANTERN(LANTERN_FLASHLIGHT)},
    [ACTION_DAY] = {"Run the day", {"D"}, ICON_SUN, toggle_day,
                    .is_on = day_runs, .needs = OFFER_HOUR},
    [ACTION_EARLIER] = {"Earlier in the day", {"["}, ICON_LEFT, HOUR(-1)},
    [ACTION_LATER] = {"Later in the day", {"]"}, ICON_RIGHT, HOUR(1)},
    [ACTION_LIGHT] = {"Set the hour", {"T"}, ICON_CLOCK, OPTION_BAR(OPTION_BAR_LIGHT), .needs = OFFER_HOUR},

    [ACTION_ZOOM_IN] = {"Zoom in", {"+", "="}, ICON_ZOOM_IN, zoom, .repeats = true, .value = 1},
    [ACTION_ZOOM_OUT] = {"Zoom out", {"-"}, ICON_ZOOM_OUT, zoom, is_zoomed,
                         .repeats = true, .value = -1},
    [ACTION_FIT] = {"Whole scene", {"Home"}, ICON_FIT, fit, can_fit, .repeats = false},
    [ACTION_PAN_LEFT] = {"Pan left", {"Left"}, ICON_LEFT, PAN(180)},
    [ACTION_PAN_RIGHT] = {"Pan right", {"Right"}, ICON_RIGHT, PAN(0)},
    [ACTION_PAN_UP] = {"Pan up", {"Up"}, ICON_UP, PAN(270)},
    [ACTION_PAN_DOWN] = {"Pan down", {"Down"}, ICON_DOWN, PAN(90)},
    [ACTION_FULL_SCREEN] = {"Full screen", {"F11"}, ICON_FULL_SCREEN, REQUEST(REQUEST_FULL_SCREEN)},
    [ACTION_SETTINGS] = {"Scene settings", {"E"}, ICON_SETTINGS, SWITCH(SWITCH_SETTINGS),
                         .is_enabled = in_sandbox},
    [ACTION_ARROWS] = {"Velocity arrows", {"Y"}, ICON_VELOCITY, SWITCH(SWITCH_ARROWS)},
    [ACTION_RAYS] = {"Rays", {"V"}, ICON_RAYS, VIEW(VIEW_RAYS)},
    [ACTION_COLLIDERS] = {"Colliders", {"C"}, ICON_COLLIDERS, VIEW(VIEW_COLLIDERS)},
    [ACTION_TIMES] = {"Frame times", {"F3"}, ICON_TIMES, SWITCH(SWITCH_TIMES)},
    [ACTION_MUTE] = {"Mute", {"M"}, ICON_MUTE, SWITCH(SWITCH_MUTE)},
    [ACTION_MENU] = {"Menu", {"F10"}, ICON_MENU, toggle_menu, .off_menu = true, .value = MENU_ACTIONS},
    [ACTION_HELP] = {"Help", {"F1", "/"}, ICON_HELP, toggle_menu, .value = MENU_HELP},

    [ACTION_NEW] = {"New", {"Ctrl+N"}, ICON_NEW, REQUEST(REQUEST_NEW)},
    [ACTION_OPEN] = {"Open…", {"Ctrl+O"}, ICON_OPEN, REQUEST(REQUEST_BROWSE)},
    [ACTION_SAVE] = {"Save", {"Ctrl+S"}, ICON_SAVE, REQUEST(REQUEST_SAVE)},
    [ACTION_SAVE_AS] = {"Save as…", {"Ctrl+Shift+S"}, ICON_SAVE, REQUEST(REQUEST_SAVE_AS)},
    [ACTION_SHARE] = {"Share…", {"Ctrl+E"}, ICON_SHARE, REQUEST(REQUEST_SHARE)},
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
    [GROUP_EDIT] = {"Edit", ACTION_SELECT_ALL, ACTION_DELETE},
    [GROUP_TIME] = {"Time", ACTION_UNDO, ACTION_RESTART},
    [GROUP_LIGHT] = {"Light", ACTION_LANTERN, ACTION_LIGHT},
    [GROUP_VIEW] = {"View", ACTION_ZOOM_IN, ACTION_HELP},
    [GROUP_FILES] = {"Files", ACTION_NEW, ACTION_QUIT},
    [GROUP_PUZZLES] = {"Puzzles", ACTION_PUZZLES, ACTION_MAKE_PUZZLE}};

static bool is_offered(const ActionContext *context, const Action *action)
{
    return action->needs == 0 || in_sandbox(context) ||
           (editor_settings(context->editor)->puzzle.offers & action->needs) != 0;
}

bool action_is_enabled(const ActionContext *context, ActionId id)
{
    const Action *action = &ACTIONS[id];
    return is_offered(context, action) &&
           (action->is_enabled == NULL || action->is_enabled(context));
}

static bool action_is_on(const ActionContext *context, ActionId id)
{
    return ACTIONS[id].is_on != NULL && ACTIONS[id].is_on(context, &ACTIONS[id]);
}

void action_perform(ActionContext *context, ActionId id)
{
    if (action_is_enabled(context, id)) {
        ACTIONS[id].perform(context, &ACTIONS[id]);
    } else if (!is_offered(context, &ACTIONS[id])) {
        editor_notify(context->editor,
                      arena_format(&context->editor->scratch, "“%s” is off in this puzzle.",
                                   ACTIONS[id].name),
                      false);
    }
}

ButtonLook action_look(const ActionContext *context, ActionId id)
{
    const Action *action = &ACTIONS[id];
    const bool resumes = id == ACTION_PAUSE && context->editor->playback.paused;
    return (ButtonLook){.icon = resumes ? ICON_PLAY : action->icon,
                        .tip = resumes ? "Play" : action->name,
                        .key = action->keys[0],
                        .on = action_is_on(context, id),
                        .disabled = !action_is_enabled(context, id)};
}

void action_keep_tool_allowed(ActionContext *context)
{
    const Tool *first = NULL;
    for (int id = ACTION_PEN; id <= ACTION_ZONE; id++) {
        if (action_is_enabled(context, (ActionId)id)) {
            if (ACTIONS[id].tool == context->editor->tool) {
                return;
            }
            first = first != NULL ? first : ACTIONS[id].tool;
        }
    }
    context->editor->tool = first;
}
