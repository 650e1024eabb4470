#include "lighting/packed_light.h"

#include <string.h>

#include "base/scalar.h"

static uint32_t pack_channel(float light)
{
    const float raised = (float)clamp(light, 0, PACKED_CEILING) + PACKED_FLOOR;
    uint32_t bits = 0;
    memcpy(&bits, &raised, sizeof bits);
    return (bits - PACKED_FLOOR_BITS + (1U << (PACKED_SHIFT - 1))) >> PACKED_SHIFT;
}

static float unpack_channel(uint32_t packed)
{
    const uint32_t bits = ((packed & 255) << PACKED_SHIFT) + PACKED_FLOOR_BITS;
    float raised = 0;
    memcpy(&raised, &bits, sizeof raised);
    return raised - PACKED_FLOOR;
}

uint32_t light_pack(Rgb lamps, float sun)
{
    return (uint32_t)lrintf(255 * (float)clamp(sun, 0, 1)) << 24 | pack_channel(lamps.r) << 16 |
           pack_channel(lamps.g) << 8 | pack_channel(lamps.b);
}

Rgb light_unpack_lamps(uint32_t packed)
{
    return (Rgb){unpack_channel(packed >> 16), unpack_channel(packed >> 8), unpack_channel(packed)};
}

float light_unpack_sun(uint32_t packed)
{
    return (float)(packed >> 24) / 255;
}
