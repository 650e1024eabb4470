/* Sorts all that a frame shows over its lighting into draw lists, from back to front. The lists
 * are filled side by side, since sampling the light along every stroke is much of the work. */
#pragma once

#include "render/internal.h"

/* Loose ink is split into this many lists, to share it among the workers. */
enum { LOOSE_LAYERS = 6 };

typedef enum {
    LAYER_MARKS,   /* scenery, zones, and flowers' stems */
    LAYER_AIR,     /* moving air, streaks and ropes */
    LAYER_FIXED,   /* fixed ink, then the ground that hides its feet, then decor */
    LAYER_SENSORS, /* those that stand still, so that they hide nothing that moves */
    LAYER_LOOSE,
    LAYER_PROPS = LAYER_LOOSE + LOOSE_LAYERS, /* joints, lamps, what the view adds, and words */
    LAYER_COUNT
} Layer;

/* Zeroed, it is empty and ready. */
typedef struct {
    DrawList lists[LAYER_COUNT];
    Arena scratch[LAYER_COUNT];
} Layers;

/* What to draw, and with what. The lighting has been cast and shaded for this frame. */
typedef struct {
    const Frame *frame;
    const Shot *shot;
    Box shown; /* of the scene */
    Vec2 picture_size;
    const Lighting *lighting;
    Fonts *fonts;
} RenderInput;

void layers_fill(Layers *layers, Workers *workers, const RenderInput *input);
void layers_free(Layers *layers);
