/* A world's life: inputs in, ticks on, and the log of both. */
#include "base/memory.h"
#include "scene/validate.h"
#include "world/internal.h"
#include "world/joint_graph.h"
#include "world/waking.h"

/* Puts the start's strokes in play as they stand, and leaves its fallen out. */
static void set_standing(World *world)
{
    StrokeMotionArray motions = {0};
    ARRAY_EACH (const Stroke, stroke, world->history.start.items.strokes) {
        ARRAY_PUSH(motions, (StrokeMotion){stroke->id, live_fresh_motion(stroke)});
    }
    live_set(&world->live, world_scene(world), motions.items, motions.count);
    ARRAY_FREE(motions);
}

World *world_create(const Scene *scene)
{
    World *world = MEMORY_NEW(World, 1);
    const Scene start = scene_clone(&world->memory, scene);
    history_init(&world->history, &start);
    world->last_opened_id = items_last_id(&world_scene(world)->items);
    world->next_id = world->last_opened_id + 1;
    set_standing(world);
    waters_start(world);
    fog_init(&world->fog, &start);
    sky_set(&world->status, start.settings.hour, start.settings.day_length);
    world->status.held = start.settings.puzzle.held;
    world->status.peak_ink = start.settings.puzzle.peak;
    world->status.missed = start.settings.puzzle.missed;
    world->status.goals_reached = start.goals_reached;
    world->status.won = start.settings.puzzle.won;
    world->version = 1;
    return world;
}

void world_destroy(World *world)
{
    if (world == NULL) {
        return;
    }
    world_drop_physics(world);
    free(world->present);
    rewind_buffer_free(&world->rewind_buffer);
    fog_free(&world->fog);
    waters_free(&world->waters);
    live_free(&world->live);
    history_free(&world->history);
    ARRAY_FREE(world->log);
    arena_free(&world->step_memory);
    arena_free(&world->blend_memory);
    arena_free(&world->frame_memory);
    arena_free(&world->scratch);
    arena_free(&world->memory);
    free(world);
}

/* Closes any change: the fog takes in what is lit now, and the status notes where things are. */
static void conclude(World *world)
{
    live_free_spent_shapes(&world->live);
    world_moved(world);
    if (world_scene(world)->settings.fog) {
        fog_remember(&world->fog, world_frame(world), &world->scratch);
    }
    world->status.revision = world->history.current;
    world->status.fog_mark = world->fog.mark;
}

static bool hold_lantern(World *world, const Lamp *lantern, Error *error)
{
    if (lantern != NULL && !settings_offer(&world_scene(world)->settings, OFFER_LANTERN)) {
        return FAIL(error, "This puzzle has no lantern.");
    }
    world->status.lantern_lit = lantern != NULL;
    if (lantern != NULL) {
        world->status.lantern = *lantern;
        world->status.lantern.id = world->status.lantern.on = NO_ID;
    }
    return true;
}

static bool set_sky(World *world, const Input *input, Error *error)
{
    if (!settings_offer(&world_scene(world)->settings, OFFER_HOUR)) {
        return FAIL(error, "This puzzle keeps its own time.");
    }
    sky_set(&world->status, input->hour, input->day_length);
    return true;
}

/* An empty hand is no fault: an undo or a rewind may have let go first. */
static void steer_hand(World *world, const Input *input)
{
    if (world->grabbing && input->kind == INPUT_PULL) {
        physics_pull(world->physics, input->at);
    } else if (world->grabbing) {
        physics_release(world->physics);
        world->grabbing = false;
    }
}

static bool dispatch(World *world, const Input *input, Error *error)
{
    switch (input->kind) {
    case INPUT_EDIT:
        return editing_edit(world, input, error);
    case INPUT_UNDO:
        return editing_undo(world, error);
    case INPUT_REDO:
        return editing_redo(world, error);
    case INPUT_RESTART:
        timeline_restart(world);
        return true;
    case INPUT_REWIND:
        return timeline_rewind(world, input->ticks, error);
    case INPUT_GRAB:
        return editing_grab(world, input, error);
    case INPUT_PULL:
    case INPUT_RELEASE:
        steer_hand(world, input);
        return true;
    case INPUT_MOVE:
        return transform_to_pose(world, input, error);
    case INPUT_TRANSFORM:
        return transform_items(world, input, error);
    case INPUT_LANTERN:
        return hold_lantern(world, input->lantern, error);
    case INPUT_SKY:
        return set_sky(world, input, error);
    case INPUT_POUR:
    case INPUT_FILL:
        return pouring_add(world, input, error);
    case INPUT_SOAK:
        pouring_soak(world, input);
        return true;
    case INPUT_DRIVE:
        world->status.drive = input->axes;
        return true;
    }
    return FAIL(error, "kind: there is no such input");
}

/* Most inputs, and all that come with every tick of play, take nothing from under anything. */
static bool may_wake(const World *world, const Input *input)
{
    if (input->kind != INPUT_EDIT) {
        return input->kind == INPUT_UNDO || input->kind == INPUT_REDO ||
               input->kind == INPUT_MOVE || input->kind == INPUT_TRANSFORM;
    }
    const Edit *edit = input->edit;
    bool may = input->amends || edit->settings != NULL || edit->erase.count > 0 ||
               editing_replaces_strokes(world, edit);
    KINDS_EACH (kind) {
        may = may || (ITEM_KINDS[kind].pushes && items_list(&edit->put, kind).count > 0);
    }
    return may;
}

static bool dispatch_and_wake(World *world, const Input *input, Error *error)
{
    if (!may_wake(world, input) || !live_has_sleepers(&world->live)) {
        return dispatch(world, input, error);
    }
    const Supports before = supports_of(&world->live, world_scene(world), &world->scratch);
    if (!dispatch(world, input, error)) {
        return false;
    }
    waking_follow(&world->live, world_scene(world), &before, &world->scratch);
    return true;
}

/* The water makes way for ink first, so that what an undo brings back finds its place as it was. */
static bool dispatch_with_water(World *world, const Input *input, Error *error)
{
    const bool wet =
        world->live.water.drops.count > 0 && (input->kind == INPUT_EDIT || may_wake(world, input));
    const WaterBed bed = wet ? waters_bed(world) : (WaterBed){0};
    Revision *undone = history_current(&world->history);
    if (!dispatch_and_wake(world, input, error)) {
        return false;
    }
    if (wet) {
        waters_follow_bed(world, &bed);
    }
    if (input->kind == INPUT_UNDO) {
        pouring_cross(world, &undone->water, false);
    } else if (input->kind == INPUT_REDO) {
        pouring_cross(world, &history_current(&world->history)->water, true);
    }
    return true;
}

/* The one door through which every input comes, and is logged. */
static bool perform(World *world, const Input *input, Error *error)
{
    if (!validate_input(input, error)) {
        return false;
    }
    const Arena mark = world->memory;
    const Input kept = input_clone(&world->memory, input);
    const size_t revision = world->history.current;
    arena_reset(&world->scratch);
    if (!dispatch_with_water(world, &kept, error)) {
        arena_rewind(&world->memory, mark);
        return false;
    }
    goals_follow_input(world, kept.kind);
    ARRAY_PUSH(world->log, (LoggedInput){world->tick, kept});
    world->physics_current = world->physics_current && world->history.current == revision;
    world->at_rest = false;
    conclude(world);
    return true;
}

static void end_script(World *world)
{
    world->script.next = world->script.log.count;
    world->script.ticks = 0;
}

static void play_script(World *world)
{
    const InputLog *log = &world->script.log;
    while (world->script.next < log->count && log->items[world->script.next].tick <= world->tick) {
        const size_t index = world->script.next++;
        if (!perform(world, &log->items[index].input, &world->script.fault)) {
            error_prefix(&world->script.fault, "inputs[%zu]", index);
            world->script.faulty = true;
            end_script(world);
        }
    }
}

World *world_create_replay(const Replay *replay)
{
    World *world = world_create(&replay->scene);
    world->script.log = replay->log;
    world->script.ticks = replay->ticks;
    ARENA_DETACH(&world->memory, world->script.log);
    ARRAY_EACH (LoggedInput, logged, world->script.log) {
        logged->input = input_clone(&world->memory, &logged->input);
    }
    play_script(world);
    return world;
}

/* If the past is shown, makes it the present by the same input that a replay will repeat. */
static void resume(World *world)
{
    const Input rewind = {.kind = INPUT_REWIND, .ticks = world->scrubbed};
    if (rewind.ticks > 0) {
        Error never; /* there is a moment to go to: it was on show */
        world_scrub(world, 0);
        end_script(world);
        perform(world, &rewind, &never);
    }
}

bool world_input(World *world, const Input *input, Error *error)
{
    /* The input may point into the frame, which resuming remakes. */
    Arena held = {0};
    const bool resumes = world->scrubbed > 0 && validate_input(input, error);
    const Input safe = resumes ? input_clone(&held, input) : *input;
    if (resumes) {
        resume(world);
    }
    const bool done = perform(world, &safe, error);
    arena_free(&held);
    if (done) {
        end_script(world);
    }
    return done;
}

bool world_edit(World *world, const Edit *edit, Error *error)
{
    return world_input(world, &(Input){.kind = INPUT_EDIT, .edit = edit}, error);
}

static void remember_this_tick(World *world)
{
    rewind_buffer_record(&world->rewind_buffer, &world->status, &world->live);
    const Snapshot *oldest = rewind_buffer_nearest(&world->rewind_buffer, 0);
    fog_forget(&world->fog, oldest != NULL ? oldest->status.fog_mark : world->fog.mark);
    if (!world->at_rest) {
        arena_reset(&world->step_memory);
        world->before_step = arena_take(&world->step_memory, 1, snapshot_size(&world->live));
        snapshot_write(world->before_step, &world->status, &world->live);
    }
}

void world_step(World *world)
{
    resume(world);
    arena_reset(&world->scratch);
    remember_this_tick(world);

    const bool synced = !world->physics_current;
    if (synced) {
        goals_follow_ink(world);
    }
    world_sync_physics(world);
    physics_drive(world->physics, world->status.drive);
    Water *water = &world->live.water;
    if (synced && !water->rest.asleep) {
        water_changed(water);
    }
    const bool running = waters_run_taps(world);
    const bool moved =
        physics_step_with_water(world->physics, &world->live.strokes, water) || synced;
    if (moved) {
        waters_drain(world);
        live_read_ropes(&world->live, world_scene(world), world->physics);
        goals_follow_strokes(world);
    }
    const bool sky_changed = sky_advance(&world->status);
    const bool fading = trails_advance(world, moved);
    world->status.time++;
    world->tick++;
    if (moved) {
        conclude(world);
    } else if (fading || sky_changed) {
        /* The fog remembers only lamplight, so it has nothing to take in. */
        world_moved(world);
    }
    const bool timer_ran = goals_follow_sensors(world);
    world->version += timer_ran;
    world->at_rest = !moved && !running && !fading && !sky_changed && !timer_ran;
    play_script(world);
}

Id world_next_id(const World *world)
{
    return world->next_id;
}

const Scene *world_document(const World *world)
{
    return world_scene(world);
}

Replay world_replay(const World *world)
{
    return (Replay){world->history.start, world->log, world->tick};
}

Replay world_whole_replay(const World *world)
{
    return world_is_replaying(world)
               ? (Replay){world->history.start, world->script.log, world->script.ticks}
               : world_replay(world);
}

size_t world_log_bytes(const World *world)
{
    return arena_bytes(&world->memory) + world->log.capacity * sizeof(LoggedInput) +
           history_bytes(&world->history) + world->live.records.capacity * sizeof(StrokeRecord);
}

bool world_has(const World *world, Id id)
{
    ItemKind kind;
    const void *item = items_find_any(&world_scene(world)->items, id, &kind);
    return item != NULL && live_holds_item(kind, item, &world->live);
}

IdArray world_joined(const World *world, Id stroke, Arena *arena)
{
    return joint_graph_component(&world->live, world_scene(world), &stroke, 1, JOINED_RIGID, arena);
}

bool world_is_replaying(const World *world)
{
    return world->script.next < world->script.log.count || world->tick < world->script.ticks;
}

bool world_check_replay(const World *world, Error *error)
{
    return !world->script.faulty || FAIL(error, "%s", world->script.fault.message);
}

bool world_is_at_rest(const World *world)
{
    return world->at_rest && world->scrubbed == 0 && !world_is_replaying(world);
}

const ImpactArray *world_impacts(const World *world)
{
    static const ImpactArray none = {0};
    return world->physics != NULL ? physics_impacts(world->physics) : &none;
}

ContactArray world_contacts(World *world, Arena *arena)
{
    return world->physics_current && world->scrubbed == 0 ? physics_contacts(world->physics, arena)
                                                          : (ContactArray){0};
}

StallArray world_stalls(World *world, Arena *arena)
{
    return world->physics_current && world->scrubbed == 0 ? physics_stalls(world->physics, arena)
                                                          : (StallArray){0};
}
