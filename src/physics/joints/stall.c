#include "physics/joints/stall.h"

#include "physics/joints/live_joint.h"

/* A motor pushes in vain while it uses this share of its strength, and makes less than this share
 * of its speed. */
static const double STRAINING = 0.9;
static const double CRAWLING = 0.25;

enum { STALLING_TICKS = TICKS_PER_SECOND / 3, REMEMBERED_TICKS = TICKS_PER_SECOND / 2 };

static bool pushes_in_vain(const cpConstraint *motor, double step)
{
    const double rate = cpSimpleMotorGetRate(motor);
    const double impulse = fabs(((const cpSimpleMotor *)motor)->jAcc);
    return rate != 0 && (motor->a->w - motor->b->w) / rate < CRAWLING &&
           impulse >= STRAINING * motor->maxForce * step;
}

void stalls_count(Physics *physics)
{
    ARRAY_EACH (LiveJoint *const, each, physics->joints) {
        LiveJoint *joint = *each;
        if (joint->motor != NULL) {
            const bool in_vain =
                live_joint_awake(joint) && pushes_in_vain(joint->motor, physics->last_step);
            joint->stalled_ticks =
                clamp_int(joint->stalled_ticks + (in_vain ? 1 : -1), 0, REMEMBERED_TICKS);
        }
    }
}

/* Where a machine presses hardest. */
typedef struct {
    Vec2 at;
    double force;
} Pressure;

static void note_pressure(Pressure *machines, const Body *body, Pressure pressure)
{
    if (body != NULL && pressure.force > machines[body->machine].force) {
        machines[body->machine] = pressure;
    }
}

/* One for each machine. A scene has either contact points or Chipmunk's own, by its version. */
static const Pressure *find_pressures(const Physics *physics, Arena *arena)
{
    Pressure *machines = ARENA_NEW(arena, Pressure, physics->bodies.count);
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        for (uint32_t i = 0; i < pair->point_count; i++) {
            const ContactPoint *point = &physics->pairs.points.items[pair->first_point + i];
            note_pressure(machines, pair->a->body, (Pressure){point->at, point->force});
            note_pressure(machines, pair->b->body, (Pressure){point->at, point->force});
        }
    }
    const cpArray *arbiters = physics->space.space->arbiters;
    for (int i = 0; i < arbiters->num; i++) {
        const cpArbiter *arbiter = arbiters->arr[i];
        const Pressure pressure = {from_cp(cpvadd(arbiter->body_a->p, arbiter->contacts[0].r1)),
                                   cpvlength(cpArbiterTotalImpulse(arbiter)) / physics->last_step};
        note_pressure(machines, arbiter->body_a->userData, pressure);
        note_pressure(machines, arbiter->body_b->userData, pressure);
    }
    return machines;
}

StallArray physics_stalls(const Physics *physics, Arena *arena)
{
    StallArray stalls = {0};
    const Pressure *machines = NULL;
    ARRAY_EACH (LiveJoint *const, each, physics->joints) {
        const LiveJoint *joint = *each;
        if (joint->motor == NULL || joint->stalled_ticks < STALLING_TICKS) {
            continue;
        }
        machines = machines != NULL ? machines : find_pressures(physics, arena);
        const Body *body = live_joint_body(joint, live_joint_body(joint, 0) == NULL);
        const Pressure hardest = machines[body->machine];
        const Vec2 motor = live_joint_point(joint, 0);
        /* What bears no more than the machine's weight is only holding it up. */
        const bool blocks =
            hardest.force > body->machine_mass * vec2_length(physics->forces.gravity);
        ARENA_PUSH(arena, stalls, (Stall){motor, blocks ? hardest.at : motor});
    }
    return stalls;
}
