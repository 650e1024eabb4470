/* Draw lists, painted and compared with a brute-force count of what is inside each pixel. */
#include "base/random.h"
#include "base/segment.h"
#include "render/renderer.h"
#include "support/check.h"

/* Wider than a tile, and a whole number of neither cells nor tiles. */
enum { WIDTH = 603, HEIGHT = 75, STRIDE = WIDTH + 5, SAMPLES = 8 };

typedef struct {
    Renderer *renderer;
    DrawList list;
    Color pixels[STRIDE * HEIGHT];
} Easel;

static int set_up(void **state)
{
    Easel *easel = calloc(1, sizeof *easel);
    require(easel != NULL, "out of memory");
    easel->renderer = renderer_create();
    *state = easel;
    return 0;
}

static int tear_down(void **state)
{
    Easel *easel = *state;
    renderer_destroy(easel->renderer);
    draw_list_free(&easel->list);
    free(easel);
    return 0;
}

static double level(const Easel *easel, int x, int y)
{
    return (easel->pixels[y * STRIDE + x] & 255) / 255.0;
}

/* Paints the list on black and empties it. Gives the area painted, in white pixels. */
static double paint(Easel *easel)
{
    for (size_t i = 0; i < COUNT_OF(easel->pixels); i++) {
        easel->pixels[i] = COLOR_BLACK;
    }
    renderer_paint(easel->renderer, &easel->list, &(Image){easel->pixels, WIDTH, HEIGHT, STRIDE});
    draw_list_clear(&easel->list);
    double area = 0;
    for (int i = 0; i < STRIDE * HEIGHT; i++) {
        require(easel->pixels[i] >> 24 == 255, "a pixel is not opaque");
        require(i % STRIDE < WIDTH || easel->pixels[i] == COLOR_BLACK, "painted past a row's end");
        area += level(easel, i % STRIDE, i / STRIDE);
    }
    return area;
}

static double distance_to_line(const Figure *figure, Vec2 point)
{
    double nearest = vec2_distance(figure->points[0], point);
    for (size_t i = 1; i < figure->count; i++) {
        nearest =
            lesser(nearest, segment_distance(figure->points[i - 1], figure->points[i], point));
    }
    return nearest;
}

static double true_coverage(const Figure *figure, int x, int y)
{
    const double from_edge = distance_to_line(figure, vec2(x + 0.5, y + 0.5)) - figure->half_width;
    const int samples = fabs(from_edge) < 1 ? SAMPLES : 1;
    int inside = 0;
    for (int row = 0; row < samples; row++) {
        for (int column = 0; column < samples; column++) {
            const Vec2 point = vec2(x + (column + 0.5) / samples, y + (row + 0.5) / samples);
            inside += distance_to_line(figure, point) < figure->half_width ||
                      (figure->filled && polygon_winding(figure->points, figure->count, point));
        }
    }
    return (double)inside / (samples * samples);
}

/* The mean error over the pixels that an edge crosses. No pixel may be off by more than `worst`. */
static double edge_error(Easel *easel, const Figure *figure, double worst)
{
    draw_figure(&easel->list, figure);
    paint(easel);
    double total = 0;
    int edges = 1;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double expected = true_coverage(figure, x, y);
            assert_near(level(easel, x, y), expected, worst);
            total += fabs(level(easel, x, y) - expected);
            edges += expected > 0 && expected < 1;
        }
    }
    return total / edges;
}

static Vec2 point_near_easel(Random *random)
{
    const double x = random_between(random, -60, WIDTH + 60);
    return vec2(x, random_between(random, -30, HEIGHT + 30));
}

static void scribbles_match_their_true_shapes(void **state)
{
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        Vec2 points[7];
        const size_t count = 1 + random_below(&random, 6);
        for (size_t k = 0; k < count; k++) {
            points[k] = point_near_easel(&random);
        }
        points[count] = points[0];
        const bool filled = i % 2 == 0;
        const Figure figure = {points, count + filled, random_between(&random, 1, 20), filled,
                               .color = COLOR_WHITE};
        assert_at_most(edge_error(*state, &figure, 0.51), 0.05);
    }
}

static void triangles_have_exact_coverage(void **state)
{
    Random random = {2};
    for (int i = 0; i < 40; i++) {
        Vec2 points[4];
        for (int k = 0; k < 3; k++) {
            points[k] = point_near_easel(&random);
        }
        points[3] = points[0];
        const Figure figure = {points, 4, .filled = true, .color = COLOR_WHITE};
        assert_at_most(edge_error(*state, &figure, 1.01 / SAMPLES), 0.03);
    }
}

static void a_star_is_filled_by_non_zero_winding_with_no_seams(void **state)
{
    Easel *easel = *state;
    Vec2 star[5];
    for (int i = 0; i < 5; i++) {
        star[i] = vec2_along(vec2(300, 37), vec2_from_degrees(144 * i), 36);
    }
    draw_polygon(&easel->list, star, 5, COLOR_WHITE);
    paint(easel);
    for (int x = 292; x < 325; x++) {
        assert_near(level(easel, x, 37), 1, 0);
    }
}

static void a_translucent_line_is_even_where_it_crosses_itself(void **state)
{
    Easel *easel = *state;
    const Vec2 points[] = {{10, 10}, {70, 70}, {70, 10}, {10, 70}};
    draw_polyline(&easel->list, points, 4, 8, color_with_alpha(COLOR_WHITE, 0.5));
    paint(easel);
    assert_near(level(easel, 20, 20), 0.5, 0.01);
    assert_near(level(easel, 40, 40), 0.5, 0.01);
    assert_near(level(easel, 69, 69), 0.5, 0.01);
}

static void common_shapes_have_their_areas(void **state)
{
    Easel *easel = *state;
    DrawList *list = &easel->list;
    const Box box = box_at(480.25, 10.5, 100, 50);
    draw_disc(list, vec2(511.3, 32), 20, COLOR_WHITE);
    assert_near(paint(easel), PI * 400, 2);
    draw_ring(list, vec2(40, 37), 30, 3, COLOR_WHITE);
    assert_near(paint(easel), 2 * PI * 30 * 3, 3);
    draw_arc(list, vec2(40, 37), 30, 0, 90, 4, COLOR_WHITE);
    assert_near(paint(easel), PI * 15 * 4 + PI * 4, 2);
    assert_near(level(easel, 61, 58), 1, 0);
    draw_box(list, box, 0, COLOR_WHITE);
    assert_near(paint(easel), 5000, 1);
    draw_box(list, box, 1000, COLOR_WHITE);
    assert_near(paint(easel), 2500 + PI * 625, 2);
    draw_border(list, box, 10, 2, COLOR_WHITE);
    assert_near(paint(easel), 5000 - 96 * 46 - (4 - PI) * (100 - 64), 2);
    draw_line(list, vec2(100, 20.3), vec2(300, 50), 0.5, COLOR_WHITE);
    assert_near(paint(easel), 101, 26);
    draw_glow(list, vec2(100, 37), 30, COLOR_WHITE);
    assert_near(paint(easel), PI * 900 / 10, 3);
}

static void dashes_keep_their_rhythm_from_far_away_and_round_corners(void **state)
{
    Easel *easel = *state;
    const Vec2 points[] = {{-1e7, 5030.5}, {-1e7, 30.5}, {1e7, 30.5}};
    draw_dashes(&easel->list, points, 3, 2, 6, 14, COLOR_WHITE);
    paint(easel);
    for (int x = 0; x + 20 < WIDTH; x += 20) {
        assert_near(level(easel, x + 3, 30), 1, 0);
        assert_near(level(easel, x + 13, 30), 0, 0);
    }
}

static void huge_shapes_are_exact_where_they_show(void **state)
{
    Easel *easel = *state;
    DrawList *list = &easel->list;
    draw_line(list, vec2(-1e9, 30), vec2(1e9, 30), 4, COLOR_WHITE);
    assert_near(paint(easel), 4 * WIDTH, 1);
    draw_polygon(list, (Vec2[]){{-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}}, 3, COLOR_WHITE);
    assert_near(paint(easel), HEIGHT * HEIGHT / 2.0, 1);
    draw_disc(list, vec2(300, 1e6 + 50), 1e6, COLOR_WHITE);
    assert_near(paint(easel), 25 * WIDTH, 0.1 * WIDTH);
    draw_box(list, box_around(vec2(0, 0), 1e12), 5, COLOR_WHITE);
    assert_near(paint(easel), WIDTH * HEIGHT, 0);
}

static void wild_numbers_draw_nothing(void **state)
{
    Easel *easel = *state;
    DrawList *list = &easel->list;
    const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        draw_line(list, vec2(5, 5), vec2(wild[i], 9), 3, COLOR_WHITE);
        draw_disc(list, vec2(5, 5), wild[i], COLOR_WHITE);
        draw_arc(list, vec2(5, 5), wild[i], 0, 90, 2, COLOR_WHITE);
        draw_arc(list, vec2(5, 5), 9, 0, wild[i], 2, COLOR_WHITE);
        draw_glow(list, vec2(5, 5), wild[i], COLOR_WHITE);
        draw_text(list, vec2(wild[i], 9), ALIGN_LEFT, (Font){.size = 12}, COLOR_WHITE, "x");
        draw_text(list, vec2(9, 9), ALIGN_LEFT, (Font){.size = wild[i]}, COLOR_WHITE, "x");
    }
    draw_polyline(list, NULL, 0, 3, COLOR_WHITE);
    assert_near(paint(easel), 0, 0);
}

static void clipping_lasts_until_it_is_lifted(void **state)
{
    Easel *easel = *state;
    draw_clip(&easel->list, box_at(13, 7, 21, 30));
    draw_disc(&easel->list, vec2(20, 20), 500, COLOR_WHITE);
    draw_text(&easel->list, vec2(0, 30), ALIGN_LEFT, (Font){.size = 40}, COLOR_WHITE, "WWWW");
    draw_unclip(&easel->list);
    draw_box(&easel->list, box_at(100, 0, 10, 10), 0, COLOR_WHITE);
    assert_near(paint(easel), 21 * 30 + 100, 0);
}

static void an_image_fills_its_box_and_is_averaged_when_shrunk(void **state)
{
    Easel *easel = *state;
    Color stripes[16 * 16];
    for (size_t i = 0; i < COUNT_OF(stripes); i++) {
        stripes[i] = i % 2 == 0 ? COLOR_WHITE : COLOR_BLACK;
    }
    const Image image = {stripes, 16, 16, 16};
    draw_image(&easel->list, box_at(10, 10, 16, 16), 0, &image);
    draw_image(&easel->list, box_at(50, 10, 4, 4), 0, &image);
    assert_near(paint(easel), 128 + 8, 0.2);
    assert_near(level(easel, 10, 10), 1, 0);
    assert_near(level(easel, 11, 10), 0, 0);
    assert_near(level(easel, 52, 12), 0.5, 0.01);
}

static void an_image_on_whole_pixels_looks_as_it_would_a_hair_away(void **state)
{
    Easel *easel = *state;
    Random random = {5};
    Color noise[40 * 40];
    for (size_t i = 0; i < COUNT_OF(noise); i++) {
        noise[i] = (Color)random_bits(&random) | (i % 3 == 0 ? 0 : COLOR_BLACK);
    }
    const Image image = {noise, 37, 40, 40};
    for (int x = -9; x < WIDTH; x += 85) {
        draw_image(&easel->list, box_at(x, 20, 37, 40), 7.5, &image);
        const double area = paint(easel);
        draw_image(&easel->list, box_at(x + 1e-9, 20, 37, 40), 7.5, &image);
        assert_near(paint(easel), area, 0.05);
    }
}

static Box painted_bounds(const Easel *easel)
{
    Box bounds = box_empty();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bounds = level(easel, x, y) > 0.5 ? box_include(bounds, vec2(x + .5, y + .5)) : bounds;
        }
    }
    return bounds;
}

static void text_is_aligned_and_as_wide_as_measured(void **state)
{
    Easel *easel = *state;
    Fonts *fonts = fonts_create();
    const Font font = {WEIGHT_MEDIUM, 28};
    const double width = fonts_measure(fonts, font, "HIM HIM");
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        draw_text(&easel->list, vec2(300, 40), align, font, COLOR_WHITE, "HIM HIM");
        paint(easel);
        const Box bounds = painted_bounds(easel);
        assert_near(box_size(bounds).x, width - 5, 2);
        assert_near(box_center(bounds).x, 300 + width / 2 * (1 - (double)align), 1);
        assert_near(box_center(bounds).y, 40, 1);
    }
    fonts_destroy(fonts);
}

static void any_bytes_are_text(void **state)
{
    Easel *easel = *state;
    Fonts *fonts = fonts_create();
    const Font font = {WEIGHT_REGULAR, 20};
    assert_near(fonts_measure(fonts, font, ""), 0, 0);
    assert_near(fonts_measure(fonts, font, "é"), fonts_measure(fonts, font, "e"), 0.01);
    assert_near(fonts_measure(fonts, font, "a\nb"), fonts_measure(fonts, font, "a b"), 0);
    assert_near(fonts_measure(fonts, font, "x\xFFy\xC3"),
                fonts_measure(fonts, font, "x\uFFFDy\uFFFD"), 0);
    fonts_destroy(fonts);
    Random random = {3};
    for (int i = 0; i < 100; i++) {
        char text[24] = "M";
        for (size_t k = 1; k + 1 < sizeof text; k++) {
            text[k] = (char)random_bits(&random);
        }
        const Font any = {(Weight)(i % 3), random_between(&random, 10, 300)};
        draw_text(&easel->list, vec2(5, 40), ALIGN_LEFT, any, COLOR_WHITE, text);
        assert_true(paint(easel) > 10);
    }
}

static uint64_t hash_of_label(DrawList *list, double x, Color color, const char *text)
{
    draw_list_clear(list);
    draw_line(list, vec2(1, 1), vec2(x, 9), 2, color);
    draw_text(list, vec2(5, 5), ALIGN_LEFT, (Font){.size = 12}, COLOR_WHITE, text);
    return list->hash;
}

static void the_hash_follows_the_picture(void **state)
{
    DrawList *list = &((Easel *)*state)->list;
    const uint64_t hash = hash_of_label(list, 9, COLOR_WHITE, "one");
    assert_true(hash == hash_of_label(list, 9, COLOR_WHITE, "one"));
    assert_true(hash != hash_of_label(list, 9.01, COLOR_WHITE, "one"));
    assert_true(hash != hash_of_label(list, 9, COLOR_BLACK, "one"));
    assert_true(hash != hash_of_label(list, 9, COLOR_WHITE, "two"));
    draw_list_clear(list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scribbles_match_their_true_shapes),
        cmocka_unit_test(triangles_have_exact_coverage),
        cmocka_unit_test(a_star_is_filled_by_non_zero_winding_with_no_seams),
        cmocka_unit_test(a_translucent_line_is_even_where_it_crosses_itself),
        cmocka_unit_test(common_shapes_have_their_areas),
        cmocka_unit_test(dashes_keep_their_rhythm_from_far_away_and_round_corners),
        cmocka_unit_test(huge_shapes_are_exact_where_they_show),
        cmocka_unit_test(wild_numbers_draw_nothing),
        cmocka_unit_test(clipping_lasts_until_it_is_lifted),
        cmocka_unit_test(an_image_fills_its_box_and_is_averaged_when_shrunk),
        cmocka_unit_test(an_image_on_whole_pixels_looks_as_it_would_a_hair_away),
        cmocka_unit_test(text_is_aligned_and_as_wide_as_measured),
        cmocka_unit_test(any_bytes_are_text),
        cmocka_unit_test(the_hash_follows_the_picture),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
