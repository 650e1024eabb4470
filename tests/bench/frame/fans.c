#include <SDL.h>

#include "base/clock.h"
#include "bench/frame/peers.h"
#include "optics/sight.h"

enum { FANS_A_LAMP = 16 };

static SDL_Vertex vertex(const Light *light, Vec2 at)
{
    const double share = light_falloff(vec2_distance(at, light->at), light->reach) / FANS_A_LAMP;
    const Rgb color = rgb_scale(light->color, (float)(255 * share));
    return (SDL_Vertex){.position = {(float)at.x, (float)at.y},
                        .color = {(Uint8)color.r, (Uint8)color.g, (Uint8)color.b, 255}};
}

static void draw_fan(SDL_Renderer *renderer, Arena *arena, const LightScene *light_scene,
                     const Light *light, Vec2 from)
{
    const Viewpoint viewpoint = {.from = from, .spread = 360, .reach = light->reach};
    const Vec2Array polygon = sight_polygon(arena, light_scene, viewpoint);
    SDL_Vertex *vertices = ARENA_TAKE(arena, SDL_Vertex, 3 * polygon.count);
    for (size_t i = 0; i < polygon.count; i++) {
        vertices[3 * i] = vertex(light, from);
        vertices[3 * i + 1] = vertex(light, polygon.items[i]);
        vertices[3 * i + 2] = vertex(light, polygon.items[(i + 1) % polygon.count]);
    }
    SDL_RenderGeometry(renderer, NULL, vertices, (int)(3 * polygon.count), NULL, 0);
}

static double draw_fans_ms(SDL_Renderer *renderer, const Frame *frame, const Image *target)
{
    Arena arena = {0};
    const double start = clock_seconds();
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_ADD);
    ARRAY_EACH (const Light, light, frame->lights) {
        for (int i = 0; i < FANS_A_LAMP; i++) {
            const double radius = light->radius * sqrt((i + 0.5) / FANS_A_LAMP);
            const Vec2 from = vec2_along(light->at, vec2_from_degrees(137.5 * i), radius);
            draw_fan(renderer, &arena, &frame->light_scene, light, from);
        }
    }
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, target->pixels,
                         4 * target->stride);
    const double taken = 1000 * (clock_seconds() - start);
    arena_free(&arena);
    return taken;
}

double fans_shade_ms(const Frame *frame, const Image *target)
{
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    SDL_VideoInit("offscreen");
    SDL_Window *window =
        SDL_CreateWindow("", 0, 0, target->width, target->height, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    double taken = NAN;
    if (renderer != NULL) {
        draw_fans_ms(renderer, frame, target); /* compiles the shaders */
        taken = draw_fans_ms(renderer, frame, target);
        SDL_DestroyRenderer(renderer);
    } else {
        fprintf(stderr, "No OpenGL to compare with: %s\n", SDL_GetError());
    }
    SDL_VideoQuit();
    return taken;
}
