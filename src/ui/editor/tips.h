/* Teaching by play: a line of advice at the moment when it is of use, once in each run. */
#pragma once

#include "ui/editor/editor.h"

typedef enum { TIP_CUT, TIP_PIN, TIP_WHEEL, TIP_ROPE, TIP_LAMP, TIP_GRAB, TIP_FLASHLIGHT } Tip;

/* Says nothing in a puzzle, which has its own words. */
void tip_give(Editor *editor, Tip tip);

/* The player has found it out unaided. */
void tip_spare(Editor *editor, Tip tip);
