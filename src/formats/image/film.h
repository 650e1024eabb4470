/* Moving pictures, written a frame at a time. Errors begin with the file's name. */
#pragma once

#include "base/error.h"
#include "base/image.h"

typedef struct Film Film;

typedef enum { FILM_GIF, FILM_PPM } FilmFormat;

/* A looping GIF, or binary PPM frames one after another. The path "-" is standard output.
 * Returns NULL on failure. */
Film *film_begin(const char *path, FilmFormat format, int width, int height,
                 double frames_per_second, Error *error);

bool film_add(Film *film, const Image *frame, Error *error);

/* Both free the film. Only a successful finish touches an old file at that path. */
bool film_finish(Film *film, Error *error);
void film_abandon(Film *film);
