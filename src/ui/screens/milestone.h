/* The whole window, for the end of a chapter and for the end of the game. */
#pragma once

#include "ui/request.h"
#include "ui/screens/chapter_map.h"

typedef enum { MILESTONE_NONE, MILESTONE_CHAPTER, MILESTONE_ENDING } MilestoneKind;

typedef struct {
    MilestoneKind kind;
    ChapterMap map;
    size_t chapter; /* the one that has ended */
    bool has_next;
    double seconds; /* since it appeared, which its owner counts */
} Milestone;

/* Answers REQUEST_NEXT, REQUEST_PUZZLES or REQUEST_NEW, or closes itself. */
void milestone_describe(Milestone *milestone, Widgets *widgets, RequestArray *answers);
