#include "ui/screens/prompts.h"

void name_prompt_describe(NamePrompt *prompt, Widgets *widgets, RequestArray *answers)
{
    const Vec2 size = {dialog_width(widgets, 440), DIALOG_TOP + 40 + DIALOG_BOTTOM};
    const Box panel = dialog_begin(&prompt->dialog, widgets, size, "Save as");
    text_field_describe(
        &prompt->name, widgets,
        box_at(panel.min.x + DIALOG_SIDE, panel.min.y + DIALOG_TOP, size.x - 2 * DIALOG_SIDE, 40),
        "A name for this scene", true);
    answer_if(dialog_end(&prompt->dialog, widgets, panel, "Save", &prompt->name) == DIALOG_ACCEPTED,
              answers, REQUEST_SAVE_NAMED);
}

/* Where the first of the panels so far begins, at that height. */
static double clear_width(const Widgets *widgets, double y)
{
    double width = widgets->size.x;
    ARRAY_EACH (const Box, panel, widgets->panels) {
        if (panel->min.y <= y && y <= panel->max.y) {
            width = lesser(width, panel->min.x);
        }
    }
    return width;
}

void recovery_prompt_describe(Widgets *widgets, RequestArray *answers)
{
    if (widgets->crowded) {
        return;
    }
    /* It belongs beside the toolbar, over the ground of most scenes, and says less to fit there. */
    const double room = clear_width(widgets, widgets->size.y - 38) - WIDGET_SIDE - 28;
    const char *label = room > 260 ? "Bring back your unsaved drawing" : "Bring back";
    const double width = widgets_measure(widgets, FONT_LABEL, label) + 44;
    const double under_words = widgets->size.x < widgets->size.y ? 140 : 72;
    const Vec2 corner = {12, widgets->compact ? under_words
                                              : widgets->size.y - (width <= room ? 60 : 184)};
    widgets_panel(widgets, box_at(corner.x, corner.y, width + WIDGET_SIDE + 10, 44));
    answer_if(widgets_button(widgets, box_at(corner.x + 4, corner.y + 4, width, WIDGET_SIDE),
                             (ButtonLook){.icon = ICON_UNDO,
                                          .label = label,
                                          .tip = "Open the drawing that was left unsaved",
                                          .framed = true}),
              answers, REQUEST_RESTORE);
    answer_if(widgets_button(widgets,
                             box_at(corner.x + width + 6, corner.y + 4, WIDGET_SIDE, WIDGET_SIDE),
                             (ButtonLook){.icon = ICON_CLOSE,
                                          .tip = "Not now: it stays in Open, under Yours"}),
              answers, REQUEST_DECLINE);
}
