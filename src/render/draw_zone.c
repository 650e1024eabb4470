/* No-draw zones. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/area.h"
#include "render/internal.h"
#include "render/stamp.h"

static const double CORNER_RADIUS = 14;
static const double HATCH_SPACING = 14;

/* When zoomed out, patterns thin out rather than crowd closer than this many pixels. */
static const double FINEST_PATTERN = 7;

/* Lines on which x + y is constant, each a pale and a dark hairline so as to show on any light. */
static void draw_hatching(const DrawContext *context, Box box, double radius)
{
    const double scale = context->camera.scale;
    const double spacing = greater(HATCH_SPACING * scale, FINEST_PATTERN);
    const Box shown = box_common(box_grow(box, -0.3 * radius), context->view);
    const double origin = box.min.x + box.min.y;
    const int64_t first = (int64_t)ceil((shown.min.x + shown.min.y - origin) / spacing);
    const int64_t last = (int64_t)floor((shown.max.x + shown.max.y - origin) / spacing);
    for (int64_t i = first; i <= last; i++) {
        const double sum = origin + (double)i * spacing;
        const double left = greater(shown.min.x, sum - shown.max.y);
        const double right = lesser(shown.max.x, sum - shown.min.y);
        const Vec2 a = vec2(left, sum - left);
        const Vec2 b = vec2(right, sum - right);
        if (left < right) {
            const Vec2 aside = vec2(0.7 * scale, 0.7 * scale);
            draw_line(context->list, vec2_add(a, aside), vec2_add(b, aside), scale,
                      color_with_alpha(THEME_LAMPBLACK, 0.3));
            draw_line(context->list, a, b, scale, color_with_alpha(THEME_TEXT, 0.3));
        }
    }
}

static void draw_no_ink_pill(Stamp stamp, Fonts *fonts)
{
    const char *const label = "No ink";
    const Font font = {WEIGHT_MEDIUM, 13};
    const double half = (fonts_measure(fonts, font, label) + 18) / 2;
    const Vec2 ends[] = {{3 - half, 0}, {half - 3, 0}};
    stamp_figure(stamp, (Figure){ends, 2, 12, .color = color_blend(THEME_PANEL, COLOR_WHITE, 0.2),
                                 .rim = 1, .core = THEME_PANEL});
    const Stamp sign = stamp_within(stamp, vec2(5 - half, 0), -45, 1);
    stamp_ring(sign, vec2(0, 0), 5.5, 1.4, THEME_TEXT);
    stamp_line(sign, vec2(-5, 0), vec2(5, 0), 1.4, THEME_TEXT);
    draw_text(stamp.context->list, stamp_point(stamp, vec2(half, 0)), ALIGN_RIGHT,
              (Font){font.weight, font.size * stamp.scale}, THEME_TEXT, label);
}

/* A zone is a rule and not a thing, so fog does not hide it. */
void draw_zone(const DrawContext *context, Fonts *fonts, const Zone *zone)
{
    const double scale = context->camera.scale;
    const Box box = context_box(context, zone_box(zone));
    if (!box_overlaps(box, context->view)) {
        return;
    }
    const double radius = lesser(CORNER_RADIUS, lesser(zone->size.x, zone->size.y) / 2) * scale;
    Vec2 edge[AREA_EDGE_POINTS];
    area_edge(box, radius, edge);
    draw_hatching(context, box, radius);
    draw_figure(context->list, &(Figure){edge, AREA_EDGE_POINTS, 0.75 * scale,
                                         .color = color_with_alpha(area_color(context), 0.75),
                                         .outline = color_with_alpha(THEME_LAMPBLACK, 0.15),
                                         .period = 11 * scale, .dash = 5 * scale});

    /* The pill sits on the top edge, unless that is the top of the scene, where the words are. */
    const Box within = box_common(zone_box(zone), settings_bounds(context->frame->settings));
    const Vec2 middle = box_center(within);
    Stamp stamp =
        stamp_at(context, within.min.y > 110 ? vec2(middle.x, within.min.y) : middle, 0, 0);
    stamp.seen = 1;
    draw_no_ink_pill(stamp, fonts);
}
