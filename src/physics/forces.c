#include "physics/forces.h"

static bool jets_act_alike(const JetArray *first, const JetArray *second)
{
    bool alike = first->count == second->count;
    for (size_t i = 0; alike && i < first->count; i++) {
        const Jet *a = &first->items[i];
        const Jet *b = &second->items[i];
        alike = vec2_equal(a->at, b->at) && vec2_equal(a->size, b->size) &&
                vec2_equal(a->force, b->force);
    }
    return alike;
}

/* A jet accelerates nothing by more than this, px/s^2, which reaches any top speed at once. */
static const double STRONGEST_PUSH = 1e6;

bool physics_forces_alike(const Scene *a, const Scene *b)
{
    const Settings *first = &a->settings;
    const Settings *second = &b->settings;
    return first->version == second->version && vec2_equal(first->gravity, second->gravity) &&
           first->walls == second->walls &&
           (!first->walls || vec2_equal(first->size, second->size)) &&
           jets_act_alike(&a->items.jets, &b->items.jets);
}

void forces_take(Forces *forces, const Scene *scene)
{
    forces->gravity = scene->settings.gravity;
    forces->air = scene->settings.air;

    forces->jets.count = 0;
    ARRAY_EACH (const Jet, jet, scene->items.jets) {
        ARRAY_PUSH(forces->jets, *jet);
    }
}

void forces_free(Forces *forces)
{
    ARRAY_FREE(forces->jets);
}

void forces_push(const Forces *forces, BodyList bodies)
{
    ARRAY_EACH (Body *const, each, bodies) {
        Body *body = *each;
        Vec2 force = {0};
        ARRAY_EACH (const Jet, jet, forces->jets) {
            for (const StrokeCollider *collider = body->colliders; collider != NULL;
                 collider = collider->next) {
                if (box_overlaps(jet_box(jet), collider_box(collider))) {
                    force = vec2_add(force, jet->force);
                }
            }
        }
        body->push = vec2_at_most(vec2_scale(force, 1 / body->rigid.m), STRONGEST_PUSH);
    }
}
