#include "world/placement/copies.h"

#include <string.h>

#include "scene/rules.h"
#include "world/excerpt.h"
#include "world/placement/plan.h"

/* Resting ink sinks in by less than this, in px, and so may a copy of it. */
static const double RESTING_DEPTH = 0.6;

/* A clear place is looked for on rings, each this much wider than the last. */
static const double FIRST_RING = 1;
static const double RING_GROWTH = 1.25;

/* Degrees: upwards first, where there is most often room. */
static const double BEARINGS[] = {-90, -60, -120, -30, -150, 0, 180, 30, 150, 60, 120, 90};

typedef struct {
    const Plan *plan;
    const StrokeArray *strokes;
    InkShape **shapes; /* one for each of those */
    BoxTree standing;  /* of the frame's strokes */
} Search;

static bool is_clear(const Search *search, Vec2 shift)
{
    const Transform place = pose_transform((Pose){.offset = shift});
    for (size_t i = 0; i < search->strokes->count; i++) {
        const Stroke *stroke = &search->strokes->items[i];
        const PosedShape ink = {search->shapes[i], place};
        for (BoxSearch near = box_search(&search->standing, box_placed(ink.shape->bounds, place));
             box_search_next(&near);) {
            const FrameStroke *other = &search->plan->frame->strokes.items[near.item];
            const bool blocks =
                strokes_collide(stroke, other->stroke) ||
                (plan_protects(search->plan, other->stroke->drawn) && !other->stroke->decor);
            if (blocks && ink_overlaps(ink, frame_stroke_shape(other), RESTING_DEPTH)) {
                return false;
            }
        }
    }
    return true;
}

static bool search_rings(const Search *search, Vec2 middle, Vec2 *shift)
{
    const Box scene = settings_bounds(search->plan->frame->settings);
    double radius = FIRST_RING;
    while (radius < vec2_length(scene.max)) {
        for (size_t i = 0; i < COUNT_OF(BEARINGS); i++) {
            const Vec2 tried = vec2_along(*shift, vec2_from_degrees(BEARINGS[i]), radius);
            if (box_contains(scene, vec2_add(middle, tried)) && is_clear(search, tried)) {
                *shift = tried;
                return true;
            }
        }
        radius *= RING_GROWTH;
    }
    return false;
}

static bool find_room(const Plan *plan, const Items *items, Vec2 *shift)
{
    const FrameStrokeArray standing = plan->frame->strokes;
    Box *boxes = ARENA_TAKE(plan->arena, Box, standing.count);
    for (size_t i = 0; i < standing.count; i++) {
        boxes[i] = box_placed(standing.items[i].shape->bounds, standing.items[i].transform);
    }
    const Search search = {plan, &items->strokes,
                           ARENA_TAKE(plan->arena, InkShape *, items->strokes.count),
                           box_tree_create(plan->arena, boxes, standing.count)};
    for (size_t i = 0; i < items->strokes.count; i++) {
        const Stroke *stroke = &items->strokes.items[i];
        search.shapes[i] = ink_shape_create_line(stroke->points, stroke->point_count, stroke->width,
                                                 stroke->filled);
    }
    const bool found = is_clear(&search, *shift) ||
                       search_rings(&search, box_center(excerpt_bounds(items)), shift);
    for (size_t i = 0; i < items->strokes.count; i++) {
        ink_shape_destroy(search.shapes[i]);
    }
    return found;
}

/* A copied ragdoll passes through itself, and not through the first. A lone member stays in its
 * group: it is one more link for the same machine. */
static void regroup(const Plan *plan, StrokeArray *strokes)
{
    IdArray groups = {0};
    ARRAY_EACH (const Stroke, stroke, *strokes) {
        ARENA_PUSH(plan->arena, groups, stroke->group);
    }
    ids_sort(&groups);
    IdArray shared = {0};
    for (size_t i = 1; i < groups.count; i++) {
        const Id group = groups.items[i];
        if (group != 0 && group == groups.items[i - 1] && !ids_hold(&shared, group)) {
            ARENA_PUSH(plan->arena, shared, group);
        }
    }
    const uint32_t first = strokes_next_group(&plan->document->items.strokes);
    ARRAY_EACH (Stroke, stroke, *strokes) {
        const Id *found = ARRAY_FIND_ID(shared, stroke->group);
        stroke->group = found != NULL ? first + (uint32_t)(found - shared.items) : stroke->group;
    }
}

static int compare_text(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void drop_taken_names(const Plan *plan, Items *items)
{
    ARRAY(const char *) taken = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &plan->document->items, kind) {
            if (item_name(kind, item) != NULL) {
                ARENA_PUSH(plan->arena, taken, item_name(kind, item));
            }
        }
    }
    if (taken.count == 0) {
        return;
    }
    qsort(taken.items, taken.count, sizeof *taken.items, compare_text);
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            const char *name = item_name(kind, item);
            if (name != NULL &&
                bsearch(&name, taken.items, taken.count, sizeof name, compare_text) != NULL) {
                *ITEM_MEMBER(const char *, item, ITEM_KINDS[kind].name) = NULL;
            }
        }
    }
}

/* The items' points must be their own. */
static void shift_items(Items *items, Vec2 shift)
{
    KINDS_EACH (kind) {
        const ItemKindInfo *info = &ITEM_KINDS[kind];
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                *anchor_point(anchor, item) = vec2_add(*anchor_point(anchor, item), shift);
            }
            const size_t count = info->points ? *ITEM_MEMBER(size_t, item, info->point_count) : 0;
            for (size_t i = 0; i < count; i++) {
                Vec2 *point = *ITEM_MEMBER(Vec2 *, item, info->points) + i;
                *point = vec2_add(*point, shift);
            }
            if (info->drawn != 0) {
                *ITEM_MEMBER(bool, item, info->drawn) = false;
            }
        }
    }
}

Placement placement_of_copy(Arena *arena, World *world, const Items *items, Vec2 shift)
{
    Plan plan = plan_begin(arena, world);
    const Settings *settings = plan.frame->settings;
    Items copy = items_clone(arena, items);
    regroup(&plan, &copy.strokes);
    if (!find_room(&plan, &copy, &shift)) {
        return plan_end(&plan);
    }
    shift_items(&copy, shift);
    drop_taken_names(&plan, &copy);
    items_renumber(&copy, plan.next_id, NULL);
    ARRAY_EACH (Stroke, stroke, copy.strokes) {
        stroke->home = (Pose){0};
        stroke->asleep = stroke->has_home_motion = false;
        stroke->home_motion = (HomeMotion){0};
        if (puzzle_rules_apply(settings)) {
            stroke->mass = settings->pen_density * rules_stroke_cost(stroke);
        }
    }
    plan.placement.edit.put = copy;
    return plan_end(&plan);
}
