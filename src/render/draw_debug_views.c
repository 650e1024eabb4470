/* The views that show how it works. Their lines and marks are sized in pixels, whatever the zoom.
 */
#include "base/portion.h"
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "optics/caustics/ray_diagram.h"
#include "optics/disc.h"
#include "optics/light_budget.h"
#include "optics/sight.h"
#include "render/internal.h"
#include "render/stamp.h"

static const Color AWAKE_COLOR = 0xFF7CF29AU;
static const Color ASLEEP_COLOR = 0xFF6FA8FFU;
#define FIXED_COLOR THEME_ICON
static const Color CONTACT_COLOR = 0xFFFF5C8AU;

/* Among all the lamps, more rays than this would only paint the picture solid. */
static const double MOST_RAYS = 6000;

/* A ray longer than this has an arrowhead, halfway along or this far. */
static const double ARROW_DISTANCE = 70;

/* Dims the scene, so that thin lines show over any light. */
static void dim_scene(const DrawContext *context, double alpha)
{
    draw_box(context->list, context->view, 0, color_with_alpha(THEME_LAMPBLACK, alpha));
}

/* Alternate triangles are tinted, so that the fan can be read. Under a ray diagram it is faint,
 * and ends at glass. */
static void draw_fan(const DrawContext *context, const Light *light, Color color, double alpha)
{
    Vec2Array hits = sight_polygon(context->scratch, &context->frame->light_scene,
                                   (Viewpoint){.from = light->at,
                                               .direction = light->direction,
                                               .spread = light->spread,
                                               .reach = INFINITY,
                                               .ignores = light->carrier,
                                               .glass_blocks = alpha < 1});
    ARRAY_EACH (Vec2, hit, hits) {
        *hit = camera_to_pixels(context->camera, *hit);
    }
    const Vec2 apex = camera_to_pixels(context->camera, light->at);
    const size_t step =
        1 + (size_t)((double)(hits.count * context->frame->lights.count) / MOST_RAYS);
    for (size_t i = 0; i < hits.count; i += step) {
        const Vec2 hit = hits.items[i];
        const Vec2 next = hits.items[(i + 1) % hits.count];
        if (i % 2 == 0) {
            draw_polygon(context->list, (Vec2[]){apex, hit, next}, 3,
                         color_with_alpha(color, 0.1 * alpha));
        }
        draw_line(context->list, apex, hit, 1, color_with_alpha(color, 0.4 * alpha));
        draw_line(context->list, hit, next, 1.5, color_with_alpha(color, alpha));
    }
    for (size_t i = 0; i < hits.count && alpha == 1; i += step) {
        draw_figure(context->list,
                    &(Figure){&hits.items[i], 1, 2.5, .color = color, .outline = THEME_LAMPBLACK});
    }
}

static Color color_of_light(Rgb light, double whitening)
{
    const Rgb hue = rgb_scale(light, 255 / (rgb_brightest(light) + 1e-6F));
    return color_blend(COLOR_BLACK | (Color)hue.r << 16 | (Color)hue.g << 8 | (Color)hue.b,
                       COLOR_WHITE, whitening);
}

static void draw_ray_lines(const DrawContext *context, RayLineArray lines, Rgb light)
{
    ARRAY_EACH (const RayLine, line, lines) {
        const Vec2 from = camera_to_pixels(context->camera, line->ends.a);
        const Vec2 to = camera_to_pixels(context->camera, line->ends.b);
        const Portion shown = portion_within(from, to, context->view);
        if (shown.from >= shown.to) {
            continue;
        }
        const Vec2 a = vec2_lerp(from, to, shown.from);
        const Vec2 b = vec2_lerp(from, to, shown.to);
        const Color color = color_with_alpha(color_of_light(rgb_multiply(line->color, light), 0.3),
                                             sqrt(line->power));
        draw_line(context->list, a, b, 1.3, color);
        if (vec2_distance(a, b) > 2 * ARROW_DISTANCE) {
            const Vec2 way = vec2_unit(vec2_sub(b, a));
            const Vec2 tip = vec2_along(a, way, 1.5 * ARROW_DISTANCE);
            const Vec2 head[] = {tip, vec2_add(tip, vec2_rotate(vec2(-9, -3.2), way)),
                                 vec2_add(tip, vec2_rotate(vec2(-9, 3.2), way))};
            draw_polygon(context->list, head, COUNT_OF(head), color);
        }
    }
}

void draw_rays(const DrawContext *context)
{
    const Frame *frame = context->frame;
    const LightScene *light_scene = &frame->light_scene;
    LightArray lights = {0};
    ARRAY_EACH (const Light, light, frame->lights) {
        ARENA_PUSH(context->scratch, lights, disc_clear_of_ink(light_scene, *light));
    }
    if (frame->sun.strength > 0) {
        ARENA_PUSH(context->scratch, lights, disc_of_sun(frame->sun, light_scene->bounds));
    }
    const Facets facets = facets_build(context->scratch, light_scene, lights.items, lights.count);
    const bool bends = light_budget(light_scene, lights.count).has_ribbons;
    dim_scene(context, bends ? 0.65 : 0.4);
    for (size_t i = 0; i < lights.count; i++) {
        const Arena mark = *context->scratch;
        const Light *light = &lights.items[i];
        const bool is_lamp = i < frame->lights.count;
        const Source source = is_lamp ? source_of_lamp(*light) : source_of_sun(frame->sun);
        const size_t most = rgb_brightest(light->color) > 0 ? (size_t)MOST_RAYS / lights.count : 0;
        const RayLineArray lines = ray_diagram(context->scratch, &facets, source, most);
        if (is_lamp && light->beam == 0 &&
            context_shows(context, light->at, bends ? 0 : light->reach)) {
            const Light *lamp = &frame->lights.items[i];
            draw_fan(context, lamp, color_of_light(lamp->color, 0.5),
                     bends || lines.count > 0 ? 0.25 : 1);
        }
        draw_ray_lines(context, lines, light->color);
        arena_rewind(context->scratch, mark);
    }
}

static void draw_quads(const DrawContext *context, const FrameStroke *stroke, Color color)
{
    for (size_t i = 0; i < stroke->shape->quad_count; i++) {
        const InkQuad *quad = &stroke->shape->quads[i];
        const size_t count = (size_t)quad->corner_count;
        Vec2 loop[COUNT_OF(quad->corners) + 1];
        for (size_t k = 0; k <= count; k++) {
            const Vec2 corner = transform_apply(stroke->transform, quad->corners[k % count]);
            loop[k] = camera_to_pixels(context->camera, corner);
        }
        const double half_width = greater(quad->radius * context->camera.scale, 0.5);
        draw_figure(context->list, &(Figure){loop, count + 1, half_width, true, .color = color,
                                             .rim = 1, .core = color_with_alpha(color, 0.12)});
    }
}

/* A cross in a ring, with a "z" beside it while the body sleeps. */
static void draw_center_of_mass(const DrawContext *context, const FrameStroke *stroke, Color color)
{
    static const Vec2 CROSS[] = {{-5, 0}, {5, 0}, {0, 0}, {0, -5}, {0, 5}};
    const Vec2 center = transform_apply(stroke->transform, stroke->shape->centroid);
    const Stamp stamp = {context, camera_to_pixels(context->camera, center), stroke->transform.turn,
                         1, 1};
    stamp_figure(stamp,
                 (Figure){&CROSS[2], 1, 5.5, .color = color, .rim = 1.2, .core = THEME_LAMPBLACK});
    stamp_figure(stamp, (Figure){CROSS, COUNT_OF(CROSS), 0.6, .color = color});
    if (stroke->motion.asleep) {
        draw_text(context->list, vec2_add(stamp.origin, vec2(6, -10)), ALIGN_LEFT,
                  (Font){WEIGHT_SEMIBOLD, 13}, THEME_TEXT, "z");
    }
}

void draw_colliders(const DrawContext *context, const ContactArray *contacts)
{
    dim_scene(context, 0.7);
    ARRAY_EACH (const FrameStroke, stroke, context->frame->strokes) {
        const Vec2 center = transform_apply(stroke->transform, stroke->shape->centroid);
        if (stroke->stroke->decor || !context_shows(context, center, stroke->shape->radius)) {
            continue;
        }
        const Color color = stroke->motion.asleep ? ASLEEP_COLOR : AWAKE_COLOR;
        draw_quads(context, stroke, stroke->stroke->fixed ? FIXED_COLOR : color);
        if (!stroke->stroke->fixed) {
            draw_center_of_mass(context, stroke, color);
        }
    }
    ARRAY_EACH (const Contact, contact, *contacts) {
        const Vec2 at = camera_to_pixels(context->camera, contact->at);
        draw_line(context->list, at, vec2_along(at, contact->normal, 12), 1.4, CONTACT_COLOR);
        draw_disc(context->list, at, 2.8, CONTACT_COLOR);
    }
}
