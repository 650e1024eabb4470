/* Turns the world as it stands into an ordinary scene. */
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

static Stroke bake_stroke(Arena *arena, const FrameStroke *shown)
{
    const Motion *motion = &shown->motion;
    Stroke stroke = *shown->stroke;
    if (!pose_equal(motion->pose, (Pose){0})) {
        stroke.points = placed_points(arena, stroke.points, stroke.point_count, shown->transform);
        stroke.home = stroke.role == ROLE_TOKEN ? pose_then(pose_inverse(motion->pose), stroke.home)
                                                : (Pose){0};
    }
    stroke.velocity = bounded_point(motion->velocity);
    stroke.spin = bounded(motion->spin);
    stroke.asleep = motion->asleep;
    return stroke;
}

static void bake_joint(Arena *arena, Joint *joint)
{
    joint->twist = 0;
    if (JOINT_KINDS[joint->kind].two_anchors) {
        /* Two points are only its ends. */
        joint->path_count = joint->path_count > 2 ? joint->path_count : 0;
        joint->path = placed_points(arena, joint->path, joint->path_count, UNMOVED);
    } else if (joint->b == NO_ID) {
        joint->anchor_a = joint->anchor_b;
    } else {
        joint->anchor_b = joint->anchor_a;
    }
}

static Items bake_items(Arena *arena, const Frame *frame)
{
    Items items = items_share(arena, &frame->items);
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, &items, kind) {
            ANCHORS_EACH (anchor, kind) {
                *anchor_point(anchor, item) = bounded_point(*anchor_point(anchor, item));
            }
        }
    }
    ARRAY_EACH (Joint, joint, items.joints) {
        bake_joint(arena, joint);
    }
    ARENA_RESERVE(arena, items.strokes, frame->strokes.count);
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        ARENA_PUSH(arena, items.strokes, bake_stroke(arena, stroke));
    }
    return items;
}

/* An ItemTest for the items of a world's solution. */
static bool has_lost_its_stroke(ItemKind kind, const void *item, const void *context)
{
    const World *world = context;
    const Items *solution = &world_scene(world)->settings.puzzle.solution;
    bool lost = false;
    ANCHORS_EACH (anchor, kind) {
        const Id stroke = anchor_stroke(anchor, item);
        lost = lost || (!items_hold(solution, stroke) && !live_has(&world->live, stroke));
    }
    return lost;
}

/* The solution, less what was tied to strokes that have gone, and numbered after the scene. */
static Items bake_solution(Arena *arena, const World *world)
{
    Items solution = items_share(arena, &world_scene(world)->settings.puzzle.solution);
    items_remove_if(&solution, has_lost_its_stroke, world);
    items_renumber(&solution, world->next_id, NULL);
    return solution;
}

/* Ink that is outlined afresh where it stands casts very slightly different shadows. A saved scene
 * has the readings that it will open with, so that saving it again changes nothing. */
static void bake_readings(Scene *scene)
{
    if (scene->items.sensors.count == 0) {
        return;
    }
    World *reopened = world_create(scene);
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
    Scene scene = {document->settings, bake_items(arena, frame),
                   fog_memory_clone(arena, frame->seen)};
    scene.settings.hour = frame->hour;
    scene.settings.day_length = frame->day_length;

    Puzzle *puzzle = &scene.settings.puzzle;
    puzzle->solution = bake_solution(arena, world);
    puzzle->won = frame->won;
    puzzle->held = world->status.held;
    puzzle->peak = world->status.peak_ink > rules_ink_used(document) ? world->status.peak_ink : 0;
    ARRAY_EACH (const Stroke, stroke, document->items.strokes) {
        puzzle->spent +=
            stroke->drawn && !live_has(&world->live, stroke->id) ? rules_stroke_cost(stroke) : 0;
    }
    bake_readings(&scene);
    return scene;
}
