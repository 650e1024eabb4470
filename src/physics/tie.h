/* A joint in play. A pin is a few Chipmunk constraints, and a rope has its own. A weld needs
 * none, as its strokes are one body. */
#pragma once

#include "physics/internal.h"

typedef struct Rope Rope;

struct Tie {
    Joint joint;    /* without its name and path */
    Part *parts[2]; /* the second is NULL for the background */
    cpConstraint *pivot, *closer;
    cpConstraint *turner; /* a motor, a brake or friction */
    Rope *rope;
};

static inline Body *tie_body(const Tie *tie, size_t end)
{
    return tie->parts[end] != NULL ? tie->parts[end]->body : NULL;
}

/* It acts on nothing until ties_link has been called. */
Tie *tie_create(const Physics *physics, const Joint *joint);
void tie_destroy(Tie *tie);

/* Lets go of the bodies, which are about to be replaced. */
void tie_unbind(Tie *tie);

/* The impulse with which a pin pulled in the last step, times its arm on one of its bodies. */
double tie_stiffness(const Tie *tie, const Body *body);

/* After any change to bodies or ties: binds the pins that are unbound, tells each body its ties
 * and its load, and notes which bodies are not to collide. */
void ties_link(Physics *physics);

/* Adds the constraints of pins between awake bodies to the space. */
void ties_add_pins(Physics *physics);

/* The tie with this id, or NULL. */
Tie *ties_find(const Physics *physics, Id id);
