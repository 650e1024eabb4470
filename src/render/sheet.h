/* Where the things in a frame are drawn. */
#pragma once

#include "canvas/draw_list.h"
#include "lighting/lighting.h"

typedef struct {
    DrawList *list;
    Arena *scratch;
    const Frame *frame;
    const Lighting *lighting; /* already shaded */
    Camera camera;
    Box view; /* the pixels that show the scene */
} Sheet;

static inline Box sheet_box(const Sheet *sheet, Box box)
{
    return (Box){camera_to_pixels(sheet->camera, box.min),
                 camera_to_pixels(sheet->camera, box.max)};
}

/* Whether anything within `radius` of this point of the scene could show. */
bool sheet_shows(const Sheet *sheet, Vec2 at, double radius);

/* The most that the fog lets through at this point of the scene, or `radius` away from it. */
double sheet_seen(const Sheet *sheet, Vec2 at, double radius);
