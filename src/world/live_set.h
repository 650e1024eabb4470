/* The strokes that are in play and how they stand, how the ropes lie, and the water. A stroke of
 * the document that is not here has fallen out of the scene, or was a goal that has been reached.
 */
#pragma once

#include "ink/touch.h"
#include "world/history.h"

/* A stroke's shape, which serves for as long as no edit gives the stroke other ink. */
typedef struct {
    InkShape *shape;
    Stroke *of; /* a copy of the stroke as it last stood in play with this shape */
    bool lent;  /* physics may hold it until the next sweep */
} KeptShape;

/* What is known of any stroke that has ever been in the document. */
typedef struct {
    Id id;
    KeptShape kept;  /* made when first needed */
    uint64_t listed; /* LiveSet.listing + 1 if it is in the current revision */
    bool parked;     /* it was in play when it left the document, and stood at `motion` */
    Motion motion;
} StrokeRecord;

/* A run of LiveSet.rope_points. */
typedef struct {
    Id id;
    uint32_t count;
    size_t first;
} RopePathSpan;

typedef struct {
    LiveStrokeArray strokes;
    ARRAY(RopePathSpan) ropes;
    Vec2Array rope_points;
    Water water;
    ARRAY(StrokeRecord) records;
    /* These two keep a change from costing more as the records pile up. */
    uint64_t listing;          /* counts up whenever the strokes are replaced */
    IdArray shaped;            /* the records that have a shape */
    ARRAY(KeptShape) replaced; /* until they are freed, or their strokes come back */
} LiveSet;

void live_free(LiveSet *live);

/* A stroke's motion when it is added, and when it is sent home. */
Motion live_fresh_motion(const Stroke *stroke);
Motion live_home_motion(const Stroke *stroke);

/* A motion to go back to. What the stroke slept on may be gone by then, so it sleeps on only if it
 * stands as it was made. */
Motion live_kept_motion(Motion motion);

/* Replaces all the strokes. Each standing is of a stroke in `scene`. */
void live_set(LiveSet *live, const Scene *scene, const StrokeMotion *motions, size_t count);

/* What a change of revision did to the strokes in play. Each list is sorted. */
typedef struct {
    IdArray entered;
    IdArray altered; /* those that stayed, but now block other things */
} LiveChanges;

/* Follows a change of revision. A stroke that was parked returns as it left, and one that was
 * replaced stays where it stands. */
LiveChanges live_follow(LiveSet *live, const Scene *scene, Arena *arena);

/* The same, but in time that does not grow with the scene, when the only change to the strokes
 * is that the last `added` of them are new. */
void live_append(LiveSet *live, const Scene *scene, size_t added);

/* Takes these strokes, sorted, out of play. */
void live_remove(LiveSet *live, const IdArray *ids);

/* Frees the shapes that are out of play. Physics must have let go of them, and taken the rest. */
void live_sweep(LiveSet *live);

/* Frees the replaced shapes that physics never had. */
void live_free_spent_shapes(LiveSet *live);

/* Says that the strokes' points have been copied elsewhere, unchanged. */
void live_follow_points(LiveSet *live);

static inline PosedShape live_stroke_shape(const LiveStroke *live_stroke)
{
    return (PosedShape){live_stroke->shape, pose_transform(live_stroke->motion.pose)};
}

/* The pose of a stroke in play, or of the background. */
Pose live_pose(const LiveSet *live, Id id);

static inline bool live_has(const LiveSet *live, Id id)
{
    return id == NO_ID || ARRAY_FIND_ID(live->strokes, id) != NULL;
}

/* An ItemTest: whether the stroke, or each stroke that holds the item, is in play in a LiveSet. */
bool live_holds_item(ItemKind kind, const void *item, const void *live);

/* Takes the items' anchors and directions from their strokes' own coordinates to where things
 * stand, and back. Strokes stay as they are. */
void live_place(const LiveSet *live, Items *items);
void live_localise(const LiveSet *live, Items *items);

bool live_has_sleepers(const LiveSet *live);

/* The scene's joints whose strokes are in play, in `arena`. A rope's path is how it lies, or none
 * if its ends have since been put elsewhere. */
JointArray live_joints(const LiveSet *live, const Scene *scene, Arena *arena);

/* Notes how the ropes lie after a step. */
void live_read_ropes(LiveSet *live, const Scene *scene, const Physics *physics);
