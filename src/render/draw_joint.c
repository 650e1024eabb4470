/* Pins, motors, welds and ropes. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/draw_items.h"
#include "render/pigment.h"
#include "render/stamp.h"
#include "world/fittings.h"

static const double MOTOR_RADIUS = 14;
static const double THREAD_WIDTH = 1.2;
static const double BEAD_WIDTH = 2.6;
static const double BEAD_SPACING = 8;
static const Vec2 MIDDLE = {0, 0};

/* On ink thinner than this a pin shrinks, so as not to bury a fine drawing. */
static const double PIN_INK_WIDTH = 6;

static void draw_pin(Stamp stamp)
{
    stamp_disc(stamp, MIDDLE, PIN_RADIUS, THEME_LAMPBLACK);
    stamp_ring(stamp, MIDDLE, PIN_RING_RADIUS, 2.2, THEME_AMBER);
    stamp_disc(stamp, MIDDLE, 2.3, THEME_AMBER);
}

/* Two arrows chase each other the way that it drives. A brake has two shoes and a square hub. */
static void draw_motor(Stamp stamp, double speed)
{
    const double radius = 8.6;
    const double way = speed < 0 ? -1 : 1;
    stamp_disc(stamp, MIDDLE, MOTOR_RADIUS, THEME_LAMPBLACK);
    for (int side = 0; side < 2; side++) {
        const Stamp half = stamp_within(stamp, MIDDLE, 180 * side, 1);
        stamp_arc(half, radius, 0, -way * 115, 2, THEME_AMBER);
        if (speed != 0) {
            const Vec2 head[] = {{radius - 3.8, -way}, {radius + 3.8, 0}, {radius - 1, 5.4 * way}};
            stamp_figure(half, (Figure){head, 3, 0.3, .filled = true, .color = THEME_AMBER});
        }
    }
    const Vec2 square[] = {{-2.8, -2.8}, {2.8, -2.8}, {2.8, 2.8}, {-2.8, 2.8}};
    stamp_figure(stamp, speed != 0 ? (Figure){&MIDDLE, 1, 2.6, .color = THEME_AMBER}
                                   : (Figure){square, 4, .filled = true, .color = THEME_AMBER});
}

/* A small stitch, in the opposite of the ink's colour. */
static void draw_weld(Stamp stamp, double day_ink)
{
    const Vec2 cross[] = {{-1.8, -1.8}, {1.8, 1.8}, {0, 0}, {-1.8, 1.8}, {1.8, -1.8}};
    const Color color = color_blend(THEME_PANEL, THEME_PAPER, day_ink);
    stamp_figure(stamp,
                 (Figure){cross, COUNT_OF(cross), 0.6, .color = color_with_alpha(color, 0.75)});
}

static void draw_knot(const Sheet *sheet, Vec2 at)
{
    if (sheet_shows(sheet, at, PIN_RADIUS)) {
        stamp_figure(
            stamp_at(sheet, at, 0, PIN_RADIUS),
            (Figure){&MIDDLE, 1, 3.4, .color = THEME_LAMPBLACK, .rim = 1.4, .core = THEME_AMBER});
    }
}

void draw_joint(const Sheet *sheet, const Joint *joint)
{
    if (joint->kind == JOINT_ROPE) {
        draw_knot(sheet, joint->anchor_a);
        draw_knot(sheet, joint->anchor_b);
        return;
    }
    if (!sheet_shows(sheet, joint->anchor_a, MOTOR_RADIUS)) {
        return;
    }
    const FrameStroke *stroke = ARRAY_FIND_ID(sheet->frame->strokes, joint->a);
    const double angle = stroke != NULL ? stroke->motion.pose.angle : 0;
    const Stamp stamp = stamp_at(sheet, joint->anchor_a, angle, MOTOR_RADIUS);
    if (joint->kind == JOINT_WELD) {
        draw_weld(stamp, sheet->frame->day_ink);
    } else if (joint->motorized) {
        draw_motor(stamp, joint->motor);
    } else {
        const double width = stroke != NULL ? stroke->stroke->width : PIN_INK_WIDTH;
        draw_pin(stamp_within(stamp, MIDDLE, 0, clamp(width / PIN_INK_WIDTH, 0.45, 1)));
    }
}

void draw_rope(const Sheet *sheet, const Joint *rope)
{
    const Vec2 ends[] = {rope->anchor_a, rope->anchor_b};
    const bool laid = rope->path_count > 1;
    const Tracing tracing = tracing_of(sheet, laid ? rope->path : ends, laid ? rope->path_count : 2,
                                       UNMOVED, BEAD_WIDTH / 2);
    const Pigment ink = pigment_of_ink(sheet->frame, NO_COLOR);
    const double scale = sheet->camera.scale;
    Figure figure = {tracing.points, tracing.count, greater(THREAD_WIDTH * scale, 0.7) / 2,
                     .shading = pigment_along(&ink, sheet, &tracing)};
    draw_figure(sheet->list, &figure);
    figure.half_width = tracing.half_width;
    figure.period = BEAD_SPACING * scale;
    figure.dash = BEAD_WIDTH * scale;
    draw_figure(sheet->list, &figure);
}
