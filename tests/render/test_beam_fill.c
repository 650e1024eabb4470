#include "support/check.h"

#include "optics/beams.h"
#include "render/beam_fill.h"
#include "render/beam_kernel.h"
#include "support/sketch.h"

enum { WIDTH = 317, HEIGHT = 180, STRIDE = 320, BAND = 20 };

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
    const Stage stage = sketch_stage(sketch);
    return seed % 2 == 0 ? beams_from_light(&sketch->arena, &sketch->arena, &stage, LAMP)
                         : beams_from_sun(&sketch->arena, &sketch->arena, &stage, sun_at_hour(10));
}

/* Fills band by band, and returns the green plane. */
static const float *fill(Arena *arena, BeamArray beams, Camera camera)
{
    float *planes[3];
    for (int i = 0; i < 3; i++) {
        planes[i] = ARENA_NEW(arena, float, (size_t)STRIDE *HEIGHT);
    }
    for (int top = 0; top < HEIGHT; top += BAND) {
        const size_t first = (size_t)top * STRIDE;
        beam_fill(beams, camera,
                  (BeamTarget){planes[0] + first, planes[1] + first, planes[2] + first, STRIDE, 0,
                               top, WIDTH, BAND});
    }
    return planes[1];
}

TEST(every_pixel_holds_the_light_at_its_centre)
{
    const Camera camera = {0.3, {-50, -20}};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Sketch sketch = {0};
        const BeamArray beams = cast_among_scribbles(&sketch, seed);
        const float *green = fill(&sketch.arena, beams, camera);
        double total = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const Vec2 at = camera_to_scene(camera, vec2(x + 0.5, y + 0.5));
                assert_near(green[y * STRIDE + x], beam_light_at(beams, at).g, 0.002);
                total += green[y * STRIDE + x];
            }
        }
        assert_true(total > 500);
        sketch_free(&sketch);
    }
}

/* The pane's many edges, and the posts far behind it, cut the light into beams whose borders run
 * through pixel centres. */
TEST(beams_meet_without_seams)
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
        const Stage stage = sketch_stage(&sketch);
        Light light = LAMP;
        light.radius = radius;
        const BeamArray beams = beams_from_light(&sketch.arena, &sketch.arena, &stage, light);
        const Camera camera = {1, {-320, -270}};
        const float *green = fill(&sketch.arena, beams, camera);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const Vec2 at = camera_to_scene(camera, vec2(x + 0.5, y + 0.5));
                assert_near(green[y * STRIDE + x],
                            light_falloff(vec2_distance(at, light.at), light.reach) / 2, 0.002);
            }
        }
        sketch_free(&sketch);
    }
}

TEST(the_best_kernel_agrees_with_the_plain_one)
{
    double total = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Sketch sketch = {0};
        const BeamArray beams = cast_among_scribbles(&sketch, seed);
        ARRAY_EACH (const Beam, beam, beams) {
            float planes[2][3][64] = {0};
            const Vec2 start = vec2_sub(box_center(beam->box), vec2(30, 0));
            for (int i = 0; i < 2; i++) {
                const BeamRow row = {beam,
                                     beam_frame_enter(&beam->frame, start),
                                     beam_frame_turn_in(&beam->frame, vec2(1, 0)),
                                     planes[i][0],
                                     planes[i][1],
                                     planes[i][2],
                                     3,
                                     59};
                (i == 0 ? beam_kernel_plain : beam_kernel_best())(&row);
            }
            for (int i = 0; i < 3 * 64; i++) {
                assert_near(planes[1][i / 64][i % 64], planes[0][i / 64][i % 64], 0.001);
                total += planes[0][i / 64][i % 64];
            }
        }
        sketch_free(&sketch);
    }
    assert_true(total > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_holds_the_light_at_its_centre),
        cmocka_unit_test(beams_meet_without_seams),
        cmocka_unit_test(the_best_kernel_agrees_with_the_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
