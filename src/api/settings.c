/* The public functions that change what holds for a whole world. */
#include "api/internal.h"

static lb_status put_settings(lb_world *world, const Settings *settings, lb_error *error)
{
    return api_input(world, &(Input){.kind = INPUT_EDIT, .edit = &(Edit){.settings = settings}},
                     error);
}

lb_status lb_set_gravity(lb_world *world, lb_point gravity, lb_error *error)
{
    REQUIRE(world, error);
    Settings settings = world_document(world->world)->settings;
    settings.gravity = from_point(gravity);
    return put_settings(world, &settings, error);
}

lb_status lb_set_air(lb_world *world, double air, lb_error *error)
{
    REQUIRE(world, error);
    Settings settings = world_document(world->world)->settings;
    settings.air = air;
    return put_settings(world, &settings, error);
}

lb_status lb_set_walls(lb_world *world, bool walls, lb_error *error)
{
    REQUIRE(world, error);
    Settings settings = world_document(world->world)->settings;
    settings.walls = walls;
    return put_settings(world, &settings, error);
}

lb_status lb_set_view(lb_world *world, lb_point at, lb_point size, lb_id follow, lb_error *error)
{
    REQUIRE(world, error);
    if (follow != NO_ID && ARRAY_FIND_ID(world_frame(world->world)->strokes, follow) == NULL) {
        return api_refuse(error, "follow: there is no stroke %u", (unsigned)follow);
    }
    Settings settings = world_document(world->world)->settings;
    settings.view = (SceneView){from_point(at), from_point(size), follow};
    return put_settings(world, &settings, error);
}

int lb_scene_version(const lb_world *world)
{
    return world != NULL ? (int)world_document(world->world)->settings.version : 0;
}

lb_status lb_raise_version(lb_world *world, int version, lb_error *error)
{
    REQUIRE(world, error);
    if (version < lb_scene_version(world) || version > NEWEST_SCENE_VERSION) {
        return api_refuse(error, "version: must be from %d to %d, not %d", lb_scene_version(world),
                          NEWEST_SCENE_VERSION, version);
    }
    Settings settings = world_document(world->world)->settings;
    settings.version = (uint32_t)version;
    return put_settings(world, &settings, error);
}

lb_status lb_set_sky(lb_world *world, double hour, double day_length, lb_error *error)
{
    REQUIRE(world, error);
    return api_input(world, &(Input){.kind = INPUT_SKY, .hour = hour, .day_length = day_length},
                     error);
}
