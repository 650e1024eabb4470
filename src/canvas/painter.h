/* Paints draw lists onto a picture, sharing its tiles among the workers. */
#pragma once

#include "base/workers.h"
#include "canvas/draw_list.h"

typedef struct Painter Painter;

/* The workers and the fonts must outlive it. */
Painter *painter_create(Workers *workers, Fonts *fonts);
void painter_destroy(Painter *painter);

/* Paints the lists in order, over what `target` holds. */
void painter_paint(Painter *painter, const DrawList *lists, size_t count, const Image *target);
