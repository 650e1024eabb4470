#include "scene/settings.h"

#include <string.h>

Puzzle puzzle_default(void)
{
    return (Puzzle){.present = true,
                    .width = stroke_default().width,
                    .hold = 2,
                    .offers = OFFER_PEN | OFFER_FILL | OFFER_ROPE | OFFER_PIN};
}

Settings settings_default(void)
{
    const Stroke plain = stroke_default();
    Settings settings = {.size = {1280, 720},
                         .gravity = {0, 1000},
                         .pen_friction = plain.friction,
                         .pen_bounce = plain.bounce,
                         .puzzle = puzzle_default()};
    settings.puzzle.present = false;
    return settings;
}

static Picture picture_clone(Arena *arena, const Picture *picture)
{
    Picture copy = {arena_text(arena, picture->path), arena_text(arena, picture->found),
                    picture->image};
    if (picture->image.pixels != NULL) {
        const size_t width = (size_t)copy.image.width;
        copy.image.stride = copy.image.width;
        copy.image.pixels = ARENA_TAKE(arena, Color, width * (size_t)copy.image.height);
        for (int y = 0; y < copy.image.height; y++) {
            memcpy(image_row(&copy.image, y), image_row(&picture->image, y), width * sizeof(Color));
        }
    }
    return copy;
}

Settings settings_clone(Arena *arena, const Settings *settings)
{
    Settings copy = *settings;
    const char **const texts[] = {&copy.title,          &copy.author,      &copy.caption,
                                  &copy.puzzle.chapter, &copy.puzzle.goal, &copy.puzzle.hint};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = arena_text(arena, *texts[i]);
    }
    copy.dark = picture_clone(arena, &settings->dark);
    copy.lit = picture_clone(arena, &settings->lit);
    copy.puzzle.solution = items_clone(arena, &settings->puzzle.solution);
    return copy;
}
