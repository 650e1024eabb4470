/* Pins, motors, welds, ropes and springs. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/ink_color.h"
#include "render/internal.h"
#include "render/lines/coil.h"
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

static void draw_knot(const DrawContext *context, Vec2 at)
{
    if (context_shows(context, at, PIN_RADIUS)) {
        stamp_figure(
            stamp_at(context, at, 0, PIN_RADIUS),
            (Figure){&MIDDLE, 1, 3.4, .color = THEME_LAMPBLACK, .rim = 1.4, .core = THEME_AMBER});
    }
}

static void draw_cord(const DrawContext *context, const Vec2 *line, size_t count)
{
    if (!box_overlaps(box_grow(box_of_points(line, count), BEAD_WIDTH),
                      context_scene_view(context))) {
        return;
    }
    const LitLine lit_line = lit_line_of(context, line, count, UNMOVED, BEAD_WIDTH / 2);
    const InkColor ink = ink_color_of_stroke(context->frame, NO_COLOR);
    const double scale = context->camera.scale;
    Figure figure = {lit_line.points, lit_line.count, greater(THREAD_WIDTH * scale, 0.7) / 2,
                     .shading = ink_color_along(&ink, context, &lit_line)};
    draw_figure(context->list, &figure);
    figure.half_width = lit_line.half_width;
    figure.period = BEAD_SPACING * scale;
    figure.dash = BEAD_WIDTH * scale;
    draw_figure(context->list, &figure);
}

/* What hangs from above the scene is seen to hang from further up, in a taller picture. */
static void draw_rope(const DrawContext *context, const Joint *rope)
{
    const Vec2 ends[] = {rope->anchor_a, rope->anchor_b};
    const bool laid = rope->path_count > 1;
    draw_cord(context, laid ? rope->path : ends, laid ? rope->path_count : 2);
    const double top = context_scene_view(context).min.y;
    if (rope->b == NO_ID && rope->anchor_b.y <= 0 && rope->anchor_b.y > top + 1) {
        draw_cord(context, (const Vec2[]){rope->anchor_b, {rope->anchor_b.x, top}}, 2);
    }
}

static void draw_spring(const DrawContext *context, const Joint *spring)
{
    const double span = vec2_distance(spring->anchor_a, spring->anchor_b);
    if (!context_shows(context, spring->anchor_a, span + MOTOR_RADIUS)) {
        return;
    }
    const Vec2Array wire = coil_wire(context->scratch, spring);
    const LitLine lit_line =
        lit_line_of(context, wire.items, wire.count, UNMOVED, COIL_WIRE_WIDTH / 2);
    const InkColor ink = ink_color_of_stroke(context->frame, NO_COLOR);
    draw_figure(context->list, &(Figure){lit_line.points, lit_line.count, lit_line.half_width,
                                         .shading = ink_color_along(&ink, context, &lit_line)});
}

/* At a joint's one anchor, turned with the stroke that it is on, which may be NULL. */
static Stamp anchor_stamp(const DrawContext *context, const Joint *joint, const FrameStroke *stroke)
{
    return stamp_at(context, joint->anchor_a, stroke != NULL ? stroke->motion.pose.angle : 0,
                    MOTOR_RADIUS);
}

static void draw_pivot(Stamp stamp, const Joint *pin, const FrameStroke *stroke)
{
    if (pin->motorized) {
        draw_motor(stamp, pin->motor);
    } else {
        const double width = stroke != NULL ? stroke->stroke->width : PIN_INK_WIDTH;
        draw_pin(stamp_within(stamp, MIDDLE, 0, clamp(width / PIN_INK_WIDTH, 0.45, 1)));
    }
}

void draw_joint_span(const DrawContext *context, const Joint *joint)
{
    switch (joint->kind) {
    case JOINT_PIN:
    case JOINT_WELD:
        break;
    case JOINT_ROPE:
        draw_rope(context, joint);
        break;
    case JOINT_SPRING:
        draw_spring(context, joint);
        break;
    }
}

void draw_joint_anchors(const DrawContext *context, const Joint *joint)
{
    const bool shows = context_shows(context, joint->anchor_a, MOTOR_RADIUS);
    const FrameStroke *stroke = shows ? ARRAY_FIND_ID(context->frame->strokes, joint->a) : NULL;
    switch (joint->kind) {
    case JOINT_PIN:
        if (shows) {
            draw_pivot(anchor_stamp(context, joint, stroke), joint, stroke);
        }
        break;
    case JOINT_WELD:
        if (shows && !joint->bare) {
            draw_weld(anchor_stamp(context, joint, stroke), context->frame->day_ink);
        }
        break;
    case JOINT_ROPE:
    case JOINT_SPRING:
        draw_knot(context, joint->anchor_a);
        draw_knot(context, joint->anchor_b);
        break;
    }
}
