#include "ui/editor/viewport.h"

#include "render/framing.h"

static const double MOST_ZOOM = 12;
static const double UPRIGHT_ZOOM = 2;

/* Shares of the picture: how far it may go past the scene, which is enough to lift the floor clear
 * of the toolbar; and the most of a tall window that lies below the scene, which on a phone is room
 * for the toolbar and two rows of options. The rest is sky. */
static const double OVERSHOOT = 0.2;
static const double MOST_BELOW = 0.24;

/* The camera makes up all but 1/e of its lag in this time, and never lags by more than this share
 * of the picture. */
static const double GLIDE_SECONDS = 0.12;
static const double MOST_LAG = 0.25;
static const double CAUGHT_UP = 0.3; /* pixels */

static double home_scale(const Viewport *viewport)
{
    return camera_fit(box_size(viewport->home), viewport->picture).scale;
}

static double least_zoom(const Viewport *viewport)
{
    return lesser(camera_fit(viewport->scene, viewport->picture).scale / home_scale(viewport), 1);
}

/* Along one axis: where the picture's middle may be, when it shows `shown` of the scene. */
static double limit_middle(double middle, double low, double high, double shown, double overshoot)
{
    const double room = greater(high - low - shown, 0) / 2 + overshoot * shown;
    return clamp(middle, (low + high) / 2 - room, (low + high) / 2 + room);
}

static Vec2 middle_of(const Viewport *viewport)
{
    const Box bounds = box_join((Box){{0, 0}, viewport->scene}, viewport->home);
    const Vec2 shown = vec2_scale(viewport->picture, 1 / (home_scale(viewport) * viewport->zoom));
    const double overshoot = OVERSHOOT * clamp(viewport->zoom - 1, 0, 1);
    Vec2 middle = vec2_add(box_center(viewport->home), viewport->shift);
    middle.x = limit_middle(middle.x, bounds.min.x, bounds.max.x, shown.x, overshoot);
    const double lowest = bounds.max.y + (greater(overshoot, MOST_BELOW) - 0.5) * shown.y;
    const double within = limit_middle(middle.y, bounds.min.y, bounds.max.y, shown.y, overshoot);
    middle.y = viewport->followed != NO_ID ? lesser(middle.y, within) : within;
    middle.y = lesser(middle.y, lowest);
    return middle;
}

Camera viewport_camera(const Viewport *viewport)
{
    const double scale = home_scale(viewport) * viewport->zoom;
    return (Camera){scale,
                    vec2_along(vec2_scale(viewport->picture, 0.5), middle_of(viewport), -scale)};
}

Box viewport_shown(const Viewport *viewport)
{
    return camera_view(viewport_camera(viewport), viewport->picture);
}

static void move_by(Viewport *viewport, Vec2 shift)
{
    viewport->shift = vec2_sub(vec2_add(middle_of(viewport), shift), box_center(viewport->home));
}

/* How far the picture is from where following would have it. */
static Vec2 lag_of(const Viewport *viewport, const Frame *frame)
{
    /* Its height goes by the scene's own view, so that it comes down again after a jump. */
    Viewport level = *viewport;
    level.shift.y = viewport->zoom <= 1 ? 0 : level.shift.y;
    const Box wanted = framing_follow(frame, viewport_shown(&level), viewport->followed);
    level.shift = vec2_sub(box_center(wanted), box_center(viewport->home));
    return vec2_sub(middle_of(&level), middle_of(viewport));
}

void viewport_return(Viewport *viewport, const Frame *frame)
{
    viewport->zoom = 1;
    viewport->shift = vec2(0, 0);
    viewport->strayed = false;
    move_by(viewport, lag_of(viewport, frame));
}

void viewport_open(Viewport *viewport, const Frame *frame)
{
    const Settings *settings = frame->settings;
    *viewport =
        (Viewport){viewport->picture, settings->size,          viewport->density,
                   settings->view,    settings_view(settings), .followed = settings->view.follow};
    viewport_return(viewport, frame);
    /* Fitted across an upright phone, a view is tiny. Where its sides hold nothing that must be
     * seen, because it follows or the scene is only ground, they are given up. */
    const Vec2 home = box_size(viewport->home);
    if (viewport->picture.y > viewport->picture.x && home.x > home.y && home.x < settings->size.x &&
        (viewport->followed != NO_ID || frame->strokes.count == 1)) {
        viewport->zoom = UPRIGHT_ZOOM;
        viewport->shift = vec2(0, 0);
        move_by(viewport, lag_of(viewport, frame));
    }
}

void viewport_follow(Viewport *viewport, Id stroke)
{
    viewport->followed = stroke;
    viewport->strayed = false;
    viewport->chasing = stroke != NO_ID;
}

void viewport_take_settings(Viewport *viewport, const Settings *settings)
{
    const Box home = settings_view(settings);
    if (settings->view.follow != viewport->view.follow) {
        viewport_follow(viewport, settings->view.follow);
    }
    viewport->view = settings->view;
    if (vec2_equal(settings->size, viewport->scene) && vec2_equal(home.min, viewport->home.min) &&
        vec2_equal(home.max, viewport->home.max)) {
        return;
    }
    const double scale = viewport_camera(viewport).scale;
    viewport->shift = vec2_sub(middle_of(viewport), box_center(home));
    viewport->scene = settings->size;
    viewport->home = home;
    viewport->zoom = clamp(scale / home_scale(viewport), least_zoom(viewport), MOST_ZOOM);
}

void viewport_advance(Viewport *viewport, const Frame *frame, double seconds)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, viewport->followed);
    if (stroke == NULL || viewport->strayed) {
        viewport->chasing = false;
        return;
    }
    const Vec2 at = frame_stroke_center(stroke);
    viewport->chasing = viewport->chasing || !vec2_equal(at, viewport->followed_at);
    viewport->followed_at = at;
    if (viewport->chasing) {
        const Vec2 lag = lag_of(viewport, frame);
        const Vec2 shown = box_size(viewport_shown(viewport));
        const Vec2 left = vec2_at_most(vec2_scale(lag, exp(-seconds / GLIDE_SECONDS)),
                                       MOST_LAG * lesser(shown.x, shown.y));
        move_by(viewport, vec2_sub(lag, left));
        viewport->chasing = vec2_length(left) * viewport_camera(viewport).scale > CAUGHT_UP;
    }
}

bool viewport_shows_all(const Viewport *viewport)
{
    return viewport->zoom <= least_zoom(viewport);
}

void viewport_show_all(Viewport *viewport)
{
    viewport->zoom = least_zoom(viewport);
    viewport->shift = vec2_sub(vec2_scale(viewport->scene, 0.5), box_center(viewport->home));
}

void viewport_pan(Viewport *viewport, Vec2 pixels)
{
    move_by(viewport, vec2_scale(pixels, -1 / viewport_camera(viewport).scale));
    viewport->strayed = true;
}

void viewport_zoom(Viewport *viewport, Vec2 pixel, double factor)
{
    const Vec2 held = camera_to_scene(viewport_camera(viewport), pixel);
    const double zoom = viewport->zoom * factor;
    /* It stops at 1 on its way past, so that the scene's own scale is easy to find again. */
    const bool passes = (zoom - 1) * (viewport->zoom - 1) < 0;
    viewport->zoom = passes ? 1 : clamp(zoom, least_zoom(viewport), MOST_ZOOM);
    move_by(viewport, vec2_sub(held, camera_to_scene(viewport_camera(viewport), pixel)));
    viewport->chasing = false;
}
