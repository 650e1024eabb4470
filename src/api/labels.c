/* The public functions for labels. */
#include "api/internal.h"

#include "base/utf8.h"

/* `made` has the id, and all that an lb_label does not say. */
static lb_status put_label(lb_world *world, Label made, const lb_label *label, lb_id *id,
                           lb_error *error)
{
    REQUIRE_SIZED(label, sizeof *label, error);
    REQUIRE(label->text, error);
    if (!utf8_is_valid(label->text)) {
        return api_refuse(error, "text: is not UTF-8");
    }
    made.text = label->text;
    made.at = from_point(label->at);
    made.on = label->on;
    made.color = from_color(label->color);
    made.size = label->text_size;
    return api_put(world, (Items){.labels = {&made, 1, 1}}, id, error);
}

static const Label *find_label(lb_world *world, lb_id id, lb_error *error)
{
    const Label *found = ARRAY_FIND_ID(world_frame(world->world)->items.labels, id);
    if (found == NULL) {
        api_refuse(error, "id: there is no label %u", (unsigned)id);
    }
    return found;
}

lb_status lb_add_label(lb_world *world, const lb_label *label, lb_id *id, lb_error *error)
{
    REQUIRE(world, error);
    return put_label(world, (Label){.id = world_next_id(world->world)}, label, id, error);
}

lb_status lb_set_label(lb_world *world, lb_id id, const lb_label *label, lb_error *error)
{
    REQUIRE(world, error);
    const Label *old = find_label(world, id, error);
    return old != NULL ? put_label(world, *old, label, NULL, error) : LB_INVALID;
}

lb_status lb_get_label(lb_world *world, lb_id id, lb_label *label, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE_SIZED(label, sizeof *label, error);
    const Label *found = find_label(world, id, error);
    if (found == NULL) {
        return LB_INVALID;
    }
    arena_reset(&world->text);
    *label = (lb_label){.size = label->size,
                        .text = arena_text(&world->text, found->text),
                        .at = to_point(found->at),
                        .on = found->on,
                        .color = to_color(found->color),
                        .text_size = found->size};
    return LB_OK;
}

size_t lb_list_labels(lb_world *world, lb_id *ids, size_t capacity)
{
    return api_list(world, ITEM_LABEL, ids, capacity);
}
