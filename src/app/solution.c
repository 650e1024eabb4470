#include "app/solution.h"

#include "scene/validate.h"

enum { SECONDS_ALLOWED = 30 };

Scene solution_untouched(Arena *arena, const Scene *puzzle)
{
    const Items all = scene_all_items(arena, puzzle);
    IdArray drawn = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &all, kind) {
            if (item_is_drawn(kind, item)) {
                ARENA_PUSH(arena, drawn, item_id(item));
            }
        }
    }
    ids_sort(&drawn);
    Scene scene = *puzzle;
    scene.items = items_share(arena, &puzzle->items);
    scene.fallen = items_share(arena, &puzzle->fallen);
    items_remove_if(&scene.items, item_goes_with, &drawn);
    items_remove_if(&scene.fallen, item_goes_with, &drawn);
    scene.settings.puzzle.held = scene.settings.puzzle.spent = scene.settings.puzzle.peak = 0;
    scene.settings.puzzle.won = false;
    return scene;
}

World *solution_play(const Scene *puzzle, Error *error)
{
    Arena arena = {0};
    const Scene untouched = solution_untouched(&arena, puzzle);
    World *world = world_create(&untouched);
    arena_free(&arena);
    if (!world_edit(world, &(Edit){.put = world_document(world)->settings.puzzle.solution},
                    error)) {
        error_prefix(error, "The solution breaks the puzzle's rules");
        world_destroy(world);
        return NULL;
    }
    return world;
}

#define KEEP_DRAWN(Type, array)                                                                    \
    ARRAY_REMOVE_IF(Type, item, array, !item->drawn);                                              \
    ARRAY_EACH (Type, item, array) {                                                               \
        item->drawn = false;                                                                       \
    }

Scene solution_take(Arena *arena, World *played)
{
    /* A restart puts each stroke where it was drawn, with its joints and lamps. */
    Error never;
    world_input(played, &(Input){.kind = INPUT_RESTART}, &never);
    Items all = world_bake_afresh(played, arena).items;
    KEEP_DRAWN(Stroke, all.strokes)
    KEEP_DRAWN(Joint, all.joints)
    KEEP_DRAWN(Lamp, all.lamps)

    Scene puzzle = world_replay(played).scene;
    puzzle.settings.puzzle.solution =
        (Items){.strokes = all.strokes, .joints = all.joints, .lamps = all.lamps};
    return scene_clone(arena, &puzzle);
}

static bool is_undecided(World *world, int ticks)
{
    return ticks < SECONDS_ALLOWED * TICKS_PER_SECOND && !world_frame(world)->won &&
           !world_is_at_rest(world);
}

bool solution_run(World *world)
{
    for (int ticks = 0; is_undecided(world, ticks); ticks++) {
        world_step(world);
    }
    const bool won = world_frame(world)->won;
    world_destroy(world);
    return won;
}

bool solution_check_advance(SolutionCheck *check, Error *error)
{
    if (check->world == NULL) {
        check->world = validate_scene(check->puzzle, error) ? world_create(check->puzzle) : NULL;
        return check->world != NULL;
    }
    if (is_undecided(check->world, check->ticks++)) {
        world_step(check->world);
        return true;
    }
    const bool won = world_frame(check->world)->won;
    world_destroy(check->world);
    if (check->solved) {
        check->passed =
            won ||
            FAIL(error,
                 "Your ink must win within %d seconds when it is all there from the start, so "
                 "this was not saved. Start afresh, and draw it before you press Play.",
                 SECONDS_ALLOWED);
        return false;
    }
    if (won) {
        return FAIL(error, "This puzzle is won with nothing drawn, so it was not saved.");
    }
    *check = (SolutionCheck){check->puzzle, solution_play(check->puzzle, error), .solved = true};
    return check->world != NULL;
}

bool solution_check(const Scene *puzzle, Error *error)
{
    SolutionCheck check = {.puzzle = puzzle};
    while (solution_check_advance(&check, error)) {
    }
    return check.passed;
}
