/* Turns the world as it stands into an ordinary scene. */
#include "physics/union_find.h"
#include "scene/limits.h"
#include "scene/rules.h"
#include "world/internal.h"

/* Light is summed in floats, so a reading's digits beyond these are noise. */
static const double READING_STEPS = 1e6;

/* Play can carry a number past the limits, and what is saved must open again. */
static double bounded(double value)
{
    return clamp(value, -LIMIT_COORDINATE, LIMIT_COORDINATE);
}

static Vec2 bounded_point(Vec2 point)
{
    return vec2(bounded(point.x), bounded(point.y));
}

static const Vec2 *placed_points(Arena *arena, const Vec2 *points, size_t count,
                                 Transform transform)
{
    Vec2 *placed = ARENA_TAKE(arena, Vec2, count);
    for (size_t i = 0; i < count; i++) {
        placed[i] = bounded_point(transform_apply(transform, points[i]));
    }
    return placed;
}

typedef struct {
    Arena *arena;
    const Frame *frame;
    const Scene *document;
    const LiveSet *live;
    IdArray away; /* sorted: the strokes that keep their homes */
} Baking;

static bool is_out_of_sight(const FrameStroke *shown, Box bounds)
{
    Box box = box_empty();
    for (size_t i = 0; i < shown->stroke->point_count; i++) {
        box = box_include(box, transform_apply(shown->transform, shown->stroke->points[i]));
    }
    return !box_contains(bounds, vec2_lerp(box.min, box.max, 0.5));
}

/* Saving makes a stroke's home the place where it stands. For one that is on its way out, that
 * would be as good as losing it, and what is joined to it must go home with it to stay whole. */
static IdArray find_away(const Baking *baking)
{
    const StrokeArray *strokes = &baking->document->items.strokes;
    const UnionFind machines = union_find_create(baking->arena, strokes->count);
    ARRAY_EACH (const Joint, joint, baking->document->items.joints) {
        const Stroke *a = ARRAY_FIND_ID(*strokes, joint->a);
        const Stroke *b = ARRAY_FIND_ID(*strokes, joint->b);
        if (a != NULL && b != NULL && !a->fixed && !b->fixed) {
            union_find_join(machines, (size_t)(a - strokes->items), (size_t)(b - strokes->items));
        }
    }
    bool *leaving = ARENA_NEW(baking->arena, bool, strokes->count);
    for (size_t i = 0; i < strokes->count; i++) {
        const Stroke *stroke = &strokes->items[i];
        const FrameStroke *shown = ARRAY_FIND_ID(baking->frame->strokes, stroke->id);
        if (shown == NULL || (!stroke->fixed && !stroke->decor &&
                              is_out_of_sight(shown, settings_bounds(baking->frame->settings)))) {
            leaving[union_find_root(machines, i)] = true;
        }
    }
    IdArray away = {0};
    for (size_t i = 0; i < strokes->count; i++) {
        if (leaving[union_find_root(machines, i)]) {
            ARENA_PUSH(baking->arena, away, strokes->items[i].id);
        }
    }
    return away;
}

static void make_home(Stroke *stroke)
{
    stroke->home = (Pose){0};
    stroke->has_home_motion = false;
    stroke->home_motion = (HomeMotion){0};
}

/* `stroke` has been set where it stands, at `pose`, and a restart would give it `home`. */
static void keep_home(Stroke *stroke, Pose pose, Motion home)
{
    if (pose_equal(pose, home.pose)) {
        stroke->home = (Pose){0};
    } else if (!pose_equal(pose, (Pose){0})) {
        stroke->home = pose_then(pose_inverse(pose), home.pose);
    }
    stroke->home_motion = (HomeMotion){home.velocity, home.spin, home.asleep};
    stroke->has_home_motion = !vec2_equal(home.velocity, stroke->velocity) ||
                              home.spin != stroke->spin || home.asleep != stroke->asleep;
}

static Stroke bake_stroke(const Baking *baking, const FrameStroke *shown)
{
    const Motion *motion = &shown->motion;
    const bool moved = !pose_equal(motion->pose, (Pose){0});
    Stroke stroke = *shown->stroke;
    if (moved) {
        stroke.points =
            placed_points(baking->arena, stroke.points, stroke.point_count, shown->transform);
    }
    stroke.velocity = bounded_point(motion->velocity);
    stroke.spin = bounded(motion->spin);
    stroke.asleep = motion->asleep;
    if (stroke.role == ROLE_TOKEN || ids_hold(&baking->away, stroke.id)) {
        keep_home(&stroke, motion->pose, live_home_motion(shown->stroke));
    } else if (moved) {
        make_home(&stroke);
    }
    return stroke;
}

/* A joint's twist, once its strokes' points are where they stand. */
static double baked_twist(const LiveSet *live, const Joint *joint)
{
    const double turned = live_pose(live, joint->a).angle - live_pose(live, joint->b).angle;
    return JOINT_KINDS[joint->kind].rigid ? joint->twist - turned : 0;
}

static void bake_joint(const Baking *baking, Joint *joint)
{
    const JointKindInfo *kind = &JOINT_KINDS[joint->kind];
    const bool away = ids_hold(&baking->away, joint->a) || ids_hold(&baking->away, joint->b);
    joint->twist = away && !kind->locks_angle ? baked_twist(baking->live, joint) : 0;
    if (kind->two_anchors) {
        /* Two points are only its ends. */
        joint->path_count = joint->path_count > 2 ? joint->path_count : 0;
        joint->path = placed_points(baking->arena, joint->path, joint->path_count, UNMOVED);
    } else if (joint->b == NO_ID) {
        joint->anchor_a = joint->anchor_b;
    } else {
        joint->anchor_b = joint->anchor_a;
    }
}

static void bound_anchors(Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                *anchor_point(anchor, item) = bounded_point(*anchor_point(anchor, item));
            }
        }
    }
}

static Items bake_standing(const Baking *baking)
{
    const Frame *frame = baking->frame;
    Items items = items_share(baking->arena, &frame->items);
    bound_anchors(&items);
    ARRAY_EACH (Joint, joint, items.joints) {
        bake_joint(baking, joint);
    }
    ARENA_RESERVE(baking->arena, items.strokes, frame->strokes.count);
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        ARENA_PUSH(baking->arena, items.strokes, bake_stroke(baking, stroke));
    }
    return items;
}

/* An ItemTest, of a LiveSet. */
static bool has_fallen(ItemKind kind, const void *item, const void *live)
{
    return !live_holds_item(kind, item, live);
}

/* They stay as they were drawn, but for a joint's end on a stroke that still stands. */
static Items bake_fallen(const Baking *baking)
{
    Items fallen = items_select(baking->arena, &baking->document->items, has_fallen, baking->live);
    live_place(baking->live, &fallen);
    bound_anchors(&fallen);
    ARRAY_EACH (Joint, joint, fallen.joints) {
        joint->twist = baked_twist(baking->live, joint);
    }
    return fallen;
}

typedef struct {
    const Items *answer, *scene;
} Holders;

/* An ItemTest for the items of a solution or a proof. */
static bool has_lost_its_stroke(ItemKind kind, const void *item, const void *context)
{
    const Holders *holders = context;
    bool lost = false;
    ANCHORS_EACH (anchor, kind) {
        const Id stroke = anchor_stroke(anchor, item);
        lost = lost || (stroke != NO_ID && !items_hold(holders->answer, stroke) &&
                        !items_hold(holders->scene, stroke));
    }
    return lost;
}

/* Takes from the solution and the proofs what was tied to strokes that are not among `scene`, and
 * numbers them from `next`. */
static void bake_answers(Arena *arena, Puzzle *puzzle, const Items *scene, Id next)
{
    for (size_t i = 0; i <= CHALLENGE_COUNT; i++) {
        Items *answer = i == 0 ? &puzzle->solution : &puzzle->proofs[i - 1];
        Items kept = items_share(arena, answer);
        items_remove_if(&kept, has_lost_its_stroke, &(Holders){answer, scene});
        items_renumber(&kept, next, NULL);
        next += (Id)items_count(&kept);
        *answer = kept;
    }
}

/* Ink that is outlined afresh where it stands casts very slightly different shadows. A saved scene
 * has the readings that it will open with, so that saving it again changes nothing. */
static void bake_readings(Scene *scene)
{
    if (scene->items.sensors.count == 0) {
        return;
    }
    const Scene bare = scene_without_pixels(scene);
    World *reopened = world_create(&bare);
    const Frame *frame = world_frame(reopened);
    for (size_t i = 0; i < frame->sensors.count; i++) {
        const double reading = frame->sensors.items[i].sensor.reading;
        scene->items.sensors.items[i].reading = round(reading * READING_STEPS) / READING_STEPS;
    }
    world_destroy(reopened);
}

Scene world_bake(World *world, Arena *arena)
{
    const Frame *frame = world_frame(world);
    const Scene *document = world_scene(world);
    Baking baking = {arena, frame, document, &world->live, {0}};
    baking.away = find_away(&baking);
    Scene scene = {.settings = document->settings,
                   .items = bake_standing(&baking),
                   .seen = fog_memory_clone(arena, frame->seen),
                   .water = waters_bake(world, arena),
                   .home_water = waters_bake_home(world, arena),
                   .fallen = bake_fallen(&baking),
                   .goals_reached = (uint32_t)world->status.goals_reached};
    scene.settings.hour = frame->hour;
    scene.settings.day_length = frame->day_length;

    Puzzle *puzzle = &scene.settings.puzzle;
    bake_answers(arena, puzzle, &document->items, world->next_id);
    /* The time taken so far is not saved, so an attempt that is opened again cannot be quick. */
    const bool under_way = frame->seconds > 0 && !frame->won && puzzle_rules_apply(&scene.settings);
    puzzle->missed = puzzle->challenges &
                     (world->status.missed | (under_way ? challenge_bit(CHALLENGE_QUICK) : 0));
    puzzle->won = frame->won;
    puzzle->held = world->status.held;
    puzzle->peak = world->status.peak_ink > rules_ink_used(document) ? world->status.peak_ink : 0;
    puzzle->spent += rules_ink_in(&scene.fallen, true);
    bake_readings(&scene);
    return scene;
}

Scene world_bake_afresh(World *world, Arena *arena)
{
    Scene scene = world_bake(world, arena);
    scene.fallen = (Items){0};
    scene.home_water = (SceneWater){0};
    scene.goals_reached = 0;
    bake_answers(arena, &scene.settings.puzzle, &scene.items, world->next_id);
    ARRAY_EACH (Stroke, stroke, scene.items.strokes) {
        make_home(stroke);
    }
    ARRAY_EACH (Joint, joint, scene.items.joints) {
        joint->twist = 0;
    }
    return scene;
}
