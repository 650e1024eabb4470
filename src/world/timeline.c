/* Going back: restart, scrubbing and rewind. */
#include "base/memory.h"
#include "world/internal.h"
#include "world/joint_graph.h"
#include "world/waking.h"

/* Puts every stroke of the scene in play, at its home, and gives their ids. */
static IdArray set_at_home(LiveSet *live, const Scene *scene, Arena *arena)
{
    StrokeMotionArray motions = {0};
    IdArray all = {0};
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        ARENA_PUSH(arena, motions, (StrokeMotion){stroke->id, live_home_motion(stroke)});
        ARENA_PUSH(arena, all, stroke->id);
    }
    live_set(live, scene, motions.items, motions.count);
    live->ropes.count = live->rope_points.count = 0;
    return all;
}

/* The scene's sleepers were at rest as it began, and need not be after the edits since. */
static void wake_for_edits(World *world)
{
    const Scene *start = &world->history.start;
    if (world->history.current == 0 || !live_has_sleepers(&world->live)) {
        return;
    }
    LiveSet original = {0};
    set_at_home(&original, start, &world->scratch);
    const Supports before = supports_of(&original, start, &world->scratch);
    waking_follow(&world->live, world_scene(world), &before, &world->scratch);
    live_free(&original);
}

void timeline_restart(World *world)
{
    const Scene *scene = world_scene(world);
    const IdArray all = set_at_home(&world->live, scene, &world->scratch);
    joint_graph_set_down(&world->live, scene, &world->history.start, &all, &world->scratch);
    wake_for_edits(world);
    waters_restart(world);
    fog_restart(&world->fog, &scene->seen);

    Status *status = &world->status;
    sky_set(status, scene->settings.hour, scene->settings.day_length);
    status->restarted_at = status->time;
    status->held = 0;
    status->peak_ink = scene->settings.puzzle.peak;
    status->missed = scene->settings.puzzle.missed;
    status->goals_reached = 0;
    status->won = false;
    world_drop_physics(world);
}

void timeline_show(World *world, const Snapshot *snapshot)
{
    world->status = snapshot->status;
    history_go_to(&world->history, snapshot->status.revision);
    snapshot_read(snapshot, world_scene(world), &world->live);
    live_free_spent_shapes(&world->live);
    fog_go_to(&world->fog, snapshot->status.fog_mark);
    world_moved(world);
}

static const Snapshot *snapshot_before(const World *world, uint32_t now, uint32_t ticks)
{
    return rewind_buffer_nearest(&world->rewind_buffer, ticks < now ? now - ticks : 0);
}

bool timeline_rewind(World *world, uint32_t ticks, Error *error)
{
    const Snapshot *snapshot = snapshot_before(world, world->status.time, ticks);
    if (snapshot == NULL) {
        return FAIL(error, "There is nothing to rewind.");
    }
    const size_t latest = world->history.current;
    timeline_show(world, snapshot);
    rewind_buffer_truncate(&world->rewind_buffer, world->status.time);
    history_offer_redo(&world->history, latest);
    world_drop_physics(world);
    return true;
}

Snapshot *timeline_capture(const World *world)
{
    Snapshot *snapshot = memory_zeroed(1, snapshot_size(&world->live));
    snapshot_write(snapshot, &world->status, &world->live);
    return snapshot;
}

static uint32_t present_time(const World *world)
{
    return world->present != NULL ? world->present->status.time : world->status.time;
}

uint32_t world_past_ticks(const World *world)
{
    const Snapshot *oldest = rewind_buffer_nearest(&world->rewind_buffer, 0);
    return oldest != NULL ? present_time(world) - oldest->status.time : 0;
}

void world_scrub(World *world, uint32_t ticks_back)
{
    const Snapshot *snapshot =
        ticks_back > 0 ? snapshot_before(world, present_time(world), ticks_back) : NULL;
    world->scrubbed = snapshot != NULL ? ticks_back : 0;
    if (snapshot != NULL) {
        world->present = world->present != NULL ? world->present : timeline_capture(world);
        timeline_show(world, snapshot);
    } else if (world->present != NULL) {
        timeline_show(world, world->present);
        free(world->present);
        world->present = NULL;
    }
}

uint32_t world_scrubbed(const World *world)
{
    return world->scrubbed;
}
