#include "scene/settings.h"

Puzzle puzzle_default(void)
{
    return (Puzzle){.present = true,
                    .width = stroke_default().width,
                    .hold = 2,
                    .quick = 5,
                    .offers = OFFER_PEN | OFFER_FILL | OFFER_ROPE | OFFER_PIN};
}

void puzzle_share_answers(Puzzle *puzzle, const Puzzle *from)
{
    puzzle->solution = from->solution;
    puzzle->pours = from->pours;
    for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
        puzzle->proofs[i] = from->proofs[i];
    }
}

Settings settings_default(void)
{
    const Stroke plain = stroke_default();
    Settings settings = {.version = 1,
                         .size = {1280, 720},
                         .gravity = {0, 1000},
                         .pen_friction = plain.friction,
                         .pen_bounce = plain.bounce,
                         .puzzle = puzzle_default()};
    settings.puzzle.present = false;
    return settings;
}

Picture picture_clone(Arena *arena, const Picture *picture)
{
    Picture copy = *picture;
    copy.path = arena_text(arena, picture->path);
    copy.found = arena_text(arena, picture->found);
    copy.image = image_clone(arena, &picture->image);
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
    ARENA_DETACH(arena, copy.puzzle.pours);
    for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
        copy.puzzle.proofs[i] = items_clone(arena, &settings->puzzle.proofs[i]);
    }
    return copy;
}
