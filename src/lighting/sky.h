/* The colours of the sky at each hour, as light before the tone curve. */
#pragma once

#include "lighting/light_kernels.h"
#include "optics/light_scene.h"

enum { SKY_STOPS = 4 };

typedef struct {
    Rgb stops[SKY_STOPS]; /* in shadow, as the screen shows them, evenly from top to bottom */
    Rgb sunlight;
    Rgb twilight;    /* low on the sun's side, at dawn and dusk */
    bool morning;    /* so that side is the left */
    float daylight;  /* 0 at night, 1 by day */
    float lamp_gain; /* how much of the lamps' light it takes up */
} Sky;

Sky sky_at_hour(double hour);

/* Sets one row of the exposure's light. `down` is 0 at the top of the scene and 1 at the bottom. */
void sky_expose_row(const Sky *sky, double down, int row, Exposure *exposure);

/* The share of the twilight at a place `across` the scene, from 0 to 1. */
float sky_twilight_side(const Sky *sky, double across);

/* What a lamp's halo adds at its centre, counted as the lamp's own light is. */
Rgb sky_halo(const Sky *sky, Rgb lamp);

/* Roughly what the sun adds to the middle of the sky, counted as a lamp's light is. */
Rgb sky_sun_as_lamp(const Sky *sky);
