/* Light at half the resolution, against an exact enlargement and against the sharp picture. */
#include "base/random.h"
#include "canvas/enlarge.h"
#include "render/renderer.h"
#include "support/check.h"
#include "support/from_text.h"

static double channel(const Image *image, int x, int y, int shift)
{
    const Color *row = image_row(image, clamp_int(y, 0, image->height - 1));
    return row[clamp_int(x, 0, image->width - 1)] >> shift & 255;
}

static double bilinear(const Image *small, int x, int y, int shift)
{
    const Vec2 at = {(x + 0.5) / 2 - 0.5, (y + 0.5) / 2 - 0.5};
    const int left = (int)floor(at.x), top = (int)floor(at.y);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = lerp(channel(small, left, top + i, shift),
                       channel(small, left + 1, top + i, shift), at.x - left);
    }
    return lerp(rows[0], rows[1], at.y - top);
}

TEST(enlarging_is_bilinear_at_every_size)
{
    Random random = {3};
    Arena arena = {0};
    for (int size = 0; size < 81; size++) {
        const int width = size % 9 + 1, height = size / 9 + 1;
        const Image small = image_create(&arena, vec2(ceil(width / 2.0), ceil(height / 2.0)));
        const Image large = image_create(&arena, vec2(width, height));
        for (int i = 0; i < small.width * small.height; i++) {
            small.pixels[i] = (Color)random_between(&random, 0, UINT32_MAX);
        }
        enlarge_twofold(&small, &large);
        for (int i = 0; i < 4 * width * height; i++) {
            const int x = i / 4 % width, y = i / 4 / width, shift = i % 4 * 8;
            assert_near(channel(&large, x, y, shift), bilinear(&small, x, y, shift), 1.01);
        }
    }
    arena_free(&arena);
}

TEST(coarse_light_makes_nearly_the_same_picture)
{
    World *world = world_from_text("'lamps': [{'at': [300, 200]}], 'strokes': [{'points': "
                                   "[[400, 300], [600, 350], [500, 500]], 'fixed': true}]");
    Arena arena = {0};
    const Vec2 size = {641, 361};
    const Image sharp = image_create(&arena, size), coarse = image_create(&arena, size);
    Renderer *renderer = renderer_create();
    Shot shot = {.camera = camera_fit(vec2(1280, 720), size)};
    renderer_draw(renderer, world_frame(world), &shot, &sharp);
    shot.coarse_light = true;
    renderer_draw(renderer, world_frame(world), &shot, &coarse);
    int far_off = 0;
    for (int i = 0; i < sharp.width * sharp.height; i++) {
        const int x = i % sharp.width, y = i / sharp.width;
        far_off += fabs(channel(&sharp, x, y, 16) - channel(&coarse, x, y, 16)) > 12;
    }
    /* Only the pixels along the shadow's edges, which are under one in a hundred. */
    assert_in_range(far_off, 1, sharp.width * sharp.height / 100);
    renderer_destroy(renderer);
    world_destroy(world);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enlarging_is_bilinear_at_every_size),
        cmocka_unit_test(coarse_light_makes_nearly_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
