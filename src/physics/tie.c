#include "physics/tie.h"

#include "base/memory.h"
#include "physics/groups.h"
#include "physics/rope.h"

/* A pin that has slipped closes at this rate of decay, each second. Any faster would feed a loaded
 * chain with energy, but a motor turns fast enough to need it. The top speed is in px/s. */
static const double PIN_CLOSING_RATE = 10;
static const double MOTOR_CLOSING_RATE = 50;
static const double PIN_CLOSING_SPEED = 500;

/* A pin gives way at this many px/s^2 of all that is joined to it. Nothing reaches that but pins
 * that contradict each other, whose impulses would otherwise grow for ever. */
static const double PIN_STRENGTH = 1e8;

/* A motor can lift this many times the weight of all that is joined to it, at full reach. With no
 * limit, a jammed one tears its pin out. */
static const double MOTOR_STRENGTH = 5;

bool tie_matches(const Tie *tie, const Joint *joint)
{
    const Joint *own = &tie->joint;
    return own->kind == joint->kind && own->a == joint->a && own->b == joint->b &&
           vec2_equal(own->anchor_a, joint->anchor_a) &&
           vec2_equal(own->anchor_b, joint->anchor_b) && own->motorized == joint->motorized &&
           own->motor == joint->motor && own->friction == joint->friction &&
           own->length == joint->length;
}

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
    cpConstraintFree(tie->turner);
    tie->pivot = tie->turner = NULL;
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

double tie_stiffness(const Tie *tie, const Body *body)
{
    if (tie->pivot == NULL) {
        return 0;
    }
    const cpVect arm = anchor_of(tie, tie_body(tie, 0) == body ? 0 : 1);
    return cpConstraintGetImpulse(tie->pivot) * cpvlength(arm);
}

static void bind_pin(const Space *space, Tie *tie)
{
    cpBody *a = space_rigid(space, tie->parts[0]);
    cpBody *b = space_rigid(space, tie->parts[1]);
    tie->pivot = cpPivotJointNew2(a, b, anchor_of(tie, 0), anchor_of(tie, 1));
    const double closing_rate = tie->joint.motorized ? MOTOR_CLOSING_RATE : PIN_CLOSING_RATE;
    cpConstraintSetErrorBias(tie->pivot, exp(-closing_rate));
    cpConstraintSetMaxBias(tie->pivot, PIN_CLOSING_SPEED);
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
            const double arm = cpvlength(anchor_of(tie, end));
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

static void link_bodies(Physics *physics)
{
    const BodyList bodies = physics->bodies;
    arena_reset(&physics->links);
    for (size_t i = 0; i < bodies.count; i++) {
        Body *body = bodies.items[i];
        body->index = i;
        body->ties = (TieList){0};
        body->load = 0;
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
    for (size_t i = 0; i < bodies.count; i++) {
        bodies.items[groups_first(machines, i)]->load += bodies.items[i]->rigid.m;
    }
    for (size_t i = 0; i < bodies.count; i++) {
        bodies.items[i]->load = bodies.items[groups_first(machines, i)]->load;
    }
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
