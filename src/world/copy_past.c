/* A copy of the recent past, for another thread to make a film of. */
#include "world/internal.h"

World *world_copy_past(World *world, uint32_t ticks)
{
    World *copy = world_create(&world->history.start);
    for (size_t i = 1; i < world->history.revisions.count; i++) {
        Revision revision = world->history.revisions.items[i];
        revision.edit = edit_clone(&copy->memory, &revision.edit);
        ARENA_DETACH(&copy->memory, revision.shifted);
        revision.water = (WaterChange){0}; /* nothing is undone in a copy */
        ARRAY_PUSH(copy->history.revisions, revision);
    }
    copy->next_id = world->next_id;
    fog_free(&copy->fog);
    copy->fog = fog_copy(&world->fog);

    /* While the past is shown, what is on screen is the copy's present. */
    const uint32_t now = world->status.time;
    copy->rewind_buffer = rewind_buffer_copy(&world->rewind_buffer, ticks < now ? now - ticks : 0);
    rewind_buffer_truncate(&copy->rewind_buffer, now);
    Snapshot *shown = timeline_capture(world);
    timeline_show(copy, shown);
    free(shown);
    return copy;
}
