#include "lighting/light_cast.h"

#include "optics/disc.h"
#include "optics/indirect.h"
#include "optics/occluder.h"
#include "optics/penumbra.h"

/* See penumbra_cast. A lamp over a pile of hundreds of strokes takes a few thousand. */
enum { MOST_EFFORT_A_LIGHT = 100000, MOST_EFFORT_A_FRAME = 1000000 };

/* Smoothing a hard shadow takes four times the memory, and among more lamps it does not show. */
enum { MOST_SMOOTHED_LAMPS = 32 };

typedef struct {
    LightCast *cast;
    Optics optics;
    Sun sun;
    const Light *lights;
    const LightScene *between; /* the only ink that can stop direct light on its way to the view */
    EdgeTree edges;
    Camera camera;
    Box view;
    int height;
    size_t effort;
} Casting;

static void cast_light(void *context, size_t job, int worker)
{
    const Casting *casting = context;
    CastLight *cast = &casting->cast->lights.items[job];
    arena_reset(&cast->memory);
    *cast = (CastLight){.memory = cast->memory};
    const Light light = disc_clear_of_ink(casting->between, casting->lights[job]);
    if (rgb_brightest(light.color) <= 0 ||
        !box_overlaps(box_around(light.at, light.reach + light.beam), casting->view)) {
        return;
    }
    Arena *scratch = &casting->cast->scratch[worker];
    arena_reset(scratch);
    const Source source =
        cast == casting->cast->sun ? source_of_sun(casting->sun) : source_of_lamp(light);
    const IndirectLight indirect = optics_trace(&cast->memory, scratch, &casting->optics, source);
    cast->color = light.color;
    cast->beams = beam_fill_prepare(&cast->memory, indirect.beams, casting->camera);
    cast->ribbons = ribbon_fill_prepare(&cast->memory, indirect.ribbons, casting->cast->grid);
    if (!indirect.holds_direct) {
        const ShadowShapes shapes =
            penumbra_cast(&cast->memory, &casting->edges, light, casting->view, casting->effort);
        cast->direct =
            shadow_raster_prepare(&cast->memory, &shapes, casting->camera, casting->height);
        cast->smooth = casting->cast->lamp_count <= MOST_SMOOTHED_LAMPS
                           ? shadow_raster_smooth(&cast->memory, &cast->direct, casting->height)
                           : cast->direct;
    }
}

/* A parallel lamp's edges are sharp enough to show the caustic map's cells. */
static bool wants_fine_grid(const Frame *frame, LightBudget budget)
{
    ARRAY_EACH (const Light, light, frame->lights) {
        if (light->beam > 0) {
            return budget.coarseness == 1;
        }
    }
    return false;
}

/* The ink in a box round the view and the lamps, and what else shades the view from the sun, which
 * follows the lamps in `lights`. Each light then asks only about that. */
static LightScene ink_between(Arena *arena, const LightScene *all, LightArray lights,
                              size_t lamp_count, Box view)
{
    Box box = view;
    for (size_t i = 0; i < lamp_count && i < lights.count; i++) {
        const Light *light = &lights.items[i];
        box = box_join(box, box_around(light->at, 2 * light->radius + light->beam + 1));
    }
    Occluder *kept = ARENA_TAKE(arena, Occluder, all->occluder_count);
    size_t count = 0;
    for (size_t i = 0; i < all->occluder_count; i++) {
        const Occluder *occluder = &all->occluders[i];
        if (box_overlaps(box, box_around(occluder_center(occluder), occluder->outline->radius)) ||
            (lights.count > lamp_count &&
             edge_tree_wants(occluder, &lights.items[lamp_count], 1, view))) {
            kept[count++] = *occluder;
        }
    }
    return (LightScene){kept, count, all->bounds};
}

void light_cast_frame(LightCast *cast, Workers *workers, const Frame *frame, size_t lamps_in_all,
                      Camera camera, int width, int height)
{
    arena_reset(&cast->memory);
    LightArray lights = {0};
    ARRAY_EACH (const Light, light, frame->lights) {
        ARENA_PUSH(&cast->memory, lights, *light);
    }
    if (frame->sun.strength > 0) {
        ARENA_PUSH(&cast->memory, lights, disc_of_sun(frame->sun, frame->light_scene.bounds));
    }
    while (cast->lights.count < lights.count) {
        ARRAY_PUSH(cast->lights, (CastLight){0});
    }
    cast->lamp_count = frame->lights.count;
    cast->sun = lights.count > cast->lamp_count ? &cast->lights.items[cast->lamp_count] : NULL;

    const Box view = {camera_to_scene(camera, vec2(0, 0)),
                      camera_to_scene(camera, vec2(width, height))};
    const LightScene between =
        ink_between(&cast->memory, &frame->light_scene, lights, cast->lamp_count, view);
    const EdgeTree edges =
        edge_tree_build(&cast->memory, &between, lights.items, lights.count, view);
    const size_t effort =
        (size_t)lesser(MOST_EFFORT_A_LIGHT, MOST_EFFORT_A_FRAME / greater((double)lights.count, 1));
    const LightBudget budget =
        light_budget(&frame->light_scene, lamps_in_all + (cast->sun != NULL));
    const Optics optics =
        optics_prepare(&cast->memory, &frame->light_scene, budget, lights.items, lights.count);
    cast->grid = caustic_grid(camera, width, height, wants_fine_grid(frame, budget));
    Casting casting = {cast,  optics, frame->sun, lights.items, &between,
                       edges, camera, view,       height,       effort};
    workers_run(workers, cast_light, &casting, lights.count);
}

static bool may_hold_light(const LightCast *cast, const Occluder *occluder, const Frame *frame)
{
    for (size_t i = 0; i < cast->lamp_count && occluder->surface != SURFACE_GLASS; i++) {
        if (occluder_is(occluder, frame->lights.items[i].carrier) ||
            ribbon_fill_count(&cast->lights.items[i].ribbons) > 0) {
            return true;
        }
    }
    return false;
}

static void add_solid(Arena *arena, const Occluder *occluder, ShadowShapes *solids)
{
    for (size_t c = 0; c < occluder->outline->contour_count; c++) {
        const Contour *contour = &occluder->outline->contours[c];
        if (contour->closed) {
            Vec2 *points = ARENA_TAKE(arena, Vec2, contour->count);
            for (size_t i = 0; i < contour->count; i++) {
                points[i] = transform_apply(occluder->transform, contour->points[i]);
            }
            ARENA_PUSH(arena, solids->patches, (Patch){points, contour->count, 1});
        }
    }
}

ShadowRaster light_cast_clear_ink(LightCast *cast, const Frame *frame, Camera camera, int height)
{
    ShadowShapes solids = {.light = {.reach = INFINITY, .spread = 360}};
    for (size_t i = 0; i < frame->light_scene.occluder_count; i++) {
        if (may_hold_light(cast, &frame->light_scene.occluders[i], frame)) {
            add_solid(&cast->memory, &frame->light_scene.occluders[i], &solids);
        }
    }
    return shadow_raster_prepare(&cast->memory, &solids, camera, height);
}

void light_cast_free(LightCast *cast)
{
    ARRAY_EACH (CastLight, light, cast->lights) {
        arena_free(&light->memory);
    }
    for (int i = 0; i < WORKERS_MAX; i++) {
        arena_free(&cast->scratch[i]);
    }
    ARRAY_FREE(cast->lights);
    arena_free(&cast->memory);
}
