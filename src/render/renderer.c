#include "render/renderer.h"

#include "base/clock.h"
#include "base/memory.h"
#include "canvas/painter.h"
#include "render/layers.h"

struct Renderer {
    Workers *workers;
    Fonts *fonts;
    Lighting *lighting;
    Layers layers;
    Painter *painter;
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
    layers_free(&renderer->layers);
    lighting_destroy(renderer->lighting);
    fonts_destroy(renderer->fonts);
    workers_destroy(renderer->workers);
    free(renderer);
}

void renderer_draw(Renderer *renderer, const Frame *frame, const Shot *shot, const Image *target)
{
    const bool map = shot->view == VIEW_LIGHT;
    const double start = clock_seconds();
    lighting_cast(renderer->lighting, frame, shot->camera, target->width, target->height);
    const double cast = clock_seconds();
    lighting_shade(renderer->lighting, map ? LIGHTING_MAP : LIGHTING_SCENE, target);
    const double shaded = clock_seconds();
    if (!map) {
        const RenderInput input = {frame, shot, vec2(target->width, target->height),
                                   renderer->lighting, renderer->fonts};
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
