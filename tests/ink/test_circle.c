#include "ink/wheel.h"
#include "support/check.h"

/* `sides` of a polygon that would close after `whole`, about (100, 50), 10 px wide. */
static InkShape *polygon(int sides, int whole, Vec2 radii)
{
    Vec2 points[65];
    for (int i = 0; i <= sides; i++) {
        const Vec2 way = vec2_from_degrees(360.0 * (i % whole) / whole);
        points[i] = vec2(100 + radii.x * way.x, 50 + radii.y * way.y);
    }
    return ink_shape_create(points, (size_t)sides + 1, 10, false);
}

static InkCircle circle_of(int sides, int whole, Vec2 radii)
{
    InkShape *shape = polygon(sides, whole, radii);
    const InkCircle circle = shape->circle;
    ink_shape_destroy(shape);
    return circle;
}

TEST(a_polygon_of_many_sides_is_a_circle_between_its_corners_and_its_sides)
{
    const int counts[] = {12, 17, 32};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const InkCircle circle = circle_of(counts[i], counts[i], vec2(40, 40));
        const double sagitta = 40 * (1 - cos(PI / counts[i]));
        assert_near(circle.radius, 40 - 2 * sagitta / 3, 0.02);
        assert_near(circle.error, 2 * sagitta / 3, 0.02);
    }
}

TEST(an_octagon_an_oval_and_an_open_ring_are_not)
{
    assert_near(circle_of(8, 8, vec2(8, 8)).radius, 0, 0);
    assert_near(circle_of(32, 32, vec2(40, 44)).radius, 0, 0);
    assert_near(circle_of(58, 64, vec2(40, 40)).radius, 0, 0);
}

TEST(a_drum_takes_up_a_shapes_girth_in_one_turn)
{
    InkShape *square = polygon(4, 4, vec2(40, 40));
    assert_near(2 * PI * ink_drum_radius(square), 4 * 40 * sqrt(2) + 2 * PI * 5, 0.3);
    ink_shape_destroy(square);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polygon_of_many_sides_is_a_circle_between_its_corners_and_its_sides),
        cmocka_unit_test(an_octagon_an_oval_and_an_open_ring_are_not),
        cmocka_unit_test(a_drum_takes_up_a_shapes_girth_in_one_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
