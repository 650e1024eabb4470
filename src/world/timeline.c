/* Going back: restart, scrubbing and rewind. */
#include "base/memory.h"
#include "world/internal.h"
#include "world/joint_graph.h"
#include "world/waking.h"

/* Puts every stroke of the scene in play, at its home, and gives their ids. */
static IdArray set_at_home(Roster *roster, const Scene *scene, Arena *arena)
{
    StandingArray standings = {0};
    IdArray all = {0};
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        ARENA_PUSH(arena, standings,
                   (Standing){stroke->id, roster_fresh_motion(stroke, stroke->home)});
        ARENA_PUSH(arena, all, stroke->id);
    }
    roster_set(roster, scene, standings.items, standings.count);
    roster->ropes.count = roster->rope_points.count = 0;
    return all;
}

/* The scene's sleepers were at rest as it began, and need not be after the edits since. */
static void wake_for_edits(World *world)
{
    const Scene *start = &world->history.start;
    if (world->history.current == 0 || !roster_has_sleepers(&world->roster)) {
        return;
    }
    Roster original = {0};
    set_at_home(&original, start, &world->scratch);
    const Supports before = supports_of(&original, start, &world->scratch);
    waking_follow(&world->roster, world_scene(world), &before, &world->scratch);
    roster_free(&original);
}

void timeline_restart(World *world)
{
    const Scene *scene = world_scene(world);
    const IdArray all = set_at_home(&world->roster, scene, &world->scratch);
    assembly_set_down(&world->roster, scene, &world->history.start, &all, &world->scratch);
    wake_for_edits(world);
    fog_restart(&world->fog, &scene->seen);

    Status *status = &world->status;
    sky_set(status, scene->settings.hour, scene->settings.day_length);
    status->restarted_at = status->time;
    status->held = 0;
    status->peak_ink = scene->settings.puzzle.peak;
    status->goals_reached = 0;
    status->won = false;
    world_drop_physics(world);
}

void timeline_show(World *world, const Moment *moment)
{
    world->status = moment->status;
    history_go_to(&world->history, moment->status.revision);
    moment_read(moment, world_scene(world), &world->roster);
    fog_go_to(&world->fog, moment->status.fog_mark);
    world_moved(world);
}

static const Moment *moment_before(const World *world, uint32_t now, uint32_t ticks)
{
    return past_nearest(&world->past, ticks < now ? now - ticks : 0);
}

bool timeline_rewind(World *world, uint32_t ticks, Error *error)
{
    const Moment *moment = moment_before(world, world->status.time, ticks);
    if (moment == NULL) {
        return FAIL(error, "There is nothing to rewind.");
    }
    const size_t latest = world->history.current;
    timeline_show(world, moment);
    past_truncate(&world->past, world->status.time);
    history_offer_redo(&world->history, latest);
    world_drop_physics(world);
    return true;
}

Moment *timeline_capture(const World *world)
{
    Moment *moment = memory_zeroed(1, moment_size(&world->roster));
    moment_write(moment, &world->status, &world->roster);
    return moment;
}

static uint32_t present_time(const World *world)
{
    return world->present != NULL ? world->present->status.time : world->status.time;
}

uint32_t world_past_ticks(const World *world)
{
    const Moment *oldest = past_nearest(&world->past, 0);
    return oldest != NULL ? present_time(world) - oldest->status.time : 0;
}

void world_scrub(World *world, uint32_t ticks_back)
{
    const Moment *moment =
        ticks_back > 0 ? moment_before(world, present_time(world), ticks_back) : NULL;
    world->scrubbed = moment != NULL ? ticks_back : 0;
    if (moment != NULL) {
        world->present = world->present != NULL ? world->present : timeline_capture(world);
        timeline_show(world, moment);
    } else if (world->present != NULL) {
        timeline_show(world, world->present);
        free(world->present);
        world->present = NULL;
    }
}
