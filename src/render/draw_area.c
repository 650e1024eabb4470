/* No-draw zones and jets. Neither has a tint, which would read as shadow. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/draw_items.h"
#include "render/stamp.h"

static const double CORNER_RADIUS = 14;
static const double HATCH_SPACING = 14;
static const double ARROW_SPACING = 44;

/* A jet's arrows drift this fast, in px/s, while the world runs. */
static const double ARROW_SPEED = 40;

/* When zoomed out, patterns thin out rather than crowd closer than this many pixels. */
static const double FINEST_PATTERN = 7;

/* A jet has no more arrows than this each way, so that many vast jets are still quick to draw. */
static const double MOST_ARROWS = 24;

enum { CORNER_POINTS = 7, EDGE_POINTS = 4 * CORNER_POINTS + 1 };

static Color quiet_color(const Sheet *sheet)
{
    return color_blend(THEME_TEXT, THEME_DAY_INK, sheet->frame->day_ink);
}

/* Clockwise round a box with rounded corners, ending where it began. */
static void trace_edge(Box box, double radius, Vec2 *points)
{
    const BoxCorners centers = box_corners(box_grow(box, -radius));
    for (int i = 0; i < EDGE_POINTS - 1; i++) {
        const int corner = i / CORNER_POINTS;
        const double angle =
            180 + 90 * (corner + (double)(i % CORNER_POINTS) / (CORNER_POINTS - 1));
        points[i] = vec2_along(centers.points[corner], vec2_from_degrees(angle), radius);
    }
    points[EDGE_POINTS - 1] = points[0];
}

/* Lines on which x + y is constant, each a pale and a dark hairline so as to show on any light. */
static void draw_hatching(const Sheet *sheet, Box box, double radius)
{
    const double scale = sheet->camera.scale;
    const double spacing = greater(HATCH_SPACING * scale, FINEST_PATTERN);
    const Box shown = box_common(box_grow(box, -0.3 * radius), sheet->view);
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
            draw_line(sheet->list, vec2_add(a, aside), vec2_add(b, aside), scale,
                      color_with_alpha(THEME_LAMPBLACK, 0.3));
            draw_line(sheet->list, a, b, scale, color_with_alpha(THEME_TEXT, 0.3));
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
    draw_text(stamp.sheet->list, stamp_point(stamp, vec2(half, 0)), ALIGN_RIGHT,
              (Font){font.weight, font.size * stamp.scale}, THEME_TEXT, label);
}

/* A zone is a rule and not a thing, so fog does not hide it. */
void draw_zone(const Sheet *sheet, Fonts *fonts, const Zone *zone)
{
    const double scale = sheet->camera.scale;
    const Box box = sheet_box(sheet, zone_box(zone));
    if (!box_overlaps(box, sheet->view)) {
        return;
    }
    const double radius = lesser(CORNER_RADIUS, lesser(zone->size.x, zone->size.y) / 2) * scale;
    Vec2 edge[EDGE_POINTS];
    trace_edge(box, radius, edge);
    draw_hatching(sheet, box, radius);
    draw_figure(sheet->list, &(Figure){edge, EDGE_POINTS, 0.75 * scale,
                                       .color = color_with_alpha(quiet_color(sheet), 0.75),
                                       .outline = color_with_alpha(THEME_LAMPBLACK, 0.15),
                                       .period = 11 * scale, .dash = 5 * scale});

    /* The pill sits on the top edge, unless that is the top of the scene, where the words are. */
    const Box within = box_common(zone_box(zone), settings_bounds(sheet->frame->settings));
    const Vec2 middle = box_center(within);
    Stamp stamp = stamp_at(sheet, within.min.y > 110 ? vec2(middle.x, within.min.y) : middle, 0, 0);
    stamp.seen = 1;
    draw_no_ink_pill(stamp, fonts);
}

/* Arrows on a grid drift the way that it blows, fading in and out at its sides. */
void draw_jet(const Sheet *sheet, const Jet *jet)
{
    const Box box = jet_box(jet);
    const Box shown = box_common(box, (Box){camera_to_scene(sheet->camera, sheet->view.min),
                                            camera_to_scene(sheet->camera, sheet->view.max)});
    const Vec2 size = box_size(shown);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    const Vec2 step = {greater(lesser(ARROW_SPACING, jet->size.x), size.x / MOST_ARROWS),
                       greater(lesser(ARROW_SPACING, jet->size.y), size.y / MOST_ARROWS)};
    const Vec2 anchor =
        vec2_along(box_center(box), vec2_unit(jet->force), ARROW_SPEED * sheet->frame->seconds);
    const Vec2 first = {anchor.x + ceil((shown.min.x - anchor.x) / step.x) * step.x,
                        anchor.y + ceil((shown.min.y - anchor.y) / step.y) * step.y};
    for (int row = 0; row <= MOST_ARROWS && first.y + row * step.y < shown.max.y; row++) {
        for (int column = 0; column <= MOST_ARROWS && first.x + column * step.x < shown.max.x;
             column++) {
            const Vec2 at = vec2(first.x + column * step.x, first.y + row * step.y);
            const double inset = lesser(lesser(at.x - box.min.x, box.max.x - at.x) / step.x,
                                        lesser(at.y - box.min.y, box.max.y - at.y) / step.y);
            const Color color = color_with_alpha(quiet_color(sheet), 0.7 * lesser(3 * inset, 1));
            const Stamp stamp = stamp_at(sheet, at, vec2_degrees(jet->force), 0);
            stamp_chevron(stamp_within(stamp, vec2(7, 0), 0, 1), 5, 1.6, color);
            stamp_chevron(stamp, 5, 1.6, color);
        }
    }
    Vec2 edge[EDGE_POINTS];
    const double scale = sheet->camera.scale;
    trace_edge(sheet_box(sheet, box), lesser(6, lesser(jet->size.x, jet->size.y) / 2) * scale,
               edge);
    const double seen = sheet_seen(sheet, box_center(box), 0);
    draw_dashes(sheet->list, edge, EDGE_POINTS, 1.6 * scale, 0, 7 * scale,
                color_with_alpha(quiet_color(sheet), 0.5 * seen));
}
