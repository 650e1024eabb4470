/* A record of one stroke or sensor, a sample to a tick, in metres, seconds and joules. */
#pragma once

#include "world/frame.h"

typedef enum {
    SERIES_HEIGHT, /* of the centre of mass, above the bottom of the scene */
    SERIES_SPEED,
    SERIES_KINETIC, /* spin included */
    SERIES_POTENTIAL,
    SERIES_ELASTIC, /* in the springs tied to it; half of one that is shared with loose ink */
    SERIES_ENERGY,  /* those three together */
    SERIES_READING, /* a sensor has only this */
    SERIES_COUNT
} Series;

typedef struct {
    double seconds; /* the world's own */
    double values[SERIES_COUNT];
} PlotSample;

/* Zeroed, it is closed. */
typedef struct {
    Id item; /* or NO_ID */
    bool of_sensor;
    Series shown;
    bool on_left;              /* its panel is, to keep clear of the item */
    ARRAY(PlotSample) samples; /* the last ten minutes, or more */
} Plot;

/* Starts afresh on a stroke or a sensor. Any other item changes nothing. */
void plot_open(Plot *plot, const Frame *frame, Id item);
void plot_close(Plot *plot);

/* Adds this moment, in place of any that a rewind or a restart has undone. */
void plot_record(Plot *plot, const Frame *frame);

/* How many of the samples are from this time or before. */
size_t plot_count_until(const Plot *plot, double seconds);

/* Those up to the frame's moment, under a row of headings, in `arena`. */
const char *plot_csv(Arena *arena, const Plot *plot, const Frame *frame);
