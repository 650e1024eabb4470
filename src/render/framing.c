#include "render/framing.h"

/* Shares of the view, from its middle: how far the stroke may roam before the view moves, and how
 * far at most. There is more room up and down, so that bumps do not shake the picture. */
static const Vec2 DEAD_ZONE = {0.02, 0.22};
static const double IN_SIGHT = 0.42;

/* Along one axis. The view may stay as far outside the scene as it began. */
static double follow_along(double middle, double size, double target, double scene,
                           double dead_zone)
{
    const double near = clamp(middle, target - dead_zone * size, target + dead_zone * size);
    const double within = clamp(near, lesser(size / 2, middle), greater(scene - size / 2, middle));
    const double outside = greater(-target, target - scene) / size;
    const double reach = size * clamp(0.5 - outside, IN_SIGHT, 0.5);
    return clamp(within, target - reach, target + reach);
}

Box framing_follow(const Frame *frame, Box view, Id stroke)
{
    const FrameStroke *followed = ARRAY_FIND_ID(frame->strokes, stroke);
    if (followed == NULL) {
        return view;
    }
    const Vec2 target = frame_stroke_center(followed);
    const Vec2 middle = box_center(view);
    const Vec2 size = box_size(view);
    const Vec2 scene = frame->settings->size;
    const Vec2 shift = {follow_along(middle.x, size.x, target.x, scene.x, DEAD_ZONE.x) - middle.x,
                        follow_along(middle.y, size.y, target.y, scene.y, DEAD_ZONE.y) - middle.y};
    return (Box){vec2_add(view.min, shift), vec2_add(view.max, shift)};
}

Shot framing_shot(const Frame *frame, Vec2 picture_size)
{
    const Box home = settings_view(frame->settings);
    const Box view = framing_follow(frame, home, frame->settings->view.follow);
    Camera camera = camera_fit(box_size(home), picture_size);
    camera.offset = vec2_along(camera.offset, view.min, -camera.scale);
    return (Shot){camera, .shown = view};
}

Camera framing_follow_camera(const Frame *frame, Camera camera, Vec2 picture_size, Id stroke)
{
    const Box view = camera_view(camera, picture_size);
    const Vec2 shift = vec2_sub(framing_follow(frame, view, stroke).min, view.min);
    return (Camera){camera.scale, vec2_along(camera.offset, shift, -camera.scale)};
}
