#include "ui/strip.h"

#include "ui/internal.h"

static const double SIDE = 32;
static const double GAP = 2;
static const double PADDING = 4;
static const double SWATCH_WIDTH = 25;

void strip_show(Ui *ui, double bottom, void (*describe)(Ui *ui, Strip *strip))
{
    Widgets *widgets = &ui->widgets;
    Strip strip = {.widgets = widgets, .measuring = true};
    describe(ui, &strip);
    if (strip.at.x > 0) {
        const Vec2 size = {strip.at.x - GAP + 2 * PADDING, SIDE + 2 * PADDING};
        const Box box =
            box_at(floor((widgets->size.x - size.x) / 2), bottom - size.y, size.x, size.y);
        widgets_panel(widgets, box);
        ui->strip_box = box;
        strip = (Strip){.widgets = widgets, .at = box_grow(box, -PADDING).min};
        describe(ui, &strip);
    }
}

static Box take(Strip *strip, double width)
{
    const Box box = box_at(strip->at.x, strip->at.y, width, SIDE);
    strip->at.x += width + GAP;
    return box;
}

/* Amber is kept for the tool in hand, so a choice here is marked by a quieter frame. */
static bool choice(Strip *strip, Box box, ButtonLook look)
{
    if (look.on && !look.disabled) {
        widgets_border(strip->widgets, box, 10, 1, THEME_AMBER);
        look.framed = true;
    }
    look.on = false;
    return widgets_button(strip->widgets, box, look);
}

bool strip_button(Strip *strip, ButtonLook look)
{
    const double label_width =
        look.label != NULL ? ceil(widgets_measure(strip->widgets, FONT_LABEL, look.label)) + 12 : 0;
    const Box box = take(strip, SIDE + label_width);
    return !strip->measuring && choice(strip, box, look);
}

static void draw_dot(Strip *strip, Box box, double diameter, Color color)
{
    Widgets *widgets = strip->widgets;
    draw_disc(&widgets->list, widgets_point(widgets, box_center(box)),
              diameter / 2 * widgets->scale, color);
}

bool strip_dot(Strip *strip, double diameter, ButtonLook look)
{
    const Box box = take(strip, SIDE);
    if (strip->measuring) {
        return false;
    }
    const bool clicked = choice(strip, box, look);
    draw_dot(strip, box, diameter, look.disabled ? WIDGET_DIMMED : THEME_ICON);
    return clicked;
}

bool strip_slider(Strip *strip, double width, const char *tip, double *value, double low,
                  double high)
{
    const Box box = take(strip, width);
    if (strip->measuring) {
        return false;
    }
    if (!strip->widgets->holding) {
        widgets_tooltip(strip->widgets, box, tip, NULL);
    }
    return widgets_slider(strip->widgets, box, value, low, high);
}

bool strip_swatches(Strip *strip, const Swatch *swatches, size_t count, Color *color)
{
    Widgets *widgets = strip->widgets;
    bool clicked = false;
    for (const Swatch *swatch = swatches; swatch < swatches + count; swatch++) {
        const Box box = take(strip, SWATCH_WIDTH);
        if (strip->measuring) {
            continue;
        }
        if (widgets_button(widgets, box, (ButtonLook){.tip = swatch->name})) {
            *color = swatch->color;
            clicked = true;
        }
        draw_dot(strip, box, 14, swatch->color != NO_COLOR ? swatch->color : THEME_TEXT);
        if (swatch->color == *color) {
            draw_ring(&widgets->list, widgets_point(widgets, box_center(box)),
                      10.5 * widgets->scale, 1.6 * widgets->scale, THEME_TEXT);
        }
    }
    return clicked;
}

void strip_label(Strip *strip, double width, const char *text)
{
    const Box box = take(strip, width);
    if (!strip->measuring) {
        widgets_text(strip->widgets, box_center(box), ALIGN_CENTER, FONT_LABEL, THEME_LABEL, text);
    }
}

void strip_divider(Strip *strip)
{
    const Box box = take(strip, 9);
    if (!strip->measuring) {
        widgets_divider(strip->widgets, box_center(box));
    }
}
