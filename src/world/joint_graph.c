#include "world/joint_graph.h"

#include "ink/touch.h"

/* Resting ink sinks in by a fraction of a pixel. Deeper than this, it is tangled. */
static const double TANGLE_DEPTH = 1;

/* Joints give a little under load. A wider gap, in px or degrees, means that a stroke moved. */
static const double JOINT_TOLERANCE = 2;

/* Lifting starts with this step, in px, and each is a tenth longer, so the search is short. */
static const double FIRST_LIFT = 2;

typedef ARRAY(const Joint *) JointRefs;
typedef ARRAY(size_t) Indices;

/* The joints at each stroke, by the stroke's index. The background comes after the last stroke. */
typedef struct {
    const LiveSet *live;
    JointRefs *joints;
    size_t background;
    Arena *arena;
} Graph;

static size_t index_of(const Graph *graph, Id id)
{
    const LiveStroke *live_stroke = ARRAY_FIND_ID(graph->live->strokes, id);
    return live_stroke != NULL ? (size_t)(live_stroke - graph->live->strokes.items)
                               : graph->background;
}

static LiveStroke *stroke_at(const Graph *graph, size_t index)
{
    return &graph->live->strokes.items[index];
}

static size_t other_end(const Graph *graph, const Joint *joint, size_t index)
{
    const size_t a = index_of(graph, joint->a);
    return a == index ? index_of(graph, joint->b) : a;
}

static Graph graph_of(const LiveSet *live, const Scene *scene, Arena *arena)
{
    const Graph graph = {live, ARENA_NEW(arena, JointRefs, live->strokes.count + 1),
                         live->strokes.count, arena};
    const JointArray joints = live_joints(live, scene, arena);
    ARRAY_EACH (const Joint, joint, joints) {
        JointRefs *at_a = &graph.joints[index_of(&graph, joint->a)];
        JointRefs *at_b = &graph.joints[index_of(&graph, joint->b)];
        ARENA_PUSH(arena, *at_a, joint);
        ARENA_PUSH(arena, *at_b, joint);
    }
    return graph;
}

IdArray joint_graph_component(const LiveSet *live, const Scene *scene, Id seed, Joined how,
                              Arena *arena)
{
    const Graph graph = graph_of(live, scene, arena);
    bool *seen = ARENA_NEW(arena, bool, graph.background + 1);
    seen[graph.background] = seen[index_of(&graph, seed)] = true;
    IdArray members = {0};
    ARENA_PUSH(arena, members, seed);
    for (size_t next = 0; next < members.count; next++) {
        const size_t index = index_of(&graph, members.items[next]);
        for (size_t i = 0; i < graph.joints[index].count; i++) {
            const Joint *joint = graph.joints[index].items[i];
            const size_t other = other_end(&graph, joint, index);
            if (seen[other]) {
                continue;
            }
            const Stroke *stroke = stroke_at(&graph, other)->stroke;
            if (how == JOINED_LOOSE ? !stroke->fixed
                                    : JOINT_KINDS[joint->kind].rigid && !stroke->ground) {
                seen[other] = true;
                ARENA_PUSH(arena, members, stroke->id);
            }
        }
    }
    ids_sort(&members);
    return members;
}

static bool are_joined(const Graph *graph, size_t first, size_t second)
{
    for (size_t i = 0; i < graph->joints[first].count; i++) {
        const Joint *joint = graph->joints[first].items[i];
        if (JOINT_KINDS[joint->kind].rigid && other_end(graph, joint, first) == second) {
            return true;
        }
    }
    return false;
}

/* The ids up to which strokes are the starting scene's: those that stood in it, then its fallen. */
typedef struct {
    Id last_standing, last;
} Authored;

static Authored authored_in(const Scene *start)
{
    const Id standing = items_last_id(&start->items);
    return (Authored){standing, standing + (Id)items_count(&start->fallen)};
}

static bool stands_as_authored(const LiveStroke *live_stroke, Authored authored)
{
    return live_stroke->id <= authored.last && pose_equal(live_stroke->motion.pose, (Pose){0});
}

/* Loose ink may have moved into the place of a fallen stroke before the scene was saved. */
static bool meet_as_authored(const LiveStroke *a, const LiveStroke *b, Authored authored)
{
    const bool one_had_fallen =
        (a->id > authored.last_standing) != (b->id > authored.last_standing);
    return stands_as_authored(a, authored) && stands_as_authored(b, authored) &&
           (!one_had_fallen || a->stroke->fixed || b->stroke->fixed);
}

/* Whether stroke `index` sinks into one of the strokes marked `solid`. */
static bool is_tangled(const Graph *graph, size_t index, const bool *solid, Authored authored)
{
    const LiveStroke *live_stroke = stroke_at(graph, index);
    const PosedShape ink = live_stroke_shape(live_stroke);
    for (size_t i = 0; i < graph->background && !live_stroke->stroke->decor; i++) {
        const LiveStroke *other = stroke_at(graph, i);
        const bool harmless = !solid[i] || other->stroke->decor ||
                              (live_stroke->stroke->fixed && other->stroke->fixed) ||
                              meet_as_authored(live_stroke, other, authored);
        if (!harmless && ink_overlaps(ink, live_stroke_shape(other), TANGLE_DEPTH) &&
            !are_joined(graph, index, i)) {
            return true;
        }
    }
    return false;
}

/* A flag for each stroke, and the background: whether it is not among `ids`. */
static bool *all_but(const Graph *graph, const IdArray *ids)
{
    bool *flags = ARENA_NEW(graph->arena, bool, graph->background + 1);
    for (size_t i = 0; i <= graph->background; i++) {
        flags[i] = i == graph->background || !ids_hold(ids, stroke_at(graph, i)->id);
    }
    return flags;
}

bool joint_graph_is_tangled(const LiveSet *live, const Scene *scene, const IdArray *members,
                            Arena *arena)
{
    const Graph graph = graph_of(live, scene, arena);
    const bool *others = all_but(&graph, members);
    ARRAY_EACH (const Id, id, *members) {
        if (is_tangled(&graph, index_of(&graph, *id), others, (Authored){0})) {
            return true;
        }
    }
    return false;
}

/* Moves `stroke`, if need be, so that its joint to something that stands at `held` is whole. */
static void mend_joint(LiveStroke *live_stroke, const Joint *joint, Pose held)
{
    const bool is_a = joint->a == live_stroke->id;
    const Vec2 own_anchor = is_a ? joint->anchor_a : joint->anchor_b;
    const Vec2 knot = pose_apply(held, is_a ? joint->anchor_b : joint->anchor_a);
    const double angle = held.angle + (is_a ? joint->twist : -joint->twist);
    Pose pose = live_stroke->motion.pose;
    const Vec2 gap = vec2_sub(pose_apply(pose, own_anchor), knot);
    const JointKindInfo *kind = &JOINT_KINDS[joint->kind];
    const double play = kind->two_anchors ? joint->length : 0;
    const bool twisted =
        kind->locks_angle && fabs(remainder(pose.angle - angle, 360)) > JOINT_TOLERANCE;
    if (kind->stretches || (vec2_length(gap) <= play + JOINT_TOLERANCE && !twisted)) {
        return;
    }
    pose.angle = kind->rigid ? angle : pose.angle;
    const Vec2 target = vec2_along(knot, vec2_unit(gap), play);
    pose.offset = vec2_add(pose.offset, vec2_sub(target, pose_apply(pose, own_anchor)));
    live_stroke->motion = (Motion){.pose = pose};
}

/* Places all that hangs, joint by joint, from the placed strokes in `group`, and adds it there. */
static void spread(const Graph *graph, Indices *group, bool *placed)
{
    for (size_t next = 0; next < group->count; next++) {
        const size_t index = group->items[next];
        const Pose held =
            index == graph->background ? (Pose){0} : stroke_at(graph, index)->motion.pose;
        for (size_t i = 0; i < graph->joints[index].count; i++) {
            const Joint *joint = graph->joints[index].items[i];
            const size_t other = other_end(graph, joint, index);
            if (!placed[other]) {
                placed[other] = true;
                mend_joint(stroke_at(graph, other), joint, held);
                ARENA_PUSH(graph->arena, *group, other);
            }
        }
    }
}

static bool is_group_tangled(const Graph *graph, const Indices *group, const bool *solid,
                             Authored authored)
{
    ARRAY_EACH (const size_t, index, *group) {
        if (is_tangled(graph, *index, solid, authored)) {
            return true;
        }
    }
    return false;
}

static void lift_clear(const Graph *graph, const Indices *group, const bool *solid,
                       const Scene *scene, Authored authored)
{
    const Vec2 gravity = scene->settings.gravity;
    const Vec2 up =
        vec2_equal(gravity, vec2(0, 0)) ? vec2(0, -1) : vec2_unit(vec2_scale(gravity, -1));
    const double furthest = greater(scene->settings.size.x, scene->settings.size.y);
    double step = FIRST_LIFT;
    double lifted = 0;
    while (lifted < furthest && is_group_tangled(graph, group, solid, authored)) {
        ARRAY_EACH (const size_t, index, *group) {
            Motion *motion = &stroke_at(graph, *index)->motion;
            motion->pose.offset = vec2_along(motion->pose.offset, up, step);
            motion->asleep = false;
        }
        lifted += step;
        step *= 1.1;
    }
}

void joint_graph_set_down(LiveSet *live, const Scene *scene, const Scene *start,
                          const IdArray *arrivals, Arena *arena)
{
    if (arrivals->count == 0) {
        return;
    }
    const Graph graph = graph_of(live, scene, arena);
    const Authored authored = authored_in(start);
    bool *placed = all_but(&graph, arrivals);
    Indices group = {0};
    for (size_t i = 0; i <= graph.background; i++) {
        placed[i] = placed[i] || stroke_at(&graph, i)->stroke->fixed;
        if (placed[i]) {
            ARENA_PUSH(arena, group, i);
        }
    }
    spread(&graph, &group, placed);

    /* Oldest first, so that it is the newer ink that makes way. */
    bool *solid = ARENA_COPY(arena, placed, graph.background + 1);
    bool any_new_ink = start->fallen.strokes.count > 0;
    for (size_t i = 0; i < graph.background; i++) {
        any_new_ink =
            any_new_ink || (solid[i] && !stands_as_authored(stroke_at(&graph, i), authored));
    }
    for (size_t i = 0; i < graph.background; i++) {
        if (placed[i]) {
            continue;
        }
        placed[i] = true;
        group.count = 0;
        ARENA_PUSH(arena, group, i);
        spread(&graph, &group, placed);
        ARRAY_EACH (const size_t, index, group) {
            any_new_ink = any_new_ink || !stands_as_authored(stroke_at(&graph, *index), authored);
        }
        if (any_new_ink) {
            lift_clear(&graph, &group, solid, scene, authored);
        }
        ARRAY_EACH (const size_t, index, group) {
            solid[*index] = true;
        }
    }
}
