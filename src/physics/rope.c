#include "physics/rope.h"

#include "base/memory.h"
#include "base/segment.h"
#include "physics/nearby.h"
#include "physics/sleep.h"

/* Beads are this far apart, px, unless a rope or all the ropes would have too many. */
static const double BEAD_SPACING = 8;
static const double MOST_BEADS = 64;
static const double MOST_BEADS_IN_ALL = 16384;
static const double LEAST_BEADS = 3;

/* How much ink all the ropes together may look at in one step. */
enum { ROPE_BUDGET = 200000 };

/* With less slack than this, px, a rope is pulling or about to. */
static const double NEARLY_TAUT = 1;

void rope_destroy(Rope *rope)
{
    if (rope != NULL) {
        tension_close(&rope->tension);
        slack_free(&rope->slack);
        ARRAY_FREE(rope->line.bends);
        free(rope);
    }
}

bool rope_is_disturbed(const Rope *rope)
{
    ARRAY_EACH (const Bend, bend, rope->line.bends) {
        if (bend->part != NULL && (bend->part->leaving || bend->part->moved)) {
            return true;
        }
    }
    return false;
}

void rope_wake_bodies(Physics *physics, const Rope *rope)
{
    ARRAY_EACH (const Bend, bend, rope->line.bends) {
        sleep_wake(physics, bend_body(bend));
    }
}

/* Beads can whip through thin ink that the taut line goes around, and a rope laid again along them
 * would drop off it. `loop` goes out along the line and back along the beads. */
static bool beads_have_slipped(const Rope *rope, const Vec2 *loop, size_t loop_count)
{
    for (size_t i = 1; i + 1 < rope->line.bends.count; i++) {
        if (polygon_winding(loop, loop_count, rope->line.bends.items[i].center) != 0) {
            return true;
        }
    }
    const Bead *beads = rope->slack.beads;
    for (size_t i = 1; i < rope->slack.count; i++) {
        if (taut_peg_crosses(&rope->line, beads[i - 1].at, beads[i].at)) {
            return true;
        }
    }
    return false;
}

static void trace(const Rope *rope, Arena *arena, Vec2Array *path)
{
    const size_t first = path->count;
    taut_trace(&rope->line, arena, path);
    if (slack_is_taken_up(&rope->line, rope->tension.length)) {
        return;
    }
    const size_t taut_end = path->count;
    for (size_t i = rope->slack.count; i-- > 0;) {
        ARENA_PUSH(arena, *path, rope->slack.beads[i].at);
    }
    const bool slipped = beads_have_slipped(rope, path->items + first, path->count - first);
    path->count = slipped ? taut_end : first;
    for (size_t i = 0; !slipped && i < rope->slack.count; i++) {
        ARENA_PUSH(arena, *path, rope->slack.beads[i].at);
    }
}

void physics_rope_path(const Physics *physics, Id rope, Arena *arena, Vec2Array *path)
{
    const Tie *tie = ties_find(physics, rope);
    if (tie != NULL && tie->rope != NULL) {
        trace(tie->rope, arena, path);
    }
}

/* Shears a path so that it runs between the ends, which may have moved since it was taken. */
static void fit_path(Arena *arena, Vec2Array *path, const Bend ends[2])
{
    while (path->count < 2) {
        ARENA_PUSH(arena, *path, bend_place(&ends[path->count]));
    }
    const size_t last = path->count - 1;
    const Vec2 first_shift = vec2_sub(bend_place(&ends[0]), path->items[0]);
    const Vec2 last_shift = vec2_sub(bend_place(&ends[1]), path->items[last]);
    for (size_t i = 0; i <= last; i++) {
        const Vec2 shift = vec2_lerp(first_shift, last_shift, (double)i / (double)last);
        path->items[i] = vec2_add(path->items[i], shift);
    }
}

static void lay(Physics *physics, Tie *tie, const Joint *joint)
{
    Arena *arena = &physics->scratch;
    const Arena mark = *arena;
    Vec2Array path = {0};
    if (tie->rope != NULL) {
        trace(tie->rope, arena, &path);
    } else {
        tie->rope = MEMORY_NEW(Rope, 1);
        tension_open(&tie->rope->tension, &physics->space, &tie->rope->line, joint->length);
        for (size_t i = 0; i < joint->path_count; i++) {
            ARENA_PUSH(arena, path, joint->path[i]);
        }
    }
    const Bend ends[] = {{.part = tie->parts[0], joint->anchor_a},
                         {.part = tie->parts[1], joint->anchor_b}};
    fit_path(arena, &path, ends);
    const double most = lesser(MOST_BEADS, MOST_BEADS_IN_ALL / (double)physics->ropes.count);
    const double beads = greater(LEAST_BEADS, lesser(joint->length / BEAD_SPACING + 2, most));
    taut_lay(&tie->rope->line, physics, ends, path);
    slack_lay(&tie->rope->slack, arena, (size_t)beads, path);
    arena_rewind(arena, mark);
}

void ropes_lay(Physics *physics, const JointArray *joints)
{
    if (physics->ropes.count == 0) {
        return;
    }
    nearby_renew_trees(physics);
    physics->rope_budget = (size_t)LEAST_STEPS * ROPE_BUDGET;
    ARRAY_EACH (Tie *const, each, physics->ropes) {
        Tie *tie = *each;
        if (tie->rope == NULL || rope_is_disturbed(tie->rope)) {
            lay(physics, tie, ARRAY_FIND_ID(*joints, tie->joint.id));
        }
        /* The ink that its beads lay on may be gone. */
        tie->rope->slack.idle_ticks = 0;
    }
    physics->ropes_settled = false;
}

static bool pulls_on_awake(const Rope *rope)
{
    ARRAY_EACH (const Bend, bend, rope->line.bends) {
        if (body_awake(bend_body(bend))) {
            return true;
        }
    }
    return false;
}

void ropes_add_constraints(Physics *physics)
{
    ARRAY_EACH (Tie *const, tie, physics->ropes) {
        Rope *rope = (*tie)->rope;
        rope->in_space = pulls_on_awake(rope);
        if (rope->in_space) {
            space_add_constraint(&physics->space, &rope->tension.constraint);
        }
    }
}

static bool is_moving_within(const Physics *physics, Box box)
{
    BoxSearch search = box_search(&physics->moving.tree, box);
    return box_search_next(&search);
}

static void hang_bodies(Physics *physics, const Rope *rope)
{
    rope_wake_bodies(physics, rope);
    ARRAY_EACH (const Bend, bend, rope->line.bends) {
        Body *body = bend_body(bend);
        if (body != NULL) {
            body->flying = false;
            body->hanging = true;
        }
    }
}

void ropes_follow(Physics *physics)
{
    physics->rope_budget = ROPE_BUDGET;
    ARRAY_EACH (Tie *const, tie, physics->ropes) {
        Rope *rope = (*tie)->rope;
        if (!rope->in_space && !is_moving_within(physics, taut_box(&rope->line))) {
            continue;
        }
        taut_follow(&rope->line, physics);
        if (pulls_on_awake(rope)) {
            physics->space_current &= rope->in_space;
            if (rope->tension.length - rope->line.length < NEARLY_TAUT) {
                hang_bodies(physics, rope);
            }
        }
    }
}

bool ropes_sway(Physics *physics, bool bodies_moved)
{
    if (physics->ropes.count > 0 && !bodies_moved) {
        nearby_renew_trees(physics);
    }
    bool swayed = false;
    physics->rope_budget = ROPE_BUDGET;
    ARRAY_EACH (Tie *const, tie, physics->ropes) {
        Rope *rope = (*tie)->rope;
        const bool stirred =
            bodies_moved && (rope->in_space || is_moving_within(physics, slack_box(&rope->slack)));
        if (stirred || !slack_is_settled(&rope->slack)) {
            slack_sway(&rope->slack, physics, &rope->line, rope->tension.length);
            swayed = true;
        }
    }
    physics->ropes_settled = !swayed;
    return swayed;
}
