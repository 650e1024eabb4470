#include "physics/tie.h"

#include "base/memory.h"
#include "physics/closer.h"
#include "physics/groups.h"
#include "physics/rope.h"

/* The solver cannot pass a great load through a light link. So a body between ties weighs at least
 * this share of the heaviest in its machine, and a pinned body is at least so hard to turn that
 * the machine's weight would set it quivering at this many radians a second. */
static const double LEAST_LINK_SHARE = 1.0 / 30;
static const double FASTEST_QUIVER = 50;

/* A body's moment is at least this share of what its mass has about a pin. With a speck on a far
 * pin, Chipmunk would otherwise divide by a difference that rounds to nothing. */
static const double LEAST_MOMENT_SHARE = 1e-6;

/* A pin gives way at this many px/s^2 of all that is joined to it. Nothing reaches that but pins
 * that contradict each other, whose impulses would otherwise grow for ever. */
static const double PIN_STRENGTH = 1e8;

/* A motor can lift this many times the weight of all that is joined to it, at full reach. With no
 * limit, a jammed one tears its pin out. */
static const double MOTOR_STRENGTH = 5;

Tie *tie_create(const Physics *physics, const Joint *joint)
{
    Tie *tie = MEMORY_NEW(Tie, 1);
    tie->joint = *joint;
    tie->joint.name = NULL;
    tie->joint.path = NULL;
    tie->parts[0] = physics_part(physics, joint->a);
    tie->parts[1] = physics_part(physics, joint->b);
    return tie;
}

void tie_unbind(Tie *tie)
{
    cpConstraintFree(tie->pivot);
    cpConstraintFree(tie->closer);
    cpConstraintFree(tie->turner);
    tie->pivot = tie->closer = tie->turner = NULL;
}

void tie_destroy(Tie *tie)
{
    tie_unbind(tie);
    rope_destroy(tie->rope);
    free(tie);
}

/* The anchor of one end, in the coordinates of its Chipmunk body. */
static cpVect anchor_of(const Tie *tie, size_t end)
{
    const Part *part = tie->parts[end];
    const Vec2 anchor = end == 0 ? tie->joint.anchor_a : tie->joint.anchor_b;
    if (part == NULL) {
        return to_cp(anchor);
    }
    return to_cp(transform_apply(part->body != NULL ? part->seated : part->place, anchor));
}

/* From the centre of one of its bodies to the anchor. */
static double arm_of(const Tie *tie, const Body *body)
{
    return cpvlength(anchor_of(tie, tie_body(tie, 0) == body ? 0 : 1));
}

double tie_stiffness(const Tie *tie, const Body *body)
{
    return tie->pivot != NULL ? cpConstraintGetImpulse(tie->pivot) * arm_of(tie, body) : 0;
}

static void bind_pin(const Space *space, Tie *tie)
{
    cpBody *a = space_rigid(space, tie->parts[0]);
    cpBody *b = space_rigid(space, tie->parts[1]);
    tie->pivot = cpPivotJointNew2(a, b, anchor_of(tie, 0), anchor_of(tie, 1));
    tie->closer = closer_create(tie->pivot);
    if (tie->joint.motorized || tie->joint.friction > 0) {
        tie->turner = cpSimpleMotorNew(a, b, 0);
        cpConstraintSetMaxForce(tie->turner, tie->joint.friction);
    }
}

static void set_strength(Tie *tie, Vec2 gravity)
{
    double load = 0;
    double longest = 0;
    double top_rate = 0;
    for (size_t end = 0; end < 2; end++) {
        Body *body = tie_body(tie, end);
        if (body != NULL) {
            const double arm = arm_of(tie, body);
            load = body->load;
            longest = greater(longest, arm + body->reach + body->parts->shape->half_width);
            top_rate = greater(top_rate, body->top_speed / greater(greater(arm, body->reach), 4));
            body->hinged = true;
            body->driven |= tie->joint.motorized && tie->joint.motor != 0;
        }
    }
    cpConstraintSetMaxForce(tie->pivot, PIN_STRENGTH * load);
    if (tie->joint.motorized) {
        const double weight = load * greater(vec2_length(gravity), USUAL_GRAVITY);
        cpConstraintSetMaxForce(tie->turner, MOTOR_STRENGTH * weight * longest);
        cpSimpleMotorSetRate(tie->turner, clamp(radians(tie->joint.motor), -top_rate, top_rate));
    }
}

static void set_inertia(Body *body, double heaviest, Vec2 gravity)
{
    const double least = body->ties.count > 1 ? LEAST_LINK_SHARE * heaviest : 0;
    const double mass = greater(body->mass, least);
    double arms = 0;
    ARRAY_EACH (Tie *const, tie, body->ties) {
        arms += (*tie)->joint.kind == JOINT_PIN ? arm_of(*tie, body) : 0;
    }
    const double borne = body->ties.count > 1 ? body->load : mass;
    const double weight = borne * lesser(vec2_length(gravity), USUAL_GRAVITY);
    const double steady = greater(weight * arms / (FASTEST_QUIVER * FASTEST_QUIVER),
                                  LEAST_MOMENT_SHARE * mass * arms * arms);
    cpBodySetMass(&body->rigid, mass);
    cpBodySetMoment(&body->rigid, greater(body->moment * (mass / body->mass), steady));
}

static void weigh_machines(Physics *physics, Groups machines)
{
    const BodyList bodies = physics->bodies;
    double *totals = ARENA_NEW(&physics->scratch, double, bodies.count);
    double *heaviest = ARENA_NEW(&physics->scratch, double, bodies.count);
    for (size_t i = 0; i < bodies.count; i++) {
        const size_t machine = groups_first(machines, i);
        totals[machine] += bodies.items[i]->mass;
        heaviest[machine] = greater(heaviest[machine], bodies.items[i]->mass);
    }
    for (size_t i = 0; i < bodies.count; i++) {
        const size_t machine = groups_first(machines, i);
        bodies.items[i]->load = totals[machine];
        set_inertia(bodies.items[i], heaviest[machine], physics->gravity);
    }
}

static void link_bodies(Physics *physics)
{
    const BodyList bodies = physics->bodies;
    arena_reset(&physics->links);
    for (size_t i = 0; i < bodies.count; i++) {
        Body *body = bodies.items[i];
        body->index = i;
        body->ties = (TieList){0};
        body->hinged = body->driven = false;
    }
    const Groups machines = groups_create(&physics->scratch, bodies.count);
    ARRAY_EACH (Tie *const, tie, physics->ties) {
        Body *const ends[] = {tie_body(*tie, 0), tie_body(*tie, 1)};
        for (size_t end = 0; end < 2 && ends[0] != ends[1]; end++) {
            if (ends[end] != NULL) {
                ARENA_PUSH(&physics->links, ends[end]->ties, *tie);
            }
        }
        if (ends[0] != NULL && ends[1] != NULL) {
            groups_join(machines, ends[0]->index, ends[1]->index);
        }
    }
    weigh_machines(physics, machines);
}

static void link_pin(Physics *physics, Tie *tie)
{
    if (tie->pivot == NULL) {
        bind_pin(&physics->space, tie);
    }
    set_strength(tie, physics->gravity);
    if (tie->parts[0] != NULL && tie->parts[1] != NULL) {
        id_pairs_add(&physics->hinged, part_leader(tie->parts[0]), part_leader(tie->parts[1]));
    }
}

void ties_link(Physics *physics)
{
    link_bodies(physics);
    id_pairs_clear(&physics->hinged);
    physics->ropes.count = 0;
    ARRAY_EACH (Tie *const, each, physics->ties) {
        Tie *tie = *each;
        if (tie->joint.kind == JOINT_ROPE) {
            ARRAY_PUSH(physics->ropes, tie);
        } else if (tie->joint.kind == JOINT_PIN && tie_body(tie, 0) != tie_body(tie, 1)) {
            link_pin(physics, tie);
        }
    }
}

void ties_add_pins(Physics *physics)
{
    ARRAY_EACH (Tie *const, each, physics->ties) {
        const Tie *tie = *each;
        if (tie->pivot != NULL && (body_awake(tie_body(tie, 0)) || body_awake(tie_body(tie, 1)))) {
            if (tie->turner != NULL) {
                space_add_constraint(&physics->space, tie->turner);
            }
            space_add_constraint(&physics->space, tie->pivot);
            space_add_constraint(&physics->space, tie->closer);
        }
    }
}

static int compare_id_with_tie(const void *id, const void *tie)
{
    return compare_ids(id, &(*(Tie *const *)tie)->joint.id);
}

Tie *ties_find(const Physics *physics, Id id)
{
    const TieList ties = physics->ties;
    Tie *const *found =
        ties.count > 0 ? bsearch(&id, ties.items, ties.count, sizeof(Tie *), compare_id_with_tie)
                       : NULL;
    return found != NULL ? *found : NULL;
}
