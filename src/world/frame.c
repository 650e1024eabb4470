/* Puts the document and the live poses together into a Frame. */
#include "optics/reading.h"
#include "scene/rules.h"
#include "world/internal.h"

/* Two hues count as one from the higher cosine between them, and as unlike below the lower. */
static const double UNLIKE_HUE = 0.8;
static const double SAME_HUE = 0.95;

static const double WATER_INDEX = 1.33;
static const Rgb WATER_TINT = {0.22F, 0.68F, 1};

static Occluder occluder_of(const FrameStroke *stroke)
{
    static const Surface surfaces[] = {[MATERIAL_INK] = SURFACE_OPAQUE,
                                       [MATERIAL_MIRROR] = SURFACE_MIRROR,
                                       [MATERIAL_GLASS] = SURFACE_GLASS};
    const Color color = stroke->stroke->color;
    return (Occluder){.id = stroke->id,
                      .outline = &stroke->shape->outline,
                      .transform = stroke->transform,
                      .surface = surfaces[stroke->stroke->material],
                      .tint = color_rgb(color == NO_COLOR ? COLOR_WHITE : color),
                      .index = stroke->stroke->index,
                      .dispersion = stroke->stroke->dispersion};
}

static Occluder occluder_of_water(const WaterSurface *water)
{
    return (Occluder){.outline = &water->outline,
                      .transform = UNMOVED,
                      .surface = SURFACE_GLASS,
                      .tint = WATER_TINT,
                      .index = WATER_INDEX,
                      .liquid = true};
}

/* The frame has its water already. */
static void add_strokes(Frame *frame, const LiveSet *live, Arena *arena)
{
    Occluder *occluders = ARENA_TAKE(arena, Occluder, live->strokes.count + 1);
    frame->light_scene = (LightScene){occluders, 0, settings_bounds(frame->settings)};
    ARENA_RESERVE(arena, frame->strokes, live->strokes.count);
    ARRAY_EACH (const LiveStroke, live_stroke, live->strokes) {
        const FrameStroke stroke = {live_stroke->id, live_stroke->stroke, live_stroke->shape,
                                    live_stroke->motion, pose_transform(live_stroke->motion.pose)};
        ARENA_PUSH(arena, frame->strokes, stroke);
        if (!live_stroke->stroke->decor) {
            occluders[frame->light_scene.occluder_count++] = occluder_of(&stroke);
        }
    }
    if (frame->water != NULL && frame->water->outline.contour_count > 0) {
        occluders[frame->light_scene.occluder_count++] = occluder_of_water(frame->water);
    }
}

static void add_items(Frame *frame, const Scene *scene, const LiveSet *live, Arena *arena)
{
    Items others = scene->items;
    others.strokes.count = others.joints.count = 0;
    frame->items = items_select(arena, &others, live_holds_item, live);
    frame->items.joints = live_joints(live, scene, arena);
    live_place(live, &frame->items);
    ARRAY_EACH (Joint, joint, frame->items.joints) {
        if (JOINT_KINDS[joint->kind].has_path && joint->path_count == 0) {
            const Vec2 ends[] = {joint->anchor_a, joint->anchor_b};
            joint->path = ARENA_COPY(arena, ends, 2);
            joint->path_count = 2;
        }
    }
}

static Light light_of(const Lamp *lamp)
{
    return (Light){lamp->at,        rgb_scale(color_rgb(lamp->color), (float)lamp->intensity),
                   lamp->reach,     lamp->radius,
                   lamp->direction, lamp->spread,
                   lamp->on,        lamp->beam};
}

static void add_lights(Frame *frame, Arena *arena)
{
    ARRAY_EACH (const Lamp, lamp, frame->items.lamps) {
        ARENA_PUSH(arena, frame->lights, light_of(lamp));
    }
    if (frame->lantern != NULL) {
        ARENA_PUSH(arena, frame->lights, light_of(frame->lantern));
    }
}

/* Puts in the strokes, the other items and their light, in place of any that the frame has. */
static void add_things(Frame *frame, const Scene *scene, const LiveSet *live, Arena *arena)
{
    frame->strokes = (FrameStrokeArray){0};
    frame->lights = (LightArray){0};
    add_strokes(frame, live, arena);
    add_items(frame, scene, live, arena);
    add_lights(frame, arena);
}

/* What is left of a light when its share of white is taken out. */
static Rgb hue_of(Rgb light)
{
    return rgb_sub(light, rgb_grey(fminf(light.r, fminf(light.g, light.b))));
}

/* A coloured sensor is blind to white, or plain lamplight would do for any colour. */
static double reading_of(Rgb light, Color wanted)
{
    const Rgb wanted_hue = hue_of(color_rgb(wanted));
    if (rgb_brightest(wanted_hue) == 0) {
        return lesser(rgb_brightest(light), 1);
    }
    const Rgb hue = hue_of(light);
    const double lengths = sqrt((double)rgb_dot(hue, hue) * rgb_dot(wanted_hue, wanted_hue));
    const double likeness =
        lengths > 0 ? smoothstep(UNLIKE_HUE, SAME_HUE, rgb_dot(hue, wanted_hue) / lengths) : 0;
    return lesser(rgb_brightest(hue) * likeness, 1);
}

static void read_sensors(Frame *frame, Arena *arena)
{
    ARRAY(Probe) probes = {0};
    ARRAY_EACH (const Sensor, sensor, frame->items.sensors) {
        ARENA_PUSH(arena, frame->sensors, (FrameSensor){.id = sensor->id, .sensor = *sensor});
        ARENA_PUSH(arena, probes,
                   (Probe){.at = sensor->at, .carrier = sensor->on, .radius = sensor->radius});
    }
    if (probes.count == 0) {
        return;
    }
    reading_take(arena, &frame->light_scene, frame->lights.items, frame->lights.count, frame->sun,
                 probes.items, probes.count);
    for (size_t i = 0; i < probes.count; i++) {
        Sensor *sensor = &frame->sensors.items[i].sensor;
        sensor->reading = reading_of(probes.items[i].light, sensor->color);
        frame->sensors.items[i].content =
            (sensor->reading >= sensor->threshold) != sensor->wants_dark;
    }
}

const Frame *world_frame(World *world)
{
    const Scene *scene = world_scene(world);
    const Status *status = &world->status;
    Frame *frame = &world->frame;
    if (!world->frame_current) {
        Arena *arena = &world->frame_memory;
        arena_reset(arena);
        *frame = (Frame){.settings = &scene->settings,
                         .lantern = status->lantern_lit ? &status->lantern : NULL,
                         .sun = sun_at_hour(status->hour),
                         .hour = status->hour,
                         .day_length = status->day_length,
                         .day_ink = status->day_ink};
        frame->ink_left = rules_ink_left(scene);
        const size_t drops = world->live.water.drops.count;
        frame->water = drops > 0 ? waters_surface(world) : NULL;
        frame->taps_paused = drops == MOST_DROPS && scene->items.taps.count > 0;
        add_things(frame, scene, &world->live, arena);
        frame->trails = trails_of(world, &frame->strokes, arena);
        read_sensors(frame, arena);
        world->frame_current = true;
    }
    /* These are worked out from the frame, so they change after it is made. */
    const double hold = scene->settings.puzzle.hold;
    frame->version = world->version;
    const bool remembers = scene->settings.fog || scene->seen.levels != NULL;
    frame->seen = remembers ? fog_memory(&world->fog) : (FogMemory){0};
    frame->seconds = (double)(status->time - status->restarted_at) / TICKS_PER_SECOND;
    frame->progress = status->won ? 1 : (hold > 0 ? lesser(status->held / hold, 1) : 0);
    frame->drive = status->drive;
    frame->met = status->won ? scene->settings.puzzle.challenges & ~status->missed : 0;
    frame->won = status->won;
    return frame;
}

const Frame *world_frame_between(World *world, double share)
{
    const Frame *now = world_frame(world);
    const Snapshot *before = world->before_step;
    if (share >= 1 || world->at_rest || before == NULL ||
        before->status.time + 1 != world->status.time) {
        return now;
    }
    Arena *arena = &world->blend_memory;
    arena_reset(arena);
    LiveSet live = world->live;
    ARENA_DETACH(arena, live.strokes);
    ARENA_DETACH(arena, live.rope_points);
    snapshot_blend(before, share, &live);

    Frame *frame = ARENA_COPY(arena, now, 1);
    /* No world lasts long enough for its version to reach these bits. */
    frame->version |= (1 + (uint64_t)(254 * share)) << 56;
    frame->water = now->water != NULL ? waters_surface_between(world, &live, share, arena) : NULL;
    add_things(frame, world_scene(world), &live, arena);
    frame->trails = trails_of(world, &frame->strokes, arena);
    ARENA_DETACH(arena, frame->sensors);
    for (size_t i = 0; i < frame->sensors.count; i++) {
        frame->sensors.items[i].sensor.at = frame->items.sensors.items[i].at;
    }
    return frame;
}
