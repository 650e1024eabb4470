#include "formats/image/film.h"

#include "base/memory.h"
#include "formats/image/gif.h"
#include "formats/image/rgb_bytes.h"
#include "formats/output.h"
#include "scene/limits.h"

struct Film {
    Output output;
    int width, height;
    bool has_frames;
    Gif *gif;     /* or else */
    uint8_t *rgb; /* for a PPM frame */
};

Film *film_begin(const char *path, FilmFormat format, int width, int height,
                 double frames_per_second, Error *error)
{
    if (width < 1 || height < 1 || width > LIMIT_SIDE || height > LIMIT_SIDE) {
        error_set(error, "%s: a film must be from 1 to %d px a side, not %dx%d", path, LIMIT_SIDE,
                  width, height);
        return NULL;
    }
    if (!(frames_per_second * LIMIT_SECONDS >= 1)) {
        error_set(error, "%s: a film cannot have %g frames a second", path, frames_per_second);
        return NULL;
    }
    Film *film = MEMORY_NEW(Film, 1);
    if (!output_open(&film->output, path, error)) {
        free(film);
        return NULL;
    }
    film->width = width;
    film->height = height;
    if (format == FILM_GIF) {
        film->gif = gif_create(&film->output, width, height, frames_per_second);
    } else {
        film->rgb = MEMORY_NEW(uint8_t, rgb_bytes_size(width, height));
    }
    return film;
}

static bool add_ppm(Film *film, const Image *frame, Error *error)
{
    char header[32];
    const int length =
        snprintf(header, sizeof header, "P6\n%d %d\n255\n", film->width, film->height);
    rgb_bytes_fill(film->rgb, frame);
    return output_write(&film->output, header, (size_t)length, error) &&
           output_write(&film->output, film->rgb, rgb_bytes_size(film->width, film->height), error);
}

bool film_add(Film *film, const Image *frame, Error *error)
{
    if (frame->width != film->width || frame->height != film->height) {
        return FAIL(error, "%s: a frame of %dx%d does not fit a film of %dx%d", film->output.name,
                    frame->width, frame->height, film->width, film->height);
    }
    film->has_frames = true;
    return film->gif != NULL ? gif_add(film->gif, frame, error) : add_ppm(film, frame, error);
}

bool film_finish(Film *film, Error *error)
{
    const bool finished =
        (film->has_frames || FAIL(error, "%s: a film needs a frame", film->output.name)) &&
        (film->gif == NULL || gif_finish(film->gif, error)) && output_commit(&film->output, error);
    film_abandon(film);
    return finished;
}

void film_abandon(Film *film)
{
    if (film->gif != NULL) {
        gif_destroy(film->gif);
    }
    output_abandon(&film->output);
    free(film->rgb);
    free(film);
}
