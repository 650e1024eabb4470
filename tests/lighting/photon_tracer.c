#include "lighting/photon_tracer.h"

#include "optics/caustics/spectrum.h"
#include "optics/ray.h"

enum { PHOTONS = 480000, HUES = 12, MOST_SURFACES = 30 };
static const double FAINTEST = 0.002;

typedef struct {
    const PhotonGrid *grid;
    const Solid *solids;
    size_t solid_count;
    Light light;
    Rgb flux;   /* of the photon in hand */
    double hue; /* from -0.5 for red to 0.5 */
    int first_drawn;
} Run;

typedef struct {
    double distance;
    Vec2 normal;
    const Solid *solid;
} Hit;

static void meet(Hit *hit, const Solid *solid, Ray ray)
{
    const Vec2 gap = vec2_sub(solid->points[0], ray.from);
    const double aside = vec2_cross(ray.direction, gap);
    for (int side = -1; side <= 1 && fabs(aside) < solid->radius; side += 2) {
        const double distance = vec2_dot(ray.direction, gap) +
                                side * sqrt(solid->radius * solid->radius - aside * aside);
        if (distance > 1e-6 && distance < hit->distance) {
            *hit = (Hit){distance, vec2_unit(vec2_along(gap, ray.direction, -distance)), solid};
        }
    }
    for (size_t i = 0; i < 3 && solid->radius == 0; i++) {
        const Vec2 a = solid->points[i];
        const Vec2 b = solid->points[(i + 1) % 3];
        const double distance = ray_segment(ray, a, b);
        if (distance > 1e-6 && distance < hit->distance) {
            *hit = (Hit){distance, vec2_unit(vec2_perpendicular(vec2_sub(b, a))), solid};
        }
    }
}

static double index_at(const Run *run, Vec2 point)
{
    double index = 1;
    for (const Solid *solid = run->solids; solid < run->solids + run->solid_count; solid++) {
        bool inside = solid->radius == 0 || vec2_distance(point, solid->points[0]) < solid->radius;
        for (size_t i = 0; i < 3 && solid->radius == 0; i++) {
            inside &= vec2_cross(vec2_sub(solid->points[(i + 1) % 3], solid->points[i]),
                                 vec2_sub(point, solid->points[i])) > 0;
        }
        index = inside ? greater(index, solid->index + solid->dispersion * run->hue) : index;
    }
    return index;
}

/* Leaves light wherever the ray crosses the middle of a column, or of a row if it is steep. */
static void deposit(const Run *run, Ray ray, double length, double path, double power)
{
    const PhotonGrid *grid = run->grid;
    const bool steep = fabs(ray.direction.y) > fabs(ray.direction.x);
    const double start = (steep ? ray.from.y : ray.from.x) / grid->cell;
    const double speed = steep ? ray.direction.y : ray.direction.x;
    const double step = grid->cell / fabs(speed);
    const double ahead =
        speed > 0 ? ceil(start - 0.5) + 0.5 - start : start - floor(start - 0.5) - 0.5;
    for (int i = 0; (ahead + i) * step < length; i++) {
        const double t = (ahead + i) * step;
        const Vec2 at = vec2_scale(vec2_along(ray.from, ray.direction, t), 1 / grid->cell);
        if (at.x < 0 || at.y < 0 || at.x >= grid->columns || at.y >= grid->rows) {
            return;
        }
        const double level = power * (run->light.beam > 0 ? 1 : path + t) *
                             light_falloff(path + t, run->light.reach) * step /
                             (grid->cell * grid->cell);
        Rgb *cell = &grid->light[(int)at.y * grid->columns + (int)at.x];
        *cell = rgb_add(*cell, rgb_scale(run->flux, (float)level));
    }
}

static void follow(const Run *run, Ray ray, double path, double power, int surfaces)
{
    Hit hit = {.distance = run->light.reach - path};
    for (size_t i = 0; i < run->solid_count; i++) {
        meet(&hit, &run->solids[i], ray);
    }
    if (surfaces >= run->first_drawn) {
        deposit(run, ray, hit.distance, path, power);
    }
    if (hit.solid == NULL || hit.solid->surface == SURFACE_OPAQUE || surfaces == MOST_SURFACES) {
        return;
    }
    const Vec2 at = vec2_along(ray.from, ray.direction, hit.distance);
    const Vec2 onward = vec2_scale(hit.normal, copysign(1, vec2_dot(hit.normal, ray.direction)));
    const double in = asin(clamp(vec2_cross(onward, ray.direction), -1, 1));
    double back = 0.9;
    if (hit.solid->surface == SURFACE_GLASS) {
        const double sine = sin(in) * index_at(run, vec2_along(at, onward, -1e-7)) /
                            index_at(run, vec2_along(at, onward, 1e-7));
        const double out = asin(clamp(sine, -1, 1));
        back =
            fabs(sine) >= 1
                ? 1
                : (pow(sin(in - out) / sin(in + out), 2) + pow(tan(in - out) / tan(in + out), 2)) /
                      2;
        if (power * (1 - back) > FAINTEST) {
            follow(run, (Ray){at, vec2_rotate(onward, vec2(cos(out), sin(out)))},
                   path + hit.distance, power * (1 - back), surfaces + 1);
        }
    }
    if (power * back > FAINTEST) {
        follow(run, (Ray){at, vec2_along(ray.direction, onward, -2 * cos(in))}, path + hit.distance,
               power * back, surfaces + 1);
    }
}

static double fraction(double value)
{
    return value - floor(value);
}

void photon_trace(const PhotonGrid *grid, const Solid *solids, size_t solid_count, Light light,
                  bool with_direct)
{
    Run run = {grid, solids, solid_count, light, .first_drawn = !with_direct};
    const double each = (light.beam > 0 ? light.beam : radians(light.spread)) * HUES / PHOTONS;
    for (int i = 0; i < PHOTONS; i++) {
        const Hue hue = {i % HUES, HUES};
        run.flux = rgb_scale(rgb_multiply(light.color, hue_color(hue)), (float)each);
        run.hue = hue_place(hue) + (fraction(i * 0.41421356) - 0.5) / HUES;
        const double across = (i + 0.5) / PHOTONS - 0.5;
        const Vec2 facing = vec2_from_degrees(light.direction);
        const Vec2 on_disc = vec2_along(light.at, vec2_from_degrees(360 * fraction(i * 0.75487767)),
                                        light.radius * sqrt(fraction(i * 0.56984029)));
        const Ray ray =
            light.beam > 0
                ? (Ray){vec2_along(light.at, vec2_perpendicular(facing), across * light.beam),
                        facing}
                : (Ray){on_disc, vec2_from_degrees(light.direction + across * light.spread)};
        follow(&run, ray, 0, 1, 0);
    }
}
