/* The inner loops that fill ribbons into the caustic map, and add that map to a band. */
#pragma once

#include <stdbool.h>

#include "base/simd_dispatch.h"
#include "lighting/band.h"

/* Eight cells side by side, in red, green and blue. */
typedef struct {
    Column channels[3];
} CellGroup;

/* Eight lines of cells, with a CellGroup for each step along them. Ribbons leave most of a picture
 * dark, so it is kept in tiles of eight steps, and a tile that is not lit holds nothing at all. */
typedef struct {
    CellGroup *cells;
    bool *lit; /* for each tile */
    int length;
} Strip;

/* A ribbon is filled along lines of cells: rows if it is steep, and columns if not. Cells' centres
 * are at whole numbers. This is a quantity that changes evenly from each line to the next. */
typedef struct {
    float first, step;
} ByLine;

typedef struct {
    ByLine at; /* where it crosses the line */
    ByLine t;  /* how far it has come there, in px of the scene */
    float length;
    float square[3], waist, before, after, opening; /* of its Ramp */
    float cells_a_px;                               /* along the line, for a px across the ray */
} SideRun;

typedef struct {
    SideRun sides[2];
    ByLine ends[2];     /* the share of a cell that is within each end, at cell 0 of the line... */
    float end_steps[2]; /* ...and its gain from cell to cell */
    float path;         /* to where it starts */
    float per_reach, per_range;
    bool from_point;
    Rgb flux;         /* in cells along the line */
    float first, end; /* the lines that it lights */
} RibbonRun;

/* One row of pixels, which lies `share` of the way from a row of cells to the next. */
typedef struct {
    int row;
    float share;
} RowPlace;

/* The caustic map is in strips of eight columns. */
typedef struct {
    const Strip *strips;
    int strip_count;
    int cell; /* its side, in pixels. Cell 1 begins at pixel 0. */
    RowPlace rows[BAND_ROWS];
    CellGroup *columns; /* scratch: one for each column of the map */
} MapRun;

typedef struct {
    /* Adds a ribbon to the strip that holds the eight lines from `line` on. */
    void (*add_ribbon)(const RibbonRun *run, const Rgb color_and_halo[2], int line,
                       const Strip *strip);
    /* Copies a tile, turning lines into lanes. */
    void (*transpose)(const CellGroup *from, CellGroup *to);
    /* Stretches the map over a band's pixels, and adds it to their light. */
    void (*add_map)(const Band *band, const MapRun *run);
} CausticKernels;

extern const CausticKernels CAUSTIC_KERNELS_BASELINE, CAUSTIC_KERNELS_AVX2;
