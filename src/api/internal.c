#include "api/internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Forgetting copies the scene, so it waits until the log has doubled and gained this much. */
enum { LOG_SPARE_BYTES = 1 << 20 };

lb_status api_fail(lb_status status, const Error *cause, lb_error *error)
{
    if (error != NULL) {
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    }
    return status;
}

lb_status api_refuse(lb_error *error, const char *format, ...)
{
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return LB_INVALID;
}

static void forget(lb_world *world)
{
    world_compact_history(world->world);
    world->kept_bytes = world_log_bytes(world->world);
}

/* Until they are forgotten, strokes that have fallen out count towards the limits. */
static bool make_room(lb_world *world)
{
    const size_t listed = world_document(world->world)->items.strokes.count;
    if (world_is_replaying(world->world) || listed == world_frame(world->world)->strokes.count) {
        return false;
    }
    forget(world);
    return true;
}

/* An edit here has one item, so the "lamps[0]." of "lamps[0].reach: ..." tells nothing. */
static const char *without_index(const char *message)
{
    static const char index[] = "[0].";
    const char *after_name = message + strcspn(message, "[:");
    return strncmp(after_name, index, strlen(index)) == 0 ? after_name + strlen(index) : message;
}

lb_status api_input(lb_world *world, const Input *input, lb_error *error)
{
    /* The input may point into the world, at text that forgetting frees. */
    Arena held = {0};
    Error cause;
    bool done = world_input(world->world, input, &cause);
    if (!done) {
        const Input again = input_clone(&held, input);
        done = make_room(world) && world_input(world->world, &again, &cause);
    }
    arena_free(&held);
    if (!done) {
        return api_refuse(error, "%s", without_index(cause.message));
    }
    if (world_log_bytes(world->world) > 2 * world->kept_bytes + LOG_SPARE_BYTES) {
        forget(world);
    }
    return LB_OK;
}

lb_status api_put(lb_world *world, Items items, lb_id *id, lb_error *error)
{
    const lb_status status =
        api_input(world, &(Input){.kind = INPUT_EDIT, .edit = &(Edit){.put = items}}, error);
    if (id != NULL && status == LB_OK) {
        *id = items_last_id(&items);
    }
    return status;
}

size_t api_list(lb_world *world, ItemKind kind, lb_id *ids, size_t capacity)
{
    if (world == NULL) {
        return 0;
    }
    const ItemList list = items_list(&world_frame(world->world)->items, kind);
    for (size_t i = 0; ids != NULL && i < capacity && i < list.count; i++) {
        ids[i] = item_id(item_at(kind, list, i));
    }
    return list.count;
}
