/* Bulbs, flashlights and the lantern. Their light on the scene is the lighting's work. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "ink/touch.h"
#include "render/internal.h"
#include "render/stamp.h"
#include "world/fittings.h"

static const double GLOW_RADIUS = 44;
static const double FLASHLIGHT_LENGTH = 66;

/* A cone up to this wide, in degrees, comes from a flashlight, and a wider one from a shade. */
static const double WIDEST_FLASHLIGHT = 120;

/* A lamp softer than the usual has a frosted globe as wide as its disc. */
static const double FROSTED_FROM = BULB_RADIUS + 2;

/* A bulb hangs along this much of its rope, which is enough to smooth over the last link. */
static const double HANGING_LENGTH = 26;

static const Vec2 MIDDLE = {0, 0};

/* White by night, and its own pale tint by day or when it is turned right down. */
static Color glass_color(const DrawContext *context, const Lamp *lamp)
{
    const Color tint = color_blend(lamp->color, COLOR_WHITE, 0.45);
    const Color lit = color_blend(COLOR_WHITE, tint, context->frame->day_ink);
    return color_blend(color_dim(tint, 0.5), lit, 4 * lamp->intensity);
}

static void draw_shine(Stamp stamp, const Lamp *lamp, double radius)
{
    const double strength = lesser(lamp->intensity, 1) * (1 - 0.7 * stamp.context->frame->day_ink);
    const Color color = color_blend(lamp->color, COLOR_WHITE, 0.8);
    draw_glow(stamp.context->list, stamp.origin, radius * stamp.scale,
              color_with_alpha(color, strength));
}

/* A lamp shows itself through any fog. */
static Stamp lamp_stamp(const DrawContext *context, const Lamp *lamp, double angle)
{
    Stamp stamp = stamp_at(context, lamp->at, angle, 0);
    stamp.seen = lerp(stamp.seen, 1, lesser(4 * lamp->intensity, 1));
    return stamp;
}

/* Where a rope tied at `at` by one of its ends has got to after HANGING_LENGTH. */
static Vec2 further_along(const Joint *rope, bool from_a, Vec2 at)
{
    for (size_t i = 0; i < rope->path_count; i++) {
        const Vec2 point = rope->path[from_a ? i : rope->path_count - 1 - i];
        if (vec2_distance(point, at) > HANGING_LENGTH) {
            return point;
        }
    }
    return from_a ? rope->anchor_b : rope->anchor_a;
}

/* Towards the carrier's line, from a bulb that stands just off it. Otherwise up, as it was made. */
static double angle_on_carrier(const FrameStroke *carrier, Vec2 at)
{
    const InkShape *shape = carrier->shape;
    const Vec2 own = transform_undo(carrier->transform, at);
    const Vec2 gap = vec2_sub(ink_nearest(shape, own), own);
    const double clearance = vec2_length(gap) - shape->half_width;
    const bool beside = clearance > 0 && clearance < HANGING_LENGTH;
    return carrier->motion.pose.angle + (beside ? vec2_degrees(gap) : -90);
}

/* The way from a bulb to its cap, which is along its rope if it has one. */
static double cap_angle(const Frame *frame, const Lamp *lamp)
{
    const FrameStroke *carrier = ARRAY_FIND_ID(frame->strokes, lamp->on);
    if (carrier == NULL) {
        return -90;
    }
    ARRAY_EACH (const Joint, rope, frame->items.joints) {
        const bool from_a = rope->a == lamp->on;
        if (rope->kind == JOINT_ROPE && (from_a || rope->b == lamp->on) &&
            vec2_distance(from_a ? rope->anchor_a : rope->anchor_b, lamp->at) < HANGING_LENGTH) {
            return vec2_degrees(vec2_sub(further_along(rope, from_a, lamp->at), lamp->at));
        }
    }
    return angle_on_carrier(carrier, lamp->at);
}

/* The cap is towards +x. */
static void draw_bulb(Stamp stamp, const Lamp *lamp)
{
    static const Vec2 NECK[] = {{6.5, -11}, {11.5, -7}, {16, -5.2},
                                {16, 5.2},  {11.5, 7},  {6.5, 11}};
    static const Vec2 CAP[] = {{17.5, -4.6}, {23.5, -4.2}, {23.5, 4.2}, {17.5, 4.6}};
    const double day = stamp.context->frame->day_ink;
    const Color glass = glass_color(stamp.context, lamp);
    const Color outline = color_with_alpha(THEME_LAMPBLACK, day);
    draw_shine(stamp, lamp, GLOW_RADIUS);
    if (day > 0) {
        stamp_disc(stamp, MIDDLE, BULB_RADIUS + 1.5, outline);
        stamp_figure(stamp, (Figure){NECK, COUNT_OF(NECK), 1.5, true, .color = outline});
    }
    stamp_disc(stamp, MIDDLE, BULB_RADIUS + 0.5 - day, glass);
    stamp_figure(stamp, (Figure){NECK, COUNT_OF(NECK), .filled = true, .color = glass});
    stamp_figure(stamp, (Figure){CAP, COUNT_OF(CAP), 1.5, true, .color = THEME_LAMPBLACK});
    if (day > 0) {
        stamp_arc(stamp, 8, 195, 60, 2, color_with_alpha(COLOR_WHITE, 0.85 * day));
    }
}

/* Bodies are hollow like fixed ink, so they show against both their own light and the dark. */
static void draw_casing(Stamp stamp, const Vec2 *points, size_t count, bool filled,
                        double half_width)
{
    const double day = stamp.context->frame->day_ink;
    stamp_figure(stamp, (Figure){points, count, half_width, filled, .rim = 1.7,
                                 .color = color_blend(THEME_ICON, THEME_DAY_INK, day),
                                 .core = color_blend(THEME_PANEL, THEME_PAPER, day)});
}

/* It shines along +x, from a lens at the origin. */
static void draw_flashlight(Stamp stamp, const Lamp *lamp)
{
    static const Vec2 HEAD[] = {{-3, -11.5}, {-3, 11.5},  {-13, 11.5},
                                {-24, 6.5},  {-24, -6.5}, {-13, -11.5}};
    const Vec2 barrel[] = {
        {-24, -6}, {-24, 6}, {2 - FLASHLIGHT_LENGTH, 6}, {2 - FLASHLIGHT_LENGTH, -6}};
    const Vec2 lens[] = {{-0.5, -10}, {-0.5, 10}};
    draw_casing(stamp, barrel, COUNT_OF(barrel), true, 2);
    draw_casing(stamp, HEAD, COUNT_OF(HEAD), true, 1.8);
    stamp_line(stamp, vec2(-41, 0), vec2(-34, 0), 3.4, color_blend(lamp->color, COLOR_WHITE, 0.2));
    draw_shine(stamp, lamp, 0.9 * GLOW_RADIUS);
    stamp_figure(stamp, (Figure){lens, 2, 2.2, .color = glass_color(stamp.context, lamp),
                                 .outline = color_with_alpha(THEME_LAMPBLACK,
                                                             stamp.context->frame->day_ink)});
}

/* A bulb with a shade over the side that gives no light. It shines along +x. */
static void draw_shaded_bulb(Stamp stamp, const Lamp *lamp)
{
    Vec2 shade[13];
    const size_t shade_count = COUNT_OF(shade);
    for (size_t i = 0; i < shade_count; i++) {
        const double share = (double)i / (double)(shade_count - 1);
        const double angle = lerp(lamp->spread / 2, 360 - lamp->spread / 2, share);
        shade[i] = vec2_scale(vec2_from_degrees(angle), BULB_RADIUS + 4);
    }
    draw_bulb(stamp_within(stamp, MIDDLE, 180, 0.9), lamp);
    draw_casing(stamp, shade, shade_count, false, 3.6);
}

/* A pointer, or for a wide beam a flat box. It shines along +x, from a face at the origin. */
static void draw_beam_lamp(Stamp stamp, const Lamp *lamp)
{
    const double half = greater(lamp->beam / 2, 3);
    const Vec2 head[] = {{-3, -half - 3}, {-3, half + 3}, {-16, half + 3}, {-16, -half - 3}};
    const Vec2 barrel[] = {{-16, -4}, {-16, 4}, {-56, 4}, {-56, -4}};
    const Vec2 face[] = {{-1, 1.5 - half}, {-1, half - 1.5}};
    draw_casing(stamp, barrel, COUNT_OF(barrel), true, 2);
    draw_casing(stamp, head, COUNT_OF(head), true, 1.8);
    stamp_line(stamp, vec2(-35, 0), vec2(-28, 0), 3, color_blend(lamp->color, COLOR_WHITE, 0.2));
    if (lamp->beam < GLOW_RADIUS) {
        draw_shine(stamp, lamp, 0.7 * GLOW_RADIUS);
    }
    stamp_figure(stamp, (Figure){face, 2, 2, .color = glass_color(stamp.context, lamp),
                                 .outline = color_with_alpha(THEME_LAMPBLACK,
                                                             stamp.context->frame->day_ink)});
}

static void draw_globe(Stamp stamp, const Lamp *lamp)
{
    const Color glass = glass_color(stamp.context, lamp);
    const Color rim = color_blend(glass, THEME_DAY_INK, stamp.context->frame->day_ink);
    draw_shine(stamp, lamp, lamp->radius + GLOW_RADIUS);
    stamp_disc(stamp, MIDDLE, lamp->radius, color_with_alpha(glass, 0.55));
    stamp_ring(stamp, MIDDLE, lamp->radius, 1.5, color_with_alpha(rim, 0.9));
}

void draw_lamp(const DrawContext *context, const Lamp *lamp)
{
    const double size = greater(lamp->beam / 2, lamp->radius) + FLASHLIGHT_LENGTH;
    if (lamp->bare || !context_shows(context, lamp->at, size)) {
        return;
    }
    if (lamp->beam == 0 && lamp->radius >= FROSTED_FROM) {
        draw_globe(lamp_stamp(context, lamp, 0), lamp);
    }
    if (lamp->beam > 0) {
        draw_beam_lamp(lamp_stamp(context, lamp, lamp->direction), lamp);
    } else if (lamp->spread <= WIDEST_FLASHLIGHT) {
        draw_flashlight(lamp_stamp(context, lamp, lamp->direction), lamp);
    } else if (lamp->spread < 360) {
        draw_shaded_bulb(lamp_stamp(context, lamp, lamp->direction), lamp);
    } else {
        draw_bulb(lamp_stamp(context, lamp, cap_angle(context->frame, lamp)), lamp);
    }
}

/* It is small, since it sits under the pointer and must not hide what is being drawn. */
void draw_lantern(const DrawContext *context, const Lamp *lantern)
{
    static const Vec2 GLOBE[] = {{-3, -6}, {3, -6}, {4, 0}, {3, 6}, {-3, 6}, {-4, 0}};
    static const Vec2 LID[] = {{-6, -9}, {0, -12}, {6, -9}};
    if (lantern->spread < 360) {
        const Stamp stamp = lamp_stamp(context, lantern, lantern->direction);
        draw_flashlight(stamp_within(stamp, MIDDLE, 0, 0.65), lantern);
        return;
    }
    const Stamp stamp = lamp_stamp(context, lantern, 0);
    draw_shine(stamp, lantern, 0.8 * GLOW_RADIUS);
    stamp_arc(stamp_within(stamp, vec2(0, -14), 0, 1), 4.5, 160, 220, 1.4, THEME_LAMPBLACK);
    stamp_figure(stamp, (Figure){GLOBE, COUNT_OF(GLOBE), 4.5, true, .color = THEME_LAMPBLACK,
                                 .rim = 1.2, .core = glass_color(context, lantern)});
    stamp_figure(stamp, (Figure){LID, COUNT_OF(LID), 1.4, true, .color = THEME_LAMPBLACK});
    stamp_line(stamp, vec2(-6, 10), vec2(6, 10), 3.2, THEME_LAMPBLACK);
}
