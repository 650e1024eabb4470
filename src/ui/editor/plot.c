#include "ui/editor/plot.h"

#include <stdio.h>
#include <string.h>

enum { KEPT_SAMPLES = 10 * 60 * TICKS_PER_SECOND, LONGEST_CELL = 24 };

/* A joule is a kg m^2/s^2. */
static const double JOULE = PIXELS_PER_METRE * PIXELS_PER_METRE;

static const char *const HEADINGS[SERIES_COUNT] = {[SERIES_HEIGHT] = "height (m)",
                                                   [SERIES_SPEED] = "speed (m/s)",
                                                   [SERIES_KINETIC] = "kinetic energy (J)",
                                                   [SERIES_POTENTIAL] = "potential energy (J)",
                                                   [SERIES_ELASTIC] = "elastic energy (J)",
                                                   [SERIES_ENERGY] = "total energy (J)",
                                                   [SERIES_READING] = "reading"};

void plot_open(Plot *plot, const Frame *frame, Id item)
{
    const bool of_sensor = ARRAY_FIND_ID(frame->sensors, item) != NULL;
    if (!of_sensor && ARRAY_FIND_ID(frame->strokes, item) == NULL) {
        return;
    }
    const Series of_stroke = plot->shown != SERIES_READING ? plot->shown : SERIES_HEIGHT;
    plot->item = item;
    plot->of_sensor = of_sensor;
    plot->shown = of_sensor ? SERIES_READING : of_stroke;
    plot->samples.count = 0;
    plot_record(plot, frame);
}

void plot_close(Plot *plot)
{
    ARRAY_FREE(plot->samples);
    *plot = (Plot){0};
}

static double elastic_energy(const Frame *frame, Id stroke)
{
    double energy = 0;
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        if (joint->kind == JOINT_SPRING && (joint->a == stroke || joint->b == stroke)) {
            const FrameStroke *other =
                ARRAY_FIND_ID(frame->strokes, joint->a == stroke ? joint->b : joint->a);
            const double share = other != NULL && !other->stroke->fixed ? 0.5 : 1;
            const double stretch = vec2_distance(joint->anchor_a, joint->anchor_b) - joint->length;
            energy += share * joint->stiffness * stretch * stretch / 2;
        }
    }
    return energy;
}

static void measure_stroke(const Frame *frame, const FrameStroke *stroke, double *values)
{
    const Settings *settings = frame->settings;
    const double mass = frame_stroke_mass(stroke, settings);
    const Vec2 from_floor = vec2_sub(frame_stroke_center(stroke), vec2(0, settings->size.y));
    const double speed = vec2_length(stroke->motion.velocity);
    const double spin = radians(stroke->motion.spin);
    values[SERIES_HEIGHT] = -from_floor.y / PIXELS_PER_METRE;
    values[SERIES_SPEED] = speed / PIXELS_PER_METRE;
    values[SERIES_KINETIC] =
        mass * (speed * speed + stroke->shape->gyration * spin * spin) / 2 / JOULE;
    values[SERIES_POTENTIAL] = -mass * vec2_dot(settings->gravity, from_floor) / JOULE;
    values[SERIES_ELASTIC] = elastic_energy(frame, stroke->id) / JOULE;
    values[SERIES_ENERGY] =
        values[SERIES_KINETIC] + values[SERIES_POTENTIAL] + values[SERIES_ELASTIC];
}

size_t plot_count_until(const Plot *plot, double seconds)
{
    size_t count = plot->samples.count;
    while (count > 0 && plot->samples.items[count - 1].seconds > seconds) {
        count--;
    }
    return count;
}

void plot_record(Plot *plot, const Frame *frame)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, plot->item);
    const FrameSensor *sensor = ARRAY_FIND_ID(frame->sensors, plot->item);
    PlotSample sample = {frame->seconds, {0}};
    plot->samples.count = plot_count_until(plot, frame->seconds - 0.5 / TICKS_PER_SECOND);
    if (stroke != NULL) {
        measure_stroke(frame, stroke, sample.values);
    } else if (sensor != NULL) {
        sample.values[SERIES_READING] = sensor->sensor.reading;
    } else {
        return;
    }
    if (plot->samples.count == 2 * (size_t)KEPT_SAMPLES) {
        plot->samples.count = KEPT_SAMPLES;
        memcpy(plot->samples.items, plot->samples.items + KEPT_SAMPLES,
               KEPT_SAMPLES * sizeof sample);
    }
    ARRAY_PUSH(plot->samples, sample);
}

const char *plot_csv(Arena *arena, const Plot *plot, const Frame *frame)
{
    const size_t count = plot_count_until(plot, frame->seconds);
    const Series first = plot->of_sensor ? SERIES_READING : SERIES_HEIGHT;
    const Series last = plot->of_sensor ? SERIES_READING : SERIES_ENERGY;
    char *text = ARENA_TAKE(arena, char, (count + 1) * (SERIES_COUNT + 1) * LONGEST_CELL);
    char *end = stpcpy(text, "time (s)");
    for (Series series = first; series <= last; series++) {
        end = stpcpy(stpcpy(end, ","), HEADINGS[series]);
    }
    for (size_t i = 0; i < count; i++) {
        const PlotSample *sample = &plot->samples.items[i];
        end += snprintf(end, LONGEST_CELL, "\n%.4f", sample->seconds);
        for (Series series = first; series <= last; series++) {
            /* Adding 0 turns a negative zero into a plain one. */
            end += snprintf(end, LONGEST_CELL, ",%.6g", sample->values[series] + 0.0);
        }
    }
    stpcpy(end, "\n");
    return text;
}
