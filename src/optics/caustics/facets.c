#include "optics/caustics/facets.h"

#include "optics/curve.h"
#include "optics/occluder.h"

/* How far along a mirror or a lens the hand's wobble is smoothed away, to either side. */
static const double MIRROR_SPAN = 90;
static const double LENS_SPAN = 40;

/* Smoothing is dear, so a scene with more points than this keeps its wobble. */
enum { MOST_SMOOTHED_POINTS = 50000 };

/* The cosine of 35 degrees. */
static const double CORNER_COSINE = 0.819;

/* A ray that left from a very corner might slip behind the next facet. */
static const double CORNER_MARGIN = 1e-4;

static FacetKind kind_of(const Occluder *occluder, const Contour *contour, size_t edge)
{
    static const FacetKind MIRRORS[] = {[EDGE_FLAT] = FACET_FLAT_MIRROR,
                                        [EDGE_CURVED] = FACET_CURVED_MIRROR,
                                        [EDGE_CAP] = FACET_INK};
    switch (occluder->surface) {
    case SURFACE_MIRROR:
        return MIRRORS[curve_edge_form(contour, edge)];
    case SURFACE_GLASS:
        return occluder_is_lens(occluder) && contour->closed ? FACET_LENS : FACET_TINT;
    case SURFACE_OPAQUE:
        break;
    }
    return FACET_INK;
}

/* NULL for a contour that neither reflects nor refracts. */
static const Lean *leans_of(Arena *arena, const EdgeLoop *loop, bool smooths)
{
    const Occluder *occluder = loop->occluder;
    if (occluder->surface == SURFACE_MIRROR) {
        return curve_leans(arena, loop->contour, smooths ? MIRROR_SPAN : 0);
    }
    return occluder_is_lens(occluder)
               ? curve_leans(arena, loop->contour, smooths && !occluder->liquid ? LENS_SPAN : 0)
               : NULL;
}

static Vec2 turned(Vec2 normal, double angle)
{
    return angle == 0 ? normal : vec2_rotate(normal, vec2(cos(angle), sin(angle)));
}

/* The last side of a closed contour runs on into its first, unless a corner parts them. */
static void close_loop(Facet *first, Facet *end, double circuit, bool starts_at_corner)
{
    const uint32_t last_side = end[-1].side;
    const uint32_t first_side = first->side;
    for (Facet *facet = first; facet < end; facet++) {
        facet->circuit = circuit;
        facet->side = facet->side == last_side && !starts_at_corner ? first_side : facet->side;
    }
}

static void add_loop(Arena *arena, const EdgeTree *tree, const EdgeLoop *loop, bool smooths,
                     Facet *all)
{
    const Contour *contour = loop->contour;
    const Corner *corners = tree->corners.items;
    const Arena mark = *arena;
    const Lean *leans = leans_of(arena, loop, smooths);
    double along = 0;
    for (uint32_t i = loop->first; i < loop->end - !contour->closed; i++) {
        const size_t edge = (corners[corners[i].next].point + contour->count - 1) % contour->count;
        const Vec2 way = vec2_sub(contour_next_point(contour, edge), contour->points[edge]);
        const Vec2 normal =
            vec2_rotate(vec2_unit(vec2(way.y, -way.x)), loop->occluder->transform.turn);
        const Lean lean = leans != NULL ? leans[edge] : (Lean){0};
        const FacetKind kind = kind_of(loop->occluder, contour, edge);
        const bool starts_side =
            i == loop->first || lean.starts_at_corner || kind != all[i - 1].kind ||
            (kind == FACET_INK && vec2_dot(normal, all[i - 1].normal) < CORNER_COSINE);
        all[i] = (Facet){.occluder = loop->occluder,
                         .kind = kind,
                         .side = starts_side ? i : all[i - 1].side,
                         .normal = normal,
                         .smooth = {turned(normal, lean.from), turned(normal, lean.to)},
                         .along = along,
                         .length = vec2_distance(corners[i].at, corners[corners[i].next].at),
                         .circuit = INFINITY};
        along += all[i].length;
    }
    if (contour->closed) {
        close_loop(all + loop->first, all + loop->end, along,
                   (leans != NULL && leans[0].starts_at_corner) ||
                       all[loop->first].kind != all[loop->end - 1].kind);
    }
    arena_rewind(arena, mark);
}

Facets facets_build(Arena *arena, const LightScene *light_scene, const Light *lights, size_t count)
{
    const Box everywhere = box_around(vec2(0, 0), INFINITY);
    const EdgeTree tree = edge_tree_build(arena, light_scene, lights, count, everywhere);
    Facet *all = ARENA_TAKE(arena, Facet, tree.corners.count);
    ARRAY_EACH (const EdgeLoop, loop, tree.loops) {
        add_loop(arena, &tree, loop, tree.corners.count <= MOST_SMOOTHED_POINTS, all);
    }
    return (Facets){light_scene, tree, all};
}

bool facets_leaf_is_unseen(const Facets *facets, const EdgeNode *leaf, Unseen unseen)
{
    const Facet *facet = &facets->all[leaf->first];
    return occluder_is(facet->occluder, unseen.carrier) ||
           (facet->kind == FACET_TINT && crossed_holds(unseen.tinted, facet->occluder));
}

typedef struct {
    Vec2 from, heading;
    uint32_t leaves;
    double distance;
    Spot spot;
} Casting;

static void cast_at_leaf(Casting *casting, const Corner *corners, const EdgeNode *leaf)
{
    Vec2 b = vec2_sub(corners[leaf->first].at, casting->from);
    double b_side = vec2_cross(casting->heading, b);
    for (uint32_t i = leaf->first; i < leaf->first + leaf->edge_count; i++) {
        const Vec2 a = b;
        const double a_side = b_side;
        b = vec2_sub(corners[corners[i].next].at, casting->from);
        b_side = vec2_cross(casting->heading, b);
        if ((a_side < 0) != (b_side < 0) && i != casting->leaves) {
            const double distance = vec2_cross(a, b) / (b_side - a_side);
            if (distance > 0 && distance < casting->distance) {
                casting->distance = distance;
                casting->spot = (Spot){i, a_side / (a_side - b_side)};
            }
        }
    }
}

Spot facets_cast(const Facets *facets, Vec2 from, Vec2 heading, uint32_t leaves, Unseen unseen,
                 double *distance)
{
    Casting casting = {from, heading, leaves, *distance, {NO_CORNER, 0}};
    const Vec2 size = {fabs(heading.x), fabs(heading.y)};
    const EdgeNode *nodes = facets->tree.nodes.items;
    const EdgeNode *waiting[EDGE_TREE_MAX_DEPTH + 2];
    size_t count = facets->tree.nodes.count > 0;
    waiting[0] = nodes;
    while (count > 0) {
        const EdgeNode *node = waiting[--count];
        const Vec2 center = vec2_sub(node->center, from);
        const double wide = size.x * node->half_size.y + size.y * node->half_size.x;
        if (fabs(vec2_cross(heading, center)) > wide ||
            fabs(vec2_dot(heading, center) - casting.distance / 2) >
                vec2_dot(size, node->half_size) + casting.distance / 2) {
            continue;
        }
        if (node->edge_count == 0) {
            const EdgeNode *children = nodes + node->first;
            const size_t further =
                vec2_dot(vec2_sub(children[1].center, children[0].center), heading) > 0;
            waiting[count++] = &children[further];
            waiting[count++] = &children[1 - further];
        } else if (!facets_leaf_is_unseen(facets, node, unseen)) {
            cast_at_leaf(&casting, facets->tree.corners.items, node);
        }
    }
    *distance = casting.distance;
    casting.spot.share = clamp(casting.spot.share, CORNER_MARGIN, 1 - CORNER_MARGIN);
    return casting.spot;
}

Vec2 facets_point(const Facets *facets, Spot spot)
{
    const Corner *corners = facets->tree.corners.items;
    return vec2_lerp(corners[spot.facet].at, corners[corners[spot.facet].next].at, spot.share);
}

Vec2 facets_smooth_normal(const Facets *facets, Spot spot)
{
    const Facet *facet = &facets->all[spot.facet];
    return vec2_unit(vec2_lerp(facet->smooth[0], facet->smooth[1], spot.share));
}

/* Along the contour; less than 0 if that is against its direction. */
static double way_between(const Facets *facets, Spot a, Spot b)
{
    const Facet *from = &facets->all[a.facet];
    const Facet *to = &facets->all[b.facet];
    const double way = to->along + b.share * to->length - from->along - a.share * from->length;
    return 2 * fabs(way) > from->circuit ? way - copysign(from->circuit, way) : way;
}

Spot facets_halfway(const Facets *facets, Spot a, Spot b)
{
    if (a.facet == b.facet) {
        return (Spot){a.facet, (a.share + b.share) / 2};
    }
    const Corner *corners = facets->tree.corners.items;
    uint32_t at = a.facet;
    double along = a.share * facets->all[at].length + way_between(facets, a, b) / 2;
    while (along < 0 && at != b.facet) {
        at = corners[at].previous;
        along += facets->all[at].length;
    }
    while (along > facets->all[at].length && at != b.facet) {
        along -= facets->all[at].length;
        at = corners[at].next;
    }
    return (Spot){at, clamp(along / facets->all[at].length, CORNER_MARGIN, 1 - CORNER_MARGIN)};
}

double facets_bend_between(const Facets *facets, Spot a, Spot b, double slack)
{
    if (a.facet != b.facet && way_between(facets, a, b) < 0) {
        const Spot first = b;
        b = a;
        a = first;
    }
    const Corner *corners = facets->tree.corners.items;
    const Vec2 start = facets_point(facets, a);
    const Vec2 chord = vec2_sub(facets_point(facets, b), start);
    const double most = slack * vec2_length(chord);
    Vec2 normal = facets_smooth_normal(facets, a);
    double bend = 0;
    for (uint32_t at = a.facet; at != b.facet;) {
        at = corners[at].next;
        if (fabs(vec2_cross(chord, vec2_sub(corners[at].at, start))) > most) {
            return INFINITY;
        }
        bend += vec2_distance(normal, facets->all[at].smooth[0]);
        normal = facets->all[at].smooth[0];
    }
    return bend + vec2_distance(normal, facets_smooth_normal(facets, b));
}
