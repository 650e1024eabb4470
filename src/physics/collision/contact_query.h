/* Where ink leans on ink, asked between steps and of sleepers too. */
#pragma once

#include "physics/collision/broadphase.h"

/* Whether any of their ink is within LEANING. Takes its work from `budget`. */
bool colliders_lean(const StrokeCollider *a, const StrokeCollider *b, size_t *budget);

/* Every point at which two of them lean on each other, in `arena`. */
ContactArray colliders_contacts(const Broadphase *broadphase, ColliderList colliders, Arena *arena);
