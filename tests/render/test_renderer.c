/* Whole pictures of small scenes: where ink lies, how it takes the light, and what tells one
 * kind of thing from another. */
#include <stdio.h>

#include "base/random.h"
#include "canvas/theme.h"
#include "ink/touch.h"
#include "render/renderer.h"
#include "support/check.h"
#include "support/from_text.h"

enum { WIDTH = 320, HEIGHT = 180 };

typedef struct {
    Color pixels[HEIGHT][WIDTH];
} Photo;

typedef struct {
    Renderer *renderer;
    Arena arena;
    World *world;
    Shot shot;
} Booth;

static int set_up(void **state)
{
    Booth *booth = calloc(1, sizeof *booth);
    require(booth != NULL, "out of memory");
    booth->renderer = renderer_create();
    booth->shot.camera.scale = 1;
    *state = booth;
    return 0;
}

static int tear_down(void **state)
{
    Booth *booth = *state;
    renderer_destroy(booth->renderer);
    world_destroy(booth->world);
    arena_free(&booth->arena);
    free(booth);
    return 0;
}

/* The world as it stands. */
static const Photo *retake(Booth *booth)
{
    Photo *photo = ARENA_NEW(&booth->arena, Photo, 1);
    booth->shot.contacts = world_contacts(booth->world, &booth->arena);
    renderer_draw(booth->renderer, world_frame(booth->world), &booth->shot,
                  &(Image){&photo->pixels[0][0], WIDTH, HEIGHT, WIDTH});
    return photo;
}

/* A new world, from the keys of a scene file with ' for ". */
__attribute__((format(printf, 2, 3))) static const Photo *take(Booth *booth, const char *format,
                                                               ...)
{
    char keys[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(keys, sizeof keys, format, arguments);
    va_end(arguments);
    world_destroy(booth->world);
    booth->world = world_from_text(arena_format(&booth->arena, "'size': [320, 180], %s", keys));
    return retake(booth);
}

/* Relative luminance, as accessibility guidelines define it, with the usual gamma of 2.2. */
static double luminance(Color color)
{
    const Rgb rgb = color_rgb(color);
    return 0.2126 * powf(rgb.r, 2.2F) + 0.7152 * powf(rgb.g, 2.2F) + 0.0722 * powf(rgb.b, 2.2F);
}

static double contrast(Color a, Color b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return greater(ratio, 1 / ratio);
}

/* How many pixels in `box` differ plainly to someone who sees no colour. */
static int differences_in(const Photo *a, const Photo *b, Box box)
{
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            count += a->pixels[y][x] != b->pixels[y][x] && box_contains(box, vec2(x, y)) &&
                     contrast(a->pixels[y][x], b->pixels[y][x]) > 1.5;
        }
    }
    return count;
}

static int differences(const Photo *a, const Photo *b)
{
    return differences_in(a, b, box_at(0, 0, WIDTH, HEIGHT));
}

/* With no lamp at night, ink is one colour, and only a dark outline lies outside it. */
static void check_true_shape(Booth *booth, const Photo *sky, const Photo *photo, bool solid)
{
    const Camera camera = booth->shot.camera;
    const InkShape *shape = world_frame(booth->world)->strokes.items[0].shape;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double outside =
                camera.scale * ink_distance(shape, camera_to_scene(camera, vec2(x + .5, y + .5)));
            const Color pixel = photo->pixels[y][x];
            require(outside < 1.5 || pixel == sky->pixels[y][x], "ink at %d, %d", x, y);
            require(outside < 0.5 || luminance(pixel) <= luminance(sky->pixels[y][x]),
                    "pale ink at %d, %d", x, y);
            require(outside > -0.5 || !solid || pixel == THEME_NIGHT_INK, "gap at %d, %d", x, y);
        }
    }
}

static void ink_is_within_half_a_pixel_of_its_shape(void **state)
{
    static const char *const KINDS[] = {
        "'filled': false",     "'filled': true",
        "'fixed': true",       "'material': 'mirror'",
        "'material': 'glass'", "'bounce': 1",
        "'friction': 0",       "'fixed': true, 'filled': true, 'ground': true"};
    Booth *booth = *state;
    Random random = {4};
    for (size_t i = 0; i < 3 * COUNT_OF(KINDS); i++) {
        const double scale = (double[]){1, 2.5, 7}[i % 3];
        booth->shot.camera = (Camera){scale, {160 - 160 * scale, 90 - 90 * scale}};
        double n[4];
        for (size_t k = 0; k < COUNT_OF(n); k++) {
            n[k] = random_between(&random, -20, 240);
        }
        const Photo *sky = take(booth, "'strokes': []");
        const Photo *photo =
            take(booth, "'strokes': [{'points': [[%f, %f], [160, 90], [%f, %f]], 'width': %f, %s}]",
                 n[0], n[1], n[2], n[3], random_between(&random, 2, 24), KINDS[i / 3]);
        assert_true(differences(sky, photo) > 0);
        check_true_shape(booth, sky, photo, i / 3 < 2);
    }
}

static void ink_takes_the_colour_of_the_light_beside_it(void **state)
{
    const Photo *photo = take(*state, "'strokes': [{'points': [[10, 120], [310, 120]]}], 'lamps': ["
                                      "{'at': [30, 90], 'color': '#ff0000', 'reach': 90},"
                                      "{'at': [290, 150], 'color': '#0000ff', 'reach': 90}]");
    const Rgb left = color_rgb(photo->pixels[120][30]);
    const Rgb right = color_rgb(photo->pixels[120][290]);
    assert_true(left.r > 0.85 && left.r > left.g + 0.1);
    assert_true(right.b > 0.85 && right.b > right.g + 0.1);
    assert_int_equal(photo->pixels[120][160], THEME_NIGHT_INK);
    for (int x = 10; x < 310; x++) {
        assert_at_most(contrast(photo->pixels[120][x], photo->pixels[120][x + 1]), 1.04);
    }
}

static void ink_is_readable_at_every_hour(void **state)
{
    for (int quarter = 0; quarter < 96; quarter++) {
        const Photo *photo =
            take(*state, "'sky': {'hour': %f}, 'strokes': [{'points': [[160, 20], [160, 160]]}]",
                 quarter / 4.0);
        for (int y = 30; y < 160; y += 60) {
            const Color *row = photo->pixels[y];
            const double least = lesser(contrast(row[160], row[150]), contrast(row[160], row[170]));
            require(least >= 2, "contrast %.2f at hour %.2f, row %d", least, quarter / 4.0, y);
        }
    }
}

static void words_are_readable_at_every_hour(void **state)
{
    for (int tenth = 0; tenth < 240; tenth++) {
        /* Squares, since letters this small are too thin to reach the words' full colour. */
        const Photo *photo =
            take(*state, "'sky': {'hour': %f}, 'title': '■■■', 'puzzle': {}", tenth / 10.0);
        double best = 1;
        for (int x = 8; x < 24; x++) {
            best = greater(best, contrast(photo->pixels[10][x], photo->pixels[10][2]));
        }
        require(best >= 3, "contrast %.2f at hour %.1f", best, tenth / 10.0);
    }
}

static void dark_dye_is_readable_by_night(void **state)
{
    static const char *const DYES[] = {"#000000", "#0000ff", "#400000"};
    for (size_t i = 0; i < COUNT_OF(DYES); i++) {
        const Photo *photo =
            take(*state, "'strokes': [{'points': [[160, 90]], 'color': '%s'}]", DYES[i]);
        assert_at_most(3, contrast(photo->pixels[90][160], photo->pixels[90][140]));
    }
}

static void fixed_ink_is_hollow_and_riveted(void **state)
{
    const Photo *photo =
        take(*state, "'strokes': [{'points': [[100, 90], [220, 90]], 'width': 12, 'fixed': true}]");
    for (int x = 120; x < 220; x += 20) {
        assert_int_equal(photo->pixels[90][x], THEME_NIGHT_INK);
        assert_int_equal(photo->pixels[90][x + 10], THEME_LAMPBLACK);
        assert_int_equal(photo->pixels[95][x + 10], THEME_NIGHT_INK);
    }
}

/* Each variant is put between `before` and `after`, and must look unlike the others, day or night.
 */
static void check_all_differ(Booth *booth, const char *before, const char *after,
                             const char *const *variants, size_t count)
{
    const Photo **photos = ARENA_NEW(&booth->arena, const Photo *, count);
    for (int hour = 0; hour <= 12; hour += 12) {
        for (size_t i = 0; i < count; i++) {
            photos[i] =
                take(booth, "'sky': {'hour': %d}, %s %s %s", hour, before, variants[i], after);
            for (size_t k = 0; k < i; k++) {
                require(differences(photos[i], photos[k]) >= 12, "%s looks like %s at hour %d",
                        variants[i], variants[k], hour);
            }
        }
    }
}

static void kinds_of_ink_differ_by_more_than_colour(void **state)
{
    static const char *const KINDS[] = {"'bounce': 0",
                                        "'bounce': 0.9",
                                        "'friction': 0",
                                        "'fixed': true",
                                        "'role': 'token'",
                                        "'role': 'goal'",
                                        "'decor': true",
                                        "'material': 'mirror'",
                                        "'material': 'glass'",
                                        "'velocity': [0, 500]",
                                        "'fixed': true, 'bounce': 0.9",
                                        "'fixed': true, 'friction': 0"};
    check_all_differ(
        *state, "'strokes': [{'points': [[120, 80], [160, 120], [200, 80]], 'color': '#6080a0',",
        "}]", KINDS, COUNT_OF(KINDS));
}

static void kinds_of_joint_and_lamp_differ(void **state)
{
    static const char *const JOINTS[] = {"'kind': 'weld'", "'kind': 'pin'",
                                         "'kind': 'pin', 'motor': 0", "'kind': 'pin', 'motor': 90",
                                         "'kind': 'pin', 'motor': -90"};
    check_all_differ(*state,
                     "'strokes': [{'id': 'bar', 'points': [[120, 90], [200, 90]]}],"
                     "'joints': [{'a': 'bar', 'at': [160, 90],",
                     "}]", JOINTS, COUNT_OF(JOINTS));
    static const char *const LAMPS[] = {"'bare': true", "'spread': 360", "'spread': 200",
                                        "'spread': 30"};
    check_all_differ(*state, "'lamps': [{'at': [160, 90], 'reach': 1,", "}]", LAMPS,
                     COUNT_OF(LAMPS));
}

static void a_sensor_shows_what_it_wants_and_whether_it_has_it(void **state)
{
    /* The lamp gives a reading of about a half, so the threshold decides who is content. */
    static const char *const SENSORS[] = {"'threshold': 0.1}]",
                                          "'threshold': 1}]",
                                          "'threshold': 0.1, 'wants': 'dark'}]",
                                          "'threshold': 1, 'wants': 'dark'}]",
                                          "'threshold': 0.1, 'color': '#ff0000'}]",
                                          "'threshold': 0.1, 'color': '#00ff00'}]",
                                          "'threshold': 0.1}], 'puzzle': {'won': true}",
                                          "'threshold': 0.1}], 'puzzle': {'hold': 2, 'held': 1}"};
    check_all_differ(*state,
                     "'strokes': [{'points': [[-99, -9], [420, -9]], 'fixed': true}],"
                     "'lamps': [{'at': [20, 90], 'intensity': 0.5}], 'sensors': [{'at': [160, 90],",
                     "", SENSORS, COUNT_OF(SENSORS));
}

static void a_bulb_hangs_along_its_rope(void **state)
{
    const Photo *photo =
        take(*state, "'strokes': [{'id': 'dot', 'points': [[160, 90]]}],"
                     "'lamps': [{'at': [160, 90], 'on': 'dot'}],"
                     "'joints': [{'kind': 'rope', 'a': 'dot', 'from': [160, 90], 'to': [40, 90]}]");
    assert_int_equal(photo->pixels[90][160], COLOR_WHITE);
    assert_int_equal(photo->pixels[90][140], THEME_LAMPBLACK);
    assert_int_not_equal(photo->pixels[70][160], THEME_LAMPBLACK);
}

static void fog_hides_all_that_no_lamp_has_lit(void **state)
{
    const Photo *photo = take(
        *state,
        "'fog': true, 'lamps': [{'at': [20, 60], 'reach': 90}], 'strokes': ["
        "{'points': [[10, 90], [300, 90]]}, {'points': [[10, 120], [300, 120]], 'fixed': true},"
        "{'points': [[0, 150], [320, 150], [320, 180]], 'fixed': true, 'filled': true, 'ground': "
        "true},"
        "{'id': 'm', 'points': [[200, 20], [300, 20]], 'material': 'mirror', 'bounce': 1},"
        "{'points': [[200, 40], [300, 40]], 'material': 'glass', 'fixed': true},"
        "{'points': [[220, 60]], 'role': 'goal', 'velocity': [0, 500]}],"
        "'joints': [{'kind': 'pin', 'a': 'm', 'at': [250, 20]},"
        "{'kind': 'rope', 'a': 'm', 'from': [200, 20], 'to': [180, 70]}],"
        "'jets': [{'at': [200, 10], 'size': [100, 100], 'force': [1, 0]}],"
        "'sensors': [{'at': [260, 70], 'color': '#ff0000'}]");
    assert_true(luminance(photo->pixels[90][20]) > 0.3);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 160; x < WIDTH; x++) {
            require(photo->pixels[y][x] == COLOR_BLACK, "%08x at %d, %d", photo->pixels[y][x], x,
                    y);
        }
    }
}

static void words_and_the_meter_sit_in_the_top_corners(void **state)
{
    Booth *booth = *state;
    const Box left = box_at(0, 0, 259, 30);
    const Box right = box_at(260, 0, 60, 20);
    const Photo *plain = take(booth, "'title': 'Not shown'");
    const Photo *words =
        take(booth, "'title': 'Title', 'puzzle': {'ink': 100, 'goal': '%0900d'}", 0);
    assert_true(differences_in(plain, words, left) > 100);
    assert_true(differences_in(plain, words, right) > 80);
    assert_int_equal(differences(plain, words),
                     differences_in(plain, words, left) + differences_in(plain, words, right));
    booth->shot.pending_ink = 50;
    assert_near(differences_in(words, retake(booth), box_at(260, 13, 60, 0)), 22.5, 1.5);
    booth->shot.title_fade = 1;
    assert_int_equal(differences_in(plain, retake(booth), left), 0);
    booth->shot.wordless = true;
    assert_memory_equal(plain, retake(booth), sizeof *plain);
}

#define BUSY_SCENE                                                                                 \
    "'caption': 'Busy', 'lamps': [{'at': [160, 20]}, {'at': [9, 99], 'spread': 40}], 'strokes': [" \
    "{'points': [[-1e6, 150], [1e6, 150]], 'fixed': true, 'bounce': 0.5},"                         \
    "{'points': [[-1e6, 170], [1e6, 170], [0, 1e6]], 'fixed': true, 'filled': true, "              \
    "'ground': true}, {'id': 'm', 'points': [[100, 140], [200, 140]], 'material': 'mirror'}],"     \
    "'joints': [{'kind': 'rope', 'a': 'm', 'from': [100, 140], 'to': [-900, -900]}],"              \
    "'jets': [{'at': [-5e5, -5e5], 'size': [1e6, 1e6], 'force': [0, 0]}],"                         \
    "'sensors': [{'at': [250, 70], 'color': '#00ffff'}],"                                          \
    "'puzzle': {'ink': 9, 'no_draw': [[-5e5, -5e5, 1e6, 1e6]]}"

static void nothing_is_drawn_in_the_letterbox(void **state)
{
    Booth *booth = *state;
    booth->shot = (Shot){{0.5, {80, 45}}, .wordless = true};
    const Photo *photo = take(booth, BUSY_SCENE);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool inside = x >= 80 && x < 240 && y >= 45 && y < 135;
            require(inside || photo->pixels[y][x] == THEME_LAMPBLACK, "ink at %d, %d", x, y);
        }
    }
}

static void a_picture_does_not_depend_on_those_before_it(void **state)
{
    Booth *booth = *state;
    const Photo *first = take(booth, BUSY_SCENE);
    const double scales[] = {1e-4, 0.1, 30, 1e4};
    for (View view = VIEW_SCENE; view <= VIEW_COLLIDERS; view++) {
        for (size_t i = 0; i < COUNT_OF(scales); i++) {
            const Camera camera = {scales[i], {160 - 200 * scales[i], 90 - 145 * scales[i]}};
            booth->shot = (Shot){camera, .view = view};
            assert_int_equal(retake(booth)->pixels[HEIGHT - 1][WIDTH - 1] >> 24, 255);
            Color pixel = 0;
            renderer_draw(booth->renderer, world_frame(booth->world), &booth->shot,
                          &(Image){&pixel, 1, 1, 1});
            assert_int_equal(pixel >> 24, 255);
        }
    }
    booth->shot = (Shot){.camera.scale = 1};
    assert_memory_equal(first, retake(booth), sizeof *first);
}

static void the_rays_view_marks_where_rays_end(void **state)
{
    Booth *booth = *state;
    booth->shot.view = VIEW_RAYS;
    const Photo *photo =
        take(booth, "'lamps': [{'at': [160, 30], 'reach': 20}],"
                    "'strokes': [{'points': [[140, 90], [180, 90]], 'width': 0, 'fixed': true}]");
    assert_int_equal(photo->pixels[178][110], COLOR_WHITE);
    assert_true(contrast(photo->pixels[151][119], photo->pixels[151][160]) > 2);
}

static void the_colliders_view_shows_sleep_and_contacts(void **state)
{
    Booth *booth = *state;
    booth->shot.view = VIEW_COLLIDERS;
    const Photo *awake = take(booth, "'strokes': [{'points': [[100, 140], [200, 140]]},"
                                     "{'points': [[0, 150], [320, 150]], 'fixed': true}]");
    world_run(booth->world, 3);
    const Photo *asleep = retake(booth);
    assert_true(differences_in(awake, asleep, box_at(155, 125, 10, 9)) > 10);
    assert_true(booth->shot.contacts.count > 0);
    ARRAY_EACH (const Contact, contact, booth->shot.contacts) {
        const Rgb mark = color_rgb(asleep->pixels[(int)contact->at.y][(int)contact->at.x]);
        assert_true(mark.r > 2 * mark.g);
    }
}

#define IN_BOOTH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void words_are_readable_before_a_lamp(void **state)
{
    const Photo *photo =
        take(*state, "'title': '■■■', 'puzzle': {}, 'lamps': [{'at': [16, 40], 'intensity': 9}]");
    double best = 1;
    for (int x = 4; x < 16; x++) {
        for (int y = 10; y < 18; y++) {
            best = greater(best, contrast(photo->pixels[y][x], photo->pixels[10][10]));
        }
    }
    assert_at_most(4, best);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOOTH(ink_is_within_half_a_pixel_of_its_shape),
        IN_BOOTH(ink_takes_the_colour_of_the_light_beside_it),
        IN_BOOTH(ink_is_readable_at_every_hour),
        IN_BOOTH(words_are_readable_at_every_hour),
        IN_BOOTH(dark_dye_is_readable_by_night),
        IN_BOOTH(fixed_ink_is_hollow_and_riveted),
        IN_BOOTH(kinds_of_ink_differ_by_more_than_colour),
        IN_BOOTH(kinds_of_joint_and_lamp_differ),
        IN_BOOTH(a_sensor_shows_what_it_wants_and_whether_it_has_it),
        IN_BOOTH(a_bulb_hangs_along_its_rope),
        IN_BOOTH(fog_hides_all_that_no_lamp_has_lit),
        IN_BOOTH(words_and_the_meter_sit_in_the_top_corners),
        IN_BOOTH(nothing_is_drawn_in_the_letterbox),
        IN_BOOTH(a_picture_does_not_depend_on_those_before_it),
        IN_BOOTH(the_rays_view_marks_where_rays_end),
        IN_BOOTH(the_colliders_view_shows_sleep_and_contacts),
        IN_BOOTH(words_are_readable_before_a_lamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
