#include "ui/widgets/widgets.h"

#include <string.h>

#include "base/camera.h"
#include "base/utf8.h"

static const Vec2 ROOMY_SIZE = {720, 560}; /* units that the widest option bar and the menu like */
static const Vec2 LEAST_SIZE = {290, 300}; /* and that they can be folded into */
static const double LEAST_SCALE = 0.85;    /* of a pointer step; smaller labels are hard to read */
static const double FINGERTIP = 44.5;      /* pointer steps: 44 are left after rounding to pixels */
static const double PANEL_RADIUS = 14;
static const double BUTTON_RADIUS = 10;
static const double KNOB_RADIUS = 7;
static const double KEY_CAP_SIDE = 18;

static Color white(double opacity)
{
    return color_with_alpha(COLOR_WHITE, opacity);
}

void widgets_init(Widgets *widgets)
{
    *widgets = (Widgets){.fonts = fonts_create()};
    widgets_resize(widgets, vec2(1280, THEME_HEIGHT), 1);
}

void widgets_free(Widgets *widgets)
{
    draw_list_free(&widgets->list);
    arena_free(&widgets->scratch);
    fonts_destroy(widgets->fonts);
    ARRAY_FREE(widgets->panels);
}

void widgets_resize(Widgets *widgets, Vec2 pixels, double density)
{
    const Device *device = &widgets->device;
    const double least = density * (device->touch ? FINGERTIP / WIDGET_SIDE : LEAST_SCALE);
    const double wanted = greater(lesser(pixels.x, pixels.y) / THEME_HEIGHT, least);
    const double usable = device->touch ? INFINITY : camera_fit(LEAST_SIZE, pixels).scale;
    widgets->scale = lesser(wanted, usable);
    widgets->size = widgets_units(widgets, vec2_sub(pixels, device->inset_bottom_right));
    widgets->window = (Box){widgets_units(widgets, vec2(0, 0)), widgets_units(widgets, pixels)};
    widgets->view = widgets->window;
    const Vec2 whole = box_size(widgets->window);
    widgets->compact = round(whole.x) < ROOMY_SIZE.x || round(whole.y) < ROOMY_SIZE.y;
}

static bool is_button_event(const Event *event, EventKind kind)
{
    return event != NULL && event->kind == kind && event->button == BUTTON_LEFT;
}

static size_t panel_at(const Widgets *widgets, Vec2 point)
{
    size_t panel = widgets->panels.count;
    while (panel > 0 && !box_contains(widgets->panels.items[panel - 1], point)) {
        panel--;
    }
    return panel;
}

bool widgets_cover(const Widgets *widgets, Vec2 pixel)
{
    return panel_at(widgets, widgets_units(widgets, pixel)) > 0;
}

void widgets_follow(Widgets *widgets, const Event *event)
{
    if (event_has_position(event)) {
        widgets->pointer = widgets_units(widgets, event->at);
        widgets->hovering = true;
    }
    if (is_button_event(event, EVENT_PRESS)) {
        widgets->pressed_at = widgets->pointer;
        widgets->holding = panel_at(widgets, widgets->pointer) > 0;
    } else if (event->kind == EVENT_LEAVE) {
        widgets->hovering = false;
    } else if (event->kind == EVENT_BLUR) {
        widgets->hovering = widgets->holding = false;
    }
}

void widgets_begin(Widgets *widgets, const Event *event)
{
    if (event != NULL) {
        widgets_follow(widgets, event);
    }
    widgets->event = event;
    widgets->live_panel =
        panel_at(widgets, widgets->holding ? widgets->pressed_at : widgets->pointer);
    widgets->panels.count = 0;
    widgets->modal = widgets->sliding = widgets->animating = false;
    widgets->tooltip = (Tooltip){0};
    widgets->focus = (TextFocus){0};
    draw_list_clear(&widgets->list);
    arena_reset(&widgets->scratch);
}

static void draw_tooltip(Widgets *widgets, Tooltip tip)
{
    const double text_width = widgets_measure(widgets, FONT_LABEL, tip.text);
    const double cap_width = tip.key != NULL ? widgets_key_cap_width(widgets, tip.key) + 3 : 0;
    const double width = text_width + cap_width + 20;
    const double x = box_center(tip.box).x;
    const bool above = tip.box.min.y > 120; /* higher up it would hide the ink meter */
    const Box box = box_at(clamp(x - width / 2, 4, widgets->size.x - width - 4),
                           above ? tip.box.min.y - 40 : tip.box.max.y + 12, width, 28);
    const double edge = above ? box.max.y - 1 : box.min.y + 1;
    const Vec2 beak[] = {widgets_point(widgets, vec2(x - 6, edge)),
                         widgets_point(widgets, vec2(x + 6, edge)),
                         widgets_point(widgets, vec2(x, edge + (above ? 6.5 : -6.5)))};
    const double middle = box_center(box).y;
    widgets_fill(widgets, box, 8, THEME_TEXT);
    draw_polygon(&widgets->list, beak, COUNT_OF(beak), THEME_TEXT);
    widgets_text(widgets, vec2(box.min.x + 10, middle), ALIGN_LEFT, FONT_LABEL, THEME_LAMPBLACK,
                 tip.text);
    if (tip.key != NULL) {
        widgets_key_cap(widgets, vec2(box.max.x - 5, middle), THEME_LAMPBLACK, tip.key);
    }
}

void widgets_end(Widgets *widgets)
{
    if (widgets->tooltip.text != NULL) {
        draw_tooltip(widgets, widgets->tooltip);
    }
    if (is_button_event(widgets->event, EVENT_RELEASE)) {
        widgets->holding = false;
        widgets->hovering = widgets->event->finger == 0;
    }
    widgets->event = NULL;
}

void widgets_region(Widgets *widgets, Box box)
{
    ARRAY_PUSH(widgets->panels, box);
}

void widgets_panel(Widgets *widgets, Box box)
{
    widgets_sheer_panel(widgets, box, 0.94);
}

void widgets_sheer_panel(Widgets *widgets, Box box, double opacity)
{
    widgets_region(widgets, box);
    widgets_fill(widgets, box, PANEL_RADIUS, color_with_alpha(THEME_PANEL, opacity));
    widgets_border(widgets, box, PANEL_RADIUS, 1, white(0.11));
}

bool widgets_scrim(Widgets *widgets, double opacity)
{
    const Box window = widgets->window;
    widgets->modal = true;
    widgets_region(widgets, window);
    if (opacity > 0) {
        widgets_fill(widgets, box_grow(window, 1), 0, color_with_alpha(THEME_LAMPBLACK, opacity));
    }
    return widgets_clicked(widgets, window);
}

static bool is_live(const Widgets *widgets)
{
    return widgets->live_panel > 0 && widgets->live_panel == widgets->panels.count &&
           !widgets->scrolling &&
           box_contains(widgets->view, widgets->holding ? widgets->pressed_at : widgets->pointer);
}

bool widgets_held(const Widgets *widgets, Box box)
{
    return is_live(widgets) && widgets->holding && box_contains(box, widgets->pressed_at);
}

bool widgets_hovered(const Widgets *widgets, Box box)
{
    return is_live(widgets) && widgets->hovering && box_contains(box, widgets->pointer) &&
           (!widgets->holding || widgets_held(widgets, box));
}

bool widgets_clicked(const Widgets *widgets, Box box)
{
    return is_button_event(widgets->event, EVENT_RELEASE) && widgets_held(widgets, box) &&
           box_contains(box, widgets->pointer);
}

bool widgets_key(const Widgets *widgets, int key)
{
    const Event *event = widgets->event;
    return event != NULL && event->kind == EVENT_KEY && event->key == key;
}

void widgets_tooltip(Widgets *widgets, Box box, const char *text, const char *key)
{
    if (widgets_hovered(widgets, box)) {
        widgets->tooltip = (Tooltip){box, text, widgets->device.touch ? NULL : key};
    }
}

static Color button_ink(ButtonLook look, bool hovered)
{
    if (look.disabled) {
        return WIDGET_DIMMED;
    }
    if (look.on) {
        return THEME_LAMPBLACK;
    }
    return hovered || look.framed ? THEME_TEXT : THEME_ICON;
}

bool widgets_button(Widgets *widgets, Box box, ButtonLook look)
{
    const bool hovered = !look.disabled && widgets_hovered(widgets, box);
    if (look.on && !look.disabled) {
        widgets_fill(widgets, box, BUTTON_RADIUS, THEME_AMBER);
    } else if (look.framed) {
        widgets_fill(widgets, box, BUTTON_RADIUS, white(0.07));
    }
    if (hovered) {
        widgets_fill(widgets, box, BUTTON_RADIUS, white(widgets->holding ? 0.2 : 0.12));
    }

    const Color ink = button_ink(look, hovered);
    Vec2 at = box_center(box);
    if (look.label != NULL) {
        const double icon_room = look.icon != ICON_NONE ? 26 : 0;
        at.x -= (widgets_measure(widgets, FONT_LABEL, look.label) + icon_room) / 2;
        widgets_text(widgets, vec2(at.x + icon_room, at.y), ALIGN_LEFT, FONT_LABEL, ink,
                     look.label);
        at.x += 9;
    }
    widgets_icon(widgets, look.icon, at, ink);
    widgets_tooltip(widgets, box, look.tip, look.key);
    return !look.disabled && widgets_clicked(widgets, box);
}

bool widgets_slider(Widgets *widgets, Box box, double *value, double low, double high)
{
    const double left = box.min.x + KNOB_RADIUS + 3;
    const double length = box_size(box).x - 2 * (KNOB_RADIUS + 3);
    const double y = box_center(box).y;
    const double before = *value;
    const bool held = widgets_held(widgets, box);
    widgets->sliding = widgets->sliding || held;
    if (held && widgets->event != NULL && event_has_position(widgets->event)) {
        *value = lerp(low, high, clamp((widgets->pointer.x - left) / length, 0, 1));
    }

    const double filled =
        high != low ? length * clamp((*value - low) / (high - low), 0, 1) : length;
    const double knob = KNOB_RADIUS + (held || widgets_hovered(widgets, box));
    widgets_fill(widgets, box_at(left - 2, y - 2, length + 4, 4), 2, white(0.14));
    widgets_fill(widgets, box_at(left - 2, y - 2, filled + 4, 4), 2, THEME_LABEL);
    draw_disc(&widgets->list, widgets_point(widgets, vec2(left + filled, y)), knob * widgets->scale,
              held ? THEME_AMBER : THEME_TEXT);
    return *value != before;
}

void widgets_fill(Widgets *widgets, Box box, double corner_radius, Color color)
{
    draw_box(&widgets->list, widgets_box(widgets, box), corner_radius * widgets->scale, color);
}

void widgets_border(Widgets *widgets, Box box, double corner_radius, double width, Color color)
{
    const double pixels = greater(1, round(width * widgets->scale));
    draw_border(&widgets->list, widgets_box(widgets, box), corner_radius * widgets->scale, pixels,
                color);
}

void widgets_divider(Widgets *widgets, Vec2 center)
{
    const Box box = widgets_box(widgets, box_at(center.x - 0.5, center.y - 10, 0, 20));
    const Vec2 corner = {box.min.x + greater(1, round(widgets->scale)), box.max.y};
    draw_box(&widgets->list, (Box){box.min, corner}, 0, white(0.14));
}

void widgets_icon(Widgets *widgets, Icon icon, Vec2 center, Color color)
{
    icon_draw(&widgets->list, icon, widgets_point(widgets, center), widgets->scale, color);
}

static Font scaled(const Widgets *widgets, Font font)
{
    return (Font){font.weight, font.size * widgets->scale};
}

void widgets_text(Widgets *widgets, Vec2 at, Align align, Font font, Color color, const char *text)
{
    draw_text(&widgets->list, widgets_point(widgets, at), align, scaled(widgets, font), color,
              text);
}

double widgets_measure(const Widgets *widgets, Font font, const char *text)
{
    return fonts_measure(widgets->fonts, scaled(widgets, font), text) / widgets->scale;
}

void widgets_clip(Widgets *widgets, Box box)
{
    draw_clip(&widgets->list, widgets_box(widgets, box_common(box, widgets->view)));
}

void widgets_unclip(Widgets *widgets)
{
    const Box view = widgets->view;
    if (vec2_equal(view.min, widgets->window.min) && vec2_equal(view.max, widgets->window.max)) {
        draw_unclip(&widgets->list);
    } else {
        widgets_clip(widgets, view);
    }
}

/* How many bytes of `text` go on its first line: at least one character. */
static size_t line_length(const Widgets *widgets, Font font, char *text, double width)
{
    size_t fits = 0;
    size_t words = 0;
    while (text[fits] != '\0') {
        const size_t end = utf8_next(text, fits);
        const char next = text[end];
        text[end] = '\0';
        const bool too_wide = widgets_measure(widgets, font, text) > width;
        text[end] = next;
        if (too_wide && fits > 0) {
            return words > 0 ? words : fits;
        }
        fits = end;
        words = next == ' ' ? end : words;
    }
    return fits;
}

TextLines widgets_wrap(Widgets *widgets, Font font, const char *text, double width)
{
    TextLines lines = {0};
    if (widgets_measure(widgets, font, text) <= width) {
        ARENA_PUSH(&widgets->scratch, lines, text);
        return lines;
    }
    for (char *rest = arena_text(&widgets->scratch, text); *rest != '\0';) {
        const size_t length = line_length(widgets, font, rest, width);
        ARENA_PUSH(&widgets->scratch, lines,
                   arena_format(&widgets->scratch, "%.*s", (int)length, rest));
        rest += length + strspn(rest + length, " ");
    }
    return lines;
}

double widgets_key_cap_width(const Widgets *widgets, const char *key)
{
    return greater(KEY_CAP_SIDE, widgets_measure(widgets, FONT_KEY, key) + 10);
}

void widgets_key_cap(Widgets *widgets, Vec2 right, Color color, const char *key)
{
    const double width = widgets_key_cap_width(widgets, key);
    const Box cap = box_at(right.x - width, right.y - KEY_CAP_SIDE / 2, width, KEY_CAP_SIDE);
    widgets_fill(widgets, cap, 5, color_with_alpha(color, 0.1));
    widgets_border(widgets, cap, 5, 1, color_with_alpha(color, 0.3));
    widgets_text(widgets, box_center(cap), ALIGN_CENTER, FONT_KEY, color, key);
}

Vec2 widgets_point(const Widgets *widgets, Vec2 point)
{
    return vec2_along(widgets->device.inset_top_left, point, widgets->scale);
}

Vec2 widgets_units(const Widgets *widgets, Vec2 pixel)
{
    return vec2_scale(vec2_sub(pixel, widgets->device.inset_top_left), 1 / widgets->scale);
}

Box widgets_box(const Widgets *widgets, Box box)
{
    const Vec2 min = widgets_point(widgets, box.min);
    const Vec2 max = widgets_point(widgets, box.max);
    return (Box){{floor(min.x), floor(min.y)}, {floor(max.x), floor(max.y)}};
}
