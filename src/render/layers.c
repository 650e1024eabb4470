#include "render/layers.h"

typedef struct {
    Layers *layers;
    const Sitting *sitting;
} Filling;

typedef enum { RANK_FIXED, RANK_GROUND, RANK_DECOR, RANK_LOOSE } Rank;

static Rank rank_of(const Stroke *stroke)
{
    if (stroke->decor) {
        return RANK_DECOR;
    }
    return !stroke->fixed ? RANK_LOOSE : (stroke->ground ? RANK_GROUND : RANK_FIXED);
}

/* The strokes of one rank, among those from index `first` up to `end`. */
static void fill_strokes(const Sheet *sheet, Rank rank, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const FrameStroke *stroke = &sheet->frame->strokes.items[i];
        if (rank_of(stroke->stroke) == rank) {
            draw_stroke(sheet, stroke);
            draw_role(sheet, stroke);
            arena_reset(sheet->scratch);
        }
    }
}

static void fill_air(const Sheet *sheet)
{
    const Frame *frame = sheet->frame;
    ARRAY_EACH (const Jet, jet, frame->items.jets) {
        draw_jet(sheet, jet);
    }
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        draw_streaks(sheet, stroke);
    }
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        if (joint->kind == JOINT_ROPE) {
            draw_rope(sheet, joint);
            arena_reset(sheet->scratch);
        }
    }
}

static void fill_sensors(const Sheet *sheet, Fonts *fonts, bool carried)
{
    ARRAY_EACH (const FrameSensor, sensor, sheet->frame->sensors) {
        if ((sensor->sensor.on != NO_ID) == carried) {
            draw_sensor(sheet, fonts, sensor);
        }
    }
}

static void fill_props(const Sheet *sheet, Fonts *fonts)
{
    const Frame *frame = sheet->frame;
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        draw_joint(sheet, joint);
    }
    fill_sensors(sheet, fonts, true);
    ARRAY_EACH (const Lamp, lamp, frame->items.lamps) {
        draw_lamp(sheet, lamp);
    }
    if (frame->lantern != NULL) {
        draw_lantern(sheet, frame->lantern);
    }
}

static void fill_notes(const Sheet *sheet, const Sitting *sitting)
{
    const Shot *shot = sitting->shot;
    if (shot->view == VIEW_RAYS) {
        draw_rays(sheet);
    } else if (shot->view == VIEW_COLLIDERS) {
        draw_colliders(sheet, &shot->contacts);
    }
    draw_unclip(sheet->list);
    if (!shot->wordless) {
        draw_words(sheet, sitting->fonts, sitting->picture_size, shot->pending_ink,
                   shot->title_fade);
    }
}

/* Empties a layer, and clips it to the pixels whose centres are in the scene. */
static Sheet begin_layer(const Filling *filling, size_t layer)
{
    const Sitting *sitting = filling->sitting;
    Sheet sheet = {&filling->layers->lists[layer], &filling->layers->scratch[layer], sitting->frame,
                   sitting->lighting, .camera = sitting->shot->camera};
    const Box scene = sheet_box(&sheet, settings_bounds(sitting->frame->settings));
    const Box whole = {{round(scene.min.x), round(scene.min.y)},
                       {round(scene.max.x), round(scene.max.y)}};
    sheet.view = box_common(whole, (Box){{0, 0}, sitting->picture_size});
    arena_reset(sheet.scratch);
    draw_list_clear(sheet.list);
    draw_clip(sheet.list, sheet.view);
    return sheet;
}

/* The layers that may hold text are one job, since one thread at a time may use the fonts. */
static void fill_lettered_layers(const Filling *filling)
{
    const Sitting *sitting = filling->sitting;
    const Sheet marks = begin_layer(filling, LAYER_MARKS);
    ARRAY_EACH (const Zone, zone, sitting->frame->items.zones) {
        draw_zone(&marks, sitting->fonts, zone);
    }
    ARRAY_EACH (const FrameSensor, sensor, sitting->frame->sensors) {
        draw_stem(&marks, &sensor->sensor);
    }
    const Sheet sensors = begin_layer(filling, LAYER_SENSORS);
    fill_sensors(&sensors, sitting->fonts, false);
    const Sheet props = begin_layer(filling, LAYER_PROPS);
    fill_props(&props, sitting->fonts);
    fill_notes(&props, sitting);
}

enum { JOB_LETTERED, JOB_AIR, JOB_FIXED, JOB_LOOSE, JOB_COUNT = JOB_LOOSE + LOOSE_LAYERS };

static void fill_job(void *context, size_t job, int worker __attribute__((unused)))
{
    const Filling *filling = context;
    const size_t count = filling->sitting->frame->strokes.count;
    if (job == JOB_LETTERED) {
        fill_lettered_layers(filling);
    } else if (job == JOB_AIR) {
        const Sheet sheet = begin_layer(filling, LAYER_AIR);
        fill_air(&sheet);
    } else if (job == JOB_FIXED) {
        const Sheet sheet = begin_layer(filling, LAYER_FIXED);
        for (Rank rank = RANK_FIXED; rank < RANK_LOOSE; rank++) {
            fill_strokes(&sheet, rank, 0, count);
        }
    } else {
        const size_t part = job - JOB_LOOSE;
        const Sheet sheet = begin_layer(filling, LAYER_LOOSE + part);
        fill_strokes(&sheet, RANK_LOOSE, count * part / LOOSE_LAYERS,
                     count * (part + 1) / LOOSE_LAYERS);
    }
}

void layers_fill(Layers *layers, Workers *workers, const Sitting *sitting)
{
    workers_run(workers, fill_job, &(Filling){layers, sitting}, JOB_COUNT);
}

void layers_free(Layers *layers)
{
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        draw_list_free(&layers->lists[i]);
        arena_free(&layers->scratch[i]);
    }
}
