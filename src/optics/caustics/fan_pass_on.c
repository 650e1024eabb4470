#include "optics/caustics/internal.h"

/* White light is cut into 3, 6, 12 or more bands: as many as its own width and softness do not
 * hide, seen from SPECTRUM_DISTANCE away. */
enum { FEWEST_HUES = 3, MOST_HUES = 96 };
static const double HUES_A_BLUR = 4;
static const double UNSEEN_HUES = 0.3; /* if fewer are wanted, the light stays white */
static const double SPECTRUM_DISTANCE = 600;
static const double FANNING_BLUR = 2; /* rays that already fan out hide their colours too */

/* Light with less than this power is too faint to need a few bands, and one white will do. */
static const double FAINT_POWER = 0.15;
enum { FEW_HUES = 6 };

/* A fan fades away if it has less than this flux, and less than this share of its light's. */
static const double LEAST_FLUX = 0.2;
static const double LEAST_SHARE = 0.001;
static const double LEAST_BEAM_SHARE = 0.0002; /* a pipe cuts a laser into very many */

/* A ray is dropped if that moves little light, in px of width times px moved, at this distance. */
static const double MOST_MOVED = 1;
static const double MOVED_DISTANCE = 300;

/* Legs that land together. */
typedef struct {
    Leg *first, *end;
} Landing;

static Differential halfway_to(const LightRay *ray, const LightRay *other)
{
    const double half = copysign(0.5, other->rank - ray->rank);
    return (Differential){half * vec2_cross(ray->heading, vec2_sub(other->from, ray->from)),
                          half * vec2_cross(ray->heading, other->heading)};
}

void fan_queue(Tracer *tracer, Fan fan)
{
    double flux = 0;
    for (size_t i = 1; i < fan.count; i++) {
        LightRay *ray = &fan.rays[i];
        flux += tracer_flux(tracer, ray - 1, ray) *
                light_falloff(ray->path, tracer->source->light.reach);
        /* Each ribbon is evenly bright. Ramps as wide as they are turn the steps into slopes. */
        if (i + 1 < fan.count && fan.course.surfaces > 0) {
            const bool next_is_nearer = ray[1].rank - ray->rank < ray->rank - ray[-1].rank;
            ray->by_rank = halfway_to(ray, next_is_nearer ? ray + 1 : ray - 1);
        }
    }
    flux *= rgb_brightest(rgb_multiply(fan.course.tint, tracer->source->light.color));
    if (fan.course.surfaces == 0) {
        const double share = tracer->source->light.beam > 0 ? LEAST_BEAM_SHARE : LEAST_SHARE;
        tracer->least_flux = lesser(tracer->least_flux + share * flux, LEAST_FLUX);
    } else {
        const double shown = smoothstep(tracer->least_flux, 3 * tracer->least_flux, flux);
        fan.course.tint = rgb_scale(fan.course.tint, (float)shown);
        flux *= shown;
    }
    if (flux > 0) {
        queue_push(tracer->scratch, &tracer->fans, -flux, ARENA_COPY(tracer->scratch, &fan, 1));
    }
}

/* Whether one ribbon from `a` to `b` would do for the two on either side of `ray`. */
static bool is_needless(const Tracer *tracer, const LightRay *a, const LightRay *ray,
                        const LightRay *b)
{
    const double flux = tracer_flux(tracer, a, b);
    const double angle =
        vec2_distance(a->heading, ray->heading) + vec2_distance(ray->heading, b->heading);
    if (tracer_roughness(tracer, 2 * flux, angle) > 1) {
        return false;
    }
    const double share = (ray->rank - a->rank) / (b->rank - a->rank);
    const Vec2 shift = vec2_sub(vec2_lerp(a->from, b->from, share), ray->from);
    const Vec2 swing = vec2_sub(vec2_lerp(a->heading, b->heading, share), ray->heading);
    const double moved = fabs(vec2_cross(ray->heading, shift)) +
                         MOVED_DISTANCE * fabs(vec2_cross(ray->heading, swing)) +
                         fabs(a->power - b->power) / (a->power + b->power);
    const double slack = tracer_slack(tracer, tracer->facets->all[ray->leaves.facet].occluder);
    return flux * moved < MOST_MOVED * tracer->coarseness &&
           facets_bend_between(tracer->facets, a->leaves, b->leaves, slack) < INFINITY;
}

/* Queues the rays from `first` up to `end`, less those that are not needed. */
static void queue_rays(Tracer *tracer, Fan fan, const LightRay *first, const LightRay *end)
{
    fan.rays = ARENA_TAKE(tracer->scratch, LightRay, (size_t)(end - first));
    fan.count = 0;
    for (const LightRay *ray = first; ray < end; ray++) {
        if (ray == first || ray + 1 == end ||
            !is_needless(tracer, &fan.rays[fan.count - 1], ray, ray + 1)) {
            fan.rays[fan.count++] = *ray;
        }
    }
    fan_queue(tracer, fan);
}

typedef LightRay Scatter(const Facets *facets, const Leg *leg, Refraction refraction);

static double share_strong(const Leg *leg, const LightRay *reflected)
{
    return smoothstep(FAINT_POWER, 3 * FAINT_POWER, reflected->power / (leg->ray.power + 1e-9));
}

static LightRay reflect_strongly(const Facets *facets, const Leg *leg, Refraction refraction)
{
    LightRay ray = leg_reflect(facets, leg, refraction);
    ray.power *= share_strong(leg, &ray);
    return ray;
}

static LightRay reflect_faintly(const Facets *facets, const Leg *leg, Refraction refraction)
{
    LightRay ray = leg_reflect(facets, leg, refraction);
    ray.power *= 1 - share_strong(leg, &ray);
    return ray;
}

/* Sends a landing on by one law, as a fan for each stretch of it that is bright enough. */
static void send(Tracer *tracer, Landing landing, Fan fan, Scatter *scatter, Refraction refraction)
{
    tracer->rays.count = 0;
    for (const Leg *leg = landing.first; leg < landing.end; leg++) {
        if (leg + 1 == landing.end || leg[1].ray.rank > leg->ray.rank) {
            ARENA_PUSH(tracer->scratch, tracer->rays, scatter(tracer->facets, leg, refraction));
        }
    }
    tracer->steps += 0.5 * (double)tracer->rays.count;
    const LightRay *rays = tracer->rays.items;
    const double faintest = tracer_faintest(tracer);
    for (size_t first = 0, i = 1; i <= tracer->rays.count; i++) {
        if (i == tracer->rays.count || greater(rays[i - 1].power, rays[i].power) <= faintest) {
            if (i - first > 1) {
                queue_rays(tracer, fan, rays + first, rays + i);
            }
            first = i;
        }
    }
}

static int count_hues(const Tracer *tracer, Landing landing, double dispersion)
{
    const Leg *last = landing.end - 1;
    const double width = vec2_distance(leg_end(landing.first), leg_end(last));
    const double blur = 2 * fabs(last->ray.by_disc.angle) + width / SPECTRUM_DISTANCE +
                        FANNING_BLUR * vec2_distance(landing.first->ray.heading, last->ray.heading);
    const double wanted = HUES_A_BLUR * dispersion / (blur * tracer->coarseness);
    const Leg *middle = landing.first + (last - landing.first) / 2;
    if (wanted < UNSEEN_HUES * tracer->coarseness ||
        (wanted <= FEW_HUES && middle->ray.power < FAINT_POWER)) {
        return 1;
    }
    int count = FEWEST_HUES;
    while (count < wanted && count < MOST_HUES) {
        count *= 2;
    }
    return count;
}

static void send_through(Tracer *tracer, Landing landing, Fan fan)
{
    const Course *before = &tracer->fan.course;
    const double dispersion = dispersion_between(before, &fan.course);
    const bool splits = before->hue.count == 1 && dispersion > 0;
    const int count = splits ? count_hues(tracer, landing, dispersion) : 1;
    for (int i = 0; i < count; i++) {
        fan.course.hue = splits ? (Hue){i, count} : before->hue;
        send(tracer, landing, fan, leg_refract,
             refraction_between(before, &fan.course, fan.course.hue));
    }
}

/* Of a few bands, the middle one makes the faint reflections for them all. */
static void send_back(Tracer *tracer, Landing landing, Fan fan, Refraction refraction)
{
    const Hue hue = fan.course.hue;
    if (hue.count == 1 || hue.count > FEW_HUES ||
        tracer->facets->all[landing.first->lands.facet].kind != FACET_LENS) {
        send(tracer, landing, fan, leg_reflect, refraction);
        return;
    }
    send(tracer, landing, fan, reflect_strongly, refraction);
    if (hue.index == hue.count / 2) {
        fan.course.hue = HUE_WHITE;
        send(tracer, landing, fan, reflect_faintly, refraction);
    }
}

/* Near the edge of a cone only a part of the disc shines, and only in the cone's directions. */
static void keep_to_cone(const Tracer *tracer, Leg *leg)
{
    LightRay *ray = &leg->ray;
    const double half = radians(tracer->source->light.spread / 2);
    const double low = clamp(ray->rank - ray->by_disc.angle, -half, half);
    const double high = clamp(ray->rank + ray->by_disc.angle, -half, half);
    const double turn = ((low + high) / 2 - ray->rank) * (tracer->fan.course.mirrors % 2 ? -1 : 1);
    ray->heading = vec2_rotate(ray->heading, vec2(cos(turn), sin(turn)));
    ray->by_disc = (Differential){(low - high) / 2 * leg->length, (high - low) / 2};
    ray->power *= source_cone_share(tracer->source, ray->rank, ray->path + leg->length);
}

/* The edges of the light that comes from the first thing met are as sharp there as the thing's own
 * shadow, so that is where the lamp's blur pivots. */
static void prepare_leg(const Tracer *tracer, Leg *leg, bool starts_drawing)
{
    LightRay *ray = &leg->ray;
    const double path = ray->path + leg->length;
    if (!tracer->fan.is_drawn || tracer->fan.course.surfaces == 0) {
        const double angle =
            tracer->fan.is_drawn ? ray->by_disc.angle : source_ramp_angle(tracer->source, path);
        ray->by_disc = (Differential){-angle * leg->length, angle};
    }
    if (starts_drawing && tracer->source->light.spread < 360 && source_is_point(tracer->source)) {
        keep_to_cone(tracer, leg);
    }
    ray->power *= range_fade(leg->length, tracer->range);
}

static void pass_on(Tracer *tracer, Landing landing)
{
    const Facets *facets = tracer->facets;
    const FacetKind kind = facets->all[landing.first->lands.facet].kind;
    Fan through = tracer->fan;
    through.is_drawn |=
        kind == FACET_LENS || kind == FACET_CURVED_MIRROR || tracer->budget.beam_share == 0;
    for (Leg *leg = landing.first; leg < landing.end; leg++) {
        prepare_leg(tracer, leg, through.is_drawn && !tracer->fan.is_drawn);
    }
    Fan back = through;
    if (course_through(tracer->scratch, facets, landing.first, &through.course)) {
        send_through(tracer, landing, through);
    }
    if (course_back(facets, landing.first, &back.course)) {
        send_back(tracer, landing, back,
                  refraction_between(&back.course, &through.course, back.course.hue));
    }
}

void fan_pass_on(Tracer *tracer)
{
    Leg *end = tracer->legs.items + tracer->legs.count;
    for (Landing landing = {tracer->legs.items, NULL}; landing.first < end;
         landing.first = landing.end) {
        landing.end = landing.first + 1;
        while (landing.end < end &&
               legs_land_together(tracer->facets, landing.first, landing.end)) {
            landing.end++;
        }
        const uint32_t facet = landing.first->lands.facet;
        if (facet != NO_CORNER && tracer->facets->all[facet].kind != FACET_INK &&
            landing.end[-1].ray.rank > landing.first->ray.rank) {
            pass_on(tracer, landing);
        }
    }
}
