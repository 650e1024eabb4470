/* SVG drawings: against librsvg's picture of them, and what is refused or skipped. */
#include <glob.h>

#include "base/random.h"
#include "fixture.h"
#include "formats/image/png_file.h"
#include "ink/touch.h"
#include "support/from_text.h"
#include "support/shell.h"

/* A fill's ink is 1 px wider than its shape, and librsvg blurs an edge over another. */
enum { EDGE = 2 };

static const char *svg_of(const char *body)
{
    return arena_format(
        &arena, "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'>\n%s</svg>",
        body);
}

static bool is_clear_of_edges(const Image *image, int x, int y)
{
    for (int row = y - EDGE; row <= y + EDGE; row++) {
        for (int column = x - EDGE; column <= x + EDGE; column++) {
            if (image_row(image, row)[column] != image_row(image, y)[x]) {
                return false;
            }
        }
    }
    return true;
}

static Color color_at(const StrokeArray *strokes, InkShape *const *shapes, Vec2 point)
{
    for (size_t i = strokes->count; i-- > 0;) {
        if (box_contains(shapes[i]->bounds, point) && ink_distance(shapes[i], point) <= 0) {
            return strokes->items[i].color;
        }
    }
    return COLOR_WHITE;
}

static Image picture_by_librsvg(const char *path)
{
    Shell shell = shell_open();
    const Outcome outcome = shell_run(
        &shell, arena_format(&arena, "rsvg-convert -b white -d 96 -p 96 -o '%s/librsvg.png' '%s'",
                             realpath(".", arena_take(&arena, 4096, 1)), path));
    require(outcome.status == 0, "rsvg-convert: %s", outcome.err);
    shell_close(&shell);
    Image image;
    Error error;
    require(png_file_read(&arena, "librsvg.png", &image, &error), "%s", error.message);
    return image;
}

/* Returns how many pixels of ink it compared with librsvg's picture of `reference`. */
static size_t assert_looks_as_in_librsvg(const char *path, const char *reference)
{
    const Loaded loaded = must_load_file(path, 1);
    require(loaded.warnings.count == 0, "%s", loaded.warnings.items[0]);
    const Scene *scene = &loaded.replay.scene;
    const Image expected = picture_by_librsvg(reference);
    assert_near(scene->settings.size.x, expected.width, 1);
    assert_near(scene->settings.size.y, expected.height, 1);
    const StrokeArray *strokes = &scene->items.strokes;
    InkShape **shapes = ARENA_NEW(&arena, InkShape *, strokes->count);
    for (size_t i = 0; i < strokes->count; i++) {
        const Stroke *stroke = &strokes->items[i];
        shapes[i] =
            ink_shape_create(stroke->points, stroke->point_count, stroke->width, stroke->filled);
    }
    size_t inked = 0;
    for (int y = EDGE; y < expected.height - EDGE; y += 2) {
        for (int x = EDGE; x < expected.width - EDGE; x += 2) {
            const Color wanted = image_row(&expected, y)[x];
            const Color found = color_at(strokes, shapes, vec2(x + 0.5, y + 0.5));
            if (is_clear_of_edges(&expected, x, y)) {
                const Rgb apart = rgb_sub(color_rgb(wanted), color_rgb(found));
                require(rgb_dot(apart, apart) < 1e-4, "%s: %d, %d is %08X, not %08X", path, x, y,
                        found, wanted);
                inked += wanted != COLOR_WHITE;
            }
        }
    }
    for (size_t i = 0; i < strokes->count; i++) {
        ink_shape_destroy(shapes[i]);
    }
    return inked;
}

TEST(each_feature_looks_as_it_does_in_librsvg)
{
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/tests/data/svg/*.svg", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_true(assert_looks_as_in_librsvg(found.gl_pathv[i], found.gl_pathv[i]) > 1000);
    }
    globfree(&found);
}

TEST(tangled_polygons_fill_as_they_do_in_librsvg)
{
    size_t inked = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        const char *data = "";
        for (int point = 0; point < 15; point++) {
            const Vec2 at = {random_between(&random, 0, 200), random_between(&random, 0, 200)};
            data = arena_format(&arena, "%s%c%.1f %.1f%s", data, point % 5 == 0 ? 'M' : 'L', at.x,
                                at.y, point % 5 == 4 ? "Z" : "");
        }
        const char *path = arena_format(&arena, "<path fill-rule='%s' d='%s'",
                                        seed % 2 ? "evenodd" : "nonzero", data);
        put_file("tangle.svg", svg_of(arena_format(&arena, "%s/>", path)));
        /* Tangles have needles too thin for librsvg to show, unless it is given a fill's rim. */
        put_file("rimmed.svg",
                 svg_of(arena_format(
                     &arena, "%s stroke='#000' stroke-width='2' stroke-linejoin='round'/>", path)));
        inked += assert_looks_as_in_librsvg("tangle.svg",
                                            realpath("rimmed.svg", arena_take(&arena, 4096, 1)));
    }
    assert_true(inked > 10000);
}

TEST(fills_and_outlines_are_loose_strokes_of_version_2)
{
    const Loaded loaded = must_load(
        "A.SVG",
        as_from_windows(svg_of("<title>Two %s</title><rect width='20' height='10' fill='red'/>\n"
                               "<path d='M0 50h9' stroke='#00f' stroke-width='.1'/>\n"
                               "<path d='M0 500h9' stroke='#00f' stroke-width='999'/>")));
    const Scene *scene = &loaded.replay.scene;
    const Stroke *strokes = scene->items.strokes.items;
    assert_false(loaded.native);
    assert_int_equal(scene->settings.version, 2);
    assert_string_equal(scene->settings.title, "Two %s");
    assert_int_equal(scene->items.strokes.count, 3);
    assert_true(strokes[0].filled && !strokes[0].fixed && strokes[0].point_count == 4);
    assert_true(!strokes[1].filled && strokes[1].width == 2 && strokes[2].width == 200);
    assert_int_equal(scene->items.joints.count, 0);
}

TEST(shapes_that_lie_over_each_other_fall_as_one)
{
    const Loaded loaded = must_load(
        "face.svg", svg_of("<circle cx='60' cy='60' r='50' fill='gold' stroke='black'/>"
                           "<circle cx='45' cy='45' r='5'/><circle cx='170' cy='60' r='9'/>"));
    assert_int_equal(loaded.replay.scene.items.joints.count, 2);
    World *world = world_create(&loaded.replay.scene);
    world_run(world, 0.5);
    ARRAY_EACH (const FrameStroke, stroke, world_frame(world)->strokes) {
        assert_near(vec2_distance(stroke->motion.pose.offset, vec2(0, 125)), 0, 0.01);
    }
    world_destroy(world);
}

TEST(a_hole_weighs_nothing)
{
    const Stroke ring =
        must_load("ring.svg",
                  svg_of("<path fill-rule='evenodd' d='M0 0h100v100H0zM20 20h60v60H20z'/>"))
            .replay.scene.items.strokes.items[0];
    InkShape *shape = ink_shape_create(ring.points, ring.point_count, ring.width, ring.filled);
    assert_near(shape->area, 102 * 102 - 58 * 58, 3);
    ink_shape_destroy(shape);
}

TEST(all_that_is_skipped_is_named_in_one_warning)
{
    const Loaded loaded = must_load(
        "a.svg",
        svg_of("<text>a</text><text>b</text><image href='b.png'/><use href='b.svg#c'/>"
               "<linearGradient id='g'><stop stop-color='#000'/><stop stop-color='#fe0000'/>"
               "</linearGradient><rect width='9' height='9' fill='url(#g)' filter='url(#f)'/>"
               "<rect width='9' height='9' fill='bleu' opacity='.5'/>"));
    assert_int_equal(loaded.warnings.count, 1);
    assert_string_equal(loaded.warnings.items[0],
                        "a.svg: skipped the element \"text\", the element \"image\", links to what "
                        "is not in the file, gradients (drawn in one colour), filters, the fill "
                        "\"bleu\" and transparency");
    assert_int_equal(loaded.replay.scene.items.strokes.items[0].color, 0xFF7F0000);
}

TEST(nothing_outside_the_file_is_read)
{
    put_file("outside.xml", "<rect width='9' height='9'/>");
    const Loaded loaded = must_load(
        "a.svg", "<!DOCTYPE svg [<!ENTITY red '#f00'><!ENTITY more SYSTEM 'outside.xml'>]>"
                 "<svg>&more;<circle r='5' fill='&red;'/></svg>");
    assert_int_equal(loaded.replay.scene.items.strokes.count, 1);
    assert_int_equal(loaded.replay.scene.items.strokes.items[0].color, 0xFFFF0000);
}

TEST(bad_drawings_say_where_and_why)
{
    must_refuse("a.svg", "", "1:1: the file is empty");
    must_refuse("a.svg", "\n<html/>", "2:1: this is not an SVG drawing");
    must_refuse("a.svg", "{}", "1:1: not the XML that an SVG drawing is made of");
    must_refuse("a.svg", "<svg><g>", "the file ends too soon");
    must_refuse("a.svg", "<svg width='9000' height='9'/>", "past the limit of 8192 px");
    must_refuse("a.svg", "<svg width='0'/>", "must be more than 0");
    must_refuse("a.svg", svg_of("<text>a</text>"), "there are no shapes or paths");
    must_refuse("a.svg", svg_of("<path d='M0 0L5 x'/>"),
                "2:1: d: expected a command and its numbers at \"L5 x\"");
    must_refuse("a.svg", svg_of("<path d='M0 0L5 nan'/>"), "2:1: d: expected");
    must_refuse("a.svg", svg_of("<path d='M0 0L5 1e99'/>"), "a point is past the limit");
    must_refuse("a.svg", svg_of("<circle r='3 feet'/>"), "2:1: r: expected a length");
    must_refuse("a.svg", svg_of("<polygon points='1 2 3'/>"), "points: expected a pair");
    must_refuse("a.svg", svg_of("<g transform='spin(4)'/>"), "2:1: transform: cannot make sense");
    must_refuse("a.svg", svg_of("<g id='a'><use href='#a'/></g>"), "leads back to itself");
}

TEST(huge_drawings_are_refused)
{
    const char *doubling = "<g id='a0'/>";
    for (int i = 1; i < 60; i++) {
        doubling = arena_format(&arena, "%s<g id='a%d'><use href='#a%d'/><use href='#a%d'/></g>",
                                doubling, i, i - 1, i - 1);
    }
    must_refuse("a.svg", svg_of(doubling), "too intricate");
    must_refuse("a.svg", repeated("<svg>", "<g>", 300, ""), "nested too deeply");
    must_refuse("a.svg", repeated("<svg>", "<line x2='1' stroke='red'/>", 20001, "</svg>"),
                "limit of 20000 strokes");
    must_refuse("a.svg", repeated("<svg><path d='M0 0", "h1h-1", 250001, "'/></svg>"),
                "limit of 500000 points");
    must_refuse("a.svg", repeated("<svg>", "                ", 1 << 20, "</svg>"),
                "limit of 16 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_looks_as_it_does_in_librsvg),
        cmocka_unit_test(tangled_polygons_fill_as_they_do_in_librsvg),
        cmocka_unit_test(fills_and_outlines_are_loose_strokes_of_version_2),
        cmocka_unit_test(shapes_that_lie_over_each_other_fall_as_one),
        cmocka_unit_test(a_hole_weighs_nothing),
        cmocka_unit_test(all_that_is_skipped_is_named_in_one_warning),
        cmocka_unit_test(nothing_outside_the_file_is_read),
        cmocka_unit_test(bad_drawings_say_where_and_why),
        cmocka_unit_test(huge_drawings_are_refused),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
