#include "world/placement/cuts.h"

#include "base/segment.h"
#include "scene/rules.h"
#include "world/pick.h"

/* An end that was cut, or drawn to meet fixed ink, is no further from it than this. */
static const double WIDEST_GAP = 2;

/* Enough for a plank that was drawn a little below the tip of a trestle. */
static const double LONGEST_CUT = 60;

typedef struct {
    const FrameStroke *stroke; /* or NULL, for none */
    Vec2 at;
} End;

static const FrameStroke *post_at(const Plan *plan, Vec2 at, double reach)
{
    const FrameStroke *nearest = NULL;
    ARRAY_EACH (const FrameStroke, placed, plan->frame->strokes) {
        const Stroke *stroke = placed->stroke;
        const double distance = pick_stroke_distance(placed, at, reach);
        if (distance <= reach && stroke->fixed && !stroke->decor &&
            !plan_protects(plan, stroke->drawn)) {
            nearest = placed;
            reach = distance;
        }
    }
    return nearest;
}

static bool is_loose_line(const Plan *plan, const Stroke *stroke)
{
    return !stroke->fixed && !stroke->decor && !stroke->filled &&
           !plan_protects(plan, stroke->drawn) &&
           !vec2_equal(stroke->points[0], stroke->points[stroke->point_count - 1]);
}

/* The end nearest to `at` among those that stop at the post, other than `except`. */
static End end_near(const Plan *plan, const FrameStroke *post, Vec2 at, End except)
{
    End nearest = {0};
    double least = LONGEST_CUT;
    ARRAY_EACH (const FrameStroke, placed, plan->frame->strokes) {
        const Stroke *stroke = placed->stroke;
        for (int last = 0; last < 2 && is_loose_line(plan, stroke); last++) {
            const Vec2 end = transform_apply(placed->transform,
                                             stroke->points[last ? stroke->point_count - 1 : 0]);
            const double room = stroke->width / 2 + WIDEST_GAP;
            if (vec2_distance(end, at) < least &&
                (placed != except.stroke || !vec2_equal(end, except.at)) &&
                pick_stroke_distance(post, end, room) <= room) {
                nearest = (End){placed, end};
                least = vec2_distance(end, at);
            }
        }
    }
    return nearest;
}

/* Whether ink between the ends would go through the post, and through nothing else. */
static bool spans_only(const Plan *plan, const Stroke *bridge, const FrameStroke *post,
                       const End ends[2])
{
    InkShape *shape = ink_shape_create_line(bridge->points, 2, bridge->width, false);
    const PosedShape ink = ink_unmoved(shape);
    bool clear = ink_overlaps(ink, frame_stroke_shape(post), bridge->width / 4);
    ARRAY_EACH (const FrameStroke, other, plan->frame->strokes) {
        clear = clear && (other == post || other == ends[0].stroke || other == ends[1].stroke ||
                          other->stroke->decor || !ink_overlaps(ink, frame_stroke_shape(other), 0));
    }
    ink_shape_destroy(shape);
    return clear;
}

/* The gap is bridged by new ink, so that the two sides keep their joints and lamps. A no-draw zone
 * may be what parted them, so a scene with zones gets no bridges. */
static bool mend(Plan *plan, const FrameStroke *post, const End ends[2], Vec2 at, double reach)
{
    const Vec2 line[] = {ends[0].at, ends[1].at};
    const Stroke *side = ends[0].stroke->stroke;
    Stroke bridge = stroke_default();
    bridge.points = ARENA_COPY(plan->arena, line, 2);
    bridge.point_count = 2;
    bridge.width = side->width;
    bridge.color = side->color;
    bridge.material = side->material;
    bridge.friction = side->friction;
    bridge.bounce = side->bounce;
    if (ends[1].stroke->stroke->width != side->width || plan->frame->items.zones.count > 0 ||
        segment_distance(line[0], line[1], at) > reach + side->width / 2 ||
        rules_stroke_cost(&bridge) > plan->ink_left || !spans_only(plan, &bridge, post, ends)) {
        return false;
    }
    const Id id = plan_stroke(plan, bridge);
    for (int i = 0; i < 2; i++) {
        plan_joint(plan, joint_at(JOINT_WELD, id, ends[i].stroke->id, line[i]));
    }
    plan_joint(plan, joint_at(JOINT_PIN, id, post->id, vec2_lerp(line[0], line[1], 0.5)));
    return true;
}

bool cuts_pin(Plan *plan, Vec2 at, double reach)
{
    const FrameStroke *post = post_at(plan, at, reach);
    const End first = post != NULL ? end_near(plan, post, at, (End){0}) : (End){0};
    if (first.stroke == NULL) {
        return false;
    }
    const End ends[] = {first, end_near(plan, post, at, first)};
    if (ends[1].stroke != NULL && mend(plan, post, ends, at, reach)) {
        return true;
    }
    /* Hinged to the ground, a stick would sink through it. */
    if (post->stroke->filled || vec2_distance(first.at, at) > reach + first.stroke->stroke->width) {
        return false;
    }
    plan_joint(plan, joint_at(JOINT_PIN, first.stroke->id, post->id, first.at));
    return true;
}
