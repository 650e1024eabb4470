#include "ui/editor/tips.h"

static const char *const TIPS[] = {
    [TIP_CUT] =
        "Fixed ink cuts what crosses it. For a hinge, place a pin first, or pause and pin the cut.",
    [TIP_PIN] = "Draw over the pin to hinge something to it, or around it for a wheel.",
    [TIP_WHEEL] = "To give it a motor, click its pin with the pin tool.",
    [TIP_ROPE] = "A lamp can ride on the end of a rope. Pause to catch it.",
    [TIP_LAMP] = "Drag the handles to shape its light, or drag from the air for a flashlight.",
    [TIP_GRAB] = "Click a thing, or drag a box around it, to move, copy or change it.",
    [TIP_FLASHLIGHT] = "The wheel aims the flashlight."};

void tip_give(Editor *editor, Tip tip)
{
    const unsigned bit = 1U << tip;
    if ((editor->tips_given & bit) == 0 && !puzzle_rules_apply(editor_settings(editor))) {
        editor->tips_given |= bit;
        editor_notify(editor, TIPS[tip], false);
    }
}

void tip_spare(Editor *editor, Tip tip)
{
    editor->tips_given |= 1U << tip;
}
