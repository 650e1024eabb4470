/* Immediate-mode panels, buttons and sliders over a draw list.
 *
 * The whole interface is described afresh in each pass: once for each event, and once more to be
 * drawn. A control reports a change only in the pass of the event that made it. Controls sit on
 * the panel that was last begun, and only the topmost panel under the pointer responds.
 *
 * Lengths are units: pixels in a window THEME_HEIGHT high. They count from the corner of the safe
 * area, and on a touch screen WIDGET_SIDE of them are a fingertip wide. */
#pragma once

#include "canvas/theme.h"
#include "ui/device.h"
#include "ui/event.h"
#include "ui/widgets/icons.h"

#define FONT_BODY ((Font){WEIGHT_REGULAR, 17})
#define FONT_LABEL ((Font){WEIGHT_MEDIUM, 13})
#define FONT_KEY ((Font){WEIGHT_SEMIBOLD, 11})

#define WIDGET_SIDE 36.0          /* of a button */
#define WIDGET_DIMMED 0xFF4E5163U /* an icon at 30% over a panel */

typedef struct {
    Box box;
    const char *text, *key;
} Tooltip;

/* The text field that has the focus, for a front end that brings its own keyboard. */
typedef struct {
    const char *text;  /* NULL if none has */
    const char *blank; /* what it shows while it is empty */
    Box pixels;
} TextFocus;

typedef struct {
    DrawList list;
    Arena scratch; /* for labels: emptied as each pass begins */
    Fonts *fonts;
    Device device;
    Vec2 size;      /* of the safe area; as little as 290 by 300 */
    Box window;     /* the whole picture, which may reach beyond that */
    bool compact;   /* smaller than 720 by 560, as a phone is: panels take their tighter shapes */
    double scale;   /* pixels to a unit */
    double seconds; /* of wall time, for animation */
    bool animating; /* set it in a pass to be drawn again with no event */

    const Event *event; /* of this pass, or NULL */
    Vec2 pointer, pressed_at;
    bool hovering; /* the pointer is in the window, or a finger is down */
    bool holding;  /* a press that began on a panel is still down */

    ARRAY(Box) panels;
    size_t live_panel; /* the one that responds, counting from 1; or 0 */
    bool sliding;      /* a slider is held */
    bool modal;        /* there is a scrim */
    bool crowded;      /* a compact window has a panel open, so bars that can wait stand aside */
    Box view;          /* to which controls are cut: the window, but for inside a Scroll */
    bool scrolling;    /* that view is being dragged */
    Tooltip tooltip;
    TextFocus focus;
} Widgets;

typedef struct {
    Icon icon;
    const char *label;     /* or NULL */
    const char *tip, *key; /* for its tooltip, or NULL */
    bool on;               /* amber: the current choice, or the one to press */
    bool framed;           /* shows its shape even when the pointer is elsewhere */
    bool disabled;
} ButtonLook;

void widgets_init(Widgets *widgets);
void widgets_free(Widgets *widgets);

/* Whether it is as low as a phone on its side. */
static inline bool widgets_are_low(const Widgets *widgets)
{
    return widgets->size.y < 400;
}

/* Set `device` first. `density` is pixels to a step of the pointer, which is a CSS pixel. */
void widgets_resize(Widgets *widgets, Vec2 pixels, double density);

/* A pass. `event`, which may be NULL, is judged against the panels of the pass before. */
void widgets_begin(Widgets *widgets, const Event *event);
void widgets_end(Widgets *widgets);

/* Notes where the pointer is, for an event that needs no pass of its own. */
void widgets_follow(Widgets *widgets, const Event *event);

/* Whether the last pass had a panel at this pixel. */
bool widgets_cover(const Widgets *widgets, Vec2 pixel);

/* A floating panel, and one that the scene shows through. */
void widgets_panel(Widgets *widgets, Box box);
void widgets_sheer_panel(Widgets *widgets, Box box, double opacity);

/* A place for controls that draws nothing. */
void widgets_region(Widgets *widgets, Box box);

/* Darkens the window and takes every event, keys included, from all that is under it. Returns
 * whether it was clicked, outside any later panel. */
bool widgets_scrim(Widgets *widgets, double opacity);

/* For controls of one's own. */
bool widgets_hovered(const Widgets *widgets, Box box);
bool widgets_held(const Widgets *widgets, Box box); /* pressed there, wherever it is now */
bool widgets_clicked(const Widgets *widgets, Box box);
bool widgets_key(const Widgets *widgets, int key);
void widgets_tooltip(Widgets *widgets, Box box, const char *text, const char *key);

/* These return whether they were clicked, or changed `value`. */
bool widgets_button(Widgets *widgets, Box box, ButtonLook look);
bool widgets_slider(Widgets *widgets, Box box, double *value, double low, double high);

/* Drawing, in units. `at.y` is the middle of the capital letters. */
void widgets_fill(Widgets *widgets, Box box, double corner_radius, Color color);
void widgets_border(Widgets *widgets, Box box, double corner_radius, double width, Color color);
void widgets_divider(Widgets *widgets, Vec2 center);
void widgets_icon(Widgets *widgets, Icon icon, Vec2 center, Color color);
void widgets_text(Widgets *widgets, Vec2 at, Align align, Font font, Color color, const char *text);
double widgets_measure(const Widgets *widgets, Font font, const char *text);

/* Drawing is cut to this box, within the view, until widgets_unclip. */
void widgets_clip(Widgets *widgets, Box box);
void widgets_unclip(Widgets *widgets);

typedef ARRAY(const char *) TextLines;

/* `text` broken into lines no wider than `width`, at spaces where it can be. They last the pass. */
TextLines widgets_wrap(Widgets *widgets, Font font, const char *text, double width);

/* A key cap whose right edge has its middle at `right`. */
void widgets_key_cap(Widgets *widgets, Vec2 right, Color color, const char *key);
double widgets_key_cap_width(const Widgets *widgets, const char *key);

/* For drawing on the list directly. A box comes to lie on whole pixels. */
Vec2 widgets_point(const Widgets *widgets, Vec2 point);
Box widgets_box(const Widgets *widgets, Box box);

/* The other way: where a pixel is, in units. */
Vec2 widgets_units(const Widgets *widgets, Vec2 pixel);
