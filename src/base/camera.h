/* The mapping between the scene and a picture of it. Pixel (x, y) covers x to x + 1. */
#pragma once

#include "base/box.h"

typedef struct {
    double scale; /* pixels to one unit of the scene */
    Vec2 offset;  /* where the scene's origin falls in the picture */
} Camera;

/* The whole scene, centred and as large as fits. */
static inline Camera camera_fit(Vec2 scene_size, Vec2 picture_size)
{
    const double scale = lesser(picture_size.x / scene_size.x, picture_size.y / scene_size.y);
    return (Camera){scale, vec2_scale(vec2_along(picture_size, scene_size, -scale), 0.5)};
}

static inline Vec2 camera_to_pixels(Camera camera, Vec2 point)
{
    return vec2_along(camera.offset, point, camera.scale);
}

static inline Vec2 camera_to_scene(Camera camera, Vec2 pixel)
{
    return vec2_scale(vec2_sub(pixel, camera.offset), 1 / camera.scale);
}

/* The part of the scene that falls in a picture of this size. */
static inline Box camera_view(Camera camera, Vec2 picture_size)
{
    return (Box){camera_to_scene(camera, vec2(0, 0)), camera_to_scene(camera, picture_size)};
}
