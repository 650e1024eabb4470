#include "optics/sweep.h"

#include <string.h>

#include "base/segment.h"
#include "optics/disc.h"

/* A skyline is searched and spliced as a plain list, so it is kept short: when it outgrows this,
 * the fan is narrowed, and the rest is left for another pass. */
enum { LONGEST_SKYLINE = 24 };

/* The edges that a sweep may try, for each run that it may find. */
enum { TRIES_A_RUN = 8 };

/* The nearest edges found so far. */
typedef struct {
    Sweep fan;
    RayRun ray_runs[2 * LONGEST_SKYLINE + 2];
    size_t count;
    Vec2 low_normal, high_normal; /* of the fan's sides, pointing into it */
    size_t tries, most_tries;
} Skyline;

static void narrow(Skyline *skyline, double high)
{
    skyline->fan.high = high;
    skyline->high_normal = vec2_rotate(vec2(high, -1), skyline->fan.axis);
}

static size_t append(RayRun *ray_runs, size_t count, const RayRun *from, double low, double high)
{
    if (low >= high) {
        return count;
    }
    if (count > 0 && ray_runs[count - 1].edge == from->edge) {
        ray_runs[count - 1].high = high;
        return count;
    }
    ray_runs[count] = (RayRun){low, high, from->nearness, from->tilt, from->edge};
    return count + 1;
}

static size_t first_above(const Skyline *skyline, double slope)
{
    size_t first = 0;
    for (size_t i = 0; i + 1 < skyline->count; i++) {
        first += skyline->ray_runs[i].high <= slope;
    }
    return first;
}

static void insert(Skyline *skyline, const RayRun *edge)
{
    RayRun merged[COUNT_OF(skyline->ray_runs)];
    size_t count = 0;
    bool shows = false;
    skyline->tries++;
    const size_t first = first_above(skyline, edge->low);
    size_t end = first;
    for (; end < skyline->count && skyline->ray_runs[end].low < edge->high; end++) {
        const RayRun *old = &skyline->ray_runs[end];
        double low = greater(old->low, edge->low);
        double high = lesser(old->high, edge->high);
        const double low_lead = ray_run_nearness(edge, low) - ray_run_nearness(old, low);
        const double high_lead = ray_run_nearness(edge, high) - ray_run_nearness(old, high);
        if (low_lead <= 0 && high_lead <= 0) {
            merged[count++] = *old;
            continue;
        }
        if (low_lead < 0 || high_lead < 0) {
            const double crossing =
                lesser(lerp(low, high, low_lead / (low_lead - high_lead)), high);
            *(low_lead < 0 ? &low : &high) = crossing;
        }
        count = append(merged, count, old, old->low, low);
        count = append(merged, count, edge, low, high);
        count = append(merged, count, old, high, old->high);
        shows = true;
    }
    if (!shows) {
        return;
    }
    RayRun *place = skyline->ray_runs + first;
    memmove(place + count, skyline->ray_runs + end, (skyline->count - end) * sizeof *place);
    memcpy(place, merged, count * sizeof *place);
    skyline->count += count - (end - first);
    if (skyline->count > LONGEST_SKYLINE) {
        skyline->count = LONGEST_SKYLINE * 2 / 3;
        narrow(skyline, skyline->ray_runs[skyline->count - 1].high);
    }
}

/* The ends are local, and `b` lies clockwise of `a`. */
static void add_edge(Skyline *skyline, uint32_t edge, Vec2 a, Vec2 b)
{
    const Sweep *fan = &skyline->fan;
    const Vec2 along = vec2_sub(b, a);
    const double area = vec2_cross(a, along);
    const double low = a.x > 0 ? greater(a.y / a.x, fan->low) : fan->low;
    const double high = b.x > 0 ? lesser(b.y / b.x, fan->high) : fan->high;
    if (low < high && area > 0 && (a.x > 0 || b.x > 0)) {
        const RayRun ray_run = {low, high, along.y / area, -along.x / area, edge};
        if (ray_run_nearness(&ray_run, (low + high) / 2) * fan->near < 1) {
            insert(skyline, &ray_run);
        }
    }
}

static void add_leaf(Skyline *skyline, const Corner *corners, const EdgeNode *leaf)
{
    const Sweep *fan = &skyline->fan;
    if (fan->ignores != NO_ID && corners[leaf->first].owner == fan->ignores) {
        return;
    }
    const bool bare = corners[leaf->first].bare;
    const double facing = fan->upstream ? 1 : -1;
    Vec2 b = sweep_local(fan, corners[leaf->first].at);
    for (uint32_t i = leaf->first; i < leaf->first + leaf->edge_count; i++) {
        const Vec2 a = b;
        b = sweep_local(fan, corners[corners[i].next].at);
        const double turn = vec2_cross(a, vec2_sub(b, a));
        const double past_low = greater(a.y - fan->low * a.x, b.y - fan->low * b.x);
        const double short_of_high = greater(fan->high * a.x - a.y, fan->high * b.x - b.y);
        if (lesser(lesser(past_low, short_of_high), bare ? 1 : turn * facing) <= 0 ||
            i == fan->corner || corners[i].next == fan->corner) {
            continue;
        }
        if (!bare || fan->corner != NO_CORNER || segment_distance(a, b, vec2(0, 0)) > DISC_TOUCH) {
            add_edge(skyline, i, turn > 0 ? a : b, turn > 0 ? b : a);
        }
    }
}

/* How far a box reaches from its centre along a direction. */
static double extent(const EdgeNode *node, Vec2 direction)
{
    return fabs(direction.x) * node->half_size.x + fabs(direction.y) * node->half_size.y;
}

static bool is_in_fan(const Skyline *skyline, const EdgeNode *node)
{
    const Vec2 center = vec2_sub(node->center, skyline->fan.apex);
    const Vec2 axis = skyline->fan.axis;
    const double low = vec2_dot(center, skyline->low_normal) + extent(node, skyline->low_normal);
    const double high = vec2_dot(center, skyline->high_normal) + extent(node, skyline->high_normal);
    const double front = vec2_dot(center, axis) + extent(node, axis) - skyline->fan.near;
    return lesser(lesser(low, high), front) >= 0;
}

static bool is_hidden(const Skyline *skyline, const EdgeNode *node)
{
    const Vec2 center = sweep_local(&skyline->fan, node->center);
    const double deep = extent(node, skyline->fan.axis);
    const double wide = extent(node, vec2_perpendicular(skyline->fan.axis));
    if (center.x <= deep) {
        return false;
    }
    const double nearest = 1 / (center.x - deep);
    const double furthest = 1 / (center.x + deep);
    const double low = lesser((center.y - wide) * nearest, (center.y - wide) * furthest);
    const double high = greater((center.y + wide) * nearest, (center.y + wide) * furthest);
    for (size_t i = first_above(skyline, low); i < skyline->count; i++) {
        const RayRun *ray_run = &skyline->ray_runs[i];
        if (ray_run->low > high) {
            break;
        }
        if (lesser(ray_run_nearness(ray_run, greater(ray_run->low, low)),
                   ray_run_nearness(ray_run, lesser(ray_run->high, high))) < nearest) {
            return false;
        }
    }
    return true;
}

/* Near boxes come first, so that they hide the far ones. */
static void search(Skyline *skyline, const EdgeTree *tree)
{
    const EdgeNode *waiting[EDGE_TREE_MAX_DEPTH + 2] = {tree->nodes.items};
    size_t count = tree->nodes.count > 0;
    while (count > 0 && skyline->tries <= skyline->most_tries) {
        const EdgeNode *node = waiting[--count];
        if (is_hidden(skyline, node)) {
            continue;
        }
        if (node->edge_count > 0) {
            add_leaf(skyline, tree->corners.items, node);
            continue;
        }
        const EdgeNode *children = tree->nodes.items + node->first;
        const size_t further =
            vec2_dot(vec2_sub(children[1].center, children[0].center), skyline->fan.axis) > 0;
        waiting[count] = &children[further];
        count += is_in_fan(skyline, &children[further]);
        waiting[count] = &children[1 - further];
        count += is_in_fan(skyline, &children[1 - further]);
    }
}

bool sweep_run(Arena *arena, const EdgeTree *tree, const Sweep *sweep, RayRunArray *ray_runs)
{
    ray_runs->count = 0;
    Skyline skyline;
    skyline.fan = *sweep;
    const size_t most = sweep->most_runs > 0 ? sweep->most_runs : SIZE_MAX / TRIES_A_RUN;
    skyline.tries = 0;
    skyline.most_tries = TRIES_A_RUN * most;
    while (skyline.fan.low < sweep->high) {
        skyline.ray_runs[0] = (RayRun){skyline.fan.low, sweep->high, 1 / sweep->far, 0, NO_CORNER};
        skyline.count = 1;
        skyline.low_normal = vec2_rotate(vec2(-skyline.fan.low, 1), sweep->axis);
        narrow(&skyline, sweep->high);
        search(&skyline, tree);
        if (skyline.tries > skyline.most_tries || ray_runs->count > most) {
            return false;
        }
        ARENA_RESERVE(arena, *ray_runs, ray_runs->count + skyline.count);
        for (size_t i = 0; i < skyline.count; i++) {
            const RayRun *found = &skyline.ray_runs[i];
            ray_runs->count =
                append(ray_runs->items, ray_runs->count, found, found->low, found->high);
        }
        skyline.fan.low = skyline.fan.high;
    }
    return true;
}
