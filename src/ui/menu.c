#include "ui/menu.h"

#include "ui/toolbar.h"

static const double COLUMN_WIDTH = 228;
static const double PADDING = 10;
static const double MENU_ROW = 31;
static const double HELP_ROW = 21;
static const double MARGIN = 6;
static const double NARROWEST_CELL = 140; /* of an entry with no key cap */

enum { COLUMNS = 3 };

/* The column of each group, chosen so that they come out about as long. */
static const size_t MENU_COLUMNS[GROUP_COUNT] = {
    [GROUP_TOOLS] = COLUMNS, [GROUP_EDIT] = 1,  [GROUP_FILES] = 0, [GROUP_PUZZLES] = 0,
    [GROUP_TIME] = 1,        [GROUP_LIGHT] = 1, [GROUP_VIEW] = 2};
static const size_t HELP_COLUMNS[GROUP_COUNT] = {
    [GROUP_TOOLS] = 0,   [GROUP_EDIT] = 1, [GROUP_TIME] = 1, [GROUP_LIGHT] = 1,
    [GROUP_PUZZLES] = 1, [GROUP_VIEW] = 2, [GROUP_FILES] = 2};

/* What the pointer does, which is no action. NULL where an option or a button does it instead. */
static const struct {
    const char *what, *by_mouse, *by_finger;
} POINTER_HELP[] = {{"Make a dot", "Click", "Tap"},
                    {"Fixed ink", "Shift", NULL},
                    {"Straight line", "Ctrl", NULL},
                    {"True circle or box", "Hold still", "Hold still"},
                    {"Make a wheel", "Circle a pin", "Circle a pin"},
                    {"Move a lamp", "Right drag", "Grab it"},
                    {"Aim or zoom", "Wheel", NULL},
                    {"Pan", "Middle drag", NULL},
                    {"Drive", "Arrows", NULL},
                    {"Pan and zoom", "Two fingers", "Two fingers"},
                    {"The tool's options", "Pick it again", "Pick it again"},
                    {"A button's name", NULL, "Hold it"}};

/* Runs down a column, which may be several cells wide. With no `widgets` it only measures. */
typedef struct {
    Widgets *widgets;
    Vec2 at;
    Vec2 cell;
    int cells, cells_taken; /* across a row */
} Column;

static Box next_cells(Column *column, int wanted)
{
    const int count = wanted < column->cells ? wanted : column->cells;
    if (column->cells_taken == 0 || column->cells_taken + count > column->cells) {
        column->at.y += column->cell.y;
        column->cells_taken = 0;
    }
    const double left = column->at.x + column->cell.x * column->cells_taken;
    column->cells_taken += count;
    return box_at(left, column->at.y - column->cell.y, column->cell.x * count, column->cell.y);
}

static void heading(Column *column, const char *name)
{
    const Box row = next_cells(column, column->cells);
    if (column->widgets != NULL) {
        widgets_text(column->widgets, vec2(row.min.x + 10, box_center(row).y + 1), ALIGN_LEFT,
                     FONT_KEY, THEME_AMBER, name);
    }
}

static void entry(Widgets *widgets, Box row, ButtonLook look)
{
    const double y = box_center(row).y;
    const bool roomy = box_size(row).y >= MENU_ROW;
    const Color ink = look.disabled ? WIDGET_DIMMED : THEME_ICON;
    icon_draw(&widgets->list, look.on ? ICON_CHECK : look.icon,
              widgets_point(widgets, vec2(row.min.x + 19, y)),
              widgets->scale * (roomy ? 0.9 : 0.75), look.on ? THEME_AMBER : ink);
    widgets_text(widgets, vec2(row.min.x + (look.icon != ICON_NONE ? 38 : 10), y), ALIGN_LEFT,
                 FONT_LABEL, look.disabled ? WIDGET_DIMMED : THEME_TEXT, look.tip);
    if (look.key != NULL) {
        widgets_key_cap(widgets, vec2(row.max.x - 8, y), look.disabled ? ink : THEME_LABEL,
                        look.key);
    }
}

/* A page is left by closing its tab. */
static bool is_listed(const ActionContext *context, ActionId id)
{
    return id != ACTION_QUIT || !context->editor->widgets.device.is_page;
}

static void menu_group(ActionContext *context, Column *column, GroupId group)
{
    const Widgets *widgets = &context->editor->widgets;
    heading(column, ACTION_GROUPS[group].name);
    for (ActionId id = ACTION_GROUPS[group].first; id <= ACTION_GROUPS[group].last; id++) {
        if (ACTIONS[id].off_menu || !is_listed(context, id)) {
            continue;
        }
        const bool fits =
            widgets_measure(widgets, FONT_LABEL, ACTIONS[id].name) + 40 < column->cell.x;
        const Box row = next_cells(column, fits ? 1 : 2);
        if (column->widgets != NULL) {
            ButtonLook look = action_look(context, id);
            look.key = widgets->device.touch ? NULL : look.key;
            if (widgets_button(column->widgets, row, (ButtonLook){.disabled = look.disabled})) {
                context->menu = MENU_NONE;
                action_perform(context, id);
            }
            entry(column->widgets, row, look);
        }
    }
}

static void help_row(Column *column, Icon icon, const char *what, const char *how)
{
    const Box row = next_cells(column, 1);
    if (column->widgets != NULL) {
        entry(column->widgets, row, (ButtonLook){icon, .tip = what, .key = how});
    }
}

static void help_group(const ActionContext *context, Column *column, GroupId group)
{
    heading(column, ACTION_GROUPS[group].name);
    for (ActionId id = ACTION_GROUPS[group].first; id <= ACTION_GROUPS[group].last; id++) {
        if (is_listed(context, id)) {
            help_row(column, ACTIONS[id].icon, ACTIONS[id].name, ACTIONS[id].keys[0]);
        }
    }
    column->at.y += 6;
    column->cells_taken = 0;
}

static void menu_column(ActionContext *context, Column *column, size_t index)
{
    for (GroupId group = 0; group < GROUP_COUNT; group++) {
        if (MENU_COLUMNS[group] == index) {
            menu_group(context, column, group);
        }
    }
}

static void help_column(ActionContext *context, Column *column, size_t index)
{
    for (GroupId group = 0; group < GROUP_COUNT; group++) {
        if (HELP_COLUMNS[group] == index) {
            help_group(context, column, group);
        }
    }
    if (index == 0) {
        const bool touch = context->editor->widgets.device.touch;
        heading(column, touch ? "Touch" : "Pointer");
        for (size_t i = 0; i < COUNT_OF(POINTER_HELP); i++) {
            const char *how = touch ? POINTER_HELP[i].by_finger : POINTER_HELP[i].by_mouse;
            if (how != NULL) {
                help_row(column, ICON_NONE, POINTER_HELP[i].what, how);
            }
        }
    }
}

typedef struct {
    void (*fill)(ActionContext *context, Column *column, size_t index);
    double row_height, narrowest_cell;
    double bottom;
    bool centred; /* between the top of the window and `bottom`; or else it rests on that */
} Sheet;

/* The columns side by side. False, with nothing drawn, if the window is too small for that. */
static bool describe_columns(ActionContext *context, const Sheet *sheet)
{
    Widgets *widgets = &context->editor->widgets;
    const Column blank = {.cell = {COLUMN_WIDTH, sheet->row_height}, .cells = 1};
    double height = 0;
    for (size_t i = 0; i < COLUMNS; i++) {
        Column column = blank;
        sheet->fill(context, &column, i);
        height = greater(height, column.at.y + 2 * PADDING);
    }
    const double width = COLUMNS * COLUMN_WIDTH + 2 * PADDING;
    if (width > widgets->size.x || height > sheet->bottom) {
        return false;
    }
    const Box box =
        box_at(floor((widgets->size.x - width) / 2),
               floor((sheet->bottom - height) / (sheet->centred ? 2 : 1)), width, height);
    widgets_panel(widgets, box);
    for (size_t i = 0; i < COLUMNS; i++) {
        Column column = blank;
        column.widgets = widgets;
        column.at = vec2(box.min.x + PADDING + COLUMN_WIDTH * (double)i, box.min.y + PADDING);
        sheet->fill(context, &column, i);
    }
    return true;
}

/* The columns one after another, as a grid that scrolls. */
static void describe_grid(ActionContext *context, const Sheet *sheet)
{
    Widgets *widgets = &context->editor->widgets;
    const double width = lesser(widgets->size.x - 2 * MARGIN, 4 * COLUMN_WIDTH);
    const int cells = (int)greater((width - PADDING) / sheet->narrowest_cell, 1);
    Column column = {.cell = {(width - PADDING) / cells, sheet->row_height}, .cells = cells};
    for (size_t i = 0; i < COLUMNS; i++) {
        sheet->fill(context, &column, i);
    }
    const double height = column.at.y + PADDING;
    const double shown = lesser(height, sheet->bottom - 2 * MARGIN);
    const Box view =
        box_at((widgets->size.x - width) / 2, sheet->bottom - MARGIN - shown, width, shown);
    widgets_panel(widgets, view);
    scroll_begin(&context->menu_scroll, widgets, view, height);
    column.widgets = widgets;
    column.at = vec2(view.min.x + PADDING / 2, view.min.y - context->menu_scroll.offset);
    for (size_t i = 0; i < COLUMNS; i++) {
        sheet->fill(context, &column, i);
    }
    scroll_end(&context->menu_scroll, widgets, view, height);
}

static Sheet sheet_of(const ActionContext *context)
{
    const Widgets *widgets = &context->editor->widgets;
    if (context->menu == MENU_HELP) {
        return (Sheet){help_column, HELP_ROW, COLUMN_WIDTH, widgets->size.y, true};
    }
    const double bottom = toolbar_box(context).min.y - (widgets->compact ? 0 : MARGIN);
    return widgets->device.touch ? (Sheet){menu_column, WIDGET_SIDE, NARROWEST_CELL, bottom, false}
                                 : (Sheet){menu_column, MENU_ROW, COLUMN_WIDTH, bottom, false};
}

void menu_describe(ActionContext *context)
{
    Widgets *widgets = &context->editor->widgets;
    const MenuKind menu = context->menu;
    if (menu == MENU_NONE) {
        context->menu_scroll = (Scroll){0};
        return;
    }
    const Sheet sheet = sheet_of(context);
    const bool clicked_beside = widgets_scrim(widgets, menu == MENU_HELP ? 0.5 : 0);
    if (!describe_columns(context, &sheet)) {
        describe_grid(context, &sheet);
    }
    if (clicked_beside || (menu == MENU_HELP && !context->menu_scroll.dragged &&
                           widgets_clicked(widgets, widgets->window))) {
        context->menu = MENU_NONE;
    }
    if (context->menu != menu) {
        context->menu_scroll = (Scroll){0};
    }
}
