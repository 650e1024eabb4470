#include "ui/widgets/dialog.h"

#include "ui/widgets/screen_keyboard.h"

static const double MARGIN = 6;

double dialog_width(const Widgets *widgets, double wanted)
{
    return lesser(wanted, widgets->size.x - 2 * MARGIN);
}

Box dialog_begin(Dialog *dialog, Widgets *widgets, Vec2 size, const char *heading)
{
    const double room = widgets->size.y - (dialog->keyboard ? KEYBOARD_HEIGHT : 0);
    const Vec2 shown = {dialog_width(widgets, size.x), lesser(size.y, room - 2 * MARGIN)};
    dialog->resized = fabs(shown.y - box_size(dialog->view).y) > 1;
    dialog->view = box_at((widgets->size.x - shown.x) / 2, (room - shown.y) / 2, shown.x, shown.y);
    widgets_scrim(widgets, 0.55); /* a stray click beside it must not throw away what was typed */
    widgets_panel(widgets, dialog->view);
    scroll_begin(&dialog->scroll, widgets, dialog->view, size.y);
    const Box panel =
        box_at(dialog->view.min.x, dialog->view.min.y - dialog->scroll.offset, shown.x, size.y);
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
    const bool has_keys = focus != NULL && !widgets->device.is_page;
    const Box toggle = box_at(corner.x - 88, panel.min.y + 12, 88, WIDGET_SIDE);
    const bool toggled =
        has_keys && widgets_button(widgets, toggle, (ButtonLook){.label = "Keyboard"});
    scroll_end(&dialog->scroll, widgets, dialog->view, box_size(panel).y);
    if (dialog->resized && widgets->focus.text != NULL) {
        /* A keyboard has come up, and must not hide what is being typed. */
        const double bottom = widgets_units(widgets, widgets->focus.pixels.max).y + MARGIN;
        dialog->scroll.offset += greater(bottom - dialog->view.max.y, 0);
        widgets->animating = true;
    }
    if (has_keys && dialog->keyboard) {
        screen_keyboard_describe(focus, widgets);
    }
    const Event *event = widgets->event;
    const bool touched = event != NULL && event->kind == EVENT_RELEASE && event->finger != 0;
    dialog->keyboard = has_keys && (toggled ? !dialog->keyboard : dialog->keyboard || touched);
    dialog->open = !accepted && !cancelled;
    return accepted ? DIALOG_ACCEPTED : (cancelled ? DIALOG_CANCELLED : DIALOG_OPEN);
}
