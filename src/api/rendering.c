/* The public functions that make pictures. */
#include "api/internal.h"
#include "base/memory.h"
#include "formats/image/film.h"
#include "formats/image/png_file.h"
#include "render/framing.h"
#include "scene/limits.h"

/* Past this, frames would only repeat each tick many times over. */
static const double MOST_FRAMES_PER_SECOND = 1000;

static lb_status check_picture(lb_view view, int width, int height, lb_error *error)
{
    if ((unsigned)view > LB_VIEW_COLLIDERS) {
        return api_refuse(error, "view: there is no view %d", (int)view);
    }
    if (width < 1 || height < 1 || width > LIMIT_SIDE || height > LIMIT_SIDE) {
        return api_refuse(error, "size: %dx%d is past the limit: a side is from 1 to %d px", width,
                          height, LIMIT_SIDE);
    }
    return LB_OK;
}

static void draw(lb_world *world, lb_view view, const Image *image)
{
    static const View views[] = {[LB_VIEW_SCENE] = VIEW_SCENE,
                                 [LB_VIEW_LIGHT] = VIEW_LIGHT,
                                 [LB_VIEW_RAYS] = VIEW_RAYS,
                                 [LB_VIEW_COLLIDERS] = VIEW_COLLIDERS};
    const Frame *frame = world_frame(world->world);
    Shot shot = framing_shot(frame, vec2(image->width, image->height));
    shot.view = views[view];
    if (view == LB_VIEW_COLLIDERS) {
        arena_reset(&world->scratch);
        shot.contacts = world_contacts(world->world, &world->scratch);
    }
    world->renderer = world->renderer != NULL ? world->renderer : renderer_create();
    renderer_draw(world->renderer, frame, &shot, image);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the pixels are written through the Image
lb_status lb_render(lb_world *world, lb_view view, uint32_t *pixels, int width, int height,
                    int stride, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE(pixels, error);
    const lb_status status = stride >= width
                                 ? check_picture(view, width, height, error)
                                 : api_refuse(error, "stride: %d is less than the width", stride);
    if (status == LB_OK) {
        draw(world, view, &(Image){pixels, width, height, stride});
    }
    return status;
}

static lb_status check_frames(const lb_picture *picture, lb_error *error)
{
    const double rate = picture->frames_per_second;
    if ((unsigned)picture->format > LB_PPM) {
        return api_refuse(error, "format: there is no format %d", (int)picture->format);
    }
    if (picture->frames < 1 || (picture->format == LB_PNG && picture->frames > 1)) {
        return api_refuse(error, "frames: must be at least 1, and just 1 in a PNG, not %d",
                          picture->frames);
    }
    if (!(rate > 0 && rate <= MOST_FRAMES_PER_SECOND)) {
        return api_refuse(error, "frames_per_second: must be above 0 and at most %g, not %g",
                          MOST_FRAMES_PER_SECOND, rate);
    }
    if ((picture->frames - 1) / rate > LIMIT_SECONDS) {
        return api_refuse(error, "frames: would run past the limit of %d seconds", LIMIT_SECONDS);
    }
    return LB_OK;
}

static uint32_t tick_of(const lb_picture *picture, int frame)
{
    return (uint32_t)lround(frame * (TICKS_PER_SECOND / picture->frames_per_second));
}

static lb_status report(const lb_picture *picture, int frames_done, lb_error *error)
{
    return picture->progress == NULL || picture->progress(picture->context, frames_done)
               ? LB_OK
               : api_refuse(error, "progress: gave up after frame %d", frames_done);
}

static lb_status shoot(lb_world *world, const lb_picture *picture, Film *film, const Image *image,
                       lb_error *error)
{
    for (int frame = 0; frame < picture->frames; frame++) {
        const lb_status status =
            frame > 0 ? lb_step(world, tick_of(picture, frame) - tick_of(picture, frame - 1), error)
                      : LB_OK;
        if (status != LB_OK) {
            return status;
        }
        draw(world, picture->view, image);
        Error cause;
        if (!film_add(film, image, &cause)) {
            return api_fail(LB_BAD_FILE, &cause, error);
        }
        if (report(picture, frame + 1, error) != LB_OK) {
            return LB_INVALID;
        }
    }
    return LB_OK;
}

static lb_status export_film(lb_world *world, const lb_picture *picture, const Image *image,
                             const char *path, lb_error *error)
{
    Error cause;
    Film *film = film_begin(path, picture->format == LB_GIF ? FILM_GIF : FILM_PPM, image->width,
                            image->height, picture->frames_per_second, &cause);
    if (film == NULL) {
        return api_fail(LB_BAD_FILE, &cause, error);
    }
    const lb_status status = shoot(world, picture, film, image, error);
    if (status != LB_OK) {
        film_abandon(film);
        return status;
    }
    return film_finish(film, &cause) ? LB_OK : api_fail(LB_BAD_FILE, &cause, error);
}

static lb_status export_still(lb_world *world, const lb_picture *picture, const Image *image,
                              const char *path, lb_error *error)
{
    draw(world, picture->view, image);
    if (report(picture, 1, error) != LB_OK) {
        return LB_INVALID;
    }
    Error cause;
    return png_file_write(image, path, &cause) ? LB_OK : api_fail(LB_BAD_FILE, &cause, error);
}

lb_status lb_export(lb_world *world, const lb_picture *picture, const char *path, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE_SIZED(picture, sizeof *picture, error);
    REQUIRE(path, error);
    const bool own_size = picture->width == 0 && picture->height == 0;
    const Vec2 size = box_size(settings_view(&world_document(world->world)->settings));
    const int width = own_size ? (int)lround(size.x) : picture->width;
    const int height = own_size ? (int)lround(size.y) : picture->height;
    if (check_picture(picture->view, width, height, error) != LB_OK ||
        check_frames(picture, error) != LB_OK) {
        return LB_INVALID;
    }
    const Image image = {MEMORY_NEW(Color, (size_t)width * (size_t)height), width, height, width};
    const lb_status status = picture->format == LB_PNG
                                 ? export_still(world, picture, &image, path, error)
                                 : export_film(world, picture, &image, path, error);
    free(image.pixels);
    return status;
}
