#include "ui/scroll_bar.h"

static const double HEIGHT = 15; /* what there is below the toolbar */
static const double COMPACT_HEIGHT = 6;
static const double MOST_WIDTH = 560;

void scroll_bar_describe(Editor *editor)
{
    Widgets *widgets = &editor->widgets;
    Viewport *viewport = &editor->viewport;
    const double scene = viewport->scene.x;
    const Box shown = viewport_shown(viewport);
    if (box_size(viewport->home).x >= scene || box_size(shown).x >= scene - 1) {
        return;
    }
    const double width = lesser(MOST_WIDTH, widgets->size.x - 40);
    const double height = widgets->compact ? COMPACT_HEIGHT : HEIGHT;
    const Box bar = box_at((widgets->size.x - width) / 2, widgets->size.y - height, width, height);
    const bool usable = !widgets->device.touch; /* a finger is too thick, and two of them pan */
    if (usable) {
        widgets_region(widgets, bar);
    }
    const bool held = usable && widgets_held(widgets, bar);
    if (held && widgets->event != NULL && event_has_position(widgets->event)) {
        const double wanted = scene * (widgets->pointer.x - bar.min.x) / width;
        const double shift = (box_center(shown).x - wanted) * viewport_camera(viewport).scale;
        viewport_pan(viewport, vec2(shift, 0));
    }
    const bool active = held || (usable && widgets_hovered(widgets, bar));
    const double y = box_center(bar).y - 2;
    const double left = bar.min.x + width * clamp(shown.min.x / scene, 0, 1);
    const double right = bar.min.x + width * clamp(shown.max.x / scene, 0, 1);
    widgets_fill(widgets, box_at(bar.min.x, y, width, 4), 2, color_with_alpha(THEME_LABEL, 0.16));
    widgets_fill(widgets, box_at(left, y, greater(right - left, 4), 4), 2,
                 active ? THEME_AMBER : color_with_alpha(THEME_LABEL, 0.6));
    if (usable && !held) {
        widgets_tooltip(widgets, bar, "Drag to look along the world", NULL);
    }
}
