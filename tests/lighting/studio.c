#include "lighting/studio.h"

#include "base/memory.h"
#include "base/segment.h"
#include "optics/disc.h"

enum { ORIGINS = 1024 };

Studio *studio_create(int width, int height)
{
    Studio *studio = MEMORY_NEW(Studio, 1);
    studio->settings = settings_default();
    studio->settings.size = vec2(width, height);
    studio->frame.settings = &studio->settings;
    studio->workers = workers_create();
    studio->lighting = lighting_create(studio->workers);
    studio_set_hour(studio, 0);
    studio_set_view(studio, (Camera){1, {0, 0}}, width, height);
    return studio;
}

void studio_destroy(Studio *studio)
{
    sketch_free(&studio->sketch);
    ARRAY_FREE(studio->frame.lights);
    lighting_destroy(studio->lighting);
    workers_destroy(studio->workers);
    free(studio->picture.pixels);
    free(studio);
}

const LightScene *studio_light_scene(Studio *studio)
{
    studio->frame.light_scene = sketch_light_scene(&studio->sketch);
    studio->frame.light_scene.bounds = settings_bounds(&studio->settings);
    return &studio->frame.light_scene;
}

Light *studio_add_lamp(Studio *studio, Vec2 at, double radius)
{
    ARRAY_PUSH(studio->frame.lights, (Light){at, {1, 1, 1}, 900, radius, 90, 360, NO_ID, 0});
    return &studio->frame.lights.items[studio->frame.lights.count - 1];
}

void studio_set_hour(Studio *studio, double hour)
{
    studio->frame.hour = hour;
    studio->frame.sun = sun_at_hour(hour);
}

void studio_set_view(Studio *studio, Camera camera, int width, int height)
{
    free(studio->picture.pixels);
    studio->camera = camera;
    studio->picture =
        (Image){MEMORY_NEW(Color, (size_t)width * (size_t)height), width, height, width};
}

void studio_draw(Studio *studio, LightingMode mode)
{
    studio_light_scene(studio);
    lighting_cast(studio->lighting, &studio->frame, studio->frame.light_scene.bounds,
                  studio->camera, studio->picture.width, studio->picture.height);
    lighting_shade(studio->lighting, mode, &studio->picture);
}

int studio_level(const Studio *studio, int x, int y, int channel)
{
    return (int)(image_row(&studio->picture, y)[x] >> (16 - 8 * channel) & 255);
}

/* A sunflower's seeds, each of which stands for an equal area. */
static const Vec2 *unit_origins(void)
{
    static Vec2 origins[ORIGINS];
    if (origins[0].x == 0) {
        for (int i = 0; i < ORIGINS; i++) {
            origins[i] = vec2_scale(vec2_from_degrees(137.50776405 * i), sqrt((i + 0.5) / ORIGINS));
        }
    }
    return origins;
}

static bool is_inside(const Occluder *occluder, Vec2 point)
{
    int winding = 0;
    for (size_t c = 0; c < occluder->outline->contour_count; c++) {
        const Contour *contour = &occluder->outline->contours[c];
        if (contour->closed) {
            winding += polygon_winding(contour->points, contour->count,
                                       transform_undo(occluder->transform, point));
        }
    }
    return winding > 0;
}

bool reference_is_on_edge(const LightScene *light_scene, Vec2 point)
{
    for (size_t k = 0; k < light_scene->occluder_count; k++) {
        const Outline *outline = light_scene->occluders[k].outline;
        const Vec2 local = transform_undo(light_scene->occluders[k].transform, point);
        if (vec2_distance(local, outline->center) > outline->radius + DISC_TOUCH) {
            continue;
        }
        for (size_t c = 0; c < outline->contour_count; c++) {
            const Contour *contour = &outline->contours[c];
            for (size_t i = 0; i + !contour->closed < contour->count; i++) {
                const Vec2 next = contour->points[(i + 1) % contour->count];
                if (segment_distance(contour->points[i], next, local) < DISC_TOUCH) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Drops the rays from `point` that the occluder stops, and counts those that are left. */
static size_t block_rays(const Occluder *occluder, const Light *light, Vec2 point, Vec2 *origins,
                         size_t count)
{
    for (size_t c = 0; c < occluder->outline->contour_count; c++) {
        const Contour *contour = &occluder->outline->contours[c];
        for (size_t i = 0; i + !contour->closed < contour->count && count > 0; i++) {
            const Vec2 a = transform_apply(occluder->transform, contour->points[i]);
            const Vec2 b =
                transform_apply(occluder->transform, contour->points[(i + 1) % contour->count]);
            if (segments_distance(a, b, light->at, point) > light->radius) {
                continue;
            }
            size_t kept = 0;
            for (size_t ray = 0; ray < count; ray++) {
                origins[kept] = origins[ray];
                kept += !segments_cross(a, b, origins[ray], point);
            }
            count = kept;
        }
    }
    return count;
}

double reference_share(const LightScene *light_scene, const Light *light, Vec2 point)
{
    const Vec2 facing = vec2_from_degrees(light->direction);
    const double cosine = cos(radians(light->spread / 2));
    const Vec2 *seeds = unit_origins();
    Vec2 origins[ORIGINS];
    size_t count = 0;
    for (size_t i = 0; i < ORIGINS; i++) {
        origins[count] = vec2_along(light->at, seeds[i], light->radius);
        const Vec2 ray = vec2_sub(point, origins[count]);
        count += light->spread >= 360 || vec2_dot(ray, facing) >= cosine * vec2_length(ray);
    }
    for (size_t i = 0; i < light_scene->occluder_count && count > 0; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        const Vec2 center = transform_apply(occluder->transform, occluder->outline->center);
        if (segment_distance(light->at, point, center) >
            occluder->outline->radius + light->radius) {
            continue;
        }
        if (is_inside(occluder, point)) {
            return 0;
        }
        if (occluder->id != light->carrier) {
            count = block_rays(occluder, light, point, origins, count);
        }
    }
    return (double)count / ORIGINS;
}
