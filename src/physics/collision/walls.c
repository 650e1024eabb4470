#include "physics/collision/walls.h"

#include "scene/limits.h"

InkShape *physics_walls_shape(Vec2 size)
{
    const double half = LIMIT_MAX_WIDTH / 2.0;
    /* What goes above this has left the scene. */
    const double top = -2 * greater(size.x, size.y);
    const Vec2 line[] = {
        {-half, top}, {-half, size.y + half}, {size.x + half, size.y + half}, {size.x + half, top}};
    return ink_shape_create(line, COUNT_OF(line), 2 * half, false);
}

static Walls walls_create(Vec2 size)
{
    InkShape *shape = physics_walls_shape(size);
    StrokeCollider *collider = collider_create(&(LiveStroke){.id = NO_ID, .shape = shape});
    collider->fixed = true;
    collider->friction = stroke_default().friction;
    collider->place = collider->place_before = UNMOVED;
    return (Walls){collider, shape, size};
}

Walls walls_renew(Walls *walls, const Settings *settings)
{
    const Walls old = *walls;
    if (settings->walls && old.collider != NULL && vec2_equal(old.size, settings->size)) {
        return (Walls){0};
    }
    *walls = settings->walls ? walls_create(settings->size) : (Walls){0};
    if (old.collider != NULL) {
        old.collider->leaving = old.collider->stale = true;
    }
    return old;
}

void walls_free(Walls *walls)
{
    if (walls->collider != NULL) {
        collider_destroy(walls->collider);
        ink_shape_destroy(walls->shape);
    }
}
