#include "physics/version1/space_step.h"

/* What hangs on a rope feels a little air, so that it comes to rest: shares of its speed and spin
 * lost each second, and a steady px/s^2 that ends the last small swings. */
static const double HANGING_DRAG = 0.1;
static const double HANGING_SPIN_DRAG = 0.6;
static const double HANGING_BRAKE = 1.5;

/* As a share of gravity. Without it a dot or a wheel would roll for ever. */
static const double ROLLING_RESISTANCE = 0.01;

/* Shorter steps need fewer iterations for the same firmness; joints need more than contacts. */
static const double ITERATIONS_PER_SECOND = 1920;
enum { LEAST_ITERATIONS = 4, JOINTED_ITERATIONS = 10 };

/* Stands in for the space's own index of shapes. */
typedef struct {
    cpSpatialIndex base; /* first, so that Chipmunk's pointer to it leads here */
    const Space *space;
} TouchIndex;

static void update_velocity(cpBody *rigid, cpVect gravity, cpFloat damping, cpFloat step)
{
    const Body *body = cpBodyGetUserData(rigid);
    if (body->hanging) {
        const Vec2 velocity = vec2_scale(from_cp(rigid->v), 1 - HANGING_DRAG * step);
        rigid->v = to_cp(vec2_sub(velocity, vec2_at_most(velocity, HANGING_BRAKE * step)));
        rigid->w *= 1 - HANGING_SPIN_DRAG * step;
    }
    if (body->held) {
        rigid->w *= 1 - HELD_SPIN_DRAG * step;
    }
    if (body->touching) {
        const double radius = body->reach + body->colliders->shape->half_width;
        const double most = ROLLING_RESISTANCE * cpvlength(gravity) / radius * step;
        rigid->w -= clamp(rigid->w, -most, most);
    }
    cpBodyUpdateVelocity(rigid, cpvadd(gravity, to_cp(body->push)), damping, step);
}

/* body_advance has moved it already, so that contacts are known before the space steps. */
static void keep_position(cpBody *rigid __attribute__((unused)),
                          cpFloat step __attribute__((unused)))
{
}

static void skip_shapes(cpSpatialIndex *index __attribute__((unused)),
                        cpSpatialIndexIteratorFunc visit __attribute__((unused)),
                        void *data __attribute__((unused)))
{
}

static void accept_overlap(cpArbiter *arbiter)
{
    cpContactPointSet set = cpArbiterGetContactPointSet(arbiter);
    for (int i = 0; i < set.count; i++) {
        const cpVect middle = cpvlerp(set.points[i].pointA, set.points[i].pointB, 0.5);
        set.points[i].pointA = set.points[i].pointB = middle;
    }
    cpArbiterSetContactPointSet(arbiter, &set);
}

static void offer_touches(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *data)
{
    const Space *space = ((const TouchIndex *)index)->space;
    const cpArray *arbiters = space->space->arbiters;
    ARRAY_EACH (const Touch, touch, space->touches) {
        cpShape *a = collider_polygon(touch->a, touch->quad_a, space_rigid(space, touch->a));
        cpShape *b = collider_polygon(touch->b, touch->quad_b, space_rigid(space, touch->b));
        /* Chipmunk multiplies the two shapes' values, so one of them carries the pair's. */
        a->u = sqrt(touch->a->friction * touch->b->friction);
        a->e = touch->bounce;
        b->u = b->e = 1;
        const int before = arbiters->num;
        collide(a, b, 0, data);
        if (touch->jammed && arbiters->num > before) {
            accept_overlap(arbiters->arr[before]);
        }
    }
}

/* These are the only two things that cpSpaceStep asks of an index. */
static const cpSpatialIndexClass TOUCH_INDEX = {.each = skip_shapes, .reindexQuery = offer_touches};

/* Chipmunk starts a shorter step from a share of the last impulse, yet lets the solver take all of
 * it back. A contact that is still there on the way out would pull, and undo its bounce. */
static void forget_bounces(const cpArray *arbiters)
{
    for (int i = 0; i < arbiters->num; i++) {
        const cpArbiter *arbiter = arbiters->arr[i];
        for (int contact = 0; arbiter->e > 0 && contact < arbiter->count; contact++) {
            arbiter->contacts[contact].jnAcc = arbiter->contacts[contact].jtAcc = 0;
        }
    }
}

void version1_space_step(Space *space, Vec2 gravity, double step)
{
    const int least = space->space->constraints->num > 0 ? JOINTED_ITERATIONS : LEAST_ITERATIONS;
    cpSpaceSetIterations(space->space, (int)greater(least, round(ITERATIONS_PER_SECOND * step)));
    space->space->gravity = to_cp(gravity);
    cpSpaceSetCollisionSlop(space->space, SLOP);
    cpSpaceSetCollisionBias(space->space, exp(-PARTING_RATE));
    const cpArray *bodies = space->space->dynamicBodies;
    for (int i = 0; i < bodies->num; i++) {
        cpBodySetVelocityUpdateFunc(bodies->arr[i], update_velocity);
        cpBodySetPositionUpdateFunc(bodies->arr[i], keep_position);
    }
    TouchIndex index = {{.klass = (cpSpatialIndexClass *)&TOUCH_INDEX}, space};
    cpSpatialIndex *own_index = space->space->dynamicShapes;
    space->space->dynamicShapes = &index.base;
    cpSpaceStep(space->space, step);
    space->space->dynamicShapes = own_index;
    forget_bounces(space->space->arbiters);
}

static bool is_stale(const cpArbiter *arbiter)
{
    const StrokeCollider *a = cpShapeGetUserData(arbiter->a);
    const StrokeCollider *b = cpShapeGetUserData(arbiter->b);
    return a->stale || b->stale;
}

static cpBool keep_or_pool(void *arbiter, void *pool)
{
    if (is_stale(arbiter)) {
        cpArrayPush(pool, arbiter);
        return cpFalse;
    }
    return cpTrue;
}

/* Chipmunk's own removal passes over all contacts for each shape; this passes once. */
void version1_forget_stale(Space *space)
{
    cpArray *active = space->space->arbiters;
    int kept = 0;
    for (int i = 0; i < active->num; i++) {
        if (is_stale(active->arr[i])) {
            cpArbiterUnthread(active->arr[i]);
        } else {
            active->arr[kept++] = active->arr[i];
        }
    }
    active->num = kept;
    cpHashSetFilter(space->space->cachedArbiters, keep_or_pool, space->space->pooledArbiters);
}
