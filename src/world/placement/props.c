/* Placing pins, ropes and lamps. */
#include "base/segment.h"
#include "ink/cut.h"
#include "ink/wheel.h"
#include "world/fittings.h"
#include "world/pick.h"
#include "world/placement/cuts.h"

/* The dot at a rope's free end: heavy enough to pull the rope straight, and hidden by a bulb. */
static const double DOT_WIDTH = 10;
#define DOT_ROOM (DOT_WIDTH / 2 + PLAN_CLEARANCE)

/* Less rope than this is a slip of the hand. */
static const double SHORTEST_ROPE = 12;

/* A pin on one stroke also goes through another whose ink is this near to its point. */
static const double PIN_GRIP = 2;

/* A pin within this share of a wheel's radius from its middle is meant for the hub. */
static const double HUB_SHARE = 0.3;

/* The nearest stroke with a body other than `except`, the newest on a tie, or NULL. */
static const FrameStroke *body_at(const Frame *frame, Vec2 at, double reach,
                                  const FrameStroke *except)
{
    const FrameStroke *nearest = NULL;
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        const double distance = pick_stroke_distance(stroke, at, reach);
        if (distance <= reach && !stroke->stroke->decor && stroke != except) {
            nearest = stroke;
            reach = distance;
        }
    }
    return nearest;
}

/* `at`, moved well into the ink: onto the centre line, unless the ink is very wide. */
static Vec2 firm_hold(const FrameStroke *stroke, Vec2 at)
{
    const Vec2 point = transform_undo(stroke->transform, at);
    if (ink_fills(stroke->shape, point)) {
        return at;
    }
    const Vec2 middle = transform_apply(stroke->transform, ink_nearest(stroke->shape, point));
    const double leeway = greater(stroke->shape->half_width - 2 * PIN_RING_RADIUS, 0);
    return vec2_along(middle, vec2_unit(vec2_sub(at, middle)),
                      lesser(vec2_distance(at, middle), leeway));
}

/* The newest loose wheel whose hub is at `*at`, which is then moved exactly there; or NULL. */
static const FrameStroke *wheel_around(const Frame *frame, Vec2 *at)
{
    for (size_t i = frame->strokes.count; i-- > 0;) {
        const FrameStroke *stroke = &frame->strokes.items[i];
        const Vec2 point = transform_undo(stroke->transform, *at);
        if (stroke->stroke->decor || stroke->stroke->fixed ||
            !box_contains(stroke->shape->bounds, point)) {
            continue;
        }
        const Wheel wheel = ink_wheel(stroke->shape);
        if (vec2_distance(wheel.hub, point) < HUB_SHARE * wheel.radius) {
            *at = transform_apply(stroke->transform, wheel.hub);
            return stroke;
        }
    }
    return NULL;
}

/* A motor turns `a` against `b`, so `a` is the one that one expects to see turn: the loose one,
 * or else the smaller. Either may be NULL. */
static Joint pin_through(const FrameStroke *first, const FrameStroke *second, Vec2 at)
{
    if (second == NULL || (first->stroke->fixed && second->stroke->fixed)) {
        return joint_at(JOINT_PIN, first->id, NO_ID, at);
    }
    const bool first_turns = first->stroke->fixed != second->stroke->fixed
                                 ? second->stroke->fixed
                                 : first->shape->radius <= second->shape->radius;
    return first_turns ? joint_at(JOINT_PIN, first->id, second->id, at)
                       : joint_at(JOINT_PIN, second->id, first->id, at);
}

/* The pin that a pointer at `at` means. Its `a` is NO_ID if there is nothing to pin. */
static Joint pin_meant(const Frame *frame, Vec2 at, double reach)
{
    const Joint *weld = pick_joint_of_kind(frame, JOINT_WELD, at, reach);
    if (weld != NULL) {
        return pin_through(ARRAY_FIND_ID(frame->strokes, weld->a),
                           ARRAY_FIND_ID(frame->strokes, weld->b), weld->anchor_a);
    }
    const FrameStroke *under = body_at(frame, at, reach, NULL);
    const FrameStroke *wheel = wheel_around(frame, &at);
    if (wheel != NULL) {
        const FrameStroke *axle =
            under != wheel ? under : body_at(frame, at, PIN_RING_RADIUS, wheel);
        return pin_through(wheel, axle, at);
    }
    if (under == NULL) {
        return (Joint){0};
    }
    at = firm_hold(under, at);
    return pin_through(under, body_at(frame, at, PIN_GRIP, under), at);
}

static bool joins(const Joint *joint, Id a, Id b)
{
    return (joint->a == a && joint->b == b) || (joint->a == b && joint->b == a);
}

/* Where several strokes meet, any one weld that was left would keep them all from turning. So would
 * one between the pin's own two, wherever it is. Each weld's hinge goes exactly on the pin. */
static void hinge_welds(Plan *plan, const Joint *pin, double reach)
{
    ARRAY_EACH (const Joint, weld, plan->frame->items.joints) {
        if (weld->kind != JOINT_WELD) {
            continue;
        }
        const FrameStroke *a = ARRAY_FIND_ID(plan->frame->strokes, weld->a);
        const FrameStroke *b = ARRAY_FIND_ID(plan->frame->strokes, weld->b);
        if (joins(weld, pin->a, pin->b)) {
            ARENA_PUSH(plan->arena, plan->placement.edit.erase, weld->id);
        } else if (vec2_distance(weld->anchor_a, pin->anchor_a) <= PIN_RADIUS + reach &&
                   !plan_protects(plan, weld->drawn) &&
                   !(a->stroke->fixed && (b == NULL || b->stroke->fixed))) {
            ARENA_PUSH(plan->arena, plan->placement.edit.erase, weld->id);
            plan_joint(plan, pin_through(a, b, pin->anchor_a));
        }
    }
}

Placement placement_of_pin(Arena *arena, World *world, Vec2 at, double reach)
{
    Plan plan = plan_begin(arena, world);
    if (pick_joint_of_kind(plan.frame, JOINT_PIN, at, reach + PIN_RING_RADIUS) == NULL &&
        pick_joint_of_kind(plan.frame, JOINT_WELD, at, reach) == NULL &&
        cuts_pin(&plan, at, reach)) {
        return plan_end(&plan);
    }
    const Joint pin = pin_meant(plan.frame, at, reach);
    if (pin.a == NO_ID ||
        pick_joint_of_kind(plan.frame, JOINT_PIN, pin.anchor_a, PIN_RING_RADIUS) != NULL) {
        return plan_end(&plan);
    }
    hinge_welds(&plan, &pin, reach);
    plan_joint(&plan, pin);
    return plan_end(&plan);
}

typedef struct {
    Vec2 at;
    const FrameStroke *ink; /* or NULL, in the air */
    const Lamp *lamp;       /* one that hangs there in the air, or NULL */
} RopeEnd;

const FrameStroke *placement_rope_hold(const Frame *frame, Vec2 *at, double reach)
{
    const Lamp *lamp = pick_lamp(frame, *at, greater(reach, BULB_RADIUS));
    const FrameStroke *carrier =
        lamp != NULL && !lamp->bare ? ARRAY_FIND_ID(frame->strokes, lamp->on) : NULL;
    reach = greater(reach, DOT_ROOM);
    const FrameStroke *ink = body_at(frame, *at, reach, NULL);
    if (carrier != NULL && carrier != ink && !carrier->stroke->decor) {
        *at = lamp->at;
        return carrier;
    }
    *at = ink != NULL ? firm_hold(ink, *at) : *at;
    return ink;
}

static RopeEnd rope_end(const Plan *plan, Vec2 at, double reach)
{
    const Lamp *lamp = pick_lamp(plan->frame, at, greater(reach, BULB_RADIUS));
    if (lamp != NULL && lamp->on == NO_ID && !plan_protects(plan, lamp->drawn) &&
        body_at(plan->frame, lamp->at, DOT_ROOM, NULL) == NULL) {
        return (RopeEnd){.at = lamp->at, .lamp = lamp};
    }
    const FrameStroke *ink = placement_rope_hold(plan->frame, &at, reach);
    return (RopeEnd){.at = at, .ink = ink};
}

static bool swings(RopeEnd end)
{
    return end.ink != NULL && !end.ink->stroke->fixed;
}

/* Which end, 0 or 1, needs a dot; or -1. */
static int dotted_end(const RopeEnd ends[2])
{
    if (swings(ends[0]) || swings(ends[1]) || (ends[0].ink != NULL && ends[1].ink != NULL)) {
        return -1;
    }
    const bool lamp_at_start = ends[0].lamp != NULL && ends[1].lamp == NULL;
    return ends[1].ink != NULL || lamp_at_start ? 0 : 1;
}

static Id add_dot(Plan *plan, RopeEnd end)
{
    Stroke dot = stroke_default();
    dot.points = ARENA_COPY(plan->arena, &end.at, 1);
    dot.point_count = 1;
    dot.width = DOT_WIDTH;
    const Id id = plan_stroke(plan, dot);
    if (end.lamp != NULL) {
        Lamp lamp = *end.lamp;
        lamp.on = id;
        ARENA_PUSH(plan->arena, plan->placement.edit.put.lamps, lamp);
    }
    return id;
}

/* `ids` are the strokes at the path's start and end. The background can only be `b`. */
static void add_rope(Plan *plan, Vec2Array path, const Id ids[2])
{
    const bool backwards = ids[0] == NO_ID;
    Vec2 *points = ARENA_TAKE(plan->arena, Vec2, path.count);
    for (size_t i = 0; i < path.count; i++) {
        points[i] = path.items[backwards ? path.count - 1 - i : i];
    }
    plan_joint(plan, (Joint){.kind = JOINT_ROPE,
                             .a = ids[backwards],
                             .b = ids[!backwards],
                             .anchor_a = points[0],
                             .anchor_b = points[path.count - 1],
                             .length = polyline_length(points, path.count),
                             .path = points,
                             .path_count = path.count});
}

/* Ties as much of `drawn` as `length`. Returns the ink that this lacks, and then adds nothing. */
static double try_rope(Plan *plan, Vec2Array drawn, double length, double reach)
{
    const Vec2Array path = ink_cut_short(plan->arena, drawn, length);
    const RopeEnd ends[2] = {rope_end(plan, path.items[0], reach),
                             rope_end(plan, path.items[path.count - 1], reach)};
    path.items[0] = ends[0].at;
    path.items[path.count - 1] = ends[1].at;
    const double tied = polyline_length(path.items, path.count);
    const int dotted = dotted_end(ends);
    const double lacking = tied + (dotted >= 0 ? DOT_WIDTH : 0) - plan->ink_left;
    if (lacking > 0) {
        return lacking;
    }
    if (tied >= SHORTEST_ROPE && (ends[0].ink == NULL || ends[0].ink != ends[1].ink)) {
        Id ids[2];
        for (int i = 0; i < 2; i++) {
            const Id ink = ends[i].ink != NULL ? ends[i].ink->id : NO_ID;
            ids[i] = i == dotted ? add_dot(plan, ends[i]) : ink;
        }
        add_rope(plan, path, ids);
    }
    return 0;
}

void plan_rope(Plan *plan, const Vec2 *path, size_t count, double reach)
{
    const Vec2Array drawn = {ARENA_COPY(plan->arena, path, count), count, count};
    /* Shortening moves the end, which may then be tied to something else and cost more. */
    for (double length = polyline_length(path, count) + 1; length > SHORTEST_ROPE;) {
        const double lacking = try_rope(plan, drawn, length, reach);
        if (lacking == 0) {
            break;
        }
        plan->placement.out_of_ink = true;
        length -= lacking + 1;
    }
}

Placement placement_of_rope(Arena *arena, World *world, const Vec2 *path, size_t count,
                            double reach)
{
    Plan plan = plan_begin(arena, world);
    plan_rope(&plan, path, count, reach);
    ARRAY_EACH (Joint, rope, plan.placement.edit.put.joints) {
        plan_winding(&plan, rope);
    }
    return plan_end(&plan);
}

Placement placement_of_lamp(Arena *arena, World *world, const Lamp *lamp, double reach)
{
    Plan plan = plan_begin(arena, world);
    Lamp placed = *lamp;
    const Lamp *old = ARRAY_FIND_ID(plan.frame->items.lamps, lamp->id);
    if (old != NULL && plan_protects(&plan, old->drawn)) {
        placed.on = old->on;
    } else {
        /* A lamp shines through its carrier, which a puzzle's walls must not allow. */
        const FrameStroke *ink = body_at(plan.frame, lamp->at, reach, NULL);
        const bool wall =
            ink != NULL && ink->stroke->fixed && plan_protects(&plan, ink->stroke->drawn);
        placed.on = ink != NULL && !wall ? ink->id : NO_ID;
        placed.at = placed.on != NO_ID ? firm_hold(ink, lamp->at) : lamp->at;
    }
    if (placed.id == NO_ID) {
        placed.id = plan.next_id;
    }
    ARENA_PUSH(arena, plan.placement.edit.put.lamps, placed);
    return plan_end(&plan);
}
