#include "physics/jacobian.h"

/* A rope that runs almost square to all that could move has next to no hold on it. Pulling with
 * less leverage than this would take an impulse without bound. */
static const double LEAST_LEVERAGE = 1e-3;

void jacobians_add(JacobianArray *jacobians, Body *body, Vec2 point, Vec2 linear, double span)
{
    if (!body_awake(body)) {
        return;
    }
    const Vec2 arm = vec2_sub(point, from_cp(body->rigid.p));
    const double angular = vec2_cross(arm, linear);
    span = greater(span, SHORTEST_SPAN);
    ARRAY_EACH (Jacobian, jacobian, *jacobians) {
        if (jacobian->body == body) {
            jacobian->linear = vec2_add(jacobian->linear, linear);
            jacobian->angular += angular;
            jacobian->arm = greater(jacobian->arm, vec2_length(arm));
            jacobian->span = lesser(jacobian->span, span);
            return;
        }
    }
    ARRAY_PUSH(*jacobians, (Jacobian){body, linear, angular, vec2_length(arm), span});
}

double jacobians_give(const JacobianArray *jacobians)
{
    double give = 0;
    ARRAY_EACH (const Jacobian, jacobian, *jacobians) {
        const cpBody *rigid = &jacobian->body->rigid;
        give += rigid->m_inv * (vec2_dot(jacobian->linear, jacobian->linear) + LEAST_LEVERAGE) +
                rigid->i_inv * jacobian->angular * jacobian->angular;
    }
    return give;
}

double jacobians_speed(const JacobianArray *jacobians)
{
    double speed = 0;
    ARRAY_EACH (const Jacobian, jacobian, *jacobians) {
        const cpBody *rigid = &jacobian->body->rigid;
        speed += vec2_dot(jacobian->linear, from_cp(rigid->v)) + jacobian->angular * rigid->w;
    }
    return speed;
}

double jacobians_correction_speed(const JacobianArray *jacobians)
{
    double speed = 0;
    ARRAY_EACH (const Jacobian, jacobian, *jacobians) {
        const cpBody *rigid = &jacobian->body->rigid;
        speed +=
            vec2_dot(jacobian->linear, from_cp(rigid->v_bias)) + jacobian->angular * rigid->w_bias;
    }
    return speed;
}

void jacobians_pull(const JacobianArray *jacobians, double impulse, double correction)
{
    ARRAY_EACH (const Jacobian, jacobian, *jacobians) {
        cpBody *rigid = &jacobian->body->rigid;
        const cpVect linear = cpvmult(to_cp(jacobian->linear), -rigid->m_inv);
        rigid->v = cpvadd(rigid->v, cpvmult(linear, impulse));
        rigid->w -= jacobian->angular * rigid->i_inv * impulse;
        rigid->v_bias = cpvadd(rigid->v_bias, cpvmult(linear, correction));
        rigid->w_bias -= jacobian->angular * rigid->i_inv * correction;
    }
}
