/* Which part of the scene the window shows. It never strays far from the scene's rectangle. */
#pragma once

#include "base/camera.h"
#include "world/frame.h"

typedef struct {
    Vec2 picture, scene; /* their sizes */
    double density;      /* pixels to one step of the pointer */
    SceneView view;      /* the scene's own, as it last was */
    Box home;            /* what a zoom of 1 fits */
    double zoom;
    Vec2 shift; /* from the home's centre to the picture's, in the scene */

    Id followed;      /* the stroke that it keeps in sight, or NO_ID */
    Vec2 followed_at; /* where that last was */
    bool chasing;     /* it has not yet caught up */
    bool strayed;     /* the player has panned away, so it waits */
} Viewport;

/* Shows the scene's own view. */
void viewport_open(Viewport *viewport, const Frame *frame);

/* Goes back to that view's scale, and to it or to the stroke that is being followed. */
void viewport_return(Viewport *viewport, const Frame *frame);

/* Keeps up with changes to the scene's size and view, without a jump. */
void viewport_take_settings(Viewport *viewport, const Settings *settings);

/* Takes up following again, after a pan. */
void viewport_follow(Viewport *viewport, Id stroke);

/* Glides after the followed stroke. */
void viewport_advance(Viewport *viewport, const Frame *frame, double seconds);

Camera viewport_camera(const Viewport *viewport);

/* The part of the scene that is in the picture. */
Box viewport_shown(const Viewport *viewport);

bool viewport_shows_all(const Viewport *viewport);
void viewport_show_all(Viewport *viewport);
void viewport_pan(Viewport *viewport, Vec2 pixels);

/* What is under `pixel` stays there. */
void viewport_zoom(Viewport *viewport, Vec2 pixel, double factor);
