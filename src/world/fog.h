/* What the fog remembers. Changes go through a journal, so that rewinding costs what changed
 * and not a copy of the grid for every moment. */
#pragma once

#include "world/frame.h"

typedef struct {
    uint32_t cell;
    uint8_t before, after;
} FogChange;

typedef struct {
    int columns, rows;
    uint8_t *levels; /* NULL until something is remembered */
    ARRAY(FogChange) journal;
    size_t forgotten; /* changes dropped from the journal's front */
    size_t mark;      /* changes that `levels` holds, the forgotten ones included */
} Fog;

void fog_init(Fog *fog, const Scene *scene);
void fog_free(Fog *fog);
Fog fog_copy(const Fog *fog);

static inline FogMemory fog_memory(const Fog *fog)
{
    return (FogMemory){fog->columns, fog->rows, fog->levels};
}

/* Adds what the frame's lamps light directly. `scratch` is left as it was found. */
void fog_remember(Fog *fog, const Frame *frame, Arena *scratch);

/* Goes back to what a scene began with. */
void fog_restart(Fog *fog, const FogMemory *start);

/* Undoes or redoes changes up to an earlier or later `mark`. The next change drops the rest. */
void fog_go_to(Fog *fog, size_t mark);

/* Promises never to go back before `mark`. */
void fog_forget(Fog *fog, size_t mark);
