/* The inputs that add water and take it away, and their undoing. A revision lists the drops that it
 * added or took, so undo finds just those, wherever they have flowed, and moves no others. */
#include "base/segment.h"
#include "scene/rules.h"
#include "water/sources.h"
#include "world/internal.h"

/* The revision of this gesture, which is new unless the input goes on with the last. */
static Revision *revision_for(World *world, const Input *input)
{
    History *history = &world->history;
    if (!input->amends || history->undone.count > 0 || history->current == 0) {
        history_add(history, (Revision){.parent = history->current});
    }
    return history_current(history);
}

bool pouring_add(World *world, const Input *input, Error *error)
{
    Water *water = &world->live.water;
    const bool fills = input->kind == INPUT_FILL;
    const Box box = fills ? input->box : (Box){input->at, input->at};
    if (!rules_allow_water(world_scene(world), box, error)) {
        return false;
    }
    if (water->drops.count == MOST_DROPS) {
        return FAIL(error, "That is all the water that a scene can hold.");
    }
    const BarrierArray barriers = waters_barriers(world, &world->live, &world->scratch);
    const size_t first = water->drops.count;
    if (fills) {
        water_fill(water, barriers, &box, 1);
    } else if (box_contains(settings_limits(&world_scene(world)->settings), input->at)) {
        const Vec2 down = vec2_unit(world_scene(world)->settings.gravity);
        const Spout spout = {input->at, vec2_length(down) > 0 ? down : vec2(0, 1),
                             .rate = input->rate};
        const double ticks = world->waters.pours++;
        water_pour(water, barriers, &spout, ticks / TICKS_PER_SECOND,
                   (ticks + 1) / TICKS_PER_SECOND);
    }
    waters_number(world, first, POURED_BY_HAND);
    Revision *revision = revision_for(world, input);
    for (size_t i = first; i < water->drops.count; i++) {
        ARENA_PUSH(&world->memory, revision->water.added, water->drops.items[i]);
    }
    waters_drain(world);
    return true;
}

static bool is_soaked(const World *world, const Drop *drop, Vec2 from, Vec2 to, double radius)
{
    return segment_distance(from, to, drop_at(drop)) <= radius &&
           ((drop->serial & POURED_BY_HAND) || !puzzle_rules_apply(&world_scene(world)->settings));
}

bool world_can_soak(const World *world, Vec2 from, Vec2 to, double radius)
{
    ARRAY_EACH (const Drop, drop, world->live.water.drops) {
        if (is_soaked(world, drop, from, to, radius)) {
            return true;
        }
    }
    return false;
}

void pouring_soak(World *world, const Input *input)
{
    Water *water = &world->live.water;
    Revision *revision = revision_for(world, input);
    size_t kept = 0;
    ARRAY_EACH (const Drop, drop, water->drops) {
        if (is_soaked(world, drop, input->from, input->at, input->radius)) {
            ARENA_PUSH(&world->memory, revision->water.taken, *drop);
        } else {
            water->drops.items[kept++] = *drop;
        }
    }
    if (kept < water->drops.count) {
        water->drops.count = kept;
        water_wake(water);
    }
}

static int compare_serials(const void *first, const void *second)
{
    return compare_ids(&((const Drop *)first)->serial, &((const Drop *)second)->serial);
}

static Drop *find_serial(DropArray sorted, const Drop *drop)
{
    return bsearch(drop, sorted.items, sorted.count, sizeof(Drop), compare_serials);
}

/* Takes the listed drops out of play. The list is left with those that were there, as they were. */
static void take_out(World *world, DropArray *listed)
{
    Water *water = &world->live.water;
    DropArray sorted = *listed;
    ARENA_DETACH(&world->scratch, sorted);
    qsort(sorted.items, sorted.count, sizeof(Drop), compare_serials);
    listed->count = 0;
    size_t kept = 0;
    ARRAY_EACH (const Drop, drop, water->drops) {
        if (listed->count < sorted.count && find_serial(sorted, drop) != NULL) {
            listed->items[listed->count++] = *drop;
        } else {
            water->drops.items[kept++] = *drop;
        }
    }
    water->drops.count = kept;
    water_wake(water);
}

/* A restart or a rewind may have brought some of them back already. */
static void put_back(World *world, DropArray listed)
{
    Water *water = &world->live.water;
    DropArray present = water->drops;
    ARENA_DETACH(&world->scratch, present);
    qsort(present.items, present.count, sizeof(Drop), compare_serials);
    ARENA_DETACH(&world->scratch, listed);
    ARRAY_REMOVE_IF(const Drop, drop, listed, find_serial(present, drop) != NULL);
    water_add(water, waters_barriers(world, &world->live, &world->scratch), listed);
    waters_drain(world);
}

void pouring_cross(World *world, WaterChange *change, bool forwards)
{
    DropArray *going = forwards ? &change->taken : &change->added;
    const DropArray *coming = forwards ? &change->added : &change->taken;
    if (going->count > 0) {
        take_out(world, going);
    }
    if (coming->count > 0) {
        put_back(world, *coming);
    }
}
