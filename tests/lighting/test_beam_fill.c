#include "support/check.h"

#include "lighting/beam_fill.h"
#include "lighting/scalar_reference.h"
#include "optics/beams.h"
#include "support/each_simd.h"
#include "support/sketch.h"

enum { WIDTH = 317, HEIGHT = 176 };

static const Light LAMP = {
    .at = {200.5, 360.5}, .color = {1, 1, 1}, .reach = 1800, .radius = 12, .spread = 360};

static BeamArray cast_among_scribbles(Sketch *sketch, uint64_t seed)
{
    Random random = {seed};
    for (int i = 0; i < 6; i++) {
        Occluder *occluder = sketch_scribble(sketch, &random, box_at(500, 100, 600, 520), 3, 80, 6);
        occluder->surface = (Surface)(i % 3);
        occluder->tint = (Rgb){1, 0.5F, 0.2F};
    }
    const LightScene light_scene = sketch_light_scene(sketch);
    return seed % 2 == 0 ? beams_from_light(&sketch->arena, &sketch->arena, &light_scene, LAMP, 1)
                         : beams_from_sun(&sketch->arena, &sketch->arena, &light_scene,
                                          sun_at_hour(10).direction, 1);
}

/* Fills band by band, and returns the green plane, row by row. */
static const float *fill(Arena *arena, BeamArray beams, Camera camera, const LightKernels *kernels,
                         Rgb halo)
{
    const BeamFill prepared = beam_fill_prepare(arena, beams, camera);
    float *green = ARENA_NEW(arena, float, (size_t)WIDTH *HEIGHT);
    for (int top = 0; top < HEIGHT; top += BAND_ROWS) {
        const Band band = {.top = top,
                           .width = WIDTH,
                           .red = ARENA_NEW(arena, Column, WIDTH),
                           .green = ARENA_NEW(arena, Column, WIDTH),
                           .blue = ARENA_NEW(arena, Column, WIDTH)};
        beam_fill_add_light(prepared, kernels, &band, LAMP.color, halo);
        for (int i = 0; i < WIDTH * BAND_ROWS; i++) {
            green[top * WIDTH + i] = band.green[i % WIDTH].row[i / WIDTH];
        }
    }
    return green;
}

SIMD_TEST(every_pixel_holds_the_light_at_its_centre)
{
    const Camera camera = {0.3, {-50, -20}};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Sketch sketch = {0};
        const BeamArray beams = cast_among_scribbles(&sketch, seed);
        const float *green = fill(&sketch.arena, beams, camera, light_kernels_best(), (Rgb){0});
        double total = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const Vec2 at = camera_to_scene(camera, vec2(x + 0.5, y + 0.5));
                assert_near(green[y * WIDTH + x], beam_light_at(beams, at).g, 0.002);
                total += green[y * WIDTH + x];
            }
        }
        assert_true(total > 500);
        sketch_free(&sketch);
    }
}

/* The pane's many edges, and the posts far behind it, cut the light into beams whose borders run
 * through pixel centres. */
SIMD_TEST(beams_meet_without_seams)
{
    for (int radius = 0; radius <= 12; radius += 12) {
        Sketch sketch = {0};
        Vec2 pane[41];
        for (int i = 0; i < 41; i++) {
            pane[i] = vec2(300.5 + 10 * (i % 2), 160.5 + 10 * i);
            sketch_line(&sketch, vec2(700.5 + 30 * i, 20 * i), vec2(700.5 + 30 * i, 20 * i + 9), 0);
        }
        Occluder *glass = sketch_stroke(&sketch, pane, COUNT_OF(pane), 0, false);
        glass->surface = SURFACE_GLASS;
        glass->tint = (Rgb){1, 0.5F, 1};
        const LightScene light_scene = sketch_light_scene(&sketch);
        Light light = LAMP;
        light.radius = radius;
        const BeamArray beams =
            beams_from_light(&sketch.arena, &sketch.arena, &light_scene, light, 1);
        const Camera camera = {1, {-320, -270}};
        const float *green = fill(&sketch.arena, beams, camera, light_kernels_best(), (Rgb){0});
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const Vec2 at = camera_to_scene(camera, vec2(x + 0.5, y + 0.5));
                assert_near(green[y * WIDTH + x],
                            light_falloff(vec2_distance(at, light.at), light.reach) / 2, 0.002);
            }
        }
        sketch_free(&sketch);
    }
}

SIMD_TEST(the_kernel_agrees_with_the_reference)
{
    const Camera camera = {0.3, {-50, -20}};
    const Rgb halo = {3, 2, 1};
    for (uint64_t seed = 0; seed < 4; seed++) {
        Sketch sketch = {0};
        const BeamArray beams = cast_among_scribbles(&sketch, seed);
        const float *plain = fill(&sketch.arena, beams, camera, &LIGHT_KERNELS_SCALAR, halo);
        const float *best = fill(&sketch.arena, beams, camera, light_kernels_best(), halo);
        double total = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_near(best[i], plain[i], 0.002);
            total += plain[i];
        }
        assert_true(total > 500);
        sketch_free(&sketch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        simd_unit_tests(every_pixel_holds_the_light_at_its_centre),
        simd_unit_tests(beams_meet_without_seams),
        simd_unit_tests(the_kernel_agrees_with_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
