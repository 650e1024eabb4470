#include "physics/collision/seams.h"

/* A step no higher than this is level, px. */
static const double LEVEL = 0.02;

/* The most other points that one is compared with, on either side of it in a body's list. */
enum { NEIGHBOURS = 12 };

typedef struct Footing {
    ContactPoint *point;
    double side; /* 1 if the normal points out of the fixed ink, and otherwise -1 */
    struct Footing *next;
} Footing;

static void level_with(const Footing *corner, const Footing *surface)
{
    ContactPoint *point = corner->point;
    const bool is_corner = corner->side > 0 ? point->corner_a : point->corner_b;
    const Vec2 normal = vec2_scale(surface->point->normal, corner->side * surface->side);
    const double cosine = vec2_dot(point->normal, normal);
    const double gap = (point->radii + point->gap) * cosine - point->radii;
    if (is_corner && cosine > 0 && surface->point->gap < point->gap &&
        gap >= surface->point->gap - LEVEL) {
        point->normal = normal;
        point->gap = gap;
    }
}

void seams_smooth(ContactPointArray points, BodyList awake, Arena *scratch)
{
    const Arena mark = *scratch;
    Footing **footings = ARENA_NEW(scratch, Footing *, awake.count);
    ARRAY_EACH (ContactPoint, point, points) {
        const Body *a = point->a->body;
        const Body *b = point->b->body;
        if (a != NULL && b != NULL) {
            continue;
        }
        Footing **list = &footings[(a != NULL ? a : b)->index];
        Footing *footing = ARENA_TAKE(scratch, Footing, 1);
        *footing = (Footing){point, a == NULL ? 1 : -1, *list};
        *list = footing;
        const Footing *other = footing->next;
        for (int i = 0; other != NULL && i < NEIGHBOURS; i++, other = other->next) {
            level_with(footing, other);
            level_with(other, footing);
        }
    }
    arena_rewind(scratch, mark);
}
