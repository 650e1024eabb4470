/* The one thing that a press means, of all that lie under it. */
#pragma once

#include "ui/editor/editor.h"

/* Of several things, it is the one in the last of these layers. */
typedef enum {
    LAYER_NONE,
    LAYER_AREA,
    LAYER_INK,
    LAYER_LABEL,
    LAYER_TAP,
    LAYER_SENSOR,
    LAYER_JOINT,
    LAYER_LAMP,
    LAYER_COUNT
} Layer;

typedef struct {
    Layer layer;
    Id id;
    Vec2 at;
} Target;

/* Among the layers before `below`. */
Target target_at(const Editor *editor, Vec2 at, Layer below);
