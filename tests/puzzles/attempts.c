#include "puzzles/attempts.h"

#include "app/solution.h"
#include "scene/rules.h"
#include "world/placement/placement.h"

/* How far from ink a tool may be used, in px. */
static const double REACH = 6;

static bool is_stroke_of(const Items *items, Id id)
{
    return id == NO_ID || ARRAY_FIND_ID(items->strokes, id) != NULL;
}

bool attempt_with_solution(const Scene *puzzle, const Scene *donor, double shake, Random *random)
{
    Arena arena = {0};
    Scene scene = scene_clone(&arena, puzzle);
    Items added = items_clone(&arena, &donor->settings.puzzle.solution);
    if (donor != puzzle) {
        /* What was joined to the donor's own pieces is joined to the background here. */
        ARRAY_EACH (Joint, joint, added.joints) {
            const Id a = is_stroke_of(&added, joint->a) ? joint->a : NO_ID;
            const Id b = is_stroke_of(&added, joint->b) ? joint->b : NO_ID;
            joint->a = a != NO_ID ? a : b;
            joint->b = a != NO_ID ? b : NO_ID;
        }
        ARRAY_REMOVE_IF(Joint, joint, added.joints, joint->a == NO_ID);
        ARRAY_REMOVE_IF(Lamp, lamp, added.lamps, !is_stroke_of(&added, lamp->on));
    }
    ARRAY_EACH (Stroke, stroke, added.strokes) {
        const Vec2 shift = {random_between(random, -shake, shake),
                            random_between(random, -shake, shake)};
        Vec2 *points = ARENA_TAKE(&arena, Vec2, stroke->point_count);
        for (size_t i = 0; i < stroke->point_count; i++) {
            points[i] = vec2_add(stroke->points[i], shift);
        }
        stroke->points = points;
    }
    items_renumber(&added, items_last_id(&scene.items) + 1, NULL);
    edit_apply(&arena, &scene, &(Edit){.put = added});
    scene.settings.puzzle.solution = (Items){0};
    World *world = world_create(&scene);
    arena_free(&arena);
    return solution_run(world);
}

static bool commit(World *world, Placement placement)
{
    Error error;
    return items_last_id(&placement.edit.put) != NO_ID &&
           world_edit(world, &placement.edit, &error);
}

static bool has_drawn_pin_near(World *world, Vec2 at)
{
    ARRAY_EACH (const Joint, joint, world_frame(world)->items.joints) {
        if (joint->kind == JOINT_PIN && joint->drawn &&
            vec2_distance(joint->anchor_a, at) < 2 * REACH) {
            return true;
        }
    }
    return false;
}

/* Welds, and hinges to a pin that is already there, come with the ink. */
static bool join_by_hand(Arena *arena, World *world, const Joint *joint)
{
    if (joint->kind == JOINT_ROPE) {
        const Vec2 ends[] = {joint->anchor_a, joint->anchor_b};
        return commit(world,
                      joint->path_count > 1
                          ? placement_of_rope(arena, world, joint->path, joint->path_count, REACH)
                          : placement_of_rope(arena, world, ends, 2, REACH));
    }
    if (joint->kind == JOINT_WELD || has_drawn_pin_near(world, joint->anchor_a)) {
        return true;
    }
    const Placement placement = placement_of_pin(arena, world, joint->anchor_a, REACH);
    ARRAY_EACH (Joint, pin, placement.edit.put.joints) {
        pin->motorized = joint->motorized;
        pin->motor = joint->motor;
    }
    return commit(world, placement);
}

bool attempt_by_hand(const Scene *puzzle)
{
    Arena arena = {0};
    World *world = world_create(puzzle);
    const Items *solution = &puzzle->settings.puzzle.solution;
    bool placed = true;
    ARRAY_EACH (const Stroke, stroke, solution->strokes) {
        placed = placed && commit(world, placement_of_stroke(&arena, world, stroke));
    }
    ARRAY_EACH (const Joint, joint, solution->joints) {
        placed = placed && join_by_hand(&arena, world, joint);
    }
    ARRAY_EACH (const Lamp, original, solution->lamps) {
        Lamp lamp = *original;
        lamp.id = lamp.on = NO_ID;
        placed = placed && commit(world, placement_of_lamp(&arena, world, &lamp, REACH));
    }
    arena_free(&arena);
    return solution_run(world) && placed;
}

static Stroke any_pen(const Settings *settings, Random *random)
{
    static const unsigned pens[] = {OFFER_PEN, OFFER_FIXED, OFFER_FILL, OFFER_MIRROR, OFFER_GLASS};
    unsigned pen = OFFER_PEN;
    for (size_t i = 0, offered = 0; i < COUNT_OF(pens); i++) {
        pen = settings_offer(settings, pens[i]) && random_below(random, ++offered) == 0 ? pens[i]
                                                                                        : pen;
    }
    Stroke stroke = stroke_default();
    stroke.friction = settings->pen_friction;
    stroke.bounce = settings->pen_bounce;
    stroke.fixed = pen == OFFER_FIXED;
    stroke.filled = pen == OFFER_FILL;
    stroke.material = pen == OFFER_MIRROR ? MATERIAL_MIRROR
                                          : (pen == OFFER_GLASS ? MATERIAL_GLASS : MATERIAL_INK);
    return stroke;
}

bool attempt_scribble(const Scene *puzzle, Random *random)
{
    enum { SEGMENTS = 12, TRIES = 200 };
    Arena arena = {0};
    World *world = world_create(puzzle);
    const Vec2 size = puzzle->settings.size;
    /* A scribble that lands wholly in a no-draw zone is no attempt, so it is drawn again. */
    bool placed = false;
    for (int try = 0; try < TRIES && !placed; try++) {
        Vec2 points[SEGMENTS + 1] = {
            {random_between(random, 0, size.x), random_between(random, 0, size.y)}};
        const double step =
            lesser(rules_ink_left(puzzle), 600) * random_between(random, 0.5, 1) / SEGMENTS;
        double heading = random_between(random, 0, 360);
        for (size_t i = 1; i <= SEGMENTS; i++) {
            heading += random_between(random, -45, 45);
            points[i] = vec2_along(points[i - 1], vec2_from_degrees(heading), step);
        }
        Stroke stroke = any_pen(&puzzle->settings, random);
        stroke.points = points;
        stroke.point_count = COUNT_OF(points);
        placed = commit(world, placement_of_stroke(&arena, world, &stroke));
    }
    arena_free(&arena);
    return solution_run(world);
}
