#include "physics/joints/pin_joint.h"

#include "physics/joints/pivot_correction.h"

/* A pin gives way at this many px/s^2 of all that is joined to it. Nothing reaches that but pins
 * that contradict each other, whose impulses would otherwise grow for ever. */
static const double PIN_STRENGTH = 1e8;

/* A motor can lift this many times the weight of all that is joined to it, at full reach. With no
 * limit, a jammed one tears its pin out. */
static const double MOTOR_STRENGTH = 5;

double pin_joint_stiffness(const LiveJoint *joint, const Body *body)
{
    return joint->pivot != NULL ? cpConstraintGetImpulse(joint->pivot) * live_joint_arm(joint, body)
                                : 0;
}

static void create_constraints(const Space *space, LiveJoint *joint, bool version_1)
{
    cpBody *a = space_rigid(space, joint->colliders[0]);
    cpBody *b = space_rigid(space, joint->colliders[1]);
    joint->pivot = cpPivotJointNew2(a, b, live_joint_anchor(joint, 0), live_joint_anchor(joint, 1));
    joint->correction = pivot_correction_create(joint->pivot, !version_1);
    if (joint->def.motorized || joint->def.friction > 0) {
        joint->motor = cpSimpleMotorNew(a, b, 0);
        cpConstraintSetMaxForce(joint->motor, joint->def.friction);
    }
}

double pin_joint_speed(const LiveJoint *joint, const Forces *forces)
{
    const double speed = joint->def.motorized ? joint->def.motor : 0;
    switch (joint->def.drive) {
    case DRIVE_X:
        return speed * forces->drive.x;
    case DRIVE_Y:
        return speed * forces->drive.y;
    case DRIVE_NONE:
        break;
    }
    return speed;
}

static void set_strength(LiveJoint *joint, const Forces *forces)
{
    double load = 0;
    double longest = 0;
    double top_rate = 0;
    for (size_t end = 0; end < 2; end++) {
        Body *body = live_joint_body(joint, end);
        if (body != NULL) {
            const double arm = live_joint_arm(joint, body);
            load = body->machine_mass;
            longest = greater(longest, arm + body->reach + body->colliders->shape->half_width);
            top_rate = greater(top_rate, body->top_speed / greater(greater(arm, body->reach), 4));
            body->hinged = true;
            body->driven |= pin_joint_speed(joint, forces) != 0;
        }
    }
    cpConstraintSetMaxForce(joint->pivot, PIN_STRENGTH * load);
    if (joint->def.motorized) {
        const double weight = load * greater(vec2_length(forces->gravity), USUAL_GRAVITY);
        cpConstraintSetMaxForce(joint->motor, MOTOR_STRENGTH * weight * longest);
        cpSimpleMotorSetRate(joint->motor,
                             clamp(radians(pin_joint_speed(joint, forces)), -top_rate, top_rate));
    }
}

void pin_joint_bind(LiveJoint *joint, const Space *space, const Forces *forces, bool version_1)
{
    if (live_joint_body(joint, 0) == live_joint_body(joint, 1)) {
        return;
    }
    if (joint->pivot == NULL) {
        create_constraints(space, joint, version_1);
    }
    set_strength(joint, forces);
}

void pin_joint_unbind(LiveJoint *joint)
{
    cpConstraintFree(joint->pivot);
    cpConstraintFree(joint->correction);
    cpConstraintFree(joint->motor);
    joint->pivot = joint->correction = joint->motor = NULL;
}

void pin_joint_add_constraints(const LiveJoint *joint, Space *space)
{
    if (joint->pivot != NULL && live_joint_awake(joint)) {
        if (joint->motor != NULL) {
            space_add_constraint(space, joint->motor);
        }
        space_add_constraint(space, joint->pivot);
        space_add_constraint(space, joint->correction);
    }
}
