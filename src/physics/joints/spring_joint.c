#include "physics/joints/spring_joint.h"

#include "base/memory.h"

/* A substep can follow a swing of up to the first of these, in radians, and loses no energy. By the
 * second the step is wholly implicit (backward Euler), which stills the swing at once. */
static const double FOLLOWED_SWING = 0.5;
static const double STILLED_SWING = 1.5;

/* Taking this share of the force from the substeps on either side cancels the error in the period
 * (Numerov's method). */
static const double NEIGHBOURS_SHARE = 1.0 / 12;

/* The impulse in one substep is `offset` + `slope` times the speed at which it then stretches. */
typedef struct {
    cpConstraint base; /* first, so that Chipmunk's pointer to it leads here */
    const LiveJoint *joint;
    LengthRow row;
    double stretch, speed; /* as the substep begins */
    double offset, slope, give;

} Spring;

static void measure(cpConstraint *constraint, cpSpace *space __attribute__((unused)))
{
    Spring *spring = (Spring *)constraint;
    const LiveJoint *joint = spring->joint;
    const Vec2 from = live_joint_point(joint, 0);
    const Vec2 to = live_joint_point(joint, 1);
    const double span = vec2_distance(from, to);
    const Vec2 heading = vec2_unit(vec2_sub(to, from));
    spring->row.jacobians.count = 0;
    jacobians_add(&spring->row.jacobians, live_joint_body(joint, 0), from, vec2_scale(heading, -1),
                  span);
    jacobians_add(&spring->row.jacobians, live_joint_body(joint, 1), to, heading, span);
    spring->stretch = span - joint->def.length;
    spring->speed = jacobians_speed(&spring->row.jacobians);
}

static void prepare(cpConstraint *constraint, cpFloat step)
{
    Spring *spring = (Spring *)constraint;
    const Joint *def = &spring->joint->def;
    spring->give = jacobians_give(&spring->row.jacobians);
    const double swing = sqrt(def->stiffness * spring->give) * step;
    const double implicit = smoothstep(FOLLOWED_SWING, STILLED_SWING, swing);
    const double spread = NEIGHBOURS_SHARE * (1 - implicit);
    spring->offset = step * def->stiffness * (spring->stretch - spread * step * spring->speed);
    spring->slope = step * (def->damping + def->stiffness * step * (implicit + spread));
    if (spring->slope > 0) {
        spring->row.allowed = -spring->offset / spring->slope;
        spring->row.compliance = 1 / spring->slope;
        spring->row.least = -INFINITY;
        spring->row.most = INFINITY;
    }
}

static void resume(cpConstraint *constraint, cpFloat step_ratio)
{
    Spring *spring = (Spring *)constraint;
    spring->row.impulse *= step_ratio;
    jacobians_pull(&spring->row.jacobians, spring->row.impulse, 0);
}

static void solve(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    Spring *spring = (Spring *)constraint;
    const double wanted = spring->offset + spring->slope * jacobians_speed(&spring->row.jacobians);
    const double more = (wanted - spring->row.impulse) / (1 + spring->slope * spring->give);
    spring->row.impulse += more;
    jacobians_pull(&spring->row.jacobians, more, 0);
}

static cpFloat impulse_of(cpConstraint *constraint)
{
    return fabs(((const Spring *)constraint)->row.impulse);
}

static const cpConstraintClass SPRING = {prepare, resume, solve, impulse_of};

void spring_joint_bind(LiveJoint *joint, const Space *space)
{
    Body *const ends[] = {live_joint_body(joint, 0), live_joint_body(joint, 1)};
    if (ends[0] == ends[1]) {
        return;
    }
    if (joint->spring == NULL) {
        Spring *spring = MEMORY_NEW(Spring, 1);
        cpConstraintInit(&spring->base, &SPRING, space_rigid(space, joint->colliders[0]),
                         space_rigid(space, joint->colliders[1]));
        cpConstraintSetPreSolveFunc(&spring->base, measure);
        cpConstraintSetUserData(&spring->base, &spring->row);
        spring->joint = joint;
        joint->spring = &spring->base;
    }
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        if (ends[end] != NULL) {
            ends[end]->sprung = true;
        }
    }
}

void spring_joint_unbind(LiveJoint *joint)
{
    Spring *spring = (Spring *)joint->spring;
    if (spring != NULL) {
        ARRAY_FREE(spring->row.jacobians);
        free(spring);
        joint->spring = NULL;
    }
}

void spring_joint_add_constraints(const LiveJoint *joint, Space *space)
{
    if (joint->spring != NULL && live_joint_awake(joint)) {
        space_add_constraint(space, joint->spring);
    }
}
