#include "scene/edit.h"

static void erase(Items *items, const IdArray *ids)
{
    Arena scratch = {0};
    IdArray gone = *ids;
    ARENA_DETACH(&scratch, gone);
    ids_sort(&gone);
    ARRAY_REMOVE_IF(Stroke, stroke, items->strokes, ids_hold(&gone, stroke->id));
    ARRAY_REMOVE_IF(Joint, joint, items->joints,
                    ids_hold(&gone, joint->id) || ids_hold(&gone, joint->a) ||
                        ids_hold(&gone, joint->b));
    ARRAY_REMOVE_IF(Lamp, lamp, items->lamps,
                    ids_hold(&gone, lamp->id) || ids_hold(&gone, lamp->on));
    ARRAY_REMOVE_IF(Sensor, sensor, items->sensors,
                    ids_hold(&gone, sensor->id) || ids_hold(&gone, sensor->on));
    ARRAY_REMOVE_IF(Zone, zone, items->zones, ids_hold(&gone, zone->id));
    ARRAY_REMOVE_IF(Jet, jet, items->jets, ids_hold(&gone, jet->id));
    arena_free(&scratch);
}

/* An id that is not there is above all that are, so appending keeps the order. */
#define PUT(arena, Type, into, from)                                                               \
    ARRAY_EACH (const Type, item, from) {                                                          \
        Type *old = ARRAY_FIND_ID(into, item->id);                                                 \
        if (old != NULL) {                                                                         \
            *old = *item;                                                                          \
        } else {                                                                                   \
            ARENA_PUSH(arena, into, *item);                                                        \
        }                                                                                          \
    }

/* `settings`, with the parts that no edit changes taken from `kept`. */
static Settings keeping(Settings settings, const Settings *kept)
{
    settings.dark = kept->dark;
    settings.lit = kept->lit;
    settings.puzzle.solution = kept->puzzle.solution;
    return settings;
}

void edit_apply(Arena *arena, Scene *scene, const Edit *edit)
{
    Items *items = &scene->items;
    if (edit->erase.count > 0) {
        erase(items, &edit->erase);
    }
    PUT(arena, Stroke, items->strokes, edit->put.strokes)
    PUT(arena, Joint, items->joints, edit->put.joints)
    PUT(arena, Lamp, items->lamps, edit->put.lamps)
    PUT(arena, Sensor, items->sensors, edit->put.sensors)
    PUT(arena, Zone, items->zones, edit->put.zones)
    PUT(arena, Jet, items->jets, edit->put.jets)
    if (edit->settings != NULL) {
        scene->settings = keeping(*edit->settings, &scene->settings);
    }
}

Edit edit_clone(Arena *arena, const Edit *edit)
{
    Edit copy = {edit->erase, items_clone(arena, &edit->put), NULL};
    ARENA_DETACH(arena, copy.erase);
    if (edit->settings != NULL) {
        const Settings bare = keeping(*edit->settings, &(Settings){0});
        const Settings settings = settings_clone(arena, &bare);
        copy.settings = ARENA_COPY(arena, &settings, 1);
    }
    return copy;
}
