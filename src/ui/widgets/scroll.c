#include "ui/widgets/scroll.h"

static const double WHEEL_STEP = 90;
static const double DRAG_THRESHOLD = 10; /* a finger that moves less than this is tapping */
static const double TRACK_WIDTH = 24;    /* at the right, in which a mouse drags the bar itself */
static const double BAR_WIDTH = 4;

static const double SPEED_SECONDS = 0.03; /* a finger's speed is taken over at least this long */
static const double GLIDE_SECONDS = 0.3;  /* in which a flick slows to 1/e */
static const double LEAST_SPEED = 20;

static void drag(Scroll *scroll, const Widgets *widgets, Box view, double height)
{
    const Vec2 pulled = vec2_sub(widgets->pointer, widgets->pressed_at);
    const bool by_bar = !widgets->device.touch && widgets->pressed_at.x > view.max.x - TRACK_WIDTH;
    scroll->dragged = scroll->dragged || fabs(pulled.y) > greater(DRAG_THRESHOLD, fabs(pulled.x));
    if (!scroll->dragged) {
        return;
    }
    scroll->offset = scroll->offset_at_press + pulled.y * (by_bar ? height / box_size(view).y : -1);
    const double seconds = widgets->seconds - scroll->moved_at;
    if (widgets->device.touch && seconds >= SPEED_SECONDS) {
        scroll->speed = (scroll->offset - scroll->offset_then) / seconds;
        scroll->moved_at = widgets->seconds;
        scroll->offset_then = scroll->offset;
    }
}

static void glide(Scroll *scroll, double now)
{
    const double kept = exp((scroll->moved_at - now) / GLIDE_SECONDS);
    scroll->offset += scroll->speed * GLIDE_SECONDS * (1 - kept);
    scroll->speed = fabs(scroll->speed * kept) > LEAST_SPEED ? scroll->speed * kept : 0;
    scroll->moved_at = now;
}

void scroll_begin(Scroll *scroll, Widgets *widgets, Box view, double height)
{
    const Event *event = widgets->event;
    const double most = greater(height - box_size(view).y, 0);
    const bool held = most > 0 && widgets_held(widgets, view);
    if (event != NULL && event->kind == EVENT_WHEEL) {
        scroll->offset -= event->wheel * WHEEL_STEP;
    } else if (event != NULL && event->kind == EVENT_PRESS) {
        const double offset = scroll->offset;
        const bool stops_glide = scroll->speed != 0;
        *scroll = (Scroll){offset, offset, stops_glide, 0, widgets->seconds, offset};
    } else if (held) {
        drag(scroll, widgets, view, height);
    } else {
        glide(scroll, widgets->seconds);
    }
    if (scroll->offset < 0 || scroll->offset > most) {
        scroll->offset = clamp(scroll->offset, 0, most);
        scroll->speed = 0;
    }
    /* Time must run while a finger is down too, or its speed could not be told. */
    widgets->animating |= scroll->speed != 0 || (held && widgets->device.touch);
    widgets->view = view;
    widgets->scrolling = held && scroll->dragged;
    widgets_clip(widgets, view);
}

void scroll_end(const Scroll *scroll, Widgets *widgets, Box view, double height)
{
    widgets->view = widgets->window;
    widgets->scrolling = false;
    widgets_unclip(widgets);
    if (height > box_size(view).y) {
        const double margin = 10;
        const double share = (box_size(view).y - 2 * margin) / height;
        widgets_fill(widgets,
                     box_at(view.max.x - 2 * BAR_WIDTH,
                            view.min.y + margin + scroll->offset * share, BAR_WIDTH,
                            greater(box_size(view).y * share, 8)),
                     BAR_WIDTH / 2, color_with_alpha(COLOR_WHITE, 0.3));
    }
}
