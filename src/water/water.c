#include "water/water.h"

#include "base/segment.h"
#include "base/simd_dispatch.h"
#include "water/boundary.h"
#include "water/seepage.h"
#include "water/sweep.h"

/* The density of a honeycomb of drops. */
static const float REST_DENSITY = 2.54F;

/* Pressure for each unit of excess density. It sets the speed of sound, which must not cross a
 * drop's reach in a step. Where density changes more steeply than this as drops move, as it does in
 * a crush, the water is softened to match. */
static const float STIFFNESS = 12;
static const float STEEPEST = 0.08F;

/* The least and the greatest excess that count. The pull of the first is surface tension. */
static const float LEAST_EXCESS = -0.0003F;
static const float GREATEST_EXCESS = 1.5F;

/* px/s: enough to keep up with the hardest throw. */
static const float TOP_SPEED = 4800;

/* Slow water loses this share of its speed each second, or a pool would slosh for minutes. The
 * drag fades away above this speed, px/s. */
static const float SETTLING_DRAG = 2;
static const float SETTLING_SPEED = 20;

/* Water is still while its fastest drop, and the root mean square of all, are slower than these,
 * px/s. They are less under weak gravity, where water that is on its way moves slowly. */
static const double CALM_FASTEST = 12;
static const double CALM_MEAN = 1.5;
static const double USUAL_GRAVITY = 1000;
static const double WEIGHTLESS_CALM = 0.2;
enum { CALM_STEPS = WATER_STEPS_PER_SECOND };

/* A drop that is jolted by more than this in one step, px/s, is splashing. */
static const float SPLASH_JOLT = 40;

void water_free(Water *water)
{
    ARRAY_FREE(water->drops);
    ARRAY_FREE(water->clearance);
    grid_free(&water->grid);
    arena_free(&water->scratch);
}

void water_changed(Water *water)
{
    water->sorted = false;
    water->clearance.count = 0;
    water->version++;
    water->churn = 0;
}

void water_wake(Water *water)
{
    water_changed(water);
    water->rest = (WaterRest){0};
}

void water_sleep(Water *water)
{
    ARRAY_EACH (Drop, drop, water->drops) {
        drop->vx = drop->vy = 0;
    }
    water->rest.asleep = true;
    water->churn = 0;
    water->version++;
}

const DropGrid *water_grid(Water *water)
{
    if (water->drops.count == 0) {
        water->grid.keys.count = 0;
        water->grid.bounds = box_empty();
    } else if (!water->sorted) {
        const Arena mark = water->scratch;
        grid_sort(&water->grid, &water->drops, &water->scratch);
        arena_rewind(&water->scratch, mark);
    }
    water->sorted = true;
    return &water->grid;
}

static Boundary survey(Water *water, ClusterArray clusters, const Barriers *barriers)
{
    ARRAY_RESERVE(water->clearance, water->drops.count);
    water->clearance.count = water->drops.count;
    return boundary_find(&water->grid, water->drops.items, clusters, barriers,
                         water->clearance.items, &water->scratch);
}

/* Finds the drops' clearance from the ink as it stood before this step. */
static void survey_before(Water *water, Barriers barriers)
{
    ARENA_DETACH(&water->scratch, barriers.list);
    ARRAY_EACH (Barrier, barrier, barriers.list) {
        barrier->place = barrier->place_before;
    }
    survey(water, grid_clusters(&water->grid, &water->scratch), &barriers);
}

/* The equation of state. */
static const float *find_pressures(Water *water, const PressurePass *pass, const Boundary *boundary)
{
    const float slope_squared = (float)(9 / (DROP_REACH * DROP_REACH));
    float *pressure = ARENA_TAKE(&water->scratch, float, water->drops.count);
    for (size_t i = 0; i < water->drops.count; i++) {
        const float excess = pass->density[i] + boundary->density[i] - REST_DENSITY;
        const float steepness =
            (pass->steepness[i] - 1) * slope_squared + boundary->slope[i] * boundary->slope[i];
        const float counted = excess < LEAST_EXCESS ? LEAST_EXCESS : excess;
        pressure[i] = STIFFNESS * STEEPEST *
                      (counted > GREATEST_EXCESS ? GREATEST_EXCESS : counted) /
                      (steepness > STEEPEST ? steepness : STEEPEST);
    }
    return pressure;
}

static void accelerate(Water *water, const PressurePass *pass, const Surroundings *surroundings)
{
    const float fall_x = (float)(surroundings->gravity.x * WATER_STEP);
    const float fall_y = (float)(surroundings->gravity.y * WATER_STEP);
    const float fading = (float)(1 / (1 + surroundings->air * WATER_STEP));
    const float slow = SETTLING_SPEED * SETTLING_SPEED;
    float fastest = 0;
    float energy = 0;
    float churn = 0;
    for (size_t i = 0; i < water->drops.count; i++) {
        Drop *drop = &water->drops.items[i];
        const float speed = drop->vx * drop->vx + drop->vy * drop->vy;
        const float jolt = pass->gain_x[i] * pass->gain_x[i] + pass->gain_y[i] * pass->gain_y[i];
        const float kept = fading - SETTLING_DRAG * (float)WATER_STEP * slow / (slow + speed);
        fastest = speed > fastest ? speed : fastest;
        energy += speed;
        churn += jolt > SPLASH_JOLT * SPLASH_JOLT && speed > jolt ? jolt : 0;
        drop->vx = drop->vx * kept + pass->gain_x[i] + fall_x;
        drop->vy = drop->vy * kept + pass->gain_y[i] + fall_y;
    }
    const double scale =
        clamp(sqrt(vec2_length(surroundings->gravity) / USUAL_GRAVITY), WEIGHTLESS_CALM, 1);
    const bool still = sqrtf(fastest) < CALM_FASTEST * scale &&
                       sqrt(energy / (double)water->drops.count) < CALM_MEAN * scale;
    water->rest.calm_steps = still ? water->rest.calm_steps + !water_is_calm(water) : 0;
    water->churn = churn;
}

static void limit_speeds(DropArray drops)
{
    ARRAY_EACH (Drop, drop, drops) {
        const float squared = drop->vx * drop->vx + drop->vy * drop->vy;
        if (squared > TOP_SPEED * TOP_SPEED) {
            const float share = TOP_SPEED / sqrtf(squared);
            drop->vx *= share;
            drop->vy *= share;
        }
    }
}

static void seep(Water *water, const Barriers *barriers, const Surroundings *surroundings)
{
    for (size_t i = 0; i < surroundings->body_count; i++) {
        surroundings->bodies[i].uplift = (Uplift){0};
    }
    seepage_find(&water->grid, water->drops.items, barriers, surroundings->gravity,
                 &water->scratch);
}

void water_step(Water *water, const Surroundings *surroundings)
{
    const size_t count = water->drops.count;
    if (count == 0) {
        return;
    }
    Arena *scratch = &water->scratch;
    arena_reset(scratch);
    const Box reached = box_grow(water_grid(water)->bounds, DROP_REACH + TOP_SPEED * WATER_STEP);
    const Barriers barriers = barriers_within(surroundings->barriers, reached, scratch);
    if (water->clearance.count == 0) {
        limit_speeds(water->drops);
        survey_before(water, barriers);
    }
    sweep_drops(water->drops, water->clearance.items, &barriers);
    water_changed(water);

    const ClusterArray clusters = grid_clusters(water_grid(water), scratch);
    const Boundary boundary = survey(water, clusters, &barriers);
    PressurePass pass = {.drops = water->drops.items,
                         .clusters = clusters,
                         .dividers = boundary.dividers,
                         .density = ARENA_TAKE(scratch, float, count),
                         .steepness = ARENA_TAKE(scratch, float, count),
                         .gain_x = ARENA_TAKE(scratch, float, count),
                         .gain_y = ARENA_TAKE(scratch, float, count),
                         .ends = ARENA_TAKE(scratch, uint32_t, CLUSTER_PARTS * clusters.count),
                         .arena = scratch};
    ARENA_RESERVE(scratch, pass.neighbours, 12 * count);
    const PressureKernels *kernels = SIMD_CHOOSE(PRESSURE_KERNELS);
    kernels->measure(&pass);
    pass.pressure = find_pressures(water, &pass, &boundary);
    kernels->push(&pass);
    accelerate(water, &pass, surroundings);
    boundary_push(&boundary, water->drops.items, pass.pressure, surroundings->bodies,
                  surroundings->body_count, scratch);
    limit_speeds(water->drops);
    if (surroundings->seeps) {
        seep(water, &barriers, surroundings);
    }
}

bool water_is_calm(const Water *water)
{
    return water->rest.calm_steps >= CALM_STEPS;
}

static bool touches_segment(const Water *water, Vec2 a, Vec2 b, double reach)
{
    const Box box = box_common(box_grow(box_of_segment(a, b), reach), water->grid.bounds);
    const int last = grid_strip_at(box.max.y);
    for (int strip = grid_strip_at(box.min.y); strip <= last; strip++) {
        const DropRun run = grid_run(&water->grid, strip, box.min.x, box.max.x);
        for (uint32_t i = run.first; i < run.end; i++) {
            if (segment_distance(a, b, drop_at(&water->drops.items[i])) < reach) {
                return true;
            }
        }
    }
    return false;
}

bool water_touches(Water *water, const Barrier *barrier, double margin)
{
    const InkShape *shape = barrier->shape;
    const double reach = shape->half_width + BOUNDARY_REACH + margin;
    const Box wet = box_grow(water_grid(water)->bounds, reach);
    if (!box_overlaps(wet, box_placed(shape->bounds, barrier->place))) {
        return false;
    }
    const Box local = box_placed(wet, transform_within(barrier->place, UNMOVED));
    for (BoxSearch search = box_search(&shape->tree, local); box_search_next(&search);) {
        const Vec2 a = transform_apply(barrier->place, shape->line[search.item]);
        const Vec2 b = transform_apply(barrier->place, ink_segment_end(shape, search.item));
        if (touches_segment(water, a, b, reach)) {
            return true;
        }
    }
    return false;
}
