/* A scene in play. It moves in fixed ticks, changes only through inputs, and logs them, so two
 * runs of the same replay agree to the last bit. Worlds share nothing with each other. */
#pragma once

#include "base/error.h"
#include "world/frame.h"

typedef struct World World;

/* The scene, or the replay, must be valid. It is copied. A replay's inputs happen as their ticks
 * come, until the first input from elsewhere, which takes over from the rest. */
World *world_create(const Scene *scene);
World *world_create_replay(const Replay *replay);
void world_destroy(World *world);

/* Advances one tick. */
void world_step(World *world);

/* Applies an input, which is copied. On failure nothing has changed, and the message says why:
 * it is invalid, a puzzle's rules forbid it, there is nothing to undo, or a move would tangle.
 * An edit is taken as it is: world/placement/placement.h makes edits that keep new ink untangled.
 * Its new items take ids from world_next_id upwards, and in a puzzle they are marked `drawn`. A
 * stroke that replaces one in play keeps its pose, so its points are in its own coordinates; loose
 * ink that this would tangle is lifted clear. */
bool world_input(World *world, const Input *input, Error *error);

/* world_input, for an edit. */
bool world_edit(World *world, const Edit *edit, Error *error);

Id world_next_id(const World *world);
bool world_can_undo(const World *world);
bool world_can_redo(const World *world);

/* How things stand now. Valid until the world next changes. */
const Frame *world_frame(World *world);

/* For slow motion: the same, with ink, ropes and what rides on them only `share` of the way from
 * where the last step found them. Valid until this is next called, or the world changes. */
const Frame *world_frame_between(World *world, double share);

/* The document, in the strokes' own coordinates, with those that have fallen out of the scene
 * still in it. Valid until the next input. */
const Scene *world_document(const World *world);

/* How things stand now, as a scene to save, in `arena`. It shares text and pictures with the
 * world, and keeps the world's ids. What has left is among its fallen, and a machine that has left
 * or is out of sight, even in part, keeps its homes, so that a restart still brings it back. */
Scene world_bake(World *world, Arena *arena);

/* The same with no way back: nothing has fallen, and each stroke's home is where it stands. */
Scene world_bake_afresh(World *world, Arena *arena);

/* The starting scene and every input so far. Valid until the world next changes. */
Replay world_replay(const World *world);

/* The same, but of a replay that is still playing it gives all, and not only what has been played.
 */
Replay world_whole_replay(const World *world);

/* The memory held by the starting scene, the log and the revisions: all that grows with play. */
size_t world_log_bytes(const World *world);

/* Frees the log, the revisions and added strokes that have fallen out, and keeps every id. Play
 * goes on undisturbed, but what came before can no longer be undone or saved as a replay, and must
 * not be rewound to. The world must not be replaying or showing its past. */
void world_compact_history(World *world);

/* Whether there is an item with this id, and it has not left the scene. */
bool world_has(const World *world, Id id);

/* A stroke in play and all that is pinned or welded to it, but for the ground; sorted. */
IdArray world_joined(const World *world, Id stroke, Arena *arena);

/* Whether a replay still has ticks to play. */
bool world_is_replaying(const World *world);

/* False once a replay has stopped at an input that could not be applied. */
bool world_check_replay(const World *world, Error *error);

/* Whether stepping would change nothing: all asleep, the sky held and no timer running. */
bool world_is_at_rest(const World *world);

/* How many ticks back a rewind can go: at most a minute's worth. */
uint32_t world_past_ticks(const World *world);

/* Shows the world as it was `ticks_back` before the present, to the nearest moment kept; 0 shows
 * the present again. The next step or input resumes from what is shown, and logs the rewind. */
void world_scrub(World *world, uint32_t ticks_back);

/* What world_scrub is showing: 0 for the present. */
uint32_t world_scrubbed(const World *world);

/* Moments are kept this many ticks apart, or a multiple of it in a very large scene. */
enum { WORLD_SNAPSHOT_TICKS = 3 };

/* An independent copy of the last `ticks` of the world, for another thread to scrub and draw. */
World *world_copy_past(World *world, uint32_t ticks);

/* For sound: what was struck during the last tick. */
const ImpactArray *world_impacts(const World *world);

/* The drops. Valid until the world next changes. */
const Water *world_water(const World *world);

/* Whether an INPUT_SOAK would find any water that the player may take. */
bool world_can_soak(const World *world, Vec2 from, Vec2 to, double radius);

/* For the colliders view. */
ContactArray world_contacts(World *world, Arena *arena);

/* The motors that cannot turn. There are none in the past, or between an edit and the next step. */
StallArray world_stalls(World *world, Arena *arena);
