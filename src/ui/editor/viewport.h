/* Which part of the scene the window shows. It never strays far from the scene's rectangle. */
#pragma once

#include "base/camera.h"

typedef struct {
    Vec2 picture, scene; /* their sizes */
    double density;      /* pixels to one step of the pointer */
    double zoom;         /* 1 fits the whole scene */
    Vec2 shift;          /* from the scene's centre to the picture's, in the scene */
} Viewport;

void viewport_fit(Viewport *viewport);
Camera viewport_camera(const Viewport *viewport);
void viewport_pan(Viewport *viewport, Vec2 pixels);

/* What is under `pixel` stays there. */
void viewport_zoom(Viewport *viewport, Vec2 pixel, double factor);
