#include "ui/panels.h"

#include "ui/menu.h"
#include "ui/plot_panel.h"
#include "ui/scene_settings.h"
#include "ui/scroll_bar.h"
#include "ui/selection/panel.h"
#include "ui/toolbar.h"

/* An upright phone has no room for both a plot and the properties that have just opened it. */
static void describe_selection(Ui *ui, double bottom)
{
    Editor *editor = &ui->editor;
    const Id plotted = editor->plot.item;
    selection_panel_describe(&ui->actions, bottom);
    if (editor->plot.item != plotted && editor->plot.item != NO_ID && editor->widgets.compact &&
        !widgets_are_low(&editor->widgets)) {
        editor->selection.panel = (PanelState){0};
    }
}

/* What appears only when the scene or the player wants it. */
static void describe_extras(Ui *ui)
{
    const Box bars = box_join(toolbar_box(&ui->actions), ui->option_bar_box);
    scroll_bar_describe(&ui->editor);
    driving_describe(&ui->editor, bars);
    Widgets *widgets = &ui->editor.widgets;
    const size_t before = widgets->panels.count;
    plot_panel_describe(&ui->actions);
    scene_settings_describe(&ui->actions, toolbar_box(&ui->actions).min.y);
    describe_selection(ui, bars.min.y);
    widgets->crowded = widgets->compact && widgets->panels.count > before;
}

void panels_describe(Ui *ui)
{
    Editor *editor = &ui->editor;
    Widgets *widgets = &editor->widgets;
    if (ui->actions.switches[SWITCH_TIMES]) {
        timings_describe(&ui->timings, widgets);
    }
    ui->option_bar_box = toolbar_describe(&ui->actions);
    describe_extras(ui);
    if (ui->describe_screens != NULL) {
        ui->describe_screens(widgets, ui->screens);
    }
    typing_describe(editor);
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
