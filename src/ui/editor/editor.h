/* What a tool is handed: the world, the view of it, the pointer, the player's choices, the notices
 * and a list to draw on. None of it is part of the world, and it knows nothing of the shell. */
#pragma once

#include "ui/editor/driving.h"
#include "ui/editor/gesture.h"
#include "ui/editor/lantern.h"
#include "ui/editor/playback.h"
#include "ui/editor/plot.h"
#include "ui/editor/pointer.h"
#include "ui/editor/selection.h"
#include "ui/editor/tool.h"
#include "ui/editor/tool_choices.h"
#include "ui/editor/typing.h"
#include "ui/editor/viewport.h"
#include "ui/widgets/notice.h"
#include "world/world.h"

/* What the row of controls above the toolbar shows. */
typedef enum { OPTION_BAR_NONE, OPTION_BAR_TOOL, OPTION_BAR_TIME, OPTION_BAR_LIGHT } OptionBarKind;

struct Editor {
    World *world;
    Arena scratch; /* emptied by each call into the interface */
    Widgets widgets;
    Viewport viewport;
    Pointer pointer;
    Playback playback;
    bool suspended; /* a modal screen is up, so the world and the lantern wait */

    const Tool *tool;
    ToolChoices choices;
    Gesture gesture;
    Id selected;    /* the lamp, pin or sensor whose own tool shows its handles and options */
    Id just_placed; /* a lamp that shows its handles, but that no option changes until clicked */
    Selection selection; /* Grab's */
    Lantern lantern;
    Driving driving;
    Typing typing;
    Plot plot;

    OptionBarKind option_bar;
    Notice error, notice; /* news must not push an error away */
    unsigned tips_given;  /* a bit for each Tip */
};

/* It has no world, tool or choices until it is given them. */
void editor_init(Editor *editor);
void editor_free(Editor *editor);

static inline const Settings *editor_settings(const Editor *editor)
{
    return &world_document(editor->world)->settings;
}

static inline bool editor_offers(const Editor *editor, unsigned offers)
{
    return settings_offer(editor_settings(editor), offers);
}

/* The one door to the world. A refusal is shown as a notice. */
bool editor_send(Editor *editor, Input input);

/* Ends a scrub. After an input or a step, the moment that was shown has become the present. */
void editor_show_present(Editor *editor);

/* Shows a line of text for a while; an error stays until it is dismissed. */
void editor_notify(Editor *editor, const char *text, bool is_error);
