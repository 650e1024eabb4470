#include "render/layers.h"

#include "render/surroundings/surroundings.h"
#include "scene/item_kinds.h"

/* Within each layer, the kinds are drawn in this order. */
static const ItemKind BACK_TO_FRONT[] = {ITEM_ZONE, ITEM_JET,    ITEM_STROKE, ITEM_JOINT,
                                         ITEM_TAP,  ITEM_SENSOR, ITEM_LAMP,   ITEM_LABEL};
_Static_assert(COUNT_OF(BACK_TO_FRONT) == ITEM_KIND_COUNT, "every kind needs its place");

typedef struct {
    Layers *layers;
    const RenderInput *input;
} LayerJobs;

typedef enum { RANK_FIXED, RANK_GROUND, RANK_DECOR, RANK_LOOSE } Rank;

static Rank rank_of(const Stroke *stroke)
{
    if (stroke->decor) {
        return RANK_DECOR;
    }
    return !stroke->fixed ? RANK_LOOSE : (stroke->ground ? RANK_GROUND : RANK_FIXED);
}

/* The strokes of one rank, among those from index `first` up to `end`. */
static void fill_rank(const DrawContext *context, Rank rank, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const FrameStroke *stroke = &context->frame->strokes.items[i];
        if (rank_of(stroke->stroke) == rank) {
            draw_stroke(context, stroke_with_surroundings(context, stroke));
            draw_role(context, stroke);
            arena_reset(context->scratch);
        }
    }
}

static void fill_strokes(const DrawContext *context, Layer layer)
{
    const size_t count = context->frame->strokes.count;
    if (layer == LAYER_AIR) {
        ARRAY_EACH (const Trail, trail, context->frame->trails) {
            draw_trail(context, trail);
            arena_reset(context->scratch);
        }
        ARRAY_EACH (const FrameStroke, stroke, context->frame->strokes) {
            draw_streaks(context, stroke);
        }
    } else if (layer == LAYER_FIXED) {
        draw_walls(context);
        for (Rank rank = RANK_FIXED; rank < RANK_LOOSE; rank++) {
            fill_rank(context, rank, 0, count);
        }
    } else if (layer >= LAYER_LOOSE && layer < LAYER_PROPS) {
        const size_t part = layer - LAYER_LOOSE;
        fill_rank(context, RANK_LOOSE, count * part / LOOSE_LAYERS,
                  count * (part + 1) / LOOSE_LAYERS);
    }
}

static void fill_joints(const DrawContext *context, Layer layer)
{
    ARRAY_EACH (const Joint, joint, context->frame->items.joints) {
        if (layer == LAYER_AIR) {
            draw_joint_span(context, joint);
            arena_reset(context->scratch);
        } else if (layer == LAYER_PROPS) {
            draw_joint_anchors(context, joint);
        }
    }
}

static void fill_lamps(const DrawContext *context, Layer layer)
{
    if (layer == LAYER_PROPS) {
        ARRAY_EACH (const Lamp, lamp, context->frame->items.lamps) {
            draw_lamp(context, lamp);
        }
        if (context->frame->lantern != NULL) {
            draw_lantern(context, context->frame->lantern);
        }
    }
}

static void fill_sensors(const DrawContext *context, Layer layer, Fonts *fonts)
{
    ARRAY_EACH (const FrameSensor, sensor, context->frame->sensors) {
        if (layer == LAYER_MARKS) {
            draw_stem(context, &sensor->sensor);
        } else if (layer == (sensor->sensor.on != NO_ID ? LAYER_PROPS : LAYER_SENSORS)) {
            draw_sensor(context, fonts, sensor);
        }
    }
}

static void fill_zones(const DrawContext *context, Layer layer, Fonts *fonts)
{
    if (layer == LAYER_MARKS) {
        ARRAY_EACH (const Zone, zone, context->frame->items.zones) {
            draw_zone(context, fonts, zone);
        }
    }
}

static void fill_jets(const DrawContext *context, Layer layer)
{
    if (layer == LAYER_AIR) {
        ARRAY_EACH (const Jet, jet, context->frame->items.jets) {
            draw_jet(context, jet);
        }
    }
}

static void fill_labels(const DrawContext *context, Layer layer)
{
    if (layer == LAYER_PROPS) {
        ARRAY_EACH (const Label, label, context->frame->items.labels) {
            draw_label(context, label);
        }
    }
}

/* The water goes behind all ink, which hides its edge where the two meet. */
static void fill_taps(const DrawContext *context, Layer layer)
{
    if (layer == LAYER_AIR) {
        draw_water(context);
    } else if (layer == LAYER_PROPS) {
        ARRAY_EACH (const Tap, tap, context->frame->items.taps) {
            draw_tap(context, tap);
        }
    }
}

/* Adds whatever the items of one kind show in this layer. */
static void fill_kind(const DrawContext *context, Layer layer, ItemKind kind, Fonts *fonts)
{
    switch (kind) {
    case ITEM_STROKE:
        fill_strokes(context, layer);
        break;
    case ITEM_JOINT:
        fill_joints(context, layer);
        break;
    case ITEM_LAMP:
        fill_lamps(context, layer);
        break;
    case ITEM_SENSOR:
        fill_sensors(context, layer, fonts);
        break;
    case ITEM_ZONE:
        fill_zones(context, layer, fonts);
        break;
    case ITEM_JET:
        fill_jets(context, layer);
        break;
    case ITEM_TAP:
        fill_taps(context, layer);
        break;
    case ITEM_LABEL:
        fill_labels(context, layer);
        break;
    }
}

static void fill_notes(const DrawContext *context, const RenderInput *input)
{
    const Shot *shot = input->shot;
    if (shot->view == VIEW_RAYS) {
        draw_rays(context);
    } else if (shot->view == VIEW_COLLIDERS) {
        draw_colliders(context, &shot->contacts);
    }
    if (shot->arrows) {
        draw_velocity_arrows(context);
    }
    draw_unclip(context->list);
    if (!shot->wordless) {
        draw_words(context, input->fonts, input->picture_size, shot);
    }
}

/* Empties a layer, and clips it to the pixels whose centres are in what is shown. */
static DrawContext begin_layer(const LayerJobs *jobs, Layer layer)
{
    const RenderInput *input = jobs->input;
    DrawContext context = {&jobs->layers->lists[layer], &jobs->layers->scratch[layer], input->frame,
                           input->lighting, .camera = input->shot->camera};
    const Box scene = context_box(&context, input->shown);
    const Box whole = {{round(scene.min.x), round(scene.min.y)},
                       {round(scene.max.x), round(scene.max.y)}};
    context.view = box_common(whole, (Box){{0, 0}, input->picture_size});
    arena_reset(context.scratch);
    draw_list_clear(context.list);
    draw_clip(context.list, context.view);
    return context;
}

/* `fonts` is NULL for a layer that holds no text. */
static void fill_layer(const LayerJobs *jobs, Layer layer, Fonts *fonts)
{
    const DrawContext context = begin_layer(jobs, layer);
    if (layer == LAYER_MARKS) {
        draw_scenery(&context);
    }
    for (size_t i = 0; i < COUNT_OF(BACK_TO_FRONT); i++) {
        fill_kind(&context, layer, BACK_TO_FRONT[i], fonts);
    }
    if (layer == LAYER_PROPS) {
        fill_notes(&context, jobs->input);
    }
}

/* The layers that may hold text are one job, since one thread at a time may use the fonts. */
enum { JOB_TEXT, JOB_AIR, JOB_FIXED, JOB_LOOSE, JOB_COUNT = JOB_LOOSE + LOOSE_LAYERS };

static void fill_job(void *context, size_t job, int worker __attribute__((unused)))
{
    const LayerJobs *jobs = context;
    if (job == JOB_TEXT) {
        fill_layer(jobs, LAYER_MARKS, jobs->input->fonts);
        fill_layer(jobs, LAYER_SENSORS, jobs->input->fonts);
        fill_layer(jobs, LAYER_PROPS, jobs->input->fonts);
    } else if (job == JOB_AIR) {
        fill_layer(jobs, LAYER_AIR, NULL);
    } else if (job == JOB_FIXED) {
        fill_layer(jobs, LAYER_FIXED, NULL);
    } else {
        fill_layer(jobs, (Layer)(LAYER_LOOSE + job - JOB_LOOSE), NULL);
    }
}

void layers_fill(Layers *layers, Workers *workers, const RenderInput *input)
{
    workers_run(workers, fill_job, &(LayerJobs){layers, input}, JOB_COUNT);
}

void layers_free(Layers *layers)
{
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        draw_list_free(&layers->lists[i]);
        arena_free(&layers->scratch[i]);
    }
}
