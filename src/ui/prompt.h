/* Questions for the player: a name to save under, and whether to bring back a drawing. Like every
 * screen, each is described in every pass and appends its answers to `answers`. */
#pragma once

#include "ui/request.h"
#include "ui/text_field.h"

#define FONT_HEADING ((Font){WEIGHT_SEMIBOLD, 20})

typedef enum { DIALOG_OPEN, DIALOG_ACCEPTED, DIALOG_CANCELLED } DialogOutcome;

/* What every dialog that takes text has. */
typedef struct {
    bool open;
    bool keyboard; /* on the screen; a touch brings it up */
} Dialog;

/* Veils the window, and gives the dialog's panel. Its contents go below DIALOG_TOP and above
 * DIALOG_BOTTOM from the panel's edges, and DIALOG_SIDE from its sides. */
Box dialog_begin(Dialog *dialog, Widgets *widgets, Vec2 size, const char *heading);

#define DIALOG_TOP 56.0
#define DIALOG_BOTTOM 68.0
#define DIALOG_SIDE 20.0

/* Adds the buttons and the keyboard for `focus`, and closes the dialog once it is answered. */
DialogOutcome dialog_end(Dialog *dialog, Widgets *widgets, Box panel, const char *accept,
                         TextField *focus);

typedef struct {
    Dialog dialog;
    TextField name;
} NamePrompt;

/* Answers REQUEST_SAVE_NAMED. */
void name_prompt_describe(NamePrompt *prompt, Widgets *widgets, RequestArray *answers);

/* A small bar in a corner, under which play goes on. Answers REQUEST_RESTORE or REQUEST_DECLINE. */
void offer_describe(Widgets *widgets, RequestArray *answers);

/* Appends a request of this kind if `asked`. */
void answer_if(bool asked, RequestArray *answers, RequestKind kind);
