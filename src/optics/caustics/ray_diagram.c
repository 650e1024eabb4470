#include "optics/caustics/ray_diagram.h"

/* The most that rays are apart: in radians from a lamp, or else in px. */
static const double LAMP_SPACING = 0.07;
static const double PARALLEL_SPACING = 24;
enum { MOST_HALVINGS = 7 };

/* This leaves out the faint reflection from every surface of glass. */
static const double FAINTEST = 0.12;

/* Glass with this much dispersion parts a laser's ray into red, green and blue. */
static const double SHOWN_DISPERSION = 0.02;
enum { HUES = 3 };

typedef struct {
    Arena *arena;
    const Facets *facets;
    Source source;
    bool shows_hues;
    size_t most;
    RayLineArray lines;
} Diagram;

static void follow(Diagram *diagram, const LightRay *ray, const Course *course);

static void follow_on(Diagram *diagram, const Leg *leg, const Course *course)
{
    const Facets *facets = diagram->facets;
    Course through = *course;
    if (course_through(diagram->arena, facets, leg, &through)) {
        const bool splits = diagram->shows_hues && course->hue.count == 1 &&
                            dispersion_between(course, &through) >= SHOWN_DISPERSION;
        for (int i = 0; i < (splits ? HUES : 1); i++) {
            through.hue = splits ? (Hue){i, HUES} : course->hue;
            const LightRay ray =
                leg_refract(facets, leg, refraction_between(course, &through, through.hue));
            follow(diagram, &ray, &through);
        }
    }
    Course back = *course;
    if (course_back(facets, leg, &back)) {
        const LightRay ray =
            leg_reflect(facets, leg, refraction_between(course, &through, course->hue));
        follow(diagram, &ray, &back);
    }
}

static void follow(Diagram *diagram, const LightRay *ray, const Course *course)
{
    const Light *light = &diagram->source.light;
    const double far = source_far(&diagram->source, diagram->facets->light_scene, ray);
    if (ray->power < FAINTEST || far <= 0 || diagram->lines.count >= diagram->most) {
        return;
    }
    const Leg leg = leg_cast(diagram->facets, ray, (Unseen){light->carrier, course->tinted}, far);
    const bool goes_on =
        leg.lands.facet != NO_CORNER && diagram->facets->all[leg.lands.facet].kind != FACET_INK;
    if (goes_on || course->surfaces > 0 || light->beam > 0) {
        ARENA_PUSH(diagram->arena, diagram->lines,
                   (RayLine){{ray->from, leg_end(&leg)},
                             rgb_multiply(course->tint, hue_color(course->hue)),
                             ray->power * rgb_brightest(course->tint) *
                                 light_falloff(ray->path, light->reach)});
    }
    if (goes_on) {
        follow_on(diagram, &leg, course);
    }
}

/* Follows the rays from just after `a` to just before `b`. */
static void follow_between(Diagram *diagram, const LightRay *a, const LightRay *b,
                           const Course *course, int halvings)
{
    const double spacing = source_is_point(&diagram->source) ? LAMP_SPACING : PARALLEL_SPACING;
    const LightRay middle = light_ray_between(diagram->facets, a, b);
    if (b->rank - a->rank <= spacing || halvings == MOST_HALVINGS) {
        follow(diagram, &middle, course);
    } else {
        follow_between(diagram, a, &middle, course, halvings + 1);
        follow_between(diagram, &middle, b, course, halvings + 1);
    }
}

RayLineArray ray_diagram(Arena *arena, const Facets *facets, Source source, size_t most)
{
    const double beam = source.light.beam;
    source.light.radius = 0;
    Diagram diagram = {arena, facets, source, beam > 0 && beam <= 2 * PARALLEL_SPACING, most, {0}};
    const FanArray fans = source_launch(arena, facets, &source);
    ARRAY_EACH (const Fan, fan, fans) {
        for (size_t i = 1; i < fan->count; i++) {
            follow_between(&diagram, &fan->rays[i - 1], &fan->rays[i], &fan->course, 0);
        }
    }
    return diagram.lines;
}
