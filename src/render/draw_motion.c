/* For teaching: where strokes have been, and how fast they are going. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/area.h"
#include "render/internal.h"
#include "render/stamp.h"

static const double TRAIL_WIDTH = 2.6;
static const double TRAIL_OPACITY = 0.9;
enum { TRAIL_COLORS = 64 };

/* An arrow is as long as the stroke would go in this time. */
static const double ARROW_SECONDS = 0.25;
static const double ARROW_WIDTH = 2.6;
static const double ARROW_HEAD = 7;
static const double SLOWEST_SHOWN = 10; /* px/s */
static const double SPEED_SIZE = 14;    /* of its letters */
static const double SMALLEST_SPEED_PIXELS = 11;
static const Color DAY_ARROW = 0xFFD8482FU;

/* More speeds than this, written out, would only hide each other. */
enum { MOST_SPEEDS_WRITTEN = 6 };

static Color marker_color(const DrawContext *context)
{
    return color_blend(THEME_AMBER, DAY_ARROW, context->frame->day_ink);
}

void draw_trail(const DrawContext *context, const Trail *trail)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(context->frame->strokes, trail->id);
    if (stroke == NULL || trail->points.count < 2) {
        return;
    }
    const Color color =
        stroke->stroke->color != NO_COLOR ? stroke->stroke->color : marker_color(context);
    Color colors[TRAIL_COLORS];
    for (int i = 0; i < TRAIL_COLORS; i++) {
        const double age = (double)i / (TRAIL_COLORS - 1);
        colors[i] = color_with_alpha(color, TRAIL_OPACITY * (1 - age * age));
    }
    Vec2 *points = ARENA_TAKE(context->scratch, Vec2, trail->points.count);
    float *places = ARENA_TAKE(context->scratch, float, trail->points.count);
    for (size_t i = 0; i < trail->points.count; i++) {
        points[i] = camera_to_pixels(context->camera, trail->points.items[i].at);
        places[i] = (float)(trail->points.items[i].age * (TRAIL_COLORS - 1));
    }
    draw_figure(context->list, &(Figure){points, trail->points.count,
                                         greater(TRAIL_WIDTH * context->camera.scale, 1.2) / 2,
                                         .shading = {colors, TRAIL_COLORS, places}});
}

static bool has_arrow(const DrawContext *context, const FrameStroke *stroke)
{
    const double speed = vec2_length(stroke->motion.velocity);
    return speed >= SLOWEST_SHOWN && !stroke->stroke->fixed && !stroke->stroke->decor &&
           context_shows(context, frame_stroke_center(stroke), speed * ARROW_SECONDS);
}

static void draw_arrow(const DrawContext *context, const FrameStroke *stroke, bool with_speed)
{
    const double speed = vec2_length(stroke->motion.velocity);
    const double length = speed * ARROW_SECONDS;
    const double head = lesser(ARROW_HEAD, length / 2);
    const Vec2 line[] = {{0, 0},
                         {length, 0},
                         {length - head, -0.7 * head},
                         {length, 0},
                         {length - head, 0.7 * head}};
    Stamp stamp =
        stamp_at(context, frame_stroke_center(stroke), vec2_degrees(stroke->motion.velocity), 0);
    stamp.seen = 1;
    stamp_figure(stamp,
                 (Figure){line, COUNT_OF(line), ARROW_WIDTH / 2, .color = marker_color(context),
                          .outline = color_with_alpha(THEME_LAMPBLACK, 0.5)});
    if (with_speed) {
        const double size = greater(SPEED_SIZE, SMALLEST_SPEED_PIXELS / context->camera.scale);
        const Vec2 way = vec2_unit(stroke->motion.velocity);
        const Vec2 tip = vec2_along(frame_stroke_center(stroke), way, length);
        draw_label(
            context,
            &(Label){.at = vec2(tip.x + 2.4 * size * way.x, tip.y + 1.1 * size * way.y),
                     .text = arena_format(context->scratch, "%.1f m/s", speed / PIXELS_PER_METRE),
                     .size = size});
    }
}

void draw_velocity_arrows(const DrawContext *context)
{
    size_t count = 0;
    ARRAY_EACH (const FrameStroke, stroke, context->frame->strokes) {
        count += has_arrow(context, stroke);
    }
    ARRAY_EACH (const FrameStroke, stroke, context->frame->strokes) {
        if (has_arrow(context, stroke)) {
            draw_arrow(context, stroke, count <= MOST_SPEEDS_WRITTEN);
        }
    }
}
