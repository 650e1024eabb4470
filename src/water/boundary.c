#include "water/boundary.h"

#include "base/segment.h"

/* The density that a flat wall adds at its edge. It falls as a cube, which fits the sum over the
 * rows of drops that the wall stands in for. */
static const double EDGE_DENSITY = 1.127;

/* Drops on the two sides of thicker ink than this, px, are out of each other's reach anyway. */
static const double THIN_HALF_WIDTH = 4.9;

/* A drop with no pressure is held this far off, px, by this share of the overlap in a step. */
static const double STAND_OFF = 2.4;
static const double STAND_OFF_STIFFNESS = 0.2;
static const double DEEPEST_OVERLAP = 4;

/* The share of its speed against ink that a pressed drop loses in a step, for a slope of 1: across
 * the edge, and along it. */
static const double NORMAL_DAMPING = 2.5;
static const double EDGE_DRAG = 0.03;

/* The slope in a corner. A drop among more ink than that shares its dampers out. */
static const double CORNER_SLOPE = 0.3;

/* A segment of a centre line, as it stands in the scene. */
typedef struct {
    Vec2 start, direction;
    double length;
    Vec2 arriving; /* the direction of the segment before it, or none */
    bool last;     /* none follows it */
    double half_width;
    WaterBody *body;
} Edge;

typedef struct {
    const DropGrid *grid;
    const Drop *drops;
    const uint32_t *cluster_of;
    float *clearance;
    Arena *arena;
    Boundary found;
} Survey;

/* `away` leads from the centre line to the drop. */
static void add_contact(Survey *survey, const Edge *edge, uint32_t drop, Vec2 away, double sign)
{
    const double distance = vec2_length(away);
    const double gap = distance - edge->half_width;
    if (gap >= BOUNDARY_REACH) {
        return;
    }
    const double q = 1 - greater(gap, 0) / BOUNDARY_REACH;
    const double slope = sign * 3 * EDGE_DENSITY / BOUNDARY_REACH * q * q;
    const Vec2 normal = distance > 0 ? vec2_scale(away, 1 / distance) : vec2(0, -1);
    survey->found.density[drop] += (float)(sign * EDGE_DENSITY * q * q * q);
    survey->found.slope[drop] += (float)fabs(slope);
    survey->clearance[drop] = (float)lesser(survey->clearance[drop], distance);
    ARENA_PUSH(survey->arena, survey->found.contacts,
               (BoundaryContact){drop, edge->body, normal, gap, slope, 0, 0});
}

/* A drop meets the side of each segment that it is abreast of. Outside a bend it is abreast of
 * neither and meets the corner. Inside, it is abreast of both, and the corner is taken back. So a
 * line adds the same density however finely it is divided. */
static void meet_edge(Survey *survey, const Edge *edge, uint32_t drop)
{
    const Vec2 from_start = vec2_sub(drop_at(&survey->drops[drop]), edge->start);
    const double along = vec2_dot(from_start, edge->direction);
    const int corner = (vec2_dot(from_start, edge->arriving) >= 0) + (along <= 0) - 1;
    if (corner != 0) {
        add_contact(survey, edge, drop, from_start, corner);
    }
    if (along > 0 && (along < edge->length || edge->last)) {
        const Vec2 away = vec2_along(from_start, edge->direction, -lesser(along, edge->length));
        add_contact(survey, edge, drop, away, 1);
    }
}

static void add_divider(Survey *survey, const Edge *edge, DropRun run)
{
    const Vec2 along = vec2_scale(edge->direction, edge->length);
    for (uint32_t i = survey->cluster_of[run.first]; i <= survey->cluster_of[run.end - 1]; i++) {
        Divider *divider = ARENA_TAKE(survey->arena, Divider, 1);
        *divider = (Divider){(float)edge->start.x, (float)edge->start.y, (float)along.x,
                             (float)along.y, survey->found.dividers[i]};
        survey->found.dividers[i] = divider;
    }
}

static void survey_edge(Survey *survey, const Edge *edge)
{
    const DropGrid *grid = survey->grid;
    const double reach = greater(edge->half_width + BOUNDARY_REACH, DROP_REACH);
    const Vec2 a = edge->start;
    const Vec2 b = vec2_along(a, edge->direction, edge->length);
    const int last = grid_strip_at(lesser(greater(a.y, b.y) + reach, grid->bounds.max.y));
    for (int strip = grid_strip_at(greater(lesser(a.y, b.y) - reach, grid->bounds.min.y));
         strip <= last; strip++) {
        double from = a.x;
        double to = b.x;
        if (fabs(b.y - a.y) > DROP_REACH) {
            const double top = grid_strip_top(strip) - a.y;
            from = lerp(a.x, b.x, clamp((top - reach) / (b.y - a.y), 0, 1));
            to = lerp(a.x, b.x, clamp((top + DROP_REACH + reach) / (b.y - a.y), 0, 1));
        }
        const DropRun run =
            grid_run(grid, strip, lesser(from, to) - reach, greater(from, to) + reach);
        for (uint32_t drop = run.first; drop < run.end; drop++) {
            meet_edge(survey, edge, drop);
        }
        if (edge->half_width < THIN_HALF_WIDTH && run.first < run.end) {
            add_divider(survey, edge, run);
        }
    }
}

static Edge edge_of(const Barrier *barrier, size_t index)
{
    const InkShape *shape = barrier->shape;
    const Vec2 *line = shape->line;
    const size_t count = ink_segment_count(shape);
    const bool closed = count > 1 && vec2_equal(line[0], line[count]);
    const Vec2 along = vec2_sub(ink_segment_end(shape, index), line[index]);
    const Vec2 before = index > 0 ? line[index - 1] : line[closed ? count - 1 : 0];
    return (Edge){.start = transform_apply(barrier->place, line[index]),
                  .direction = vec2_rotate(vec2_unit(along), barrier->place.turn),
                  .length = vec2_length(along),
                  .arriving = vec2_rotate(vec2_sub(line[index], before), barrier->place.turn),
                  .last = index + 1 == count && !closed,
                  .half_width = shape->half_width,
                  .body = barrier->body};
}

Boundary boundary_find(const DropGrid *grid, const Drop *drops, ClusterArray clusters,
                       const Barriers *barriers, float *clearance, Arena *arena)
{
    const size_t count = grid->keys.count;
    uint32_t *cluster_of = ARENA_TAKE(arena, uint32_t, count);
    for (uint32_t i = 0; i < clusters.count; i++) {
        for (uint32_t drop = clusters.items[i].drops.first; drop < clusters.items[i].drops.end;
             drop++) {
            cluster_of[drop] = i;
            clearance[drop] = (float)BOUNDARY_REACH;
        }
    }
    Survey survey = {grid,
                     drops,
                     cluster_of,
                     clearance,
                     arena,
                     .found = {.density = ARENA_NEW(arena, float, count),
                               .slope = ARENA_NEW(arena, float, count),
                               .dividers = ARENA_NEW(arena, const Divider *, clusters.count)}};
    ARRAY_EACH (const Barrier, barrier, barriers->list) {
        const Box reached =
            box_placed(box_grow(grid->bounds, barrier->shape->half_width + DROP_REACH),
                       transform_within(barrier->place, UNMOVED));
        for (BoxSearch search = box_search(&barrier->shape->tree, reached);
             box_search_next(&search);) {
            const Edge edge = edge_of(barrier, search.item);
            survey_edge(&survey, &edge);
        }
    }
    return survey.found;
}

/* The equations for a body's change of velocity and spin, in units of a drop's mass. */
typedef struct {
    double inertia[3][3];
    double impulse[3];
    Vec2 pressing; /* the part of the impulse that is from pressure, and not from drag */
} Response;

/* Adds an impulse along `direction`, which lessens by `damping` for each px/s that the body gives
 * way. */
static void add_impulse(Response *response, Vec2 arm, Vec2 direction, double impulse,
                        double damping)
{
    const double row[] = {direction.x, direction.y, vec2_cross(arm, direction)};
    for (size_t i = 0; i < 3; i++) {
        response->impulse[i] += impulse * row[i];
        for (size_t j = 0; j < 3; j++) {
            response->inertia[i][j] += damping * row[i] * row[j];
        }
    }
}

/* Gaussian elimination. The matrix is positive definite, so it needs no pivoting. */
static void respond(WaterBody *body, Response *response)
{
    double(*matrix)[3] = response->inertia;
    double *impulse = response->impulse;
    matrix[0][0] += body->mass / DROP_MASS;
    matrix[1][1] += body->mass / DROP_MASS;
    matrix[2][2] += body->moment / DROP_MASS;
    const Vec2 up = body->uplift.up;
    const double lacking =
        greater(body->uplift.force * WATER_STEP / DROP_MASS - vec2_dot(response->pressing, up), 0);
    impulse[0] += lacking * up.x;
    impulse[1] += lacking * up.y;
    for (size_t pivot = 0; pivot < 3; pivot++) {
        for (size_t i = 0; i < 3; i++) {
            const double factor = i != pivot ? matrix[i][pivot] / matrix[pivot][pivot] : 0;
            for (size_t j = 0; j < 3; j++) {
                matrix[i][j] -= factor * matrix[pivot][j];
            }
            impulse[i] -= factor * impulse[pivot];
        }
    }
    body->velocity.x += impulse[0] / matrix[0][0];
    body->velocity.y += impulse[1] / matrix[1][1];
    body->spin += impulse[2] / matrix[2][2];
}

/* Of the drop, against the ink that it touches. */
static Vec2 slip_of(const BoundaryContact *contact, const Drop *drop)
{
    return vec2_sub(drop_velocity(drop), water_body_velocity_at(contact->body, drop_at(drop)));
}

/* Sets the contact's dampers, and returns the speed at which its springs push the drop away. */
static double load(BoundaryContact *contact, double pressure, double share)
{
    const double slope = greater(contact->slope, 0) * share;
    const double overlap = slope > 0 ? clamp(STAND_OFF - contact->gap, 0, DEEPEST_OVERLAP) : 0;
    const bool pressed = pressure > 0 || overlap > 0;
    contact->along_normal = pressed ? NORMAL_DAMPING * slope : 0;
    contact->along_edge = EDGE_DRAG * slope;
    return (pressure * contact->slope + overlap * STAND_OFF_STIFFNESS * share) / WATER_STEP;
}

/* All that a drop at rest puts on the ink. Each step first sets it moving inwards, so the damper
 * bears a share of its pressure beside the spring. */
static double standing_load(const BoundaryContact *contact, double push)
{
    return push / (1 - contact->along_normal);
}

/* A body that is lighter than the drops that it touches would be flung from side to side. So it is
 * tied to them by dampers, and its answer to all its contacts is solved at once (implicitly). */
void boundary_push(const Boundary *boundary, Drop *drops, const float *pressure, WaterBody *bodies,
                   size_t body_count, Arena *arena)
{
    Response *responses = ARENA_NEW(arena, Response, body_count);
    Vec2 *gains = ARENA_TAKE(arena, Vec2, boundary->contacts.count);
    Vec2 *gain = gains;
    ARRAY_EACH (BoundaryContact, contact, boundary->contacts) {
        const Drop *drop = &drops[contact->drop];
        const double share = CORNER_SLOPE / greater(boundary->slope[contact->drop], CORNER_SLOPE);
        const double push = load(contact, pressure[contact->drop], share);
        *gain++ = vec2_scale(contact->normal, push);
        if (contact->body != NULL) {
            contact->body->wet = true;
        }
        if (water_body_moves(contact->body)) {
            Response *response = &responses[contact->body - bodies];
            const Vec2 arm = vec2_sub(drop_at(drop), contact->body->center);
            const Vec2 slip = slip_of(contact, drop);
            const Vec2 edge = vec2_perpendicular(contact->normal);
            response->pressing =
                vec2_along(response->pressing, contact->normal, -standing_load(contact, push));
            add_impulse(response, arm, contact->normal,
                        contact->along_normal * vec2_dot(slip, contact->normal) - push,
                        contact->along_normal);
            add_impulse(response, arm, edge, contact->along_edge * vec2_dot(slip, edge),
                        contact->along_edge);
        }
    }
    for (size_t i = 0; i < body_count; i++) {
        if (bodies[i].wet && !bodies[i].held) {
            respond(&bodies[i], &responses[i]);
        }
    }
    gain = gains;
    ARRAY_EACH (const BoundaryContact, contact, boundary->contacts) {
        const Vec2 slip = slip_of(contact, &drops[contact->drop]);
        const Vec2 edge = vec2_perpendicular(contact->normal);
        *gain = vec2_along(*gain, contact->normal,
                           -contact->along_normal * vec2_dot(slip, contact->normal));
        *gain = vec2_along(*gain, edge, -contact->along_edge * vec2_dot(slip, edge));
        gain++;
    }
    for (size_t i = 0; i < boundary->contacts.count; i++) {
        Drop *drop = &drops[boundary->contacts.items[i].drop];
        drop->vx += (float)gains[i].x;
        drop->vy += (float)gains[i].y;
    }
}
