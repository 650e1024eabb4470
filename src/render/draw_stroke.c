/* Ink, ground, mirrors and glass. Each fills its true shape, and only an outline lies outside. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/ink_color.h"
#include "render/internal.h"
#include "render/lines/smooth_line.h"

static const Color MIRROR_FACE = 0xFFF2FBFFU;
static const Color MIRROR_BACK = 0xFF7F93B8U;

/* Clear glass is a little blue, and its rim darkens in bright light, so that it shows in both. */
static const Color CLEAR_GLASS = 0xFF9CC8F0U;
static const Color GLASS_RIM_IN_GLARE = 0xFF27406BU;

/* Ink is marked as bouncy from the first, and as slippery up to the second. */
static const double BOUNCY = 0.5;
static const double SLIPPERY = 0.1;

/* A fixed stroke's rim and rivets, as shares of its width, and the rivets' least spacing. */
static const double RIM_SHARE = 1.75 / 12;
static const double RIVET_SHARE = 1.7 / 12;
static const double RIVET_SPACING = 20;

/* Thinner fixed ink would be too faint if hollow, so it is solid and its rivets are holes. */
static const double THINNEST_HOLLOW = 4;

/* Outlines' alphas: enough to part pale ink from a bright lamp, and from a bright sky. */
static const double NIGHT_OUTLINE = 0.3;
static const double DAY_OUTLINE = 0.85;

/* Patterns closer than this, in pixels, would only muddy the ink. */
static const double FINEST_PATTERN = 3;

/* A stroke, ready to draw. */
typedef struct {
    const DrawContext *context;
    const Stroke *stroke;
    LitLine lit_line;
    Figure figure; /* its shape alone, with no colours */
    double scale;
    double day_ink;
    double seen; /* through the fog, by the colours that do not follow the light along it */
} Subject;

static Color dye_of(const Stroke *stroke)
{
    if (stroke->color != NO_COLOR || stroke->role == ROLE_NONE) {
        return stroke->color;
    }
    return stroke->role == ROLE_TOKEN ? THEME_TOKEN : THEME_GOAL;
}

static Color flat_color(const Subject *subject, Color night, Color day)
{
    return color_dim(color_blend(night, day, subject->day_ink), subject->seen);
}

/* By day an outline is dark enough to read as the edge, so it straddles the true one. */
static Figure outlined(const Subject *subject, double alpha_by_night, double alpha_by_day)
{
    const double alpha = lerp(alpha_by_night, alpha_by_day, subject->day_ink);
    Figure figure = subject->figure;
    if (alpha > 0) {
        figure.outline = color_with_alpha(color_dim(THEME_LAMPBLACK, subject->seen), alpha);
    }
    if (alpha_by_day > 0) {
        figure.half_width = greater(figure.half_width - 0.5 * subject->day_ink, 0.5);
    }
    return figure;
}

/* Pale dye needs a firm outline to show against a day sky; the theme's dark ink needs none. */
static Figure outlined_ink(const Subject *subject, const InkColor *ink_color)
{
    return outlined(subject, NIGHT_OUTLINE, ink_color->kind == INK_COLOR_DYED ? DAY_OUTLINE : 0);
}

/* What shows on solid ink. */
static InkColor ink_color_of_marks(const Subject *subject)
{
    return (InkColor){INK_COLOR_GLOSS, THEME_PANEL, THEME_PAPER, subject->day_ink, 0.8};
}

/* Strokes across the line, `slant` degrees from square, that reach `extent` pixels either way. */
static void draw_ticks(const Subject *subject, const InkColor *ink_color, double period,
                       double slant, double extent, double width)
{
    if (period < FINEST_PATTERN) {
        return;
    }
    const Vec2 turn = vec2_from_degrees(90 + slant);
    const double reach = greater(extent - width / 2, 0);
    const LitPointArray lit_points =
        lit_line_spaced_points(subject->context, &subject->lit_line, period);
    ARRAY_EACH (const LitPoint, lit_point, lit_points) {
        const Vec2 across = vec2_scale(vec2_rotate(lit_point->direction, turn), reach);
        draw_line(subject->context->list, vec2_sub(lit_point->at, across),
                  vec2_add(lit_point->at, across), width,
                  ink_color_lit(ink_color, lit_point->light));
    }
}

/* Dashes down the middle of the line, or dots where `dash` is 0. */
static void draw_pattern(const Subject *subject, const InkColor *ink_color, double period,
                         double dash, double half_width)
{
    const LitLine *lit_line = &subject->lit_line;
    if (period >= FINEST_PATTERN) {
        draw_figure(subject->context->list,
                    &(Figure){lit_line->points, lit_line->count, half_width,
                              .shading = ink_color_along(ink_color, subject->context, lit_line),
                              .period = period, .dash = dash});
    }
}

/* Bouncy ink is ribbed like a spring, and slippery ink has long skid marks. False if neither. */
static bool draw_surface(const Subject *subject, const InkColor *ink_color, double extent)
{
    const Stroke *stroke = subject->stroke;
    const double size = greater(stroke->width, 5) * subject->scale;
    if (stroke->bounce >= BOUNCY) {
        draw_ticks(subject, ink_color, 0.75 * size, 14, extent, 0.22 * size);
    }
    if (stroke->friction <= SLIPPERY) {
        draw_pattern(subject, ink_color, 3.6 * size, 2.4 * size, 0.3 * extent);
    }
    return stroke->bounce >= BOUNCY || stroke->friction <= SLIPPERY;
}

/* Decor is faint, so that it does not look like something to land on. Fine lettering and patches of
 * colour, such as lit windows, must still be plain to see. */
static double decor_alpha(const Stroke *stroke)
{
    if (stroke->filled) {
        return stroke->color != NO_COLOR ? 0.85 : 0.55;
    }
    return lerp(1, 0.55, smoothstep(3, 8, stroke->width));
}

static void draw_solid(const Subject *subject)
{
    const Stroke *stroke = subject->stroke;
    InkColor ink_color = ink_color_of_stroke(subject->context->frame, dye_of(stroke));
    Figure figure = stroke->decor ? subject->figure : outlined_ink(subject, &ink_color);
    if (stroke->decor) {
        ink_color.alpha = decor_alpha(stroke);
    }
    if (figure.filled) {
        /* Half of a solid body faces away from any lamp. */
        LightSample light = subject->lit_line.mean;
        light.lamps = rgb_scale(light.lamps, 2);
        light.seen = (float)lesser(2 * light.seen, 1);
        figure.color = ink_color_lit(&ink_color, light);
    } else {
        figure.shading = ink_color_along(&ink_color, subject->context, &subject->lit_line);
    }
    draw_figure(subject->context->list, &figure);
    if (!stroke->decor) {
        const InkColor marks = ink_color_of_marks(subject);
        draw_surface(subject, &marks, 0.8 * figure.half_width);
    }
}

static void draw_fixed(const Subject *subject)
{
    const double width = subject->stroke->width;
    const double spacing = greater(RIVET_SPACING, width) * subject->scale;
    const InkColor ink_color =
        ink_color_of_stroke(subject->context->frame, dye_of(subject->stroke));
    Figure figure = width > 0 ? outlined_ink(subject, &ink_color) : subject->figure;
    figure.shading = ink_color_along(&ink_color, subject->context, &subject->lit_line);
    figure.core = flat_color(subject, THEME_LAMPBLACK, THEME_PAPER);
    if (width == 0) {
        figure.rim = figure.filled ? greater(1.5 * subject->scale, 1) : 0;
        draw_figure(subject->context->list, &figure);
        return;
    }
    if (figure.filled) {
        draw_polygon(subject->context->list, figure.points, figure.count, figure.core);
        figure.filled = false;
    }
    if (width < THINNEST_HOLLOW) {
        const InkColor holes = ink_color_of_marks(subject);
        draw_figure(subject->context->list, &figure);
        if (!draw_surface(subject, &holes, 0.8 * figure.half_width)) {
            draw_pattern(subject, &holes, spacing, 0, 0.6 * figure.half_width);
        }
        return;
    }
    figure.rim = greater(lesser(width * RIM_SHARE, 3) * subject->scale,
                         lesser(1.2, 0.8 * figure.half_width));
    draw_figure(subject->context->list, &figure);
    if (!draw_surface(subject, &ink_color, figure.half_width - figure.rim / 2)) {
        draw_pattern(subject, &ink_color, spacing, 0,
                     clamp(width * RIVET_SHARE, 1, 5) * subject->scale);
    }
}

static void draw_ground(const Subject *subject)
{
    const Color dye = subject->stroke->color;
    const InkColor edge = ink_color_of_ground(subject->context->frame, dye);
    Figure figure = subject->figure;
    figure.shading = ink_color_along(&edge, subject->context, &subject->lit_line);
    figure.rim = greater(2 * subject->scale, 1);
    figure.core = flat_color(
        subject, color_blend(THEME_LAMPBLACK, edge.day, dye == NO_COLOR ? 0 : 0.2), edge.day);
    draw_figure(subject->context->list, &figure);
}

/* Mirrors and glass have no room for a row of rivets, so fixed ones have one at each end. */
static void draw_end_rivets(const Subject *subject, Color color)
{
    const Figure *figure = &subject->figure;
    if (subject->stroke->fixed) {
        const double radius = lesser(2 * subject->scale, 0.5 * figure->half_width);
        draw_disc(subject->context->list, figure->points[0], radius, color);
        draw_disc(subject->context->list, figure->points[figure->count - 1], radius, color);
    }
}

static void draw_mirror(const Subject *subject)
{
    const InkColor face = ink_color_of_gloss(MIRROR_FACE);
    const double scale = subject->scale;
    Figure figure = outlined(subject, NIGHT_OUTLINE, DAY_OUTLINE);
    figure.shading = ink_color_along(&face, subject->context, &subject->lit_line);
    figure.rim = clamp(0.2 * subject->stroke->width, 1, 2.5) * scale;
    figure.core = flat_color(subject, MIRROR_BACK, MIRROR_BACK);
    draw_figure(subject->context->list, &figure);
    draw_ticks(subject, &face, 11 * scale, 40, figure.half_width, scale);
    draw_end_rivets(subject, THEME_LAMPBLACK);
}

static void draw_glass(const Subject *subject)
{
    const Stroke *stroke = subject->stroke;
    const bool is_clear = stroke->color == NO_COLOR || stroke->color == COLOR_WHITE;
    const Color tint = is_clear ? CLEAR_GLASS : stroke->color;
    const Color pale = color_blend(tint, COLOR_WHITE, 0.72);
    const InkColor edge = ink_color_of_gloss(pale);
    const double glare = smoothstep(0.2, 1.5, rgb_brightest(subject->lit_line.mean.lamps));
    Figure figure = outlined(subject, 0, DAY_OUTLINE);
    if (subject->day_ink == 0 && glare > 0) {
        figure.outline = color_with_alpha(color_dim(GLASS_RIM_IN_GLARE, subject->seen), glare);
    }
    figure.shading = ink_color_along(&edge, subject->context, &subject->lit_line);
    figure.rim = lesser(1.5 * subject->scale, 0.75 * greater(figure.half_width, 2));
    /* The light inside a lens is the thing to see, so it is barely veiled. */
    const double veil = stroke->index > 1 ? (is_clear ? 0.1 : 0.3) : (is_clear ? 0.3 : 0.55);
    figure.core = color_with_alpha(flat_color(subject, tint, tint), veil);
    draw_figure(subject->context->list, &figure);

    if (figure.count == 1) {
        const Vec2 gleam = vec2_along(figure.points[0], vec2(-1, -1), 0.48 * figure.half_width);
        draw_disc(subject->context->list, gleam,
                  lesser(0.17 * figure.half_width, 3 * subject->scale),
                  flat_color(subject, COLOR_WHITE, COLOR_WHITE));
        return;
    }
    const double length = subject->lit_line.visible_length;
    draw_figure(subject->context->list,
                &(Figure){figure.points, figure.count, 0.17 * lesser(figure.half_width, 12),
                          .color = flat_color(subject, COLOR_WHITE, COLOR_WHITE),
                          .period = 2 * length + FINEST_PATTERN, .phase = 0.25 * length,
                          .dash = lesser(0.3 * length, 28 * subject->scale)});
    draw_end_rivets(subject, flat_color(subject, pale, pale));
}

/* Ground and walls run on into the fog, so their insides are as dark as their darkest part. */
static double least_seen(const LitLine *lit_line)
{
    double seen = 1;
    for (size_t i = 0; i < lit_line->sample_count; i++) {
        seen = lesser(seen, lit_line->samples[i].seen);
    }
    return seen;
}

void draw_stroke(const DrawContext *context, const FrameStroke *placed)
{
    const InkShape *shape = placed->shape;
    const Stroke *stroke = placed->stroke;
    if (!context_shows(context, transform_apply(placed->transform, shape->centroid),
                       shape->radius)) {
        return;
    }
    const Vec2Array line =
        smooth_line(context->scratch, shape->line, shape->line_count, context->camera.scale);
    const LitLine lit_line =
        lit_line_of(context, line.items, line.count, placed->transform, shape->half_width);
    /* A bare edge, or ink seen from afar, is still one pixel wide. */
    const Figure figure = {lit_line.points, lit_line.count, greater(lit_line.half_width, 0.5),
                           .filled = shape->filled};
    const Subject subject = {context,
                             stroke,
                             lit_line,
                             figure,
                             context->camera.scale,
                             context->frame->day_ink,
                             least_seen(&lit_line)};
    if (stroke->decor) {
        draw_solid(&subject);
    } else if (stroke->material == MATERIAL_MIRROR) {
        draw_mirror(&subject);
    } else if (stroke->material == MATERIAL_GLASS) {
        draw_glass(&subject);
    } else if (stroke->fixed && stroke->filled && stroke->ground) {
        draw_ground(&subject);
    } else {
        (stroke->fixed ? draw_fixed : draw_solid)(&subject);
    }
}
