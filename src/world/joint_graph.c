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

static bool leads_on(Joined how, const Joint *joint, const Stroke *to)
{
    const JointKindInfo *kind = &JOINT_KINDS[joint->kind];
    switch (how) {
    case JOINED_LOOSE:
        return !to->fixed;
    case JOINED_RIGID:
        return kind->rigid && !to->ground;
    case JOINED_HINGED:
        return kind->rigid && !to->fixed;
    case JOINED_WELDED:
        return kind->locks_angle && !to->ground;
    case JOINED_ANYHOW:
        break;
    }
    return !to->ground;
}

IdArray joint_graph_component(const LiveSet *live, const Scene *scene, const Id *seeds,
                              size_t count, Joined how, Arena *arena)
{
    const Graph graph = graph_of(live, scene, arena);
    bool *seen = ARENA_NEW(arena, bool, graph.background + 1);
    seen[graph.background] = true;
    IdArray members = {0};
    for (size_t i = 0; i < count; i++) {
        if (!seen[index_of(&graph, seeds[i])]) {
            seen[index_of(&graph, seeds[i])] = true;
            ARENA_PUSH(arena, members, seeds[i]);
        }
    }
    for (size_t next = 0; next < members.count; next++) {
        const size_t index = index_of(&graph, members.items[next]);
        for (size_t i = 0; i < graph.joints[index].count; i++) {
            const Joint *joint = graph.joints[index].items[i];
            const size_t other = other_end(&graph, joint, index);
            if (seen[other]) {
                continue;
            }
            const Stroke *stroke = stroke_at(&graph, other)->stroke;
            if (leads_on(how, joint, stroke)) {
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

static bool stands_as_authored(const LiveStroke *live_stroke, const Scene *start)
{
    if (start == NULL || !pose_equal(live_stroke->motion.pose, (Pose){0})) {
        return false;
    }
    const Stroke *authored = ARRAY_FIND_ID(start->items.strokes, live_stroke->id);
    authored = authored != NULL ? authored : ARRAY_FIND_ID(start->fallen.strokes, live_stroke->id);
    return authored != NULL && strokes_collide_alike(authored, live_stroke->stroke);
}

/* Loose ink may have moved into the place of a fallen stroke before the scene was saved. */
static bool meet_as_authored(const LiveStroke *a, const LiveStroke *b, const Scene *start)
{
    return stands_as_authored(a, start) && stands_as_authored(b, start) &&
           (items_hold(&start->fallen, a->id) == items_hold(&start->fallen, b->id) ||
            a->stroke->fixed || b->stroke->fixed);
}

static bool sinks_into(const Graph *graph, size_t index, PosedShape ink, size_t other_index,
                       const Scene *start)
{
    const LiveStroke *own = stroke_at(graph, index);
    const LiveStroke *other = stroke_at(graph, other_index);
    return strokes_collide(own->stroke, other->stroke) && !meet_as_authored(own, other, start) &&
           ink_overlaps(ink, live_stroke_shape(other), TANGLE_DEPTH) &&
           !are_joined(graph, index, other_index);
}

/* The strokes that others must keep out of. */
typedef struct {
    bool *solid;
    const Scene *start;
    Box *boxes;
    BoxTree tree;   /* of where all the strokes stood when it was made */
    Indices strays; /* solid ones that have been moved since */
} Obstacles;

static Box box_at_index(const Graph *graph, size_t index)
{
    const PosedShape ink = live_stroke_shape(stroke_at(graph, index));
    return box_placed(ink.shape->bounds, ink.place);
}

static Obstacles obstacles_of(const Graph *graph, const bool *solid, const Scene *start)
{
    Obstacles obstacles = {.solid = ARENA_COPY(graph->arena, solid, graph->background + 1),
                           .start = start,
                           .boxes = ARENA_TAKE(graph->arena, Box, graph->background)};
    for (size_t i = 0; i < graph->background; i++) {
        obstacles.boxes[i] = box_at_index(graph, i);
    }
    obstacles.tree = box_tree_create(graph->arena, obstacles.boxes, graph->background);
    return obstacles;
}

static void add_obstacle(const Graph *graph, Obstacles *obstacles, size_t index)
{
    const Box box = box_at_index(graph, index);
    const Box was = obstacles->boxes[index];
    obstacles->solid[index] = true;
    if (!vec2_equal(box.min, was.min) || !vec2_equal(box.max, was.max)) {
        ARENA_PUSH(graph->arena, obstacles->strays, index);
    }
}

/* Whether stroke `index` sinks into an obstacle. With `found`, it adds the ids of them all. */
static bool is_tangled(const Graph *graph, size_t index, const Obstacles *obstacles, IdArray *found)
{
    const PosedShape ink = live_stroke_shape(stroke_at(graph, index));
    BoxSearch search = box_search(&obstacles->tree, box_at_index(graph, index));
    bool tangled = false;
    for (size_t stray = 0; !tangled || found != NULL;) {
        const bool in_tree = stray == 0 && box_search_next(&search);
        if (!in_tree && stray == obstacles->strays.count) {
            break;
        }
        const size_t other = in_tree ? search.item : obstacles->strays.items[stray++];
        if (other != index && obstacles->solid[other] &&
            sinks_into(graph, index, ink, other, obstacles->start)) {
            tangled = true;
            if (found != NULL) {
                ARENA_PUSH(graph->arena, *found, stroke_at(graph, other)->id);
            }
        }
    }
    return tangled;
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
    const Obstacles others = obstacles_of(&graph, all_but(&graph, members), NULL);
    ARRAY_EACH (const Id, id, *members) {
        if (is_tangled(&graph, index_of(&graph, *id), &others, NULL)) {
            return true;
        }
    }
    return false;
}

IdArray joint_graph_tangled_by(const LiveSet *live, const Scene *scene, const Scene *start,
                               const IdArray *altered, Arena *arena)
{
    IdArray tangled = {0};
    if (altered->count == 0) {
        return tangled;
    }
    const Graph graph = graph_of(live, scene, arena);
    const Obstacles all = obstacles_of(&graph, all_but(&graph, &(IdArray){0}), start);
    ARRAY_EACH (const Id, id, *altered) {
        if (is_tangled(&graph, index_of(&graph, *id), &all, &tangled)) {
            ARENA_PUSH(arena, tangled, *id);
        }
    }
    ARRAY_REMOVE_IF(Id, id, tangled, stroke_at(&graph, index_of(&graph, *id))->stroke->fixed);
    return joint_graph_component(live, scene, tangled.items, tangled.count, JOINED_LOOSE, arena);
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

static bool is_group_tangled(const Graph *graph, const Indices *group, const Obstacles *obstacles)
{
    ARRAY_EACH (const size_t, index, *group) {
        if (is_tangled(graph, *index, obstacles, NULL)) {
            return true;
        }
    }
    return false;
}

static void lift_clear(const Graph *graph, const Indices *group, const Obstacles *obstacles,
                       const Scene *scene)
{
    const Vec2 gravity = scene->settings.gravity;
    const Vec2 up =
        vec2_equal(gravity, vec2(0, 0)) ? vec2(0, -1) : vec2_unit(vec2_scale(gravity, -1));
    const double furthest = greater(scene->settings.size.x, scene->settings.size.y);
    double step = FIRST_LIFT;
    double lifted = 0;
    while (lifted < furthest && is_group_tangled(graph, group, obstacles)) {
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
    Obstacles obstacles = obstacles_of(&graph, placed, start);
    bool any_new_ink = start != NULL && start->fallen.strokes.count > 0;
    for (size_t i = 0; i < graph.background; i++) {
        any_new_ink =
            any_new_ink || (placed[i] && !stands_as_authored(stroke_at(&graph, i), start));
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
            any_new_ink = any_new_ink || !stands_as_authored(stroke_at(&graph, *index), start);
        }
        if (any_new_ink) {
            lift_clear(&graph, &group, &obstacles, scene);
        }
        ARRAY_EACH (const size_t, index, group) {
            add_obstacle(&graph, &obstacles, *index);
        }
    }
}
