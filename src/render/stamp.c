#include "render/stamp.h"

#include "canvas/pixels.h"
#include "canvas/theme.h"

Stamp stamp_at(const DrawContext *context, Vec2 at, double angle, double radius)
{
    return (Stamp){context, camera_to_pixels(context->camera, at), vec2_from_degrees(angle),
                   context->camera.scale, context_seen(context, at, radius)};
}

Stamp stamp_within(Stamp stamp, Vec2 at, double angle, double size)
{
    stamp.origin = stamp_point(stamp, at);
    stamp.turn = vec2_rotate(stamp.turn, vec2_from_degrees(angle));
    stamp.scale *= size;
    return stamp;
}

Vec2 stamp_point(Stamp stamp, Vec2 point)
{
    return vec2_along(stamp.origin, vec2_rotate(point, stamp.turn), stamp.scale);
}

Color stamp_color(Stamp stamp, Color color)
{
    return color_dim(color, stamp.seen);
}

void stamp_figure(Stamp stamp, Figure figure)
{
    Vec2 *points = ARENA_TAKE(stamp.context->scratch, Vec2, figure.count + 1);
    for (size_t i = 0; i <= figure.count; i++) {
        points[i] = stamp_point(stamp, figure.points[i < figure.count ? i : 0]);
    }
    figure.points = points;
    figure.count += figure.filled;
    figure.half_width *= stamp.scale;
    figure.rim *= stamp.scale;
    figure.period *= stamp.scale;
    figure.dash *= stamp.scale;
    figure.phase *= stamp.scale;
    figure.color = stamp_color(stamp, figure.color);
    figure.core = stamp_color(stamp, figure.core);
    figure.outline = stamp_color(stamp, figure.outline);
    draw_figure(stamp.context->list, &figure);
}

void stamp_disc(Stamp stamp, Vec2 center, double radius, Color color)
{
    stamp_figure(stamp, (Figure){&center, 1, radius, .color = color});
}

void stamp_ring(Stamp stamp, Vec2 center, double radius, double width, Color color)
{
    stamp_figure(stamp, (Figure){&center, 1, radius + width / 2, .color = color, .rim = width});
}

void stamp_line(Stamp stamp, Vec2 from, Vec2 to, double width, Color color)
{
    stamp_figure(stamp, (Figure){(Vec2[]){from, to}, 2, width / 2, .color = color});
}

void stamp_arc(Stamp stamp, double radius, double start, double sweep, double width, Color color)
{
    draw_arc(stamp.context->list, stamp.origin, radius * stamp.scale,
             start + vec2_degrees(stamp.turn), sweep, width * stamp.scale,
             stamp_color(stamp, color));
}

void stamp_chevron(Stamp stamp, double size, double width, Color color)
{
    const Vec2 points[] = {{-size, -size}, {0, 0}, {-size, size}};
    stamp_figure(stamp, (Figure){points, COUNT_OF(points), width / 2, .color = color});
}

void stamp_sparkle(Stamp stamp, double radius, Color color)
{
    static const Vec2 POINTS[] = {{1, 0},  {0.24, 0.24},   {0, 1},  {-0.24, 0.24},
                                  {-1, 0}, {-0.24, -0.24}, {0, -1}, {0.24, -0.24}};
    const Color outline = color_with_alpha(THEME_LAMPBLACK, 0.7 * stamp.context->frame->day_ink);
    stamp_figure(
        stamp_within(stamp, vec2(0, 0), 0, radius),
        (Figure){POINTS, COUNT_OF(POINTS), .filled = true, .color = color, .outline = outline});
}
