#include "physics/space.h"

void space_open(Space *space)
{
    *space = (Space){.space = cpSpaceNew()};
}

void space_close(Space *space)
{
    space_clear(space);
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
