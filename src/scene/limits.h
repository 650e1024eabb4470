/* What a scene may hold. Past these, input is refused before any work is spent on it. The
 * limits that nothing else needs to know are in their kinds' rows, in item_kinds.c. */
#pragma once

enum {
    LIMIT_FILE_BYTES = 64 * 1024 * 1024,
    LIMIT_STROKES = 20000,
    LIMIT_POINTS = 500000,
    LIMIT_LAMPS = 256,
    LIMIT_COORDINATE = 1000000, /* either side of zero; also bounds speeds, forces and lengths */
    LIMIT_OFFSET = 4000000,     /* a length or a shift between any two such places */
    LIMIT_SIDE = 8192,          /* of a scene or a picture, in pixels */
    LIMIT_MIN_WIDTH = 2,
    LIMIT_MAX_WIDTH = 200,
    LIMIT_INTENSITY = 1000,
    LIMIT_RADIUS = 1000, /* of a lamp or a sensor */
    LIMIT_MIN_BEAM = 2,
    LIMIT_MAX_BEAM = 400,
    LIMIT_LABEL_BYTES = 1000,
    LIMIT_MIN_LABEL_SIZE = 4,
    LIMIT_MAX_LABEL_SIZE = 400,
    LIMIT_DROPS = 20000,
    LIMIT_FILLS = 256,           /* boxes of water */
    LIMIT_FLOW = 200000,         /* of a tap or a pour, px^2/s */
    LIMIT_SOLUTION_SECONDS = 30, /* within which it must win */
    LIMIT_SECONDS = 24 * 60 * 60 /* of a replay, or of one run without a window */
};

#define LEAST_SCALE 0.01 /* of one resizing; the greatest is its inverse */
#define LEAST_DENSITY 0.05
#define GREATEST_DENSITY 20.0
#define GREATEST_INDEX 3.0
#define GREATEST_DISPERSION 0.3
#define GREATEST_AIR 100.0
