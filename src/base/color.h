/* Colours as the screen stores them, and light as it is added up. */
#pragma once

#include <stdint.h>

#include "base/scalar.h"

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Color;

/* Linear light. 1 is a white lamp at its centre; sums may go above it. */
typedef struct {
    float r, g, b;
} Rgb;

#define COLOR_WHITE 0xFFFFFFFFU
#define COLOR_BLACK 0xFF000000U

static inline Color color_with_alpha(Color color, double alpha)
{
    return (color & 0xFFFFFFU) | (uint32_t)lround(255 * clamp(alpha, 0, 1)) << 24;
}

/* Each byte over 255, with no gamma. */
static inline Rgb color_rgb(Color color)
{
    return (Rgb){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                 (float)(color & 255) / 255};
}

static inline Rgb rgb_grey(float level)
{
    return (Rgb){level, level, level};
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_sub(Rgb a, Rgb b)
{
    return (Rgb){a.r - b.r, a.g - b.g, a.b - b.b};
}

static inline float rgb_dot(Rgb a, Rgb b)
{
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

static inline Rgb rgb_multiply(Rgb a, Rgb b)
{
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Rgb rgb_scale(Rgb light, float factor)
{
    return (Rgb){light.r * factor, light.g * factor, light.b * factor};
}

static inline float rgb_brightest(Rgb light)
{
    const float red_or_green = light.r > light.g ? light.r : light.g;
    return red_or_green > light.b ? red_or_green : light.b;
}

/* How bright it looks, from 0 to 1. */
static inline double color_luma(Color color)
{
    const Rgb rgb = color_rgb(color);
    return 0.299 * rgb.r + 0.587 * rgb.g + 0.114 * rgb.b;
}
