#include "physics/nearby.h"

/* A range has this much room on all sides, px, and this share of the distance expected, so that a
 * knock seldom sends a part out of it within the tick. */
static const double RANGE_ROOM = 6;
static const double RANGE_SPARE = 0.25;

/* These bound the work on ink stacked in one place. */
enum { MOST_PAIRS = 200000, PAIR_BUDGET = 4000000, MOST_CONTACTS = 100000 };

static void restart_tree(PartTree *tree)
{
    arena_reset(&tree->memory);
    tree->parts = (PartList){0};
}

static void build_tree(PartTree *tree)
{
    Box *boxes = ARENA_TAKE(&tree->memory, Box, tree->parts.count);
    for (size_t i = 0; i < tree->parts.count; i++) {
        boxes[i] = tree->parts.items[i]->range;
    }
    tree->tree = box_tree_create(&tree->memory, boxes, tree->parts.count);
    tree->current = true;
}

const PartTree *nearby_resting(Physics *physics)
{
    PartTree *tree = &physics->resting;
    if (!tree->current) {
        restart_tree(tree);
        ARRAY_EACH (Part *const, part, physics->parts) {
            if (!body_awake((*part)->body)) {
                (*part)->range = box_grow(part_box(*part), LEANING);
                ARENA_PUSH(&tree->memory, tree->parts, *part);
            }
        }
        build_tree(tree);
    }
    return tree;
}

/* All that a part may cover in that time, if nothing disturbs it. */
static Box sweep(const Part *part, Vec2 gravity, double seconds)
{
    const Body *body = part->body;
    const Box box = part_box(part);
    const Vec2 fall = vec2_scale(vec2_add(gravity, body->push), seconds / 2);
    const Vec2 travel = vec2_scale(vec2_add(body_velocity(body), fall), seconds);
    return box_grow(box_join(box, (Box){vec2_add(box.min, travel), vec2_add(box.max, travel)}),
                    body_swing(body) * seconds);
}

static Box range_of(const Part *part, Vec2 gravity, double seconds)
{
    const Box swept = sweep(part, gravity, seconds);
    const double speed = vec2_length(body_velocity(part->body)) + body_swing(part->body);
    return box_grow(swept, RANGE_ROOM + RANGE_SPARE * speed * seconds);
}

/* Whether the two are of different bodies, not hinged together, and not both immovable. */
static bool may_collide(const Physics *physics, const Part *a, const Part *b)
{
    return a->body != b->body && !id_pairs_hold(&physics->hinged, part_leader(a), part_leader(b));
}

typedef struct {
    Physics *physics;
    const PartTree *other;
} PairSearch;

static bool add_pair(void *context, size_t moving, size_t other)
{
    const PairSearch *search = context;
    Physics *physics = search->physics;
    Part *a = physics->moving.parts.items[moving];
    Part *b = search->other->parts.items[other];
    if (may_collide(physics, a, b)) {
        ARRAY_PUSH(physics->pairs.list, pair_of(a, b));
    }
    return physics->pairs.list.count < MOST_PAIRS;
}

static void pair_moving_with(Physics *physics, const PartTree *other)
{
    size_t budget = PAIR_BUDGET;
    overlaps_find(&(OverlapSearch){&physics->moving.tree, &other->tree, UNMOVED, 0, &budget,
                                   add_pair, &(PairSearch){physics, other}});
}

static void build_moving_tree(Physics *physics, double seconds)
{
    PartTree *moving = &physics->moving;
    const double ahead = greater(seconds, LONGEST_STEP);
    restart_tree(moving);
    ARRAY_EACH (Body *const, body, physics->awake) {
        for (Part *part = (*body)->parts; part != NULL; part = part->next) {
            part->range = range_of(part, physics->gravity, ahead);
            ARENA_PUSH(&moving->memory, moving->parts, part);
        }
    }
    build_tree(moving);
}

void nearby_renew_trees(Physics *physics)
{
    nearby_resting(physics);
    build_moving_tree(physics, 0);
    ARRAY_EACH (Part *const, part, physics->moving.parts) {
        (*part)->place_before = (*part)->place;
    }
}

void nearby_find_pairs(Physics *physics, double seconds)
{
    build_moving_tree(physics, seconds);
    pairs_clear(&physics->pairs);
    /* The floor comes first, in case there is not room for all. */
    pair_moving_with(physics, nearby_resting(physics));
    pair_moving_with(physics, &physics->moving);
}

bool nearby_pairs_hold(const Physics *physics)
{
    ARRAY_EACH (Part *const, part, physics->moving.parts) {
        const Box next = sweep(*part, physics->gravity, LONGEST_STEP);
        if (!box_contains((*part)->range, next.min) || !box_contains((*part)->range, next.max)) {
            return false;
        }
    }
    return true;
}

/* A search of two parts for quads that lean on each other. */
typedef struct {
    const Part *a, *b;
    Transform b_in_a;
    bool leaning;
    Arena *arena;
    ContactArray *contacts; /* NULL if the first will do */
} LeanSearch;

static bool note_if_leaning(void *context, size_t quad_a, size_t quad_b)
{
    LeanSearch *search = context;
    const Gap gap = part_gap(search->a, quad_a, search->b, quad_b, search->b_in_a);
    if (gap.width >= LEANING) {
        return true;
    }
    search->leaning = true;
    if (search->contacts == NULL) {
        return false;
    }
    ARENA_PUSH(search->arena, *search->contacts, part_contact(search->a, quad_a, search->b, gap));
    return search->contacts->count < MOST_CONTACTS;
}

static bool search_leaning(LeanSearch search, size_t *budget)
{
    search.b_in_a = transform_within(search.a->place, search.b->place);
    overlaps_find(&(OverlapSearch){&search.a->tree, &search.b->tree, search.b_in_a, LEANING, budget,
                                   note_if_leaning, &search});
    return search.leaning;
}

bool nearby_leaning(const Part *a, const Part *b, size_t *budget)
{
    return search_leaning((LeanSearch){.a = a, .b = b}, budget);
}

typedef struct {
    const Physics *physics;
    Arena *arena;
    ContactArray contacts;
    size_t budget;
} ContactSearch;

static bool add_contacts(void *context, size_t first, size_t second)
{
    ContactSearch *search = context;
    const Pair pair =
        pair_of(search->physics->parts.items[first], search->physics->parts.items[second]);
    if (may_collide(search->physics, pair.a, pair.b)) {
        search_leaning(
            (LeanSearch){pair.a, pair.b, .arena = search->arena, .contacts = &search->contacts},
            &search->budget);
    }
    return search->contacts.count < MOST_CONTACTS;
}

ContactArray physics_contacts(const Physics *physics, Arena *arena)
{
    Box *boxes = ARENA_TAKE(arena, Box, physics->parts.count);
    for (size_t i = 0; i < physics->parts.count; i++) {
        boxes[i] = part_box(physics->parts.items[i]);
    }
    const BoxTree tree = box_tree_create(arena, boxes, physics->parts.count);
    ContactSearch search = {physics, arena, .budget = PAIR_BUDGET};
    overlaps_find(
        &(OverlapSearch){&tree, &tree, UNMOVED, LEANING, &search.budget, add_contacts, &search});
    return search.contacts;
}

void nearby_free(Physics *physics)
{
    arena_free(&physics->moving.memory);
    arena_free(&physics->resting.memory);
    pairs_free(&physics->pairs);
}
