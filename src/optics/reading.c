#include "optics/reading.h"

#include "optics/disc.h"
#include "optics/envelope.h"
#include "optics/indirect.h"
#include "optics/occluder.h"

/* A lamp with no radius is looked at as a disc of this angle, in radians. */
static const double PINPOINT = 1e-9;

/* A probe's disc is read at this many points, set out as a sunflower's seeds are. */
enum { DISC_POINTS = 128 };

/* Ribbons are read as a picture with cells of this side, in px, shows them. */
static const double GRAIN = 2;

/* Past this many carriers, their probes share one budget between them. */
static const double AUDIENCES_AT_FULL_BUDGET = 4;

/* A look from a probe at a disc, which lies along +x in the frame of `eye`. */
typedef struct {
    Transform eye;
    double sine;  /* of the angle from the disc's middle to its rim */
    double depth; /* ink beyond this x is behind the disc */
} Look;

typedef struct {
    Segment ends; /* in the scene */
    bool bare;
} Edge;

typedef ARRAY(Edge) EdgeArray;

static double rim_slope(Look look)
{
    return look.sine / sqrt(1 - look.sine * look.sine);
}

/* Holds every line from a probe to a light: along +x from `eye`, ever wider. */
typedef struct {
    Transform eye;
    double near, far;
    double half_width, widening;
    Id ignores;
} Shaft;

static bool is_in_shaft(const Shaft *shaft, Box box)
{
    const double half_width = shaft->half_width + shaft->widening * greater(box.max.x, 0);
    return box_overlaps(box, (Box){{shaft->near, -half_width}, {shaft->far, half_width}});
}

static EdgeArray edges_in_shaft(Arena *scratch, const LightScene *light_scene, Shaft shaft)
{
    EdgeArray edges = {0};
    for (size_t k = 0; k < light_scene->occluder_count; k++) {
        const Occluder *occluder = &light_scene->occluders[k];
        const Outline *outline = occluder->outline;
        const Vec2 center = transform_undo(shaft.eye, occluder_center(occluder));
        if (occluder_is(occluder, shaft.ignores) ||
            !is_in_shaft(&shaft, box_around(center, outline->radius))) {
            continue;
        }
        for (size_t c = 0; c < outline->contour_count; c++) {
            const Contour *contour = &outline->contours[c];
            for (size_t i = 0; i < contour_edge_count(contour); i++) {
                const Vec2 a = transform_apply(occluder->transform, contour->points[i]);
                const Vec2 b = transform_apply(occluder->transform, contour_next_point(contour, i));
                if (is_in_shaft(&shaft, box_of_segment(transform_undo(shaft.eye, a),
                                                       transform_undo(shaft.eye, b)))) {
                    ARENA_PUSH(scratch, edges, (Edge){{a, b}, !contour->closed});
                }
            }
        }
    }
    return edges;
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
static double share_seen(Arena *scratch, EdgeArray edges, Look look, SpanArray hidden)
{
    const double rim = rim_slope(look);
    ARRAY_EACH (const Edge, edge, edges) {
        Segment ends = {transform_undo(look.eye, edge->ends.a),
                        transform_undo(look.eye, edge->ends.b)};
        /* Of a solid, the edges that face the light are enough. */
        if ((vec2_cross(ends.a, ends.b) > 0 || edge->bare) &&
            clip_segment(&ends, (HalfPlane){{-1, 0}, look.depth})) {
            envelope_add_edge(scratch, &hidden, ends.a, ends.b, -rim, rim);
        }
    }
    const EnvelopePieceArray envelope = envelope_find(scratch, hidden.items, hidden.count);
    double share = 1;
    ARRAY_EACH (const EnvelopePiece, piece, envelope) {
        share -= share_beyond(look, piece->from) - share_beyond(look, piece->to);
    }
    return greater(share, 0);
}

static double share_of_lamp(Arena *scratch, EdgeArray edges, const Light *light, Vec2 point)
{
    const double distance = vec2_distance(point, light->at);
    if (distance <= light->radius) {
        return light->radius > 0 ? disc_share_within(light, point) : 1;
    }
    const double sine = clamp(light->radius / distance, PINPOINT, 1 - PINPOINT);
    /* The disc is clear of ink, so the chord between its tangents parts near ink from far. */
    const Look look = {{point, vec2_unit(vec2_sub(light->at, point))},
                       sine,
                       distance * (1 - sine * sine) - (light->radius > 0 ? 0 : DISC_TOUCH)};
    SpanArray hidden = {0};
    if (light->spread < 360) {
        add_cone(scratch, &hidden, light, look);
    }
    return share_seen(scratch, edges, look, hidden);
}

static double share_of_sun(Arena *scratch, EdgeArray edges, Vec2 heading, Vec2 point)
{
    /* Further than any two points of a scene can be apart. */
    const double beyond_all_ink = 1e9;
    const Look look = {
        {point, vec2_scale(heading, -1)}, sin(radians(SUN_WIDTH / 2)), beyond_all_ink};
    return share_seen(scratch, edges, look, (SpanArray){0});
}

static Shaft shaft_to(const Source *source, const Probe *probe)
{
    const double radius = probe->radius + DISC_TOUCH;
    if (source->is_sun) {
        return (Shaft){{probe->at, vec2_scale(source->sun_heading, -1)},
                       -radius,
                       INFINITY,
                       2 * radius,
                       tan(radians(SUN_WIDTH / 2)),
                       NO_ID};
    }
    const Light *light = &source->light;
    const Vec2 gap = vec2_sub(light->at, probe->at);
    const double wide = greater(radius, light->radius);
    return (Shaft){{probe->at, vec2_from_degrees(vec2_degrees(gap))},
                   -wide,
                   vec2_length(gap) + wide,
                   wide,
                   0,
                   light->carrier};
}

typedef struct {
    Vec2 at;
    Rgb light;
} Sample;

/* A probe, and those of its points that are not in ink. */
typedef struct {
    Probe *probe;
    ARRAY(Sample) samples;
} Reader;

/* Probes that see through the same carrier, and so share a light scene and its indirect light. */
typedef struct {
    LightScene light_scene;
    ARRAY(Reader) readers;
} Audience;

static size_t point_count(const Probe *probe)
{
    return probe->radius > 0 ? DISC_POINTS : 1;
}

static Reader reader_create(Arena *scratch, const LightScene *light_scene, Probe *probe)
{
    Reader reader = {.probe = probe};
    ARENA_RESERVE(scratch, reader.samples, point_count(probe));
    for (size_t i = 0; i < point_count(probe); i++) {
        const Vec2 at = vec2_along(probe->at, disc_seed(i, DISC_POINTS), probe->radius);
        ARENA_PUSH(scratch, reader.samples, (Sample){.at = at});
    }
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (occluder->surface != SURFACE_GLASS &&
            vec2_distance(occluder_center(occluder), probe->at) <=
                occluder->outline->radius + probe->radius) {
            ARRAY_REMOVE_IF(Sample, sample, reader.samples,
                            occluder_contains(occluder, sample->at));
        }
    }
    return reader;
}

/* A lens stays, since light gets into it anyway. */
static LightScene light_scene_without(Arena *scratch, const LightScene *light_scene, Id id)
{
    Occluder *kept = ARENA_TAKE(scratch, Occluder, light_scene->occluder_count);
    size_t count = 0;
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (!occluder_is(occluder, id) || occluder_is_lens(occluder)) {
            kept[count++] = *occluder;
        }
    }
    return (LightScene){kept, count, light_scene->bounds};
}

/* Takes every probe that shares the first one's carrier. */
static Audience gather_audience(Arena *scratch, const LightScene *light_scene, Probe *probes,
                                size_t count)
{
    const Id carrier = probes[0].carrier;
    Audience audience = {.light_scene = carrier != NO_ID
                                            ? light_scene_without(scratch, light_scene, carrier)
                                            : *light_scene};
    for (Probe *probe = probes; probe < probes + count; probe++) {
        if (probe->carrier == carrier) {
            const Reader reader = reader_create(scratch, &audience.light_scene, probe);
            ARENA_PUSH(scratch, audience.readers, reader);
            audience.light_scene.bounds =
                box_join(audience.light_scene.bounds, box_around(probe->at, probe->radius));
        }
    }
    return audience;
}

static void add_direct(Arena *scratch, const LightScene *light_scene, const Source *source,
                       const Reader *reader)
{
    const Light *light = &source->light;
    const EdgeArray edges = edges_in_shaft(scratch, light_scene, shaft_to(source, reader->probe));
    const Arena mark = *scratch;
    ARRAY_EACH (Sample, sample, reader->samples) {
        const double share =
            source->is_sun ? share_of_sun(scratch, edges, source->sun_heading, sample->at)
                           : share_of_lamp(scratch, edges, light, sample->at) *
                                 light_falloff(vec2_distance(sample->at, light->at), light->reach);
        sample->light = rgb_add(sample->light, rgb_scale(light->color, (float)share));
        arena_rewind(scratch, mark);
    }
}

static void add_indirect(const IndirectLight *indirect, Rgb color, const Reader *reader)
{
    const Probe *probe = reader->probe;
    ARRAY_EACH (Beam, beam, indirect->beams) {
        if (box_overlaps(beam->box, box_around(probe->at, probe->radius))) {
            ARRAY_EACH (Sample, sample, reader->samples) {
                const Rgb light = beam_light_at((BeamArray){beam, 1, 1}, sample->at);
                sample->light = rgb_add(sample->light, rgb_multiply(color, light));
            }
        }
    }
    ARRAY_EACH (const Ribbon, ribbon, indirect->ribbons) {
        if (ribbon_is_near(ribbon, probe->at, probe->radius + GRAIN)) {
            ARRAY_EACH (Sample, sample, reader->samples) {
                const Rgb light = ribbon_light_at(ribbon, sample->at, GRAIN);
                sample->light = rgb_add(sample->light, rgb_multiply(color, light));
            }
        }
    }
}

static void shine(Arena *scratch, const Audience *audience, const Optics *optics, Source source)
{
    const Light *light = &source.light;
    const Arena mark = *scratch;
    IndirectLight indirect;
    bool traced = false;
    ARRAY_EACH (const Reader, reader, audience->readers) {
        const double distance = vec2_distance(reader->probe->at, light->at);
        if (rgb_brightest(light->color) <= 0 ||
            distance >= light->reach + light->beam + reader->probe->radius) {
            continue;
        }
        if (!traced) {
            indirect = optics_trace(scratch, scratch, optics, source);
            traced = true;
        }
        add_indirect(&indirect, light->color, reader);
        if (!indirect.holds_direct) {
            const Arena before = *scratch;
            add_direct(scratch, &audience->light_scene, &source, reader);
            arena_rewind(scratch, before);
        }
    }
    arena_rewind(scratch, mark);
}

static void finish_reading(const Reader *reader)
{
    Probe *probe = reader->probe;
    const float most = probe->radius > 0 ? 1 : INFINITY;
    Rgb sum = {0};
    ARRAY_EACH (const Sample, sample, reader->samples) {
        const Rgb light = sample->light;
        sum = rgb_add(sum, (Rgb){fminf(light.r, most), fminf(light.g, most), fminf(light.b, most)});
    }
    probe->light = rgb_scale(sum, 1 / (float)point_count(probe));
}

static bool is_first_on_its_carrier(const Probe *probes, size_t index)
{
    size_t first = 0;
    while (probes[first].carrier != probes[index].carrier) {
        first++;
    }
    return first == index;
}

void reading_take(Arena *scratch, const LightScene *light_scene, const Light *lights,
                  size_t light_count, Sun sun, Probe *probes, size_t probe_count)
{
    const Arena mark = *scratch;
    Light *shining = ARENA_TAKE(scratch, Light, light_count + 1);
    for (size_t i = 0; i < light_count; i++) {
        shining[i] = disc_clear_of_ink(light_scene, lights[i]);
    }
    shining[light_count] = disc_of_sun(sun, light_scene->bounds);
    const size_t source_count = light_count + (sun.strength > 0);
    Source sunlight = source_of_sun(sun);
    sunlight.light.color = rgb_grey((float)sun.strength);

    ARRAY(size_t) firsts = {0};
    for (size_t i = 0; i < probe_count; i++) {
        if (is_first_on_its_carrier(probes, i)) {
            ARENA_PUSH(scratch, firsts, i);
        }
    }
    LightBudget budget = light_budget(light_scene, source_count);
    budget.ribbon_steps /= greater((double)firsts.count / AUDIENCES_AT_FULL_BUDGET, 1);
    const Arena between_audiences = *scratch;
    ARRAY_EACH (const size_t, first, firsts) {
        const Audience audience =
            gather_audience(scratch, light_scene, probes + *first, probe_count - *first);
        const Optics optics =
            optics_prepare(scratch, &audience.light_scene, budget, shining, source_count);
        for (size_t i = 0; i < source_count; i++) {
            shine(scratch, &audience, &optics,
                  i < light_count ? source_of_lamp(shining[i]) : sunlight);
        }
        ARRAY_EACH (const Reader, reader, audience.readers) {
            finish_reading(reader);
        }
        arena_rewind(scratch, between_audiences);
    }
    arena_rewind(scratch, mark);
}
