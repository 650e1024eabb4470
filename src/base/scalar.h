/* Small arithmetic on plain numbers. */
#pragma once

#include <math.h>
#include <stddef.h>

#define PI 3.14159265358979323846

/* The number of elements of a true array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Unlike fmin and fmax these are one instruction, and make no promise about NaN. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline int clamp_int(int value, int low, int high)
{
    return value < low ? low : (value > high ? high : value);
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* 0 up to `low`, 1 from `high`, and an S-curve between them. */
static inline double smoothstep(double low, double high, double value)
{
    const double t = clamp((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline double radians(double angle)
{
    return angle * (PI / 180);
}

static inline double degrees(double angle)
{
    return angle * (180 / PI);
}

/* Ascending order, for qsort. */
static inline int compare_doubles(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}
