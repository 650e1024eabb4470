/* The rasteriser's vector kernels against the scalar reference. */
#include "base/random.h"
#include "canvas/raster.h"
#include "canvas/scalar_reference.h"
#include "support/check.h"
#include "support/each_simd.h"

enum { WIDTH = 101, POINTS = 5 };

static Color random_color(Random *random)
{
    return (Color)random_bits(random);
}

SIMD_TEST(the_kernels_paint_the_bytes_of_the_reference)
{
    static Color pixels[2][WIDTH * TILE_HEIGHT];
    Raster *rasters[] = {raster_create(&RASTER_KERNELS_SCALAR),
                         raster_create(raster_kernels_best())};
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Vec2 points[POINTS];
        Color colors[POINTS];
        const float places[POINTS] = {0, 0.5F, 2, 2, POINTS - 1};
        for (int k = 0; k < POINTS; k++) {
            points[k].x = random_between(&random, -20, WIDTH + 20);
            points[k].y = random_between(&random, -20, TILE_HEIGHT + 20);
            colors[k] = random_color(&random);
        }
        points[POINTS - 1] = points[0];
        Figure figure = {points, POINTS, random_between(&random, 0, 9), .filled = i % 2 == 0};
        figure.color = random_color(&random);
        figure.core = random_color(&random);
        figure.outline = random_color(&random);
        figure.rim = random_between(&random, -3, 3);
        figure.shading = (Shading){colors, i % 3 == 0 ? POINTS : 0, places};
        for (int k = 0; k < 2; k++) {
            raster_paint(rasters[k], &figure, (Region){0, 0, WIDTH, TILE_HEIGHT},
                         &(Image){pixels[k], WIDTH, TILE_HEIGHT, WIDTH});
        }
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
    assert_int_not_equal(pixels[0][WIDTH * TILE_HEIGHT / 2], 0);
    raster_destroy(rasters[0]);
    raster_destroy(rasters[1]);
}

TEST(avx2_can_be_switched_off)
{
    simd_allow_avx2(true);
    if (!simd_uses_avx2()) {
        skip();
    }
    assert_ptr_not_equal(raster_kernels_best(), &RASTER_KERNELS_BASELINE);
    simd_allow_avx2(false);
    assert_ptr_equal(raster_kernels_best(), &RASTER_KERNELS_BASELINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        simd_unit_tests(the_kernels_paint_the_bytes_of_the_reference),
        cmocka_unit_test(avx2_can_be_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
