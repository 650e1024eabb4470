/* What the steps of tracing one light share. A fan is first resolved into legs, then drawn as
 * ribbons, and then passed on as new fans from the surfaces that it met. */
#pragma once

#include "optics/caustics/corridor.h"
#include "optics/caustics/source.h"
#include "optics/light_budget.h"
#include "optics/queue.h"

typedef ARRAY(Leg) LegArray;

typedef struct {
    Arena *arena, *scratch;
    const Facets *facets;
    const Source *source;
    LightBudget budget;
    double horizon;    /* optics further than this from a lamp are past its budget */
    double least_flux; /* of a fan that is worth following */
    double steps;      /* taken so far */
    Queue fans;        /* brightest first */
    RibbonArray ribbons;

    /* Of the fan in hand. */
    Fan fan;
    double coarseness;
    double far, range;
    LegArray legs; /* where the fan is torn by a corner, two in a row have the same ray */
    ARRAY(Ramp) ramps;
    ARRAY(LightRay) rays;
} Tracer;

static inline Unseen tracer_unseen(const Tracer *tracer)
{
    return (Unseen){tracer->source->light.carrier, tracer->fan.course.tinted};
}

static inline double tracer_slack(const Tracer *tracer, const Occluder *occluder)
{
    return corridor_slack(occluder, tracer->coarseness);
}

/* The light between two rays, as px of a beam of full strength. */
static inline double tracer_flux(const Tracer *tracer, const LightRay *a, const LightRay *b)
{
    const double spread = source_is_point(tracer->source) ? (a->path + b->path) / 2 + 100 : 1;
    return (b->rank - a->rank) * spread * (a->power + b->power) / 2;
}

/* Light with less power than this is left out, and with less than twice this, faded. */
double tracer_faintest(const Tracer *tracer);

/* How far one ribbon of this flux, whose rays turn by `angle`, is from fine enough: at most 1 if it
 * is. */
double tracer_roughness(const Tracer *tracer, double flux, double angle);

/* Fills `legs`, with as many rays added as it takes for straight ribbons to stand for the light. */
void fan_resolve(Tracer *tracer);

void fan_draw(Tracer *tracer);

void fan_pass_on(Tracer *tracer);

/* Queues a fan, whose rays are already in the scratch arena. */
void fan_queue(Tracer *tracer, Fan fan);
