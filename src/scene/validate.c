#include "scene/validate.h"

#include <string.h>

#include "scene/limits.h"
#include "scene/ranges.h"

/* Items being put into others. A whole scene is put into nothing, a solution into its scene. */
typedef struct {
    const Items *old;
    const Items *put;
    Id last_id; /* a new item's id must be above this */
    Arena *scratch;
    Error *error;
} Check;

/* Turns "width: cause" into "strokes[3].width: cause". */
static bool fail_in(const Check *check, const char *kind, size_t index)
{
    const Error cause = *check->error;
    return FAIL(check->error, "%s[%zu].%s", kind, index, cause.message);
}

static bool check_id(const Check *check, Id id, Id previous, bool replaces)
{
    return (id > previous && id < UINT32_MAX && (replaces || id > check->last_id)) ||
           FAIL(check->error, "id: %u is neither new nor in order", (unsigned)id);
}

static bool check_reference(const Check *check, const char *key, Id id, bool needs_body)
{
    const Stroke *stroke = ARRAY_FIND_ID(check->put->strokes, id);
    stroke = stroke != NULL ? stroke : ARRAY_FIND_ID(check->old->strokes, id);
    if (stroke == NULL) {
        return id == NO_ID || FAIL(check->error, "%s: there is no stroke %u", key, (unsigned)id);
    }
    return !(needs_body && stroke->decor) ||
           FAIL(check->error, "%s: that stroke is decor, which has no body to join", key);
}

static bool check_stroke(const Check *check, const Stroke *stroke)
{
    return ranges_of_stroke(stroke, check->error);
}

static bool check_joint(const Check *check, const Joint *joint)
{
    if (joint->a == NO_ID) {
        return FAIL(check->error, "a: a joint needs a stroke");
    }
    if (joint->a == joint->b) {
        return FAIL(check->error, "b: is the same stroke as a");
    }
    return ranges_of_joint(joint, check->error) && check_reference(check, "a", joint->a, true) &&
           check_reference(check, "b", joint->b, true);
}

static bool check_lamp(const Check *check, const Lamp *lamp)
{
    return ranges_of_lamp(lamp, check->error) && check_reference(check, "on", lamp->on, false);
}

static bool check_sensor(const Check *check, const Sensor *sensor)
{
    return ranges_of_sensor(sensor, check->error) &&
           check_reference(check, "on", sensor->on, false);
}

static bool check_zone(const Check *check, const Zone *zone)
{
    return ranges_of_zone(zone, check->error);
}

static bool check_jet(const Check *check, const Jet *jet)
{
    return ranges_of_jet(jet, check->error);
}

/* Returns false from the function around it at the first fault among one kind of item. */
#define CHECK_ALL(check, array, key, limit, check_item, added)                                     \
    do {                                                                                           \
        size_t total = (check)->old->array.count;                                                  \
        for (size_t i = 0; i < (check)->put->array.count; i++) {                                   \
            const Id id = (check)->put->array.items[i].id;                                         \
            const Id previous = i > 0 ? (check)->put->array.items[i - 1].id : NO_ID;               \
            const bool replaces = ARRAY_FIND_ID((check)->old->array, id) != NULL;                  \
            if (!replaces && ++total > (limit)) {                                                  \
                return FAIL((check)->error, "%s: past the limit of %d " #array, key, limit);       \
            }                                                                                      \
            if (!check_id(check, id, previous, replaces) ||                                        \
                !check_item(check, &(check)->put->array.items[i])) {                               \
                return fail_in(check, key, i);                                                     \
            }                                                                                      \
            ARENA_PUSH((check)->scratch, added, id);                                               \
        }                                                                                          \
    } while (0)

static bool check_items(const Check *check)
{
    IdArray ids = {0};
    CHECK_ALL(check, strokes, "strokes", LIMIT_STROKES, check_stroke, ids);
    CHECK_ALL(check, joints, "joints", LIMIT_JOINTS, check_joint, ids);
    CHECK_ALL(check, lamps, "lamps", LIMIT_LAMPS, check_lamp, ids);
    CHECK_ALL(check, sensors, "sensors", LIMIT_SENSORS, check_sensor, ids);
    CHECK_ALL(check, zones, "puzzle.no_draw", LIMIT_ZONES, check_zone, ids);
    CHECK_ALL(check, jets, "jets", LIMIT_JETS, check_jet, ids);
    ids_sort(&ids);
    for (size_t i = 1; i < ids.count; i++) {
        if (ids.items[i] == ids.items[i - 1]) {
            return FAIL(check->error, "id: two items have the number %u", (unsigned)ids.items[i]);
        }
    }
    return true;
}

static size_t count_points(const Items *items)
{
    size_t count = 0;
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        count += stroke->point_count;
    }
    return count;
}

static bool check_points(const Check *check)
{
    const size_t count = count_points(check->old) + count_points(check->put);
    return count <= LIMIT_POINTS ||
           FAIL(check->error, "strokes: %zu points in all is past the limit of %d", count,
                LIMIT_POINTS);
}

typedef struct {
    const char *name;
    const char *kind;
    size_t index;
    Id id;
} Named;

typedef ARRAY(Named) NamedArray;

#define GATHER_NAMES(arena, names, from, array)                                                    \
    for (size_t i = 0; i < (from)->array.count; i++) {                                             \
        if ((from)->array.items[i].name != NULL) {                                                 \
            ARENA_PUSH(                                                                            \
                arena, names,                                                                      \
                (Named){(from)->array.items[i].name, #array, i, (from)->array.items[i].id});       \
        }                                                                                          \
    }

static NamedArray gather_names(Arena *arena, const Items *items)
{
    NamedArray names = {0};
    GATHER_NAMES(arena, names, items, strokes)
    GATHER_NAMES(arena, names, items, joints)
    GATHER_NAMES(arena, names, items, lamps)
    GATHER_NAMES(arena, names, items, sensors)
    return names;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const Named *)first)->name, ((const Named *)second)->name);
}

static int compare_names_then_ids(const void *first, const void *second)
{
    const int order = compare_names(first, second);
    return order != 0 ? order
                      : compare_ids(&((const Named *)first)->id, &((const Named *)second)->id);
}

static bool fail_repeated(const Check *check, const Named *first, const Named *again)
{
    return FAIL(check->error, "%s[%zu].id: \"%.200s\" is repeated: it already names %s[%zu]",
                again->kind, again->index, again->name, first->kind, first->index);
}

static bool check_names(const Check *check)
{
    const NamedArray names = gather_names(check->scratch, check->put);
    if (names.count == 0) {
        return true;
    }
    qsort(names.items, names.count, sizeof(Named), compare_names_then_ids);
    for (size_t i = 1; i < names.count; i++) {
        if (compare_names(&names.items[i - 1], &names.items[i]) == 0) {
            return fail_repeated(check, &names.items[i - 1], &names.items[i]);
        }
    }
    const NamedArray taken = gather_names(check->scratch, check->old);
    ARRAY_EACH (const Named, old, taken) {
        const Named *again = bsearch(old, names.items, names.count, sizeof(Named), compare_names);
        if (again != NULL && again->id != old->id) {
            return fail_repeated(check, old, again);
        }
    }
    return true;
}

static bool check_put(const Items *old, const Items *put, Id last_id, Error *error)
{
    Arena scratch = {0};
    const Check check = {old, put, last_id, &scratch, error};
    const bool valid = check_points(&check) && check_items(&check) && check_names(&check);
    arena_free(&scratch);
    return valid;
}

bool validate_scene(const Scene *scene, Error *error)
{
    if (!ranges_of_settings(&scene->settings, error) || !ranges_of_fog(&scene->seen, error) ||
        !check_put(&(Items){0}, &scene->items, NO_ID, error)) {
        return false;
    }
    if (!check_put(&scene->items, &scene->settings.puzzle.solution, NO_ID, error)) {
        const Error cause = *error;
        return FAIL(error, "puzzle.solution.%s", cause.message);
    }
    return true;
}

bool validate_edit(const Scene *scene, const Edit *edit, Error *error)
{
    if (edit->settings != NULL && !ranges_of_settings(edit->settings, error)) {
        return false;
    }
    ARRAY_EACH (const Id, id, edit->erase) {
        if (!items_hold(&scene->items, *id)) {
            return FAIL(error, "erase: there is no item %u", (unsigned)*id);
        }
    }
    Arena scratch = {0};
    Scene left = *scene;
    if (edit->erase.count > 0) {
        left.items = items_share(&scratch, &scene->items);
        edit_apply(&scratch, &left, &(Edit){.erase = edit->erase});
    }
    const bool valid = check_put(&left.items, &edit->put, items_last_id(&scene->items), error);
    arena_free(&scratch);
    return valid;
}

bool validate_input(const Input *input, Error *error)
{
    if (input->kind == INPUT_EDIT && input->edit == NULL) {
        return FAIL(error, "edit: is missing");
    }
    return ranges_of_input(input, error);
}
