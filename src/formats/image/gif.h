/* Writes a looping GIF that lasts as long as its frames do, to the nearest hundredth of a second.
 * Above 50 frames a second some are left out, because viewers slow shorter delays right down. */
#pragma once

#include "base/image.h"
#include "formats/output.h"

typedef struct Gif Gif;

/* The output must outlive it. */
Gif *gif_create(Output *output, int width, int height, double frames_per_second);
void gif_destroy(Gif *gif);

bool gif_add(Gif *gif, const Image *frame, Error *error);

/* Writes the last frame, of which there must be one, and the trailer. */
bool gif_finish(Gif *gif, Error *error);
