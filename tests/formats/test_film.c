#include <gif_lib.h>

#include "fixture.h"
#include "formats/image/film.h"

enum { WIDTH = 320, HEIGHT = 180, PIXELS = WIDTH * HEIGHT };

static Image blank_image(int width, int height)
{
    return (Image){ARENA_NEW(&arena, Color, (size_t)width * (size_t)height), width, height, width};
}

/* Two coloured lamps on a night sky, and a small square at `square_x`. */
static Image lit_frame(int square_x, bool swap_colors)
{
    const Image image = blank_image(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double warm = 2.4 * (1 - smoothstep(0, 220, hypot(x - 70, y - 50)));
            const double cool = 1.5 * (1 - smoothstep(0, 200, hypot(x - 260, y - 90)));
            const double light[] = {0.06 + warm + 0.07 * cool, 0.07 + 0.41 * warm + 0.5 * cool,
                                    0.2 + 0.1 * warm + cool};
            Color color = 255;
            for (int c = 0; c < 3; c++) {
                color = color << 8 | (Color)lround(255 * (1 - exp(-light[(c + swap_colors) % 3])));
            }
            const bool on_square = x >= square_x && x < square_x + 10 && y >= 100 && y < 110;
            image_row(&image, y)[x] = on_square ? COLOR_WHITE : color;
        }
    }
    return image;
}

static GifFileType *filmed(const Image *frames, size_t distinct, size_t count, double rate)
{
    Error error;
    Film *film = film_begin("a.gif", FILM_GIF, frames->width, frames->height, rate, &error);
    require(film != NULL, "%s", error.message);
    for (size_t i = 0; i < count; i++) {
        require(film_add(film, &frames[i % distinct], &error), "%s", error.message);
    }
    require(film_finish(film, &error), "%s", error.message);
    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    require(gif != NULL && DGifSlurp(gif) == GIF_OK, "the GIF does not decode");
    return gif;
}

/* Does what a viewer does with one frame, and returns its delay. */
static int show(GifFileType *gif, int index, const Image *screen)
{
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, index, &control), GIF_OK);
    assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
    const GifImageDesc *place = &gif->SavedImages[index].ImageDesc;
    const ColorMapObject *map = place->ColorMap != NULL ? place->ColorMap : gif->SColorMap;
    for (int i = 0; i < place->Width * place->Height; i++) {
        const int entry = gif->SavedImages[index].RasterBits[i];
        const GifColorType color = map->Colors[entry];
        if (entry != control.TransparentColor) {
            image_row(screen, place->Top + i / place->Width)[place->Left + i % place->Width] =
                COLOR_BLACK | (Color)color.Red << 16 | (Color)color.Green << 8 | color.Blue;
        }
    }
    return control.DelayTime;
}

/* Between the means of squares `side` pixels wide: 1 is exact, and more is as the eye blurs. */
static double mean_error(const Image *a, const Image *b, int side)
{
    double total = 0;
    for (int square = 0; square < PIXELS / (side * side); square++) {
        const int corner = square / (WIDTH / side) * side * WIDTH + square % (WIDTH / side) * side;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            for (int i = 0; i < side * side; i++) {
                const int place = corner + i / side * WIDTH + i % side;
                sum +=
                    (int)(a->pixels[place] >> shift & 255) - (int)(b->pixels[place] >> shift & 255);
            }
            total += abs(sum);
        }
    }
    return total / (3 * PIXELS);
}

TEST(every_frame_is_close_and_its_gradients_are_dithered)
{
    const Image frames[] = {lit_frame(20, false), lit_frame(40, false), lit_frame(60, true)};
    GifFileType *gif = filmed(frames, 3, 3, 30);
    const Image screen = blank_image(WIDTH, HEIGHT);
    assert_int_equal(gif->ImageCount, 3);
    for (int i = 0; i < 3; i++) {
        show(gif, i, &screen);
        assert_at_most(mean_error(&screen, &frames[i], 1), 3);
        assert_at_most(mean_error(&screen, &frames[i], 4),
                       0.6 * mean_error(&screen, &frames[i], 1));
    }
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[1].Bytes, "\1\0\0", 3);
    DGifCloseFile(gif, NULL);
}

TEST(only_what_moves_is_sent_again_and_it_leaves_no_trace)
{
    const Image frames[] = {lit_frame(20, false), lit_frame(40, false)};
    GifFileType *gif = filmed(frames, 2, 3, 30);
    const GifImageDesc moved = gif->SavedImages[1].ImageDesc;
    assert_true(moved.Left == 20 && moved.Top == 100 && moved.Width == 30 && moved.Height == 10);
    const Image first = blank_image(WIDTH, HEIGHT);
    const Image last = blank_image(WIDTH, HEIGHT);
    show(gif, 0, &first);
    for (int i = 0; i < 3; i++) {
        show(gif, i, &last);
    }
    assert_memory_equal(first.pixels, last.pixels, PIXELS * sizeof(Color));
    DGifCloseFile(gif, NULL);
}

TEST(a_gif_lasts_as_long_as_asked_at_any_rate)
{
    static const struct {
        double rate;
        size_t frames;
    } FILMS[] = {{30, 60}, {24, 25},  {29.97, 100}, {50, 7}, {60, 60},
                 {60, 61}, {100, 99}, {240, 480},   {1, 1},  {0.001, 2}};
    const Image dot = blank_image(1, 1);
    for (size_t i = 0; i < COUNT_OF(FILMS); i++) {
        GifFileType *gif = filmed(&dot, 1, FILMS[i].frames, FILMS[i].rate);
        int total = 0;
        for (int frame = 0; frame < gif->ImageCount; frame++) {
            const int delay = show(gif, frame, &dot);
            assert_true(delay >= 2);
            total += delay;
        }
        assert_near(total, 100 * (double)FILMS[i].frames / FILMS[i].rate, 0.5);
        if (FILMS[i].rate >= 1 && FILMS[i].rate <= 50) {
            assert_int_equal(gif->ImageCount, FILMS[i].frames);
        }
        DGifCloseFile(gif, NULL);
    }
}

TEST(ppm_frames_follow_each_other)
{
    const Image frame = {(Color[]){0xFF616263, 0, 0xFF646566, 0}, 1, 2, 2};
    Error error;
    Film *film = film_begin("a.ppm", FILM_PPM, 1, 2, 30, &error);
    assert_true(film_add(film, &frame, &error) && film_add(film, &frame, &error));
    assert_true(film_finish(film, &error));
    assert_string_equal(contents("a.ppm"), "P6\n1 2\n255\nabcdefP6\n1 2\n255\nabcdef");
}

TEST(a_film_that_fails_says_so_and_harms_nothing)
{
    const Image frame = lit_frame(0, false);
    Error error;
    put_file("old.gif", "old");
    Film *film = film_begin("old.gif", FILM_GIF, WIDTH, HEIGHT, 30, &error);
    assert_true(film_add(film, &frame, &error));
    film_abandon(film);
    assert_false(film_finish(film_begin("old.gif", FILM_GIF, 1, 1, 30, &error), &error));
    assert_string_equal(contents("old.gif"), "old");

    film = film_begin("/dev/full", FILM_GIF, WIDTH, HEIGHT, 30, &error);
    assert_true(film_add(film, &frame, &error));
    assert_false(film_finish(film, &error));
    assert_contains(error.message, "the disk is full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_is_close_and_its_gradients_are_dithered),
        cmocka_unit_test(only_what_moves_is_sent_again_and_it_leaves_no_trace),
        cmocka_unit_test(a_gif_lasts_as_long_as_asked_at_any_rate),
        cmocka_unit_test(ppm_frames_follow_each_other),
        cmocka_unit_test(a_film_that_fails_says_so_and_harms_nothing),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
