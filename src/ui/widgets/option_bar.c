#include "ui/widgets/option_bar.h"

#include "scene/items.h"

static const double PADDING = 4;
static const double MARGIN = 4;           /* at the window's sides */
static const double SHORTEST_SLIDER = 96; /* to which one shrinks, rather than start a new row */

enum { NARROW_BUTTONS = 10 };

/* A finger needs all of a button's side, and the room of the gaps to have it. */
static double side(const OptionBar *bar)
{
    return bar->widgets->device.touch ? WIDGET_SIDE : 32;
}

static double gap(const OptionBar *bar)
{
    return bar->widgets->device.touch ? 0 : 2;
}

bool option_bar_is_narrow(const OptionBar *bar)
{
    return bar->widgets->device.touch && bar->widgets->size.x < NARROW_BUTTONS * WIDGET_SIDE;
}

static double room_left(const OptionBar *bar)
{
    return bar->widgets->size.x - 2 * (MARGIN + PADDING) - bar->taken;
}

Box option_bar_show(Widgets *widgets, double bottom,
                    void (*describe)(OptionBar *bar, void *context), void *context)
{
    OptionBar bar = {.widgets = widgets, .measuring = true};
    describe(&bar, context);
    /* Once more, now that a slider can keep room in its row for its reading. */
    bar = (OptionBar){.widgets = widgets, .measuring = true, .reading = bar.reading};
    describe(&bar, context);
    if (bar.widths[0] <= 0) {
        return box_empty();
    }
    Vec2 size = {0, side(&bar) * (double)(bar.row + 1) + 2 * PADDING};
    for (size_t row = 0; row <= bar.row; row++) {
        size.x = greater(size.x, bar.widths[row] + 2 * PADDING);
    }
    const Box box = box_at(floor((widgets->size.x - size.x) / 2), bottom - size.y, size.x, size.y);
    widgets_panel(widgets, box);
    bar.measuring = false;
    bar.top = box.min.y + PADDING;
    bar.row = 0;
    bar.taken = 0;
    describe(&bar, context);
    return box;
}

static void make_room(OptionBar *bar, double width)
{
    if (bar->taken > 0 && width > room_left(bar) && bar->row + 1 < OPTION_BAR_ROWS) {
        bar->row++;
        bar->taken = 0;
    }
}

static Box take(OptionBar *bar, double width)
{
    make_room(bar, width);
    if (bar->measuring) {
        bar->widths[bar->row] = bar->taken + width;
    }
    const double left = floor((bar->widgets->size.x - bar->widths[bar->row]) / 2) + bar->taken;
    bar->taken += width + gap(bar);
    bar->after_slider = false;
    return box_at(left, bar->top + side(bar) * (double)bar->row, width, side(bar));
}

/* Amber is kept for the tool in hand, so a choice here is marked by a quieter frame. */
static bool choice(OptionBar *bar, Box box, ButtonLook look)
{
    if (look.on && !look.disabled) {
        widgets_border(bar->widgets, box, 10, 1, THEME_AMBER);
        look.framed = true;
    }
    look.on = false;
    return widgets_button(bar->widgets, box, look);
}

bool option_bar_button(OptionBar *bar, ButtonLook look)
{
    const double label_width =
        look.label != NULL ? ceil(widgets_measure(bar->widgets, FONT_LABEL, look.label)) + 12 : 0;
    const Box box = take(bar, side(bar) + label_width);
    return !bar->measuring && choice(bar, box, look);
}

static void draw_dot(OptionBar *bar, Box box, double diameter, Color color)
{
    Widgets *widgets = bar->widgets;
    draw_disc(&widgets->list, widgets_point(widgets, box_center(box)),
              diameter / 2 * widgets->scale, color);
}

bool option_bar_dot(OptionBar *bar, double diameter, ButtonLook look)
{
    const Box box = take(bar, side(bar));
    if (bar->measuring) {
        return false;
    }
    const bool clicked = choice(bar, box, look);
    draw_dot(bar, box, diameter, look.disabled ? WIDGET_DIMMED : THEME_ICON);
    return clicked;
}

bool option_bar_slider(OptionBar *bar, double width, const char *tip, double *value, double low,
                       double high)
{
    const double least = lesser(width, SHORTEST_SLIDER);
    make_room(bar, least + bar->reading);
    const Box box = take(bar, clamp(floor(room_left(bar) - bar->reading), least, width));
    bar->after_slider = true;
    if (bar->measuring) {
        return false;
    }
    if (!bar->widgets->holding) {
        widgets_tooltip(bar->widgets, box, tip, NULL);
    }
    return widgets_slider(bar->widgets, box, value, low, high);
}

void swatch_draw(Widgets *widgets, Vec2 center, const Swatch *swatch, bool chosen)
{
    const Vec2 at = widgets_point(widgets, center);
    draw_disc(&widgets->list, at, 7 * widgets->scale,
              swatch->color != NO_COLOR ? swatch->color : THEME_TEXT);
    if (chosen) {
        draw_ring(&widgets->list, at, 10.5 * widgets->scale, 1.6 * widgets->scale, THEME_TEXT);
    }
}

bool option_bar_swatches(OptionBar *bar, const Swatch *swatches, size_t count, Color *color)
{
    Widgets *widgets = bar->widgets;
    bool clicked = false;
    for (const Swatch *swatch = swatches; swatch < swatches + count; swatch++) {
        const Box box = take(bar, widgets->device.touch ? side(bar) : 25);
        if (bar->measuring) {
            continue;
        }
        if (widgets_button(widgets, box, (ButtonLook){.tip = swatch->name})) {
            *color = swatch->color;
            clicked = true;
        }
        swatch_draw(widgets, box_center(box), swatch, swatch->color == *color);
    }
    return clicked;
}

void option_bar_label(OptionBar *bar, double width, const char *text)
{
    if (bar->after_slider) {
        bar->reading = greater(bar->reading, gap(bar) + width);
    }
    const Box box = take(bar, width);
    if (!bar->measuring) {
        widgets_text(bar->widgets, box_center(box), ALIGN_CENTER, FONT_LABEL, THEME_LABEL, text);
    }
}

void option_bar_divider(OptionBar *bar)
{
    const double width = 9;
    if (bar->widgets->compact && bar->widgets->device.touch) {
        return; /* they would cost a row */
    }
    if (room_left(bar) < width + side(bar)) {
        make_room(bar, INFINITY); /* the end of a row divides as well */
        return;
    }
    const Box box = take(bar, width);
    if (!bar->measuring) {
        widgets_divider(bar->widgets, box_center(box));
    }
}
