/* For making puzzles: a drag marks out a no-draw zone, or moves the one that it begins in. */
#include "ui/internal.h"
#include "ui/preview.h"

static const double LEAST_SIDE = 20; /* any smaller is a slip of the hand, and hard to find again */

const Zone *zone_under_pointer(const Ui *ui)
{
    const Zone *newest = NULL;
    ARRAY_EACH (const Zone, zone, world_frame(ui->world)->items.zones) {
        newest = box_contains(zone_box(zone), pointer_in_scene(ui)) ? zone : newest;
    }
    return newest;
}

static Box marked_box(const Gesture *gesture)
{
    return box_of_segment(gesture->start, gesture->at);
}

static void put_zone(Ui *ui, Zone zone)
{
    gesture_edit(ui, &(Edit){.put.zones = {&zone, 1, 1}});
}

static void preview(Ui *ui)
{
    preview_box(ui, marked_box(&ui->gesture));
}

static void place(Ui *ui)
{
    const Box box = marked_box(&ui->gesture);
    const Vec2 size = box_size(box);
    if (lesser(size.x, size.y) >= LEAST_SIDE) {
        put_zone(ui, (Zone){world_next_id(ui->world), box.min, size});
    } else {
        ui_notify(ui, "Drag out a box where the player may not draw.", false);
    }
}

static void move(Ui *ui)
{
    const Gesture *gesture = &ui->gesture;
    const Zone *zone = ARRAY_FIND_ID(world_frame(ui->world)->items.zones, gesture->item);
    if (zone != NULL) {
        put_zone(ui, (Zone){zone->id, vec2_add(gesture->grip, gesture_shift(gesture)), zone->size});
    }
}

static const GestureKind MARKING = {.finish = place, .preview = preview};
static const GestureKind MOVING = {.tick = move};

static void press(Ui *ui)
{
    const Zone *zone = zone_under_pointer(ui);
    Gesture *gesture = gesture_begin(ui, zone != NULL ? &MOVING : &MARKING);
    if (zone != NULL) {
        gesture->item = zone->id;
        gesture->grip = zone->at;
    }
}

const Tool TOOL_ZONE = {.press = press};
