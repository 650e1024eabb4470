/* What the interface remembers, for this room's own files. None of it is part of the world. */
#pragma once

#include "ui/lantern.h"
#include "ui/notice.h"
#include "ui/playback.h"
#include "ui/pointer.h"
#include "ui/timings.h"
#include "ui/tool.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* The row of controls above the toolbar. */
typedef enum { STRIP_NONE, STRIP_OPTIONS, STRIP_TIME, STRIP_LIGHT } StripKind;

typedef enum { SHEET_NONE, SHEET_MENU, SHEET_HELP } SheetKind;

typedef enum { SWITCH_SLOW, SWITCH_TIMES, SWITCH_MUTE, SWITCH_COUNT } Switch;

struct Ui {
    World *world;
    Arena scratch;  /* emptied by each call from outside */
    Arena contacts; /* of the last Shot */
    Widgets widgets;
    Viewport viewport;
    Pointer pointer;
    Playback playback;

    const Tool *tool;
    ToolChoices choices;
    Gesture gesture;
    Id selected; /* the lamp, pin, sensor or stroke whose handles and options are shown */
    Lantern lantern;

    StripKind strip;
    Box strip_box; /* where it last was, in units */
    SheetKind sheet;
    View view;
    bool switches[SWITCH_COUNT];
    Notice error, notice; /* news must not push an error away */
    unsigned tips_given;  /* a bit for each Tip */
    double title_seconds; /* left before the title is gone, or INFINITY if it stays */
    Timings timings;

    RequestArray requests;
    void (*describe_screens)(Widgets *widgets, void *context);
    void *screens;
    bool screens_modal;
};

static inline const Settings *ui_settings(const Ui *ui)
{
    return &world_document(ui->world)->settings;
}

static inline bool ui_offers(const Ui *ui, unsigned offers)
{
    return settings_offer(ui_settings(ui), offers);
}

/* The one door to the world. A refusal is shown as a notice. */
bool ui_send(Ui *ui, Input input);

/* One pass over the toolbar and all else that floats above the scene. */
void ui_describe(Ui *ui, const Event *event);
