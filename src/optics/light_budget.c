#include "optics/light_budget.h"

#include "optics/curve.h"
#include "optics/occluder.h"

/* Beams are for at most this many lights, and this many flat edges for all of them to meet. Between
 * them the lights may do the work of a few. */
enum { MOST_BEAM_LIGHTS = 24, MOST_BEAM_EDGES = 1200, BEAM_LIGHTS_WORTH = 3 };

/* Ribbons are finest up to this many pairs of a light and something that bends it. */
static const double FINE_PAIRS = 16;
static const double COARSEST = 6;

/* A frame's steps, of about 0.1 microseconds. Each light adds a little, as its shadows do. */
static const double FRAME_STEPS = 71000;
static const double STEPS_A_LIGHT = 1000;
static const double LONE_LIGHT_STEPS = 86000; /* it has the time that a second one's shadows take */

/* A mirror with more edges than this is taken for curved, unseen. */
enum { MOST_EDGES_SURVEYED = 400 };

typedef struct {
    size_t flat_edges, flat_things, bending_things;
    bool has_liquid; /* counted once, since it parts and joins */
} Census;

static void count_occluder(Census *census, const Occluder *occluder)
{
    size_t flat_edges = 0;
    bool bends = occluder_is_lens(occluder);
    for (size_t c = 0; c < occluder->outline->contour_count && !occluder_is_lens(occluder); c++) {
        const Contour *contour = &occluder->outline->contours[c];
        const size_t edges = contour_edge_count(contour);
        if (occluder->surface == SURFACE_GLASS || census->flat_edges > MOST_BEAM_EDGES) {
            flat_edges += edges;
            continue;
        }
        bends |= edges > MOST_EDGES_SURVEYED;
        for (size_t i = 0; i < edges && edges <= MOST_EDGES_SURVEYED; i++) {
            const EdgeForm form = curve_edge_form(contour, i);
            flat_edges += form == EDGE_FLAT;
            bends |= form == EDGE_CURVED;
        }
    }
    census->flat_edges += flat_edges;
    census->flat_things += !bends;
    census->bending_things += bends;
}

LightBudget light_budget(const LightScene *light_scene, size_t light_count)
{
    Census census = {0};
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        census.has_liquid |= occluder->liquid;
        if (occluder->surface != SURFACE_OPAQUE && !occluder->liquid) {
            count_occluder(&census, occluder);
        }
    }
    const double lights = greater((double)light_count, 1);
    const bool has_beams =
        lights <= MOST_BEAM_LIGHTS && lights * (double)census.flat_edges <= MOST_BEAM_EDGES;
    const size_t things =
        census.bending_things + census.has_liquid + (has_beams ? 0 : census.flat_things);
    return (LightBudget){
        .beam_share = has_beams ? lesser(BEAM_LIGHTS_WORTH / lights, 1) : 0,
        .has_ribbons = things > 0,
        .coarseness = clamp(sqrt(lights * (double)things / FINE_PAIRS), 1, COARSEST),
        .ribbon_steps = lights == 1 ? LONE_LIGHT_STEPS : FRAME_STEPS / lights + STEPS_A_LIGHT};
}
