/* The cost of an undo and of one tick of a drag, after a minute's edits and after an hour's. The
 * scene stays the same size: ten edits a second each add a stroke and erase the oldest. */
#include "bench/measure.h"
#include "support/from_text.h"

enum { STROKES_KEPT = 30, EDITS_A_MINUTE = 600, REPEATS = 2000, RUNS = 9 };

static void give(World *world, Input input)
{
    Error error;
    if (!world_input(world, &input, &error)) {
        abort();
    }
}

static void replace_oldest_stroke(World *world)
{
    Stroke stroke = stroke_default();
    stroke.id = world_next_id(world);
    const Vec2 dot = vec2(30 * (stroke.id % 40), 300);
    stroke.points = &dot;
    stroke.point_count = 1;
    const StrokeArray strokes = world_document(world)->items.strokes;
    const size_t erased = strokes.count >= STROKES_KEPT;
    Id oldest = erased > 0 ? strokes.items[0].id : NO_ID;
    const Edit edit = {.erase = {&oldest, erased, 1}, .put.strokes = {&stroke, 1, 1}};
    give(world, (Input){.kind = INPUT_EDIT, .edit = &edit});
}

static void undo_and_redo(void *world)
{
    for (int i = 0; i < REPEATS; i++) {
        give(world, (Input){.kind = INPUT_UNDO});
        give(world, (Input){.kind = INPUT_REDO});
    }
}

static void drag_lamp(void *world)
{
    Lamp lamp = world_document(world)->items.lamps.items[0];
    for (int i = 0; i < REPEATS; i++) {
        lamp.at.x = i;
        const Edit edit = {.put.lamps = {&lamp, 1, 1}};
        give(world, (Input){.kind = INPUT_EDIT, .amends = i > 0, .edit = &edit});
    }
}

typedef struct {
    double undo, amend; /* microseconds */
} Costs;

static Costs costs_after(int minutes)
{
    World *world = world_from_text("'lamps': [{'at': [640, 40]}]");
    for (int i = 0; i < minutes * EDITS_A_MINUTE; i++) {
        replace_oldest_stroke(world);
    }
    Costs costs;
    costs.undo = 1000 * measure_median_ms(undo_and_redo, world, RUNS) / REPEATS;
    costs.amend = 1000 * measure_median_ms(drag_lamp, world, RUNS) / REPEATS;
    world_destroy(world);
    return costs;
}

int main(void)
{
    const Costs minute = costs_after(1);
    const Costs hour = costs_after(60);
    report_heading("Undo");
    report_at_most("An undo and a redo, after an hour's edits / a minute's", hour.undo, minute.undo,
                   "µs", 1.25);
    report_at_most("One tick of a drag, the same", hour.amend, minute.amend, "µs", 1.25);
    return report_exit_status();
}
