#include "physics/mass_scaling.h"

/* Ink this deep in fixed ink is being forced into it, px. Resting ink never is. */
static const double FORCED_DEPTH = 0.5;

/* The share of the pressing body's mass that the other is given. */
static const double BORROWED_SHARE = 0.25;

static void scale_up(Body *body, const Body *pressing)
{
    cpBody *rigid = &body->rigid;
    const double mass = BORROWED_SHARE * pressing->rigid.m;
    if (body->cornered && mass * rigid->m_inv > 1) {
        rigid->m_inv = 1 / mass;
        rigid->i_inv = rigid->m / (rigid->i * mass);
    }
}

void mass_scaling_apply(Physics *physics)
{
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        Body *a = pair->a->body;
        Body *b = pair->b->body;
        if (pair->gap < -FORCED_DEPTH && (a == NULL) != (b == NULL)) {
            (a != NULL ? a : b)->cornered = true;
        }
    }
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        if (pair->gap <= 0 && pair->a->body != NULL && pair->b->body != NULL) {
            scale_up(pair->a->body, pair->b->body);
            scale_up(pair->b->body, pair->a->body);
        }
    }
}

void mass_scaling_undo(Physics *physics)
{
    ARRAY_EACH (Body *const, body, physics->awake) {
        if ((*body)->cornered) {
            cpBodySetMass(&(*body)->rigid, (*body)->rigid.m);
            cpBodySetMoment(&(*body)->rigid, (*body)->rigid.i);
            (*body)->cornered = false;
        }
    }
}
