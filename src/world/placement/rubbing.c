#include "world/placement/rubbing.h"

#include "base/segment.h"
#include "ink/cut.h"
#include "scene/ranges.h"
#include "scene/rules.h"
#include "world/live_set.h"
#include "world/pick.h"
#include "world/placement/plan.h"

/* A piece whose line is shorter than this, in px, is dust. */
static const double SMALLEST_PIECE = 3;

/* Ink that sinks no deeper than this merely touches. */
static const double TOUCHING = 0.1;

typedef struct {
    Id id, parent;
    Color color;
    InkShape *shape;
} Piece;

typedef struct {
    Plan plan;
    PosedShape eraser;
    ARRAY(Piece) pieces;
} Rubbing;

static Vec2Array line_of(Arena *arena, const FrameStroke *placed)
{
    const Stroke *stroke = placed->stroke;
    Vec2Array line = {0};
    for (size_t i = 0; i < stroke->point_count + stroke->filled; i++) {
        ARENA_PUSH(arena, line,
                   transform_apply(placed->transform, stroke->points[i % stroke->point_count]));
    }
    return line;
}

/* It goes on as that part of its parent did, and a restart takes it to its parent's home. */
static Stroke piece_of(const Plan *plan, const FrameStroke *parent, Vec2Array line,
                       const InkShape *shape)
{
    const Motion *motion = &parent->motion;
    const Motion home = live_home_motion(parent->stroke);
    const Vec2 arm =
        vec2_sub(shape->centroid, transform_apply(parent->transform, parent->shape->centroid));
    Stroke piece = *parent->stroke;
    piece.points = line.items;
    piece.point_count = line.count;
    piece.home = pose_then(pose_inverse(motion->pose), home.pose);
    piece.asleep = false;
    if (piece.mass > 0 && parent->shape->area > 0) {
        piece.mass =
            clamp(piece.mass * shape->area / parent->shape->area, LEAST_MASS, GREATEST_MASS);
    }
    /* All that is added to a puzzle is at rest. */
    const bool moves = !puzzle_rules_apply(plan->frame->settings) && !motion->asleep;
    piece.velocity = vec2_along(motion->velocity, vec2_perpendicular(arm), radians(motion->spin));
    piece.velocity = moves ? piece.velocity : vec2(0, 0);
    piece.spin = moves ? motion->spin : 0;
    piece.has_home_motion = piece.spin != 0 || !vec2_equal(piece.velocity, vec2(0, 0));
    piece.home_motion = (HomeMotion){0};
    return piece;
}

/* The first of them keeps its name. */
static void replace_with(Rubbing *rubbing, const FrameStroke *parent, const Vec2Array *lines,
                         size_t count)
{
    Plan *plan = &rubbing->plan;
    const Stroke *stroke = parent->stroke;
    ARENA_PUSH(plan->arena, plan->placement.edit.erase, parent->id);
    const char *name = stroke->name;
    for (const Vec2Array *left = lines; count > 0; left++, count--) {
        InkShape *shape = ink_shape_create(left->items, left->count, stroke->width, stroke->filled);
        Stroke piece = piece_of(plan, parent, *left, shape);
        piece.id = plan->next_id++;
        piece.name = name;
        name = NULL;
        ARENA_PUSH(plan->arena, plan->placement.edit.put.strokes, piece);
        ARENA_PUSH(plan->arena, rubbing->pieces, (Piece){piece.id, parent->id, piece.color, shape});
    }
}

static void rub_stroke(Rubbing *rubbing, const FrameStroke *parent)
{
    Plan *plan = &rubbing->plan;
    const Stroke *stroke = parent->stroke;
    const Vec2Array line = line_of(plan->arena, parent);
    const PosedShapeArray eraser = {&rubbing->eraser, 1, 1};
    Cut cut = ink_cut_line(plan->arena, line, eraser, stroke->width / 2);
    if (stroke->filled && cut.pieces.count > 0) {
        cut = ink_cut_fill(plan->arena, line, eraser, stroke->width / 2);
        if (cut.pieces.count == 0) {
            return;
        }
    }
    size_t kept = 0;
    ARRAY_EACH (const Vec2Array, left, cut.pieces) {
        if (polyline_length(left->items, left->count) >= SMALLEST_PIECE) {
            cut.pieces.items[kept++] = *left;
        }
    }
    replace_with(rubbing, parent, cut.pieces.items, kept);
}

static bool is_welded(const Frame *frame, Id stroke)
{
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        if (joint->kind == JOINT_WELD && (joint->a == stroke || joint->b == stroke)) {
            return true;
        }
    }
    return false;
}

/* Pieces are new, and so are drawn last. A detail of a drawing that one of them would hide is made
 * anew after it. */
static void keep_on_top(Rubbing *rubbing, const FrameStroke *stroke)
{
    bool hidden = false;
    ARRAY_EACH (const Piece, piece, rubbing->pieces) {
        hidden = hidden ||
                 (piece->color != stroke->stroke->color &&
                  ink_overlaps(ink_unmoved(piece->shape), frame_stroke_shape(stroke), TOUCHING));
    }
    if (hidden && is_welded(rubbing->plan.frame, stroke->id)) {
        Vec2Array line = line_of(rubbing->plan.arena, stroke);
        line.count = stroke->stroke->point_count;
        replace_with(rubbing, stroke, &line, 1);
    }
}

/* The piece that takes over a point of `parent`, or NO_ID if the ink there has been rubbed out. */
static Id heir_at(const Rubbing *rubbing, const FrameStroke *parent, Vec2 at)
{
    Id heir = NO_ID;
    double least = INFINITY;
    ARRAY_EACH (const Piece, piece, rubbing->pieces) {
        const double distance =
            piece->parent == parent->id ? ink_distance(piece->shape, at) : least;
        if (distance < least) {
            heir = piece->id;
            least = distance;
        }
    }
    /* A wheel's hub is far from its ink, and stays with whatever is left of the rim. */
    const bool was_on_ink = pick_stroke_distance(parent, at, TOUCHING) <= TOUCHING;
    return was_on_ink && least > SMALLEST_PIECE ? NO_ID : heir;
}

/* Returns whether all that held the item still does. */
static bool hand_down(const Rubbing *rubbing, ItemKind kind, void *item)
{
    const Plan *plan = &rubbing->plan;
    ANCHORS_EACH (anchor, kind) {
        const Id held_by = anchor_stroke(anchor, item);
        if (ids_hold(&plan->placement.edit.erase, held_by)) {
            const Id heir = heir_at(rubbing, ARRAY_FIND_ID(plan->frame->strokes, held_by),
                                    *anchor_point(anchor, item));
            if (heir == NO_ID) {
                return false;
            }
            *ITEM_MEMBER(Id, item, anchor->stroke) = heir;
        }
    }
    return true;
}

static void hand_all_down(Rubbing *rubbing)
{
    Plan *plan = &rubbing->plan;
    Edit *edit = &plan->placement.edit;
    const Items held = items_select(plan->arena, &plan->frame->items, item_goes_with, &edit->erase);
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, &held, kind) {
            if (hand_down(rubbing, kind, item)) {
                *(Id *)item = plan->next_id++;
                items_push(plan->arena, &edit->put, kind, item);
            }
        }
    }
}

/* Pieces of one scribble that still cross each other stay one body. */
static void weld_crossings(Rubbing *rubbing)
{
    Plan *plan = &rubbing->plan;
    ARRAY_EACH (const Piece, piece, rubbing->pieces) {
        const Stroke *stroke = ARRAY_FIND_ID(plan->placement.edit.put.strokes, piece->id);
        for (const Piece *other = piece + 1;
             other < rubbing->pieces.items + rubbing->pieces.count &&
             other->parent == piece->parent && !stroke->fixed && !stroke->decor;
             other++) {
            Vec2 at;
            if (ink_meeting(ink_unmoved(piece->shape), ink_unmoved(other->shape), TOUCHING, &at)) {
                plan_joint(plan, joint_at(JOINT_WELD, other->id, piece->id, at));
            }
        }
    }
}

typedef struct {
    Id id;
    PosedShape shape;
} Part;

typedef ARRAY(Part) Parts;

/* What is left of a stroke: its pieces, or itself. */
static Parts parts_of(const Rubbing *rubbing, Id id)
{
    const Plan *plan = &rubbing->plan;
    Parts parts = {0};
    const FrameStroke *whole = ARRAY_FIND_ID(plan->frame->strokes, id);
    if (whole != NULL && !ids_hold(&plan->placement.edit.erase, id)) {
        ARENA_PUSH(plan->arena, parts, (Part){id, frame_stroke_shape(whole)});
    }
    ARRAY_EACH (const Piece, piece, rubbing->pieces) {
        if (piece->parent == id) {
            ARENA_PUSH(plan->arena, parts, (Part){piece->id, ink_unmoved(piece->shape)});
        }
    }
    return parts;
}

static bool plan_joins(const Plan *plan, Id a, Id b)
{
    ARRAY_EACH (const Joint, joint, plan->placement.edit.put.joints) {
        if (JOINT_KINDS[joint->kind].rigid &&
            ((joint->a == a && joint->b == b) || (joint->a == b && joint->b == a))) {
            return true;
        }
    }
    return false;
}

/* What is left of two welded strokes stays welded wherever it still overlaps. Otherwise the one
 * would be thrust out of the other. */
static void renew_weld(Rubbing *rubbing, const Joint *weld)
{
    Plan *plan = &rubbing->plan;
    const Parts firsts = parts_of(rubbing, weld->a);
    const Parts seconds = parts_of(rubbing, weld->b);
    ARRAY_EACH (const Part, a, firsts) {
        ARRAY_EACH (const Part, b, seconds) {
            Vec2 at;
            if (!plan_joins(plan, a->id, b->id) && ink_meeting(a->shape, b->shape, TOUCHING, &at)) {
                Joint renewed = joint_at(JOINT_WELD, a->id, b->id, at);
                renewed.bare = weld->bare;
                plan_joint(plan, renewed);
            }
        }
    }
}

Placement placement_of_rubbing(Arena *arena, World *world, Vec2Array path, double radius)
{
    InkShape *eraser = ink_shape_create_line(path.items, path.count, 2 * radius, false);
    Rubbing rubbing = {.plan = plan_begin(arena, world), .eraser = ink_unmoved(eraser)};
    ARRAY_EACH (const FrameStroke, stroke, rubbing.plan.frame->strokes) {
        if (plan_protects(&rubbing.plan, stroke->stroke->drawn)) {
            continue;
        }
        if (ink_overlaps(rubbing.eraser, frame_stroke_shape(stroke), TOUCHING)) {
            rub_stroke(&rubbing, stroke);
        } else {
            keep_on_top(&rubbing, stroke);
        }
    }
    hand_all_down(&rubbing);
    ARRAY_EACH (const Joint, joint, rubbing.plan.frame->items.joints) {
        if (joint->kind == JOINT_WELD &&
            item_goes_with(ITEM_JOINT, joint, &rubbing.plan.placement.edit.erase)) {
            renew_weld(&rubbing, joint);
        }
    }
    weld_crossings(&rubbing);
    ARRAY_EACH (const Piece, piece, rubbing.pieces) {
        ink_shape_destroy(piece->shape);
    }
    ink_shape_destroy(eraser);
    return plan_end(&rubbing.plan);
}
