#include "ui/timings.h"

#include "scene/input.h"

static const double SMOOTHING = 0.1; /* a new frame's share of the average: steady enough to read */
static const double ROW_HEIGHT = 22;
static const double BAR_LENGTH = 70; /* for the whole of one frame's time */

static const char *const NAMES[TIMING_COUNT] = {"Physics", "Shadows", "Shading", "Ink", "Display"};

void timings_record(Timings *timings, Timing stage, double seconds)
{
    timings->seconds[stage] = lerp(timings->seconds[stage], seconds, SMOOTHING);
}

static void describe_row(Widgets *widgets, Vec2 at, const char *name, double seconds, Color color)
{
    const double length = BAR_LENGTH * lesser(seconds * TICKS_PER_SECOND, 1);
    widgets_text(widgets, at, ALIGN_LEFT, FONT_LABEL, color, name);
    widgets_fill(widgets, box_at(at.x + 68, at.y - 2, BAR_LENGTH, 4), 2, WIDGET_DIMMED);
    widgets_fill(widgets, box_at(at.x + 68, at.y - 2, length, 4), 2, THEME_AMBER);
    widgets_text(widgets, vec2(at.x + 200, at.y), ALIGN_RIGHT, FONT_LABEL, color,
                 arena_format(&widgets->scratch, "%.1f ms", 1000 * seconds));
}

void timings_describe(const Timings *timings, Widgets *widgets)
{
    const Box box = box_at(32, 130, 228, (TIMING_COUNT + 1) * ROW_HEIGHT + 16);
    widgets_fill(widgets, box, 14, color_with_alpha(THEME_PANEL, 0.94));
    Vec2 at = {box.min.x + 14, box.min.y + 8 + ROW_HEIGHT / 2};
    double total = 0;
    for (int stage = 0; stage < TIMING_COUNT; stage++) {
        describe_row(widgets, at, NAMES[stage], timings->seconds[stage], THEME_LABEL);
        total += timings->seconds[stage];
        at.y += ROW_HEIGHT;
    }
    describe_row(widgets, at, "Frame", total, THEME_TEXT);
}
