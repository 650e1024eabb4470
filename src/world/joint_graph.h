/* Strokes that are joined together, and how to set them down without tearing or tangling. */
#pragma once

#include "world/live_set.h"

typedef enum {
    /* All that a tug would move: loose strokes, through every kind of joint. */
    JOINED_LOOSE,
    /* All that is lifted as one thing: through pins and welds, but never the ground. */
    JOINED_RIGID
} Joined;

/* `seed` and the strokes in play that are joined to it, sorted, in `arena`. */
IdArray joint_graph_component(const LiveSet *live, const Scene *scene, Id seed, Joined how,
                              Arena *arena);

/* Whether one of `members`, sorted, sinks into another stroke that it is not joined to. */
bool joint_graph_is_tangled(const LiveSet *live, const Scene *scene, const IdArray *members,
                            Arena *arena);

/* Sets down strokes, sorted, that have just come back, and moves no others. One whose joints no
 * longer meet goes to where they do. Those that are then tangled and free to move are lifted
 * until they are clear. The strokes of `start` may overlap as they do there. */
void joint_graph_set_down(LiveSet *live, const Scene *scene, const Scene *start,
                          const IdArray *arrivals, Arena *arena);
