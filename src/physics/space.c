#include "physics/space.h"

/* Resting ink sinks in this far, px, which keeps its contacts from flickering. */
static const double SLOP = 0.15;

/* The share of a deeper overlap that is undone each second, as a rate of decay. */
static const double PARTING_RATE = 30;

/* Shorter steps need fewer iterations for the same firmness; joints need more than contacts. */
static const double ITERATIONS_PER_SECOND = 1920;
enum { LEAST_ITERATIONS = 4, JOINTED_ITERATIONS = 10 };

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
    const Space *space = (const Space *)index;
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

void space_open(Space *space)
{
    *space = (Space){.index.klass = (cpSpatialIndexClass *)&TOUCH_INDEX, .space = cpSpaceNew()};
    space->own_index = space->space->dynamicShapes;
    space->space->dynamicShapes = &space->index;
    cpSpaceSetCollisionSlop(space->space, SLOP);
    cpSpaceSetCollisionBias(space->space, exp(-PARTING_RATE));
}

void space_close(Space *space)
{
    space_clear(space);
    space->space->dynamicShapes = space->own_index;
    cpSpaceFree(space->space);
    ARRAY_FREE(space->touches);
}

cpBody *space_rigid(const Space *space, const StrokeCollider *collider)
{
    return collider != NULL && collider->body != NULL ? &collider->body->rigid
                                                      : cpSpaceGetStaticBody(space->space);
}

void space_clear(Space *space)
{
    space->space->dynamicBodies->num = 0;
    space->space->constraints->num = 0;
}

void space_add_body(Space *space, Body *body)
{
    cpArrayPush(space->space->dynamicBodies, &body->rigid);
}

void space_add_constraint(Space *space, cpConstraint *constraint)
{
    cpArrayPush(space->space->constraints, constraint);
}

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

void space_solve(Space *space, Vec2 gravity, double step)
{
    const int least = space->space->constraints->num > 0 ? JOINTED_ITERATIONS : LEAST_ITERATIONS;
    cpSpaceSetIterations(space->space, (int)greater(least, round(ITERATIONS_PER_SECOND * step)));
    space->space->gravity = to_cp(gravity);
    cpSpaceStep(space->space, step);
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
void space_forget_stale(Space *space)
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
