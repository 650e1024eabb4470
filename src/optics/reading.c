#include "optics/reading.h"

#include "optics/beams.h"
#include "optics/disc.h"
#include "optics/envelope.h"
#include "optics/occluder.h"

/* A lamp with no radius is looked at as a disc of this angle, in radians. */
static const double PINPOINT = 1e-9;

/* A look from a probe at a disc, which lies along +x in the frame of `eye`. */
typedef struct {
    Transform eye;
    double sine;  /* of the angle from the disc's middle to its rim */
    double depth; /* ink beyond this x is behind the disc */
    Id ignores;
} Look;

static double rim_slope(Look look)
{
    return look.sine / sqrt(1 - look.sine * look.sine);
}

static void add_ink(Arena *scratch, SpanArray *hidden, const Occluder *occluder, Look look)
{
    const Outline *outline = occluder->outline;
    const Transform transform = transform_within(look.eye, occluder->transform);
    const Vec2 center = transform_apply(transform, outline->center);
    const double rim = rim_slope(look);
    if (center.x + outline->radius < 0 || center.x - outline->radius > look.depth ||
        fabs(center.y) - rim * center.x > outline->radius * rim / look.sine) {
        return;
    }
    for (size_t c = 0; c < outline->contour_count; c++) {
        const Contour *contour = &outline->contours[c];
        for (size_t i = 0; i < contour_edge_count(contour); i++) {
            Segment edge = {transform_apply(transform, contour->points[i]),
                            transform_apply(transform, contour_next_point(contour, i))};
            /* Of a solid, the edges that face the light are enough. */
            if ((vec2_cross(edge.a, edge.b) > 0 || !contour->closed) &&
                clip_segment(&edge, (HalfPlane){{-1, 0}, look.depth})) {
                envelope_add_edge(scratch, hidden, edge.a, edge.b, -rim, rim);
            }
        }
    }
}

/* Hides the part of the disc whose rays would have to leave the cone to get here. */
static void add_cone(Arena *scratch, SpanArray *hidden, const Light *light, Look look)
{
    const double rim = asin(look.sine);
    const double half_dark = radians(180 - light->spread / 2);
    const double middle = radians(remainder(light->direction - vec2_degrees(look.eye.turn), 360));
    for (int turn = -1; turn <= 1; turn++) {
        const double from = tan(clamp(middle + 2 * PI * turn - half_dark, -rim, rim));
        const double to = tan(clamp(middle + 2 * PI * turn + half_dark, -rim, rim));
        if (from < to) {
            ARENA_PUSH(scratch, *hidden, (Span){from, to, 0, 0});
        }
    }
}

static double share_beyond(Look look, double slope)
{
    return disc_share_beyond(slope / sqrt(1 + slope * slope) / look.sine);
}

/* The share of the disc that neither ink nor the `hidden` slopes cover. */
static double share_seen(Arena *scratch, const LightScene *light_scene, Look look, SpanArray hidden)
{
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        if (!occluder_is(&light_scene->occluders[i], look.ignores)) {
            add_ink(scratch, &hidden, &light_scene->occluders[i], look);
        }
    }
    const EnvelopePieceArray envelope = envelope_find(scratch, hidden.items, hidden.count);
    double share = 1;
    ARRAY_EACH (const EnvelopePiece, piece, envelope) {
        share -= share_beyond(look, piece->from) - share_beyond(look, piece->to);
    }
    return greater(share, 0);
}

static double share_of_lamp(Arena *scratch, const LightScene *light_scene, const Light *light,
                            Vec2 point)
{
    const double distance = vec2_distance(point, light->at);
    if (distance <= light->radius) {
        return light->radius > 0 ? disc_share_within(light, point) : 1;
    }
    const double sine = clamp(light->radius / distance, PINPOINT, 1 - PINPOINT);
    /* The disc is clear of ink, so the chord between its tangents parts near ink from far. */
    const Look look = {{point, vec2_unit(vec2_sub(light->at, point))},
                       sine,
                       distance * (1 - sine * sine) - (light->radius > 0 ? 0 : DISC_TOUCH),
                       light->carrier};
    SpanArray hidden = {0};
    if (light->spread < 360) {
        add_cone(scratch, &hidden, light, look);
    }
    return share_seen(scratch, light_scene, look, hidden);
}

static double share_of_sun(Arena *scratch, const LightScene *light_scene, Sun sun, Vec2 point)
{
    /* Further than any two points of a scene can be apart. */
    const double beyond_all_ink = 1e9;
    const Look look = {
        {point, vec2_scale(sun.direction, -1)}, sin(radians(SUN_WIDTH / 2)), beyond_all_ink, NO_ID};
    return share_seen(scratch, light_scene, look, (SpanArray){0});
}

/* Probes that see through the same carrier, and so share a light scene and its beams. */
typedef struct {
    LightScene light_scene;
    ARRAY(Probe *) probes;
} Audience;

static bool is_in_ink(const LightScene *light_scene, Vec2 point)
{
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        if (occluder_contains(&light_scene->occluders[i], point)) {
            return true;
        }
    }
    return false;
}

static LightScene light_scene_without(Arena *scratch, const LightScene *light_scene, Id id)
{
    Occluder *kept = ARENA_TAKE(scratch, Occluder, light_scene->occluder_count);
    size_t count = 0;
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        if (!occluder_is(&light_scene->occluders[i], id)) {
            kept[count++] = light_scene->occluders[i];
        }
    }
    return (LightScene){kept, count, light_scene->bounds};
}

/* Takes every probe that shares the first one's carrier, and leaves those in ink dark. */
static Audience gather_audience(Arena *scratch, const LightScene *light_scene, Probe *probes,
                                bool *taken, size_t count)
{
    const Id carrier = probes[0].carrier;
    Audience audience = {.light_scene = carrier != NO_ID
                                            ? light_scene_without(scratch, light_scene, carrier)
                                            : *light_scene};
    for (size_t i = 0; i < count; i++) {
        if (probes[i].carrier == carrier) {
            taken[i] = true;
            probes[i].light = (Rgb){0};
            if (!is_in_ink(&audience.light_scene, probes[i].at)) {
                ARENA_PUSH(scratch, audience.probes, &probes[i]);
                audience.light_scene.bounds =
                    box_include(audience.light_scene.bounds, probes[i].at);
            }
        }
    }
    return audience;
}

static void shine_on(Probe *probe, Rgb color, double direct, BeamArray beams)
{
    const Rgb arriving = rgb_add(rgb_grey((float)direct), beam_light_at(beams, probe->at));
    probe->light = rgb_add(probe->light, rgb_multiply(color, arriving));
}

static void add_lamp(Arena *scratch, const Audience *audience, const Light *light)
{
    const Arena mark = *scratch;
    BeamArray beams = {0};
    bool traced = false;
    for (size_t i = 0; i < audience->probes.count; i++) {
        Probe *probe = audience->probes.items[i];
        const double falloff = light_falloff(vec2_distance(probe->at, light->at), light->reach);
        if (falloff <= 0) {
            continue;
        }
        if (!traced) {
            beams = beams_from_light(scratch, scratch, &audience->light_scene, *light);
            traced = true;
        }
        const double share = share_of_lamp(scratch, &audience->light_scene, light, probe->at);
        shine_on(probe, light->color, share * falloff, beams);
    }
    arena_rewind(scratch, mark);
}

static void add_sun(Arena *scratch, const Audience *audience, Sun sun)
{
    const BeamArray beams = beams_from_sun(scratch, scratch, &audience->light_scene, sun);
    for (size_t i = 0; i < audience->probes.count; i++) {
        Probe *probe = audience->probes.items[i];
        shine_on(probe, rgb_grey((float)sun.strength),
                 share_of_sun(scratch, &audience->light_scene, sun, probe->at), beams);
    }
}

void reading_take(Arena *scratch, const LightScene *light_scene, const Light *lights,
                  size_t light_count, Sun sun, Probe *probes, size_t probe_count)
{
    if (probe_count == 0) {
        return;
    }
    const Arena mark = *scratch;
    Light *shining = ARENA_TAKE(scratch, Light, light_count);
    for (size_t i = 0; i < light_count; i++) {
        shining[i] = disc_clear_of_ink(light_scene, lights[i]);
    }
    bool *taken = ARENA_NEW(scratch, bool, probe_count);
    const Arena between_audiences = *scratch;
    for (size_t first = 0; first < probe_count; first++) {
        if (taken[first]) {
            continue;
        }
        const Audience audience = gather_audience(scratch, light_scene, probes + first,
                                                  taken + first, probe_count - first);
        for (size_t i = 0; i < light_count; i++) {
            add_lamp(scratch, &audience, &shining[i]);
        }
        if (sun.strength > 0) {
            add_sun(scratch, &audience, sun);
        }
        arena_rewind(scratch, between_audiences);
    }
    arena_rewind(scratch, mark);
}
