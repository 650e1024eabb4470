/* What lies past the sides of the scene. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/area.h"
#include "render/surroundings/surroundings.h"
#include "scene/ground.h"

/* In pixels past the picture: out of sight, and of the light that a line samples. */
static const double OUT_OF_SIGHT = 16;

const FrameStroke *stroke_with_surroundings(const DrawContext *context, const FrameStroke *stroke)
{
    const Box scene = settings_bounds(context->frame->settings);
    const Box view = context_scene_view(context);
    const bool is_scenery = stroke->stroke->decor && stroke->stroke->filled; /* a sea, say */
    if (!(stroke_is_ground(stroke->stroke) || is_scenery) ||
        (box_contains(box_grow(scene, 1), view.min) &&
         box_contains(box_grow(scene, 1), view.max))) {
        return stroke;
    }
    Arena *arena = context->scratch;
    InkShape *shape = ARENA_COPY(arena, stroke->shape, 1);
    Vec2Array line = {0};
    for (size_t i = 0; i < shape->line_count; i++) {
        ARENA_PUSH(arena, line, transform_apply(stroke->transform, shape->line[i]));
    }
    const double margin = shape->half_width + OUT_OF_SIGHT / context->camera.scale;
    line = ground_extended(arena, line, scene, box_grow(view, margin));
    const Vec2 first = line.items[0];
    ARENA_PUSH(arena, line, first);
    shape->line = line.items;
    shape->line_count = line.count;
    shape->bounds = box_grow(box_of_points(line.items, line.count), shape->half_width);
    shape->centroid = box_center(shape->bounds);
    shape->radius = vec2_distance(shape->centroid, shape->bounds.min);

    FrameStroke *extended = ARENA_COPY(arena, stroke, 1);
    extended->shape = shape;
    extended->transform = UNMOVED;
    return extended;
}

void draw_walls(const DrawContext *context)
{
    const Frame *frame = context->frame;
    if (!frame->settings->walls) {
        return;
    }
    const Box scene = context_box(context, settings_bounds(frame->settings));
    const Box view = box_grow(context->view, 2);
    const double sides[] = {scene.min.x, scene.max.x};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec2 ends[] = {{sides[i], lesser(scene.max.y, view.max.y)}, {sides[i], view.min.y}};
        if (sides[i] > context->view.min.x + 1 && sides[i] < context->view.max.x - 1) {
            draw_dashes(context->list, ends, 2, 1.5, 6, 8,
                        color_with_alpha(area_color(context), 0.4));
        }
    }
    if (scene.max.y < context->view.max.y) {
        const double day = frame->settings->fog ? 0 : frame->day_ink;
        draw_box(context->list, (Box){{view.min.x, greater(scene.max.y, view.min.y)}, view.max}, 0,
                 color_blend(THEME_LAMPBLACK, THEME_DAY_GROUND, day));
    }
}
