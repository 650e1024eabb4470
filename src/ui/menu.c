#include "ui/menu.h"

#include "ui/toolbar.h"

static const double COLUMN_WIDTH = 228;
static const double PADDING = 10;
static const double MENU_ROW = 31;
static const double HELP_ROW = 21;

enum { COLUMNS = 3 };

/* The column of each group, chosen so that they come out about as long. */
static const size_t MENU_COLUMNS[GROUP_COUNT] = {
    [GROUP_TOOLS] = COLUMNS, [GROUP_FILES] = 0, [GROUP_PUZZLES] = 0,
    [GROUP_TIME] = 1,        [GROUP_LIGHT] = 1, [GROUP_VIEW] = 2};
static const size_t HELP_COLUMNS[GROUP_COUNT] = {
    [GROUP_TOOLS] = 0,   [GROUP_TIME] = 1, [GROUP_LIGHT] = 1,
    [GROUP_PUZZLES] = 1, [GROUP_VIEW] = 2, [GROUP_FILES] = 2};

/* What the pointer does, which is no action. */
static const struct {
    const char *what, *how;
} POINTER_HELP[] = {{"Make a dot", "Click"},          {"Fixed ink", "Shift"},
                    {"Straight line", "Ctrl"},        {"True circle or box", "Hold still"},
                    {"Make a wheel", "Circle a pin"}, {"Move a lamp", "Right drag"},
                    {"Aim or zoom", "Wheel"},         {"Pan", "Middle drag"},
                    {"Pan and zoom", "Two fingers"},  {"The tool's options", "Pick it again"}};

/* Runs down a column. With no `widgets` it only measures. */
typedef struct {
    Widgets *widgets;
    Vec2 at;
    double row_height;
} Column;

static Box next_row(Column *column)
{
    column->at.y += column->row_height;
    return box_at(column->at.x, column->at.y - column->row_height, COLUMN_WIDTH,
                  column->row_height);
}

static void heading(Column *column, const char *name)
{
    const Box row = next_row(column);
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

static void menu_group(ActionContext *context, Column *column, GroupId group)
{
    heading(column, ACTION_GROUPS[group].name);
    for (ActionId id = ACTION_GROUPS[group].first; id <= ACTION_GROUPS[group].last; id++) {
        if (ACTIONS[id].off_menu) {
            continue;
        }
        const Box row = next_row(column);
        if (column->widgets != NULL) {
            const ButtonLook look = action_look(context, id);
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
    const Box row = next_row(column);
    if (column->widgets != NULL) {
        entry(column->widgets, row, (ButtonLook){icon, .tip = what, .key = how});
    }
}

static void help_group(Column *column, GroupId group)
{
    heading(column, ACTION_GROUPS[group].name);
    for (ActionId id = ACTION_GROUPS[group].first; id <= ACTION_GROUPS[group].last; id++) {
        help_row(column, ACTIONS[id].icon, ACTIONS[id].name, ACTIONS[id].keys[0]);
    }
    column->at.y += 6;
}

static void menu_column(ActionContext *context, Column *column, size_t index)
{
    for (GroupId group = 0; group < GROUP_COUNT; group++) {
        if (MENU_COLUMNS[group] == index) {
            menu_group(context, column, group);
        }
    }
}

static void help_column(ActionContext *context __attribute__((unused)), Column *column,
                        size_t index)
{
    for (GroupId group = 0; group < GROUP_COUNT; group++) {
        if (HELP_COLUMNS[group] == index) {
            help_group(column, group);
        }
    }
    if (index == 0) {
        heading(column, "Pointer");
        for (size_t i = 0; i < COUNT_OF(POINTER_HELP); i++) {
            help_row(column, ICON_NONE, POINTER_HELP[i].what, POINTER_HELP[i].how);
        }
    }
}

/* Centred between the top of the window and `bottom`, or resting on it. */
static void describe_columns(ActionContext *context,
                             void (*fill)(ActionContext *, Column *, size_t), double row_height,
                             double bottom, bool centred)
{
    Editor *editor = context->editor;
    double height = 0;
    for (size_t i = 0; i < COLUMNS; i++) {
        Column column = {.row_height = row_height};
        fill(context, &column, i);
        height = greater(height, column.at.y + 2 * PADDING);
    }
    const double width = COLUMNS * COLUMN_WIDTH + 2 * PADDING;
    const Box box = box_at(floor((editor->widgets.size.x - width) / 2),
                           floor((bottom - height) / (centred ? 2 : 1)), width, height);
    widgets_panel(&editor->widgets, box);
    for (size_t i = 0; i < COLUMNS; i++) {
        const Vec2 at = {box.min.x + PADDING + COLUMN_WIDTH * (double)i, box.min.y + PADDING};
        fill(context, &(Column){&editor->widgets, at, row_height}, i);
    }
}

void menu_describe(ActionContext *context)
{
    Editor *editor = context->editor;
    const MenuKind menu = context->menu;
    if (menu != MENU_NONE && widgets_scrim(&editor->widgets, menu == MENU_HELP ? 0.5 : 0)) {
        context->menu = MENU_NONE;
    }
    if (menu == MENU_ACTIONS) {
        describe_columns(context, menu_column, MENU_ROW, toolbar_box(context).min.y - 6, false);
    } else if (menu == MENU_HELP) {
        describe_columns(context, help_column, HELP_ROW, editor->widgets.size.y, true);
        if (widgets_clicked(&editor->widgets, (Box){{0, 0}, editor->widgets.size})) {
            context->menu = MENU_NONE;
        }
    }
}
