#include "world/water/waters.h"

#include "scene/limits.h"
#include "water/sources.h"
#include "world/internal.h"

_Static_assert((int)LIMIT_DROPS == MOST_DROPS && SCENE_DROP_AREA == (int)DROP_AREA,
               "a file's drops are the simulation's");

/* Saved drops are rounded to this many parts of a px, and of a px/s. */
static const double PLACE_STEPS = 1000;
static const double SPEED_STEPS = 100;

void waters_free(Waters *waters)
{
    if (waters->walls != NULL) {
        ink_shape_destroy(waters->walls);
    }
    arena_free(&waters->surface_memory);
}

static const InkShape *walls_shape(Waters *waters, Vec2 size)
{
    if (waters->walls != NULL && !vec2_equal(waters->walls_size, size)) {
        ink_shape_destroy(waters->walls);
        waters->walls = NULL;
    }
    if (waters->walls == NULL) {
        waters->walls = physics_walls_shape(size);
        waters->walls_size = size;
    }
    return waters->walls;
}

static Barrier barrier_of(const LiveStroke *stroke)
{
    const Transform place = pose_transform(stroke->motion.pose);
    return (Barrier){stroke->shape, place, place, NULL};
}

static Barrier walls_barrier(World *world)
{
    const InkShape *shape = walls_shape(&world->waters, world_scene(world)->settings.size);
    return (Barrier){shape, UNMOVED, UNMOVED, NULL};
}

BarrierArray waters_barriers(World *world, const LiveSet *live, Arena *arena)
{
    BarrierArray barriers = {0};
    ARRAY_EACH (const LiveStroke, stroke, live->strokes) {
        if (!stroke->stroke->decor) {
            ARENA_PUSH(arena, barriers, barrier_of(stroke));
        }
    }
    if (world_scene(world)->settings.walls) {
        ARENA_PUSH(arena, barriers, walls_barrier(world));
    }
    return barriers;
}

void waters_number(World *world, size_t first, uint32_t flags)
{
    const DropArray *drops = &world->live.water.drops;
    for (size_t i = first; i < drops->count; i++) {
        drops->items[i].serial =
            ((MOST_DROPS + ++world->waters.numbered) & ~POURED_BY_HAND) | flags;
    }
}

static bool is_scenes_own(const Drop *drop)
{
    return drop->serial <= MOST_DROPS;
}

void waters_drain(World *world)
{
    Water *water = &world->live.water;
    const Box limits = settings_limits(&world_scene(world)->settings);
    size_t kept = 0;
    ARRAY_EACH (const Drop, drop, water->drops) {
        if (box_contains(limits, drop_at(drop))) {
            water->drops.items[kept++] = *drop;
        } else if (is_scenes_own(drop)) {
            world->status.spilt = true;
        }
    }
    if (kept < water->drops.count) {
        water->drops.count = kept;
        water_changed(water);
    }
}

/* Brought to rest, in `arena`. */
static DropArray poured_by_hand(const Water *water, Arena *arena)
{
    DropArray poured = {0};
    ARRAY_EACH (const Drop, drop, water->drops) {
        if (drop->serial & POURED_BY_HAND) {
            ARENA_PUSH(arena, poured, drop_make(drop_at(drop), vec2(0, 0), drop->serial));
        }
    }
    return poured;
}

static void set_drops(Water *water, const SceneWater *own)
{
    water->drops.count = 0;
    ARRAY_EACH (const SceneDrop, drop, own->drops) {
        ARRAY_PUSH(water->drops, drop_make(drop->at, drop->velocity, 0));
    }
    water_wake(water);
}

/* `ink_differs` if the ink may not be where it was when that water was saved. */
static void lay_out(World *world, const SceneWater *own, bool ink_differs)
{
    Water *water = &world->live.water;
    if (scene_water_is_dry(own) && water->drops.count == 0) {
        return;
    }
    const DropArray poured = poured_by_hand(water, &world->scratch);
    set_drops(water, own);
    waters_drain(world);
    const BarrierArray barriers = waters_barriers(world, &world->live, &world->scratch);
    water_fill(water, barriers, own->fill.items, own->fill.count);

    /* They have the same numbers at every restart, so undoing a soak cannot double them. */
    for (size_t i = 0; i < water->drops.count; i++) {
        water->drops.items[i].serial = (uint32_t)i + 1;
    }
    waters_drain(world);
    if (ink_differs) {
        water_part(water, barriers, barriers);
    } else if (own->asleep && own->fill.count == 0) {
        water_sleep(water);
    }
    water_add(water, barriers, poured);
}

static bool has_home_water(const Scene *scene)
{
    return !scene_water_is_dry(&scene->home_water);
}

static const SceneWater *home_water(const Scene *scene)
{
    return has_home_water(scene) ? &scene->home_water : &scene->water;
}

void waters_start(World *world)
{
    const Scene *scene = world_scene(world);
    lay_out(world, &scene->water, false);
    world->status.spilt = has_home_water(scene);
}

void waters_restart(World *world)
{
    const Scene *scene = world_scene(world);
    lay_out(world, home_water(scene), world->history.current != 0 || has_home_water(scene));
    world->status.spilt = false;
}

static Vec2 velocity_on(const LiveStroke *carrier, Vec2 at)
{
    if (carrier == NULL) {
        return vec2(0, 0);
    }
    const Vec2 arm = vec2_sub(at, pose_apply(carrier->motion.pose, carrier->shape->centroid));
    return vec2_along(carrier->motion.velocity, vec2_perpendicular(arm),
                      radians(carrier->motion.spin));
}

static bool is_running_tap(ItemKind kind, const void *item, const void *live)
{
    return ((const Tap *)item)->rate > 0 && live_holds_item(kind, item, live);
}

bool waters_run_taps(World *world)
{
    Water *water = &world->live.water;
    const Items all = {.taps = world_scene(world)->items.taps};
    if (all.taps.count == 0 || water->drops.count == MOST_DROPS) {
        return false;
    }
    Items running = items_select(&world->scratch, &all, is_running_tap, &world->live);
    live_place(&world->live, &running);
    const BarrierArray barriers = waters_barriers(world, &world->live, &world->scratch);
    const double ticks = world->status.time - world->status.restarted_at;
    ARRAY_EACH (const Tap, tap, running.taps) {
        const Spout spout = {tap->at, vec2_from_degrees(tap->direction),
                             velocity_on(ARRAY_FIND_ID(world->live.strokes, tap->on), tap->at),
                             tap->rate};
        const size_t first = water->drops.count;
        if (box_contains(settings_limits(&world_scene(world)->settings), tap->at)) {
            water_pour(water, barriers, &spout, ticks / TICKS_PER_SECOND,
                       (ticks + 1) / TICKS_PER_SECOND);
        }
        waters_number(world, first, 0);
    }
    return running.taps.count > 0;
}

static bool is_in_bed(World *world, const LiveStroke *stroke)
{
    const Box wet = box_grow(water_grid(&world->live.water)->bounds, DROP_REACH);
    return !stroke->stroke->decor &&
           box_overlaps(wet, box_placed(stroke->shape->bounds, barrier_of(stroke).place));
}

static BedStroke bed_stroke_of(const LiveStroke *stroke)
{
    return (BedStroke){stroke->id, stroke->motion.pose, stroke->shape->centroid,
                       stroke->shape->area, stroke->shape->gyration};
}

static bool lies_alike(const BedStroke *a, BedStroke b)
{
    return a != NULL && pose_equal(a->pose, b.pose) && vec2_equal(a->centroid, b.centroid) &&
           a->area == b.area && a->gyration == b.gyration;
}

WaterBed waters_bed(World *world)
{
    const Settings *settings = &world_scene(world)->settings;
    WaterBed bed = {.gravity = settings->gravity, .size = settings->size, .walls = settings->walls};
    ARRAY_EACH (const LiveStroke, stroke, world->live.strokes) {
        if (is_in_bed(world, stroke)) {
            ARENA_PUSH(&world->scratch, bed.strokes, bed_stroke_of(stroke));
        }
    }
    return bed;
}

void waters_follow_bed(World *world, const WaterBed *before)
{
    const Settings *settings = &world_scene(world)->settings;
    BarrierArray newcomers = {0};
    size_t unchanged = 0;
    ARRAY_EACH (const LiveStroke, stroke, world->live.strokes) {
        if (lies_alike(ARRAY_FIND_ID(before->strokes, stroke->id), bed_stroke_of(stroke))) {
            unchanged++;
        } else if (is_in_bed(world, stroke)) {
            ARENA_PUSH(&world->scratch, newcomers, barrier_of(stroke));
        }
    }
    const bool same_sides =
        settings->walls == before->walls && vec2_equal(settings->size, before->size);
    if (!same_sides && settings->walls) {
        ARENA_PUSH(&world->scratch, newcomers, walls_barrier(world));
    }
    Water *water = &world->live.water;
    if (newcomers.count > 0 || unchanged < before->strokes.count || !same_sides ||
        !vec2_equal(settings->gravity, before->gravity)) {
        water_wake(water);
        water_part(water, waters_barriers(world, &world->live, &world->scratch), newcomers);
    }
}

const WaterSurface *waters_surface(World *world)
{
    Waters *waters = &world->waters;
    const Water *water = &world->live.water;
    if (waters->surface_version != water->version) {
        Arena *arena = &waters->surface_memory;
        arena_reset(arena);
        waters->surface =
            water_surface(water->drops, waters_barriers(world, &world->live, arena), arena);
        waters->surface_version = water->version;
    }
    return &waters->surface;
}

const WaterSurface *waters_surface_between(World *world, const LiveSet *live, double share,
                                           Arena *arena)
{
    DropArray drops = live->water.drops;
    if (drops.count == 0 || live->water.rest.asleep) {
        return waters_surface(world);
    }
    ARENA_DETACH(arena, drops);
    const float back = (float)((1 - share) / TICKS_PER_SECOND);
    ARRAY_EACH (Drop, drop, drops) {
        drop->x -= drop->vx * back;
        drop->y -= drop->vy * back;
    }
    const WaterSurface surface = water_surface(drops, waters_barriers(world, live, arena), arena);
    return ARENA_COPY(arena, &surface, 1);
}

/* Adding 0 turns -0 into 0. */
static Vec2 rounded(Vec2 pair, double steps)
{
    return vec2(round(pair.x * steps) / steps + 0.0, round(pair.y * steps) / steps + 0.0);
}

static SceneDropArray rounded_drops(const Water *water, Arena *arena)
{
    SceneDropArray drops = {0};
    ARRAY_EACH (const Drop, drop, water->drops) {
        ARENA_PUSH(arena, drops,
                   (SceneDrop){rounded(drop_at(drop), PLACE_STEPS),
                               rounded(drop_velocity(drop), SPEED_STEPS)});
    }
    return drops;
}

/* Rounding can move a drop to the grid's next cell. They are listed in the order that opening
 * the file will sort them into, so that saving it again changes nothing. */
static SceneWater bake(const Water *water, Arena *arena)
{
    Water reopened = {0};
    set_drops(&reopened, &(SceneWater){.drops = rounded_drops(water, arena)});
    water_grid(&reopened);
    const SceneWater baked = {.drops = rounded_drops(&reopened, arena),
                              .asleep = water->rest.asleep && water->drops.count > 0};
    water_free(&reopened);
    return baked;
}

SceneWater waters_bake(const World *world, Arena *arena)
{
    return bake(&world->live.water, arena);
}

/* A file does not say which drops were poured, so those join the home, to outlast a restart. */
SceneWater waters_bake_home(World *world, Arena *arena)
{
    if (!world->status.spilt) {
        return (SceneWater){0};
    }
    const SceneWater *home = home_water(world_scene(world));
    const DropArray poured = poured_by_hand(&world->live.water, arena);
    if (poured.count == 0) {
        return *home;
    }
    const BarrierArray barriers = waters_barriers(world, &world->live, arena);
    Water both = {0};
    set_drops(&both, home);
    water_fill(&both, barriers, home->fill.items, home->fill.count);
    water_add(&both, barriers, poured);
    const SceneWater baked = bake(&both, arena);
    water_free(&both);
    return baked;
}

const Water *world_water(const World *world)
{
    return &world->live.water;
}
