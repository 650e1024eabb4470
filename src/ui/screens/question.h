/* A question that must be answered before play goes on, because work is at stake. */
#pragma once

#include "base/error.h"
#include "ui/request.h"
#include "ui/widgets/dialog.h"

typedef struct {
    const char *label;
    RequestKind request;
} Choice;

typedef struct {
    Dialog dialog;
    const char *heading;
    Error text;
    Choice safe;  /* what Enter does */
    Choice risky; /* loses something, so it takes a click */
} Question;

/* Answers with one of its choices, or is cancelled. Either way it closes. */
void question_describe(Question *question, Widgets *widgets, RequestArray *answers);
