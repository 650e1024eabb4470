#include "ui/selection/property_rows.h"

#include "ui/selection/property_values.h"

#define FONT_VALUE ((Font){WEIGHT_MEDIUM, 12})

static const double INSET = 8; /* of words from the panel's sides */
static const double NAME_WIDTH = 66;
static const double VALUE_WIDTH = 70;

/* Lays cells along a row, and rows down the panel. */
typedef struct {
    Editor *editor;
    Widgets *widgets;
    bool measuring;
    Vec2 corner;
    double width;
    double taken, height; /* of the last row's width, and in all */
    const PropertyPage *page;
} Rows;

double property_rows_width(const Widgets *widgets)
{
    return widgets->device.touch ? 7 * WIDGET_SIDE : 244;
}

static Box next_cell(Rows *rows, double width)
{
    const double height = rows->widgets->device.touch ? WIDGET_SIDE : 27;
    if (rows->height == 0 || rows->taken + width > rows->width + 0.5) {
        rows->height += height;
        rows->taken = 0;
    }
    rows->taken += width;
    return box_at(rows->corner.x + rows->taken - width, rows->corner.y + rows->height - height,
                  width, height);
}

static void end_row(Rows *rows)
{
    rows->taken = rows->width;
}

/* Amber is kept for the tool in hand, so what is chosen here has only an amber edge. */
static bool chip(Rows *rows, Box cell, ButtonLook look, bool on)
{
    if (rows->measuring) {
        return false;
    }
    const Box face = box_grow(cell, -1.5);
    widgets_fill(rows->widgets, face, 10, color_with_alpha(COLOR_WHITE, on ? 0.08 : 0.04));
    if (on) {
        widgets_border(rows->widgets, face, 10, 1, THEME_AMBER);
    }
    return widgets_button(rows->widgets, cell, look);
}

static bool word_chip(Rows *rows, const char *word, const char *tip, bool on)
{
    const double width = ceil(widgets_measure(rows->widgets, FONT_LABEL, word)) + 22;
    return chip(rows, next_cell(rows, width), (ButtonLook){.label = word, .tip = tip}, on);
}

static void name_and_value(Rows *rows, Box row, const char *name, const char *value)
{
    const double y = box_center(row).y;
    widgets_text(rows->widgets, vec2(row.min.x + INSET, y), ALIGN_LEFT, FONT_VALUE, THEME_LABEL,
                 name);
    widgets_text(rows->widgets, vec2(row.max.x - INSET, y), ALIGN_RIGHT, FONT_VALUE, THEME_TEXT,
                 value);
}

static void offer_typing(Rows *rows, const Property *row, Box box)
{
    const Box value = {{box.max.x - VALUE_WIDTH, box.min.y}, box.max};
    if (widgets_button(rows->widgets, value, (ButtonLook){.tip = "Type a number"})) {
        property_ask(rows->editor, row, box_center(value));
    }
}

static void number_row(Rows *rows, const Property *row, PropertyValue read)
{
    const Box box = next_cell(rows, rows->width);
    if (rows->measuring) {
        return;
    }
    const double shown = read.value / (row->unit > 0 ? row->unit : 1);
    const char *text = row->or_zero && read.value == 0
                           ? "None"
                           : arena_format(&rows->widgets->scratch, row->format, shown);
    offer_typing(rows, row, box);
    name_and_value(rows, box, row->name, read.mixed ? "Mixed" : text);
    const Box track = {{box.min.x + NAME_WIDTH, box.min.y}, {box.max.x - VALUE_WIDTH, box.max.y}};
    double share = property_share(row, read.value);
    if (widgets_slider(rows->widgets, track, &share, 0, 1)) {
        property_change(rows->editor, rows->page, row, property_at_share(row, share));
    }
}

/* Three digits, and never an exponent. */
static void total_row(Rows *rows, const Property *row, PropertyValue read)
{
    const Box box = next_cell(rows, rows->width);
    if (!rows->measuring) {
        if (read.count == 1 && !puzzle_rules_apply(editor_settings(rows->editor))) {
            offer_typing(rows, row, box);
        }
        Arena *arena = &rows->widgets->scratch;
        const int decimals = clamp_int(2 - (int)floor(log10(greater(read.total, 1e-9))), 0, 6);
        name_and_value(
            rows, box, row->name,
            arena_format(arena, row->format, arena_format(arena, "%.*f", decimals, read.total)));
    }
}

static void choice_row(Rows *rows, const Property *row, PropertyValue read)
{
    end_row(rows);
    for (size_t i = 0; i < row->count; i++) {
        const Box cell = next_cell(rows, rows->width / (double)row->count);
        if (chip(rows, cell, row->choices[i], !read.mixed && read.value == (double)i)) {
            property_change(rows->editor, rows->page, row, (double)i);
        }
    }
}

static void color_row(Rows *rows, const Property *row, PropertyValue read)
{
    Widgets *widgets = rows->widgets;
    end_row(rows);
    for (const Swatch *swatch = row->swatches; swatch < row->swatches + row->count; swatch++) {
        const Box cell = next_cell(rows, rows->width / (double)row->count);
        if (rows->measuring) {
            continue;
        }
        if (widgets_button(widgets, cell, (ButtonLook){.tip = swatch->name})) {
            property_change(rows->editor, rows->page, row, swatch->color);
        }
        swatch_draw(widgets, box_center(cell), swatch, !read.mixed && read.value == swatch->color);
    }
}

static void describe_row(Rows *rows, const Property *row, PropertyValue read)
{
    const bool on = !read.mixed && read.value != 0;
    switch (row->type) {
    case PROPERTY_NUMBER:
        number_row(rows, row, read);
        break;
    case PROPERTY_TOTAL:
        total_row(rows, row, read);
        break;
    case PROPERTY_CHOICE:
        choice_row(rows, row, read);
        break;
    case PROPERTY_COLOR:
        color_row(rows, row, read);
        break;
    case PROPERTY_SWITCH:
        if (word_chip(rows, row->name, row->tip, on)) {
            const double when_on = row->when_on != NULL ? row->when_on(rows->editor) : 1;
            property_change(rows->editor, rows->page, row, on ? 0 : when_on);
        }
        break;
    case PROPERTY_BUTTON:
        if (word_chip(rows, row->name, row->tip, on)) {
            row->press(rows->editor, read.first);
        }
        break;
    }
}

static bool tab(Rows *rows, const char *name, bool on)
{
    Widgets *widgets = rows->widgets;
    const Box cell = next_cell(rows, ceil(widgets_measure(widgets, FONT_LABEL, name)) + 2 * INSET);
    if (rows->measuring) {
        return false;
    }
    if (on) {
        widgets_fill(
            widgets,
            (Box){{cell.min.x + INSET, cell.max.y - 4}, {cell.max.x - INSET, cell.max.y - 2}}, 1,
            THEME_AMBER);
    }
    return widgets_button(widgets, cell, (ButtonLook){.label = name});
}

/* A tab for each sort of thing, unless there is only ink. Returns the page to show, or NULL. */
static const PropertyPage *describe_tabs(Rows *rows, const Items *selected)
{
    size_t *chosen = &rows->editor->selection.panel.page;
    size_t count = 0;
    for (size_t i = PROPERTY_PAGE_COUNT; i-- > 0;) {
        count += page_applies(&PROPERTY_PAGES[i], selected);
    }
    for (size_t i = 0; count > 0 && !page_applies(&PROPERTY_PAGES[*chosen], selected); i++) {
        *chosen = i;
    }
    const PropertyPage *shown = count > 0 ? &PROPERTY_PAGES[*chosen] : NULL;
    const bool named = count > 1 || (shown != NULL && shown->kind != ITEM_STROKE);
    for (size_t i = 0; i < PROPERTY_PAGE_COUNT && named; i++) {
        const PropertyPage *page = &PROPERTY_PAGES[i];
        if (page_applies(page, selected) && tab(rows, page->name, page == shown)) {
            *chosen = i;
        }
    }
    end_row(rows);
    return shown;
}

double property_rows_describe(Editor *editor, const Vec2 *corner, double width)
{
    Rows rows = {.editor = editor,
                 .widgets = &editor->widgets,
                 .measuring = corner == NULL,
                 .corner = corner != NULL ? *corner : vec2(0, 0),
                 .width = width};
    const Items selected = selection_items(editor);
    rows.page = describe_tabs(&rows, &selected);
    if (rows.page == NULL) {
        return 0;
    }
    for (const Property *row = rows.page->rows; row->name != NULL; row++) {
        const PropertyValue read = property_read(editor, rows.page, row, &selected);
        if (read.count > 0) {
            describe_row(&rows, row, read);
        }
    }
    return rows.height;
}
