/* The public functions for water and taps. */
#include "api/internal.h"

_Static_assert(LB_DROP_AREA == SCENE_DROP_AREA, "the header states what a drop stands for");

lb_status lb_add_water(lb_world *world, lb_point corner, lb_point size, lb_error *error)
{
    REQUIRE(world, error);
    const Input input = {.kind = INPUT_FILL, .box = box_at(corner.x, corner.y, size.x, size.y)};
    return api_input(world, &input, error);
}

lb_status lb_remove_water(lb_world *world, lb_point center, double radius, lb_error *error)
{
    REQUIRE(world, error);
    const Vec2 at = from_point(center);
    return api_input(world, &(Input){.kind = INPUT_SOAK, .from = at, .at = at, .radius = radius},
                     error);
}

size_t lb_list_drops(lb_world *world, lb_drop *drops, size_t capacity)
{
    const DropArray all = world != NULL ? world_water(world->world)->drops : (DropArray){0};
    for (size_t i = 0; drops != NULL && i < all.count && i < capacity; i++) {
        drops[i] =
            (lb_drop){to_point(drop_at(&all.items[i])), to_point(drop_velocity(&all.items[i]))};
    }
    return all.count;
}

/* `made` has the id, and all that an lb_tap does not say. */
static lb_status put_tap(lb_world *world, Tap made, const lb_tap *tap, lb_id *id, lb_error *error)
{
    REQUIRE_SIZED(tap, sizeof *tap, error);
    made.at = from_point(tap->at);
    made.on = tap->on;
    made.direction = tap->direction;
    made.rate = tap->rate;
    return api_put(world, (Items){.taps = {&made, 1, 1}}, id, error);
}

static const Tap *find_tap(lb_world *world, lb_id id, lb_error *error)
{
    const Tap *found = ARRAY_FIND_ID(world_frame(world->world)->items.taps, id);
    if (found == NULL) {
        api_refuse(error, "id: there is no tap %u", (unsigned)id);
    }
    return found;
}

lb_status lb_add_tap(lb_world *world, const lb_tap *tap, lb_id *id, lb_error *error)
{
    REQUIRE(world, error);
    return put_tap(world, (Tap){.id = world_next_id(world->world)}, tap, id, error);
}

lb_status lb_set_tap(lb_world *world, lb_id id, const lb_tap *tap, lb_error *error)
{
    REQUIRE(world, error);
    const Tap *old = find_tap(world, id, error);
    return old != NULL ? put_tap(world, *old, tap, NULL, error) : LB_INVALID;
}

lb_status lb_get_tap(lb_world *world, lb_id id, lb_tap *tap, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE_SIZED(tap, sizeof *tap, error);
    const Tap *found = find_tap(world, id, error);
    if (found == NULL) {
        return LB_INVALID;
    }
    *tap = (lb_tap){tap->size, to_point(found->at), found->on, found->direction, found->rate};
    return LB_OK;
}

size_t lb_list_taps(lb_world *world, lb_id *ids, size_t capacity)
{
    return api_list(world, ITEM_TAP, ids, capacity);
}
