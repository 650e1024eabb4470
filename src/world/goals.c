/* The rules that run after each tick: what leaves the scene, and what wins it. */
#include "scene/rules.h"
#include "world/internal.h"
#include "world/joint_graph.h"
#include "world/waking.h"

static Role role_of(const World *world, Id id)
{
    const LiveStroke *live_stroke = ARRAY_FIND_ID(world->live.strokes, id);
    return live_stroke != NULL ? live_stroke->stroke->role : ROLE_NONE;
}

static IdArray reached_goals(World *world)
{
    IdArray reached = {0};
    ARRAY_EACH (const Impact, impact, *physics_impacts(world->physics)) {
        const Role a = role_of(world, impact->a);
        const Role b = role_of(world, impact->b);
        const Id goal = a == ROLE_GOAL ? impact->a : impact->b;
        if (a != b && a != ROLE_NONE && b != ROLE_NONE && !ids_hold(&reached, goal)) {
            ARENA_PUSH(&world->scratch, reached, goal);
            ids_sort(&reached);
        }
    }
    return reached;
}

static void count_goals(World *world, size_t reached)
{
    const Scene *scene = world_scene(world);
    size_t goals = 0;
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        goals += stroke->role == ROLE_GOAL && !stroke->decor;
    }
    world->status.goals_reached += reached;
    world->status.won = world->status.won ||
                        (world->status.goals_reached >= goals && !scene->settings.puzzle.draft);
}

static bool is_wholly_outside(const LiveStroke *live_stroke, Box bounds)
{
    const Transform place = pose_transform(live_stroke->motion.pose);
    if (box_contains(bounds, transform_apply(place, live_stroke->shape->line[0]))) {
        return false;
    }
    Box box = box_empty();
    for (size_t i = 0; i < live_stroke->shape->line_count; i++) {
        box = box_include(box, transform_apply(place, live_stroke->shape->line[i]));
    }
    return !box_overlaps(box_grow(box, live_stroke->shape->half_width), bounds);
}

static void send_home(World *world, Id token)
{
    const IdArray members = joint_graph_component(&world->live, world_scene(world), &token, 1,
                                                  JOINED_LOOSE, &world->scratch);
    ARRAY_EACH (const Id, id, members) {
        LiveStroke *live_stroke = ARRAY_FIND_ID(world->live.strokes, *id);
        live_stroke->motion = live_home_motion(live_stroke->stroke);
    }
    joint_graph_set_down(&world->live, world_scene(world), &world->history.start, &members,
                         &world->scratch);
}

/* Takes strokes out of play and sends tokens home, and wakes what leant on them. */
static void withdraw(World *world, IdArray leaving, IdArray strays)
{
    const Supports before = supports_of(&world->live, world_scene(world), &world->scratch);
    ARRAY_EACH (const Id, token, strays) {
        send_home(world, *token);
    }
    ids_sort(&leaving);
    live_remove(&world->live, &leaving);
    waking_follow(&world->live, world_scene(world), &before, &world->scratch);
    world->physics_current = false;
}

/* The lantern and the controls are exempt, since a puzzle that offers them is won by using them. */
void goals_follow_input(World *world, InputKind kind)
{
    if (kind != INPUT_LANTERN && kind != INPUT_DRIVE && !world->status.won) {
        world->status.held = 0;
    }
}

void goals_follow_ink(World *world)
{
    const Scene *scene = world_scene(world);
    if (puzzle_rules_apply(&scene->settings)) {
        world->status.peak_ink = greater(world->status.peak_ink, rules_ink_used(scene));
        world->status.missed |= world->status.won ? 0 : challenges_missed_by(&scene->items);
    }
}

void goals_follow_strokes(World *world)
{
    const Settings *settings = &world_scene(world)->settings;
    const Box limits = settings_limits(settings);
    IdArray leaving = reached_goals(world);
    IdArray strays = {0};
    if (leaving.count > 0) {
        count_goals(world, leaving.count);
    }
    ARRAY_EACH (const LiveStroke, live_stroke, world->live.strokes) {
        if (live_stroke->stroke->fixed || live_stroke->stroke->decor) {
            continue;
        }
        if (live_stroke->stroke->role == ROLE_TOKEN && settings->keeps_tokens) {
            /* One that has not left its home cannot have strayed, wherever that is. */
            if (is_wholly_outside(live_stroke, settings->token_bounds) &&
                !pose_equal(live_stroke->motion.pose, live_stroke->stroke->home)) {
                ARENA_PUSH(&world->scratch, strays, live_stroke->id);
            }
        } else if (is_wholly_outside(live_stroke, limits)) {
            ARENA_PUSH(&world->scratch, leaving, live_stroke->id);
        }
    }
    if (leaving.count + strays.count > 0) {
        withdraw(world, leaving, strays);
    }
}

bool goals_follow_sensors(World *world)
{
    const Scene *scene = world_scene(world);
    const Puzzle *puzzle = &scene->settings.puzzle;
    Status *status = &world->status;
    if (!puzzle->present || status->won || scene->items.sensors.count == 0) {
        return false;
    }
    /* A sensor that fell out of the scene with its stroke is not content. Nor does it count
     * while the hand holds anything up. */
    const Frame *frame = world_frame(world);
    bool content = frame->sensors.count == scene->items.sensors.count && !world->grabbing;
    ARRAY_EACH (const FrameSensor, sensor, frame->sensors) {
        content = content && sensor->content;
    }
    const double before = status->held;
    const double ticks_held = round(status->held * TICKS_PER_SECOND) + 1;
    status->held = content ? lesser(ticks_held / TICKS_PER_SECOND, puzzle->hold) : 0;
    status->won = content && status->held >= puzzle->hold && !puzzle->draft;
    if (status->won && frame->seconds > puzzle->quick) {
        status->missed |= challenge_bit(CHALLENGE_QUICK);
    }
    return status->won || status->held != before;
}
