#include "app/compositor.h"

void compositor_free(Compositor *compositor)
{
    renderer_destroy(compositor->renderer);
    ARRAY_FREE(compositor->still);
}

void compositor_forget(Compositor *compositor)
{
    compositor->valid = false;
}

static bool shows_scene(const Compositor *compositor, const Frame *frame, const Shot *shot)
{
    const Shot *shown = &compositor->shot;
    return compositor->valid && compositor->version == frame->version &&
           (shot->coarse_light || !shown->coarse_light) && shown->view == shot->view &&
           shown->arrows == shot->arrows && shown->title_fade == shot->title_fade &&
           shown->pending_ink == shot->pending_ink && shown->camera.scale == shot->camera.scale &&
           vec2_equal(shown->camera.offset, shot->camera.offset);
}

static void restore_scene(Compositor *compositor, const Frame *frame, const Shot *shot,
                          const Image *canvas)
{
    ARRAY_RESERVE(compositor->still, (size_t)canvas->width * (size_t)canvas->height);
    const Image still = {compositor->still.items, canvas->width, canvas->height, canvas->width};
    if (!compositor->has_still) {
        Shot same = *shot;
        same.coarse_light = compositor->shot.coarse_light;
        renderer_draw(compositor->renderer, frame, &same, &still);
        compositor->has_still = true;
    }
    image_copy(&still, canvas);
}

bool compositor_draw(Compositor *compositor, const Frame *frame, const Shot *shot,
                     const DrawList *overlay, const Image *canvas)
{
    if (!shows_scene(compositor, frame, shot)) {
        renderer_draw(compositor->renderer, frame, shot, canvas);
        compositor->valid = true;
        compositor->version = frame->version;
        compositor->shot = *shot;
        compositor->has_still = false;
    } else if (compositor->hash == overlay->hash) {
        return false;
    } else {
        restore_scene(compositor, frame, shot, canvas);
    }
    renderer_paint(compositor->renderer, overlay, canvas);
    compositor->hash = overlay->hash;
    return true;
}
