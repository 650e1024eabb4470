/* Jets. */
#include "render/area.h"
#include "render/internal.h"
#include "render/stamp.h"

static const double ARROW_SPACING = 44;

/* A jet's arrows drift this fast, in px/s, while the world runs. */
static const double ARROW_SPEED = 40;

/* A jet has no more arrows than this each way, so that many vast jets are still quick to draw. */
static const double MOST_ARROWS = 24;

/* Arrows on a grid drift the way that it blows, fading in and out at its sides. */
void draw_jet(const DrawContext *context, const Jet *jet)
{
    const Box box = jet_box(jet);
    const Box shown = box_common(box, context_scene_view(context));
    const Vec2 size = box_size(shown);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    const Vec2 step = {greater(lesser(ARROW_SPACING, jet->size.x), size.x / MOST_ARROWS),
                       greater(lesser(ARROW_SPACING, jet->size.y), size.y / MOST_ARROWS)};
    const Vec2 anchor =
        vec2_along(box_center(box), vec2_unit(jet->force), ARROW_SPEED * context->frame->seconds);
    const Vec2 first = {anchor.x + ceil((shown.min.x - anchor.x) / step.x) * step.x,
                        anchor.y + ceil((shown.min.y - anchor.y) / step.y) * step.y};
    for (int row = 0; row <= MOST_ARROWS && first.y + row * step.y < shown.max.y; row++) {
        for (int column = 0; column <= MOST_ARROWS && first.x + column * step.x < shown.max.x;
             column++) {
            const Vec2 at = vec2(first.x + column * step.x, first.y + row * step.y);
            const double inset = lesser(lesser(at.x - box.min.x, box.max.x - at.x) / step.x,
                                        lesser(at.y - box.min.y, box.max.y - at.y) / step.y);
            const Color color = color_with_alpha(area_color(context), 0.7 * lesser(3 * inset, 1));
            const Stamp stamp = stamp_at(context, at, vec2_degrees(jet->force), 0);
            stamp_chevron(stamp_within(stamp, vec2(7, 0), 0, 1), 5, 1.6, color);
            stamp_chevron(stamp, 5, 1.6, color);
        }
    }
    Vec2 edge[AREA_EDGE_POINTS];
    const double scale = context->camera.scale;
    area_edge(context_box(context, box), lesser(6, lesser(jet->size.x, jet->size.y) / 2) * scale,
              edge);
    const double seen = context_seen(context, box_center(box), 0);
    draw_dashes(context->list, edge, AREA_EDGE_POINTS, 1.6 * scale, 0, 7 * scale,
                color_with_alpha(area_color(context), 0.5 * seen));
}
