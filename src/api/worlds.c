/* The public functions that make, run and save a world. */
#include "api/internal.h"

#include "base/memory.h"
#include "formats/file.h"
#include "formats/load.h"
#include "formats/save.h"
#include "scene/validate.h"

_Static_assert((int)LB_TICKS_PER_SECOND == (int)TICKS_PER_SECOND, "the header states the tick");

const char *lb_version(void)
{
    return LAMPBLACK_VERSION;
}

lb_status lb_create(double width, double height, lb_world **world, lb_error *error)
{
    REQUIRE(world, error);
    *world = NULL;
    Scene scene = scene_default();
    scene.settings.size = vec2(width, height);
    Error cause;
    if (!validate_scene(&scene, &cause)) {
        return api_fail(LB_INVALID, &cause, error);
    }
    *world = MEMORY_NEW(lb_world, 1);
    (*world)->world = world_create(&scene);
    return LB_OK;
}

static lb_status check_replay(const lb_world *world, lb_error *error)
{
    Error cause;
    if (world_check_replay(world->world, &cause)) {
        return LB_OK;
    }
    error_prefix(&cause, "%s", world->file);
    return api_fail(LB_BAD_FILE, &cause, error);
}

static lb_world *open_loaded(const Loaded *loaded, const char *path)
{
    lb_world *world = MEMORY_NEW(lb_world, 1);
    world->world = world_create_replay(&loaded->replay);
    world->file = arena_text(&world->memory, file_input_name(path));
    for (size_t i = 0; i < loaded->warnings.count; i++) {
        ARENA_PUSH(&world->memory, world->warnings,
                   arena_text(&world->memory, loaded->warnings.items[i]));
    }
    return world;
}

lb_status lb_load(const char *path, int level, lb_world **world, lb_error *error)
{
    REQUIRE(world, error);
    *world = NULL;
    REQUIRE(path, error);
    Arena arena = {0};
    Loaded loaded;
    Error cause;
    lb_world *opened =
        load_file(&arena, path, level, &loaded, &cause) ? open_loaded(&loaded, path) : NULL;
    arena_free(&arena);
    const lb_status status =
        opened != NULL ? check_replay(opened, error) : api_fail(LB_BAD_FILE, &cause, error);
    if (status == LB_OK) {
        *world = opened;
    } else {
        lb_destroy(opened);
    }
    return status;
}

const char *lb_warning(const lb_world *world, size_t index)
{
    return world != NULL && index < world->warnings.count ? world->warnings.items[index] : NULL;
}

lb_status lb_save(lb_world *world, const char *path, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE(path, error);
    arena_reset(&world->scratch);
    const Scene scene = world_bake(world->world, &world->scratch);
    Error cause;
    return save_scene(&scene, path, &cause) ? LB_OK : api_fail(LB_BAD_FILE, &cause, error);
}

void lb_destroy(lb_world *world)
{
    if (world == NULL) {
        return;
    }
    renderer_destroy(world->renderer);
    world_destroy(world->world);
    arena_free(&world->text);
    arena_free(&world->line);
    arena_free(&world->sight);
    arena_free(&world->scratch);
    arena_free(&world->memory);
    free(world);
}

lb_point lb_size(const lb_world *world)
{
    return to_point(world != NULL ? world_document(world->world)->settings.size : vec2(0, 0));
}

lb_status lb_step(lb_world *world, uint32_t ticks, lb_error *error)
{
    REQUIRE(world, error);
    lb_status status = LB_OK;
    for (uint32_t tick = 0; tick < ticks && status == LB_OK; tick++) {
        const bool replaying = world_is_replaying(world->world);
        world_step(world->world);
        status = replaying ? check_replay(world, error) : LB_OK;
    }
    return status;
}

bool lb_is_won(lb_world *world)
{
    return world != NULL && world_frame(world->world)->won;
}
