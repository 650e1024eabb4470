#include "physics/collision/contact_query.h"

/* These bound the work on ink stacked in one place. */
enum { SEARCH_BUDGET = 4000000, MOST_CONTACTS = 100000 };

/* A search of two colliders for quads that lean on each other. */
typedef struct {
    const StrokeCollider *a, *b;
    Transform b_in_a;
    bool leaning;
    Arena *arena;
    ContactArray *contacts; /* NULL if the first will do */
} LeanSearch;

static bool note_if_leaning(void *context, size_t quad_a, size_t quad_b)
{
    LeanSearch *search = context;
    const Gap gap = collider_gap(search->a, quad_a, search->b, quad_b, search->b_in_a);
    if (gap.width >= LEANING + search->a->bulge + search->b->bulge) {
        return true;
    }
    search->leaning = true;
    if (search->contacts == NULL) {
        return false;
    }
    ARENA_PUSH(search->arena, *search->contacts,
               collider_contact(search->a, quad_a, search->b, gap));
    return search->contacts->count < MOST_CONTACTS;
}

static bool search_leaning(LeanSearch search, size_t *budget)
{
    search.b_in_a = transform_within(search.a->place, search.b->place);
    tree_overlap_find(&(TreeOverlap){&search.a->tree, &search.b->tree, search.b_in_a,
                                     LEANING + search.a->bulge + search.b->bulge, budget,
                                     note_if_leaning, &search});
    return search.leaning;
}

bool colliders_lean(const StrokeCollider *a, const StrokeCollider *b, size_t *budget)
{
    return search_leaning((LeanSearch){.a = a, .b = b}, budget);
}

typedef struct {
    const Broadphase *broadphase;
    ColliderList colliders;
    Arena *arena;
    ContactArray contacts;
    size_t budget;
} ContactSearch;

static bool add_contacts(void *context, size_t first, size_t second)
{
    ContactSearch *search = context;
    const Pair pair = pair_of(search->colliders.items[first], search->colliders.items[second]);
    if (broadphase_may_collide(search->broadphase, pair.a, pair.b)) {
        search_leaning(
            (LeanSearch){pair.a, pair.b, .arena = search->arena, .contacts = &search->contacts},
            &search->budget);
    }
    return search->contacts.count < MOST_CONTACTS;
}

ContactArray colliders_contacts(const Broadphase *broadphase, ColliderList colliders, Arena *arena)
{
    Box *boxes = ARENA_TAKE(arena, Box, colliders.count);
    for (size_t i = 0; i < colliders.count; i++) {
        boxes[i] = collider_box(colliders.items[i]);
    }
    const BoxTree tree = box_tree_create(arena, boxes, colliders.count);
    ContactSearch search = {broadphase, colliders, arena, .budget = SEARCH_BUDGET};
    tree_overlap_find(
        &(TreeOverlap){&tree, &tree, UNMOVED, LEANING, &search.budget, add_contacts, &search});
    return search.contacts;
}
