#include "app/game/solution.h"

#include "scene/limits.h"
#include "scene/validate.h"
#include "ui/screens/puzzle_cards.h"

enum { TICKS_ALLOWED = LIMIT_SOLUTION_SECONDS * TICKS_PER_SECOND };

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
    scene.settings.puzzle.missed = 0;
    scene.settings.puzzle.won = false;
    return scene;
}

InputLog solution_pouring(Arena *arena, const PourArray *pours)
{
    InputLog log = {0};
    ARRAY_EACH (const Pour, pour, *pours) {
        const Input input = {.kind = INPUT_POUR, .at = pour->at, .rate = pour->rate};
        const uint32_t end = (uint32_t)lround((pour->start + pour->seconds) * TICKS_PER_SECOND);
        for (uint32_t tick = (uint32_t)lround(pour->start * TICKS_PER_SECOND); tick < end; tick++) {
            ARENA_PUSH(arena, log, (LoggedInput){tick, input});
        }
    }
    return log;
}

/* `challenge` is CHALLENGE_COUNT for the solution itself. */
static World *play_answer(const Scene *puzzle, unsigned challenge, Error *error)
{
    Arena arena = {0};
    const Scene untouched = solution_untouched(&arena, puzzle);
    Replay replay = {.scene = scene_clone(&arena, &untouched)};
    const Puzzle *rules = &replay.scene.settings.puzzle;
    const Edit edit = {.put = challenge < CHALLENGE_COUNT
                                  ? *puzzle_proof(rules, (Challenge)challenge)
                                  : rules->solution};
    ARENA_PUSH(&arena, replay.log, (LoggedInput){0, {.kind = INPUT_EDIT, .edit = &edit}});
    const InputLog pouring = solution_pouring(&arena, &rules->pours);
    ARRAY_EACH (const LoggedInput, logged, pouring) {
        ARENA_PUSH(&arena, replay.log, *logged);
    }
    World *world = world_create_replay(&replay);
    arena_free(&arena);
    if (!world_check_replay(world, error)) {
        error_prefix(error, "The solution breaks the puzzle's rules");
        world_destroy(world);
        return NULL;
    }
    return world;
}

World *solution_play(const Scene *puzzle, Error *error)
{
    return play_answer(puzzle, CHALLENGE_COUNT, error);
}

World *solution_play_proof(const Scene *puzzle, Challenge challenge, Error *error)
{
    return play_answer(puzzle, challenge, error);
}

void solution_unmark(Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            if (ITEM_KINDS[kind].drawn != 0) {
                *ITEM_MEMBER(bool, item, ITEM_KINDS[kind].drawn) = false;
            }
        }
    }
}

static bool is_drawn(ItemKind kind, const void *item, const void *context)
{
    (void)context;
    return item_is_drawn(kind, item);
}

/* What was poured since the last restart. The ticks in which the hand stood still are joined. */
static PourArray pours_in(Arena *arena, const InputLog *log)
{
    PourArray pours = {0};
    uint32_t restarted = 0;
    uint32_t next = 0; /* the tick after the last pour's end */
    ARRAY_EACH (const LoggedInput, logged, *log) {
        const Input *input = &logged->input;
        if (input->kind == INPUT_RESTART) {
            pours.count = 0;
            restarted = next = logged->tick;
        }
        const uint32_t tick = logged->tick > next ? logged->tick : next;
        if (input->kind != INPUT_POUR || tick - restarted >= TICKS_ALLOWED) {
            continue;
        }
        Pour *last = pours.count > 0 ? &pours.items[pours.count - 1] : NULL;
        if (last != NULL && tick == next && vec2_equal(last->at, input->at) &&
            last->rate == input->rate) {
            last->seconds = (double)(tick + 1 - restarted) / TICKS_PER_SECOND - last->start;
        } else {
            const double start = (double)(tick - restarted) / TICKS_PER_SECOND;
            ARENA_PUSH(arena, pours, (Pour){input->at, input->rate, start, 1.0 / TICKS_PER_SECOND});
        }
        next = tick + 1;
    }
    return pours;
}

Scene solution_take(Arena *arena, World *played)
{
    const Replay replay = world_replay(played);
    const PourArray pours = pours_in(arena, &replay.log);
    /* A restart puts each stroke where it was drawn, with all that it holds. */
    Error never;
    world_input(played, &(Input){.kind = INPUT_RESTART}, &never);
    const Items all = world_bake_afresh(played, arena).items;

    Scene puzzle = world_replay(played).scene;
    puzzle.settings.puzzle.solution = items_select(arena, &all, is_drawn, NULL);
    solution_unmark(&puzzle.settings.puzzle.solution);
    puzzle.settings.puzzle.pours = pours;
    return scene_clone(arena, &puzzle);
}

static bool is_undecided(World *world, int ticks)
{
    return ticks < TICKS_ALLOWED && !world_frame(world)->won && !world_is_at_rest(world);
}

void solution_play_out(World *world)
{
    for (int ticks = 0; is_undecided(world, ticks); ticks++) {
        world_step(world);
    }
}

bool solution_run(World *world)
{
    solution_play_out(world);
    const bool won = world_frame(world)->won;
    world_destroy(world);
    return won;
}

/* All but those that have a proof of their own. */
static bool meets_challenges(const Puzzle *puzzle, unsigned met, Error *error)
{
    for (unsigned i = 0; i < CHALLENGE_COUNT; i++) {
        if (puzzle->challenges & ~met & challenge_bit(i) && items_count(&puzzle->proofs[i]) == 0) {
            Arena arena = {0};
            error_set(error,
                      "Your solution must meet each challenge, and misses “%s”, so this was not "
                      "saved. Solve it another way, or change the rules.",
                      challenge_name(&arena, (Challenge)i, puzzle->quick));
            arena_free(&arena);
            return false;
        }
    }
    return true;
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
    const unsigned met = world_frame(check->world)->met;
    world_destroy(check->world);
    if (check->solved && won) {
        check->passed = meets_challenges(&check->puzzle->settings.puzzle, met, error);
        return false;
    }
    if (check->solved) {
        return FAIL(error,
                    "Your ink must win within %d seconds when it is all there from the start, so "
                    "this was not saved. Start afresh, and draw it before you press Play.",
                    LIMIT_SOLUTION_SECONDS);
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
