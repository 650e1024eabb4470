#include "optics/caustics/corridor.h"

/* A ramp is measured along a row or a column, which may slant towards the ink. */
static const double PINCH_SHARE = 0.75;

/* What is this much more than the slack from an end is not the surface that makes that end. */
static const double SLACK_MARGIN = 0.05;

/* How far light shows beyond an end that is on glass, in px. */
static const double END_FADE = 1;

bool legs_land_together(const Facets *facets, const Leg *a, const Leg *b)
{
    if (a->lands.facet == NO_CORNER || b->lands.facet == NO_CORNER) {
        return a->lands.facet == b->lands.facet;
    }
    return facets->all[a->lands.facet].side == facets->all[b->lands.facet].side &&
           a->from_behind == b->from_behind;
}

/* Through two points, on the side that `inward` points to. */
static HalfPlane plane_through(Vec2 a, Vec2 b, Vec2 inward)
{
    const Vec2 chord = vec2_sub(b, a);
    Vec2 normal = vec2_unit(vec2_dot(chord, chord) > 1e-12 ? vec2_perpendicular(chord) : inward);
    normal = vec2_scale(normal, copysign(1, vec2_dot(normal, inward)));
    return (HalfPlane){normal, -vec2_dot(normal, a)};
}

Corridor corridor_between(const Facets *facets, Unseen unseen, const Leg *a, const Leg *b,
                          double far)
{
    const Vec2 onward = vec2_add(a->ray.heading, b->ray.heading);
    const Vec2 back = vec2_scale(onward, -1);
    Corridor corridor = {facets,
                         unseen,
                         {&a->ray, &b->ray},
                         .ends = {plane_through(a->ray.from, b->ray.from, onward)}};
    if (a->lands.facet != NO_CORNER && legs_land_together(facets, a, b)) {
        corridor.ends[1] = plane_through(leg_end(a), leg_end(b), back);
    } else {
        const Vec2 end =
            vec2_along(vec2_lerp(a->ray.from, b->ray.from, 0.5), vec2_unit(onward), far);
        corridor.ends[1] = plane_through(end, end, back);
    }
    return corridor;
}

/* Goes through the leaves of the tree that may reach into a corridor. */
typedef struct {
    const Corridor *corridor;
    HalfPlane rights[2];  /* the right of each ray */
    double margin, inset; /* beside the rays, and inside the ends */
    const EdgeNode *waiting[EDGE_TREE_MAX_DEPTH + 2];
    size_t count;
} Search;

static void search_start(Search *search, const Corridor *corridor, double margin, double inset)
{
    search->corridor = corridor;
    for (size_t i = 0; i < 2; i++) {
        const Vec2 normal = vec2_perpendicular(corridor->rays[i]->heading);
        search->rights[i] = (HalfPlane){normal, -vec2_dot(normal, corridor->rays[i]->from)};
    }
    search->margin = margin;
    search->inset = inset;
    search->waiting[0] = corridor->facets->tree.nodes.items;
    search->count = corridor->facets->tree.nodes.count > 0;
}

static inline Range heights_of(const EdgeNode *node, HalfPlane plane)
{
    const double middle = half_plane_height(plane, node->center);
    const double extent =
        fabs(plane.normal.x) * node->half_size.x + fabs(plane.normal.y) * node->half_size.y;
    return (Range){middle - extent, middle + extent};
}

static const EdgeNode *search_next(Search *search)
{
    const Corridor *corridor = search->corridor;
    while (search->count > 0) {
        const EdgeNode *node = search->waiting[--search->count];
        const Range a = heights_of(node, search->rights[0]);
        const Range b = heights_of(node, search->rights[1]);
        if (greater(lesser(a.low, b.low), -greater(a.high, b.high)) > search->margin ||
            lesser(heights_of(node, corridor->ends[0]).high,
                   heights_of(node, corridor->ends[1]).high) < search->inset) {
            continue;
        }
        if (node->edge_count == 0) {
            search->waiting[search->count++] = corridor->facets->tree.nodes.items + node->first;
            search->waiting[search->count++] = corridor->facets->tree.nodes.items + node->first + 1;
        } else if (!facets_leaf_is_unseen(corridor->facets, node, corridor->unseen)) {
            return node;
        }
    }
    return NULL;
}

bool corridor_is_clear(const Corridor *corridor, double coarseness, bool counts_ink)
{
    const Corner *corners = corridor->facets->tree.corners.items;
    Search search;
    search_start(&search, corridor, 0, INK_SLACK);
    for (const EdgeNode *leaf = NULL; (leaf = search_next(&search)) != NULL;) {
        const Occluder *occluder = corridor->facets->all[leaf->first].occluder;
        const Surface surface = occluder->surface;
        const double slack = corridor_slack(occluder, coarseness) + SLACK_MARGIN;
        uint32_t at = leaf->first;
        for (uint32_t i = 0; i <= leaf->edge_count && (counts_ink || surface != SURFACE_OPAQUE);
             i++, at = corners[at].next) {
            const Vec2 point = corners[at].at;
            if (half_plane_height(search.rights[0], point) *
                        half_plane_height(search.rights[1], point) <
                    0 &&
                lesser(half_plane_height(corridor->ends[0], point),
                       half_plane_height(corridor->ends[1], point)) > slack) {
                return false;
            }
        }
    }
    return true;
}

/* Along an edge all three limits are linear, so the ends of its part within the margin decide.
 * Past either end of its leg, a ramp keeps the width that it has there. */
static void pinch_by_edge(Ramp *ramp, const Leg *leg, Segment edge, double margin)
{
    const LightRay *ray = &leg->ray;
    edge = (Segment){vec2_unrotate(vec2_sub(edge.a, ray->from), ray->heading),
                     vec2_unrotate(vec2_sub(edge.b, ray->from), ray->heading)};
    const bool crosses = edge.a.y * edge.b.y < 0;
    if (!clip_segment(&edge, (HalfPlane){{0, 1}, margin}) ||
        !clip_segment(&edge, (HalfPlane){{0, -1}, margin})) {
        return;
    }
    const Vec2 points[] = {edge.a, edge.b,
                           crosses ? vec2_lerp(edge.a, edge.b, edge.a.y / (edge.a.y - edge.b.y))
                                   : edge.a};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const double room = PINCH_SHARE * fabs(points[i].y);
        ramp->waist = lesser(ramp->waist, room);
        ramp->before = lesser(ramp->before, room + RAMP_CLOSING * lesser(points[i].x, leg->length));
        ramp->after = lesser(ramp->after, room - ramp->opening * greater(points[i].x, 0));
    }
}

/* How far inside an end some ink must be to count. At an end on glass the light fades out beyond
 * the line, and at one on ink, the ink that it stands for may stray over it. */
static double end_inset(const Facets *facets, Spot end, const Facet *ink)
{
    if (!facets_stop_light_at(facets, end)) {
        return -END_FADE;
    }
    return SLACK_MARGIN + (facets->all[end.facet].side == ink->side ? INK_SLACK : 0);
}

void corridor_pinch(const Corridor *corridor, const Leg legs[2], double margin, Ramp *ramps[2])
{
    const Facets *facets = corridor->facets;
    const Corner *corners = facets->tree.corners.items;
    const Spot ends[2] = {legs[0].ray.leaves, legs[0].lands};
    margin /= PINCH_SHARE;
    Search search;
    search_start(&search, corridor, margin, -END_FADE);
    for (const EdgeNode *leaf = NULL; (leaf = search_next(&search)) != NULL;) {
        if (facets->all[leaf->first].occluder->surface == SURFACE_GLASS) {
            continue;
        }
        for (uint32_t i = leaf->first; i < leaf->first + leaf->edge_count; i++) {
            Segment edge = {corners[i].at, corners[corners[i].next].at};
            bool is_between = true;
            for (size_t end = 0; end < 2 && is_between; end++) {
                HalfPlane plane = corridor->ends[end];
                plane.offset -= end_inset(facets, ends[end], &facets->all[i]);
                is_between = clip_segment(&edge, plane);
            }
            if (is_between) {
                pinch_by_edge(ramps[0], &legs[0], edge, margin);
                pinch_by_edge(ramps[1], &legs[1], edge, margin);
            }
        }
    }
}
