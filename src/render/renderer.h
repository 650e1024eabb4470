/* The one renderer, for the window, the exports and the tests: a frame in, pixels out. It keeps
 * its buffers, so a steady frame allocates nothing. One thread at a time may use it. */
#pragma once

#include "base/camera.h"
#include "base/image.h"
#include "canvas/draw_list.h"
#include "world/frame.h"

typedef struct Renderer Renderer;

typedef enum { VIEW_SCENE, VIEW_LIGHT, VIEW_RAYS, VIEW_COLLIDERS } View;

/* On a small screen the scene's words would shrink past reading, so they are given a place. */
typedef struct {
    Box area;    /* pixels */
    double unit; /* pixels to one of their own; 0 leaves place and size to the picture */
} WordsPlace;

typedef struct {
    Camera camera;
    View view;
    Box shown;   /* the part of the scene to draw, or SHOT_FILLS; zeroed, the scene's rectangle */
    Id followed; /* for a film: the stroke that the camera keeps in sight */
    bool arrows; /* of velocity */
    ContactArray contacts; /* for VIEW_COLLIDERS */
    bool wordless;         /* leaves out the scene's words and the ink meter, for a thumbnail */
    double title_fade;     /* from 0 to 1, at which a puzzle's title and goal are gone */
    double pending_ink;    /* of a stroke still being drawn, which the meter counts as used */
    WordsPlace words;
    bool coarse_light; /* worked out at half the resolution, to save time; the ink stays sharp */
} Shot;

/* As `shown`: sky and ground go on past the scene, to fill the picture. */
#define SHOT_FILLS ((Box){{-1e9, -1e9}, {1e9, 1e9}})

/* Seconds spent on each step of the last picture. */
typedef struct {
    double cast, shade, ink;
} RenderTimes;

Renderer *renderer_create(void);
void renderer_destroy(Renderer *renderer);

/* Sets every pixel of `target`, opaque. What lies outside the shot's `shown` is letterboxed.
 * The picture depends on the arguments alone. */
void renderer_draw(Renderer *renderer, const Frame *frame, const Shot *shot, const Image *target);

/* Paints a draw list over what `target` holds. */
void renderer_paint(Renderer *renderer, const DrawList *list, const Image *target);

RenderTimes renderer_times(const Renderer *renderer);
