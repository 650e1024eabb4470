/* A compact record of the light at each pixel, from which ink later takes its colour. */
#pragma once

#include "lighting/band.h"

/* The light at a pixel in four bytes: the sun's share, then red, green and blue as small floats. */
typedef struct {
    uint32_t row[BAND_ROWS];
} PackedColumn;

/* A packed channel is the float `light + PACKED_FLOOR`, cut to three bits of exponent and five of
 * mantissa: steps of 0.002 in the dark, and of 3% up to a light of nearly 16. */
static const float PACKED_FLOOR = 0x1p-4F;
static const float PACKED_CEILING = 15.6F;
enum { PACKED_SHIFT = 18, PACKED_FLOOR_BITS = (127 - 4) << 23 };

uint32_t light_pack(Rgb lamps, float sun);
Rgb light_unpack_lamps(uint32_t packed);
float light_unpack_sun(uint32_t packed);
