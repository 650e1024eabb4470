/* Each loose stroke can move in three ways, and each pin, weld or brake is a few linear equations
 * between those. A stroke is braced if the equations imply that all three of its own are 0. That
 * finds two pins, a pin and a brake, a truss, and any mixture of them alike. */
#include "world/placement/bracing.h"

#include "base/random.h"
#include "world/pick.h"

enum { FREEDOMS = 3, MOST_STROKES = 200 };

static const double NOUGHT = 1e-9;

typedef struct {
    Arena *arena;
    IdArray strokes; /* sorted; all others count as the background */
    size_t columns;
    double **rows; /* for each column, the equation that begins there with 1, or NULL */
} Equations;

/* Takes from `row` what the equations already say. Gives its first column that is left, if any. */
static size_t reduce(const Equations *equations, double *row)
{
    for (size_t column = 0; column < equations->columns; column++) {
        const double factor = row[column];
        if (fabs(factor) < NOUGHT) {
            continue;
        }
        if (equations->rows[column] == NULL) {
            return column;
        }
        for (size_t i = column; i < equations->columns; i++) {
            row[i] -= factor * equations->rows[column][i];
        }
    }
    return equations->columns;
}

/* That these weights of a's three freedoms come to the same as they do of b's. */
static double *row_of(const Equations *equations, Id a, Id b, const double weights[FREEDOMS])
{
    double *row = ARENA_NEW(equations->arena, double, equations->columns);
    for (size_t i = 0; i < equations->columns; i++) {
        const Id id = equations->strokes.items[i / FREEDOMS];
        row[i] = ((id == a) - (id == b)) * weights[i % FREEDOMS];
    }
    return row;
}

static void state(Equations *equations, const Joint *joint, const double weights[FREEDOMS])
{
    double *row = row_of(equations, joint->a, joint->b, weights);
    const size_t first = reduce(equations, row);
    if (first < equations->columns) {
        const double lead = row[first];
        for (size_t i = first; i < equations->columns; i++) {
            row[i] /= lead;
        }
        equations->rows[first] = row;
    }
}

/* A driven motor brakes until it is driven. */
static bool stops_turning(const Joint *joint)
{
    return JOINT_KINDS[joint->kind].locks_angle ||
           (joint->motorized && (joint->motor == 0 || joint->drive != DRIVE_NONE));
}

/* Only which pins coincide matters, so each stands at a random place. Pins that happen to be in
 * line would otherwise seem to leave a freedom that they do not. */
static Vec2 generic_place(const JointArray *joints, const Joint *joint)
{
    const Joint *first = joints->items;
    while (first != joint && !joints_share_pin(first, joint)) {
        first++;
    }
    Random random = {first->id};
    const double x = random_between(&random, -1, 1);
    return vec2(x, random_between(&random, -1, 1));
}

/* Those of the strokes, which are sorted, that the joints brace. */
static IdArray braced_by(Arena *arena, const IdArray *strokes, const JointArray *joints)
{
    const size_t columns = FREEDOMS * strokes->count;
    Equations equations = {arena, *strokes, columns, ARENA_NEW(arena, double *, columns)};
    ARRAY_EACH (const Joint, joint, *joints) {
        if (JOINT_KINDS[joint->kind].rigid &&
            (ids_hold(strokes, joint->a) || ids_hold(strokes, joint->b))) {
            const Vec2 at = generic_place(joints, joint);
            state(&equations, joint, (double[]){1, 0, -at.y});
            state(&equations, joint, (double[]){0, 1, at.x});
            state(&equations, joint, (double[]){0, 0, stops_turning(joint)});
        }
    }
    IdArray braced = {0};
    ARRAY_EACH (const Id, id, *strokes) {
        bool still = true;
        for (size_t freedom = 0; still && freedom < FREEDOMS; freedom++) {
            const double alone[] = {freedom == 0, freedom == 1, freedom == 2};
            still = reduce(&equations, row_of(&equations, *id, NO_ID, alone)) == columns;
        }
        if (still) {
            ARENA_PUSH(arena, braced, *id);
        }
    }
    return braced;
}

static void add_if_loose(Arena *arena, IdArray *machine, const Items *items, Id id)
{
    const Stroke *stroke = ARRAY_FIND_ID(items->strokes, id);
    if (stroke != NULL && !stroke->fixed && !ids_hold(machine, id)) {
        ARENA_PUSH(arena, *machine, id);
        ids_sort(machine);
    }
}

/* The loose strokes that are pinned or welded to those of the new joints, however remotely. It
 * stops soon after it has too many. */
static IdArray machine_of(Arena *arena, const Items *items, const JointArray *added)
{
    IdArray machine = {0};
    for (size_t before = SIZE_MAX; machine.count != before;) {
        before = machine.count;
        ARRAY_EACH (const Joint, joint, items->joints) {
            if (machine.count <= MOST_STROKES && JOINT_KINDS[joint->kind].rigid &&
                (ARRAY_FIND_ID(*added, joint->id) != NULL || ids_hold(&machine, joint->a) ||
                 ids_hold(&machine, joint->b))) {
                add_if_loose(arena, &machine, items, joint->a);
                add_if_loose(arena, &machine, items, joint->b);
            }
        }
    }
    return machine;
}

bool bracing_allow(World *world, const Edit *edit, Error *error)
{
    const Scene *document = world_document(world);
    if (settings_offer(&document->settings, OFFER_FIXED) || edit->put.joints.count == 0) {
        return true;
    }
    Arena arena = {0};
    const JointArray before = world_frame(world)->items.joints;
    Scene after = {.items = items_share(
                       &arena, &(Items){.strokes = document->items.strokes, .joints = before})};
    edit_apply(&arena, &after, edit);
    const IdArray machine = machine_of(&arena, &after.items, &edit->put.joints);
    bool allowed = machine.count <= MOST_STROKES ||
                   FAIL(error, "In this puzzle, at most %d strokes can be joined.", MOST_STROKES);
    if (allowed && machine.count > 0) {
        const IdArray already = braced_by(&arena, &machine, &before);
        const IdArray braced = braced_by(&arena, &machine, &after.items.joints);
        ARRAY_EACH (const Id, id, braced) {
            allowed = allowed && (ids_hold(&already, *id) ||
                                  FAIL(error, "That would hold it rigid, and this puzzle has no "
                                              "fixed ink. Leave it a way to move."));
        }
    }
    arena_free(&arena);
    return allowed;
}
