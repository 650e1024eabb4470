#include "optics/caustics/internal.h"

/* A ribbon's error grows as its flux times the square of the angle between its rays. */
static const double MOST_ERROR = 0.06;
static const double WIDEST_ANGLE = 0.5;

/* A water's ripples throw light far, and its bands would show. */
static const double LIQUID_FINENESS = 2;

/* Rays this near each other, in px, count as one. Far ends count only up to a distance. */
static const double SAME_RAY = 0.2;
static const double FURTHEST_COUNTED = 500;

/* So do those that set out this near. Halving always comes to it, however they have parted since.
 */
static const double THINNEST_RIBBON = 0.002;

static const double MOST_CONE_STEP = 0.35;
static const double FAINTEST_POWER = 0.01;
static const double STEPS_A_SEARCH = 1.5;

double tracer_faintest(const Tracer *tracer)
{
    const double brightness = rgb_brightest(tracer->source->light.color);
    return FAINTEST_POWER * tracer->coarseness / clamp(sqrt(brightness), 1, 2);
}

double tracer_roughness(const Tracer *tracer, double flux, double angle)
{
    const double coarseness = tracer->coarseness;
    return greater(angle / WIDEST_ANGLE, flux * angle * angle / (MOST_ERROR * coarseness));
}

static Leg cast(Tracer *tracer, const LightRay *ray)
{
    tracer->steps++;
    return leg_cast(tracer->facets, ray, tracer_unseen(tracer), tracer->far);
}

static Leg cast_between(Tracer *tracer, const Leg *a, const Leg *b)
{
    const LightRay ray = light_ray_between(tracer->facets, &a->ray, &b->ray);
    return cast(tracer, &ray);
}

static bool are_one_ray(const Tracer *tracer, const Leg *a, const Leg *b)
{
    const double distance = lesser(greater(a->length, b->length), FURTHEST_COUNTED);
    const double width =
        (b->ray.rank - a->ray.rank) * (source_is_point(tracer->source) ? FURTHEST_COUNTED : 1);
    return width < THINNEST_RIBBON ||
           vec2_distance(a->ray.from, b->ray.from) +
                   distance * vec2_distance(a->ray.heading, b->ray.heading) <
               SAME_RAY;
}

static const Facet *facet_met(const Tracer *tracer, const Leg *leg)
{
    return leg->lands.facet != NO_CORNER ? &tracer->facets->all[leg->lands.facet] : NULL;
}

static bool meets_optic(const Tracer *tracer, const Leg *leg)
{
    return leg->lands.facet != NO_CORNER && facet_met(tracer, leg)->kind != FACET_INK;
}

static bool is_clear(Tracer *tracer, const Leg *a, const Leg *b, bool counts_ink)
{
    const Corridor corridor =
        corridor_between(tracer->facets, tracer_unseen(tracer), a, b, tracer->far);
    tracer->steps += STEPS_A_SEARCH;
    return corridor_is_clear(&corridor, tracer->coarseness, counts_ink);
}

/* The angle by which a lens parts two legs, or changes their power. */
static double parting_by_lens(Tracer *tracer, const Leg *a, const Leg *b)
{
    const Course *before = &tracer->fan.course;
    const Arena mark = *tracer->scratch;
    Course after = *before;
    course_through(tracer->scratch, tracer->facets, a, &after);
    const Refraction refraction = refraction_between(before, &after, before->hue);
    arena_rewind(tracer->scratch, mark);
    const LightRay first = leg_refract(tracer->facets, a, refraction);
    const LightRay second = leg_refract(tracer->facets, b, refraction);
    tracer->steps += 0.5;
    if (first.power + second.power == 0) {
        return 0;
    }
    const double change = fabs(first.power - second.power) / (a->ray.power + b->ray.power);
    return greater(vec2_distance(first.heading, second.heading), change);
}

/* Whether too much of the soft edge of a lamp's cone lies between two legs. */
static bool spans_cone_edge(const Tracer *tracer, const Leg *a, const Leg *b)
{
    const double path = a->ray.path + a->length;
    const double change = source_cone_share(tracer->source, a->ray.rank, path) -
                          source_cone_share(tracer->source, b->ray.rank, b->ray.path + b->length);
    return fabs(change) >
           MOST_CONE_STEP * tracer->coarseness * source_cone_share(tracer->source, 0, path);
}

/* Whether straight lines will do for the surface that two legs land on, and for what leaves it. */
static bool lands_evenly(Tracer *tracer, const Leg *a, const Leg *b)
{
    const Facet *facet = facet_met(tracer, a);
    if (facet == NULL) {
        return true;
    }
    if (!tracer->fan.is_drawn && spans_cone_edge(tracer, a, b)) {
        return false;
    }
    const double slack = tracer_slack(tracer, facet->occluder);
    const double bend = facets_bend_between(tracer->facets, a->lands, b->lands, slack);
    if (bend == INFINITY || facet->kind == FACET_INK || facet->kind == FACET_TINT ||
        facet->kind == FACET_FLAT_MIRROR) {
        return bend < INFINITY;
    }
    LightRay first = a->ray;
    LightRay second = b->ray;
    first.path += a->length;
    second.path += b->length;
    const double flux = tracer_flux(tracer, &first, &second) *
                        (facet->occluder->liquid ? LIQUID_FINENESS * LIQUID_FINENESS : 1);
    const double angle = greater(vec2_distance(first.heading, second.heading),
                                 facet->kind == FACET_LENS ? bend : 2 * bend);
    return tracer_roughness(tracer, flux, angle) <= 1 &&
           (facet->kind != FACET_LENS ||
            tracer_roughness(tracer, flux, parting_by_lens(tracer, a, b)) <= 1);
}

static void add_leg(Tracer *tracer, const Leg *leg)
{
    ARENA_PUSH(tracer->scratch, tracer->legs, *leg);
}

/* Adds a leg that lands apart from the last. The last takes its ray, so no light lies between. */
static void add_tear(Tracer *tracer, const Leg *leg)
{
    tracer->legs.items[tracer->legs.count - 1].ray = leg->ray;
    add_leg(tracer, leg);
}

/* Adds the legs after `a`, up to and including `b`. */
static void resolve(Tracer *tracer, Leg a, const Leg *b)
{
    while (tracer->steps < tracer->budget.ribbon_steps) {
        const bool together = legs_land_together(tracer->facets, &a, b);
        if (are_one_ray(tracer, &a, b)) {
            (together ? add_leg : add_tear)(tracer, b);
            return;
        }
        const bool is_idle =
            !tracer->fan.is_drawn && !meets_optic(tracer, &a) && !meets_optic(tracer, b);
        if (is_idle ? is_clear(tracer, &a, b, false)
                    : together && lands_evenly(tracer, &a, b) && is_clear(tracer, &a, b, true)) {
            add_leg(tracer, b);
            return;
        }
        if (together || is_idle) {
            const Leg middle = cast_between(tracer, &a, b);
            resolve(tracer, a, &middle);
            a = middle;
            continue;
        }
        Leg low = a;
        Leg high = *b;
        while (!are_one_ray(tracer, &low, &high)) {
            const Leg middle = cast_between(tracer, &low, &high);
            *(legs_land_together(tracer->facets, &low, &middle) ? &low : &high) = middle;
        }
        if (low.ray.rank > a.ray.rank) {
            resolve(tracer, a, &low);
        }
        add_tear(tracer, &high);
        if (high.ray.rank >= b->ray.rank) {
            return;
        }
        a = high;
    }
}

void fan_resolve(Tracer *tracer)
{
    const Fan *fan = &tracer->fan;
    tracer->legs.count = 0;
    Leg last = cast(tracer, &fan->rays[0]);
    add_leg(tracer, &last);
    for (size_t i = 1; i < fan->count && tracer->steps < tracer->budget.ribbon_steps; i++) {
        const Leg next = cast(tracer, &fan->rays[i]);
        resolve(tracer, last, &next);
        last = next;
    }
}
