/* The pictures of the game's own screens: skies, hills and paper lanterns. Lengths are units. */
#pragma once

#include "ui/widgets/widgets.h"

/* From one colour at the top, through a second, to a third at the bottom. */
void art_sky(Widgets *widgets, Box box, Color top, Color middle, Color bottom);

/* They twinkle as `seconds` go by, and thin out towards the bottom. */
void art_stars(Widgets *widgets, Box box, double seconds, double brightness);

/* Hills that stand on the bottom of the box and reach at most to its top. A box that is upside down
 * gives their reflection. */
void art_hills(Widgets *widgets, Box box, uint64_t seed, Color color);

/* A row of pines on the bottom of the box, tallest at its sides. */
void art_pines(Widgets *widgets, Box box, Color color);

typedef struct {
    Vec2 at;
    double radius;
    Color color;
    double lit; /* 0 to 1 */
} PaperLantern;

void art_lantern(Widgets *widgets, PaperLantern lantern);

void art_glow(Widgets *widgets, Vec2 at, double radius, Color color, double strength);

/* The rainbow, from red at 0 to violet at 1. */
Color art_spectrum(double share);
