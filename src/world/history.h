/* The document's revisions, which form a tree: each is its parent plus one edit. Going back applies
 * an edit's inverse, so a step either way costs the same however long the history is. No revision
 * is ever dropped: a rewind may return to any. */
#pragma once

#include "physics/physics.h"

/* How one stroke stands and moves. */
typedef struct {
    Id id;
    Motion motion;
} StrokeMotion;

typedef ARRAY(StrokeMotion) StrokeMotionArray;

/* The drops that a gesture poured or soaked up, as they were when last seen. */
typedef struct {
    DropArray added, taken;
} WaterChange;

typedef struct {
    size_t parent;
    Edit edit; /* in the strokes' own coordinates */
    /* For a grab or a transform: how the strokes that it shifted stand on the other side of it.
     * Undo and redo each swap these with the live ones. */
    StrokeMotionArray shifted;
    WaterChange water;
    bool is_transform; /* it neither adds nor erases anything */
} Revision;

/* How to get back to a revision's parent. */
typedef struct {
    Edit edit;
    Arena mark; /* History.inverse_memory before it was made */
} Inverse;

typedef struct {
    Scene start; /* revision 0 */
    ARRAY(Revision) revisions;
    size_t current;
    ARRAY(size_t) undone; /* the next to redo is last */
    Scene scene;          /* the current revision, with the fallen among its items */
    Arena scene_memory;
    ARRAY(Inverse) inverses; /* of each revision on the way to the current one, which is last */
    Arena inverse_memory;
} History;

/* What `start` and the revisions point to must outlive the history. */
void history_init(History *history, const Scene *start);
void history_free(History *history);

/* The memory that it holds for its revisions. */
size_t history_bytes(const History *history);

/* The parent of the current revision, which must not be the first, with its arrays in `arena`. */
Scene history_parent_scene(const History *history, Arena *arena);

void history_go_to(History *history, size_t revision);

/* After going back from revision `later`: what led from the current one to it can be redone. If
 * it does not descend from the current one, nothing can. */
void history_offer_redo(History *history, size_t later);

/* Adds a revision and makes it current. Nothing is left to redo. */
void history_add(History *history, Revision revision);

static inline Revision *history_current(const History *history)
{
    return &history->revisions.items[history->current];
}
