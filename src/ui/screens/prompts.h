/* Questions for the player: a name to save under, and whether to bring back a drawing. Like every
 * screen, each is described in every pass and appends its answers to `answers`. */
#pragma once

#include "ui/request.h"
#include "ui/widgets/dialog.h"

typedef struct {
    Dialog dialog;
    TextField name;
} NamePrompt;

/* Answers REQUEST_SAVE_NAMED. */
void name_prompt_describe(NamePrompt *prompt, Widgets *widgets, RequestArray *answers);

/* A small bar in a corner, under which play goes on. Answers REQUEST_RESTORE or REQUEST_DECLINE. */
void recovery_prompt_describe(Widgets *widgets, RequestArray *answers);
