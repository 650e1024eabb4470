/* The one table of all that a player can ask for. The toolbar, its tooltips, the shortcuts, the
 * menu and the help are all made from it. */
#pragma once

#include "render/renderer.h"
#include "ui/editor/editor.h"
#include "ui/request.h"
#include "ui/widgets/scroll.h"

typedef enum { MENU_NONE, MENU_ACTIONS, MENU_HELP } MenuKind;

typedef enum { SWITCH_TIMES, SWITCH_MUTE, SWITCH_ARROWS, SWITCH_SETTINGS, SWITCH_COUNT } Switch;

/* All that an action can change. The toolbar and the menu are handed this. */
typedef struct {
    Editor *editor;
    MenuKind menu;
    Scroll menu_scroll;
    View view;
    bool switches[SWITCH_COUNT];
    Scroll settings_scroll;
    RequestArray requests;
} ActionContext;

typedef enum {
    ACTION_PEN,
    ACTION_FIXED,
    ACTION_FILL,
    ACTION_ROPE,
    ACTION_PIN,
    ACTION_LAMP,
    ACTION_GRAB,
    ACTION_ERASE,
    ACTION_WATER,
    ACTION_LABEL,
    ACTION_SCENERY,
    ACTION_SENSOR,
    ACTION_ZONE,

    ACTION_SELECT_ALL,
    ACTION_SELECT_MACHINE,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_PASTE,
    ACTION_DUPLICATE,
    ACTION_DELETE,

    ACTION_UNDO,
    ACTION_REDO,
    ACTION_CANCEL,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_STEP_BACK,
    ACTION_SLOW,
    ACTION_REWIND,
    ACTION_RESTART,

    ACTION_LANTERN,
    ACTION_FLASHLIGHT,
    ACTION_DAY,
    ACTION_EARLIER,
    ACTION_LATER,
    ACTION_LIGHT,

    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIT,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_FULL_SCREEN,
    ACTION_SETTINGS,
    ACTION_ARROWS,
    ACTION_RAYS,
    ACTION_COLLIDERS,
    ACTION_TIMES,
    ACTION_MUTE,
    ACTION_MENU,
    ACTION_HELP,

    ACTION_NEW,
    ACTION_OPEN,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_SHARE,
    ACTION_SAVE_REPLAY,
    ACTION_SCREENSHOT,
    ACTION_GIF,
    ACTION_QUIT,

    ACTION_PUZZLES,
    ACTION_HINT,
    ACTION_SOLUTION,
    ACTION_MAKE_PUZZLE,
    ACTION_COUNT
} ActionId;

typedef struct Action Action;

struct Action {
    const char *name;
    const char *keys[2]; /* as a key cap shows them; either may be NULL */
    Icon icon;
    void (*perform)(ActionContext *context, const Action *action);
    bool (*is_enabled)(const ActionContext *context); /* NULL: always */
    bool (*is_on)(const ActionContext *context,
                  const Action *action); /* NULL: it is not a switch */
    unsigned needs;                      /* a puzzle must offer one of these bits */
    bool repeats;                        /* while its key is held */
    bool off_menu;
    /* What `perform` works with. */
    const Tool *tool;
    void (*command)(Editor *editor);
    int value;
};

extern const Action ACTIONS[ACTION_COUNT];

typedef struct {
    const char *name;
    ActionId first, last;
} ActionGroup;

typedef enum {
    GROUP_TOOLS,
    GROUP_EDIT,
    GROUP_TIME,
    GROUP_LIGHT,
    GROUP_VIEW,
    GROUP_FILES,
    GROUP_PUZZLES,
    GROUP_COUNT
} GroupId;

extern const ActionGroup ACTION_GROUPS[GROUP_COUNT];

bool action_is_enabled(const ActionContext *context, ActionId id);

/* Does nothing if it is not enabled. */
void action_perform(ActionContext *context, ActionId id);

/* Its icon, tooltip and state, for a button. */
ButtonLook action_look(const ActionContext *context, ActionId id);

/* Ends any gesture, and puts in hand the tool that shows the selection. */
void action_take_grab(ActionContext *context);

/* Puts in hand the first tool that the scene allows, unless it allows the one that is there. */
void action_keep_tool_allowed(ActionContext *context);
