#include "ui/screens/question.h"

static const double WIDEST = 480;
static const double LINE_HEIGHT = 20;
static const double GAP = 8;

/* Of the two buttons that every dialog has. */
static const double BUTTONS_WIDTH = 200;

void question_describe(Question *question, Widgets *widgets, RequestArray *answers)
{
    const double width = dialog_width(widgets, WIDEST);
    const double room = width - 2 * DIALOG_SIDE;
    const TextLines lines = widgets_wrap(widgets, FONT_LABEL, question->text.message, room);
    const double risky_width = widgets_measure(widgets, FONT_LABEL, question->risky.label) + 32;
    /* On a phone the third button has a row of its own. */
    const double extra_row = risky_width + GAP + BUTTONS_WIDTH > room ? WIDGET_SIDE + GAP : 0;
    const double text_height = (double)lines.count * LINE_HEIGHT;
    const Vec2 size = {width, DIALOG_TOP + text_height + extra_row + DIALOG_BOTTOM};

    const Box panel = dialog_begin(&question->dialog, widgets, size, question->heading);
    const double left = panel.min.x + DIALOG_SIDE;
    for (size_t i = 0; i < lines.count; i++) {
        widgets_text(widgets,
                     vec2(left, panel.min.y + DIALOG_TOP + ((double)i + 0.5) * LINE_HEIGHT),
                     ALIGN_LEFT, FONT_LABEL, THEME_ICON, lines.items[i]);
    }
    const double top = panel.max.y - DIALOG_BOTTOM + 2 * GAP - extra_row;
    const bool risked =
        widgets_button(widgets, box_at(left, top, extra_row > 0 ? room : risky_width, WIDGET_SIDE),
                       (ButtonLook){.label = question->risky.label, .framed = true});
    const DialogOutcome outcome =
        dialog_end(&question->dialog, widgets, panel, question->safe.label, NULL);
    answer_if(outcome == DIALOG_ACCEPTED, answers, question->safe.request);
    answer_if(risked, answers, question->risky.request);
    question->dialog.open = question->dialog.open && !risked;
}
