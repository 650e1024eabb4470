/* What every drawing function needs: the list that it adds to, the frame, its light and the view.
 */
#pragma once

#include "canvas/draw_list.h"
#include "lighting/lighting.h"

typedef struct {
    DrawList *list;
    Arena *scratch;
    const Frame *frame;
    const Lighting *lighting; /* already shaded */
    Camera camera;
    Box view; /* the pixels that show the scene */
} DrawContext;

static inline Box context_box(const DrawContext *context, Box box)
{
    return (Box){camera_to_pixels(context->camera, box.min),
                 camera_to_pixels(context->camera, box.max)};
}

/* The part of the scene that the view shows. */
static inline Box context_scene_view(const DrawContext *context)
{
    return (Box){camera_to_scene(context->camera, context->view.min),
                 camera_to_scene(context->camera, context->view.max)};
}

/* Whether anything within `radius` of this point of the scene could show. */
bool context_shows(const DrawContext *context, Vec2 at, double radius);

/* The most that the fog lets through at this point of the scene, or `radius` away from it. */
double context_seen(const DrawContext *context, Vec2 at, double radius);
