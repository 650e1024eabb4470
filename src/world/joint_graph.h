/* Strokes that are joined together, and how to set them down without tearing or tangling. */
#pragma once

#include "world/live_set.h"

typedef enum {
    /* All that a tug would move: loose strokes, through every kind of joint. */
    JOINED_LOOSE,
    /* All that is lifted as one thing: through pins and welds, but never the ground. */
    JOINED_RIGID,
    /* All that swings with it: loose strokes, through pins and welds. */
    JOINED_HINGED,
    /* One body: through welds, but never the ground. */
    JOINED_WELDED,
    /* A whole machine: through every kind of joint, but never the ground. */
    JOINED_ANYHOW
} Joined;

/* The seeds, which are in play, and the strokes that are joined to them, sorted, in `arena`. */
IdArray joint_graph_component(const LiveSet *live, const Scene *scene, const Id *seeds,
                              size_t count, Joined how, Arena *arena);

/* Whether one of `members`, sorted, sinks into another stroke that it is not joined to. */
bool joint_graph_is_tangled(const LiveSet *live, const Scene *scene, const IdArray *members,
                            Arena *arena);

/* The loose strokes that must make way now that `altered`, sorted, block other things, with all
 * that is joined to them. */
IdArray joint_graph_tangled_by(const LiveSet *live, const Scene *scene, const Scene *start,
                               const IdArray *altered, Arena *arena);

/* Sets down strokes, sorted, that have just come back, and moves no others. One whose joints no
 * longer meet goes to where they do. Those that are then tangled and free to move are lifted
 * until they are clear. The strokes of `start`, which may be NULL, may overlap as they do there. */
void joint_graph_set_down(LiveSet *live, const Scene *scene, const Scene *start,
                          const IdArray *arrivals, Arena *arena);
