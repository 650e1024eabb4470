#include "ui/prompt.h"

#include "ui/keyboard.h"

static const double TOOLBAR_WIDTH = 560; /* with a little air on each side */

void answer_if(bool asked, RequestArray *answers, RequestKind kind)
{
    if (asked) {
        ARRAY_PUSH(*answers, (Request){.kind = kind});
    }
}

Box dialog_begin(Dialog *dialog, Widgets *widgets, Vec2 size, const char *heading)
{
    const double room = widgets->size.y - (dialog->keyboard ? KEYBOARD_HEIGHT : 0);
    const Box panel = box_at((widgets->size.x - size.x) / 2, (room - size.y) / 2, size.x, size.y);
    widgets_veil(widgets, 0.55); /* a stray click beside it must not throw away what was typed */
    widgets_panel(widgets, panel);
    widgets_text(widgets, vec2(panel.min.x + DIALOG_SIDE, panel.min.y + 30), ALIGN_LEFT,
                 FONT_HEADING, THEME_TEXT, heading);
    return panel;
}

DialogOutcome dialog_end(Dialog *dialog, Widgets *widgets, Box panel, const char *accept,
                         TextField *focus)
{
    const Vec2 corner = {panel.max.x - DIALOG_SIDE, panel.max.y - DIALOG_BOTTOM + 16};
    const bool accepted = widgets_button(widgets, box_at(corner.x - 96, corner.y, 96, WIDGET_SIDE),
                                         (ButtonLook){.label = accept, .on = true}) ||
                          widgets_key(widgets, KEY_ENTER);
    const bool cancelled =
        widgets_button(widgets, box_at(corner.x - 200, corner.y, 96, WIDGET_SIDE),
                       (ButtonLook){.label = "Cancel", .framed = true}) ||
        widgets_key(widgets, KEY_ESCAPE);
    const Box toggle = box_at(corner.x - 88, panel.min.y + 14, 88, 32);
    const bool toggled = widgets_button(widgets, toggle, (ButtonLook){.label = "Keyboard"});
    if (dialog->keyboard) {
        keyboard_describe(focus, widgets);
    }
    const Event *event = widgets->event;
    const bool touched = event != NULL && event->kind == EVENT_RELEASE && event->finger != 0;
    dialog->keyboard = toggled ? !dialog->keyboard : dialog->keyboard || touched;
    dialog->open = !accepted && !cancelled;
    return accepted ? DIALOG_ACCEPTED : (cancelled ? DIALOG_CANCELLED : DIALOG_OPEN);
}

void name_prompt_describe(NamePrompt *prompt, Widgets *widgets, RequestArray *answers)
{
    const Vec2 size = {440, DIALOG_TOP + 40 + DIALOG_BOTTOM};
    const Box panel = dialog_begin(&prompt->dialog, widgets, size, "Save as");
    text_field_describe(
        &prompt->name, widgets,
        box_at(panel.min.x + DIALOG_SIDE, panel.min.y + DIALOG_TOP, size.x - 2 * DIALOG_SIDE, 40),
        "A name for this scene", true);
    answer_if(dialog_end(&prompt->dialog, widgets, panel, "Save", &prompt->name) == DIALOG_ACCEPTED,
              answers, REQUEST_SAVE_NAMED);
}

void offer_describe(Widgets *widgets, RequestArray *answers)
{
    /* It belongs beside the toolbar, over the ground of most scenes, and says less to fit there. */
    const double room = (widgets->size.x - TOOLBAR_WIDTH) / 2 - WIDGET_SIDE - 26;
    const char *label = room > 260 ? "Bring back your unsaved drawing" : "Bring back";
    const double width = widgets_measure(widgets, FONT_LABEL, label) + 44;
    const Vec2 corner = {12, widgets->size.y - (width <= room ? 60 : 184)};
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
