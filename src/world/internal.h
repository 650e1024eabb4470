/* The inside of a World, for the files of this room alone. */
#pragma once

#include "world/fog.h"
#include "world/rewind_buffer.h"
#include "world/water/waters.h"
#include "world/world.h"

struct World {
    Arena memory; /* the starting scene, the log and the edits: all that lasts */
    Arena scratch;
    History history;
    Id last_opened_id; /* of the items that it was made with */
    Id next_id;

    InputLog log;
    uint32_t tick;
    struct {
        InputLog log;
        size_t next;
        uint32_t ticks;
        bool faulty;
        Error fault;
    } script; /* what a replay has still to do */

    Status status;
    LiveSet live;
    Fog fog;
    Waters waters;
    RewindBuffer rewind_buffer;
    Snapshot *present; /* set aside while the past is shown, and otherwise NULL */
    uint32_t scrubbed;
    Snapshot *before_step; /* in `step_memory`; NULL until something has moved */
    Arena step_memory;

    /* Physics is made and brought up to date only when a step or a grab needs it, so looking at a
     * world can never change what it does. */
    Physics *physics;
    bool physics_current;
    bool grabbing;
    bool at_rest;

    Frame frame;
    Arena frame_memory;
    Arena blend_memory; /* of the last frame between two ticks */
    bool frame_current;
    uint64_t version;
};

static inline const Scene *world_scene(const World *world)
{
    return &world->history.scene;
}

/* Says that things have moved, so the frame must be made again. */
static inline void world_moved(World *world)
{
    world->frame_current = false;
    world->version++;
}

void world_sync_physics(World *world);

/* Throws away contacts, ropes and the hand: the next step starts from the live set alone. */
void world_drop_physics(World *world);

static inline bool editing_replaces_strokes(const World *world, const Edit *edit)
{
    return edit->put.strokes.count > 0 && edit->put.strokes.items[0].id < world->next_id;
}

/* The handlers of inputs that change the document or the timeline. */
bool editing_edit(World *world, const Input *input, Error *error);
bool editing_grab(World *world, const Input *input, Error *error);
bool editing_undo(World *world, Error *error);
bool editing_redo(World *world, Error *error);
bool transform_items(World *world, const Input *input, Error *error);
bool transform_to_pose(World *world, const Input *input, Error *error);
bool pouring_add(World *world, const Input *input, Error *error);
void pouring_soak(World *world, const Input *input);
void timeline_restart(World *world);
bool timeline_rewind(World *world, uint32_t ticks, Error *error);

/* Undoes a gesture's water, or `forwards` does it again. */
void pouring_cross(World *world, WaterChange *change, bool forwards);

/* The world as it stands, on the heap; and the world made to stand so again. */
Snapshot *timeline_capture(const World *world);
void timeline_show(World *world, const Snapshot *snapshot);

/* After an input: whatever changes things starts the hold again. */
void goals_follow_input(World *world, InputKind kind);

/* Before a step, if the ink may have changed: what takes part counts towards the stars and
 * the challenges. */
void goals_follow_ink(World *world);

/* After a step: reached goals and strays leave, and stray tokens go home. */
void goals_follow_strokes(World *world);

/* After that: the sensors' timer runs. Returns whether it changed. */
bool goals_follow_sensors(World *world);

/* Those of the strokes that leave one, up to the moment that is shown. */
TrailArray trails_of(const World *world, const FrameStrokeArray *strokes, Arena *arena);

/* One tick. Returns whether a trail may still be fading. */
bool trails_advance(World *world, bool moved);

/* Sets the sky, with the ink that suits it. */
void sky_set(Status *status, double hour, double day_length);

/* One tick of the day. Returns whether anything changed. */
bool sky_advance(Status *status);
