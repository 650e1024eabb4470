/* The dialog in which the maker of a puzzle gives it its words and its rules. */
#pragma once

#include "scene/settings.h"
#include "ui/request.h"
#include "ui/widgets/dialog.h"

enum { FORM_TITLE, FORM_GOAL, FORM_HINT, FORM_FIELDS };

typedef struct {
    Dialog dialog;
    bool begun; /* the scene is already a draft */
    TextField fields[FORM_FIELDS];
    size_t focus;
    double ink, hold, quick;
    unsigned offers, challenges;
} PuzzleForm;

/* Opens the form on what the scene has, or on a puzzle's defaults. */
void puzzle_form_show(PuzzleForm *form, const Settings *settings);

/* Answers REQUEST_SET_RULES or REQUEST_DROP_RULES. */
void puzzle_form_describe(PuzzleForm *form, Widgets *widgets, RequestArray *answers);

/* `settings` as a draft with what the form holds. It shares the form's text. */
Settings puzzle_form_apply(const PuzzleForm *form, Settings settings);
