#include "physics/collision/broadphase.h"

/* A fat box has this much room on all sides, px, and this share of the distance expected, so that
 * an impact seldom sends a collider out of it within the tick. */
static const double FAT_MARGIN = 6;
static const double FAT_SHARE = 0.25;

/* These bound the work on ink stacked in one place. */
enum { MOST_PAIRS = 200000, PAIR_BUDGET = 4000000 };

static void restart_tree(ColliderTree *tree)
{
    arena_reset(&tree->memory);
    tree->colliders = (ColliderList){0};
}

static void build_tree(ColliderTree *tree)
{
    Box *boxes = ARENA_TAKE(&tree->memory, Box, tree->colliders.count);
    for (size_t i = 0; i < tree->colliders.count; i++) {
        boxes[i] = tree->colliders.items[i]->fat_box;
    }
    tree->tree = box_tree_create(&tree->memory, boxes, tree->colliders.count);
    tree->current = true;
}

static void add_resting(ColliderTree *tree, StrokeCollider *collider)
{
    collider->fat_box = box_grow(collider_box(collider), LEANING);
    ARENA_PUSH(&tree->memory, tree->colliders, collider);
}

const ColliderTree *broadphase_resting(Broadphase *broadphase, ColliderList colliders)
{
    ColliderTree *tree = &broadphase->resting;
    if (!tree->current) {
        restart_tree(tree);
        ARRAY_EACH (StrokeCollider *const, collider, colliders) {
            if (!body_awake((*collider)->body)) {
                add_resting(tree, *collider);
            }
        }
        if (broadphase->walls.collider != NULL) {
            add_resting(tree, broadphase->walls.collider);
        }
        build_tree(tree);
    }
    return tree;
}

/* All that a collider may cover in that time, if nothing disturbs it. */
static Box sweep(const StrokeCollider *collider, Vec2 gravity, double seconds)
{
    const Body *body = collider->body;
    const Box box = collider_box(collider);
    const Vec2 fall = vec2_scale(vec2_add(gravity, body->push), seconds / 2);
    const Vec2 travel = vec2_scale(vec2_add(body_velocity(body), fall), seconds);
    return box_grow(box_join(box, (Box){vec2_add(box.min, travel), vec2_add(box.max, travel)}),
                    body_swing(body) * seconds);
}

static Box fat_box_of(const StrokeCollider *collider, Vec2 gravity, double seconds)
{
    const Box swept = sweep(collider, gravity, seconds);
    const double speed = vec2_length(body_velocity(collider->body)) + body_swing(collider->body);
    return box_grow(swept, FAT_MARGIN + FAT_SHARE * speed * seconds);
}

bool broadphase_may_collide(const Broadphase *broadphase, const StrokeCollider *a,
                            const StrokeCollider *b)
{
    return a->body != b->body && (a->group == 0 || a->group != b->group) &&
           !id_pairs_hold(&broadphase->hinged, collider_leader(a), collider_leader(b));
}

typedef struct {
    const Broadphase *broadphase;
    Pairs *pairs;
    const ColliderTree *other;
} PairSearch;

static bool add_pair(void *context, size_t moving, size_t other)
{
    const PairSearch *search = context;
    const Broadphase *broadphase = search->broadphase;
    StrokeCollider *a = broadphase->moving.colliders.items[moving];
    StrokeCollider *b = search->other->colliders.items[other];
    if (broadphase_may_collide(broadphase, a, b)) {
        ARRAY_PUSH(search->pairs->list, pair_of(a, b));
    }
    return search->pairs->list.count < MOST_PAIRS;
}

static void pair_moving_with(const Broadphase *broadphase, const ColliderTree *other, Pairs *pairs)
{
    size_t budget = PAIR_BUDGET;
    tree_overlap_find(&(TreeOverlap){&broadphase->moving.tree, &other->tree, UNMOVED, 0, &budget,
                                     add_pair, &(PairSearch){broadphase, pairs, other}});
}

void broadphase_move(Broadphase *broadphase, BodyList awake, Vec2 gravity, double seconds)
{
    ColliderTree *moving = &broadphase->moving;
    const double ahead = greater(seconds, LONGEST_SUBSTEP);
    restart_tree(moving);
    ARRAY_EACH (Body *const, body, awake) {
        for (StrokeCollider *collider = (*body)->colliders; collider != NULL;
             collider = collider->next) {
            collider->fat_box = fat_box_of(collider, gravity, ahead);
            ARENA_PUSH(&moving->memory, moving->colliders, collider);
        }
    }
    build_tree(moving);
}

void broadphase_find_pairs(const Broadphase *broadphase, Pairs *pairs)
{
    pairs_clear(pairs);
    /* The floor comes first, in case there is not room for all. */
    pair_moving_with(broadphase, &broadphase->resting, pairs);
    pair_moving_with(broadphase, &broadphase->moving, pairs);
}

bool broadphase_pairs_hold(const Broadphase *broadphase, Vec2 gravity)
{
    ARRAY_EACH (StrokeCollider *const, collider, broadphase->moving.colliders) {
        const Box next = sweep(*collider, gravity, LONGEST_SUBSTEP);
        if (!box_contains((*collider)->fat_box, next.min) ||
            !box_contains((*collider)->fat_box, next.max)) {
            return false;
        }
    }
    return true;
}

void broadphase_free(Broadphase *broadphase)
{
    arena_free(&broadphase->moving.memory);
    arena_free(&broadphase->resting.memory);
    id_pairs_free(&broadphase->hinged);
    walls_free(&broadphase->walls);
}
