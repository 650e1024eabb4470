/* A picture of part of a scene, or of more than all of it. */
#include "base/random.h"
#include "canvas/theme.h"
#include "render/framing.h"
#include "support/check.h"
#include "support/from_text.h"
#include "support/pile.h"

#define GROUND                                                                                     \
    "{'points': [[-20, 150], [340, 150], [340, 200], [-20, 200]], 'fixed': true, 'filled': true,"  \
    "'ground': true}"

static Arena arena;
static Renderer *renderer;

static Image take(World *world, Shot shot, Vec2 size)
{
    const Image image = image_create(&arena, size);
    shot.wordless = true;
    renderer_draw(renderer, world_frame(world), &shot, &image);
    return image;
}

static int difference(Color a, Color b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int gap = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = gap > most ? gap : most;
    }
    return most;
}

static Scene scattered_scene(Random *random, double hour)
{
    Scene scene = scene_default();
    scene.settings.size = vec2(960, 480);
    scene.settings.hour = hour;
    for (Id id = 1; id <= 40; id++) {
        const double x = random_between(random, 0, 960);
        const Vec2 at = {x, random_between(random, 0, 480)};
        if (id <= 34) {
            Stroke stroke = pile_scribble(&arena, random, at, 20, 6);
            stroke.id = id;
            ARENA_PUSH(&arena, scene.items.strokes, stroke);
        } else {
            Lamp lamp = lamp_default();
            lamp.id = id;
            lamp.at = at;
            lamp.intensity = 0.4;
            lamp.reach = random_between(random, 200, 900);
            lamp.radius = id % 3 == 0 ? 0 : random_between(random, 2, 30);
            ARENA_PUSH(&arena, scene.items.lamps, lamp);
        }
    }
    return scene;
}

/* Whatever is left out for being out of sight must make no difference to the light. Ink is left
 * out of the comparison, since it takes its colour from the light that is in the picture. */
TEST(a_view_is_lit_as_that_part_of_the_whole_scene)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        const bool sunny = seed % 3 == 0;
        Scene scene = scattered_scene(&random, sunny ? random_between(&random, 6.5, 17.5) : 0);
        const int left = 8 * (int)random_below(&random, 96);
        const int top = 8 * (int)random_below(&random, 44);
        scene.settings.view = (SceneView){.at = {left, top}, .size = {192, 128}};
        World *world = world_create(&scene);
        Shot shot = framing_shot(world_frame(world), vec2(192, 128));
        shot.view = sunny ? VIEW_SCENE : VIEW_LIGHT;
        const Image part = take(world, shot, vec2(192, 128));
        const Image whole = take(world, (Shot){{1, {0, 0}}, .view = shot.view}, vec2(960, 480));
        int wrong = 0;
        for (int y = 0; y < part.height; y++) {
            for (int x = 0; x < part.width; x++) {
                wrong +=
                    difference(image_row(&part, y)[x], image_row(&whole, top + y)[left + x]) > 2 &&
                    (!sunny || color_luma(image_row(&part, y)[x]) > 0.4);
            }
        }
        require(wrong <= (sunny ? 40 : 2), "seed %d: %d pixels differ", (int)seed, wrong);
        world_destroy(world);
    }
}

TEST(another_shape_is_letterboxed_round_the_view)
{
    World *world = world_from_text("'view': {'at': [400, 200], 'size': [100, 100]},"
                                   "'sky': {'hour': 12}");
    const Image image =
        take(world, framing_shot(world_frame(world), vec2(200, 100)), vec2(200, 100));
    for (int x = 0; x < 200; x++) {
        assert_int_equal(image_row(&image, 50)[x] == THEME_LAMPBLACK, x < 50 || x >= 150);
    }
    world_destroy(world);
}

TEST(a_followed_stroke_stays_in_sight_wherever_it_flies)
{
    World *world = world_from_text(
        "'size': [4000, 720], 'view': {'at': [0, 360], 'size': [640, 360], 'follow': 'ball'},"
        "'strokes': [{'id': 'ball', 'points': [[100, 600]], 'velocity': [1400, -1800]}]");
    assert_near(framing_shot(world_frame(world), vec2(640, 360)).shown.min.x, 0, 0);
    for (int tick = 0; tick < 260; tick++) {
        world_step(world);
        const Frame *frame = world_frame(world);
        const Box shown = framing_shot(frame, vec2(640, 360)).shown;
        const Vec2 ball = frame_stroke_center(&frame->strokes.items[0]);
        require(box_contains(shown, ball), "lost at tick %d", tick);
        require(ball.x > 4000 || (shown.min.x >= 0 && shown.max.x <= 4000), "past the side");
    }
    world_destroy(world);
}

TEST(sky_ground_and_ink_go_on_past_the_scene)
{
    World *world = world_from_text("'size': [320, 180], 'sky': {'hour': 12}, 'strokes': [" GROUND
                                   ", {'points': [[-100, -60]], 'width': 20}]");
    const Image image = take(world, (Shot){{1, {200, 200}}, .shown = SHOT_FILLS}, vec2(720, 580));
    for (int x = 0; x < image.width; x++) {
        assert_at_most(0.5, color_luma(image_row(&image, 0)[x]));
        assert_at_most(0.4, color_luma(image_row(&image, 340)[x]));
        for (int y = 350; y < image.height; y++) {
            require(image_row(&image, y)[x] == THEME_DAY_GROUND, "no ground at %d, %d", x, y);
        }
    }
    assert_at_most(color_luma(image_row(&image, 140)[100]), 0.2);
    world_destroy(world);
}

TEST(the_grounds_rim_is_dark_where_no_light_reaches)
{
    World *world = world_from_text("'size': [320, 180], 'strokes': [" GROUND "],"
                                   "'lamps': [{'at': [0, 120], 'reach': 100, 'intensity': 5}]");
    const Image image = take(world, (Shot){.camera.scale = 1}, vec2(320, 180));
    const Color *rim = image_row(&image, 146);
    assert_at_most(100, difference(rim[2], rim[200]));
    for (int x = 200; x < 320; x++) {
        assert_at_most(difference(rim[x], rim[200]), 1);
    }
    world_destroy(world);
}

TEST(a_very_soft_lamp_shows_its_radius)
{
    World *world = world_from_text(
        "'size': [320, 180], 'lamps': [{'at': [160, 90], 'radius': 60, 'intensity': 0.3}]");
    const Image image = take(world, (Shot){.camera.scale = 1}, vec2(320, 180));
    const Color *row = image_row(&image, 90);
    assert_at_most(30, difference(row[216], row[224]));
    assert_at_most(difference(row[224], row[232]), 15);
    world_destroy(world);
}

TEST(a_label_is_readable_in_any_light)
{
    static const char *const LIGHTS[] = {
        "'sky': {'hour': 0}", "'sky': {'hour': 6}", "'sky': {'hour': 12}", "'fog': true",
        "'lamps': [{'at': [60, 100], 'intensity': 50, 'bare': true}]"};
    for (size_t i = 0; i < COUNT_OF(LIGHTS); i++) {
        World *world = world_from_text(arena_format(
            &arena, "'size': [120, 120], 'labels': [{'text': 'I', 'at': [60, 60], 'size': 60}], %s",
            LIGHTS[i]));
        const Image image = take(world, (Shot){.camera.scale = 1}, vec2(120, 120));
        const Color *row = image_row(&image, 60);
        double contrast = 0;
        for (int x = 50; x < 60; x++) {
            contrast = greater(contrast, fabs(color_luma(row[x]) - color_luma(row[60])));
        }
        require(contrast > 0.6, "%s: a contrast of %g", LIGHTS[i], contrast);
        world_destroy(world);
    }
}

TEST(trails_and_arrows_are_drawn_where_they_lie)
{
    World *world = world_from_text("'size': [320, 180], 'gravity': [0, 0], 'strokes': "
                                   "[{'points': [[20, 90]], 'velocity': [160, 0], 'trail': true}]");
    world_run(world, 1);
    for (int arrows = 0; arrows <= 1; arrows++) {
        const Image image =
            take(world, (Shot){.camera.scale = 1, .arrows = arrows}, vec2(320, 180));
        const Color *row = image_row(&image, 90);
        assert_at_most(100, difference(row[100], row[5]));
        assert_int_equal(difference(row[205], row[5]) > 100, arrows);
    }
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_lit_as_that_part_of_the_whole_scene),
        cmocka_unit_test(another_shape_is_letterboxed_round_the_view),
        cmocka_unit_test(a_followed_stroke_stays_in_sight_wherever_it_flies),
        cmocka_unit_test(sky_ground_and_ink_go_on_past_the_scene),
        cmocka_unit_test(the_grounds_rim_is_dark_where_no_light_reaches),
        cmocka_unit_test(a_very_soft_lamp_shows_its_radius),
        cmocka_unit_test(a_label_is_readable_in_any_light),
        cmocka_unit_test(trails_and_arrows_are_drawn_where_they_lie),
    };
    renderer = renderer_create();
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    renderer_destroy(renderer);
    arena_free(&arena);
    return failed;
}
