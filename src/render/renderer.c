#include "render/renderer.h"

#include "base/memory.h"
#include "render/painter.h"

struct Renderer {
    Workers *workers;
    Fonts *fonts;
    Painter *painter;
    RenderTimes times;
};

Renderer *renderer_create(void)
{
    Renderer *renderer = MEMORY_NEW(Renderer, 1);
    renderer->workers = workers_create();
    renderer->fonts = fonts_create();
    renderer->painter = painter_create(renderer->workers, renderer->fonts);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (renderer == NULL) {
        return;
    }
    painter_destroy(renderer->painter);
    fonts_destroy(renderer->fonts);
    workers_destroy(renderer->workers);
    free(renderer);
}

void renderer_paint(Renderer *renderer, const DrawList *list, const Image *target)
{
    painter_paint(renderer->painter, list, 1, target);
}

RenderTimes renderer_times(const Renderer *renderer)
{
    return renderer->times;
}
