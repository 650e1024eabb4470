#include "lighting/lighting.h"

#include <string.h>

#include "base/memory.h"
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "lighting/backdrop.h"
#include "lighting/fog_mask.h"
#include "lighting/light_cast.h"
#include "lighting/sky.h"
#include "scene/limits.h"

/* What one thread shades a band in. */
typedef struct {
    Band band;
    Image rows; /* for pixels that cannot go straight to the target */
    Color *picture_rows;
    Band sky_band; /* these two are for the sky behind a backdrop */
    Image sky_rows;
} Workspace;

struct Lighting {
    Workers *workers;
    const LightKernels *kernels;
    LightCast cast;

    /* Only the pixels of what is shown are shaded, and all below count from the first
     * of them. */
    Region shaded;
    int width, height;
    Camera camera;
    double resolution;

    Frame frame; /* with only the lights that reach the picture, in `lights` */
    LightArray lights;
    const Image *target;
    Arena memory; /* of all below */
    Workspace workspaces[WORKERS_MAX];
    PackedColumn *record; /* band after band, for lighting_sample */
    ShadowRaster clear_ink;
    CausticMap caustics, late_caustics; /* the second holds the sun's, if there is fog */
    Sky sky;
    const float *twilight_side;
    FogMask fog_mask;
    Column *seen; /* what the fog lets through, band after band */
    Backdrop backdrop;
    bool has_fog, has_backdrop;
};

Lighting *lighting_create(Workers *workers)
{
    Lighting *lighting = MEMORY_NEW(Lighting, 1);
    lighting->workers = workers;
    lighting->resolution = 1;
    lighting->kernels = light_kernels_best();
    return lighting;
}

void lighting_destroy(Lighting *lighting)
{
    if (lighting != NULL) {
        light_cast_free(&lighting->cast);
        ARRAY_FREE(lighting->lights);
        arena_free(&lighting->memory);
        free(lighting);
    }
}

void lighting_use_kernels(Lighting *lighting, const LightKernels *kernels)
{
    lighting->kernels = kernels;
}

/* Light fades over its whole path, so no mirror or lens takes it further than its reach. */
static void keep_lights_in_reach(Lighting *lighting, Box view)
{
    lighting->lights.count = 0;
    ARRAY_EACH (const Light, light, lighting->frame.lights) {
        const double distance = vec2_distance(light->at, box_nearest(view, light->at));
        if (distance <= light->reach + light->radius + LIMIT_MAX_BEAM / 2.0) {
            ARRAY_PUSH(lighting->lights, *light);
        }
    }
    lighting->frame.lights = lighting->lights;
}

void lighting_cast(Lighting *lighting, const Frame *frame, Box shown, Camera camera, int width,
                   int height)
{
    const Vec2 first = camera_to_pixels(camera, shown.min);
    const Vec2 last = camera_to_pixels(camera, shown.max);
    const Region shaded = {(int)clamp(first.x + 0.5, 0, width),
                           (int)clamp(first.y + 0.5, 0, height), (int)clamp(last.x + 0.5, 0, width),
                           (int)clamp(last.y + 0.5, 0, height)};
    lighting->shaded = region_is_empty(shaded) ? (Region){0} : shaded;
    lighting->width = lighting->shaded.right - lighting->shaded.left;
    lighting->height = lighting->shaded.bottom - lighting->shaded.top;
    lighting->camera =
        (Camera){camera.scale, vec2_sub(camera.offset, vec2(shaded.left, shaded.top))};

    const Box view = box_common(shown, camera_view(camera, vec2(width, height)));
    lighting->frame = *frame;
    if (!region_is_empty(shaded)) {
        lighting->frame.light_scene.bounds = box_join(frame->light_scene.bounds, view);
        keep_lights_in_reach(lighting, view);
    }
    light_cast_frame(&lighting->cast, lighting->workers, &lighting->frame, frame->lights.count,
                     lighting->camera, lighting->width, lighting->height);
}

static int band_count(const Lighting *lighting)
{
    return (lighting->height + BAND_ROWS - 1) / BAND_ROWS;
}

static PackedColumn *band_record(const Lighting *lighting, int top)
{
    return lighting->record + (ptrdiff_t)(top / BAND_ROWS) * (band_stride(lighting->width) / 2);
}

static Column *band_seen(const Lighting *lighting, int top)
{
    return lighting->seen + (ptrdiff_t)(top / BAND_ROWS) * band_stride(lighting->width);
}

static Rgb halo_of(const Lighting *lighting, const CastLight *lamp, LightingMode mode)
{
    return mode == LIGHTING_SCENE ? sky_halo(&lighting->sky, lamp->color) : (Rgb){0};
}

static void add_lamps(const Lighting *lighting, const Band *band, LightingMode mode, int worker)
{
    for (size_t i = 0; i < lighting->cast.lamp_count; i++) {
        const CastLight *lamp = &lighting->cast.lights.items[i];
        const Rgb halo = halo_of(lighting, lamp, mode);
        shadow_raster_add_light(mode == LIGHTING_SCENE ? &lamp->smooth : &lamp->direct,
                                lighting->kernels, band, halo);
        beam_fill_add_light(lamp->beams, lighting->kernels, band, lamp->color, halo);
    }
    caustic_map_add_light(&lighting->caustics, band, worker);
}

static Exposure expose_band(const Lighting *lighting, int top, bool of_backdrop)
{
    Exposure exposure = {.twilight_side = lighting->twilight_side, .gain = lighting->sky.lamp_gain};
    if (of_backdrop) {
        backdrop_expose(&lighting->backdrop, &lighting->sky, &exposure);
        return exposure;
    }
    for (int row = 0; row < BAND_ROWS; row++) {
        const double y = camera_to_scene(lighting->camera, vec2(0, top + row + 0.5)).y;
        sky_expose_row(&lighting->sky, y / lighting->frame.settings->size.y, row, &exposure);
    }
    return exposure;
}

static Color *target_row(const Lighting *lighting, int y)
{
    return image_row(lighting->target, lighting->shaded.top + y) + lighting->shaded.left;
}

static void clear_column(const Band *band, int x)
{
    band->share_steps[x] = band->red[x] = band->green[x] = band->blue[x] = (Column){{0}};
}

static void deliver_band(const Lighting *lighting, const Workspace *workspace)
{
    const int top = workspace->band.top;
    for (int y = top; y < top + BAND_ROWS && y < lighting->height; y++) {
        const Color *shaded = image_row(&workspace->rows, y - top);
        Color *row = target_row(lighting, y);
        if (lighting->has_backdrop) {
            backdrop_reveal(&lighting->backdrop, lighting->kernels, y, shaded,
                            image_row(&workspace->sky_rows, y - top), workspace->picture_rows, row);
        } else {
            memcpy(row, shaded, (size_t)lighting->width * sizeof *row);
        }
    }
}

/* Exposing uses up a band's light, so the sky is exposed from a copy. */
static void expose_sky_behind(const Lighting *lighting, Workspace *workspace, const Column *seen)
{
    const Band *band = &workspace->band;
    const Band *copy = &workspace->sky_band;
    const size_t size = (size_t)band_stride(band->width) * sizeof(Column);
    memcpy(copy->red, band->red, size);
    memcpy(copy->green, band->green, size);
    memcpy(copy->blue, band->blue, size);
    memcpy(copy->share_steps, band->share_steps, size);
    Exposure exposure = expose_band(lighting, band->top, false);
    exposure.seen = seen;
    lighting->kernels->expose(copy, &exposure, &workspace->sky_rows,
                              band_record(lighting, band->top));
}

static void shade_scene_band(void *context, size_t job, int worker)
{
    Lighting *lighting = context;
    Workspace *workspace = &lighting->workspaces[worker];
    Band *band = &workspace->band;
    band->top = (int)job * BAND_ROWS;
    add_lamps(lighting, band, LIGHTING_SCENE, worker);
    Exposure exposure = expose_band(lighting, band->top, lighting->has_backdrop);
    if (lighting->has_fog) {
        /* Before the sun's beams are added, since only lamps clear it. */
        Column *seen = band_seen(lighting, band->top);
        fog_mask_seen_in_band(&lighting->fog_mask, band, seen);
        exposure.seen = seen;
    }
    if (lighting->cast.sun != NULL) {
        shadow_raster_steps(&lighting->cast.sun->direct, lighting->kernels, band);
        beam_fill_add_light(lighting->cast.sun->beams, lighting->kernels, band,
                            sky_sun_as_lamp(&lighting->sky), (Rgb){0});
        caustic_map_add_light(&lighting->late_caustics, band, worker);
    }
    if (lighting->has_backdrop && lighting->backdrop.shows_sky) {
        expose_sky_behind(lighting, workspace, exposure.seen);
    }
    const bool goes_straight = !lighting->has_backdrop && band->width % EXPOSED_TOGETHER == 0 &&
                               band->top + BAND_ROWS <= lighting->height;
    const Image straight = {target_row(lighting, band->top), band->width, BAND_ROWS,
                            lighting->target->stride};
    lighting->kernels->expose(band, &exposure, goes_straight ? &straight : &workspace->rows,
                              band_record(lighting, band->top));
    clear_column(band, band->width);
    if (!goes_straight) {
        deliver_band(lighting, workspace);
    }
}

static Color map_level(float light)
{
    return (Color)(255 * clamp(light, 0, 1) + 0.5);
}

static void shade_map_band(void *context, size_t job, int worker)
{
    Lighting *lighting = context;
    Workspace *workspace = &lighting->workspaces[worker];
    Band *band = &workspace->band;
    band->top = (int)job * BAND_ROWS;
    add_lamps(lighting, band, LIGHTING_MAP, worker);
    shadow_raster_steps(&lighting->clear_ink, lighting->kernels, band);
    PackedColumn *record = band_record(lighting, band->top);
    Column inked = {{0}};
    for (int x = 0; x <= band->width; x++) {
        for (int y = 0; y < BAND_ROWS; y++) {
            inked.row[y] += band->share_steps[x].row[y];
            const Rgb light = {band->red[x].row[y], band->green[x].row[y], band->blue[x].row[y]};
            const Rgb shown = inked.row[y] > 0 ? (Rgb){0} : light;
            if (x % 2 == 0) {
                record[x / 2].row[y] = light_pack(shown, 0);
            }
            image_row(&workspace->rows, y)[x] = COLOR_BLACK | map_level(shown.r) << 16 |
                                                map_level(shown.g) << 8 | map_level(shown.b);
        }
        clear_column(band, x);
    }
    deliver_band(lighting, workspace);
}

static Band make_band(Lighting *lighting)
{
    const size_t stride = (size_t)band_stride(lighting->width);
    Column *planes = ARENA_NEW(&lighting->memory, Column, 5 * stride);
    return (Band){.width = lighting->width,
                  .red = planes,
                  .green = planes + stride,
                  .blue = planes + 2 * stride,
                  .share_steps = planes + 3 * stride,
                  .sign_steps = planes + 4 * stride};
}

static Image make_rows(Lighting *lighting)
{
    const int stride = band_stride(lighting->width);
    return (Image){ARENA_TAKE(&lighting->memory, Color, BAND_ROWS * (size_t)stride),
                   lighting->width, BAND_ROWS, stride};
}

static void prepare_workspaces(Lighting *lighting)
{
    Arena *memory = &lighting->memory;
    const size_t stride = (size_t)band_stride(lighting->width);
    for (int i = 0; i < workers_count(lighting->workers); i++) {
        lighting->workspaces[i] =
            (Workspace){.band = make_band(lighting), .rows = make_rows(lighting)};
    }
    lighting->record = ARENA_TAKE(memory, PackedColumn, stride / 2 * (size_t)band_count(lighting));
}

static void prepare_scenery(Lighting *lighting)
{
    Arena *memory = &lighting->memory;
    const Settings *settings = lighting->frame.settings;
    const int stride = band_stride(lighting->width);
    lighting->sky = sky_at_hour(lighting->frame.hour);
    float *twilight_side = ARENA_TAKE(memory, float, (size_t)stride);
    for (int x = 0; x < stride; x++) {
        const double across =
            camera_to_scene(lighting->camera, vec2(x + 0.5, 0)).x / settings->size.x;
        twilight_side[x] = sky_twilight_side(&lighting->sky, clamp(across, 0, 1));
    }
    lighting->twilight_side = twilight_side;
    if (lighting->has_fog) {
        lighting->fog_mask =
            fog_mask_prepare(memory, lighting->frame.seen, settings->size, lighting->camera, stride,
                             band_count(lighting) * BAND_ROWS);
        lighting->seen = ARENA_TAKE(memory, Column, (size_t)stride * (size_t)band_count(lighting));
    }
    if (lighting->has_backdrop) {
        lighting->backdrop =
            backdrop_prepare(memory, settings, lighting->camera, lighting->width, lighting->height);
        for (int i = 0; i < workers_count(lighting->workers); i++) {
            lighting->workspaces[i].picture_rows =
                ARENA_TAKE(memory, Color, backdrop_scratch_size(&lighting->backdrop));
            lighting->workspaces[i].sky_rows = make_rows(lighting);
            if (lighting->backdrop.shows_sky) {
                lighting->workspaces[i].sky_band = make_band(lighting);
            }
        }
    }
}

static void fill_caustics(Lighting *lighting, LightingMode mode)
{
    const LightCast *cast = &lighting->cast;
    CausticLight *lights = ARENA_TAKE(&lighting->memory, CausticLight, cast->lamp_count + 1);
    size_t count = 0;
    for (; count < cast->lamp_count; count++) {
        const CastLight *lamp = &cast->lights.items[count];
        lights[count] =
            (CausticLight){&lamp->ribbons, {lamp->color, halo_of(lighting, lamp, mode)}};
    }
    if (mode == LIGHTING_SCENE && cast->sun != NULL) {
        lights[count++] = (CausticLight){&cast->sun->ribbons, {sky_sun_as_lamp(&lighting->sky)}};
    }
    const size_t early = lighting->has_fog ? cast->lamp_count : count;
    lighting->caustics =
        caustic_map_fill(&lighting->memory, lighting->workers, cast->grid, lights, early);
    lighting->late_caustics = caustic_map_fill(&lighting->memory, lighting->workers, cast->grid,
                                               lights + early, count - early);
}

static void fill_pixels(Color *row, int first, int end, Color color)
{
    for (int x = first; x < end; x++) {
        row[x] = color;
    }
}

static void fill_around(const Image *target, Region hole, Color color)
{
    for (int y = 0; y < target->height; y++) {
        const bool crosses = y >= hole.top && y < hole.bottom;
        fill_pixels(image_row(target, y), 0, hole.left, color);
        fill_pixels(image_row(target, y), crosses ? hole.right : hole.left, target->width, color);
    }
}

void lighting_shade(Lighting *lighting, LightingMode mode, const Image *target)
{
    const bool is_scene = mode == LIGHTING_SCENE;
    lighting->target = target;
    lighting->has_fog = is_scene && lighting->frame.settings->fog;
    lighting->has_backdrop = is_scene && backdrop_is_wanted(lighting->frame.settings);
    arena_reset(&lighting->memory);
    prepare_workspaces(lighting);
    if (is_scene) {
        prepare_scenery(lighting);
    } else {
        lighting->clear_ink = light_cast_clear_ink(&lighting->cast, &lighting->frame,
                                                   lighting->camera, lighting->height);
    }
    fill_caustics(lighting, mode);
    fill_around(target, lighting->shaded, is_scene ? THEME_LAMPBLACK : COLOR_BLACK);
    workers_run(lighting->workers, is_scene ? shade_scene_band : shade_map_band, lighting,
                (size_t)band_count(lighting));
}

void lighting_set_resolution(Lighting *lighting, double resolution)
{
    lighting->resolution = resolution;
}

LightSample lighting_sample(const Lighting *lighting, Vec2 pixel)
{
    pixel = vec2_scale(pixel, lighting->resolution);
    if (lighting->width == 0) {
        return (LightSample){.seen = 1};
    }
    const int x = (int)clamp(pixel.x - lighting->shaded.left, 0, lighting->width - 1);
    const int y = (int)clamp(pixel.y - lighting->shaded.top, 0, lighting->height - 1);
    const uint32_t packed = band_record(lighting, y)[x / 2].row[y % BAND_ROWS];
    return (LightSample){light_unpack_lamps(packed), light_unpack_sun(packed),
                         lighting->has_fog ? band_seen(lighting, y)[x].row[y % BAND_ROWS] : 1};
}
