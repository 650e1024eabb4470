#include "render/renderer.h"

#include "base/clock.h"
#include "base/memory.h"
#include "canvas/enlarge.h"
#include "canvas/painter.h"
#include "render/layers.h"

struct Renderer {
    Workers *workers;
    Fonts *fonts;
    Lighting *lighting;
    Layers layers;
    Painter *painter;
    ARRAY(Color) coarse; /* the light, while it is at half the resolution */
    RenderTimes times;
};

Renderer *renderer_create(void)
{
    Renderer *renderer = MEMORY_NEW(Renderer, 1);
    renderer->workers = workers_create();
    renderer->fonts = fonts_create();
    renderer->lighting = lighting_create(renderer->workers);
    renderer->painter = painter_create(renderer->workers, renderer->fonts);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (renderer == NULL) {
        return;
    }
    painter_destroy(renderer->painter);
    ARRAY_FREE(renderer->coarse);
    layers_free(&renderer->layers);
    lighting_destroy(renderer->lighting);
    fonts_destroy(renderer->fonts);
    workers_destroy(renderer->workers);
    free(renderer);
}

static Image coarse_image(Renderer *renderer, const Image *target)
{
    const int width = (target->width + 1) / 2;
    const int height = (target->height + 1) / 2;
    ARRAY_RESERVE(renderer->coarse, (size_t)width * (size_t)height);
    return (Image){renderer->coarse.items, width, height, width};
}

void renderer_draw(Renderer *renderer, const Frame *frame, const Shot *shot, const Image *target)
{
    const bool map = shot->view == VIEW_LIGHT;
    const double start = clock_seconds();
    const Image lit = shot->coarse_light ? coarse_image(renderer, target) : *target;
    const double resolution = shot->coarse_light ? 0.5 : 1;
    const Camera camera = {shot->camera.scale * resolution,
                           vec2_scale(shot->camera.offset, resolution)};
    const Box shown = box_size(shot->shown).x > 0 ? shot->shown : settings_bounds(frame->settings);
    lighting_cast(renderer->lighting, frame, shown, camera, lit.width, lit.height);
    const double cast = clock_seconds();
    lighting_shade(renderer->lighting, map ? LIGHTING_MAP : LIGHTING_SCENE, &lit);
    lighting_set_resolution(renderer->lighting, resolution);
    if (shot->coarse_light) {
        enlarge_twofold(&lit, target);
    }
    const double shaded = clock_seconds();
    if (!map) {
        const RenderInput input = {
            frame,          shot, shown, vec2(target->width, target->height), renderer->lighting,
            renderer->fonts};
        layers_fill(&renderer->layers, renderer->workers, &input);
        painter_paint(renderer->painter, renderer->layers.lists, LAYER_COUNT, target);
    }
    renderer->times = (RenderTimes){cast - start, shaded - cast, clock_seconds() - shaded};
}

void renderer_paint(Renderer *renderer, const DrawList *list, const Image *target)
{
    painter_paint(renderer->painter, list, 1, target);
}

RenderTimes renderer_times(const Renderer *renderer)
{
    return renderer->times;
}
