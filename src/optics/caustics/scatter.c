#include "optics/caustics/scatter.h"

#include "optics/beams.h"
#include "optics/occluder.h"

/* A light pipe takes many reflections. */
enum { MOST_SURFACES = 250, MOST_NESTED = 16 };

/* Differentials grow without limit as a ray comes to graze, and long before that they mislead. */
static const double LEAST_COSINE = 0.2;
static const Differential WIDEST = {60, 0.3};

/* The sine of the least angle at which a ray leaves a facet. */
static const double LEAST_RISE = 1e-3;

static const Crossed *with(Arena *arena, const Crossed *list, const Occluder *glass)
{
    const Crossed longer = {glass, list};
    return ARENA_COPY(arena, &longer, 1);
}

static const Crossed *without(Arena *arena, const Crossed *list, const Occluder *glass)
{
    const Crossed *kept = NULL;
    for (; list != NULL; list = list->earlier) {
        if (list->glass == glass) {
            glass = NULL;
        } else {
            kept = with(arena, kept, list->glass);
        }
    }
    return kept;
}

static void take_tint(Arena *arena, Course *course, const Occluder *glass)
{
    if (!crossed_holds(course->tinted, glass)) {
        course->tint = rgb_multiply(course->tint, glass->tint);
        course->tinted = with(arena, course->tinted, glass);
    }
}

Course course_from(Arena *arena, const LightScene *light_scene, Vec2 point)
{
    Course course = {.tint = {1, 1, 1}, .hue = HUE_WHITE};
    for (size_t i = 0, nested = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        int winding = occluder_is_lens(occluder) ? occluder_winding(occluder, point) : 0;
        for (; winding > 0 && nested < MOST_NESTED; winding--, nested++) {
            course.within = with(arena, course.within, occluder);
            take_tint(arena, &course, occluder);
        }
    }
    return course;
}

bool course_through(Arena *arena, const Facets *facets, const Leg *leg, Course *course)
{
    const Facet *facet = &facets->all[leg->lands.facet];
    if (facet->occluder->surface != SURFACE_GLASS) {
        return false;
    }
    course->bounces = 0;
    if (facet->kind == FACET_LENS && leg->from_behind) {
        course->within = without(arena, course->within, facet->occluder);
    } else {
        take_tint(arena, course, facet->occluder);
        if (facet->kind == FACET_LENS) {
            course->within = with(arena, course->within, facet->occluder);
        }
    }
    return ++course->surfaces < MOST_SURFACES;
}

bool course_back(const Facets *facets, const Leg *leg, Course *course)
{
    const Facet *facet = &facets->all[leg->lands.facet];
    if (facet->kind == FACET_INK || facet->kind == FACET_TINT) {
        return false;
    }
    if (facet->kind != FACET_LENS) {
        const bool is_bare = facets->tree.corners.items[leg->lands.facet].bare;
        if ((leg->from_behind && !is_bare) || ++course->mirrors > MOST_BOUNCES) {
            return false;
        }
        course->tint = rgb_scale(course->tint, MIRROR_SHARE);
        course->tinted = course->within;
    }
    course->bounces++;
    return ++course->surfaces < MOST_SURFACES;
}

/* Where lenses overlap, the densest counts, and any lens counts before a liquid. */
static const Occluder *medium_of(const Course *course)
{
    static const Occluder AIR = {.index = 1, .liquid = true};
    const Occluder *medium = &AIR;
    for (const Crossed *lens = course->within; lens != NULL; lens = lens->earlier) {
        const Occluder *glass = lens->glass;
        if (glass->liquid == medium->liquid ? glass->index > medium->index : medium->liquid) {
            medium = glass;
        }
    }
    return medium;
}

bool course_is_in_liquid(const Course *course)
{
    return course->within != NULL && medium_of(course)->liquid;
}

static double index_ratio(const Occluder *from, const Occluder *to, double place)
{
    return (from->index + from->dispersion * place) / (to->index + to->dispersion * place);
}

Refraction refraction_between(const Course *before, const Course *after, Hue hue)
{
    const Occluder *from = medium_of(before);
    const Occluder *to = medium_of(after);
    const double ratio = index_ratio(from, to, hue_place(hue));
    /* A few bands just meet. Many overlap by half, which hides their steps. */
    const double edge = (hue.count > 6 ? 1.0 : 0.5) / hue.count;
    return (Refraction){ratio, index_ratio(from, to, hue_place(hue) + edge) - ratio};
}

double dispersion_between(const Course *before, const Course *after)
{
    return fabs(medium_of(before)->dispersion - medium_of(after)->dispersion);
}

Leg leg_cast(const Facets *facets, const LightRay *ray, Unseen unseen, double far)
{
    Leg leg = {.ray = *ray, .length = far};
    leg.lands =
        facets_cast(facets, ray->from, ray->heading, ray->leaves.facet, unseen, &leg.length);
    leg.from_behind = leg.lands.facet != NO_CORNER &&
                      vec2_dot(ray->heading, facets->all[leg.lands.facet].normal) > 0;
    return leg;
}

/* A ray at the surface. Cosines are along the normal, so they have the sign of the way it goes. */
typedef struct {
    const Facet *facet;
    Vec2 normal;
    double sine, cosine;
    double way; /* 1 if the ray goes the way of the facet's normal, or else -1 */
} Incidence;

static Incidence incidence_of(const Facets *facets, const Leg *leg)
{
    const Vec2 normal = facets_smooth_normal(facets, leg->lands);
    const double way = leg->from_behind ? 1 : -1;
    return (Incidence){&facets->all[leg->lands.facet], normal, vec2_cross(normal, leg->ray.heading),
                       way * greater(way * vec2_dot(normal, leg->ray.heading), 0), way};
}

/* Of the refracted ray. It is 0 past the critical angle. */
static double cosine_beyond(Incidence incidence, double ratio)
{
    const double sine = ratio * incidence.sine;
    return incidence.way * sqrt(greater(1 - sine * sine, 0));
}

/* Fresnel's law, for unpolarised light. */
static double share_reflected(Incidence incidence, double ratio)
{
    const double before = incidence.cosine;
    const double after = cosine_beyond(incidence, ratio);
    if (ratio == 1 || after == 0) {
        return ratio == 1 ? 0 : 1;
    }
    const double across = (ratio * before - after) / (ratio * before + after);
    const double along = (before - ratio * after) / (before + ratio * after);
    return (across * across + along * along) / 2;
}

/* Snell's law, differentiated. With a ratio of 1 it serves for a reflection too. */
static Differential carry(Differential differential, double length, Incidence incidence,
                          double cosine, Refraction refraction)
{
    const Facet *facet = incidence.facet;
    const double before = incidence.way * greater(fabs(incidence.cosine), LEAST_COSINE);
    const double after = copysign(greater(fabs(cosine), LEAST_COSINE), cosine);
    const double slide = (differential.offset + differential.angle * length) / before;
    const double turn = slide * vec2_cross(facet->smooth[0], facet->smooth[1]) / facet->length;
    const double angle = turn + (refraction.ratio * before * (differential.angle - turn) +
                                 refraction.by_hue * incidence.sine) /
                                    after;
    return (Differential){clamp(slide * after, -WIDEST.offset, WIDEST.offset),
                          clamp(angle, -WIDEST.angle, WIDEST.angle)};
}

/* The smooth curve may send a ray to the wrong side of the facet itself. It then skims along. */
static Vec2 keep_to_side(Vec2 heading, Vec2 side)
{
    const double rise = vec2_dot(heading, side);
    return rise >= LEAST_RISE ? heading : vec2_unit(vec2_along(heading, side, LEAST_RISE - rise));
}

static LightRay send_on(const Facets *facets, const Leg *leg, Incidence incidence, double cosine,
                        Refraction refraction)
{
    const LightRay *ray = &leg->ray;
    const double sine = clamp(refraction.ratio * incidence.sine, -1, 1);
    const Vec2 heading = vec2_unit(vec2_rotate(vec2(cosine, sine), incidence.normal));
    const Vec2 side = vec2_scale(incidence.facet->normal, copysign(1, cosine));
    return (LightRay){.from = facets_point(facets, leg->lands),
                      .heading = keep_to_side(heading, side),
                      .leaves = leg->lands,
                      .rank = ray->rank,
                      .power = ray->power,
                      .path = ray->path + leg->length,
                      .by_disc = carry(ray->by_disc, leg->length, incidence, cosine,
                                       (Refraction){refraction.ratio, 0}),
                      .by_hue = carry(ray->by_hue, leg->length, incidence, cosine, refraction)};
}

LightRay leg_refract(const Facets *facets, const Leg *leg, Refraction refraction)
{
    const Incidence incidence = incidence_of(facets, leg);
    LightRay ray =
        send_on(facets, leg, incidence, cosine_beyond(incidence, refraction.ratio), refraction);
    ray.heading = refraction.ratio == 1 ? leg->ray.heading : ray.heading;
    ray.power *= 1 - share_reflected(incidence, refraction.ratio);
    return ray;
}

LightRay leg_reflect(const Facets *facets, const Leg *leg, Refraction refraction)
{
    const Incidence incidence = incidence_of(facets, leg);
    LightRay ray = send_on(facets, leg, incidence, -incidence.cosine, (Refraction){1, 0});
    if (incidence.facet->kind == FACET_LENS) {
        ray.power *= share_reflected(incidence, refraction.ratio);
    }
    return ray;
}

static Differential differential_between(Differential a, Differential b)
{
    return (Differential){(a.offset + b.offset) / 2, (a.angle + b.angle) / 2};
}

LightRay light_ray_between(const Facets *facets, const LightRay *a, const LightRay *b)
{
    LightRay ray = {.from = vec2_lerp(a->from, b->from, 0.5),
                    .heading = vec2_unit(vec2_add(a->heading, b->heading)),
                    .leaves = a->leaves,
                    .rank = (a->rank + b->rank) / 2,
                    .power = (a->power + b->power) / 2,
                    .path = (a->path + b->path) / 2,
                    .by_disc = differential_between(a->by_disc, b->by_disc),
                    .by_hue = differential_between(a->by_hue, b->by_hue),
                    .by_rank = differential_between(a->by_rank, b->by_rank)};
    if (a->leaves.facet != NO_CORNER) {
        ray.leaves = facets_halfway(facets, a->leaves, b->leaves);
        ray.from = facets_point(facets, ray.leaves);
        if (a->leaves.facet != b->leaves.facet) {
            const double way = vec2_dot(a->heading, facets->all[a->leaves.facet].normal);
            ray.heading = keep_to_side(
                ray.heading, vec2_scale(facets->all[ray.leaves.facet].normal, copysign(1, way)));
        }
    }
    return ray;
}
