/* What pushes on bodies from outside: the scene's gravity, air and jets, and the player's controls.
 */
#pragma once

#include "physics/body.h"

typedef struct {
    Vec2 gravity;
    JetArray jets;
    double air;
    Vec2 drive; /* the player's controls */

} Forces;

void forces_take(Forces *forces, const Scene *scene);
void forces_free(Forces *forces);

/* Begins a tick: sets each body's `push`. */
void forces_push(const Forces *forces, BodyList bodies);
