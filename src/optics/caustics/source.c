#include "optics/caustics/source.h"

#include "optics/disc.h"
#include "optics/occluder.h"

/* Radians between a lamp's first rays. Finer ones are added where they are needed. */
static const double LAMP_STEP = 0.125;
enum { SUN_STEPS = 16 };

/* An even ramp spreads light as much as a disc does if it is this share as wide. */
static const double RAMP_SHARE = 0.866;

/* The shadows of a wholly traced lamp are as soft as those of ink this far from it. */
static const double USUAL_DISTANCE = 300;

/* Radians of rays beyond each side of a cone, for the light from the rim of its disc. */
static const double CONE_FRINGE = 0.2;

/* A parallel lamp's face may pass through this many surfaces, to either side of its middle. */
enum { MOST_FACE_PIECES = 8 };

static const Spot NOWHERE = {NO_CORNER, 0};

bool source_is_wholly_traced(const Source *source, const LightScene *light_scene)
{
    return !source->is_sun &&
           (source->light.beam > 0 || light_scene_has_lens_at(light_scene, source->light.at));
}

double source_ramp_angle(const Source *source, double path)
{
    const double radius = source->light.radius;
    return RAMP_SHARE * (source->is_sun ? radians(SUN_WIDTH / 2)
                                        : radius / greater(path, 2 * radius + DISC_TOUCH));
}

double source_cone_share(const Source *source, double rank, double path)
{
    const Light *light = &source->light;
    if (!source_is_point(source) || light->radius == 0 || light->spread >= 360) {
        return 1;
    }
    const double radii = path / light->radius;
    const double half = radians(light->spread / 2);
    return disc_share_beyond(radii * (fabs(rank) - half)) -
           disc_share_beyond(radii * (fabs(rank) + half));
}

static Fan launch_lamp(Arena *arena, const LightScene *light_scene, const Source *source)
{
    const Light *light = &source->light;
    const bool is_drawn = source_is_wholly_traced(source, light_scene);
    const double fringe = !is_drawn && light->radius > 0 ? CONE_FRINGE : 0;
    const double spread = lesser(radians(light->spread) + 2 * fringe, 2 * PI);
    const size_t steps = 2 * (size_t)greater(ceil(spread / LAMP_STEP / 2), 1);
    LightRay *rays = ARENA_TAKE(arena, LightRay, steps + 1);
    for (size_t i = 0; i <= steps; i++) {
        const double rank = spread * ((double)i / (double)steps - 0.5);
        rays[i] = (LightRay){.from = light->at,
                             .heading = vec2_from_degrees(light->direction + degrees(rank)),
                             .leaves = NOWHERE,
                             .rank = rank,
                             .power = 1,
                             .by_disc = {0, source_ramp_angle(source, USUAL_DISTANCE)}};
    }
    return (Fan){rays, steps + 1, course_from(arena, light_scene, light->at), is_drawn};
}

/* Parallel rays, from `low` to `high` px to the right of `middle`. */
static Fan launch_parallel(Arena *arena, Vec2 middle, Vec2 heading, Range across, size_t steps)
{
    LightRay *rays = ARENA_TAKE(arena, LightRay, steps + 1);
    for (size_t i = 0; i <= steps; i++) {
        const double rank = lerp(across.low, across.high, (double)i / (double)steps);
        rays[i] = (LightRay){.from = vec2_along(middle, vec2_perpendicular(heading), rank),
                             .heading = heading,
                             .leaves = NOWHERE,
                             .rank = rank,
                             .power = 1};
    }
    return (Fan){rays, steps + 1, .course = {.tint = {1, 1, 1}, .hue = HUE_WHITE}};
}

/* Where the face of a parallel lamp crosses glass, to one `side` of its middle, and then where it
 * ends: at its edge, or at ink. Returns how many places there are. */
static size_t cut_face(const Facets *facets, const Light *light, double side, double *cuts)
{
    const Vec2 outward = vec2_from_degrees(light->direction + 90 * side);
    Spot spot = NOWHERE;
    double out = 0;
    size_t count = 0;
    do {
        double distance = light->beam / 2 - out;
        spot = facets_cast(facets, vec2_along(light->at, outward, out), outward, spot.facet,
                           (Unseen){light->carrier, NULL}, &distance);
        out += distance;
        cuts[count++] = side * out;
    } while (count < MOST_FACE_PIECES && spot.facet != NO_CORNER &&
             facets->all[spot.facet].occluder->surface == SURFACE_GLASS);
    return count;
}

static FanArray launch_beam(Arena *arena, const Facets *facets, const Light *light)
{
    double cuts[2 * MOST_FACE_PIECES];
    size_t count = cut_face(facets, light, -1, cuts);
    count += cut_face(facets, light, 1, cuts + count);
    qsort(cuts, count, sizeof *cuts, compare_doubles);
    const Vec2 heading = vec2_from_degrees(light->direction);
    FanArray fans = {0};
    for (size_t i = 1; i < count; i++) {
        const Range across = {cuts[i - 1] + DISC_TOUCH, cuts[i] - DISC_TOUCH};
        if (across.low < across.high) {
            Fan fan = launch_parallel(arena, light->at, heading, across, 1);
            fan.course = course_from(arena, facets->light_scene,
                                     vec2_lerp(fan.rays[0].from, fan.rays[1].from, 0.5));
            fan.is_drawn = true;
            ARENA_PUSH(arena, fans, fan);
        }
    }
    return fans;
}

/* From a line across the sky, ahead of all the ink. The rays keep to a grid as things move. */
static FanArray launch_sun(Arena *arena, const LightScene *light_scene, Vec2 heading)
{
    Box optics = box_empty();
    double start = INFINITY;
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        const Box box = box_around(vec2_unrotate(occluder_center(occluder), heading),
                                   occluder->outline->radius + 1);
        start = lesser(start, box.min.x);
        optics = occluder->surface != SURFACE_OPAQUE ? box_join(optics, box) : optics;
    }
    FanArray fans = {0};
    if (optics.min.y < optics.max.y) {
        const double step = exp2(ceil(log2(box_size(optics).y / SUN_STEPS)));
        const Range across = {step * floor(optics.min.y / step), step * ceil(optics.max.y / step)};
        ARENA_PUSH(arena, fans,
                   launch_parallel(arena, vec2_scale(heading, start), heading, across,
                                   (size_t)lround((across.high - across.low) / step)));
    }
    return fans;
}

FanArray source_launch(Arena *arena, const Facets *facets, const Source *source)
{
    if (source->is_sun) {
        return launch_sun(arena, facets->light_scene, source->sun_heading);
    }
    if (source->light.beam > 0) {
        return launch_beam(arena, facets, &source->light);
    }
    FanArray fans = {0};
    ARENA_PUSH(arena, fans, launch_lamp(arena, facets->light_scene, source));
    return fans;
}

double source_far(const Source *source, const LightScene *light_scene, const LightRay *ray)
{
    const Box bounds = light_scene->bounds;
    return lesser(source->light.reach - ray->path,
                  vec2_distance(ray->from, box_center(bounds)) + vec2_length(box_size(bounds)));
}
