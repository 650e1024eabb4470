/* The window's GIF is drawn afresh from the past, so it must follow and trail as the window did. */
#include "support/check.h"

#include <gif_lib.h>

#include "app/export.h"
#include "render/framing.h"
#include "support/from_text.h"
#include "support/temporary_home.h"

/* Of the red pixels in one row of the first frame, the leftmost and the rightmost. */
static void find_red(const char *path, int y, int *left, int *right)
{
    GifFileType *gif = DGifOpenFileName(path, NULL);
    require(gif != NULL && DGifSlurp(gif) == GIF_OK, "%s is no GIF", path);
    const SavedImage *first = &gif->SavedImages[0];
    const ColorMapObject *map =
        first->ImageDesc.ColorMap != NULL ? first->ImageDesc.ColorMap : gif->SColorMap;
    *left = *right = -1;
    for (int x = 0; x < first->ImageDesc.Width; x++) {
        const GifColorType color = map->Colors[first->RasterBits[y * first->ImageDesc.Width + x]];
        if (color.Red > color.Blue + 60) {
            *left = *left < 0 ? x : *left;
            *right = x;
        }
    }
    DGifCloseFile(gif, NULL);
}

TEST(its_first_frame_has_the_followed_stroke_and_its_trail)
{
    Arena arena = {0};
    const char *home = temporary_home_make(&arena);
    const char *path = arena_format(&arena, "%s/film.gif", home);
    World *world = world_from_text(
        "'size': [4000, 40], 'gravity': [0, 0], 'view': {'size': [120, 40], 'follow': 'ball'},"
        "'strokes': [{'id': 'ball', 'points': [[60, 20]], 'velocity': [100, 0], 'color': '#ff0000',"
        "'trail': true}]");
    world_run(world, 12);
    Shot shot = framing_shot(world_frame(world), vec2(120, 40));
    shot.shown = SHOT_FILLS;
    shot.followed = 1;
    Export export = {0};
    export_gif(&export, world, shot, vec2(120, 40), path);
    Error error;
    require(export_close(&export, &error), "%s", error.message);

    int left;
    int right;
    find_red(path, 20, &left, &right);
    assert_int_equal(left, 0);
    assert_near(right, 62, 6);
    world_destroy(world);
    temporary_home_remove(home);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_first_frame_has_the_followed_stroke_and_its_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
