#include "world/placement/hinges.h"

#include "ink/wheel.h"
#include "scene/hinges.h"
#include "world/fittings.h"
#include "world/pick.h"

/* A wheel is around a pin that is within this share of its radius from its hub. */
static const double AROUND_SHARE = 0.5;

/* No hand centres a wheel, so it is moved by up to this share. One drawn further off is a cam. */
static const double CENTERING_SHARE = 0.3;

/* A hinged end that is trimmed by other ink keeps its hinge across this many widths. */
static const double TRIMMED_WIDTHS = 4;

/* Where ends are hinged, a pin between two strokes is such an end, and takes no more ink. */
static bool takes_ink(const Frame *frame, const Joint *joint)
{
    return joint->kind == JOINT_PIN && (joint->b == NO_ID || frame->settings->hinge_reach <= 0);
}

/* The pin nearest to the wheel's hub, within `share` of its radius, or NULL. */
static const Joint *pin_at_hub(const Frame *frame, Wheel wheel, double share)
{
    const Joint *nearest = NULL;
    double reach = share * wheel.radius;
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        if (takes_ink(frame, joint) && vec2_distance(joint->anchor_a, wheel.hub) < reach) {
            nearest = joint;
            reach = vec2_distance(joint->anchor_a, wheel.hub);
        }
    }
    return nearest;
}

Vec2 hinges_centering(const Plan *plan, const InkShape *shape)
{
    const Wheel wheel = ink_wheel(shape);
    const Joint *pin = pin_at_hub(plan->frame, wheel, CENTERING_SHARE);
    return pin != NULL ? vec2_sub(pin->anchor_a, wheel.hub) : vec2(0, 0);
}

static void add_hinge(const Plan *plan, HingeArray *hinges, Hinge hinge)
{
    ARRAY_EACH (Hinge, other, *hinges) {
        if (other->partner == hinge.partner &&
            vec2_distance(other->joint.anchor_a, hinge.joint.anchor_a) < PIN_RING_RADIUS) {
            return;
        }
    }
    ARENA_PUSH(plan->arena, *hinges, hinge);
}

/* The new stroke takes the background's place on a lone pin, and is what its motor then turns. A
 * puzzle's own pin stays as it is, and lends its motor only if that has nothing else to turn. */
static Joint take_lone_pin(const Plan *plan, const Joint *pin, const Stroke *held, bool fixed)
{
    Joint joint = *pin;
    joint.a = fixed ? held->id : NO_ID;
    joint.b = fixed ? NO_ID : held->id;
    if (plan_protects(plan, pin->drawn)) {
        joint.id = NO_ID;
        joint.name = NULL;
        joint.motorized = pin->motorized && held->fixed;
    }
    return joint;
}

/* A pin between two strokes belongs to `b`, the one that the other turns on. It holds the new
 * stroke to `a` as well only if it goes through a's ink, so that a spoke is welded to its rim. */
static void add_at_pin(const Plan *plan, HingeArray *hinges, const Joint *pin, bool fixed,
                       double reach)
{
    const FrameStroke *a = ARRAY_FIND_ID(plan->frame->strokes, pin->a);
    const FrameStroke *b = ARRAY_FIND_ID(plan->frame->strokes, pin->b);
    if (b == NULL) {
        if (!fixed || !a->stroke->fixed) {
            add_hinge(plan, hinges,
                      (Hinge){take_lone_pin(plan, pin, a->stroke, fixed), a, reach, NULL});
        }
        return;
    }
    const bool through_a =
        pick_stroke_distance(a, pin->anchor_a, PIN_RING_RADIUS) <= PIN_RING_RADIUS;
    const FrameStroke *partners[] = {b, through_a ? a : NULL};
    for (size_t i = 0; i < COUNT_OF(partners); i++) {
        if (partners[i] != NULL && (!fixed || !partners[i]->stroke->fixed)) {
            const Joint joint = joint_at(JOINT_PIN, NO_ID, partners[i]->id, pin->anchor_a);
            add_hinge(plan, hinges, (Hinge){joint, partners[i], reach, NULL});
        }
    }
}

/* Fixed strokes need no joint between them, so a pin at the top of a trestle names only one leg. It
 * holds loose ink to the others as well, which would otherwise cut it. */
static void add_at_trestle(const Plan *plan, HingeArray *hinges, const Joint *pin, double reach)
{
    if (!settings_offer(plan->frame->settings, OFFER_PIN)) {
        return;
    }
    ARRAY_EACH (const FrameStroke, leg, plan->frame->strokes) {
        const Stroke *stroke = leg->stroke;
        if (stroke->fixed && !stroke->filled && !stroke->decor && stroke->id != pin->a &&
            !plan_protects(plan, stroke->drawn) &&
            pick_stroke_distance(leg, pin->anchor_a, PIN_RING_RADIUS) <= PIN_RING_RADIUS) {
            const Joint joint = joint_at(JOINT_PIN, NO_ID, leg->id, pin->anchor_a);
            add_hinge(plan, hinges, (Hinge){joint, leg, reach, NULL});
        }
    }
}

static bool turns_around(const FrameStroke *stroke, Vec2 pin)
{
    if (stroke == NULL || stroke->stroke->fixed) {
        return false;
    }
    const Wheel wheel = ink_wheel(stroke->shape);
    return vec2_distance(transform_apply(stroke->transform, wheel.hub), pin) <
           AROUND_SHARE * wheel.radius;
}

/* A wheel around a pin that already has one shares its axle: the two are welded at the hub, and the
 * pin stays as it is. A puzzle's own wheel takes no weld. False if there is none to share with. */
static bool share_axle(const Plan *plan, HingeArray *hinges, const Joint *pin)
{
    const FrameStroke *ends[] = {ARRAY_FIND_ID(plan->frame->strokes, pin->a),
                                 ARRAY_FIND_ID(plan->frame->strokes, pin->b)};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (turns_around(ends[i], pin->anchor_a) && !plan_protects(plan, ends[i]->stroke->drawn)) {
            add_hinge(plan, hinges,
                      (Hinge){joint_at(JOINT_WELD, NO_ID, ends[i]->id, pin->anchor_a), ends[i],
                              INFINITY, ends[1 - i]});
            return true;
        }
    }
    return false;
}

static void add_at_ends(const Plan *plan, HingeArray *hinges, Stroke fresh, const InkShape *shape)
{
    const double reach = plan->frame->settings->hinge_reach;
    ARRAY(PosedStroke) near = {0};
    ARRAY_EACH (const FrameStroke, other, plan->frame->strokes) {
        if (box_overlaps(box_grow(shape->bounds, reach),
                         box_placed(other->shape->bounds, other->transform))) {
            ARENA_PUSH(plan->arena, near, (PosedStroke){other->stroke, other->motion.pose});
        }
    }
    fresh.id = plan->next_id;
    const JointArray pins =
        hinges_for_stroke(plan->arena, plan->document, &fresh, near.items, near.count);
    ARRAY_EACH (Joint, pin, pins) {
        const bool own_end = pin->a == fresh.id;
        const FrameStroke *partner = ARRAY_FIND_ID(plan->frame->strokes, own_end ? pin->b : pin->a);
        *(own_end ? &pin->a : &pin->b) = NO_ID;
        add_hinge(plan, hinges, (Hinge){*pin, partner, reach + TRIMMED_WIDTHS * fresh.width, NULL});
    }
}

HingeArray hinges_of_new_stroke(const Plan *plan, const Stroke *stroke, const InkShape *shape)
{
    HingeArray hinges = {0};
    const Joint *circled = pin_at_hub(plan->frame, ink_wheel(shape), AROUND_SHARE);
    const Box near = box_grow(shape->bounds, PIN_RING_RADIUS);
    ARRAY_EACH (const Joint, joint, plan->frame->items.joints) {
        if (!takes_ink(plan->frame, joint) || !box_contains(near, joint->anchor_a)) {
            continue;
        }
        if (joint == circled && !stroke->fixed && share_axle(plan, &hinges, joint)) {
            continue;
        }
        const bool within = joint == circled || ink_fills(shape, joint->anchor_a);
        if (within || ink_distance(shape, joint->anchor_a) <= PIN_RING_RADIUS) {
            const double reach = within ? INFINITY : shape->half_width + 2 * PIN_RING_RADIUS;
            add_at_pin(plan, &hinges, joint, stroke->fixed, reach);
            if (!stroke->fixed) {
                add_at_trestle(plan, &hinges, joint, reach);
            }
        }
    }
    if (plan->frame->settings->hinge_reach > 0) {
        add_at_ends(plan, &hinges, *stroke, shape);
    }
    return hinges;
}

const bool *hinges_spare(const Plan *plan, HingeArray hinges)
{
    const FrameStrokeArray strokes = plan->frame->strokes;
    bool *spared = ARENA_NEW(plan->arena, bool, strokes.count);
    ARRAY_EACH (const Hinge, hinge, hinges) {
        spared[hinge->partner - strokes.items] = true;
        if (hinge->bearing != NULL) {
            spared[hinge->bearing - strokes.items] = true;
        }
    }
    for (bool spreading = hinges.count > 0; spreading;) {
        spreading = false;
        ARRAY_EACH (const Joint, joint, plan->frame->items.joints) {
            const FrameStroke *a = ARRAY_FIND_ID(strokes, joint->a);
            const FrameStroke *b = ARRAY_FIND_ID(strokes, joint->b);
            if (joint->kind == JOINT_WELD && b != NULL && !a->stroke->fixed && !b->stroke->fixed &&
                spared[a - strokes.items] != spared[b - strokes.items]) {
                spared[a - strokes.items] = spared[b - strokes.items] = spreading = true;
            }
        }
    }
    return spared;
}
