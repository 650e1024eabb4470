/* Other ways to light a frame, to measure against. */
#pragma once

#include "base/image.h"
#include "world/frame.h"

/* Falloff, colour and tone curve at every pixel, with no shadows, in a plain scalar loop. */
void scalar_shade(const Frame *frame, const Image *target);

/* Soft shadows as games usually draw them: for each lamp, the sight from 16 points of its disc,
 * added up as triangle fans by SDL_RenderGeometry on software OpenGL. Returns the milliseconds
 * taken, or NaN if there is no OpenGL. */
double fans_shade_ms(const Frame *frame, const Image *target);
