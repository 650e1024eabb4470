/* A rope that is tied to a drum. */
#include "base/segment.h"
#include "ink/wheel.h"
#include "world/placement/plan.h"

/* A drum is at least this large, px, and this round: its nearest rim over its mean. Its pin is no
 * further from its middle than this share of its radius. */
static const double LEAST_RADIUS = 8;
static const double LEAST_ROUNDNESS = 0.8;
static const double HUB_SHARE = 0.3;

/* Its radius, or 0 if the stroke is no drum. */
static double drum_radius(const Frame *frame, Id id)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, id);
    if (stroke == NULL || stroke->stroke->fixed) {
        return 0;
    }
    const InkShape *shape = stroke->shape;
    const double radius = ink_drum_radius(shape);
    const double nearest =
        greater(ink_wheel(shape).radius, shape->circle.radius) + shape->half_width;
    if (radius < LEAST_RADIUS || nearest < LEAST_ROUNDNESS * radius) {
        return 0;
    }
    ARRAY_EACH (const Joint, pin, frame->items.joints) {
        if (pin->kind == JOINT_PIN && (pin->a == id || pin->b == id) &&
            vec2_distance(pin->anchor_a, frame_stroke_center(stroke)) <= HUB_SHARE * radius) {
            return radius;
        }
    }
    return 0;
}

void plan_winding(Plan *plan, Joint *rope)
{
    const bool backwards = drum_radius(plan->frame, rope->a) == 0;
    const Id drum = backwards ? rope->b : rope->a;
    const double radius = drum_radius(plan->frame, drum);
    if (radius == 0) {
        return;
    }
    const Vec2 center = frame_stroke_center(ARRAY_FIND_ID(plan->frame->strokes, drum));
    const size_t last = rope->path_count - 1;
    Vec2Array path = {0};
    ARENA_PUSH(plan->arena, path, rope->path[backwards ? last : 0]);
    for (size_t i = 1; i <= last; i++) {
        const Vec2 point = rope->path[backwards ? last - i : i];
        if (path.count > 1 || vec2_distance(point, center) > radius + LEAST_RADIUS) {
            ARENA_PUSH(plan->arena, path, point);
        }
    }
    if (path.count < 2) {
        return;
    }
    /* Of the two tangents, it takes the one on the side where it was tied. */
    const Vec2 away = vec2_sub(path.items[1], center);
    const double side = vec2_cross(away, vec2_sub(path.items[0], center));
    const double angle = copysign(acos(radius / vec2_length(away)), side);
    path.items[0] =
        vec2_along(center, vec2_from_degrees(vec2_degrees(away) + degrees(angle)), radius);
    const double length = polyline_length(path.items, path.count);
    if (length > plan->ink_left) {
        return;
    }

    rope->b = backwards ? rope->a : rope->b;
    rope->a = drum;
    rope->anchor_a = path.items[0];
    rope->anchor_b = path.items[path.count - 1];
    rope->length = length;
    rope->path = path.items;
    rope->path_count = path.count;
    rope->winds = true;
}
