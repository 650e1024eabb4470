/* What is drawn round a scene's own things, so that a picture of any shape has sky and ground. */
#pragma once

#include "render/draw_context.h"

/* Stars and far ranges, behind everything. */
void draw_scenery(const DrawContext *context);

/* The scene's walls, where the picture reaches past them. */
void draw_walls(const DrawContext *context);

/* The stroke as it is to be drawn, in the context's scratch memory: ground and filled decor go on
 * to the edge of the picture. */
const FrameStroke *stroke_with_surroundings(const DrawContext *context, const FrameStroke *stroke);
