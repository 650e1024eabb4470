#include "ui/panels.h"

#include "ui/menu.h"
#include "ui/toolbar.h"

void panels_describe(Ui *ui)
{
    Editor *editor = &ui->editor;
    Widgets *widgets = &editor->widgets;
    if (ui->actions.switches[SWITCH_TIMES]) {
        timings_describe(&ui->timings, widgets);
    }
    ui->option_bar_box = toolbar_describe(&ui->actions);
    if (ui->describe_screens != NULL) {
        ui->describe_screens(widgets, ui->screens);
    }
    editor->suspended = widgets->modal;
    menu_describe(&ui->actions);
    notice_describe(&editor->notice, widgets, notice_describe(&editor->error, widgets, 0));
}

void panels_run_pass(Ui *ui, const Event *event)
{
    widgets_begin(&ui->editor.widgets, event);
    panels_describe(ui);
    widgets_end(&ui->editor.widgets);
}
