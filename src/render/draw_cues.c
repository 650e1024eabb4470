/* Marks beside a stroke that say what it is doing, or what it is for. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/internal.h"
#include "render/stamp.h"

/* Streaks fade in between these speeds of fall, in px/s, so that rolling and settling have none. */
static const double STREAKS_FROM = 120;
static const double STREAKS_FULL = 220;
static const double STREAK_ALPHA = 0.45;
static const double STREAK_WIDTH = 1.6;
enum { STREAK_COLORS = 12 };

/* The stamp's +x points back the way that the stroke came. */
static void draw_streak(Stamp stamp, Vec2 start, double length, const Color *colors)
{
    const Vec2 points[] = {stamp_point(stamp, start),
                           stamp_point(stamp, vec2(start.x + length, start.y))};
    const float places[] = {0, STREAK_COLORS - 1};
    draw_figure(stamp.context->list, &(Figure){points, 2, STREAK_WIDTH / 2 * stamp.scale,
                                               .shading = {colors, STREAK_COLORS, places}});
}

void draw_streaks(const DrawContext *context, const FrameStroke *stroke)
{
    const InkShape *shape = stroke->shape;
    const Vec2 velocity = stroke->motion.velocity;
    const double fall = vec2_dot(velocity, vec2_unit(context->frame->settings->gravity));
    if (fall <= STREAKS_FROM || stroke->stroke->fixed || stroke->stroke->decor) {
        return;
    }
    const Vec2 center = transform_apply(stroke->transform, shape->centroid);
    const Vec2 back = vec2_scale(vec2_unit(velocity), -1);
    const Vec2 own_back = vec2_unrotate(back, stroke->transform.turn);
    double tail = 0;
    for (size_t i = 0; i < shape->line_count; i++) {
        tail = greater(tail, vec2_dot(vec2_sub(shape->line[i], shape->centroid), own_back));
    }
    tail += shape->half_width + 6;

    const Stamp stamp = stamp_at(context, center, vec2_degrees(back), shape->radius);
    const Color color = color_blend(THEME_TEXT, THEME_DAY_INK, context->frame->day_ink);
    const double alpha = STREAK_ALPHA * smoothstep(STREAKS_FROM, STREAKS_FULL, fall) * stamp.seen;
    Color colors[STREAK_COLORS];
    for (int i = 0; i < STREAK_COLORS; i++) {
        colors[i] = color_with_alpha(color, alpha * (STREAK_COLORS - i) / STREAK_COLORS);
    }
    const double aside = clamp(0.22 * shape->radius, 3, 10);
    draw_streak(stamp, vec2(tail, -aside), 34, colors);
    draw_streak(stamp, vec2(tail + 2, aside), 22, colors);
}

/* A token has a bull's-eye. A goal has a ring of twinkles. */
void draw_role(const DrawContext *context, const FrameStroke *stroke)
{
    if (stroke->stroke->role == ROLE_NONE) {
        return;
    }
    const Vec2 center = transform_apply(stroke->transform, stroke->shape->centroid);
    const double radius = stroke->shape->radius;
    const Stamp stamp = stamp_at(context, center, 0, radius);
    const Vec2 middle = {0, 0};
    const double badge = clamp(0.3 * radius, 3, 7);
    if (stroke->stroke->role == ROLE_TOKEN) {
        stamp_figure(stamp, (Figure){&middle, 1, badge, .color = THEME_TEXT, .rim = 0.4 * badge,
                                     .core = THEME_TOKEN, .outline = THEME_LAMPBLACK});
        return;
    }
    stamp_sparkle(stamp, 1.2 * badge, THEME_GOAL);
    for (int i = 0; i < 8; i++) {
        const Vec2 at = vec2_scale(vec2_from_degrees(22.5 + 45 * i), lesser(radius, 60) + 9);
        stamp_sparkle(stamp_within(stamp, at, 0, 1), i % 2 == 0 ? 5.5 : 3, THEME_GOAL);
    }
}
