/* Lays the interface over the scene, and redraws only what has changed. */
#pragma once

#include "render/renderer.h"

/* Give it a renderer and zero the rest. */
typedef struct {
    Renderer *renderer;
    /* What the canvas shows. */
    bool valid;
    uint64_t version;
    Shot shot;
    uint64_t hash;
    /* The scene alone, kept once it has stood still under a changing interface. */
    ARRAY(Color) still;
    bool has_still;
} Compositor;

/* Frees the renderer too. */
void compositor_free(Compositor *compositor);

/* Call when the canvas has lost its contents, or the frames come from another world. */
void compositor_forget(Compositor *compositor);

/* Brings the canvas up to date, and returns whether that changed it. */
bool compositor_draw(Compositor *compositor, const Frame *frame, const Shot *shot,
                     const DrawList *overlay, const Image *canvas);
