#include "ui/editor/viewport.h"

static const double MOST_ZOOM = 12;
static const double OVERSHOOT =
    0.2; /* of the picture: enough to lift the floor clear of the toolbar */

void viewport_fit(Viewport *viewport)
{
    viewport->zoom = 1;
    viewport->shift = vec2(0, 0);
}

Camera viewport_camera(const Viewport *viewport)
{
    const double scale = camera_fit(viewport->scene, viewport->picture).scale * viewport->zoom;
    const Vec2 center = vec2_along(viewport->shift, viewport->scene, 0.5);
    return (Camera){scale, vec2_along(vec2_scale(viewport->picture, 0.5), center, -scale)};
}

static double limit_shift(double shift, double scene, double shown, double zoom)
{
    const double limit = greater(scene - shown, 0) / 2 + OVERSHOOT * shown * lesser(zoom - 1, 1);
    return clamp(shift, -limit, limit);
}

void viewport_pan(Viewport *viewport, Vec2 pixels)
{
    const double scale = viewport_camera(viewport).scale;
    const Vec2 shown = vec2_scale(viewport->picture, 1 / scale);
    const Vec2 shift = vec2_along(viewport->shift, pixels, -1 / scale);
    viewport->shift = vec2(limit_shift(shift.x, viewport->scene.x, shown.x, viewport->zoom),
                           limit_shift(shift.y, viewport->scene.y, shown.y, viewport->zoom));
}

void viewport_zoom(Viewport *viewport, Vec2 pixel, double factor)
{
    const Vec2 held = camera_to_scene(viewport_camera(viewport), pixel);
    viewport->zoom = clamp(viewport->zoom * factor, 1, MOST_ZOOM);
    viewport_pan(viewport, vec2_sub(pixel, camera_to_pixels(viewport_camera(viewport), held)));
}
