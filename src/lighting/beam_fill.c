#include "lighting/beam_fill.h"

/* A side that is this near to level does not limit a row's pixels, but whole rows. */
static const double LEVEL = 1e-12;

/* In row y it lies at `x + y * drift`. Opposite sides give the same figures to the last bit, so
 * beams that meet end to end share out the pixels exactly. */
typedef struct {
    double x, drift;
} Border;

/* Where a beam lies in the picture, with pixels' centres at whole numbers. */
struct BeamFootprint {
    Range rows, columns;
    Border left[BEAM_SIDES], right[BEAM_SIDES];
    int left_count, right_count;
    const Beam *beam;
    Vec2 origin, across, down; /* the picture's axes in the beam's frame */
};

static BeamFootprint find_footprint(const Beam *beam, Camera camera)
{
    const Vec2 low = camera_to_pixels(camera, beam->box.min);
    const Vec2 high = camera_to_pixels(camera, beam->box.max);
    BeamFootprint footprint = {
        .rows = {low.y, high.y},
        .columns = {low.x, high.x},
        .beam = beam,
        .origin = beam_frame_enter(&beam->frame, camera_to_scene(camera, vec2(0, 0))),
        .across = beam_frame_turn_in(&beam->frame, vec2(1 / camera.scale, 0)),
        .down = beam_frame_turn_in(&beam->frame, vec2(0, 1 / camera.scale))};
    for (size_t i = 0; i < BEAM_SIDES; i++) {
        const Vec2 normal = beam->sides[i].normal;
        const double limit = vec2_dot(normal, camera.offset) - beam->sides[i].offset * camera.scale;
        if (fabs(normal.x) > LEVEL) {
            Border *border = normal.x > 0 ? &footprint.left[footprint.left_count++]
                                          : &footprint.right[footprint.right_count++];
            *border = (Border){limit / normal.x, -normal.y / normal.x};
        } else if (normal.y > 0) {
            footprint.rows.low = greater(footprint.rows.low, limit / normal.y);
        } else if (normal.y < 0) {
            footprint.rows.high = lesser(footprint.rows.high, limit / normal.y);
        }
    }
    return footprint;
}

BeamFill beam_fill_prepare(Arena *arena, BeamArray beams, Camera camera)
{
    camera.offset = vec2_sub(camera.offset, vec2(0.5, 0.5));
    BeamFootprint *footprints = ARENA_TAKE(arena, BeamFootprint, beams.count);
    for (size_t i = 0; i < beams.count; i++) {
        footprints[i] = find_footprint(&beams.items[i], camera);
    }
    return (BeamFill){footprints, beams.count};
}

/* Sets the columns that a run covers. False if there are none. */
static bool find_columns(const BeamFootprint *footprint, const Band *band, BeamRun *run)
{
    Range all = {INFINITY, -INFINITY};
    for (int row = 0; row < BAND_ROWS; row++) {
        const double y = band->top + row;
        double from = greater(footprint->columns.low, 0);
        double to = lesser(footprint->columns.high, band->width);
        for (int i = 0; i < footprint->left_count; i++) {
            from = greater(from, footprint->left[i].x + y * footprint->left[i].drift);
        }
        for (int i = 0; i < footprint->right_count; i++) {
            to = lesser(to, footprint->right[i].x + y * footprint->right[i].drift);
        }
        if (from < to && y >= footprint->rows.low && y < footprint->rows.high) {
            run->from.row[row] = (float)from;
            run->to.row[row] = (float)to;
            all = (Range){lesser(all.low, from), greater(all.high, to)};
        } else {
            run->from.row[row] = run->to.row[row] = 0;
        }
    }
    if (all.low > all.high) {
        return false;
    }
    run->first = (int)all.low;
    run->end = (int)lesser(all.high + 1, band->width);
    return true;
}

void beam_fill_add_light(BeamFill fill, const LightKernels *kernels, const Band *band, Rgb color,
                         Rgb halo)
{
    for (size_t i = 0; i < fill.count; i++) {
        const BeamFootprint *footprint = &fill.footprints[i];
        BeamRun run;
        if (footprint->rows.high > band->top && footprint->rows.low < band->top + BAND_ROWS &&
            find_columns(footprint, band, &run)) {
            run.beam = footprint->beam;
            run.color = rgb_multiply(color, run.beam->tint);
            run.halo = rgb_multiply(halo, run.beam->tint);
            run.origin = vec2_along(footprint->origin, footprint->down, band->top);
            run.across = footprint->across;
            run.down = footprint->down;
            kernels->add_beam(band, &run);
        }
    }
}
