/* Edits and their inverses, on seeded random scenes with items of every kind. */
#include "support/check.h"

#include "base/random.h"
#include "scene/edit.h"

static Id any_stroke(Random *random, const Items *items)
{
    const size_t index = random_below(random, items->strokes.count + 1);
    return index < items->strokes.count ? items->strokes.items[index].id : NO_ID;
}

static void put_item(Arena *arena, Random *random, Edit *edit, const Items *left, ItemKind kind,
                     Id id)
{
    void *item = items_push(arena, &edit->put, kind, ITEM_KINDS[kind].defaults);
    *(Id *)item = id;
    ANCHORS_EACH (anchor, kind) {
        anchor_point(anchor, item)->x = random_between(random, 0, 1000);
        if (anchor->stroke != 0) {
            *ITEM_MEMBER(Id, item, anchor->stroke) = any_stroke(random, left);
        }
    }
}

/* Erases some items, replaces some of the rest, and adds a few. */
static Edit random_edit(Arena *arena, Random *random, const Scene *scene, Id *next_id)
{
    Edit edit = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &scene->items, kind) {
            if (random_below(random, 12) == 0) {
                ARENA_PUSH(arena, edit.erase, item_id(item));
            }
        }
    }
    Scene left = scene_copy(arena, scene);
    edit_apply(arena, &left, &edit);
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &left.items, kind) {
            if (random_below(random, 6) == 0) {
                put_item(arena, random, &edit, &left.items, kind, item_id(item));
            }
        }
        for (size_t added = random_below(random, 4); added > 0; added--) {
            put_item(arena, random, &edit, &left.items, kind, (*next_id)++);
        }
    }
    if (random_below(random, 4) == 0) {
        left.settings.gravity.x = random_between(random, 0, 100);
        edit.settings = ARENA_COPY(arena, &left.settings, 1);
    }
    return edit;
}

static void assert_same(const Scene *first, const Scene *second)
{
    assert_near(first->settings.gravity.x, second->settings.gravity.x, 0);
    KINDS_EACH (kind) {
        const ItemList a = items_list(&first->items, kind);
        const ItemList b = items_list(&second->items, kind);
        assert_int_equal(a.count, b.count);
        assert_memory_equal(a.items, b.items, a.count * ITEM_KINDS[kind].size);
    }
}

static void assert_sound(const Items *items)
{
    KINDS_EACH (kind) {
        Id previous = NO_ID;
        ITEMS_EACH (const void, item, items, kind) {
            assert_true(item_id(item) > previous);
            previous = item_id(item);
            ANCHORS_EACH (anchor, kind) {
                const Id stroke = anchor_stroke(anchor, item);
                assert_true(stroke == NO_ID || items_find(items, ITEM_STROKE, stroke) != NULL);
            }
        }
    }
}

TEST(inverses_lead_back_through_every_earlier_scene)
{
    enum { STEPS = 30 };
    for (uint64_t seed = 0; seed < 100; seed++) {
        Arena arena = {0};
        Random random = {seed};
        Scene scene = scene_default();
        Scene before[STEPS];
        Edit inverses[STEPS];
        Id next_id = 1;
        for (size_t step = 0; step < STEPS; step++) {
            const Edit edit = random_edit(&arena, &random, &scene, &next_id);
            before[step] = scene;
            before[step].items = items_share(&arena, &scene.items);
            inverses[step] = edit_inverse(&arena, &scene, &edit);
            edit_apply(&arena, &scene, &edit);
            assert_sound(&scene.items);
        }
        assert_true(items_last_id(&scene.items) > STEPS);
        for (size_t step = STEPS; step-- > 0;) {
            edit_apply(&arena, &scene, &inverses[step]);
            assert_same(&scene, &before[step]);
        }
        arena_free(&arena);
    }
}

TEST(every_kind_has_a_whole_row)
{
    KINDS_EACH (kind) {
        const ItemKindInfo *info = &ITEM_KINDS[kind];
        assert_true(info->key != NULL && info->limit > 0 && info->defaults != NULL &&
                    info->check != NULL);
        assert_int_equal(info->list, kind * sizeof(ItemList));
        assert_true(kind == ITEM_STROKE || info->anchor_count > 0);
    }
    for (size_t kind = 0; kind < JOINT_KIND_COUNT; kind++) {
        assert_non_null(JOINT_KINDS[kind].name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inverses_lead_back_through_every_earlier_scene),
        cmocka_unit_test(every_kind_has_a_whole_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
