#include "optics/envelope.h"

#include "optics/clip.h"

void envelope_add_edge(Arena *arena, SpanArray *spans, Vec2 a, Vec2 b, double low, double high)
{
    const double turn = vec2_cross(a, b);
    Segment edge = turn > 0 ? (Segment){a, b} : (Segment){b, a};
    const Segment whole = edge;
    if (turn == 0 || !clip_segment(&edge, (HalfPlane){{-low, 1}, 0}) ||
        !clip_segment(&edge, (HalfPlane){{high, -1}, 0}) || edge.a.x <= 0 || edge.b.x <= 0) {
        return;
    }
    /* A cut end takes the limit itself, so that rounding leaves no gap beside it. */
    const double from = vec2_equal(edge.a, whole.a) ? greater(edge.a.y / edge.a.x, low) : low;
    const double to = vec2_equal(edge.b, whole.b) ? lesser(edge.b.y / edge.b.x, high) : high;
    if (from < to) {
        ARENA_PUSH(arena, *spans, span_between(from, 1 / edge.a.x, to, 1 / edge.b.x));
    }
}

/* Pieces in rising order that do not overlap: the envelope of some of the spans. */
typedef struct {
    EnvelopePiece *begin, *end;
} Run;

static inline void extend(Run *run, double from, double to, const Span *span)
{
    if (run->end > run->begin && run->end[-1].span == span) {
        run->end[-1].to = to;
    } else {
        *run->end++ = (EnvelopePiece){from, to, span};
    }
}

/* Extends the run by the nearer of two spans, which both cover these slopes. */
static inline void extend_by_nearer(Run *run, double from, double to, const Span *a, const Span *b)
{
    const double lead_from = span_nearness(a, from) - span_nearness(b, from);
    const double lead_to = span_nearness(a, to) - span_nearness(b, to);
    if (lead_from * lead_to >= 0) {
        extend(run, from, to, lead_from + lead_to >= 0 ? a : b);
        return;
    }
    const double crossing = lesser(lerp(from, to, lead_from / (lead_from - lead_to)), to);
    if (crossing > from) {
        extend(run, from, crossing, lead_from > 0 ? a : b);
    }
    if (crossing < to) {
        extend(run, crossing, to, lead_from > 0 ? b : a);
    }
}

/* Extends the run by the pieces from `next` on that end by `limit`, and returns the one after.
 */
static inline const EnvelopePiece *extend_up_to(Run *run, const EnvelopePiece *next,
                                                const EnvelopePiece *end, double limit)
{
    while (next < end && next->to <= limit) {
        *run->end++ = *next++;
    }
    return next;
}

/* Writes the envelope of two runs at `out`. */
static Run merge(Run first, Run second, EnvelopePiece *out)
{
    Run merged = {out, out};
    const EnvelopePiece *a = first.begin;
    const EnvelopePiece *b = second.begin;
    double done = -INFINITY;
    while (a < first.end && b < second.end) {
        const double a_from = greater(a->from, done);
        const double b_from = greater(b->from, done);
        if (a->to <= b_from) {
            extend(&merged, a_from, a->to, a->span);
            a = extend_up_to(&merged, a + 1, first.end, b_from);
        } else if (b->to <= a_from) {
            extend(&merged, b_from, b->to, b->span);
            b = extend_up_to(&merged, b + 1, second.end, a_from);
        } else {
            const double from = greater(a_from, b_from);
            if (a_from != b_from) {
                extend(&merged, lesser(a_from, b_from), from, a_from < b_from ? a->span : b->span);
            }
            done = lesser(a->to, b->to);
            extend_by_nearer(&merged, from, done, a->span, b->span);
            a += a->to <= done;
            b += b->to <= done;
        }
    }
    const EnvelopePiece *end = a < first.end ? first.end : second.end;
    const EnvelopePiece *rest = a < first.end ? a : b;
    if (rest < end) {
        extend(&merged, greater(rest->from, done), rest->to, rest->span);
        extend_up_to(&merged, rest + 1, end, INFINITY);
    }
    return merged;
}

/* Merges the runs in pairs, into `out`, and returns how many there are now. */
static size_t merge_pairs(Arena *arena, Run *runs, size_t count, EnvelopePieceArray *out)
{
    /* Each of a piece's two ends starts an interval, which a crossing may cut in two. */
    const size_t room = 4 * (size_t)(runs[count - 1].end - runs[0].begin);
    if (out->items == NULL || out->capacity < room) {
        *out = (EnvelopePieceArray){ARENA_TAKE(arena, EnvelopePiece, room), 0, room};
    }
    EnvelopePiece *next = out->items;
    for (size_t i = 0; i < count; i += 2) {
        runs[i / 2] = merge(runs[i], i + 1 < count ? runs[i + 1] : (Run){next, next}, next);
        next = runs[i / 2].end;
    }
    return (count + 1) / 2;
}

EnvelopePieceArray envelope_find(Arena *arena, const Span *spans, size_t count)
{
    if (count == 0) {
        return (EnvelopePieceArray){0};
    }
    EnvelopePiece *pieces = ARENA_TAKE(arena, EnvelopePiece, count);
    Run *runs = ARENA_TAKE(arena, Run, count);
    size_t run_count = 0;
    for (size_t i = 0; i < count; i++) {
        pieces[i] = (EnvelopePiece){spans[i].from, spans[i].to, &spans[i]};
        if (i == 0 || spans[i].from < spans[i - 1].to) {
            runs[run_count++].begin = &pieces[i];
        }
        runs[run_count - 1].end = &pieces[i + 1];
    }
    EnvelopePieceArray buffers[2] = {0};
    for (size_t round = 0; run_count > 1; round++) {
        run_count = merge_pairs(arena, runs, run_count, &buffers[round % 2]);
    }
    const size_t found = (size_t)(runs[0].end - runs[0].begin);
    return (EnvelopePieceArray){runs[0].begin, found, found};
}
