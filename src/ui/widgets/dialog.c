#include "ui/widgets/dialog.h"

#include "ui/widgets/screen_keyboard.h"

Box dialog_begin(Dialog *dialog, Widgets *widgets, Vec2 size, const char *heading)
{
    const double room = widgets->size.y - (dialog->keyboard ? KEYBOARD_HEIGHT : 0);
    const Box panel = box_at((widgets->size.x - size.x) / 2, (room - size.y) / 2, size.x, size.y);
    widgets_scrim(widgets, 0.55); /* a stray click beside it must not throw away what was typed */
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
        screen_keyboard_describe(focus, widgets);
    }
    const Event *event = widgets->event;
    const bool touched = event != NULL && event->kind == EVENT_RELEASE && event->finger != 0;
    dialog->keyboard = toggled ? !dialog->keyboard : dialog->keyboard || touched;
    dialog->open = !accepted && !cancelled;
    return accepted ? DIALOG_ACCEPTED : (cancelled ? DIALOG_CANCELLED : DIALOG_OPEN);
}
