#include "scene/validate.h"

#include <string.h>

#include "scene/limits.h"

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

static bool check_item(const Check *check, ItemKind kind, const void *item)
{
    bool valid = ITEM_KINDS[kind].check(item, check->error);
    ANCHORS_EACH (anchor, kind) {
        valid = valid && check_reference(check, anchor->key, anchor_stroke(anchor, item),
                                         ITEM_KINDS[kind].needs_bodies);
    }
    return valid;
}

static bool check_kind(const Check *check, ItemKind kind, IdArray *ids)
{
    const ItemKindInfo *info = &ITEM_KINDS[kind];
    const char *place = info->place != NULL ? info->place : info->key;
    size_t total = items_list(check->old, kind).count;
    size_t index = 0;
    Id previous = NO_ID;
    ITEMS_EACH (const void, item, check->put, kind) {
        const Id id = item_id(item);
        const bool replaces = items_find(check->old, kind, id) != NULL;
        if (!replaces && ++total > info->limit) {
            return FAIL(check->error, "%s: past the limit of %zu %s", place, info->limit,
                        info->key);
        }
        if (!check_id(check, id, previous, replaces) || !check_item(check, kind, item)) {
            return fail_in(check, place, index);
        }
        ARENA_PUSH(check->scratch, *ids, id);
        previous = id;
        index++;
    }
    return true;
}

static bool check_items(const Check *check)
{
    IdArray ids = {0};
    KINDS_EACH (kind) {
        if (!check_kind(check, kind, &ids)) {
            return false;
        }
    }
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
    size_t count = count_points(check->old) + count_points(check->put);
    ARRAY_EACH (const Stroke, stroke, check->put->strokes) {
        const Stroke *replaced = ARRAY_FIND_ID(check->old->strokes, stroke->id);
        count -= replaced != NULL ? replaced->point_count : 0;
    }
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

static NamedArray gather_names(Arena *arena, const Items *items)
{
    NamedArray names = {0};
    KINDS_EACH (kind) {
        size_t index = 0;
        ITEMS_EACH (const void, item, items, kind) {
            const Named named = {item_name(kind, item), ITEM_KINDS[kind].key, index++,
                                 item_id(item)};
            if (named.name != NULL) {
                ARENA_PUSH(arena, names, named);
            }
        }
    }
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

/* What no fallen stroke holds would have nothing to come back with. */
static bool check_fallen_are_held(const Items *fallen, Error *error)
{
    KINDS_EACH (kind) {
        const ItemList list = items_list(fallen, kind);
        for (size_t i = 0; i < list.count; i++) {
            bool held = kind == ITEM_STROKE;
            ANCHORS_EACH (anchor, kind) {
                const Id stroke = anchor_stroke(anchor, item_at(kind, list, i));
                held = held || ARRAY_FIND_ID(fallen->strokes, stroke) != NULL;
            }
            if (!held) {
                return FAIL(error, "%s[%zu]: no fallen stroke holds it, so it has not fallen",
                            ITEM_KINDS[kind].key, i);
            }
        }
    }
    return true;
}

static bool fail_under(const char *key, Error *error)
{
    const Error cause = *error;
    return FAIL(error, "%s.%s", key, cause.message);
}

bool validate_scene(const Scene *scene, Error *error)
{
    if (!validate_settings(&scene->settings, error) || !validate_fog(&scene->seen, error) ||
        !scene_water_check("water", &scene->water, error) ||
        !scene_water_check("water.home", &scene->home_water, error) ||
        !check_put(&(Items){0}, &scene->items, NO_ID, error)) {
        return false;
    }
    if (!check_put(&scene->items, &scene->fallen, NO_ID, error) ||
        !check_fallen_are_held(&scene->fallen, error)) {
        return fail_under("fallen", error);
    }
    Arena scratch = {0};
    const Items all =
        scene->fallen.strokes.count > 0 ? scene_all_items(&scratch, scene) : scene->items;
    const Puzzle *puzzle = &scene->settings.puzzle;
    bool valid =
        check_put(&all, &puzzle->solution, NO_ID, error) || fail_under("puzzle.solution", error);
    for (size_t i = 0; valid && i < CHALLENGE_COUNT; i++) {
        valid = items_count(&puzzle->proofs[i]) == 0 ||
                check_put(&all, &puzzle->proofs[i], NO_ID, error) ||
                fail_under(arena_format(&scratch, "puzzle.proofs.%s", CHALLENGE_WORDS[i]), error);
    }
    arena_free(&scratch);
    return valid;
}

bool validate_edit(const Scene *scene, const Edit *edit, Error *error)
{
    if (edit->settings != NULL && !validate_settings(edit->settings, error)) {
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
