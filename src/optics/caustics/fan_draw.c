#include "optics/caustics/internal.h"

/* A ramp that has passed ink opens at least this fast. */
static const double LEAST_OPENING = 0.002;

/* A soft lamp's ramps are at least this, in px, or its sharpest caustics would crawl. */
static const double LEAST_SOFT_RAMP = 1.9;

/* Light that has bounced this often inside glass is in a pipe. Its ramps are kept this narrow, in
 * px, or they would show outside the walls. */
enum { PIPE_BOUNCES = 2 };
static const double PIPED_RAMP = 3;
static const double FAR_OFF = 1e9;

/* Ramps narrower than this, in px, cannot reach through anything. */
static const double HARMLESS_RAMP = 0.5;

/* The steps that it takes to pinch and fill a ribbon: once, for each px of its length, and for each
 * px² of it. No ribbon is longer or wider on the screen than the screen is. */
static const double STEPS_A_RIBBON = 4;
static const double STEPS_A_LENGTH = 0.025;
static const double STEPS_AN_AREA = 0.0004;
static const double SCREEN_SIDE = 900;

static Ramp ramp_of(const LightRay *ray, double least, bool is_piped)
{
    const Differential parts[] = {ray->by_disc, ray->by_hue, ray->by_rank};
    Ramp ramp = {{least * least}, .waist = INFINITY, .before = INFINITY, .after = INFINITY};
    if (is_piped) {
        ramp = (Ramp){{least * least}, PIPED_RAMP, .before = -FAR_OFF, .after = -FAR_OFF};
    }
    for (const Differential *part = parts; part < parts + COUNT_OF(parts); part++) {
        ramp.square[0] += part->offset * part->offset;
        ramp.square[1] += 2 * part->offset * part->angle;
        ramp.square[2] += part->angle * part->angle;
    }
    ramp.opening = clamp(sqrt(ramp.square[2]), LEAST_OPENING, RAMP_CLOSING);
    return ramp;
}

static RibbonSide side_of(const Leg *leg, const Ramp *ramp)
{
    return (RibbonSide){leg->ray.from, leg->ray.heading, leg->length, leg->ray.path, *ramp};
}

static double power_shown(const Tracer *tracer, const LightRay *ray)
{
    const double faintest = tracer_faintest(tracer);
    return ray->power * smoothstep(faintest, 2 * faintest, ray->power);
}

static void count_steps(Tracer *tracer, const Ribbon *ribbon)
{
    const RibbonSide *sides = ribbon->sides;
    const double length = lesser(greater(sides[0].length, sides[1].length), SCREEN_SIDE);
    const double width = vec2_distance(vec2_along(sides[0].from, sides[0].heading, length / 2),
                                       vec2_along(sides[1].from, sides[1].heading, length / 2)) +
                         2 * ramp_unpinched(&sides[0].ramp, length / 2);
    tracer->steps +=
        STEPS_A_RIBBON + length * (STEPS_A_LENGTH + STEPS_AN_AREA * lesser(width, SCREEN_SIDE));
}

/* The two legs of a tear share the later one's ramp. */
static Ramp *ramp_of_leg(const Tracer *tracer, size_t index)
{
    const Leg *legs = tracer->legs.items;
    while (index + 1 < tracer->legs.count && legs[index + 1].ray.rank <= legs[index].ray.rank) {
        index++;
    }
    return &tracer->ramps.items[index];
}

/* Between a leg and the next. Its ramps are not final until its neighbours have pinched them too.
 */
static void add_ribbon(Tracer *tracer, size_t index, Rgb tint)
{
    const Leg *a = &tracer->legs.items[index];
    const Leg *b = a + 1;
    const Corridor corridor =
        corridor_between(tracer->facets, tracer_unseen(tracer), a, b, tracer->far);
    Ramp *ramps[] = {ramp_of_leg(tracer, index), ramp_of_leg(tracer, index + 1)};
    const double power = (power_shown(tracer, &a->ray) + power_shown(tracer, &b->ray)) / 2;
    Ribbon ribbon = {.sides = {side_of(a, ramps[0]), side_of(b, ramps[1])},
                     .ends = {corridor.ends[0], corridor.ends[1]},
                     .ends_on_ink = {facets_stop_light_at(tracer->facets, a->ray.leaves),
                                     facets_stop_light_at(tracer->facets, a->lands)},
                     .flux = rgb_scale(tint, (float)(power * (b->ray.rank - a->ray.rank))),
                     .from_point = source_is_point(tracer->source),
                     .in_liquid = course_is_in_liquid(&tracer->fan.course),
                     .reach = tracer->source->light.reach,
                     .range = tracer->range};
    const double widest =
        greater(ribbon_side_widest(&ribbon.sides[0]), ribbon_side_widest(&ribbon.sides[1]));
    if (widest > HARMLESS_RAMP) {
        corridor_pinch(&corridor, a, widest, ramps);
    }
    count_steps(tracer, &ribbon);
    ARENA_PUSH(tracer->arena, tracer->ribbons, ribbon);
}

static bool has_light_after(const Tracer *tracer, size_t index)
{
    const Leg *legs = tracer->legs.items;
    return legs[index + 1].ray.rank > legs[index].ray.rank &&
           greater(legs[index].ray.power, legs[index + 1].ray.power) > tracer_faintest(tracer);
}

void fan_draw(Tracer *tracer)
{
    const Course *course = &tracer->fan.course;
    const Rgb tint = rgb_multiply(course->tint, hue_color(course->hue));
    const double least =
        lesser(tracer->source->light.radius / 3, LEAST_SOFT_RAMP * sqrt(tracer->budget.coarseness));
    const bool is_piped =
        course->bounces >= PIPE_BOUNCES && course->within != NULL && !course->within->glass->liquid;
    tracer->ramps.count = 0;
    ARRAY_EACH (const Leg, leg, tracer->legs) {
        ARENA_PUSH(tracer->scratch, tracer->ramps, ramp_of(&leg->ray, least, is_piped));
    }
    size_t next = tracer->ribbons.count;
    for (size_t i = 0; i + 1 < tracer->legs.count; i++) {
        if (has_light_after(tracer, i)) {
            add_ribbon(tracer, i, tint);
        }
    }
    for (size_t i = 0; i + 1 < tracer->legs.count; i++) {
        if (has_light_after(tracer, i)) {
            ribbon_finish(&tracer->ribbons.items[next++], ramp_of_leg(tracer, i),
                          ramp_of_leg(tracer, i + 1));
        }
    }
}
