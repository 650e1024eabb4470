#include "ui/widgets/option_bar.h"

#include "scene/items.h"

static const double SIDE = 32;
static const double GAP = 2;
static const double PADDING = 4;
static const double SWATCH_WIDTH = 25;

Box option_bar_show(Widgets *widgets, double bottom,
                    void (*describe)(OptionBar *bar, void *context), void *context)
{
    OptionBar bar = {.widgets = widgets, .measuring = true};
    describe(&bar, context);
    if (bar.at.x <= 0) {
        return box_empty();
    }
    const Vec2 size = {bar.at.x - GAP + 2 * PADDING, SIDE + 2 * PADDING};
    const Box box = box_at(floor((widgets->size.x - size.x) / 2), bottom - size.y, size.x, size.y);
    widgets_panel(widgets, box);
    bar = (OptionBar){.widgets = widgets, .at = box_grow(box, -PADDING).min};
    describe(&bar, context);
    return box;
}

static Box take(OptionBar *bar, double width)
{
    const Box box = box_at(bar->at.x, bar->at.y, width, SIDE);
    bar->at.x += width + GAP;
    return box;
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
    const Box box = take(bar, SIDE + label_width);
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
    const Box box = take(bar, SIDE);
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
    const Box box = take(bar, width);
    if (bar->measuring) {
        return false;
    }
    if (!bar->widgets->holding) {
        widgets_tooltip(bar->widgets, box, tip, NULL);
    }
    return widgets_slider(bar->widgets, box, value, low, high);
}

bool option_bar_swatches(OptionBar *bar, const Swatch *swatches, size_t count, Color *color)
{
    Widgets *widgets = bar->widgets;
    bool clicked = false;
    for (const Swatch *swatch = swatches; swatch < swatches + count; swatch++) {
        const Box box = take(bar, SWATCH_WIDTH);
        if (bar->measuring) {
            continue;
        }
        if (widgets_button(widgets, box, (ButtonLook){.tip = swatch->name})) {
            *color = swatch->color;
            clicked = true;
        }
        draw_dot(bar, box, 14, swatch->color != NO_COLOR ? swatch->color : THEME_TEXT);
        if (swatch->color == *color) {
            draw_ring(&widgets->list, widgets_point(widgets, box_center(box)),
                      10.5 * widgets->scale, 1.6 * widgets->scale, THEME_TEXT);
        }
    }
    return clicked;
}

void option_bar_label(OptionBar *bar, double width, const char *text)
{
    const Box box = take(bar, width);
    if (!bar->measuring) {
        widgets_text(bar->widgets, box_center(box), ALIGN_CENTER, FONT_LABEL, THEME_LABEL, text);
    }
}

void option_bar_divider(OptionBar *bar)
{
    const Box box = take(bar, 9);
    if (!bar->measuring) {
        widgets_divider(bar->widgets, box_center(box));
    }
}
