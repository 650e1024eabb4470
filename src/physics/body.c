#include "physics/body.h"

#include "base/memory.h"

/* The speed limit is the greater of these, px/s: enough for a hard throw, and for thick ink what
 * the scene format promises for each px of width. */
static const double TOP_SPEED = 3600;
static const double TOP_SPEED_PER_WIDTH = 480;

/* Radians a second. It binds only on dots and specks, which have no reach to limit them. */
static const double TOP_SPIN = 1000;

/* Overlap is never undone faster than this, px/s. */
static const double TOP_CORRECTION = 400;

/* Rolling friction, as a share of gravity: that of steel on steel. Without any, a ball on a level
 * floor would creep for ever. */
static const double ROLLING_FRICTION = 0.001;

/* A tangle grinds as it rocks. */
static const double JAMMED_ROLLING_FRICTION = 0.03;

/* A tip that pokes across a line is pushed back within this long. Strokes that truly cross are
 * pushed both ways at once, and would crawl for ever. */
enum { JAMMING_TICKS = TICKS_PER_SECOND / 4 };

static Vec2 center_of(const StrokeCollider *collider)
{
    return transform_apply(collider->place, collider->shape->centroid);
}

static void set_mass_and_motion(Body *body)
{
    const Vec2 origin = center_of(body->colliders);
    double mass = 0;
    Vec2 shift = {0};
    Vec2 momentum = {0};
    for (const StrokeCollider *collider = body->colliders; collider != NULL;
         collider = collider->next) {
        mass += collider->mass;
        shift = vec2_along(shift, vec2_sub(center_of(collider), origin), collider->mass);
        momentum = vec2_along(momentum, collider->motion.velocity, collider->mass);
    }
    const Vec2 center = vec2_along(origin, shift, 1 / mass);
    double moment = 0;
    double turning = 0;
    for (const StrokeCollider *collider = body->colliders; collider != NULL;
         collider = collider->next) {
        const Vec2 arm = vec2_sub(center_of(collider), center);
        const double gyration = greater(collider->shape->gyration, 0.5);
        moment += collider->mass * (gyration + vec2_dot(arm, arm));
        turning += collider->mass * (gyration * radians(collider->motion.spin) +
                                     vec2_cross(arm, collider->motion.velocity));
    }
    body->mass = mass;
    body->moment = moment;
    cpBodyInit(&body->rigid, mass, moment);
    cpBodySetPosition(&body->rigid, to_cp(center));
    if (!body->asleep) {
        cpBodySetVelocity(&body->rigid, to_cp(vec2_scale(momentum, 1 / mass)));
        cpBodySetAngularVelocity(&body->rigid, turning / moment);
    }
}

Body *body_create(StrokeCollider *colliders)
{
    Body *body = MEMORY_NEW(Body, 1);
    body->colliders = colliders;
    body->asleep = colliders->asleep;
    for (const StrokeCollider *collider = colliders->next; collider != NULL;
         collider = collider->next) {
        body->asleep = body->asleep && collider->asleep;
    }
    set_mass_and_motion(body);
    cpBodySetUserData(&body->rigid, body);

    const Vec2 center = from_cp(body->rigid.p);
    body->top_speed = TOP_SPEED;
    for (StrokeCollider *collider = colliders; collider != NULL; collider = collider->next) {
        const InkShape *shape = collider->shape;
        collider->body = body;
        collider->in_body =
            (Pose){vec2_sub(collider->motion.pose.offset, center), collider->motion.pose.angle};
        collider->to_body = pose_transform(collider->in_body);
        body->collider_count++;
        body->reach = greater(body->reach, vec2_distance(center_of(collider), center) +
                                               shape->radius - shape->half_width);
        body->top_speed = greater(body->top_speed, TOP_SPEED_PER_WIDTH * 2 * shape->half_width);
    }
    body->idle_at = center;
    body->flying = true;
    body->scale = body->kept_spin = body->kept_speed = 1;
    body_limit_speed(body);
    return body;
}

void body_advance(Body *body, Vec2 gravity, double step)
{
    cpBody *rigid = &body->rigid;
    if (body->flying) {
        /* With this half step of acceleration a free fall is the exact parabola. */
        rigid->v_bias = to_cp(vec2_scale(vec2_add(gravity, body->push), step / 2));
    }
    body->shift = vec2_scale(from_cp(cpvadd(rigid->v, rigid->v_bias)), step);
    body->swept = fabs(rigid->w + rigid->w_bias) * body->reach * step;
    cpBodyUpdatePosition(rigid, step);
    const Transform place = {from_cp(rigid->p), from_cp(cpBodyGetRotation(rigid))};
    for (StrokeCollider *collider = body->colliders; collider != NULL; collider = collider->next) {
        collider->place_before = collider->place;
        collider->place = (Transform){transform_apply(place, collider->to_body.offset),
                                      vec2_rotate(collider->to_body.turn, place.turn)};
    }
    body->flying = !body->hinged && !body->sprung && !body->held;
    body->touching = body->hanging = false;
}

void body_accelerate(Body *body, Vec2 gravity, double fading, double step)
{
    cpBody *rigid = &body->rigid;
    if (body->held) {
        rigid->w *= 1 - HELD_SPIN_DRAG * step;
    }
    if (body->touching && body->colliders->friction > 0) {
        const double radius = body->reach + body->colliders->shape->half_width;
        const double friction = body_is_jammed(body) ? JAMMED_ROLLING_FRICTION : ROLLING_FRICTION;
        const double most = friction * vec2_length(gravity) / radius * step;
        rigid->w -= clamp(rigid->w, -most, most);
    }
    /* Inertia that the solver has lent it weighs nothing. */
    const double own_share = rigid->m * rigid->m_inv;
    rigid->v = to_cp(vec2_along(vec2_scale(from_cp(rigid->v), fading * body->kept_speed),
                                vec2_add(gravity, body->push), own_share * step));
    rigid->w *= fading * body->kept_spin;
}

void body_count_crossing(Body *body)
{
    body->crossed_ticks =
        clamp_int(body->crossed_ticks + (body->crossed ? 1 : -1), 0, 2 * JAMMING_TICKS);
    body->crossed = false;
}

bool body_is_jammed(const Body *body)
{
    return body == NULL || body->crossed_ticks >= JAMMING_TICKS;
}

void body_limit_speed(Body *body)
{
    cpBody *rigid = &body->rigid;
    const double per_reach = 1 / greater(body->reach, 1);
    const double top_spin = lesser(TOP_SPIN, body->top_speed * per_reach);
    rigid->v = to_cp(vec2_at_most(from_cp(rigid->v), body->top_speed));
    rigid->w = clamp(rigid->w, -top_spin, top_spin);
    rigid->v_bias = to_cp(vec2_at_most(from_cp(rigid->v_bias), TOP_CORRECTION));
    rigid->w_bias = clamp(rigid->w_bias, -TOP_CORRECTION * per_reach, TOP_CORRECTION * per_reach);
}

void body_slow(Body *body, double share)
{
    cpBody *rigid = &body->rigid;
    rigid->v = cpvmult(rigid->v, share);
    rigid->w *= share;
    rigid->v_bias = cpvmult(rigid->v_bias, share);
    rigid->w_bias *= share;
}

void body_report(const Body *body, LiveStrokeArray *strokes)
{
    for (StrokeCollider *collider = body->colliders; collider != NULL; collider = collider->next) {
        collider->motion = (Motion){
            .pose = {collider->place.offset, collider->in_body.angle + degrees(body->rigid.a)},
            .velocity = body_velocity_at(body, center_of(collider)),
            .spin = degrees(body->rigid.w),
            .asleep = body->asleep,
        };
        strokes->items[collider->stroke_index].motion = collider->motion;
    }
}
