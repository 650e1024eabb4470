#include "physics/substep.h"

#include "physics/collision/narrowphase.h"
#include "physics/joints/pin_joint.h"
#include "physics/version1/narrowphase.h"

/* One step may sink ink by this share of the way to where the centre lines would cross, but by no
 * more than can be seen, px. Ink that is in deep already still gets a share of that. */
static const double SINK_SHARE = 0.75;
static const double DEEPEST_SINK = 4;
static const double SUNK_SHARE = 0.33;

/* Chipmunk starts each step from the last one's impulses, scaled by the ratio of their lengths.
 * A leap after a hard impact would replay that impact many times over. */
static const double STEP_GROWTH = 2;
static const double VERSION_1_STEP_GROWTH = 1.26;

/* A hinge comes apart if it turns further in a step, radians. */
static const double HINGE_TURN = 0.1;

/* A light link under a heavy load quivers like a string, and shakes itself apart if a step covers
 * more of that swing than this, radians. */
static const double HINGE_QUIVER = 0.5;

/* The most steps in a tick, and the most that steps times colliders and contacts may come to. */
static const double MOST_SUBSTEPS = 96;
static const double MOST_WORK = 80000;

static double shortest_step(const Physics *physics)
{
    const size_t work = 1 + physics->broadphase.moving.colliders.count +
                        physics->space.touches.count + physics->pairs.points.count +
                        physics->pairs.list.count / 8 + physics->joints.count;
    return TICK / clamp(floor(MOST_WORK / (double)work), LEAST_SUBSTEPS, MOST_SUBSTEPS);
}

static double fall_speed(const Body *body, Vec2 gravity)
{
    return body_awake(body) && body->flying
               ? (fabs(gravity.x + body->push.x) + fabs(gravity.y + body->push.y)) *
                     LONGEST_SUBSTEP / 2
               : 0;
}

static double step_for_pair(Physics *physics, Pair *pair, double shortest)
{
    Body *const bodies[] = {pair->a->body, pair->b->body};
    const double falling[] = {fall_speed(bodies[0], physics->forces.gravity),
                              fall_speed(bodies[1], physics->forces.gravity)};
    const double speed = pair_speed(pair) + falling[0] + falling[1];
    const double ahead = speed * LONGEST_SUBSTEP + LEANING;
    if (physics->version_1) {
        version1_look_ahead(&physics->pairs, pair, ahead);
    } else {
        narrowphase_look_ahead(&physics->pairs, pair, ahead);
    }
    if (speed * LONGEST_SUBSTEP <= pair->gap) {
        return LONGEST_SUBSTEP;
    }
    const double apart = pair->a->shape->half_width + pair->b->shape->half_width;
    const double sink = lesser(SINK_SHARE * apart, DEEPEST_SINK);
    const double room = greater(pair->gap + sink, SUNK_SHARE * sink);
    if (speed * LONGEST_SUBSTEP <= (physics->version_1 ? room : pair->gap + sink)) {
        return LONGEST_SUBSTEP;
    }
    const double step = physics->version_1
                            ? room / speed
                            : narrowphase_time_to_sink(&physics->pairs, pair, sink,
                                                       SUNK_SHARE * sink, falling[0] + falling[1]);
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (step < shortest && bodies[i] != NULL) {
            body_slow(bodies[i], physics->version_1 ? room / (speed * shortest) : step / shortest);
        }
    }
    return step;
}

static double step_for_hinges(const Physics *physics, const Body *body)
{
    double stiffness = 0;
    ARRAY_EACH (LiveJoint *const, joint, body->joints) {
        stiffness +=
            physics->version_1 ? pin_joint_stiffness(*joint, body) / physics->last_step : 0;
    }
    const double quiver = sqrt(stiffness * body->rigid.i_inv);
    return 1 / greater(1, greater(fabs(body->rigid.w) / HINGE_TURN, quiver / HINGE_QUIVER));
}

double substep_choose(Physics *physics, double remaining)
{
    const double shortest = shortest_step(physics);
    double step =
        lesser(LONGEST_SUBSTEP,
               (physics->version_1 ? VERSION_1_STEP_GROWTH : STEP_GROWTH) * physics->last_step);
    ARRAY_EACH (Pair, pair, physics->pairs.list) {
        step = lesser(step, step_for_pair(physics, pair, shortest));
    }
    ARRAY_EACH (Body *const, body, physics->awake) {
        if ((*body)->hinged) {
            step = lesser(step, step_for_hinges(physics, *body));
        }
    }
    /* Rounding must not add a step to a tick that divides exactly. */
    physics->last_step = remaining / greater(1, ceil(remaining / greater(step, shortest) - 1e-6));
    return physics->last_step;
}
