/* No light leaves a shut box, wherever the lamp is in it. */
#include "support/check.h"

#include "lighting/studio.h"

enum { SIDE = 200, NEAR_WALL = 50, FAR_WALL = 150 };

static Studio *create_box(Surface surface, double width)
{
    Studio *studio = studio_create(SIDE, SIDE);
    const Box box = {{NEAR_WALL, NEAR_WALL}, {FAR_WALL, FAR_WALL}};
    const BoxCorners corners = box_corners(box_grow(box, -width / 2));
    for (size_t i = 0; i < 4; i++) {
        sketch_line(&studio->sketch, corners.points[i], corners.points[i + 1], width)->surface =
            surface;
    }
    return studio;
}

static void require_dark_outside(Studio *studio, const Light *lamp)
{
    studio_draw(studio, LIGHTING_MAP);
    int inside = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_inside = x >= NEAR_WALL && x < FAR_WALL && y >= NEAR_WALL && y < FAR_WALL;
            const int level = studio_level(studio, x, y, 1);
            require(is_inside || level == 0, "a lamp at %g,%g lights %d,%d", lamp->at.x, lamp->at.y,
                    x, y);
            inside += level > 0;
        }
    }
    assert_true(inside > 100);
}

/* On a grid, the lamp's images line up with the corners and with pixels' centres. */
TEST(nothing_leaves_the_corners_of_a_box_of_bare_mirrors)
{
    Studio *studio = create_box(SURFACE_MIRROR, 0);
    Light *lamp = studio_add_lamp(studio, vec2(0, 0), 0);
    lamp->color = rgb_grey(8);
    for (int i = 0; i < 49; i++) {
        const int row = i / 7;
        lamp->at = vec2(NEAR_WALL + 12.5 * (1 + i % 7), NEAR_WALL + 12.5 * (1 + row));
        lamp->radius = i % 4 == 3 ? 6 : 0;
        require_dark_outside(studio, lamp);
    }
    studio_destroy(studio);
}

/* A soft lamp behind small lenses and a bent mirror throws the widest ramps there are. */
TEST(no_bent_light_passes_through_ink)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Studio *studio = create_box(seed % 3 == 0 ? SURFACE_MIRROR : SURFACE_OPAQUE, 4);
        const Box room = {{NEAR_WALL + 8, NEAR_WALL + 8}, {FAR_WALL - 8, FAR_WALL - 8}};
        for (int i = 0; i < 3; i++) {
            const Vec2 at = random_point(&random, room);
            sketch_make_lens(sketch_disc(&studio->sketch, at, random_between(&random, 5, 25)),
                             random_between(&random, 1.1, 3), 0.1 * i);
        }
        sketch_scribble(&studio->sketch, &random, room, 8, 4, 0)->surface = SURFACE_MIRROR;
        Light *lamp = studio_add_lamp(studio, random_point(&random, room), seed % 2 == 0 ? 6 : 0);
        lamp->color = rgb_grey(4);
        lamp->direction = random_between(&random, 0, 360);
        lamp->beam = seed % 5 == 0 ? 300 : 0;
        require_dark_outside(studio, lamp);
        studio_destroy(studio);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaves_the_corners_of_a_box_of_bare_mirrors),
        cmocka_unit_test(no_bent_light_passes_through_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
