#include "render/beam_fill.h"

#include "render/beam_kernel.h"

/* A side that is this near to level does not limit a row's pixels, but whole rows. */
static const double LEVEL = 1e-12;

/* The sides of a beam, in the target's pixels. In row y, a sloping
 * side lies at `x + y * drift`. Opposite sides give the same figures, to the last bit. */
typedef struct {
    struct {
        double x, drift;
    } left[BEAM_SIDES], right[BEAM_SIDES];
    int left_count, right_count;
    Range rows, columns;
} Footprint;

static Footprint find_footprint(const Beam *beam, Camera camera)
{
    const Vec2 low = camera_to_pixels(camera, beam->box.min);
    const Vec2 high = camera_to_pixels(camera, beam->box.max);
    Footprint footprint = {.rows = {low.y, high.y}, .columns = {low.x, high.x}};
    for (size_t i = 0; i < BEAM_SIDES; i++) {
        const Vec2 normal = beam->sides[i].normal;
        const double offset =
            beam->sides[i].offset * camera.scale - vec2_dot(normal, camera.offset);
        if (normal.x > LEVEL) {
            footprint.left[footprint.left_count].x = -offset / normal.x;
            footprint.left[footprint.left_count++].drift = -normal.y / normal.x;
        } else if (normal.x < -LEVEL) {
            footprint.right[footprint.right_count].x = -offset / normal.x;
            footprint.right[footprint.right_count++].drift = -normal.y / normal.x;
        } else if (normal.y > 0) {
            footprint.rows.low = greater(footprint.rows.low, -offset / normal.y);
        } else if (normal.y < 0) {
            footprint.rows.high = lesser(footprint.rows.high, -offset / normal.y);
        }
    }
    return footprint;
}

/* The first whole number from 0 to `count` that is not less than `value`. */
static inline int first_from(double value, int count)
{
    const double within = clamp(value, 0, count);
    return (int)within + ((int)within < within);
}

static void fill_one(const Beam *beam, Camera camera, BeamTarget target, BeamKernel *kernel)
{
    const Footprint footprint = find_footprint(beam, camera);
    const Vec2 corner = beam_frame_enter(&beam->frame, camera_to_scene(camera, vec2(0, 0)));
    const Vec2 down = beam_frame_turn_in(&beam->frame, vec2(0, 1 / camera.scale));
    BeamRow row = {.beam = beam,
                   .step = beam_frame_turn_in(&beam->frame, vec2(1 / camera.scale, 0))};
    const int end = first_from(footprint.rows.high, target.height);
    for (int y = first_from(footprint.rows.low, target.height); y < end; y++) {
        Range columns = footprint.columns;
        for (int i = 0; i < footprint.left_count; i++) {
            columns.low = greater(columns.low, footprint.left[i].x + y * footprint.left[i].drift);
        }
        for (int i = 0; i < footprint.right_count; i++) {
            columns.high =
                lesser(columns.high, footprint.right[i].x + y * footprint.right[i].drift);
        }
        row.from = first_from(columns.low, target.width);
        row.to = first_from(columns.high, target.width);
        if (row.from < row.to) {
            row.origin = vec2_along(corner, down, y);
            row.red = target.red + (size_t)y * target.stride;
            row.green = target.green + (size_t)y * target.stride;
            row.blue = target.blue + (size_t)y * target.stride;
            kernel(&row);
        }
    }
}

void beam_fill(BeamArray beams, Camera camera, BeamTarget target)
{
    /* From here on, (0, 0) is the centre of the target's first pixel. */
    camera.offset = vec2_sub(camera.offset, vec2(target.left + 0.5, target.top + 0.5));
    const Box view = {camera_to_scene(camera, vec2(0, 0)),
                      camera_to_scene(camera, vec2(target.width, target.height))};
    BeamKernel *kernel = beam_kernel_best();
    ARRAY_EACH (const Beam, beam, beams) {
        if (box_overlaps(beam->box, view)) {
            fill_one(beam, camera, target, kernel);
        }
    }
}
