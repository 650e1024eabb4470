#include "render/lines/lit_line.h"

#include "base/portion.h"

/* Light is sampled this often along a line, and this far outside its edges, in pixels. */
static const double SAMPLE_SPACING = 4;
static const double SAMPLE_CLEARANCE = 2;

/* Zooming in spreads the samples, up to this much, so the same part of a stroke stays lit. */
static const double WIDEST_SPREAD = 4;

enum {
    SMOOTHING_REACH = 6, /* samples each way, so that a shadow's edge slides softly along ink */
    MOST_IN_LINE = 4096, /* samples or spaced points */
    /* These are shared among all the strokes, to bound a crowded scene's time and memory. */
    SAMPLES_IN_FRAME = 1000000,
    STATIONS_IN_FRAME = 100000
};

/* How many things one line may have, of those that the frame shares out. */
static double allowance(const DrawContext *context, double in_frame)
{
    const size_t lines = context->frame->strokes.count + context->frame->items.joints.count + 1;
    return clamp(in_frame / (double)lines, 2, MOST_IN_LINE);
}

/* Until the samples are counted, a point's place is the length in view before it. */
static void add_point(LitLine *lit_line, Vec2 point)
{
    lit_line->points[lit_line->count] = point;
    lit_line->places[lit_line->count++] = (float)lit_line->visible_length;
}

static void add_segment(LitLine *lit_line, Vec2 b, Box view)
{
    const Vec2 a = lit_line->points[lit_line->count - 1];
    const Portion portion = portion_within(a, b, view);
    if (portion.from < portion.to) {
        if (portion.from > 0) {
            add_point(lit_line, vec2_lerp(a, b, portion.from));
        }
        lit_line->visible_length += vec2_distance(a, b) * (portion.to - portion.from);
        if (portion.to < 1) {
            add_point(lit_line, vec2_lerp(a, b, portion.to));
        }
    }
    add_point(lit_line, b);
}

static LightSample brighter_side(const DrawContext *context, Vec2 at, Vec2 across)
{
    const LightSample a = lighting_sample(context->lighting, vec2_add(at, across));
    const LightSample b = lighting_sample(context->lighting, vec2_sub(at, across));
    return (LightSample){{(float)greater(a.lamps.r, b.lamps.r),
                          (float)greater(a.lamps.g, b.lamps.g),
                          (float)greater(a.lamps.b, b.lamps.b)},
                         (float)greater(a.sun, b.sun),
                         (float)greater(a.seen, b.seen)};
}

static LightSample sample_plus(LightSample sum, LightSample more, float weight)
{
    return (LightSample){rgb_add(sum.lamps, rgb_scale(more.lamps, weight)),
                         sum.sun + more.sun * weight, sum.seen + more.seen * weight};
}

static void sample_along(const DrawContext *context, const LitLine *lit_line, LightSample *samples)
{
    const double aside = lit_line->half_width + SAMPLE_CLEARANCE;
    if (lit_line->places[lit_line->count - 1] == 0) {
        samples[0] = brighter_side(context, lit_line->points[0], vec2(aside, 0));
        samples[1] = brighter_side(context, lit_line->points[0], vec2(0, aside));
        return;
    }
    size_t taken = 0;
    for (size_t i = 1; i < lit_line->count; i++) {
        const double from = lit_line->places[i - 1] / COLORS_PER_SAMPLE;
        const double to = lit_line->places[i] / COLORS_PER_SAMPLE;
        const Vec2 a = lit_line->points[i - 1];
        const Vec2 b = lit_line->points[i];
        const Vec2 across = vec2_scale(vec2_perpendicular(vec2_unit(vec2_sub(b, a))), aside);
        for (; from < to && (double)taken <= to; taken++) {
            const Vec2 at = vec2_lerp(a, b, ((double)taken - from) / (to - from));
            samples[taken] = brighter_side(context, at, across);
        }
    }
}

/* A running mean of the samples from `first` to `first + last`. A loop's carries on round, so that
 * it has no seam. */
static void smooth_stretch(LitLine *lit_line, const LightSample *all, size_t first, int last,
                           bool loop)
{
    const LightSample *raw = all + first;
    LightSample sum = {0};
    int summed = 0;
    for (int i = -2 * SMOOTHING_REACH; i <= last; i++) {
        const int entering = i + SMOOTHING_REACH;
        const int leaving = i - SMOOTHING_REACH - 1;
        if (loop || (entering >= 0 && entering <= last)) {
            sum = sample_plus(sum, raw[loop ? (entering + last) % last : entering], 1);
            summed++;
        }
        if (leaving >= (loop ? -SMOOTHING_REACH : 0)) {
            sum = sample_plus(sum, raw[leaving < 0 ? leaving + last : leaving], -1);
            summed--;
        }
        if (i >= 0) {
            lit_line->samples[first + (size_t)i] =
                sample_plus((LightSample){0}, sum, 1 / (float)summed);
            lit_line->mean = sample_plus(lit_line->mean, raw[i], 1 / (float)lit_line->sample_count);
        }
    }
}

/* Where the line leaves the view, the next sample is from somewhere else, and is kept apart. */
static void smooth(LitLine *lit_line, const LightSample *raw)
{
    const size_t end = lit_line->sample_count;
    size_t first = 0;
    bool whole = true;
    for (size_t i = 1; i < lit_line->count; i++) {
        if (lit_line->places[i] == lit_line->places[i - 1] &&
            !vec2_equal(lit_line->points[i], lit_line->points[i - 1])) {
            const size_t next = (size_t)(lit_line->places[i] / COLORS_PER_SAMPLE) + 1;
            whole = false;
            if (next > first && next < end) {
                smooth_stretch(lit_line, raw, first, (int)(next - first) - 1, false);
                first = next;
            }
        }
    }
    const bool loop = whole && end > SMOOTHING_REACH + 1 &&
                      vec2_equal(lit_line->points[0], lit_line->points[lit_line->count - 1]);
    smooth_stretch(lit_line, raw, first, (int)(end - first) - 1, loop);
}

LitLine lit_line_of(const DrawContext *context, const Vec2 *line, size_t count, Transform transform,
                    double half_width)
{
    const Camera camera = context->camera;
    LitLine lit_line = {.points = ARENA_TAKE(context->scratch, Vec2, 3 * count),
                        .places = ARENA_TAKE(context->scratch, float, 3 * count),
                        .half_width = half_width * camera.scale};
    const Box view = box_grow(context->view, lit_line.half_width + SAMPLE_CLEARANCE);
    add_point(&lit_line, camera_to_pixels(camera, transform_apply(transform, line[0])));
    for (size_t i = 1; i < count; i++) {
        add_segment(&lit_line, camera_to_pixels(camera, transform_apply(transform, line[i])), view);
    }

    const double spacing = SAMPLE_SPACING * clamp(camera.scale, 1, WIDEST_SPREAD);
    const double gaps =
        ceil(clamp(lit_line.visible_length / spacing, 1, allowance(context, SAMPLES_IN_FRAME)));
    const float length = lit_line.places[lit_line.count - 1];
    for (size_t i = 0; i < lit_line.count && length > 0; i++) {
        lit_line.places[i] = lit_line.places[i] / length * (float)(gaps * COLORS_PER_SAMPLE);
    }
    lit_line.sample_count = (size_t)gaps + 1;
    lit_line.samples = ARENA_TAKE(context->scratch, LightSample, lit_line.sample_count);
    LightSample *raw = ARENA_TAKE(context->scratch, LightSample, lit_line.sample_count);
    sample_along(context, &lit_line, raw);
    smooth(&lit_line, raw);
    return lit_line;
}

LitPointArray lit_line_spaced_points(const DrawContext *context, const LitLine *lit_line,
                                     double period)
{
    const double most = allowance(context, STATIONS_IN_FRAME);
    const double step = greater(period, lit_line->visible_length / most);
    LitPointArray lit_points = {0};
    double along = -step / 2;
    for (size_t i = 1; i < lit_line->count; i++) {
        const Vec2 a = lit_line->points[i - 1];
        const Vec2 b = lit_line->points[i];
        const double length = vec2_distance(a, b);
        const float from = lit_line->places[i - 1];
        const float to = lit_line->places[i];
        double next = ceil(along / step) * step - along;
        while (from < to && next < length && (double)lit_points.count < most) {
            const double place = lerp(from, to, next / length) / COLORS_PER_SAMPLE;
            ARENA_PUSH(context->scratch, lit_points,
                       (LitPoint){vec2_lerp(a, b, next / length), vec2_unit(vec2_sub(b, a)),
                                  lit_line->samples[lround(place)]});
            next += step;
        }
        along += length;
    }
    return lit_points;
}
