/* Placing a stroke: find its hinges, cut it around what it may not join, and weld the pieces to
 * whatever they still cross. */
#include "base/segment.h"
#include "ink/cut.h"
#include "ink/wheel.h"
#include "scene/rules.h"
#include "world/placement/hinges.h"

/* Ink that sinks no deeper than this merely touches: resting bodies sink further. */
static const double TOUCHING = 0.1;

/* A stroke that grazes an obstacle is moved clear rather than cut, by no more than this or its own
 * half width. A wheel drawn on the ground then stays whole. A dot, of which a cut would leave
 * nothing, may go its whole half width: never far enough to come out beyond a wall. */
static const double LONGEST_NUDGE = 5;
enum { NUDGE_STEPS = 5, NUDGE_DIRECTIONS = 8 };

/* A wheel on a pin cannot move, so it shrinks clear instead, by steps of this share. */
static const double SHRINK_STEP = 0.02;
enum { SHRINK_STEPS = 8 };

/* A line that runs out of ink leaves about this much, in px: too little for any stroke. */
static const double SPARE_INK = 1;

/* A part of the stroke, with the hinges that fall to it. */
typedef struct {
    Vec2Array line;
    HingeArray hinges;
} Fragment;

typedef ARRAY(Fragment) FragmentArray;

typedef struct {
    Plan plan;
    Stroke pen; /* the stroke as it was drawn */
    PosedShapeArray zones;
    ARRAY(InkShape *) shapes; /* all that were made for this plan */
    const Vec2 *latest_line;  /* an uncut stroke's shape is asked for at every stage */
    const InkShape *latest;
    bool overspent; /* a part was left out for want of ink */
} Draft;

static const InkShape *shape_of(Draft *draft, const Vec2 *points, size_t count, double width,
                                bool filled)
{
    InkShape *shape = ink_shape_create_line(points, count, width, filled);
    ARENA_PUSH(draft->plan.arena, draft->shapes, shape);
    return shape;
}

static PosedShape ink_of(Draft *draft, Vec2Array line)
{
    if (line.items != draft->latest_line) {
        draft->latest_line = line.items;
        draft->latest =
            shape_of(draft, line.items, line.count, draft->pen.width, draft->pen.filled);
    }
    return ink_unmoved(draft->latest);
}

static Vec2Array shifted(Arena *arena, Vec2Array line, Vec2 shift)
{
    line.items = ARENA_COPY(arena, line.items, line.count);
    line.capacity = line.count;
    ARRAY_EACH (Vec2, point, line) {
        *point = vec2_add(*point, shift);
    }
    return line;
}

static void gather_zones(Draft *draft)
{
    ARRAY_EACH (const Zone, zone, draft->plan.frame->items.zones) {
        const BoxCorners corners = box_corners(rules_zone_box(draft->plan.frame->settings, zone));
        const InkShape *shape = shape_of(draft, corners.points, COUNT_OF(corners.points), 0, true);
        ARENA_PUSH(draft->plan.arena, draft->zones, ink_unmoved(shape));
    }
}

typedef enum { MEETING_PASSES, MEETING_WELDS, MEETING_CUTS } Meeting;

/* What happens where the pen crosses a stroke that it is not hinged to. Fixed ink passes through
 * fixed ink: neither can tangle, and a cut would leave a chink for the light. */
static Meeting meeting_with(const Draft *draft, const Stroke *other)
{
    if (other->decor) {
        return MEETING_PASSES;
    }
    if (plan_protects(&draft->plan, other->drawn)) {
        return MEETING_CUTS;
    }
    if (other->fixed) {
        return draft->pen.fixed ? MEETING_PASSES : MEETING_CUTS;
    }
    return draft->plan.frame->settings->hinge_reach > 0 ? MEETING_CUTS : MEETING_WELDS;
}

/* What must be cut around, among the things that `ink` comes within `margin` of. */
static PosedShapeArray obstacles_near(const Draft *draft, PosedShape ink, HingeArray hinges,
                                      double margin)
{
    const FrameStrokeArray strokes = draft->plan.frame->strokes;
    const bool *spared = hinges_spare(&draft->plan, hinges);
    PosedShapeArray near = {0};
    for (size_t i = 0; i < strokes.count; i++) {
        const FrameStroke *other = &strokes.items[i];
        if (!spared[i] && meeting_with(draft, other->stroke) == MEETING_CUTS &&
            ink_overlaps(ink, frame_stroke_shape(other), -margin)) {
            ARENA_PUSH(draft->plan.arena, near, frame_stroke_shape(other));
        }
    }
    ARRAY_EACH (const PosedShape, zone, draft->zones) {
        if (ink_overlaps(ink, *zone, -margin)) {
            ARENA_PUSH(draft->plan.arena, near, *zone);
        }
    }
    return near;
}

static Cut cut_around(const Draft *draft, Vec2Array line, PosedShapeArray obstacles)
{
    const double clearance = draft->pen.width / 2 + PLAN_CLEARANCE;
    return draft->pen.filled ? ink_cut_fill(draft->plan.arena, line, obstacles, clearance)
                             : ink_cut_line(draft->plan.arena, line, obstacles, clearance);
}

/* Whether a cut does no more than shorten an open line a little. */
static bool only_trims(const Draft *draft, Vec2Array line, Cut cut)
{
    if (cut.pieces.count != 1 || vec2_equal(line.items[0], line.items[line.count - 1])) {
        return false;
    }
    const Vec2Array piece = cut.pieces.items[0];
    return polyline_length(line.items, line.count) - polyline_length(piece.items, piece.count) <
           draft->pen.width;
}

static bool is_clear_of(PosedShape ink, PosedShapeArray obstacles)
{
    ARRAY_EACH (const PosedShape, obstacle, obstacles) {
        if (ink_overlaps(ink, *obstacle, 0)) {
            return false;
        }
    }
    return true;
}

/* Moves the line a little, if that takes it clear of all obstacles. */
static bool nudge_clear(const Draft *draft, PosedShape ink, Vec2Array *line)
{
    const bool is_dot = ink.shape->line_count == 1;
    const double longest = lesser(is_dot ? INFINITY : LONGEST_NUDGE, ink.shape->half_width);
    const PosedShapeArray near = obstacles_near(draft, ink, (HingeArray){0}, longest);
    for (int step = 1; step <= NUDGE_STEPS; step++) {
        for (int turn = 0; turn < NUDGE_DIRECTIONS; turn++) {
            const Vec2 direction = vec2_from_degrees(360.0 * turn / NUDGE_DIRECTIONS);
            ink.place.offset = vec2_scale(direction, longest * step / NUDGE_STEPS);
            if (is_clear_of(ink, near)) {
                *line = shifted(draft->plan.arena, *line, ink.place.offset);
                return true;
            }
        }
    }
    return false;
}

/* Makes a wheel a little smaller, if that takes it clear of the obstacles. */
static bool shrink_clear(Draft *draft, PosedShape ink, Fragment *fragment)
{
    const Wheel wheel = ink_wheel(ink.shape);
    for (int step = 1; step <= SHRINK_STEPS && wheel.radius > 0; step++) {
        const Vec2Array line = shifted(draft->plan.arena, fragment->line, vec2(0, 0));
        ARRAY_EACH (Vec2, point, line) {
            *point = vec2_lerp(*point, wheel.hub, step * SHRINK_STEP);
        }
        if (obstacles_near(draft, ink_of(draft, line), fragment->hinges, 0).count == 0) {
            fragment->line = line;
            return true;
        }
    }
    return false;
}

/* Tries to keep whole a part that only grazes something. */
static bool dodge(Draft *draft, PosedShape ink, Fragment *fragment)
{
    if (fragment->hinges.count == 0) {
        return nudge_clear(draft, ink, &fragment->line);
    }
    ARRAY_EACH (const Hinge, hinge, fragment->hinges) {
        if (hinge->reach < INFINITY) {
            return false;
        }
    }
    return shrink_clear(draft, ink, fragment);
}

static bool is_crumb(const Draft *draft, Vec2Array piece)
{
    const double size = greater(draft->pen.width, LONGEST_NUDGE);
    return draft->pen.filled ? polygon_area(piece.items, piece.count) < size * size / 2
                             : polyline_length(piece.items, piece.count) < size;
}

/* The pieces worth keeping, with each hinge given to the nearest that is in its reach. */
static FragmentArray share_out(Draft *draft, Cut cut, HingeArray hinges)
{
    Arena *arena = draft->plan.arena;
    FragmentArray fragments = {0};
    PosedShapeArray inks = {0};
    ARRAY_EACH (const Vec2Array, piece, cut.pieces) {
        if (!is_crumb(draft, *piece)) {
            ARENA_PUSH(arena, fragments, (Fragment){.line = *piece});
            ARENA_PUSH(arena, inks, hinges.count > 0 ? ink_of(draft, *piece) : (PosedShape){0});
        }
    }
    ARRAY_EACH (const Hinge, hinge, hinges) {
        Fragment *nearest = NULL;
        double least = hinge->reach;
        for (size_t i = 0; i < fragments.count; i++) {
            const double distance = ink_distance(inks.items[i].shape, hinge->joint.anchor_a);
            if (distance < least) {
                nearest = &fragments.items[i];
                least = distance;
            }
        }
        if (nearest != NULL) {
            ARENA_PUSH(arena, nearest->hinges, *hinge);
        }
    }
    return fragments;
}

/* Adds to `clear` what is left of `fragment`. A piece that has lost a hinge may no longer cross
 * that hinge's partner, and goes to `again`. */
static void cut_part(Draft *draft, Fragment fragment, bool may_move, FragmentArray *clear,
                     FragmentArray *again)
{
    Arena *arena = draft->plan.arena;
    const PosedShape ink = ink_of(draft, fragment.line);
    const PosedShapeArray obstacles = obstacles_near(draft, ink, fragment.hinges, -TOUCHING);
    if (obstacles.count == 0) {
        ARENA_PUSH(arena, *clear, fragment);
        return;
    }
    const Cut cut = cut_around(draft, fragment.line, obstacles);
    if (may_move && !only_trims(draft, fragment.line, cut) && dodge(draft, ink, &fragment)) {
        ARENA_PUSH(arena, *clear, fragment);
        return;
    }
    ARRAY_EACH (const Vec2, wound, cut.wounds) {
        plan_mark(&draft->plan, MARK_CUT, *wound);
    }
    if (cut.wounds.count == 0) {
        plan_mark(&draft->plan, MARK_CUT, fragment.line.items[0]);
    }
    const FragmentArray pieces = share_out(draft, cut, fragment.hinges);
    ARRAY_EACH (const Fragment, piece, pieces) {
        FragmentArray *into = piece->hinges.count == fragment.hinges.count ? clear : again;
        ARENA_PUSH(arena, *into, *piece);
    }
}

static FragmentArray cut_clear(Draft *draft, Fragment whole)
{
    FragmentArray clear = {0};
    FragmentArray again = {0};
    cut_part(draft, whole, true, &clear, &again);
    for (size_t i = 0; i < again.count; i++) {
        cut_part(draft, again.items[i], false, &clear, &again);
    }
    return clear;
}

static Stroke stroke_along(const Draft *draft, Vec2Array line)
{
    Stroke stroke = draft->pen;
    stroke.points = line.items;
    stroke.point_count = line.count;
    if (stroke.mass > 0 && stroke.width > 0) {
        stroke.mass *= rules_stroke_cost(&stroke) / rules_stroke_cost(&draft->pen);
    }
    if (draft->plan.placement.edit.put.strokes.count > 0) {
        stroke.name = NULL;
    }
    return stroke;
}

static void weld_if_crossing(Plan *plan, Id id, PosedShape ink, Id other_id, PosedShape other)
{
    Vec2 at;
    if (ink_meeting(ink, other, TOUCHING, &at)) {
        plan_joint(plan, joint_at(JOINT_WELD, id, other_id, at));
    }
}

static void join_part(Draft *draft, Id id, PosedShape ink, HingeArray hinges)
{
    ARRAY_EACH (const Hinge, hinge, hinges) {
        Joint joint = hinge->joint;
        *(joint.a == NO_ID ? &joint.a : &joint.b) = id;
        plan_joint(&draft->plan, joint);
    }
    const FrameStrokeArray strokes = draft->plan.frame->strokes;
    const bool *spared = hinges_spare(&draft->plan, hinges);
    for (size_t i = 0; i < strokes.count; i++) {
        const FrameStroke *other = &strokes.items[i];
        if (!spared[i] && meeting_with(draft, other->stroke) == MEETING_WELDS) {
            weld_if_crossing(&draft->plan, id, ink, other->id, frame_stroke_shape(other));
        }
    }
}

/* Pieces of one stroke that cross each other stay one body. */
static void add_parts(Draft *draft, FragmentArray fragments)
{
    Plan *plan = &draft->plan;
    PosedShapeArray added = {0};
    ARRAY_EACH (const Fragment, fragment, fragments) {
        const Stroke stroke = stroke_along(draft, fragment->line);
        if (rules_stroke_cost(&stroke) > plan->ink_left + 1e-6) {
            plan->placement.out_of_ink = draft->overspent = true;
            return;
        }
        const Id id = plan_stroke(plan, stroke);
        const PosedShape ink = ink_of(draft, fragment->line);
        join_part(draft, id, ink, fragment->hinges);
        for (size_t i = 0; i < added.count && !stroke.fixed; i++) {
            const Id earlier = plan->placement.edit.put.strokes.items[i].id;
            weld_if_crossing(plan, id, ink, earlier, added.items[i]);
        }
        ARENA_PUSH(plan->arena, added, ink);
    }
}

/* The pen's line, up to `allowance`. A fill's is closed, and the closing side counts. */
static Vec2Array allowed_line(Draft *draft, double allowance)
{
    Plan *plan = &draft->plan;
    const Stroke *pen = &draft->pen;
    Vec2Array line = {ARENA_COPY(plan->arena, pen->points, pen->point_count), pen->point_count,
                      pen->point_count};
    for (double length = allowance;;) {
        if (polyline_length(line.items, line.count) > length) {
            line = ink_cut_short(plan->arena, line, length);
            plan->placement.out_of_ink = true;
        }
        const Vec2 start = line.items[0];
        const double gap = pen->filled ? vec2_distance(start, line.items[line.count - 1]) : 0;
        length = polyline_length(line.items, line.count);
        const double lacking = length + gap - allowance;
        if (gap > 0 && lacking > 0) {
            length -= lacking / 2 + 1;
            continue;
        }
        if (gap > 0) {
            ARENA_PUSH(plan->arena, line, start);
        }
        return line;
    }
}

static Draft draft_up_to(Arena *arena, World *world, const Stroke *stroke, double allowance)
{
    Draft draft = {.plan = plan_begin(arena, world), .pen = *stroke};
    const Settings *settings = draft.plan.frame->settings;
    if (puzzle_rules_apply(settings)) {
        draft.pen.width = settings->puzzle.width;
        gather_zones(&draft);
    }
    Fragment whole = {.line = allowed_line(&draft, allowance)};
    if (stroke->decor) {
        plan_stroke(&draft.plan, stroke_along(&draft, whole.line));
    } else {
        const Vec2 shift = hinges_centering(&draft.plan, ink_of(&draft, whole.line).shape);
        if (!vec2_equal(shift, vec2(0, 0))) {
            whole.line = shifted(arena, whole.line, shift);
        }
        const Stroke placed = stroke_along(&draft, whole.line);
        whole.hinges = hinges_of_new_stroke(&draft.plan, &placed, ink_of(&draft, whole.line).shape);
        add_parts(&draft, cut_clear(&draft, whole));
    }
    for (size_t i = 0; i < draft.shapes.count; i++) {
        ink_shape_destroy(draft.shapes.items[i]);
    }
    return draft;
}

/* What is cut away costs nothing, so the line may go on further than there is ink for. */
static Draft draft_further(Draft best, World *world, const Stroke *stroke, double allowed)
{
    /* With its closing side, a line is at most twice as long. */
    double too_far = 2 * polyline_length(stroke->points, stroke->point_count) + SPARE_INK;
    for (double allowance = too_far;
         best.plan.placement.out_of_ink && too_far - allowed > SPARE_INK;
         allowance = (allowed + too_far) / 2) {
        const Draft draft = draft_up_to(best.plan.arena, world, stroke, allowance);
        *(draft.overspent ? &too_far : &allowed) = allowance;
        best = draft.overspent ? best : draft;
    }
    return best;
}

Placement placement_of_stroke(Arena *arena, World *world, const Stroke *stroke)
{
    const double ink = world_frame(world)->ink_left;
    Draft draft = draft_up_to(arena, world, stroke, ink);
    if (draft.plan.placement.out_of_ink && draft.plan.ink_left > SPARE_INK) {
        draft = draft_further(draft, world, stroke, ink);
    }
    return plan_end(&draft.plan);
}
