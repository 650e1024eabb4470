#include "physics/joints/machines.h"

#include "physics/joints/live_joint.h"
#include "physics/union_find.h"

/* In version 1, a body between joints weighs at least this share of the heaviest in its machine,
 * and a pinned body is at least so hard to turn that the machine's weight would set it quivering at
 * this many radians a second. From version 2, solver/mass_scaling.c goes by the true loads instead.
 */
static const double LEAST_LINK_SHARE = 1.0 / 30;
static const double FASTEST_QUIVER = 50;

/* A body's moment is at least this share of what its mass has about a pin. With a speck on a far
 * pin, Chipmunk would otherwise divide by a difference that rounds to nothing. */
static const double LEAST_MOMENT_SHARE = 1e-6;

static void set_inertia(Body *body, double heaviest, Vec2 gravity)
{
    const double least = body->joints.count > 1 ? LEAST_LINK_SHARE * heaviest : 0;
    const double mass = greater(body->mass, least);
    double arms = 0;
    ARRAY_EACH (LiveJoint *const, joint, body->joints) {
        arms += (*joint)->def.kind == JOINT_PIN ? live_joint_arm(*joint, body) : 0;
    }
    const double borne = body->joints.count > 1 ? body->machine_mass : mass;
    const double weight = borne * lesser(vec2_length(gravity), USUAL_GRAVITY);
    const double steady = greater(weight * arms / (FASTEST_QUIVER * FASTEST_QUIVER),
                                  LEAST_MOMENT_SHARE * mass * arms * arms);
    cpBodySetMass(&body->rigid, mass);
    cpBodySetMoment(&body->rigid, greater(body->moment * (mass / body->mass), steady));
}

static void weigh_machines(Physics *physics, UnionFind machines)
{
    const BodyList bodies = physics->bodies;
    double *totals = ARENA_NEW(&physics->scratch, double, bodies.count);
    double *heaviest = ARENA_NEW(&physics->scratch, double, bodies.count);
    for (size_t i = 0; i < bodies.count; i++) {
        const size_t machine = union_find_root(machines, i);
        totals[machine] += bodies.items[i]->mass;
        heaviest[machine] = greater(heaviest[machine], bodies.items[i]->mass);
    }
    for (size_t i = 0; i < bodies.count; i++) {
        const size_t machine = union_find_root(machines, i);
        bodies.items[i]->machine_mass = totals[machine];
        bodies.items[i]->machine = machine;
        if (physics->version_1) {
            set_inertia(bodies.items[i], heaviest[machine], physics->forces.gravity);
        } else {
            set_inertia(bodies.items[i], 0, vec2(0, 0));
        }
    }
}

void machines_link(Physics *physics)
{
    const BodyList bodies = physics->bodies;
    arena_reset(&physics->links);
    for (size_t i = 0; i < bodies.count; i++) {
        Body *body = bodies.items[i];
        body->index = i;
        body->joints = (JointList){0};
        body->hinged = body->sprung = body->driven = false;
    }
    const UnionFind machines = union_find_create(&physics->scratch, bodies.count);
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        Body *const ends[] = {live_joint_body(*joint, 0), live_joint_body(*joint, 1)};
        for (size_t end = 0; end < 2 && ends[0] != ends[1]; end++) {
            if (ends[end] != NULL) {
                ARENA_PUSH(&physics->links, ends[end]->joints, *joint);
            }
        }
        if (ends[0] != NULL && ends[1] != NULL) {
            union_find_join(machines, ends[0]->index, ends[1]->index);
        }
    }
    weigh_machines(physics, machines);
}
