/* The strokes that are in play and how they stand, and how the ropes lie. A stroke of the
 * document that is not here has fallen out of the scene, or was a goal that has been reached. */
#pragma once

#include "ink/touch.h"
#include "world/history.h"

/* What is known of any stroke that has ever been in the document. */
typedef struct {
    Id id;
    InkShape *shape; /* made when first needed */
    uint64_t listed; /* Roster.listing + 1 if it is in the current revision */
    bool parked;     /* it was in play when it left the document, and stood at `motion` */
    Motion motion;
} StrokeRecord;

/* A run of Roster.rope_points. */
typedef struct {
    Id id;
    uint32_t count;
    size_t first;
} RopeLie;

typedef struct {
    LiveStrokeArray pieces;
    ARRAY(RopeLie) ropes;
    Vec2Array rope_points;
    ARRAY(StrokeRecord) records;
    /* These two keep a change from costing more as the records pile up. */
    uint64_t listing; /* counts up whenever the strokes are replaced */
    IdArray shaped;   /* the records that have a shape */
} Roster;

void roster_free(Roster *roster);

/* A stroke's motion when it is added, or restarted from `pose`. */
Motion roster_fresh_motion(const Stroke *stroke, Pose pose);

/* A motion to go back to. What the stroke slept on may be gone by then, so it sleeps on only if it
 * stands as it was made. */
Motion roster_kept_motion(Motion motion);

/* Replaces all the pieces. Each standing is of a stroke in `scene`. */
void roster_set(Roster *roster, const Scene *scene, const Standing *standings, size_t count);

/* Follows a change of revision, and gives the strokes that came into play. One that was parked
 * returns as it left. */
IdArray roster_follow(Roster *roster, const Scene *scene, Arena *arena);

/* The same, but in time that does not grow with the scene, when the only change to the strokes
 * is that the last `added` of them are new. */
void roster_append(Roster *roster, const Scene *scene, size_t added);

/* Takes these strokes, sorted, out of play. */
void roster_remove(Roster *roster, const IdArray *ids);

/* Frees the shapes of strokes that are out of play. Physics must have let go of them. */
void roster_sweep(Roster *roster);

static inline PosedShape live_stroke_shape(const LiveStroke *piece)
{
    return (PosedShape){piece->shape, pose_transform(piece->motion.pose)};
}

/* The pose of a stroke in play, or of the background. */
Pose roster_pose(const Roster *roster, Id id);

static inline bool roster_has(const Roster *roster, Id id)
{
    return id == NO_ID || ARRAY_FIND_ID(roster->pieces, id) != NULL;
}

/* An ItemTest: whether the stroke, or each stroke that holds the item, is in play in a Roster. */
bool roster_holds_item(ItemKind kind, const void *item, const void *roster);

/* Takes the items' anchors and directions from their strokes' own coordinates to where things
 * stand, and back. Strokes stay as they are. */
void roster_place(const Roster *roster, Items *items);
void roster_localise(const Roster *roster, Items *items);

bool roster_has_sleepers(const Roster *roster);

/* The scene's joints whose strokes are in play, in `arena`. A rope's path is how it lies, or none
 * if its ends have since been put elsewhere. */
JointArray roster_joints(const Roster *roster, const Scene *scene, Arena *arena);

/* Notes how the ropes lie after a step. */
void roster_read_ropes(Roster *roster, const Scene *scene, const Physics *physics);
