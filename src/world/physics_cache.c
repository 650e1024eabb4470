/* The world's bodies, which are made from its live strokes whenever they are needed. */
#include "world/internal.h"

void world_drop_physics(World *world)
{
    physics_destroy(world->physics);
    world->physics = NULL;
    world->physics_current = world->grabbing = false;
}

void world_sync_physics(World *world)
{
    if (world->physics_current) {
        return;
    }
    const Scene *scene = world_scene(world);
    const JointArray joints = live_joints(&world->live, scene, &world->scratch);
    world->physics = world->physics != NULL ? world->physics : physics_create();
    physics_sync(world->physics, scene, &world->live.strokes, &joints);
    live_sweep(&world->live);
    world->physics_current = true;
}
