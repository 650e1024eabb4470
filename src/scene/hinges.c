#include "scene/hinges.h"

#include "base/segment.h"

/* A pin this near to an end is that end's, in px: more than baking and saving can shift it. */
static const double SAME_PLACE = 0.01;

/* So that an end at exactly the reach is in reach, however the distance rounds. */
static const double ROUNDING = 1e-9;

static size_t count_ends(const Stroke *stroke)
{
    return stroke->fixed || stroke->decor ? 0 : (stroke->point_count > 1 ? 2 : 1);
}

static Vec2 end_of(const Stroke *stroke, size_t end)
{
    return stroke->points[end == 0 ? 0 : stroke->point_count - 1];
}

static bool takes_ends(const Stroke *stroke, Role role)
{
    return !stroke->decor && stroke->role == role;
}

static Joint make_pin(const Settings *settings, Id a, Id b, Vec2 at)
{
    return (Joint){.kind = JOINT_PIN,
                   .a = a,
                   .b = b,
                   .anchor_a = at,
                   .anchor_b = at,
                   .friction = settings->hinge_friction};
}

/* A node of a k-d tree that is laid out in an array: each range's middle is its root. */
typedef struct {
    Vec2 at;
    size_t slot;  /* twice its stroke's index, and one more for a last point */
    Box bounds;   /* of its range */
    bool is_free; /* its stroke has had its turn, and it has no pin yet */
    size_t free;  /* how many such ends its range has */
} End;

static int compare_x(const void *first, const void *second)
{
    return compare_doubles(&((const End *)first)->at.x, &((const End *)second)->at.x);
}

static int compare_y(const void *first, const void *second)
{
    return compare_doubles(&((const End *)first)->at.y, &((const End *)second)->at.y);
}

static void build_tree(End *ends, size_t count)
{
    if (count == 0) {
        return;
    }
    Box bounds = box_empty();
    for (size_t i = 0; i < count; i++) {
        bounds = box_include(bounds, ends[i].at);
    }
    const Vec2 size = box_size(bounds);
    qsort(ends, count, sizeof *ends, size.x > size.y ? compare_x : compare_y);
    const size_t middle = count / 2;
    ends[middle].bounds = bounds;
    build_tree(ends, middle);
    build_tree(ends + middle + 1, count - middle - 1);
}

static void set_free(End *ends, size_t count, End *end)
{
    end->is_free = true;
    for (End *root = NULL; root != end;) {
        const size_t middle = count / 2;
        root = &ends[middle];
        root->free++;
        ends = end > root ? root + 1 : ends;
        count = end > root ? count - middle - 1 : middle;
    }
}

/* One segment of a stroke, looking for free ends in its reach. */
typedef struct {
    Vec2 from, to, normal;
    Box bounds;
    double reach;
    size_t index;
    Id id;
    Id *partners; /* by slot */
} Claim;

static bool may_reach(const Claim *claim, Box box)
{
    const Vec2 half = vec2_scale(box_size(box), 0.5);
    const double spread = half.x * fabs(claim->normal.x) + half.y * fabs(claim->normal.y);
    const double offset = vec2_dot(vec2_sub(box_center(box), claim->from), claim->normal);
    return box_overlaps(claim->bounds, box) && fabs(offset) <= spread + claim->reach;
}

/* Returns how many it took. */
static size_t claim_ends(const Claim *claim, End *ends, size_t count)
{
    const size_t middle = count / 2;
    if (count == 0 || ends[middle].free == 0 || !may_reach(claim, ends[middle].bounds)) {
        return 0;
    }
    End *root = &ends[middle];
    size_t taken =
        claim_ends(claim, ends, middle) + claim_ends(claim, root + 1, count - middle - 1);
    if (root->is_free && root->slot / 2 != claim->index &&
        segment_distance(claim->from, claim->to, root->at) <= claim->reach) {
        claim->partners[root->slot] = claim->id;
        root->is_free = false;
        taken++;
    }
    root->free -= taken;
    return taken;
}

static void claim_along(Claim claim, const Stroke *stroke, End *ends, size_t count)
{
    claim.id = stroke->id;
    for (size_t i = 0; i < stroke->point_count; i++) {
        claim.from = stroke->points[i > 0 ? i - 1 : 0];
        claim.to = stroke->points[i];
        claim.normal = vec2_perpendicular(vec2_unit(vec2_sub(claim.to, claim.from)));
        claim.bounds = box_grow(box_of_segment(claim.from, claim.to), claim.reach);
        claim_ends(&claim, ends, count);
    }
}

/* Strokes claim ends from the newest back, twice over: in the first round only the ends of newer
 * strokes are free yet. Claimed ends drop out of the search, so a heap of strokes on one spot
 * costs no more than a row of them. */
static void find_partners(Arena *scratch, const StrokeArray *strokes, Role role, Claim claim)
{
    End *ends = ARENA_TAKE(scratch, End, 2 * strokes->count);
    size_t count = 0;
    for (size_t i = 0; i < strokes->count; i++) {
        const Stroke *stroke = &strokes->items[i];
        for (size_t end = 0; stroke->role == role && end < count_ends(stroke); end++) {
            ends[count++] = (End){.at = end_of(stroke, end), .slot = 2 * i + end};
        }
    }
    build_tree(ends, count);
    size_t *places = ARENA_TAKE(scratch, size_t, 2 * strokes->count);
    for (size_t i = 0; i < count; i++) {
        places[ends[i].slot] = i;
    }
    for (int round = 0; round < 2; round++) {
        for (claim.index = strokes->count; claim.index-- > 0;) {
            const Stroke *stroke = &strokes->items[claim.index];
            if (!takes_ends(stroke, role)) {
                continue;
            }
            claim_along(claim, stroke, ends, count);
            for (size_t end = 0; round == 0 && end < count_ends(stroke); end++) {
                set_free(ends, count, &ends[places[2 * claim.index + end]]);
            }
        }
    }
}

JointArray hinges_among(Arena *arena, const Settings *settings, const StrokeArray *strokes)
{
    JointArray pins = {0};
    if (settings->hinge_reach <= 0) {
        return pins;
    }
    Arena scratch = {0};
    const Claim claim = {.reach = settings->hinge_reach + ROUNDING,
                         .partners = ARENA_NEW(&scratch, Id, 2 * strokes->count)};
    for (Role role = ROLE_NONE; role <= ROLE_GOAL; role++) {
        find_partners(&scratch, strokes, role, claim);
    }
    for (size_t slot = 0; slot < 2 * strokes->count; slot++) {
        const Stroke *stroke = &strokes->items[slot / 2];
        const Id partner = claim.partners[slot];
        if (partner != NO_ID) {
            ARENA_PUSH(arena, pins,
                       make_pin(settings, stroke->id, partner, end_of(stroke, slot % 2)));
        }
    }
    arena_free(&scratch);
    return pins;
}

static bool in_reach(const Settings *settings, const Stroke *stroke, Vec2 point)
{
    for (size_t i = 0; i < stroke->point_count; i++) {
        if (segment_distance(stroke->points[i > 0 ? i - 1 : 0], stroke->points[i], point) <=
            settings->hinge_reach + ROUNDING) {
            return true;
        }
    }
    return false;
}

static bool is_held(const Scene *document, const Stroke *stroke, Vec2 end)
{
    ARRAY_EACH (const Joint, joint, document->items.joints) {
        if (joint->kind == JOINT_PIN && joint->a == stroke->id &&
            vec2_distance(joint->anchor_a, end) <= SAME_PLACE) {
            return true;
        }
    }
    return false;
}

JointArray hinges_for_stroke(Arena *arena, const Scene *document, const Stroke *fresh,
                             const PosedStroke *others, size_t count)
{
    const Settings *settings = &document->settings;
    JointArray pins = {0};
    if (settings->hinge_reach <= 0) {
        return pins;
    }
    for (size_t end = 0; end < count_ends(fresh); end++) {
        const Vec2 at = end_of(fresh, end);
        Id newest = NO_ID;
        for (size_t i = 0; i < count; i++) {
            const PosedStroke *other = &others[i];
            if (other->stroke->id > newest && takes_ends(other->stroke, fresh->role) &&
                in_reach(settings, other->stroke,
                         transform_undo(pose_transform(other->pose), at))) {
                newest = other->stroke->id;
            }
        }
        if (newest != NO_ID) {
            ARENA_PUSH(arena, pins, make_pin(settings, fresh->id, newest, at));
        }
    }
    for (size_t i = 0; i < count; i++) {
        const Stroke *other = others[i].stroke;
        for (size_t end = 0; takes_ends(fresh, other->role) && end < count_ends(other); end++) {
            const Vec2 at = pose_apply(others[i].pose, end_of(other, end));
            if (in_reach(settings, fresh, at) && !is_held(document, other, end_of(other, end))) {
                ARENA_PUSH(arena, pins, make_pin(settings, other->id, fresh->id, at));
            }
        }
    }
    return pins;
}
