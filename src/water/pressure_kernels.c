#include "water/pressure_kernels.h"

#include "base/simd.h"

static const float REACH = (float)DROP_REACH;
static const float STEP = (float)WATER_STEP;

/* Shares of their difference in velocity that two drops on one spot would lose in a step: in any
 * direction, along the line between them, and more for each px/s at which they close. */
static const float VISCOSITY = 0.01F;
static const float DAMPING = 0.03F;
static const float SHOCK_DAMPING = 0.001F;
static const float MOST_DAMPING = 0.3F;

/* Drops at a surface have no pressure to keep them apart. Nearer than this, px, they are pushed
 * apart by this share of the overlap in a step. */
static const float CORE = 5.0F;
static const float CORE_STIFFNESS = 0.1F;

/* A neighbour is listed as its index, above a bit for each lane that it is cut off from. */
enum { LANE_BITS = 8 };

typedef struct {
    SimdFloat x, y, vx, vy;
    uint32_t first, count;
} Lanes;

/* The drops of a cluster from `first` on. Spare lanes repeat the last. */
static Lanes load_lanes(const Drop *drops, uint32_t first, uint32_t end)
{
    Lanes lanes = {.first = first, .count = end - first < SIMD_LANES ? end - first : SIMD_LANES};
    for (uint32_t i = 0; i < SIMD_LANES; i++) {
        const Drop *drop = &drops[i < lanes.count ? first + i : end - 1];
        lanes.x[i] = drop->x;
        lanes.y[i] = drop->y;
        lanes.vx[i] = drop->vx;
        lanes.vy[i] = drop->vy;
    }
    return lanes;
}

static void store_lanes(float *values, const Lanes *lanes, SimdFloat vector)
{
    for (uint32_t i = 0; i < lanes->count; i++) {
        values[lanes->first + i] = vector[i];
    }
}

static SimdUint lane_bits(void)
{
    static const uint32_t BITS[] = {1, 2, 4, 8, 16, 32, 64, 128};
    return simd_load_uint(BITS, SIMD_LANES);
}

/* Lists the drops that any lane can reach, and returns the end of the list. */
static uint32_t *list_neighbours(const Drop *drops, const Cluster *cluster, const Lanes *lanes,
                                 uint32_t *list)
{
    const SimdFloat x = lanes->x;
    const SimdFloat y = lanes->y;
    for (size_t row = 0; row < COUNT_OF(cluster->near); row++) {
        const DropRun run = cluster->near[row];
        for (uint32_t other = run.first; other < run.end; other++) {
            const SimdFloat dx = x - drops[other].x;
            const SimdFloat dy = y - drops[other].y;
            *list = other << LANE_BITS;
            list += !simd_all(dx * dx + dy * dy >= REACH * REACH);
        }
    }
    return list;
}

static void divide(const Drop *drops, const Divider *divider, const Lanes *lanes, uint32_t *list,
                   const uint32_t *end)
{
    const SimdFloat x = lanes->x - divider->x;
    const SimdFloat y = lanes->y - divider->y;
    const SimdInt side = divider->along_x * y > divider->along_y * x;
    const bool all_on[] = {simd_all(~side), simd_all(side)};
    for (; list < end; list++) {
        const float other_x = drops[*list >> LANE_BITS].x - divider->x;
        const float other_y = drops[*list >> LANE_BITS].y - divider->y;
        const bool other_side = divider->along_x * other_y > divider->along_y * other_x;
        if (all_on[other_side]) {
            continue;
        }
        const SimdFloat dx = other_x - x;
        const SimdFloat dy = other_y - y;
        const SimdFloat start = dy * x - dx * y;
        const SimdFloat finish = start + (dx * divider->along_y - dy * divider->along_x);
        const SimdUint cut =
            (SimdUint)((other_side ? ~side : side) & (start * finish <= 0)) & lane_bits();
        for (int i = 0; i < SIMD_LANES; i++) {
            *list |= cut[i];
        }
    }
}

/* q, or 0 for the lanes that are out of reach or cut off. */
static SimdFloat nearness(SimdFloat distance, uint32_t listed)
{
    const SimdFloat q = simd_max(1 - distance * (1 / REACH), simd_splat(0));
    return simd_keep((simd_splat_uint(listed) & lane_bits()) == 0, q);
}

static void measure_lanes(PressurePass *pass, size_t index, const Lanes *lanes)
{
    const Cluster *cluster = &pass->clusters.items[index];
    size_t most = pass->neighbours.count + 1;
    for (size_t row = 0; row < COUNT_OF(cluster->near); row++) {
        most += cluster->near[row].end - cluster->near[row].first;
    }
    ARENA_RESERVE(pass->arena, pass->neighbours, most);
    uint32_t *list = pass->neighbours.items + pass->neighbours.count;
    const uint32_t *end = list_neighbours(pass->drops, cluster, lanes, list);
    pass->neighbours.count += (size_t)(end - list);
    for (const Divider *divider = pass->dividers[index]; divider != NULL; divider = divider->next) {
        divide(pass->drops, divider, lanes, list, end);
    }
    SimdFloat density = {0};
    SimdFloat steepness = {0};
    for (; list < end; list++) {
        const Drop *other = &pass->drops[*list >> LANE_BITS];
        const SimdFloat dx = lanes->x - other->x;
        const SimdFloat dy = lanes->y - other->y;
        const SimdFloat q = nearness(simd_sqrt(dx * dx + dy * dy), *list);
        const SimdFloat cube = q * q * q;
        density += cube;
        steepness += cube * q;
    }
    store_lanes(pass->density, lanes, density);
    store_lanes(pass->steepness, lanes, steepness);
}

static void measure(PressurePass *pass)
{
    uint32_t *ends = pass->ends;
    for (size_t index = 0; index < pass->clusters.count; index++) {
        const DropRun run = pass->clusters.items[index].drops;
        for (uint32_t first = run.first; first < run.end; first += SIMD_LANES) {
            const Lanes lanes = load_lanes(pass->drops, first, run.end);
            measure_lanes(pass, index, &lanes);
            *ends++ = (uint32_t)pass->neighbours.count;
        }
    }
}

static void push_lanes(PressurePass *pass, const Lanes *lanes, const uint32_t *list,
                       const uint32_t *end)
{
    SimdFloat pressure = {0};
    SimdFloat crowding = {0};
    for (uint32_t i = 0; i < lanes->count; i++) {
        pressure[i] = pass->pressure[lanes->first + i];
        crowding[i] = pass->density[lanes->first + i];
    }
    SimdFloat gain_x = {0};
    SimdFloat gain_y = {0};
    for (; list < end; list++) {
        const uint32_t index = *list >> LANE_BITS;
        const Drop *other = &pass->drops[index];
        const SimdFloat dx = lanes->x - other->x;
        const SimdFloat dy = lanes->y - other->y;
        const SimdFloat dvx = other->vx - lanes->vx;
        const SimdFloat dvy = other->vy - lanes->vy;
        const SimdFloat distance = simd_sqrt(dx * dx + dy * dy);
        const SimdFloat per_distance = 1 / (distance + 1e-3F);
        const SimdFloat q = nearness(distance, *list);
        const SimdFloat weight = q * q;

        const SimdFloat closing = (dvx * dx + dvy * dy) * per_distance;
        const SimdFloat damping =
            simd_clamp(DAMPING + SHOCK_DAMPING * closing, DAMPING, MOST_DAMPING);
        const SimdFloat overlap = simd_max(CORE - distance, simd_splat(0));
        const SimdFloat apart = ((pressure + pass->pressure[index]) * (3 / REACH / STEP) +
                                 overlap * (CORE_STIFFNESS / STEP) + closing * damping) *
                                per_distance;
        gain_x += weight * (apart * dx + VISCOSITY * dvx);
        gain_y += weight * (apart * dy + VISCOSITY * dvy);
    }
    /* In a crush, so many neighbours would together overshoot. */
    const SimdFloat share = simd_min(simd_splat(1), 5 / simd_max(crowding, simd_splat(1)));
    store_lanes(pass->gain_x, lanes, gain_x * share);
    store_lanes(pass->gain_y, lanes, gain_y * share);
}

static void push(PressurePass *pass)
{
    const uint32_t *ends = pass->ends;
    const uint32_t *list = pass->neighbours.items;
    ARRAY_EACH (const Cluster, cluster, pass->clusters) {
        const DropRun run = cluster->drops;
        for (uint32_t first = run.first; first < run.end; first += SIMD_LANES) {
            const Lanes lanes = load_lanes(pass->drops, first, run.end);
            const uint32_t *end = pass->neighbours.items + *ends++;
            push_lanes(pass, &lanes, list, end);
            list = end;
        }
    }
}

const PressureKernels SIMD_NAME(PRESSURE_KERNELS) = {measure, push};
