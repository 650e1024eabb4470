#include "ui/widgets/notice.h"

#include <string.h>

static const double GLANCE_SECONDS = 2;
static const double BYTES_READ_PER_SECOND = 20;
static const double FADE_SECONDS = 0.3;
static const double WIDEST_TEXT = 560;
static const double LINE_HEIGHT = 19;
static const double MARGIN = 20;
static const double LOW_MARGIN = 4; /* above it in a low window, so that it clears the bars */

void notice_post(Notice *notice, const char *text, bool is_error)
{
    arena_reset(&notice->memory);
    notice->text = arena_text(&notice->memory, text);
    notice->is_error = is_error;
    notice->seconds_left = GLANCE_SECONDS + (double)strlen(text) / BYTES_READ_PER_SECOND;
}

void notice_dismiss(Notice *notice)
{
    notice->text = NULL;
}

bool notice_is_timed(const Notice *notice)
{
    return notice->text != NULL && !notice->is_error;
}

void notice_advance(Notice *notice, double seconds)
{
    notice->seconds_left -= seconds;
    if (notice_is_timed(notice) && notice->seconds_left <= 0) {
        notice_dismiss(notice);
    }
}

double notice_describe(Notice *notice, Widgets *widgets, double above)
{
    if (notice->text == NULL) {
        return above;
    }
    const double top = above + (widgets_are_low(widgets) ? LOW_MARGIN : MARGIN);
    const Vec2 padding = notice->is_error ? vec2(46, 12.5) : vec2(16, 7.5);
    const double room = lesser(WIDEST_TEXT, widgets->size.x - 2 * padding.x - MARGIN);
    const TextLines lines = widgets_wrap(widgets, FONT_LABEL, notice->text, room);
    double width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        width = greater(width, widgets_measure(widgets, FONT_LABEL, lines.items[i]));
    }
    const Box box = box_at((widgets->size.x - width) / 2 - padding.x, top, width + 2 * padding.x,
                           (double)lines.count * LINE_HEIGHT + 2 * padding.y);
    const double opacity = notice->is_error ? 1 : lesser(notice->seconds_left / FADE_SECONDS, 1);

    /* Only an error takes the pointer: one can draw straight through other news. */
    if (notice->is_error) {
        widgets_panel(widgets, box);
        widgets_icon(widgets, ICON_WARNING, vec2(box.min.x + 24, top + 22), THEME_AMBER);
    } else {
        widgets_fill(widgets, box, 12, color_with_alpha(THEME_PANEL, 0.94 * opacity));
    }
    for (size_t i = 0; i < lines.count; i++) {
        const Vec2 at = {box.min.x + padding.x, top + padding.y + ((double)i + 0.5) * LINE_HEIGHT};
        widgets_text(widgets, at, ALIGN_LEFT, FONT_LABEL, color_with_alpha(THEME_TEXT, opacity),
                     lines.items[i]);
    }
    if (notice->is_error &&
        widgets_button(widgets, box_at(box.max.x - 40, top + 4, WIDGET_SIDE, WIDGET_SIDE),
                       (ButtonLook){.icon = ICON_CLOSE, .tip = "Dismiss", .key = "Esc"})) {
        notice_dismiss(notice);
    }
    return box.max.y;
}
