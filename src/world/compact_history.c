/* Giving up the past, for a world that is changed without end and never goes back. */
#include "world/internal.h"

/* A puzzle still counts the ink and the sensors that have left it, and a level its goals. What came
 * from a file goes back into one. */
static bool is_forgettable(const World *world, const Stroke *stroke)
{
    return !live_has(&world->live, stroke->id) && stroke->role != ROLE_GOAL &&
           stroke->id > world->last_opened_id && !world_scene(world)->settings.puzzle.present;
}

/* The document with its ids as they are, and without what has fallen out, in `arena`. */
static Scene remembered(World *world, Arena *arena)
{
    Scene scene = *world_scene(world);
    Edit edit = {0};
    ARRAY_EACH (const Stroke, stroke, scene.items.strokes) {
        if (is_forgettable(world, stroke)) {
            ARENA_PUSH(&world->scratch, edit.erase, stroke->id);
        }
    }
    scene.items = items_share(&world->scratch, &scene.items);
    edit_apply(&world->scratch, &scene, &edit);
    return scene_copy(arena, &scene);
}

static void follow(LiveSet *live, const Scene *scene)
{
    const StrokeArray *strokes = &scene->items.strokes;
    ARRAY_EACH (LiveStroke, live_stroke, live->strokes) {
        live_stroke->stroke = ARRAY_FIND_ID(*strokes, live_stroke->id);
    }
    live_follow_points(live);
    /* Physics may hold a shape until the next sweep. */
    ARRAY_REMOVE_IF(StrokeRecord, record, live->records,
                    record->kept.shape == NULL && ARRAY_FIND_ID(*strokes, record->id) == NULL);
}

void world_compact_history(World *world)
{
    arena_reset(&world->scratch);
    Arena memory = {0};
    const Scene start = remembered(world, &memory);
    history_free(&world->history);
    history_init(&world->history, &start);
    world->status.revision = 0;
    follow(&world->live, world_scene(world));

    /* The rewind buffer stays, as trails are drawn from it. It is bounded, and holds no pointers.
     */
    ARRAY_FREE(world->log);
    world->script.log = (InputLog){0};
    world->script.next = 0;
    arena_free(&world->memory);
    world->memory = memory;
    world_moved(world);
}
