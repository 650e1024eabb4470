#include "optics/curve.h"

#include "optics/occluder.h"

/* Turns are measured by the chord of their angle. These are 35 and 46 degrees: ink's round ends
 * turn by up to 45 at a step, between edges shorter than SHORT_EDGE. */
static const double CORNER_TURN = 0.6014;
static const double SHORT_EDGE_TURN = 0.7815;
static const double SHORT_EDGE = 4.5;

/* An edge this long is meant to be straight if its neighbour leaves its line by this much. */
static const double LONG_EDGE = 80;
static const double LONG_EDGE_SWING = 16;

/* The radius of a tight curve. It takes in the ends of ink up to 20 wide. */
static const double TIGHT_RADIUS = 14;
static const double NO_TURN = 1e-9;

/* A line that strays from an arc by less than the first is that arc, drawn by hand. By more than
 * the second, its waves are meant. Both are from crest to trough, in px. */
static const double WOBBLE = 3;
static const double WAVE = 5;

/* A straight line is looked for over this many times the span of an arc. */
static const double LINE_SPANS = 2;

/* Nothing looks further along a contour than this many edges. */
enum { MOST_STEPS = 48 };

static bool has_edge(const Contour *contour, ptrdiff_t edge)
{
    return contour->closed || (edge >= 0 && (size_t)edge + 1 < contour->count);
}

static size_t wrapped(const Contour *contour, ptrdiff_t edge)
{
    const ptrdiff_t count = (ptrdiff_t)contour->count;
    return (size_t)(edge >= 0 && edge < count ? edge : (edge % count + count) % count);
}

static Vec2 edge_vector(const Contour *contour, ptrdiff_t edge)
{
    const size_t index = wrapped(contour, edge);
    return vec2_sub(contour_next_point(contour, index), contour->points[index]);
}

/* Clockwise, from the edge before to this one. The ends of a chain do not turn. */
static double turn_into(const Contour *contour, ptrdiff_t edge)
{
    if (!has_edge(contour, edge - 1) || !has_edge(contour, edge)) {
        return 0;
    }
    const Vec2 before = vec2_unit(edge_vector(contour, edge - 1));
    const Vec2 after = vec2_unit(edge_vector(contour, edge));
    return copysign(vec2_distance(before, after), vec2_cross(before, after));
}

static bool is_tight(const Contour *contour, ptrdiff_t edge)
{
    const double length = vec2_length(edge_vector(contour, edge));
    if (length >= TIGHT_RADIUS) {
        return false;
    }
    const double before = turn_into(contour, edge);
    const double after = turn_into(contour, edge + 1);
    return before * after > 0 && length < TIGHT_RADIUS * fabs(before + after) / 2;
}

/* Whether much shorter edges lead from this one, a `step` at a time, round a corner. */
static bool ends_in_fillet(const Contour *contour, ptrdiff_t edge, ptrdiff_t step)
{
    const double length = vec2_length(edge_vector(contour, edge));
    double turned = turn_into(contour, edge + (step > 0));
    for (ptrdiff_t i = 1; i < MOST_STEPS && has_edge(contour, edge + i * step); i++) {
        const ptrdiff_t next = edge + i * step;
        const double next_length = vec2_length(edge_vector(contour, next));
        if (3 * next_length > length &&
            (next_length > length || !is_tight(contour, next) || is_tight(contour, edge))) {
            return false;
        }
        const double turn = turn_into(contour, next + (step > 0));
        if (turn * turned <= 0) {
            return false;
        }
        turned += turn;
        if (fabs(turned) > CORNER_TURN) {
            return true;
        }
    }
    return false;
}

static bool starts_at_corner(const Contour *contour, ptrdiff_t edge)
{
    if (!has_edge(contour, edge - 1) || !has_edge(contour, edge)) {
        return true;
    }
    const double turn = fabs(turn_into(contour, edge));
    const double longer = greater(vec2_length(edge_vector(contour, edge - 1)),
                                  vec2_length(edge_vector(contour, edge)));
    return turn > (longer < SHORT_EDGE ? SHORT_EDGE_TURN : CORNER_TURN) ||
           (longer > LONG_EDGE && longer * turn > LONG_EDGE_SWING) ||
           ends_in_fillet(contour, edge - 1, 1) || ends_in_fillet(contour, edge, -1);
}

/* Whether the contour runs straight from an edge's start to a corner. */
static bool runs_straight(const Contour *contour, ptrdiff_t edge, ptrdiff_t step)
{
    for (int i = 0; i < MOST_STEPS && !starts_at_corner(contour, edge); i++, edge += step) {
        if (fabs(turn_into(contour, edge)) > NO_TURN) {
            return false;
        }
    }
    return true;
}

static bool is_cap(const Contour *contour, ptrdiff_t edge)
{
    if (!contour->closed || !is_tight(contour, edge)) {
        return false;
    }
    double turned = turn_into(contour, edge) + turn_into(contour, edge + 1);
    for (ptrdiff_t step = -1; step <= 1; step += 2) {
        for (ptrdiff_t i = 1;
             i < MOST_STEPS && turned <= CORNER_TURN && is_tight(contour, edge + i * step); i++) {
            turned += turn_into(contour, edge + i * step + (step > 0));
        }
    }
    return turned > CORNER_TURN;
}

EdgeForm curve_edge_form(const Contour *contour, size_t edge)
{
    const ptrdiff_t index = (ptrdiff_t)edge;
    if (is_cap(contour, index)) {
        return EDGE_CAP;
    }
    return runs_straight(contour, index, -1) && runs_straight(contour, index + 1, 1) ? EDGE_FLAT
                                                                                     : EDGE_CURVED;
}

/* ---- Smoothing. On a graph of direction against distance along it, an arc is a straight line. */

typedef struct {
    const Contour *contour;
    double *lengths, *turns; /* of each edge, and into it in radians */
    Lean *leans;
} Survey;

/* An edge on that graph: where its middle is, and which way it runs. */
typedef struct {
    double place, angle, length;
} Mark;

/* The edges about one point of a curve, in order, measured from that point. */
typedef struct {
    Mark marks[2 * MOST_STEPS + 1];
    size_t first, end;
    double low, high; /* the places where they begin and end */
} Stretch;

static bool ends_at_corner(const Survey *survey, size_t edge)
{
    const ptrdiff_t next = (ptrdiff_t)edge + 1;
    return !has_edge(survey->contour, next) ||
           survey->leans[wrapped(survey->contour, next)].starts_at_corner;
}

/* About the point that is `share` of the way along an edge. */
static void gather_stretch(const Survey *survey, size_t edge, double share, double reach,
                           Stretch *stretch)
{
    const size_t most = (size_t)lesser(MOST_STEPS, (double)survey->contour->count);
    const double own = survey->lengths[edge];
    stretch->marks[MOST_STEPS] = (Mark){(0.5 - share) * own, 0, own};
    stretch->first = MOST_STEPS;
    stretch->end = MOST_STEPS + 1;
    stretch->low = -share * own;
    stretch->high = (1 - share) * own;
    for (size_t at = edge; stretch->high < reach && stretch->end <= MOST_STEPS + most &&
                           !ends_at_corner(survey, at);) {
        at = wrapped(survey->contour, (ptrdiff_t)at + 1);
        const double length = survey->lengths[at];
        const double angle = stretch->marks[stretch->end - 1].angle + survey->turns[at];
        stretch->marks[stretch->end++] = (Mark){stretch->high + length / 2, angle, length};
        stretch->high += length;
    }
    for (size_t at = edge; stretch->low > -reach && stretch->first + most > MOST_STEPS &&
                           !survey->leans[at].starts_at_corner;) {
        const double angle = stretch->marks[stretch->first].angle - survey->turns[at];
        at = wrapped(survey->contour, (ptrdiff_t)at - 1);
        const double length = survey->lengths[at];
        stretch->marks[--stretch->first] = (Mark){stretch->low - length / 2, angle, length};
        stretch->low -= length;
    }
}

static double mark_weight(const Mark *mark, double middle, double span)
{
    const double off = (mark->place - middle) / span;
    const double bell = greater(1 - off * off, 0);
    return mark->length * bell * bell;
}

/* The arc that fits a stretch best, by least squares. */
typedef struct {
    double middle, span; /* of the weights */
    Vec2 mean;           /* place and angle */
    double curvature;
    double support; /* 0 if there are too few edges to tell, and 1 if there are enough */
} Arc;

/* Near a corner the span moves inwards, so that it averages as much. */
static Arc fit_arc(const Stretch *stretch, double span)
{
    const double room = lesser(0.7 * span, (stretch->high - stretch->low) / 2);
    const double middle = clamp(0, stretch->low + room, stretch->high - room);
    double total = 1e-12;
    Vec2 sum = {0, 0};
    Vec2 moment = {0, 0};
    for (const Mark *mark = stretch->marks + stretch->first; mark < stretch->marks + stretch->end;
         mark++) {
        const double weight = mark_weight(mark, middle, span);
        total += weight;
        sum = vec2_along(sum, vec2(mark->place, mark->angle), weight);
        moment = vec2_along(moment, vec2(mark->place, mark->angle), weight * mark->place);
    }
    const Vec2 mean = vec2_scale(sum, 1 / total);
    const double variance = greater(moment.x / total - mean.x * mean.x, 1e-12);
    return (Arc){middle, span, mean, (moment.y / total - mean.x * mean.y) / variance,
                 smoothstep(0.1 * room, 0.25 * room, sqrt(variance))};
}

static double arc_angle_at(const Arc *arc, double place)
{
    return arc->mean.y + arc->curvature * (place - arc->mean.x);
}

/* How far the edges stray from it, from crest to trough. */
static double arc_straying(const Arc *arc, const Stretch *stretch)
{
    double astray = 0;
    double least = 0;
    double most = 0;
    for (const Mark *mark = stretch->marks + stretch->first; mark < stretch->marks + stretch->end;
         mark++) {
        astray += mark_weight(mark, arc->middle, arc->span) *
                  (mark->angle - arc_angle_at(arc, mark->place));
        least = lesser(least, astray);
        most = greater(most, astray);
    }
    return most - least;
}

/* Moves `angle` to that of the arc which fits within `span`, as far as it is true to the edges. */
static double towards_arc(const Stretch *stretch, double span, double angle)
{
    const Arc arc = fit_arc(stretch, span);
    const double trust = 1 - smoothstep(WOBBLE, WAVE, arc_straying(&arc, stretch));
    return lerp(angle, arc_angle_at(&arc, 0), trust * arc.support);
}

/* The same for a straight line, unless an arc fits much better: a true arc may be very shallow. */
static double towards_line(const Stretch *stretch, double span, double angle)
{
    Arc arc = fit_arc(stretch, span);
    const double from_arc = arc_straying(&arc, stretch);
    arc.curvature = 0;
    const double from_line = arc_straying(&arc, stretch);
    const double trust = (1 - smoothstep(WOBBLE, WAVE, from_line)) *
                         (1 - smoothstep(1.5, 2.5, from_line / (from_arc + NO_TURN)));
    return lerp(angle, arc.mean.y, trust * arc.support);
}

/* At an edge's start if `share` is 0, and at its end if 1. */
static double lean_at(const Survey *survey, size_t edge, double share, double span)
{
    Stretch stretch;
    gather_stretch(survey, edge, share,
                   greater(1.7 * LINE_SPANS * span, survey->lengths[edge] + 1e-6), &stretch);
    if (stretch.end - stretch.first == 1) {
        return 0;
    }
    const bool looks_on = share > 0 ? stretch.end > MOST_STEPS + 1 : stretch.first == MOST_STEPS;
    const Mark *own = &stretch.marks[MOST_STEPS];
    const Mark *other = looks_on ? own + 1 : own - 1;
    const double between = other->angle * own->place / (own->place - other->place);
    if (span == 0) {
        return between;
    }
    const double on_arc = towards_arc(&stretch, span, towards_arc(&stretch, span / 3, between));
    return towards_line(&stretch, LINE_SPANS * span, on_arc);
}

/* Whether its sides and turns are all alike, as a dot's are. There is then no wobble to smooth. */
static bool is_regular(const Survey *survey, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (fabs(survey->lengths[i] - survey->lengths[0]) > 1e-6 ||
            fabs(survey->turns[i] - survey->turns[0]) > 1e-6) {
            return false;
        }
    }
    return true;
}

Lean *curve_leans(Arena *arena, const Contour *contour, double span)
{
    const size_t count = contour_edge_count(contour);
    Lean *leans = ARENA_TAKE(arena, Lean, count);
    const Survey survey = {contour, ARENA_TAKE(arena, double, count),
                           ARENA_TAKE(arena, double, count), leans};
    for (size_t i = 0; i < count; i++) {
        survey.lengths[i] = vec2_length(edge_vector(contour, (ptrdiff_t)i));
        survey.turns[i] = 2 * asin(clamp(turn_into(contour, (ptrdiff_t)i) / 2, -1, 1));
        leans[i].starts_at_corner = starts_at_corner(contour, (ptrdiff_t)i);
    }
    span = is_regular(&survey, count) ? 0 : span;
    for (size_t i = 0; i < count; i++) {
        leans[i].from = i == 0 || leans[i].starts_at_corner ? lean_at(&survey, i, 0, span)
                                                            : leans[i - 1].to - survey.turns[i];
        leans[i].to = lean_at(&survey, i, 1, span);
    }
    return leans;
}
