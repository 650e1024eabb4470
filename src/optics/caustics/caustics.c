#include "optics/caustics/caustics.h"

#include "optics/caustics/internal.h"
#include "optics/occluder.h"

/* Shares of the budget: from the first on, ribbons grow coarser, and from the second they fade. */
static const double COARSENS_FROM = 0.3;
static const double FADES_FROM = 0.7;
static const double LAST_COARSENING = 2;

/* A fan that spreads out is cut short where it has thinned to this much of its light. */
static const double THINNEST = 0.001;
static const double MOST_THINNING = 12; /* times that, when coarse: any more, and the cut shows */

/* What it takes to find one piece of glass from a lamp, and to draw the light that it passes. */
static const double STEPS_AN_OPTIC = 100;

/* The distance within which lie as many optics as a lamp has steps for. */
static double find_horizon(Arena *scratch, const LightScene *light_scene, const Source *source,
                           double steps)
{
    const size_t most = 1 + (size_t)(steps / STEPS_AN_OPTIC);
    if (!source_is_point(source) || light_scene->occluder_count <= most) {
        return INFINITY;
    }
    Queue nearest = {0}; /* with the furthest of them first */
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (occluder->surface != SURFACE_OPAQUE) {
            const double distance = vec2_distance(occluder_center(occluder), source->light.at);
            queue_push(scratch, &nearest, -distance - occluder->outline->radius, occluder);
        }
        if (nearest.count > most + 1) {
            queue_pop(&nearest);
        }
    }
    return nearest.count > most ? -nearest.items[0].key : INFINITY;
}

/* How far the fan in hand goes before it has spread too thin. */
static double find_range(const Tracer *tracer)
{
    const Fan *fan = &tracer->fan;
    if (fan->course.surfaces == 0) {
        return fan->is_drawn ? INFINITY : tracer->horizon;
    }
    if (fan->course.within != NULL && !fan->course.within->glass->liquid) {
        return INFINITY; /* Glass holds it in, and a pipe adds many faint fans up again. */
    }
    double light = 0;
    double spread = 0;
    for (const LightRay *ray = fan->rays + 1; ray < fan->rays + fan->count; ray++) {
        light += (ray->rank - ray[-1].rank) * (ray->power + ray[-1].power) / 2;
        spread += vec2_distance(ray->heading, ray[-1].heading);
    }
    light *= rgb_brightest(rgb_multiply(fan->course.tint, tracer->source->light.color));
    const double thinnest =
        THINNEST * lesser(tracer->coarseness * tracer->coarseness, MOST_THINNING) * spread;
    if (!source_is_point(tracer->source)) {
        return thinnest > 0 ? light / thinnest : INFINITY;
    }
    return thinnest > light ? light * fan->rays[0].path / (thinnest - light) : INFINITY;
}

static void take_fan(Tracer *tracer)
{
    const double spent = tracer->steps / tracer->budget.ribbon_steps;
    Fan *fan = &tracer->fan;
    *fan = *(const Fan *)queue_pop(&tracer->fans);
    fan->course.tint = rgb_scale(fan->course.tint, (float)(1 - smoothstep(FADES_FROM, 1, spent)));
    tracer->coarseness =
        tracer->budget.coarseness * lerp(1, LAST_COARSENING, smoothstep(COARSENS_FROM, 1, spent));
    tracer->range = find_range(tracer);
    tracer->far = 0;
    for (size_t i = 0; i < fan->count; i++) {
        tracer->far = greater(
            tracer->far, source_far(tracer->source, tracer->facets->light_scene, &fan->rays[i]));
    }
    tracer->far = lesser(tracer->far, tracer->range);
}

RibbonArray caustics_trace(Arena *arena, Arena *scratch, const Facets *facets, LightBudget budget,
                           Source source)
{
    Tracer tracer = {.arena = arena,
                     .scratch = scratch,
                     .facets = facets,
                     .source = &source,
                     .budget = budget,
                     .horizon =
                         find_horizon(scratch, facets->light_scene, &source, budget.ribbon_steps)};
    const FanArray first = source_launch(scratch, facets, &source);
    ARRAY_EACH (const Fan, fan, first) {
        fan_queue(&tracer, *fan);
    }
    while (tracer.fans.count > 0 && tracer.steps < budget.ribbon_steps) {
        take_fan(&tracer);
        if (tracer.far > 0) {
            fan_resolve(&tracer);
            if (tracer.fan.is_drawn) {
                fan_draw(&tracer);
            }
            fan_pass_on(&tracer);
        }
    }
    return tracer.ribbons;
}
