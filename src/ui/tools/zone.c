/* For making puzzles: a drag marks out a no-draw zone, or moves the one that it begins in. */
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"

static const double LEAST_SIDE = 20; /* any smaller is a slip of the hand, and hard to find again */

const Zone *zone_at(const Frame *frame, Vec2 at)
{
    const Zone *newest = NULL;
    ARRAY_EACH (const Zone, zone, frame->items.zones) {
        newest = box_contains(zone_box(zone), at) ? zone : newest;
    }
    return newest;
}

static Box marked_box(const Gesture *gesture)
{
    return box_of_segment(gesture->start, gesture->at);
}

static void put_zone(Editor *editor, Zone zone)
{
    gesture_edit(editor, &(Edit){.put.zones = {&zone, 1, 1}});
}

static void preview(Editor *editor)
{
    preview_box(editor, marked_box(&editor->gesture));
}

static void place(Editor *editor)
{
    const Box box = marked_box(&editor->gesture);
    const Vec2 size = box_size(box);
    if (lesser(size.x, size.y) >= LEAST_SIDE) {
        put_zone(editor, (Zone){world_next_id(editor->world), box.min, size});
    } else {
        editor_notify(editor, "Drag out a box where the player may not draw.", false);
    }
}

static void move(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Zone *zone = ARRAY_FIND_ID(world_frame(editor->world)->items.zones, gesture->item);
    if (zone != NULL) {
        put_zone(editor,
                 (Zone){zone->id, vec2_add(gesture->grip, gesture_shift(gesture)), zone->size});
    }
}

static const GestureKind MARKING = {.finish = place, .preview = preview};
static const GestureKind MOVING = {.tick = move};

static void press(Editor *editor)
{
    const Zone *zone = zone_at(world_frame(editor->world), pointer_in_scene(editor));
    Gesture *gesture = gesture_begin(editor, zone != NULL ? &MOVING : &MARKING);
    if (zone != NULL) {
        gesture->item = zone->id;
        gesture->grip = zone->at;
    }
}

const Tool TOOL_ZONE = {.press = press};
